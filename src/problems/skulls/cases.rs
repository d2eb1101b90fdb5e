//! The counts (A, B, C) behind each gap.

use super::Skulls;
use crate::math::{Fraction, arrangements, in_rising_order};
use crate::present::picture::{Piece, Scene};
use crate::problems::Case;

impl Skulls {
    pub(super) fn scene_of(&self, skulls: [u32; 3]) -> Scene {
        let sorted = in_rising_order(skulls, |&tails| tails);
        let (a, b, c) = (sorted[0], sorted[1], sorted[2]);
        let caption = if a == b || b == c {
            msg!("skulls-scene-tie", a = a, b = b, c = c)
        } else {
            let profit = &Fraction::whole(a + b) - &(&self.prize * &Fraction::whole(a));
            msg!("skulls-scene", a = a, b = b, c = c, profit = profit)
        };
        Scene::new(skulls.map(|tails| Piece::Skull { tails }), caption)
    }

    /// The evenest, and so commonest, come first. Gap zero stands for every tie.
    pub(super) fn list_cases(&self, gap: u32) -> impl Iterator<Item = Case> {
        let players = self.players;
        let sorted =
            (0..=players / 3).rev().flat_map(move |a| (a..=(players - a) / 2).map(move |b| [a, b, players - a - b]));
        sorted.filter(move |&[a, b, c]| gap == if b == c { 0 } else { b - a }).map(|counts @ [a, b, c]| {
            let orders_of_skulls = [6u8, 3, 1][usize::from(a == b) + usize::from(b == c)];
            Case { scene: self.scene_of(counts), weight: arrangements(counts) * orders_of_skulls }
        })
    }
}
