//! The contest's problems, a folder each.
//!
//! A folder reads in this order: the rules in `mod.rs`, then `exact.rs`, then `questions.rs`. The rest are extras.

pub mod coins;
pub mod dice;
pub mod doors;
pub mod go_fish;
pub mod skulls;

use crate::model::Registry;

/// In the order of the site's tabs.
pub fn built_in() -> Registry {
    Registry::default()
        .with(dice::problem())
        .with(doors::problem())
        .with(coins::problem())
        .with(skulls::problem())
        .with(go_fish::problem())
}
