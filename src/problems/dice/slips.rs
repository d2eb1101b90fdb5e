//! The usual wrong answers.

use super::{Dice, cases};
use crate::math::choose;
use crate::model::prelude::*;
use std::ops::RangeInclusive;

/// Nobody lists more combinations than this by hand.
const MOST_COMBINATIONS: u32 = 2000;

impl Dice {
    /// For the chance of a sum in this range.
    pub fn slips(self, sums: RangeInclusive<u32>) -> Vec<Slip> {
        let sums = *sums.start().max(&self.lowest())..=*sums.end().min(&self.highest());
        let all_sums = self.highest() - self.lowest() + 1;
        let equal = msg!("slip-dice-equal", sums = all_sums, lowest = self.lowest());
        let mut slips = vec![Slip::new(Fraction::new(sums.clone().count(), all_sums), equal)];
        let combinations = choose(self.sides + self.dice - 1, self.dice);
        if combinations <= UBig::from(MOST_COMBINATIONS) {
            let wanted: usize = sums.map(|sum| cases::combinations(self, sum).count()).sum();
            for total in [combinations, UBig::from(self.sides).pow(self.dice as usize)] {
                slips.push(Slip::new(Fraction::new(wanted, total), msg!("slip-dice-unordered")));
            }
        }
        slips
    }
}
