//! A trial throws every die. Its outcome is the sum, counted from the lowest one.

use super::Dice;
use crate::random::{Draws, Stream};
use crate::simulate::{Game, Outcomes};

impl Game for Dice {
    fn bounds(&self) -> Vec<u16> {
        vec![self.sides as u16; self.dice as usize]
    }

    fn outcomes(&self) -> usize {
        (self.highest() - self.lowest() + 1) as usize
    }

    fn play(&self, draws: &mut Draws, outcomes: &mut Outcomes) {
        if self.outcomes() <= usize::from(u16::MAX) {
            return draws.sum_into(&mut outcomes.low, self.dice);
        }
        // Each half of the dice stays within 16 bits.
        outcomes.scale = 1;
        draws.sum_into(&mut outcomes.high, self.dice / 2);
        draws.sum_into(&mut outcomes.low, self.dice.div_ceil(2));
    }

    fn play_plainly(&self, stream: &mut Stream) -> u32 {
        let sum: u32 = (0..self.dice).map(|_| stream.between(1, self.sides)).sum();
        sum - self.lowest()
    }
}
