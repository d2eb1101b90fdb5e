//! What a student's program is tested on, and its verdicts. The command and the workshop only run the program.

mod advice;
mod assignment;
mod case;
mod exchange;
mod series;
mod supervisor;

pub use advice::python_advice;
pub use assignment::{Assignment, Exam, shortened};
pub use case::{Judged, Partner, TestCase};
pub use exchange::FishReport;
pub use series::Series;
pub use supervisor::{Conclusion, Supervisor};
