//! Numbers: integers of any size, exact decimals and fractions, and floats for what is irrational.

use super::errors::too_large;
use super::{Flow, Halt, Machine};
use crate::experiment::limits::NUMBER_BITS;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Kind, nearest_float, words};
use crate::math::{IBig, UBig};
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_ratio::RBig;
use ruff_python_ast::Operator::{self, *};

/// Of a decimal as it is written. Python's floats end at 308.
pub const MOST_EXPONENT: usize = 400;

#[derive(Clone, Debug)]
pub enum Number {
    Integer(IBig),
    /// A `Decimal` or a `Fraction`.
    Ratio(Kind, RBig),
    Rough(f64),
}

impl Number {
    pub fn float(&self) -> f64 {
        match self {
            Self::Integer(whole) => whole.to_f64().value(),
            Self::Ratio(_, ratio) => nearest_float(ratio),
            Self::Rough(float) => *float,
        }
    }

    /// What is not finite comes out as zero.
    pub fn ratio(self) -> RBig {
        match self {
            Self::Integer(whole) => whole.into(),
            Self::Ratio(_, ratio) => ratio,
            Self::Rough(float) => RBig::try_from(float).unwrap_or_default(),
        }
    }

    fn is_decimal(&self) -> bool {
        matches!(self, Self::Ratio(Kind::Decimal, _))
    }
}

/// Digits with perhaps a sign, a point and an exponent, as Python's `float` reads them, but exactly.
pub fn read_decimal(text: &str) -> Option<RBig> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let digits = format!("{}{decimals}", whole.strip_prefix(['-', '+']).unwrap_or(whole));
    let exponent = exponent.parse::<i32>().ok()?.checked_sub(decimals.len() as i32)?;
    let is_too_long =
        digits.len() > NUMBER_BITS / 10 || exponent.unsigned_abs() as usize > digits.len() + MOST_EXPONENT;
    if is_too_long || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let (count, scale) = (digits.parse::<IBig>().ok()?, UBig::from(10u8).pow(exponent.unsigned_abs() as usize));
    let count = if whole.starts_with('-') { -count } else { count };
    Some(if exponent < 0 { RBig::from_parts(count, scale) } else { (count * scale).into() })
}

/// The result, if it is again a small integer.
#[inline(always)]
pub fn small(operator: Operator, a: i64, b: i64) -> Option<i64> {
    match operator {
        Add => a.checked_add(b),
        Sub => a.checked_sub(b),
        // Wasm has no quick test for an overflow of 64 bits.
        Mult => Some(i64::from(i32::try_from(a).ok()?) * i64::from(i32::try_from(b).ok()?)),
        Mod if b > 0 => Some(a.rem_euclid(b)),
        FloorDiv if b > 0 => Some(a.div_euclid(b)),
        BitAnd => Some(a & b),
        BitOr => Some(a | b),
        BitXor => Some(a ^ b),
        _ => None,
    }
}

fn number_too_large() -> Halt {
    too_large(error!("number-too-large", limit = NUMBER_BITS * 3 / 10))
}

fn division_by_zero() -> Halt {
    error!("division-by-zero").into()
}

impl Machine {
    /// An argument of a built-in function that must be a number.
    pub fn number(&self, value: PyValue) -> Flow<Number> {
        match self.seen(value)? {
            Float(float) => Ok(Number::Rough(float)),
            Ref(Kind::Big, id) => Ok(Number::Integer(self.heap.number(id).numerator().clone())),
            Ref(kind, id) if kind.is_number() => Ok(Number::Ratio(kind, self.heap.number(id).clone())),
            _ => value.small().map(|small| Number::Integer(small.into())).ok_or_else(|| self.wrong_type(value)),
        }
    }

    pub fn integer(&self, value: PyValue) -> Flow<IBig> {
        if let Number::Integer(whole) = self.number(value)? { Ok(whole) } else { Err(self.wrong_type(value)) }
    }

