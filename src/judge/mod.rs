//! What a student's program is tested on, and its verdicts. The command and the page only run the program.

mod advice;
mod assignment;
mod case;
mod compiler;
mod examination;
mod exchange;
mod page_run;
mod series;
mod source;
mod supervisor;

pub use advice::python_advice;
pub use assignment::{Assignment, Exam, shortened};
pub use case::{Judged, Partner, TestCase};
pub use compiler::{Compilation, CompilerRemark};
pub use examination::{Examination, NamedMistake};
pub use exchange::FishReport;
pub use page_run::PageRun;
pub use series::{Aftermath, Series};
pub use source::{is_plain_text, looks_like_cpp, split_name};
pub use supervisor::{Conclusion, Supervisor};
