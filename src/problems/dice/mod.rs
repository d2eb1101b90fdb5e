//! Fair dice are thrown; guess their sum.

mod cases;
mod exact;
mod lab;
mod study;
mod trials;
mod why;

pub use exact::SumTable;
pub use lab::PROBLEM;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Dice {
    pub sides: u32,
    pub dice: u32,
}

impl Dice {
    pub fn lowest(self) -> u32 {
        self.dice
    }

    pub fn highest(self) -> u32 {
        self.dice * self.sides
    }
}
