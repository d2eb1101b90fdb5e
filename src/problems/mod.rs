//! The five problems, a folder each.

pub mod coins;
pub mod dice;
pub mod doors;
pub mod go_fish;
