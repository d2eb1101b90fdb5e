//! Go Fish: the contest's game, and the chance that a first ask succeeds.

mod exact;
pub mod game;
mod kernel;
mod pictures;
mod questions;
mod stage;

pub use questions::{NAME, problem};
pub use stage::{RaceToFour, RuleQuiz, spread};

use crate::random::Random;

/// The cards that player 1 cannot see, and how many of them the asked opponent holds.
pub const UNSEEN: u32 = 30;
pub const HAND: u32 = 10;

/// Player 1's first ask.
#[derive(Clone, Copy)]
pub struct FirstAsk {
    pub held: u32,
}

impl FirstAsk {
    /// The unseen cards of the rank that he asks for.
    fn wanted(self) -> u32 {
        4 - self.held
    }

    /// The opponent's hand, with 1 for a wanted card and 0 for any other.
    pub fn deal(self, random: &mut dyn Random) -> Vec<u32> {
        let mut unseen = (0..UNSEEN).map(|card| u32::from(card < self.wanted())).collect();
        (0..HAND).map(|_| random.take(&mut unseen)).collect()
    }
}
