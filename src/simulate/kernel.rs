use super::counter::Counter;
use super::{BLOCK_TRIALS, Tally};
use crate::random::{COLUMN_TRIALS, Draws, Recording, TrialColumn, ZEROS};
use std::ops::Range;

/// A game played for 256 trials at once, in vectors. It makes the same draws as the game's readable trial.
///
/// Its tally has a bin for each outcome that the exact distribution lists, and then one for each score.
pub trait Kernel {
    /// The draws of one trial, each uniform below its bound.
    fn bounds(&self) -> Vec<u16>;

    /// Each trial ends in a code below this.
    fn codes(&self) -> usize;

    /// Takes one column of draws for each bound.
    fn play_columns(&self, draws: &mut Draws, codes: &mut Codes);

    /// The size of the tally.
    fn bins(&self) -> usize {
        self.codes()
    }

    /// Enters a code that came up `times` times in the tally.
    fn record(&self, code: u32, times: u64, bins: &mut [u64]) {
        bins[code as usize] += times;
    }
}

/// The codes of 256 trials, each `high × scale + low`. Only a kernel with more codes than
/// 16 bits hold sets the first two. They are written in place, since copying is slow in wasm.
pub struct Codes {
    pub high: TrialColumn,
    pub scale: u32,
    pub low: TrialColumn,
}

impl Default for Codes {
    fn default() -> Self {
        Self { high: ZEROS, scale: 0, low: ZEROS }
    }
}

impl dyn Kernel + '_ {
    /// Plays the seed's trials with these numbers.
    pub fn run(&self, seed: u64, trials: Range<u64>) -> Tally {
        let mut draws = Draws::new(&self.bounds());
        let mut counter = Counter::new(self.codes());
        let mut codes = Codes::default();
        for first in (trials.start / BLOCK_TRIALS * BLOCK_TRIALS..trials.end).step_by(COLUMN_TRIALS) {
            if first.is_multiple_of(BLOCK_TRIALS) {
                draws.start_block(seed, first / BLOCK_TRIALS);
            }
            let within = |trial: u64| trial.saturating_sub(first).min(COLUMN_TRIALS as u64) as usize;
            self.play_columns(&mut draws, &mut codes);
            counter.add(&codes, within(trials.start)..within(trials.end));
        }
        let mut bins = vec![0; self.bins()];
        for (code, times) in (0..).zip(counter.finish()).filter(|&(_, times)| times > 0) {
            self.record(code, times, &mut bins);
        }
        Tally::numbered(trials.end - trials.start, bins)
    }

    /// The very draws that `run` uses for one trial.
    pub fn recording(&self, seed: u64, trial: u64) -> Recording {
        let mut draws = Draws::new(&self.bounds());
        let within_block = (trial % BLOCK_TRIALS) as usize;
        draws.start_block(seed, trial / BLOCK_TRIALS);
        for _ in 0..within_block / COLUMN_TRIALS {
            self.play_columns(&mut draws, &mut Codes::default());
        }
        draws.watch(within_block % COLUMN_TRIALS);
        self.play_columns(&mut draws, &mut Codes::default());
        Recording(draws.into_watched().into_iter().zip(self.bounds()).collect::<Vec<_>>().into_iter())
    }

    /// How many trials make a step of a few milliseconds: whole blocks, and at least one.
    pub fn step_size(&self) -> u64 {
        const DRAWS_PER_STEP: u64 = 24_000_000;
        // A large tally takes a while to hand over, so it is handed over less often.
        const DRAWS_PER_BIN: u64 = 400;
        let draws = DRAWS_PER_STEP + DRAWS_PER_BIN * self.bins() as u64;
        (draws / (self.bounds().len() as u64 + 4) / BLOCK_TRIALS).max(1) * BLOCK_TRIALS
    }
}
