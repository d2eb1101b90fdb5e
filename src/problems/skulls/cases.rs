//! The counts (A, B, C) behind each gap.

use super::{Skulls, gap_and_scores};
use crate::math::arrangements;
use crate::model::prelude::*;

impl Skulls {
    pub(super) fn scene_of(&self, skulls: [u32; 3]) -> Scene {
        let mut sorted = skulls;
        sorted.sort_unstable();
        let [a, b, c] = sorted;
        let caption = if a == b || b == c {
            msg!("skulls-scene-tie", a = a, b = b, c = c)
        } else {
            let profit = &Fraction::whole(a + b) - &(&self.prize * &Fraction::whole(a));
            msg!("skulls-scene", a = a, b = b, c = c, profit = profit)
        };
        Scene::new(skulls.map(|tails| Piece::Skull { tails }), caption)
    }

    /// The evenest, and so commonest, come first.
    pub(super) fn list_cases(&self, gap: u32) -> impl Iterator<Item = Case> {
        let players = self.players;
        let sorted =
            (0..=players / 3).rev().flat_map(move |a| (a..=(players - a) / 2).map(move |b| [a, b, players - a - b]));
        sorted.filter(move |&counts| gap_and_scores(counts).0 == gap).map(|counts @ [a, b, c]| {
            let orders_of_skulls = [6u8, 3, 1][usize::from(a == b) + usize::from(b == c)];
            Case { scene: self.scene_of(counts), weight: arrangements(counts) * orders_of_skulls }
        })
    }
}
