//! The usual wrong answers.

use super::{Coins, blind_guess};
use crate::math::Strategy;
use crate::model::prelude::*;

impl Coins {
    pub fn slips(self, has_hint: bool) -> Vec<Slip> {
        let chance =
            |pairs: &Distribution| if has_hint { Strategy::best(pairs).chance() } else { blind_guess(pairs).1 };
        let unweighted = self.unweighted_pairs();
        vec![
            Slip::new(chance(&unweighted), msg!("slip-coins-unweighted", n = self.n, c1 = self.c1, c2 = self.c2)),
            Slip::new(Fraction::new(1, self.m2), msg!("slip-coins-equal", m2 = self.m2)),
            Slip::new(blind_guess(&self.pairs()).1, msg!("slip-coins-blind")),
        ]
    }

    /// The table of someone who counts each sum once, however many outcomes it has.
    pub fn unweighted_pairs(self) -> Distribution {
        let mut sums = vec![0u32; (self.m1 * self.m2) as usize];
        (0..=self.n).for_each(|second_sides| sums[self.index_of(self.remainders(second_sides)) as usize] += 1);
        Distribution::new((0..).map(|index| self.pair_at(index)).zip(sums))
    }
}
