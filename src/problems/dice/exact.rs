use super::Dice;
use crate::math::{Decimal, Distribution, UBig};
use std::collections::VecDeque;
use std::sync::Arc;

impl Dice {
    /// How many ordered throws give each sum. Each count follows from three earlier ones, so the cost is
    /// O(n·m) big-by-small operations. The upper half mirrors the lower.
    pub fn sums(self) -> Distribution {
        let mut counts = vec![Arc::new(UBig::ONE)];
        for place in 1..=self.last_place() / 2 {
            let term = |(back, weight): (usize, i64)| &*counts[place - back] * weight.unsigned_abs() as u32;
            let mut earlier = self.earlier_counts(place);
            let first = earlier.next().map_or(UBig::ZERO, term);
            let sum = earlier.fold(first, |sum, next| if next.1 < 0 { sum - term(next) } else { sum + term(next) });
            counts.push(Arc::new(sum / place as u32));
        }
        Distribution::of_throws(self.sides, self.dice, (self.lowest()..).zip(self.mirrored(counts)))
    }

    /// The counts are the coefficients of f = (1 + x + … + xⁿ⁻¹)ᵐ, for m dice of n sides.
    ///
    /// Comparing coefficients in f′·(1 − x)(1 − xⁿ) = m·f·(1 − n·xⁿ⁻¹ + (n − 1)·xⁿ) shows that s times the
    /// count at place s is a weighted sum of three earlier ones. These are how far back each is, and its weight.
    /// Only the last is negative, so the sum never is on the way.
    fn earlier_counts(self, place: usize) -> impl Iterator<Item = (usize, i64)> {
        let (n, m, s) = (i64::from(self.sides), i64::from(self.dice), place as i64);
        let terms = [(1, m + s - 1), (n + 1, m * (n - 1) + n + 1 - s), (n, s - m * n - n)];
        terms.into_iter().filter(move |&(back, _)| back <= s).map(|(back, weight)| (back as usize, weight))
    }

    /// The digits of every sum's count, in time proportional to their number.
    pub(super) fn counts_in_decimal(self) -> Vec<String> {
        let mut latest = VecDeque::from([Decimal::one()]);
        let mut counts = vec![latest[0].digits()];
        for place in 1..=self.last_place() / 2 {
            let terms: Vec<_> = self.earlier_counts(place).map(|(back, weight)| (&latest[back - 1], weight)).collect();
            let count = Decimal::combine(&terms, place as i64);
            counts.push(count.digits());
            latest.push_front(count);
            latest.truncate(self.sides as usize + 1);
        }
        self.mirrored(counts)
    }

    /// The place of the highest sum, counted from the lowest.
    fn last_place(self) -> usize {
        (self.highest() - self.lowest()) as usize
    }

    fn mirrored<T: Clone>(self, mut counts: Vec<T>) -> Vec<T> {
        let lower_half = counts.len();
        counts.extend_from_within(..self.last_place().div_ceil(2));
        counts[lower_half..].reverse();
        counts
    }
}
