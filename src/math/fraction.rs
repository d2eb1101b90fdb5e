use super::{IBig, UBig};
use dashu_int::ops::Gcd;
use dashu_ratio::{RBig, Relaxed};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Div, Mul, Sub};

/// A count over a total. It keeps both as counted, because 146/1296 explains more than 73/648.
///
/// Fractions compare by value, and display in lowest terms. Arithmetic gives lowest terms.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fraction {
    pub count: IBig,
    pub total: UBig,
}

impl Fraction {
    pub const ZERO: Self = Self { count: IBig::ZERO, total: UBig::ONE };
    pub const ONE: Self = Self { count: IBig::ONE, total: UBig::ONE };

    pub fn new(count: impl Into<IBig>, total: impl Into<UBig>) -> Self {
        let total = total.into();
        assert!(!total.is_zero(), "a fraction needs a positive total");
        Self { count: count.into(), total }
    }

    pub fn whole(value: impl Into<IBig>) -> Self {
        Self::new(value, 1u8)
    }

    pub fn reduced(&self) -> Self {
        self.ratio().into()
    }

    /// Lowest terms when the total is a power of `base`. Only that number's factors can cancel, so a few
    /// passes over the digits replace a gcd, whose time is quadratic in their number.
    pub fn reduced_by(&self, base: u32) -> Self {
        if self.is_zero() {
            return Self::ZERO;
        }
        let base = u64::from(base.max(2));
        let power = base.pow(u64::MAX.ilog(base));
        let (sign, mut count) = self.count.clone().into_parts();
        let mut total = self.total.clone();
        loop {
            let common = power.gcd(&count % power).gcd(&total % power);
            if common == 1 {
                return Self { count: IBig::from_parts(sign, count), total };
            }
            count /= common;
            total /= common;
        }
    }

    pub fn is_zero(&self) -> bool {
        self.count.is_zero()
    }

    pub fn is_positive(&self) -> bool {
        self.count > IBig::ZERO
    }

    /// For drawing and for estimates. Chances below 10⁻³⁰⁸ come out as zero.
    pub fn to_f64(&self) -> f64 {
        Relaxed::from_parts(self.count.clone(), self.total.clone()).to_f64().value()
    }

    fn ratio(&self) -> RBig {
        RBig::from_parts(self.count.clone(), self.total.clone())
    }
}

macro_rules! whole_fractions {
    ($($whole:ty),+) => {$(
        impl From<$whole> for Fraction {
            fn from(number: $whole) -> Self {
                Self::whole(number)
            }
        }
    )+};
}

whole_fractions!(u32, i32, i64);

impl From<RBig> for Fraction {
    fn from(ratio: RBig) -> Self {
        let (count, total) = ratio.into_parts();
        Self { count, total }
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { count, total } = self.reduced();
        if total.is_one() { write!(f, "{count}") } else { write!(f, "{count}/{total}") }
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        if self.total == other.total {
            return self.count.cmp(&other.count);
        }
        (&self.count * &other.total).cmp(&(&other.count * &self.total))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fraction {}

impl Add for &Fraction {
    type Output = Fraction;
    fn add(self, other: Self) -> Fraction {
        (self.ratio() + other.ratio()).into()
    }
}

impl Sub for &Fraction {
    type Output = Fraction;
    fn sub(self, other: Self) -> Fraction {
        (self.ratio() - other.ratio()).into()
    }
}

impl Mul for &Fraction {
    type Output = Fraction;
    fn mul(self, other: Self) -> Fraction {
        (self.ratio() * other.ratio()).into()
    }
}

impl Div for &Fraction {
    type Output = Fraction;
    fn div(self, other: Self) -> Fraction {
        (self.ratio() / other.ratio()).into()
    }
}
