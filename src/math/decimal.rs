//! Whole numbers kept in decimal. Writing out a binary number takes time quadratic in its length,
//! so a long table of long numbers is cheaper to work out again in this form than to convert.

/// A limb times a weight or a divisor below a million stays well within 63 bits.
const LIMB: i64 = 1_000_000_000_000;
const LIMB_DIGITS: usize = 12;

/// The lowest limb comes first, and the last is never zero.
#[derive(Clone, Debug)]
pub struct Decimal(Vec<i64>);

impl Decimal {
    pub fn one() -> Self {
        Self(vec![1])
    }

    /// The weighted sum of a few numbers over `divisor`. It must come out whole, and not negative.
    pub fn combine(terms: &[(&Self, i64)], divisor: i64) -> Self {
        let longest = terms.iter().map(|(number, _)| number.0.len()).max().unwrap_or(0);
        let mut limbs = vec![0; longest + 1];
        for (number, weight) in terms {
            for (sum, limb) in limbs.iter_mut().zip(&number.0) {
                *sum += limb * weight;
            }
        }
        let mut carry = 0;
        for limb in &mut limbs {
            let sum = *limb + carry;
            carry = sum.div_euclid(LIMB);
            *limb = sum - carry * LIMB;
        }
        let mut rest = 0;
        for limb in limbs.iter_mut().rev() {
            let part = rest * LIMB + *limb;
            *limb = part / divisor;
            rest = part - *limb * divisor;
        }
        debug_assert!(carry == 0 && rest == 0);
        while limbs.pop_if(|limb| *limb == 0).is_some() {}
        Self(limbs)
    }

    pub fn digits(&self) -> String {
        let mut digits = vec![0; self.0.len() * LIMB_DIGITS];
        let mut place = digits.len();
        for limb in &self.0 {
            for mut half in [(limb % 1_000_000) as u32, (limb / 1_000_000) as u32] {
                for _ in 0..LIMB_DIGITS / 2 {
                    place -= 1;
                    digits[place] = b'0' + (half % 10) as u8;
                    half /= 10;
                }
            }
        }
        let Some(first) = digits.iter().position(|&digit| digit != b'0') else { return "0".into() };
        digits.drain(..first);
        String::from_utf8(digits).expect("digits are text")
    }
}
