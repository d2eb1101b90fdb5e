//! A trial deals the opponent's hand card by card. Its outcome is how many he must hand over.

use super::lab::{FirstAsk, HAND, UNSEEN};
use crate::random::{Draws, Stream, ZEROS, in_every_lane};
use crate::simulate::{Game, Outcomes};

impl Game for FirstAsk {
    /// Each card's place among those not dealt yet, where the wanted ones lie first.
    fn bounds(&self) -> Vec<u16> {
        (0..HAND).map(|dealt| (UNSEEN - dealt) as u16).collect()
    }

    fn outcomes(&self) -> usize {
        self.wanted() as usize + 1
    }

    fn play(&self, draws: &mut Draws, outcomes: &mut Outcomes) {
        let (wanted, received) = (in_every_lane(self.wanted() as u16), &mut outcomes.low);
        *received = ZEROS;
        for _ in 0..HAND {
            // A true comparison is −1.
            draws.each(|at, place| received[at] -= place.simd_lt(wanted - received[at]));
        }
    }

    fn play_plainly(&self, stream: &mut Stream) -> u32 {
        let mut is_wanted: Vec<bool> = (0..UNSEEN).map(|card| card < self.wanted()).collect();
        stream.shuffle(&mut is_wanted);
        is_wanted[..HAND as usize].iter().filter(|&&is_wanted| is_wanted).count() as u32
    }
}
