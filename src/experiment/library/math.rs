//! The module `math`. What is irrational is worked out by one software library on every device.

use super::conversions::finite;
use super::{Native, NativeArguments, function, further};
use crate::experiment::machine::{Flow, Machine, Number};
use crate::experiment::values::Kind;
use crate::experiment::values::PyValue::{self, *};
use crate::math::{IBig, UBig};
use dashu_int::ops::{Abs, BitTest, Gcd, SquareRoot};
use dashu_ratio::RBig;
use ruff_python_ast::Operator;
use std::f64::consts::{E, PI, TAU};

pub const CONSTANTS: &[(&str, f64)] = &[("pi", PI), ("e", E), ("tau", TAU), ("inf", f64::INFINITY)];

const X: &[&str] = &["x"];
const XY: &[&str] = &["x", "y"];

pub const FUNCTIONS: &[Native] = &[
    function("floor", X, 1, |m, given| to_whole(m, given, RBig::floor)),
    function("ceil", X, 1, |m, given| to_whole(m, given, RBig::ceil)),
    function("trunc", X, 1, |m, given| to_whole(m, given, RBig::trunc)),
    function("fabs", X, 1, |m, &[x, ..]| match m.number(x)? {
        Number::Rough(x) => Ok(Float(x.abs())),
        exact => m.make(Number::Ratio(Kind::Decimal, exact.ratio().abs())),
    }),
    function("sqrt", X, 1, |m, &[x, ..]| square_root(m, x)),
    function("hypot", XY, 2, |m, &[x, y, ..]| {
        let squares = [m.arithmetic(Operator::Mult, x, x)?, m.arithmetic(Operator::Mult, y, y)?];
        m.arithmetic(Operator::Add, squares[0], squares[1]).and_then(|sum| square_root(m, sum))
    }),
    function("pow", XY, 2, |m, &[x, y, ..]| m.arithmetic(Operator::Pow, x, y).and_then(|power| as_decimal(m, power))),
    function("isqrt", X, 1, |m, &[x, ..]| natural(m, x).and_then(|x| m.make(Number::Integer(x.sqrt().into())))),
    function("factorial", &["n"], 1, |m, &[n, ..]| selections(m, n, n, false)),
    function("perm", &["n", "k"], 1, |m, &[n, k, ..]| selections(m, n, if k.is_absent() { n } else { k }, false)),
    function("comb", &["n", "k"], 2, |m, &[n, k, ..]| selections(m, n, k, true)),
    function("gcd", &["*"], 0, |m, given| fold_whole(m, given, UBig::ZERO, |a, b| divisor(&a, &b))),
    function("lcm", &["*"], 0, |m, given| {
        fold_whole(m, given, UBig::ONE, |a, b| if b.is_zero() { b } else { &a / divisor(&a, &b) * b })
    }),
    function("prod", &["items", "start"], 1, |m, &[items, start, ..]| fold(m, items, start.or(Int(1)), Operator::Mult))
        .reading(),
    function("fsum", &["items"], 1, |m, &[items, ..]| {
        fold(m, items, Int(0), Operator::Add).and_then(|sum| as_decimal(m, sum))
    })
    .reading(),
    function("isclose", &["a", "b", "rel_tol", "abs_tol"], 2, is_close),
    function("exp", X, 1, |m, &[x, ..]| rough(m, x, libm::exp, 0.0)),
    function("log", &["x", "base"], 1, |m, &[x, base, ..]| logarithm(m, x, base, libm::log)),
    function("log2", X, 1, |m, &[x, ..]| logarithm(m, x, Int(2), libm::log2)),
    function("log10", X, 1, |m, &[x, ..]| logarithm(m, x, Int(10), libm::log10)),
    function("sin", X, 1, |m, &[x, ..]| rough(m, x, libm::sin, 0.0)),
    function("cos", X, 1, |m, &[x, ..]| rough(m, x, libm::cos, 0.0)),
    function("tan", X, 1, |m, &[x, ..]| rough(m, x, libm::tan, 0.0)),
    function("asin", X, 1, |m, &[x, ..]| rough(m, x, libm::asin, 0.0)),
    function("acos", X, 1, |m, &[x, ..]| rough(m, x, libm::acos, 1.0)),
    function("atan", X, 1, |m, &[x, ..]| rough(m, x, libm::atan, 0.0)),
    function("atan2", &["y", "x"], 2, |m, &[y, x, ..]| {
        Ok(Float(libm::atan2(m.number(y)?.float(), m.number(x)?.float())))
    }),
    function("radians", X, 1, |m, &[x, ..]| rough(m, x, f64::to_radians, 0.0)),
    function("degrees", X, 1, |m, &[x, ..]| rough(m, x, f64::to_degrees, 0.0)),
];

