//! Players drop tails into three skulls, and the emptiest skull wins. Does the game pay the shaman?

mod cases;
mod exact;
mod kernel;
mod overview;
mod questions;
mod slips;
mod stage;
mod why;

pub use exact::Ledger;
pub use questions::problem;

use crate::math::Fraction;
use crate::random::Random;

const MOST_PLAYERS: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skulls {
    pub players: u32,
    /// What the shaman pays each winner.
    pub prize: Fraction,
}

impl Skulls {
    /// The decided game in which the shaman gains least. It takes three players.
    pub fn evenest_decided(&self) -> [u32; 3] {
        let a = self.players / 3 - 1;
        [a, a + 1, self.players - 2 * a - 1]
    }

    pub fn drop_tails(&self, random: &mut dyn Random) -> [u32; 3] {
        let mut skulls = [0; 3];
        for _ in 0..self.players {
            skulls[random.below(3) as usize] += 1;
        }
        skulls
    }
}

/// With A < B < C the tails in the skulls, the outcome is the gap B − A, and zero stands for every tie.
/// The scores are A, B and their products, from which the mean profit at any prize follows.
fn gap_and_scores(mut skulls: [u32; 3]) -> (u32, [u32; 5]) {
    skulls.sort_unstable();
    let [a, b, c] = skulls;
    if a == b || b == c { (0, [0; 5]) } else { (b - a, [a, b, a * a, a * b, b * b]) }
}
