//! A trial's code is how many coins show `c2`.

use super::Coins;
use crate::random::Draws;
use crate::simulate::{Codes, Kernel};

impl Kernel for Coins {
    fn bounds(&self) -> Vec<u16> {
        vec![2; self.n as usize]
    }

    fn codes(&self) -> usize {
        self.n as usize + 1
    }

    fn play_columns(&self, draws: &mut Draws, codes: &mut Codes) {
        draws.sum_into(&mut codes.low, self.n);
    }

    fn bins(&self) -> usize {
        (self.m1 * self.m2) as usize
    }

    fn record(&self, second_sides: u32, times: u64, bins: &mut [u64]) {
        bins[self.index_of(self.remainders(second_sides)) as usize] += times;
    }
}
