//! What the page, the JavaScript module and the command line all call.
//!
//! Each result is data. Its `worded` method gives the JSON, with the messages in one language.

mod grade;
mod samples;
mod solve;

pub use grade::{Graded, JSON_LIMIT, WordedGrade, grade};
pub use samples::{SAMPLES, Sample};
pub use solve::{Recognised, Solved, WordedSolution, solve};
