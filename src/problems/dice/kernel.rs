//! A trial's code is the sum, counted from the lowest one.

use super::Dice;
use crate::random::Draws;
use crate::simulate::{Codes, Kernel};

impl Kernel for Dice {
    fn bounds(&self) -> Vec<u16> {
        vec![self.sides as u16; self.dice as usize]
    }

    fn codes(&self) -> usize {
        (self.highest() - self.lowest() + 1) as usize
    }

    fn play_columns(&self, draws: &mut Draws, codes: &mut Codes) {
        if self.codes() <= usize::from(u16::MAX) {
            return draws.sum_into(&mut codes.low, self.dice);
        }
        // Each half of the dice stays within 16 bits.
        codes.scale = 1;
        draws.sum_into(&mut codes.high, self.dice / 2);
        draws.sum_into(&mut codes.low, self.dice.div_ceil(2));
    }
}
