//! The casino's own draws. It plays the game and never looks at the odds.

use super::game::Game;
use crate::math::in_rising_order;
use crate::random::Stream;

#[derive(Clone, Debug)]
pub struct Dealer {
    game: Game,
    stream: Stream,
    secret: u32,
}

impl Dealer {
    pub fn new(game: Game, seed: u64) -> Self {
        Self { game, stream: Stream::new(seed), secret: 0 }
    }

    /// Throws the dice, hides the prize or tosses the coins. Gives the hint, if the game has one.
    pub fn start_round(&mut self) -> Option<u32> {
        let (hint, secret) = match self.game {
            Game::Dice(dice) => (None, (0..dice.dice).map(|_| self.stream.between(1, dice.sides)).sum()),
            Game::Doors(doors) => (None, self.stream.between(1, doors.doors)),
            Game::Coins(coins) => {
                let (hint, answer) = coins.remainders((0..coins.n).map(|_| self.stream.below(2)).sum());
                (Some(hint), answer)
            }
        };
        self.secret = secret;
        hint
    }

    /// Opens doors that are neither picked nor the prize's, every choice of them equally likely. Lowest first.
    pub fn open(&mut self, pick: u32) -> Vec<u32> {
        let Game::Doors(doors) = self.game else { return Vec::new() };
        let mut empty: Vec<u32> = (1..=doors.doors).filter(|&door| door != pick && door != self.secret).collect();
        self.stream.shuffle(&mut empty);
        in_rising_order(empty.into_iter().take(doors.opened as usize), |&door| door)
    }

    /// The guess that hits in this round.
    pub fn secret(&self) -> u32 {
        self.secret
    }
}
