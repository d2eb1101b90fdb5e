use super::Outcomes;
use crate::random::{COLUMN_TRIALS, in_every_lane, trials_of};
use std::ops::Range;

const FEW: usize = 32;

/// Counts how often each outcome comes up.
pub struct Counter {
    counts: Vec<u64>,
    /// Counting is the slowest part of a small game, so with few outcomes one step counts two trials.
    pairs: Option<Box<[u64; FEW * FEW]>>,
}

impl Counter {
    pub fn new(outcomes: usize) -> Self {
        Self { counts: vec![0; outcomes], pairs: (outcomes <= FEW).then(|| Box::new([0; FEW * FEW])) }
    }

    pub fn add(&mut self, outcomes: &Outcomes, trials: Range<usize>) {
        match (outcomes, &mut self.pairs) {
            (Outcomes::Narrow(column), Some(pairs)) if trials.len() == COLUMN_TRIALS => {
                for &[first, second] in column.as_chunks().0 {
                    let codes: [u64; 2] = bytemuck::cast(first * in_every_lane(FEW as u16) + second);
                    let mut count = |code: u64| pairs[code as usize % (FEW * FEW)] += 1;
                    for four in codes {
                        count(four);
                        count(four >> 16);
                        count(four >> 32);
                        count(four >> 48);
                    }
                }
            }
            (Outcomes::Narrow(column), _) => {
                for &outcome in &trials_of(column)[trials] {
                    self.counts[usize::from(outcome)] += 1;
                }
            }
            (Outcomes::Wide { high, scale, low }, _) => {
                for trial in trials {
                    self.counts
                        [(u32::from(trials_of(high)[trial]) * scale + u32::from(trials_of(low)[trial])) as usize] += 1;
                }
            }
        }
    }

    pub fn finish(mut self) -> Vec<u64> {
        for (pair, &times) in
            self.pairs.iter().flat_map(|pairs| pairs.iter()).enumerate().filter(|&(_, &times)| times > 0)
        {
            self.counts[pair / FEW] += times;
            self.counts[pair % FEW] += times;
        }
        self.counts
    }
}
