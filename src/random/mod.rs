//! The seeded streams. Shared links depend on every bit that they give.

mod draws;
mod lanes;
mod stream;

pub use draws::{COLUMN_TRIALS, Column, Draws, ZEROS, in_every_lane, trials_of};
pub use stream::Stream;
