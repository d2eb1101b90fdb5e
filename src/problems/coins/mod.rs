//! Coins are thrown. Hear one remainder of their sum, and guess another.

mod exact;
mod kernel;
mod pictures;
mod questions;
mod slips;
mod stage;
mod tables;
mod why;

pub use exact::blind_guess;
pub use questions::{C1, M1, N, problem};

use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Coins {
    pub n: u32,
    pub c1: u32,
    pub c2: u32,
    pub m1: u32,
    pub m2: u32,
}

impl Coins {
    /// For each coin, 1 if it shows `c2` and 0 if it shows `c1`.
    pub fn toss(self, random: &mut dyn Random) -> Vec<u32> {
        (0..self.n).map(|_| random.below(2)).collect()
    }

    /// The sum when `second_sides` of the coins show `c2`.
    pub fn sum(self, second_sides: u32) -> u64 {
        u64::from(self.n - second_sides) * u64::from(self.c1) + u64::from(second_sides) * u64::from(self.c2)
    }

    /// The hint and the answer when `second_sides` of the coins show `c2`.
    pub fn remainders(self, second_sides: u32) -> (u32, u32) {
        let sum = self.sum(second_sides);
        ((sum % u64::from(self.m1)) as u32, (sum % u64::from(self.m2)) as u32)
    }
}
