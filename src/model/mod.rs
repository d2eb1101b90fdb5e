//! What a problem is, and all that follows from it.
//!
//! A [`Problem`] turns its parameters into a [`Game`]. The game plays a trial, gives its exact distribution
//! and asks its [`Question`]s. A [`Solution`] makes the figures, tables, charts and JSON out of those.

mod declared;
mod game;
#[macro_use]
mod guide;
mod layout;
mod parameters;
mod playable;
mod problem;
mod question;
mod race;
mod registry;
mod solution;
mod usual_why;

pub use declared::{Amount, Choice, Declared, Implied, Whole};
pub use game::{Case, Cases, Exact, Game, ImpliedValue, Slip};
pub use guide::{CASINO_SOLUTIONS, GO_FISH_STARTERS, Guide, Language, Program, ROBOT_STARTERS};
pub use layout::{Layout, LazyTable};
pub use parameters::{Domain, Limits, Parameter, Setting, Settings, about, quoting_the_name};
pub use playable::Playable;
pub use problem::{ContestTask, Exercise, Problem};
pub use question::{Asked, Question, QuestionKey};
pub use race::Race;
pub use registry::{ProblemId, Registry};
pub use solution::{Solution, json_counts};

/// All that a problem's file usually needs, for `use kocka_lib::model::prelude::*`.
pub mod prelude {
    pub use super::{Amount, Case, Cases, Choice, Exact, Exercise, Game, Layout, Problem, Question, QuestionKey};
    pub use super::{ContestTask, Settings, Slip, Solution, Whole};
    pub use crate::math::{Distribution, Fraction, Outcome, UBig};
    pub use crate::message::{Message, Notice, Result, Value};
    pub use crate::present::formula::{Formula, Step, Term, number};
    pub use crate::present::picture::{Piece, Scene};
    pub use crate::random::{Random, Stream};
    pub use crate::simulate::{Kernel, Trial};
}
