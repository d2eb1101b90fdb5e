//! The casino's own draws. It plays the game and never looks at the odds.

use super::game::CasinoGame;
use crate::random::{Random, Stream};

#[derive(Clone, Debug)]
pub struct Dealer {
    game: CasinoGame,
    stream: Stream,
    secret: u32,
    /// The faces of the round's dice, or the sides of its coins.
    draws: Vec<u32>,
}

impl Dealer {
    pub fn new(game: CasinoGame, seed: u64) -> Self {
        Self { game, stream: Stream::new(seed), secret: 0, draws: Vec::new() }
    }

    /// Throws the dice, hides the prize or tosses the coins. Gives the hint, if the game has one.
    pub fn start_round(&mut self) -> Option<u32> {
        let (hint, secret) = match self.game {
            CasinoGame::Dice(dice) => {
                self.draws = dice.throw(&mut self.stream);
                (None, self.draws.iter().sum())
            }
            CasinoGame::Doors(doors) => (None, self.stream.between(1, doors.doors)),
            CasinoGame::Coins(coins) => {
                self.draws = coins.toss(&mut self.stream);
                let (hint, answer) = coins.remainders(self.draws.iter().sum());
                (Some(hint), answer)
            }
        };
        self.secret = secret;
        hint
    }

    /// Opens doors that are neither picked nor the prize's, every choice of them equally likely. Lowest first.
    pub fn open(&mut self, pick: u32) -> Vec<u32> {
        let CasinoGame::Doors(doors) = self.game else { return Vec::new() };
        let mut empty: Vec<u32> = (1..=doors.doors).filter(|&door| door != pick && door != self.secret).collect();
        self.stream.shuffle(&mut empty);
        empty.truncate(doors.opened as usize);
        empty.sort_unstable();
        empty
    }

    pub fn draws(&self) -> &[u32] {
        &self.draws
    }

    /// The guess that hits in this round.
    pub fn secret(&self) -> u32 {
        self.secret
    }
}
