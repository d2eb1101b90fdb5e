//! What the page, the JavaScript module and the command line all call.
//!
//! Each result is data. Its `worded` method gives the JSON, with the messages in one language.

mod exact;
mod grade;
mod samples;
mod simulate;
mod solve;

pub use exact::{LabReport, exact};
pub use grade::{Graded, JSON_LIMIT, WordedGrade, grade};
pub use samples::{SAMPLES, Sample};
pub use simulate::{Simulation, read_seed, read_trials};
pub use solve::{Recognised, Solved, WordedSolution, solve};
