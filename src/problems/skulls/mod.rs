//! Players drop tails into three skulls, and the emptiest skull wins. Does the game pay the shaman?

mod cases;
mod exact;
mod lab;
mod overview;
mod study;
mod trials;
mod why;

pub use exact::Ledger;
pub use lab::PROBLEM;

use crate::math::Fraction;

const MOST_PLAYERS: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skulls {
    pub players: u32,
    /// What the shaman pays each winner.
    pub prize: Fraction,
}

/// The values of B for which A < B < C, with A given.
fn middle_counts(players: u32, fewest: u32) -> std::ops::Range<u32> {
    fewest + 1..(players - fewest).div_ceil(2)
}

/// The largest B − A of a decided throw.
fn widest_gap(players: u32) -> u32 {
    (players - 1) / 2
}
