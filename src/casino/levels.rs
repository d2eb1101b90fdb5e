//! The nine levels, and the games that a seed deals for each.

use super::game::{CasinoGame, Letter};
use crate::math::{Fraction, Strategy};
use crate::problems::coins::{Coins, blind_guess};
use crate::random::{Random, Stream};
use serde::{Deserialize, Serialize};
use std::fmt;

pub const LEVEL_ROUNDS: u32 = 2000;
pub const GAMES_PER_LEVEL: usize = 5;
/// The games in a level of C that a robot must lose if it ignores the hint.
const HINT_GAMES: usize = 3;

/// All that decides one game: the same deal and the same answers give the same dialogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub game: CasinoGame,
    pub rounds: u32,
    pub seed: u64,
    pub lenient: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    pub letter: Letter,
    /// From 1 to 3.
    pub number: u8,
}

impl Level {
    pub const ALL: [Self; 9] = {
        let mut levels = [Self { letter: Letter::A, number: 1 }; 9];
        let mut index = 0;
        while index < levels.len() {
            levels[index] = Self { letter: Letter::ALL[index / 3], number: index as u8 % 3 + 1 };
            index += 1;
        }
        levels
    };

    pub fn new(letter: Letter, number: u8) -> Option<Self> {
        Some(Self { letter, number }).filter(|level| Self::ALL.contains(level))
    }

    pub fn is_lenient(self) -> bool {
        self.number == 2 && self.letter != Letter::B
    }

    /// The smallest and the largest n.
    pub fn sizes(self) -> (u32, u32) {
        match (self.letter, self.number) {
            (Letter::A, 1) => (6, 6),
            (Letter::A, _) => (6, 10),
            (Letter::B, 1) => (3, 3),
            (Letter::B, 2) => (3, 8),
            (Letter::B, _) => (3, 10),
            (Letter::C, 1) => (1, 1),
            (Letter::C, 2) => (5, 5),
            (Letter::C, _) => (1, 10),
        }
    }

    /// The level's games, in random order. They do not depend on which other levels are played.
    pub fn deals(self, seed: u64) -> [Deal; GAMES_PER_LEVEL] {
        let mut stream = Stream::part(seed, self.letter as u64 * 3 + u64::from(self.number));
        let mut deals = std::array::from_fn(|index| Deal {
            game: self.draw_game(index, &mut stream),
            rounds: LEVEL_ROUNDS,
            seed: stream.next_seed(),
            lenient: self.is_lenient(),
        });
        stream.shuffle(&mut deals);
        deals
    }

    /// The first games are the level's edge cases.
    fn draw_game(self, index: usize, stream: &mut Stream) -> CasinoGame {
        let (smallest, largest) = self.sizes();
        let n = match index {
            0 => smallest,
            1 => largest,
            _ => stream.between(smallest, largest),
        };
        match (self.letter, self.number, index) {
            (Letter::A, ..) => CasinoGame::dice(n),
            (Letter::B, 3, 1) => CasinoGame::doors(n, n - 2),
            (Letter::B, 3, 3..) => CasinoGame::doors(n, stream.between(1, n - 2)),
            (Letter::B, ..) => CasinoGame::doors(n, 1),
            (Letter::C, ..) => loop {
                let [c1, c2, m1, m2] = std::array::from_fn(|_| stream.between(1, 10));
                let coins = Coins { n, c1, c2, m1, m2 };
                if index >= HINT_GAMES || self.needs_the_hint(coins) {
                    break CasinoGame::Coins(coins);
                }
            },
        }
    }

    /// Whether the best constant guess stays about a tenth short of the share that the level asks for.
    fn needs_the_hint(self, coins: Coins) -> bool {
        let pairs = coins.pairs();
        let most = Fraction::new(if self.is_lenient() { 7 } else { 9 }, 10u8);
        blind_guess(&pairs).1 <= &Strategy::best(&pairs).chance() * &most
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.letter, self.number)
    }
}
