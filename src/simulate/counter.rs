use super::Codes;
use crate::random::{COLUMN_TRIALS, in_every_lane, trials_of};
use std::ops::Range;

const FEW: usize = 32;

/// Counts how often each code comes up.
pub struct Counter {
    counts: Vec<u64>,
    /// Counting is the slowest part of a small game, so with few codes one step counts two trials.
    pairs: Option<Box<[u64; FEW * FEW]>>,
}

impl Counter {
    pub fn new(codes: usize) -> Self {
        Self { counts: vec![0; codes], pairs: (codes <= FEW).then(|| Box::new([0; FEW * FEW])) }
    }

    pub fn add(&mut self, codes: &Codes, trials: Range<usize>) {
        let Codes { high, scale, low } = codes;
        match &mut self.pairs {
            Some(pairs) if trials.len() == COLUMN_TRIALS => {
                let (few, half) = (in_every_lane(FEW as u16), low.len() / 2);
                for at in 0..half {
                    let [first, second]: [u64; 2] = bytemuck::cast(low[at] * few + low[at + half]);
                    count_four(pairs, first);
                    count_four(pairs, second);
                }
            }
            _ => {
                for trial in trials {
                    let code = u32::from(trials_of(high)[trial]) * scale + u32::from(trials_of(low)[trial]);
                    self.counts[code as usize] += 1;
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

#[inline(always)]
fn count_four(pairs: &mut [u64; FEW * FEW], codes: u64) {
    pairs[codes as usize % (FEW * FEW)] += 1;
    pairs[(codes >> 16) as usize % (FEW * FEW)] += 1;
    pairs[(codes >> 32) as usize % (FEW * FEW)] += 1;
    pairs[(codes >> 48) as usize % (FEW * FEW)] += 1;
}
