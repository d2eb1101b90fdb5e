//! Games written in ordinary Python: their exact figures, and their simulation.
//!
//! | Folder | Job |
//! |---|---|
//! | `syntax` | The parsed source, and what can be told from it without running it |
//! | `compile`, `bytecode` | Instructions for a register machine |
//! | `values`, `machine`, `library` | The values, the interpreter, and the built-in functions |
//! | `reductions`, `solver` | Keeping the states few, and the fractions that follow from them |
//! | `report` | JSON, and text for a terminal |
//! | `inquiry` | The replies to the page |

mod bytecode;
mod compile;
mod inquiry;
mod library;
mod loading;
mod machine;
mod parameters;
mod reductions;
mod report;
mod simulation;
mod solver;
mod syntax;
mod values;

pub use crate::findings::{
    Answer, ExactFigures, ExperimentForm, Knowledge, QuestionFigures, QuestionTally, Request, Role, RunPlan, RunTally,
    TrialParameter, TrialSetting, limits,
};
pub use inquiry::SlicedReply;
pub use loading::Experiment;
pub use machine::DrawMade;
pub use reductions::{CounterReading, Reductions};
pub use report::{ExperimentReport, SlicedJob};
pub use simulation::TrialBlock;
pub use solver::{Branch, BranchEnd, BranchResult, Solver, StateId, Tree};
