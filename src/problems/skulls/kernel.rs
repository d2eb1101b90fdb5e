//! A trial's code stands for the pair (A, B) of the two smaller counts.

use super::{Skulls, gap_and_scores};
use crate::random::{Draws, ZEROS, in_every_lane};
use crate::simulate::{Codes, Kernel};
use wide::u16x8;

const SCORES: usize = 5;

impl Skulls {
    fn values_of_middle(&self) -> u32 {
        self.players / 2 + 1
    }
}

impl Kernel for Skulls {
    fn bounds(&self) -> Vec<u16> {
        vec![3; self.players as usize]
    }

    fn codes(&self) -> usize {
        ((self.players / 3 + 1) * self.values_of_middle()) as usize
    }

    fn play_columns(&self, draws: &mut Draws, codes: &mut Codes) {
        let (mut ones, mut twos) = (ZEROS, ZEROS);
        for _ in 0..self.players {
            draws.each(|at, skull| {
                ones[at] += skull & u16x8::ONE;
                twos[at] += skull >> 1u32;
            });
        }
        let is_wide = self.codes() > usize::from(u16::MAX);
        let (wide_scale, narrow_scale) =
            if is_wide { (self.values_of_middle(), 0) } else { (0, self.values_of_middle()) };
        codes.scale = wide_scale;
        for at in 0..ones.len() {
            let (ones, twos) = (ones[at], twos[at]);
            let zeros = in_every_lane(self.players as u16) - ones - twos;
            let (fewest, middle) = (zeros.min(ones.min(twos)), zeros.max(ones.min(twos)).min(ones.max(twos)));
            codes.high[at] = fewest;
            codes.low[at] = fewest * in_every_lane(narrow_scale as u16) + middle;
        }
    }

    fn bins(&self) -> usize {
        self.players.div_ceil(2) as usize + SCORES
    }

    fn record(&self, code: u32, times: u64, bins: &mut [u64]) {
        let (a, b) = (code / self.values_of_middle(), code % self.values_of_middle());
        let (gap, scores) = gap_and_scores([a, b, self.players - a - b]);
        let (gaps, sums) = bins.split_at_mut(self.bins() - SCORES);
        gaps[gap as usize] += times;
        for (sum, score) in sums.iter_mut().zip(scores) {
            *sum += times * u64::from(score);
        }
    }
}
