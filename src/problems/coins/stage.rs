//! The coins as a person plays them.

use super::Coins;
use crate::model::Playable;
use crate::model::prelude::*;
use crate::present::round::{CoinToss, Luck, Round, Tableau};
use crate::simulate::stream_of;

impl Coins {
    pub fn round_of(self, sides: &[u32], guess: Option<u32>) -> Round {
        let second_sides = sides.iter().sum();
        let (hint, answer) = self.remainders(second_sides);
        let toss =
            CoinToss { coins: self.n, values: [self.c1, self.c2], hint, answers: self.m2, sides: Vec::new(), guess };
        let Some(guess) = guess else {
            let question = msg!("stage-coins-guess", m1 = self.m1, hint = hint, m2 = self.m2);
            return Round::asking(Tableau::Coins(toss), question, 0..self.m2);
        };
        let words = msg!("stage-coins-shown", sum = self.sum(second_sides), m2 = self.m2, answer = answer);
        let toss = Tableau::Coins(CoinToss { sides: sides.to_vec(), ..toss });
        Round::ended(
            toss,
            words.with("guess", guess),
            Luck::of(guess == answer),
            self.index_of((hint, guess.min(self.m2 - 1))),
        )
    }
}

impl Playable for Coins {
    fn round(&self, seed: u64, number: u32, moves: &[u32]) -> Round {
        self.round_of(&self.toss(&mut stream_of(seed, number.into())), moves.first().copied())
    }

    fn strategy(&self, index: u32) -> Message {
        let (hint, guess) = self.pair_at(index);
        msg!("stage-coins-strategy", hint = hint, guess = guess)
    }
}
