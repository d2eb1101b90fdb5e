use super::Coins;
use crate::math::{Distribution, Fraction, UBig, pascal_row};

impl Coins {
    /// How many throws give each pair of hint and answer, listed hint by hint.
    ///
    /// Only the number of coins showing `c2` matters, so this walks one row of Pascal's
    /// triangle: O(n) big-integer steps instead of 2ⁿ throws.
    pub fn pairs(self) -> Distribution {
        let mut counts = vec![UBig::ZERO; (self.m1 * self.m2) as usize];
        for (second_sides, throws) in (0..).zip(pascal_row(self.n)) {
            counts[self.index_of(self.remainders(second_sides)) as usize] += throws;
        }
        Distribution::of_throws(2, self.n, (0..).map(|index| self.pair_at(index)).zip(counts))
    }

    pub fn index_of(self, (hint, answer): (u32, u32)) -> u32 {
        hint * self.m2 + answer
    }

    pub fn pair_at(self, index: u32) -> (u32, u32) {
        (index / self.m2, index % self.m2)
    }
}

/// The best guess for a player who ignores the hint, and its chance.
pub fn blind_guess(pairs: &Distribution) -> (u32, Fraction) {
    let answers = pairs.map(|(_, answer): (u32, u32)| answer);
    let guess = answers.likeliest()[0];
    (guess, answers.chance(guess))
}
