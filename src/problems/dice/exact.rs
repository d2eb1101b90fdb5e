use super::Dice;
use crate::math::{Decimal, Fraction, IBig, UBig};
use std::collections::VecDeque;

/// How many ordered throws give each sum.
#[derive(Clone, Debug)]
pub struct SumTable {
    pub dice: Dice,
    pub total: UBig,
    /// The table is symmetric, so only the counts up to the middle are kept.
    lower_half: Vec<UBig>,
}

impl Dice {
    /// The place of the middle sum, counted from the lowest.
    fn middle(self) -> usize {
        (self.highest() - self.lowest()) as usize / 2
    }

    /// The counts are the coefficients of f = (1 + x + … + xⁿ⁻¹)ᵐ, for m dice of n sides.
    ///
    /// Comparing coefficients in f′·(1 − x)(1 − xⁿ) = m·f·(1 − n·xⁿ⁻¹ + (n − 1)·xⁿ) shows that s times the
    /// count at place s is a weighted sum of three earlier ones. These are how far back each is, and its weight.
    fn earlier_counts(self, place: usize) -> impl Iterator<Item = (usize, i64)> {
        let (n, m, s) = (i64::from(self.sides), i64::from(self.dice), place as i64);
        let terms = [(1, m + s - 1), (n, s - m * n - n), (n + 1, m * (n - 1) + n + 1 - s)];
        terms.into_iter().filter(move |&(back, _)| back <= s).map(|(back, weight)| (back as usize, weight))
    }

    /// The digits of every sum's count, in time proportional to their number.
    pub(super) fn counts_in_decimal(self) -> Vec<String> {
        let mut latest = VecDeque::from([Decimal::one()]);
        let mut counts = vec![latest[0].digits()];
        for place in 1..=self.middle() {
            let terms: Vec<_> = self.earlier_counts(place).map(|(back, weight)| (&latest[back - 1], weight)).collect();
            let count = Decimal::combine(&terms, place as i64);
            counts.push(count.digits());
            latest.push_front(count);
            latest.truncate(self.sides as usize + 1);
        }
        let above_middle = (self.highest() - self.lowest()) as usize - self.middle();
        counts.extend_from_within(..above_middle);
        counts[self.middle() + 1..].reverse();
        counts
    }
}

impl SumTable {
    /// Each count follows from three earlier ones, so the cost is O(n·m) big-by-small operations.
    pub fn new(dice: Dice) -> Self {
        let mut counts = Vec::with_capacity(dice.middle() + 1);
        counts.push(UBig::ONE);
        for place in 1..=dice.middle() {
            let terms = dice.earlier_counts(place).map(|(back, weight)| counts[place - back].as_ibig() * weight);
            counts.push(terms.sum::<IBig>().into_parts().1 / place);
        }
        Self { dice, total: UBig::from(dice.sides).pow(dice.dice as usize), lower_half: counts }
    }

    /// The number of throws with this sum: none for a sum that cannot occur.
    pub fn count(&self, sum: i64) -> &UBig {
        static NONE: UBig = UBig::ZERO;
        let above_lowest = sum.saturating_sub(self.dice.lowest().into());
        let below_highest = i64::from(self.dice.highest()).saturating_sub(sum);
        usize::try_from(above_lowest.min(below_highest)).map_or(&NONE, |index| &self.lower_half[index])
    }

    pub fn chance(&self, sum: i64) -> Fraction {
        Fraction::new(self.count(sum).clone(), self.total.clone())
    }

    /// The number of throws with a sum in `from..=to`.
    pub fn count_between(&self, from: u32, to: u32) -> UBig {
        (from..=to.min(self.dice.highest())).fold(UBig::ZERO, |count, sum| count + self.count(sum.into()))
    }

    /// Every sum that ties for likeliest, lowest first.
    pub fn best(&self) -> Vec<u32> {
        let peak = self.lower_half.last();
        (self.dice.lowest()..=self.dice.highest()).filter(|&sum| Some(self.count(sum.into())) == peak).collect()
    }
}
