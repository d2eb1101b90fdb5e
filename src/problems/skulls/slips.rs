//! The usual wrong answers: each way to fill the skulls is counted once, though some have far more outcomes.

use super::{Skulls, gap_and_scores};
use crate::model::prelude::*;

impl Skulls {
    pub(super) fn unweighted_gaps(&self) -> Distribution {
        let players = self.players;
        let fillings = (0..=players).flat_map(|a| (0..=players - a).map(move |b| [a, b, players - a - b]));
        let (gaps, scores): (Vec<u32>, Vec<[u32; 5]>) = fillings.map(gap_and_scores).unzip();
        let total = |index: usize| scores.iter().map(|scores| scores[index]).sum::<u32>().into();
        Distribution::uniform(gaps).with_scores((0..5).map(total).collect())
    }
}