    /// A count or a position. One past 64 bits is as good as the largest that fits.
    #[inline]
    pub fn count(&self, value: PyValue) -> Flow<i64> {
        match value.small() {
            Some(small) => Ok(small),
            None => self.integer(value).map(|whole| if whole < IBig::ZERO { -i64::MAX } else { i64::MAX }),
        }
    }

    pub fn make(&mut self, number: Number) -> Flow {
        match number {
            Number::Integer(whole) => self.check_bits(whole.bit_len() as u64).map(|()| self.heap.make_integer(whole)),
            Number::Ratio(kind, ratio) => {
                self.check_bits(ratio.numerator().bit_len().max(ratio.denominator().bit_len()) as u64)?;
                Ok(self.heap.make_number(kind, ratio))
            }
            Number::Rough(float) => self.seen(Float(float)),
        }
    }

    /// Before a number of this size is worked out.
    pub fn check_bits(&self, bits: u64) -> Flow<()> {
        if bits > NUMBER_BITS as u64 { Err(number_too_large()) } else { self.check_length(0) }
    }

    /// Multiplying, reducing and writing out numbers take time in the square of their length.
    pub fn spend_on(&self, numbers: &[&RBig]) -> Flow<()> {
        self.spend(12 + numbers.iter().map(|number| words(number)).sum::<usize>().pow(2) / 2)
    }

    pub fn arithmetic(&mut self, operator: Operator, a: PyValue, b: PyValue) -> Flow {
        if let (Some(x), Some(y)) = (a.small(), b.small())
            && let Some(result) = small(operator, x, y)
        {
            let stays_truth = matches!((a, b, operator), (Bool(_), Bool(_), BitAnd | BitOr | BitXor));
            return Ok(if stays_truth { Bool(result != 0) } else { Int(result) });
        }
        let result = match (self.number(a)?, self.number(b)?) {
            (x, y) if operator == Pow => Some(self.power(x, y)?),
            (x @ Number::Rough(_), y) | (x, y @ Number::Rough(_)) => rough(operator, x.float(), y.float())?,
            (Number::Integer(x), Number::Integer(y)) if operator != Div => self.whole(operator, x, y)?,
            (x, y) => {
                let are_whole = matches!((&x, &y), (Number::Integer(_), Number::Integer(_)));
                let kind = if are_whole || x.is_decimal() || y.is_decimal() { Kind::Decimal } else { Kind::Fraction };
                self.rational(operator, kind, x.ratio(), y.ratio())?
            }
        };
        self.make(result.ok_or_else(|| self.wrong_operands(operator.as_str(), a, b))?)
    }

    fn whole(&self, operator: Operator, a: IBig, b: IBig) -> Flow<Option<Number>> {
        let (long, short) = (1 + a.bit_len() / 64, 1 + b.bit_len() / 64);
        self.spend(8 + if matches!(operator, Mult | Mod | FloorDiv) { long * short / 2 } else { long + short })?;
        Ok(Some(Number::Integer(match operator {
            Add => a + b,
            Sub => a - b,
            Mult => a * b,
            Mod | FloorDiv if b.is_zero() => return Err(division_by_zero()),
            Mod | FloorDiv => {
                let (quotient, rest) = (&a / &b, a % &b);
                let is_off = !rest.is_zero() && rest.sign() != b.sign();
                if operator == Mod { rest + b * u8::from(is_off) } else { quotient - u8::from(is_off) }
            }
            BitAnd => a & b,
            BitOr => a | b,
            BitXor => a ^ b,
            LShift | RShift if b < IBig::ZERO => {
                return Err(error!("wrong-value", function = operator.as_str(), found = b).into());
            }
            LShift if a.is_zero() => a,
            LShift => self.check_bits(u64::try_from(&b).unwrap_or(u64::MAX)).map(|()| a << clamped(&b))?,
            RShift => a >> clamped(&b),
            _ => return Ok(None),
        })))
    }

