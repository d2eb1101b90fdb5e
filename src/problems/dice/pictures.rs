use super::Dice;
use crate::model::prelude::*;
use crate::present::diagram::{Diagram, Hill, SlidingWindow};

impl Dice {
    /// How these dice get their count of a sum from one die fewer.
    pub fn window(self, sum: u32) -> SlidingWindow {
        let counts = |dice: u32| Self { dice, ..self }.sums().counts().cloned().collect();
        let (before, after) = (counts(self.dice - 1), counts(self.dice));
        SlidingWindow { sides: self.sides, dice: self.dice - 1, before, after, sum, is_growing: false }
    }

    /// With the likeliest sums marked.
    pub fn hill(self, sums: &Distribution, caption: Message) -> Diagram {
        let peaks = sums.peaks();
        let shares =
            sums.counts().enumerate().map(|(index, count)| (sums.share_as_float(count), peaks.contains(&index)));
        Diagram::Hill(Hill { first: self.lowest(), shares: shares.collect(), caption })
    }
}
