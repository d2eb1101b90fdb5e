//! Playing one trial at a time, with any number of draws and outcomes that are found as they come.

use super::{BLOCK_TRIALS, Tally};
use crate::math::{Outcome, OutcomeType};
use crate::message::Result;
use crate::random::{Random, Stream};
use std::ops::Range;

/// As many as the longest built-in table has rows.
pub const MOST_OUTCOMES: usize = 100_000;

/// A step of a few milliseconds, for a trial of some dozen draws.
pub const PLAIN_STEP: u64 = 4 * BLOCK_TRIALS;

/// What one trial gives. Most games make it from their outcome, with `into`.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub outcome: Outcome,
    /// Amounts that the outcome does not settle. Each is added up over the trials.
    pub scores: Vec<u32>,
}

impl<T: OutcomeType> From<T> for Trial {
    fn from(outcome: T) -> Self {
        Self { outcome: outcome.into_outcome(), scores: Vec::new() }
    }
}

/// Each trial has a stream of its own, so a run may be cut anywhere however many draws they take.
pub fn stream_of(seed: u64, trial: u64) -> Stream {
    Stream::part(seed, trial)
}

/// Plays the seed's trials with these numbers, up to the first that fails.
pub fn run_plainly(play: &dyn Fn(&mut dyn Random) -> Result<Trial>, seed: u64, trials: Range<u64>) -> Result<Tally> {
    let mut tally = Tally::numbered(trials.end - trials.start, Vec::new());
    for trial in trials {
        let Trial { outcome, scores } = play(&mut stream_of(seed, trial))?;
        let bin = tally.outcomes.binary_search(&outcome).unwrap_or_else(|bin| {
            tally.outcomes.insert(bin, outcome);
            tally.bins.insert(bin, 0);
            bin
        });
        tally.bins[bin] += 1;
        tally.add_scores(scores.into_iter().map(u64::from));
        tally.check_size()?;
    }
    Ok(tally)
}

impl Tally {
    pub fn check_size(&self) -> Result<()> {
        if self.outcomes.len() > MOST_OUTCOMES {
            return Err(error!("too-many-outcomes", limit = MOST_OUTCOMES));
        }
        Ok(())
    }
}