fn to_whole(m: &mut Machine, &[x, ..]: &NativeArguments, round: fn(&RBig) -> IBig) -> Flow {
    finite(m, x).and_then(|x| m.make(Number::Integer(round(&x))))
}

fn as_decimal(m: &mut Machine, number: PyValue) -> Flow {
    m.heap.exact(number).map_or(Ok(number), |exact| m.make(Number::Ratio(Kind::Decimal, exact)))
}

fn natural(m: &mut Machine, value: PyValue) -> Flow<UBig> {
    finite(m, value)?;
    m.integer(value)?.try_into().map_err(|_| m.wrong_value(value))
}

fn square_root(m: &mut Machine, x: PyValue) -> Flow {
    match m.number(x)? {
        negative if negative.float() < 0.0 => Err(m.wrong_value(x)),
        Number::Rough(x) => Ok(Float(x.sqrt())),
        exact => {
            let (half, nearest) = (RBig::from_parts(1.into(), 2u8.into()), exact.float());
            match m.power(exact, Number::Ratio(Kind::Decimal, half))? {
                Number::Rough(_) => Ok(Float(nearest.sqrt())),
                root => m.make(root),
            }
        }
    }
}

/// The ways to take `k` of `n` things, in order or not.
fn selections(m: &mut Machine, n: PyValue, k: PyValue, is_unordered: bool) -> Flow {
    let (n, k) = (natural(m, n)?, natural(m, k)?);
    if k > n {
        return Ok(Int(0));
    }
    let (k, mut ways) = (if is_unordered { (&n - &k).min(k) } else { k }, UBig::ONE);
    for taken in 0..u64::try_from(k).unwrap_or(u64::MAX) {
        ways = ways * (&n - taken) / if is_unordered { taken + 1 } else { 1 };
        m.check_bits(ways.bit_len() as u64)?;
        m.spend(4 + ways.bit_len() / 64 * (1 + n.bit_len() / 64))?;
    }
    m.make(Number::Integer(ways.into()))
}

fn divisor(a: &UBig, b: &UBig) -> UBig {
    if a.is_zero() { b.clone() } else { a.gcd(b) }
}

fn fold_whole(m: &mut Machine, given: &NativeArguments, mut result: UBig, step: fn(UBig, UBig) -> UBig) -> Flow {
    for number in further(m, given[0]) {
        let number = m.integer(number)?.into_parts().1;
        m.spend(8 + ((result.bit_len() + number.bit_len()) / 64).pow(2))?;
        result = step(result, number);
        m.check_bits(result.bit_len() as u64)?;
    }
    m.make(Number::Integer(result.into()))
}

fn fold(m: &mut Machine, items: PyValue, start: PyValue, operator: Operator) -> Flow {
    let items = m.as_bag(items)?;
    m.spend(m.heap[items].items.len())?;
    (0..m.heap[items].items.len())
        .try_fold(start, |result, at| m.operate(operator, false, result, m.heap[items].items[at]))
}

fn is_close(m: &mut Machine, &[a, b, relative, absolute]: &NativeArguments) -> Flow {
    let relative =
        if relative == Unbound { RBig::from_parts(1.into(), 1_000_000_000u32.into()) } else { finite(m, relative)? };
    let (a, b, absolute) = (finite(m, a)?, finite(m, b)?, finite(m, absolute.or(Int(0)))?);
    Ok(Bool((&a - &b).abs() <= absolute.max(relative * a.abs().max(b.abs()))))
}

/// Such a function is rational at one rational point only, where it is whole.
fn rough(m: &mut Machine, x: PyValue, function: fn(f64) -> f64, whole_at: f64) -> Flow {
    let number = m.number(x)?;
    match function(number.float()) {
        result if !result.is_finite() => Err(m.wrong_value(x)),
        result if m.heap.exact(x) == RBig::try_from(whole_at).ok() => as_decimal(m, Int(result as i64)),
        result => m.spend(8).map(|()| Float(result)),
    }
}

/// Exact for a whole power of the base.
fn logarithm(m: &mut Machine, x: PyValue, base: PyValue, function: fn(f64) -> f64) -> Flow {
    let natural = rough(m, x, function, 1.0)?;
    if base == Unbound {
        return Ok(natural);
    }
    let result = function(m.number(x)?.float()) / function(m.number(base)?.float());
    if !result.is_finite() {
        return Err(m.wrong_value(base));
    }
    let whole = Int(result.round() as i64);
    let is_exact = |value| m.heap.exact(value).is_some();
    if is_exact(x)
        && is_exact(base)
        && result.abs() < 1000.0
        && m.arithmetic(Operator::Pow, base, whole).and_then(|power| m.equals(power, x))?
    {
        return as_decimal(m, whole);
    }
    Ok(Float(result))
}
