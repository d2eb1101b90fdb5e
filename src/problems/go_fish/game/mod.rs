//! The contest's game of Go Fish: reading it, playing it, and finding a student's mistake.
//!
//! Players are numbered 1 to 3 and ranks 1 to 10 throughout, as in the statement.

mod diagnose;
mod generate;
mod imitation;
mod mistake;
mod printed;
mod read;
mod replay;
mod samples;
mod style;
mod table;
mod test_games;

pub use diagnose::{Diagnosis, Finding};
pub use generate::generate;
pub use mistake::Mistake;
pub use read::{FishInput, MOST_MOVES, read};
pub use replay::{FishAnswer, Replay};
pub use samples::samples;
pub use table::{CardTable, FishMove, Rule};
pub use test_games::{Test, tests};

use serde::{Deserialize, Serialize};
use std::fmt;

pub const PLAYERS: u8 = 3;
pub const RANKS: u8 = 10;
/// The cards in each dealt hand, and in the deck.
pub const DEALT: usize = 10;
/// The cards of one rank, which together make a poker.
pub const SUITS: usize = 4;
/// The most moves in a contest input.
pub const CONTEST_MOVES: u32 = 15;

/// One move: the player on turn asks `player` for `rank`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ask {
    pub player: u8,
    pub rank: u8,
}

/// A contest input. It displays as one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FishGame {
    pub hands: [[u8; DEALT]; 3],
    /// From the top.
    pub deck: [u8; DEALT],
    pub moves: Vec<Ask>,
}

impl fmt::Display for FishGame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for cards in self.hands.iter().chain([&self.deck]) {
            writeln!(out, "{}", cards.map(|rank| rank.to_string()).join(" "))?;
        }
        writeln!(out, "{}", self.moves.len())?;
        self.moves.iter().try_for_each(|ask| writeln!(out, "{} {}", ask.player, ask.rank))
    }
}
