//! The seeded streams. Shared links depend on every bit that they give.

mod draws;
mod lanes;
mod source;
mod stream;

pub use draws::{COLUMN_TRIALS, Draws, TrialColumn, ZEROS, in_every_lane, trials_of};
pub use source::{Random, Recording};
pub use stream::{Stream, uniform_below};