    fn rational(&self, operator: Operator, kind: Kind, a: RBig, b: RBig) -> Flow<Option<Number>> {
        self.spend_on(&[&a, &b])?;
        let result = match operator {
            Add => a + b,
            Sub => a - b,
            Mult => a * b,
            Div | Mod | FloorDiv if b.is_zero() => return Err(division_by_zero()),
            Div => a / b,
            FloorDiv if kind == Kind::Fraction => return Ok(Some(Number::Integer((a / b).floor()))),
            FloorDiv => (a / b).floor().into(),
            Mod => &a - &b * (&a / &b).floor(),
            _ => return Ok(None),
        };
        Ok(Some(Number::Ratio(kind, result)))
    }

    /// Exact wherever the result is rational, as `0.25 ** 0.5` is.
    pub fn power(&self, base: Number, exponent: Number) -> Flow<Number> {
        let (x, y) = (base.float(), exponent.float());
        let kind = match (&base, &exponent) {
            _ if x == 0.0 && y < 0.0 && base.clone().ratio().is_zero() => return Err(division_by_zero()),
            _ if x < 0.0 && y.fract() != 0.0 => {
                return Err(error!("wrong-value", function = "**", found = x.to_string()).into());
            }
            (Number::Rough(_), _) | (_, Number::Rough(_)) => return Ok(Number::Rough(libm::pow(x, y))),
            (Number::Integer(_), Number::Integer(_)) if y >= 0.0 => Kind::Big,
            (Number::Ratio(Kind::Fraction, _), _) | (_, Number::Ratio(Kind::Fraction, _))
                if y.fract() == 0.0 && !base.is_decimal() && !exponent.is_decimal() =>
            {
                Kind::Fraction
            }
            _ => Kind::Decimal,
        };
        let (base, (times, degree)) = (base.ratio(), exponent.ratio().into_parts());
        let Some(root) = self.root(base, &degree)? else { return Ok(Number::Rough(libm::pow(x, y))) };
        let bits = root.numerator().unsigned_abs().max(root.denominator().clone()).bit_len() as u64 - 1;
        // Powers of 0, 1 and −1 only need to know whether the exponent is odd.
        let repeats = if bits == 0 && !times.is_zero() { 2 - usize::from(times.bit(0)) } else { clamped(&times) };
        self.check_bits(bits * repeats as u64)?;
        let result = root.pow(repeats as _);
        self.spend_on(&[&result])?;
        let result = if times < IBig::ZERO { RBig::ONE / result } else { result };
        Ok(if kind == Kind::Big { Number::Integer(result.trunc()) } else { Number::Ratio(kind, result) })
    }

    fn root(&self, number: RBig, degree: &UBig) -> Flow<Option<RBig>> {
        let Some(degree @ 2..=64) = usize::try_from(degree).ok() else {
            return Ok((degree.is_one() || number.is_one() || number.is_zero()).then_some(number));
        };
        self.spend_on(&[&number, &number, &number, &number])?;
        let (count, total) =
            (number.numerator().unsigned_abs().nth_root(degree), number.denominator().nth_root(degree));
        Ok(Some(RBig::from_parts(count.into(), total)).filter(|root| root.pow(degree as _) == number))
    }
}

/// The size of an exponent or a shift, or one that is surely past the limit.
fn clamped(number: &IBig) -> usize {
    usize::try_from(number.unsigned_abs()).unwrap_or(usize::MAX).min(2 * NUMBER_BITS)
}

fn rough(operator: Operator, a: f64, b: f64) -> Flow<Option<Number>> {
    Ok(Some(Number::Rough(match operator {
        Add => a + b,
        Sub => a - b,
        Mult => a * b,
        Div | Mod | FloorDiv if b == 0.0 => return Err(division_by_zero()),
        Div => a / b,
        FloorDiv => (a / b).floor(),
        Mod => match libm::fmod(a, b) {
            rest if rest != 0.0 && (rest < 0.0) != (b < 0.0) => rest + b,
            rest => rest,
        },
        _ => return Ok(None),
    })))
}
