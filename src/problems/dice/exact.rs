use super::Dice;
use crate::math::{Fraction, IBig, UBig};

/// How many ordered throws give each sum.
#[derive(Clone, Debug)]
pub struct SumTable {
    pub dice: Dice,
    pub total: UBig,
    /// The table is symmetric, so only the counts up to the middle are kept.
    lower_half: Vec<UBig>,
}

impl SumTable {
    /// Expands f = (1 + x + … + xⁿ⁻¹)ᵐ for m dice of n sides.
    ///
    /// Comparing coefficients in f′·(1 − x)(1 − xⁿ) = m·f·(1 − n·xⁿ⁻¹ + (n − 1)·xⁿ) gives each count
    /// from three earlier ones, so the cost is O(n·m) big-by-small operations.
    pub fn new(dice: Dice) -> Self {
        let (n, m) = (i64::from(dice.sides), i64::from(dice.dice));
        let middle = m * (n - 1) / 2;
        let mut counts = Vec::with_capacity(middle as usize + 1);
        counts.push(UBig::ONE);
        for s in 1..=middle {
            let earlier = |back: i64| counts[(s - back) as usize].as_ibig();
            let mut scaled: IBig = earlier(1) * (m + s - 1);
            if s >= n {
                scaled -= earlier(n) * (m * n + n - s);
            }
            if s > n {
                scaled += earlier(n + 1) * (m * (n - 1) + n + 1 - s);
            }
            counts.push(scaled.into_parts().1 / s as u32);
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
