//! A trial throws every coin. Its outcome is how many show `c2`, and the tally has a bin for each
//! pair of hint and answer.

use super::Coins;
use crate::random::{Draws, Stream};
use crate::simulate::{Game, Outcomes};

impl Coins {
    pub(super) fn bin(self, hint: u32, answer: u32) -> u32 {
        hint * self.m2 + answer
    }
}

impl Game for Coins {
    fn bounds(&self) -> Vec<u16> {
        vec![2; self.n as usize]
    }

    fn outcomes(&self) -> usize {
        self.n as usize + 1
    }

    fn play(&self, draws: &mut Draws, outcomes: &mut Outcomes) {
        draws.sum_into(&mut outcomes.low, self.n);
    }

    fn play_plainly(&self, stream: &mut Stream) -> u32 {
        (0..self.n).map(|_| stream.below(2)).sum()
    }

    fn bins(&self) -> usize {
        (self.m1 * self.m2) as usize
    }

    fn record(&self, second_sides: u32, times: u64, bins: &mut [u64]) {
        let (hint, answer) = self.remainders(second_sides);
        bins[self.bin(hint, answer) as usize] += times;
    }
}
