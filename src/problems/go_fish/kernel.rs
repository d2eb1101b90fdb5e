//! A trial's code is how many cards the opponent must hand over.

use super::{FirstAsk, HAND, UNSEEN};
use crate::random::{Draws, ZEROS, in_every_lane};
use crate::simulate::{Codes, Kernel};

impl Kernel for FirstAsk {
    /// Each card's place among those not dealt yet, where the wanted ones lie first.
    fn bounds(&self) -> Vec<u16> {
        (0..HAND).map(|dealt| (UNSEEN - dealt) as u16).collect()
    }

    fn codes(&self) -> usize {
        self.wanted() as usize + 1
    }

    fn play_columns(&self, draws: &mut Draws, codes: &mut Codes) {
        let (wanted, received) = (in_every_lane(self.wanted() as u16), &mut codes.low);
        *received = ZEROS;
        for _ in 0..HAND {
            // A true comparison is −1.
            draws.each(|at, place| received[at] -= place.simd_lt(wanted - received[at]));
        }
    }
}
