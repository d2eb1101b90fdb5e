use super::{FirstAsk, HAND, UNSEEN};
use crate::math::{Distribution, UBig, choose};

impl FirstAsk {
    /// How many hands hold each number of the wanted cards: choose which of them, and then the rest.
    pub fn hands(self) -> Distribution {
        Distribution::new((0..=self.wanted()).map(|cards| (cards, choose(self.wanted(), cards) * self.fillings(cards))))
    }

    /// The ways to fill up a hand that has `cards` of the wanted ones.
    pub(super) fn fillings(self, cards: u32) -> UBig {
        choose(UNSEEN - self.wanted(), HAND - cards)
    }
}
