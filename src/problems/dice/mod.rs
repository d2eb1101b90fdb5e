//! Fair dice are thrown; guess their sum.

mod cases;
mod exact;
mod kernel;
mod pictures;
mod questions;
mod slips;
mod stage;
mod why;

pub use questions::{SIDES, problem};

use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Dice {
    pub sides: u32,
    pub dice: u32,
}

impl Dice {
    pub fn throw(self, random: &mut dyn Random) -> Vec<u32> {
        (0..self.dice).map(|_| random.between(1, self.sides)).collect()
    }

    pub fn lowest(self) -> u32 {
        self.dice
    }

    pub fn highest(self) -> u32 {
        self.dice * self.sides
    }
}
