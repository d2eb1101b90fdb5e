//! Playing a game many times, and reading estimates off the tally.

mod counter;
mod gauge;
mod kernel;
mod plain;
mod progress;
mod tally;

pub use gauge::{Bins, Estimate, Gauge, RatioSums, WeightedSum, Z_95};
pub use kernel::{Codes, Kernel};
pub use plain::{MOST_OUTCOMES, PLAIN_STEP, Trial, run_plainly, stream_of};
pub use progress::{Progress, checkpoint_after};
pub use tally::Tally;

pub const MOST_TRIALS: u64 = 1_000_000_000_000;
pub const DEFAULT_TRIALS: u64 = 10_000;
pub const DEFAULT_SEED: u64 = 1;

/// A kernel seeds each block of trials on its own, so a run may be cut anywhere and shared out.
/// Cuts at multiples of this waste nothing.
pub const BLOCK_TRIALS: u64 = 8192;
