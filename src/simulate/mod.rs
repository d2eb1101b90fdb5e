//! Playing a game many times, and reading estimates off the tally.

mod counter;
mod gauge;
mod progress;

pub use gauge::{Bins, Estimate, Form, Gauge, Z_95};
pub use progress::Progress;

use crate::random::{COLUMN_TRIALS, Column, Draws, Stream, ZEROS};
use counter::Counter;
use serde::{Deserialize, Serialize};
use std::ops::Range;

pub const MOST_TRIALS: u64 = 1_000_000_000_000;
pub const DEFAULT_TRIALS: u64 = 10_000;
pub const DEFAULT_SEED: u64 = 1;

/// Each block of trials is seeded on its own, so a run may be cut anywhere and shared out.
/// Cuts at multiples of this waste nothing.
pub const BLOCK_TRIALS: u64 = 8192;

/// A game of chance. Each trial ends in a numbered outcome.
pub trait Game {
    /// The draws of one trial, each uniform below its bound.
    fn bounds(&self) -> Vec<u16>;

    /// Outcomes are numbered from zero up to this.
    fn outcomes(&self) -> usize;

    /// Plays 256 trials side by side, taking one column of draws for each bound.
    fn play(&self, draws: &mut Draws, outcomes: &mut Outcomes);

    /// The same game for one trial, as a student would write it. Tests hold both to the exact answer.
    fn play_plainly(&self, stream: &mut Stream) -> u32;

    /// The size of the tally.
    fn bins(&self) -> usize {
        self.outcomes()
    }

    /// Enters an outcome that came up `times` times in the tally.
    fn record(&self, outcome: u32, times: u64, bins: &mut [u64]) {
        bins[outcome as usize] += times;
    }
}

/// The outcomes of 256 trials, each `high × scale + low`. Only a game with more outcomes than
/// 16 bits hold sets the first two. They are written in place, since copying is slow in wasm.
pub struct Outcomes {
    pub high: Column,
    pub scale: u32,
    pub low: Column,
}

impl Default for Outcomes {
    fn default() -> Self {
        Self { high: ZEROS, scale: 0, low: ZEROS }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub trials: u64,
    pub bins: Vec<u64>,
}

impl Tally {
    pub fn add(&mut self, other: &Tally) {
        self.trials += other.trials;
        self.bins.resize(self.bins.len().max(other.bins.len()), 0);
        for (bin, more) in self.bins.iter_mut().zip(&other.bins) {
            *bin += more;
        }
    }
}

/// Plays the seed's trials with these numbers.
pub fn run(game: &dyn Game, seed: u64, trials: Range<u64>) -> Tally {
    let mut draws = Draws::new(&game.bounds());
    let mut counter = Counter::new(game.outcomes());
    let mut outcomes = Outcomes::default();
    for first in (trials.start / BLOCK_TRIALS * BLOCK_TRIALS..trials.end).step_by(COLUMN_TRIALS) {
        if first.is_multiple_of(BLOCK_TRIALS) {
            draws.start_block(seed, first / BLOCK_TRIALS);
        }
        let within = |trial: u64| trial.saturating_sub(first).min(COLUMN_TRIALS as u64) as usize;
        game.play(&mut draws, &mut outcomes);
        counter.add(&outcomes, within(trials.start)..within(trials.end));
    }
    let mut bins = vec![0; game.bins()];
    for (outcome, times) in (0..).zip(counter.finish()).filter(|&(_, times)| times > 0) {
        game.record(outcome, times, &mut bins);
    }
    Tally { trials: trials.end - trials.start, bins }
}

/// The very draws that `run` uses for one trial.
pub fn draws_of(game: &dyn Game, seed: u64, trial: u64) -> Vec<u16> {
    let mut draws = Draws::new(&game.bounds());
    let within_block = (trial % BLOCK_TRIALS) as usize;
    draws.start_block(seed, trial / BLOCK_TRIALS);
    for _ in 0..within_block / COLUMN_TRIALS {
        game.play(&mut draws, &mut Outcomes::default());
    }
    draws.watch(within_block % COLUMN_TRIALS);
    game.play(&mut draws, &mut Outcomes::default());
    draws.into_watched()
}

/// How many trials make a step of a few milliseconds: whole blocks, and at least one.
pub fn step_size(game: &dyn Game) -> u64 {
    const DRAWS_PER_STEP: u64 = 24_000_000;
    // A large tally takes a while to hand over, so it is handed over less often.
    const DRAWS_PER_BIN: u64 = 400;
    ((DRAWS_PER_STEP + DRAWS_PER_BIN * game.bins() as u64) / (game.bounds().len() as u64 + 4) / BLOCK_TRIALS).max(1)
        * BLOCK_TRIALS
}
