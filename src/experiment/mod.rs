//! Games written in ordinary Python: their exact figures, and their simulation.
//!
//! | Folder | Job |
//! |---|---|
//! | `syntax` | The parsed source, and what can be told from it without running it |
//! | `compile`, `bytecode` | Instructions for a register machine |
//! | `values`, `machine`, `library` | The values, the interpreter, and the built-in functions |
//! | `reductions`, `solver` | Keeping the states few, and the fractions that follow from them |
//! | `report` | JSON, and text for a terminal |

mod bytecode;
mod compile;
mod library;
pub mod limits;
mod loading;
mod machine;
mod parameters;
mod reductions;
mod report;
mod simulation;
mod solver;
mod syntax;
mod tally;
mod values;

pub use loading::{Experiment, ExperimentForm, Request};
pub use machine::{DrawMade, Role};
pub use parameters::{TrialParameter, TrialSetting};
pub use reductions::{CounterReading, Reductions};
pub use report::{ExperimentReport, SlicedJob};
pub use simulation::TrialBlock;
pub use solver::{Branch, BranchEnd, BranchResult, ExactFigures, Knowledge, QuestionFigures, Solver, StateId, Tree};
pub use tally::{QuestionTally, RunPlan, RunTally};
pub use values::Answer;
