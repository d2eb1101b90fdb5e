use super::{BLOCK_TRIALS, Tally};
use std::ops::Range;

/// A run under way: hands out stretches of trials, and takes their tallies back in any order.
/// Only the finished prefix is ever counted, so that stopping leaves the seed's first N trials.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    pub tally: Tally,
    /// The number of trials and each figure's estimate, at about four points for each doubling.
    pub history: Vec<(u64, Vec<Option<f64>>)>,
    target: u64,
    handed_out: u64,
    early: Vec<(u64, Tally)>,
}

impl Progress {
    pub fn target(&self) -> u64 {
        self.target
    }

    pub fn is_running(&self) -> bool {
        self.tally.trials < self.target
    }

    pub fn extend_to(&mut self, target: u64) {
        self.target = self.target.max(target);
    }

    /// Tallies that are still out must not be given back after this.
    pub fn stop(&mut self) {
        self.target = self.tally.trials;
        self.handed_out = self.tally.trials;
        self.early.clear();
    }

    /// The next stretch to play, of at most `most` trials.
    pub fn next_stretch(&mut self, most: u64) -> Option<Range<u64>> {
        let start = self.handed_out;
        let end =
            checkpoint_after(start).min(start / BLOCK_TRIALS * BLOCK_TRIALS + most.max(BLOCK_TRIALS)).min(self.target);
        self.handed_out = end.max(start);
        (start < end).then_some(start..end)
    }

    pub fn take(&mut self, start: u64, tally: Tally, estimate: &dyn Fn(&Tally) -> Vec<Option<f64>>) {
        self.early.push((start, tally));
        while let Some(index) = self.early.iter().position(|(start, _)| *start == self.tally.trials) {
            self.tally.add(&self.early.swap_remove(index).1);
            if checkpoint_after(self.tally.trials - 1) == self.tally.trials {
                self.history.push((self.tally.trials, estimate(&self.tally)));
            }
        }
    }
}

/// The next number whose binary digits after the first three are all zero.
pub fn checkpoint_after(trials: u64) -> u64 {
    let step = 1 << trials.max(1).ilog2().saturating_sub(2);
    (trials / step + 1) * step
}
