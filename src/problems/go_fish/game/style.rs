//! The ways in which pupils write the rules. They agree on a right program, and differ once it has a bug.

use strum::VariantArray;

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub hand_over: HandOver,
    pub search: Search,
    pub four: Four,
}

/// The order of a hand-over. It shows when a wrong turn makes a player ask himself.
#[derive(Clone, Copy, PartialEq, VariantArray)]
pub(super) enum HandOver {
    /// A player who asks himself gets nothing, and draws.
    NeverToOneself,
    RemoveThenAdd,
    AddThenRemove,
    AddSearchThenRemove,
}

/// Where the program looks for four of a kind after a move.
#[derive(Clone, Copy, PartialEq, VariantArray)]
pub(super) enum Search {
    GainedRank,
    OwnHand,
    AllHands,
    OnlyAtTheEnd,
}

/// What it does with a fifth card of a rank.
#[derive(Clone, Copy, PartialEq, VariantArray)]
pub(super) enum Four {
    AtLeastAndAllGo,
    AtLeastAndFourGo,
    Exactly,
}

impl Style {
    /// The judge's tests are chosen for this style, so changing it would change what a seed deals.
    pub const PLAIN: Self =
        Self { hand_over: HandOver::NeverToOneself, search: Search::GainedRank, four: Four::AtLeastAndAllGo };

    pub fn all() -> impl Iterator<Item = Self> {
        HandOver::VARIANTS.iter().flat_map(|&hand_over| {
            let with_search = move |&search| Four::VARIANTS.iter().map(move |&four| Self { hand_over, search, four });
            Search::VARIANTS.iter().flat_map(with_search)
        })
    }
}
