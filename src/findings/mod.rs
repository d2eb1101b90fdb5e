//! What the engine is asked about a game written in Python, and what it finds. It is plain data,
//! which the page can hold without the engine.

mod answer;
mod figures;
mod inquiries;
pub mod limits;
mod outline;
mod reading;
mod tally;
mod tree;

pub use answer::{Answer, nearest_float, words};
pub use figures::{ExactFigures, Knowledge, OutcomeKinds, QuestionFigures, Role};
pub use inquiries::*;
pub use outline::{ExperimentForm, Outline, Request, TrialParameter, TrialSetting, parameter_named};
pub use tally::{QuestionTally, RunPlan, RunTally, all_questions};
pub use tree::{NodePath, PathToOutcome, RowEnd, TreeNode, TreePart, TreeRow};
