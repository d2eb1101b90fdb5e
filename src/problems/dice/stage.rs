//! The dice as a person plays them.

use super::Dice;
use crate::model::Playable;
use crate::model::prelude::*;
use crate::present::round::{DiceThrow, Luck, Round, Tableau};
use crate::simulate::stream_of;

impl Dice {
    /// The sums stay on offer after a throw, and one more guess starts the next round.
    pub fn round_of(self, faces: &[u32], guess: Option<u32>) -> Round {
        let throw = DiceThrow {
            dice: self.dice,
            sides: self.sides,
            faces: guess.map_or(Vec::new(), |_| faces.to_vec()),
            guess,
        };
        let question = msg!("stage-dice-guess", dice = self.dice, n = self.sides);
        let round = Round::asking(Tableau::Dice(throw), question, self.lowest()..=self.highest());
        let Some(guess) = guess else { return round };
        let sum = faces.iter().sum::<u32>();
        let words = if guess == sum { msg!("stage-dice-won") } else { msg!("stage-dice-lost") };
        let words = words.with("sum", sum).with("guess", guess);
        Round { moves: round.moves, ..Round::ended(round.tableau, words, Luck::of(guess == sum), guess) }
    }
}

impl Playable for Dice {
    fn round(&self, seed: u64, number: u32, moves: &[u32]) -> Round {
        self.round_of(&self.throw(&mut stream_of(seed, number.into())), moves.first().copied())
    }

    fn strategy(&self, guess: u32) -> Message {
        msg!("stage-dice-strategy", guess = guess)
    }
}
