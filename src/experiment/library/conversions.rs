//! The built-in functions that make a value of one type, and those for single numbers.

use super::{Native, NativeArguments, function};
use crate::experiment::limits::NUMBER_BITS;
use crate::experiment::machine::{Flow, Halt, Machine, Number, read_decimal};
use crate::experiment::values::Kind;
use crate::experiment::values::PyValue::{self, *};
use crate::input::quoted;
use crate::math::{IBig, UBig};
use dashu_int::ops::BitTest;
use dashu_ratio::RBig;
use ruff_python_ast::{ConversionFlag, Operator, UnaryOp};

pub const FUNCTIONS: &[Native] = &[
    function("bool", &["value"], 0, |m, &[value, ..]| m.truth(value).map(Bool)),
    function("int", &["value", "base"], 0, int),
    function("float", &["value"], 0, float),
    function("str", &["value"], 0, |m, &[value, ..]| match value {
        Unbound => m.make_text(""),
        _ => m.as_text(value),
    })
    .reading(),
    function("repr", &["value"], 1, |m, &[value, ..]| m.repr(value).and_then(|text| m.make_text(&text))),
    function("format", &["value", "spec"], 1, |m, &[value, spec, ..]| match spec.or(m.heap.make_text("")) {
        spec @ Ref(Kind::Str, _) => m.interpolate(value, ConversionFlag::None, spec),
        _ => Err(m.wrong_type(spec)),
    }),
    function("list", &["items"], 0, |m, &[items, ..]| {
        let list = m.heap.allocate();
        if items != Unbound {
            m.extend(list, items)?;
        }
        Ok(Ref(Kind::List, list))
    }),
    function("tuple", &["items"], 0, |m, &[items, ..]| {
        let items = if items == Unbound { Vec::new() } else { m.items_in_order(items)? };
        m.check_length(0).map(|()| m.heap.make(Kind::Tuple, &items))
    })
    .reading(),
    function("set", &["items"], 0, |m, &[items, ..]| {
        Ok(Ref(Kind::Set, if items == Unbound { m.heap.allocate() } else { m.set_of(items)? }))
    })
    .reading(),
    function("dict", &["items", "**"], 0, |m, &[items, named, ..]| {
        super::dicts::make(m, Kind::Dict, Unbound, [items, named])
    }),
    function("abs", &["number"], 1, |m, &[number, ..]| {
        m.number(number)?;
        let sign = if m.is_less(number, Int(0))? { UnaryOp::USub } else { UnaryOp::UAdd };
        m.operate_on_one(sign, number)
    }),
    function("divmod", &["a", "b"], 2, |m, &[a, b, ..]| {
        let pair = [m.arithmetic(Operator::FloorDiv, a, b)?, m.arithmetic(Operator::Mod, a, b)?];
        Ok(m.heap.make(Kind::Tuple, &pair))
    }),
    function("pow", &["base", "exp", "mod"], 2, power),
    function("round", &["number", "ndigits"], 1, round),
    function("ord", &["letter"], 1, |m, &[letter, ..]| match (m.length(letter)?, letter) {
        (1, Ref(Kind::Str, text)) => Ok(Int(m.heap.text(text).chars().next().map_or(0, u32::from).into())),
        _ => Err(m.wrong_value(letter)),
    }),
    function("chr", &["code"], 1, |m, &[code, ..]| match u32::try_from(m.count(code)?).ok().and_then(char::from_u32) {
        Some(letter) => m.make_text(&letter.to_string()),
        None => Err(m.wrong_value(code)),
    }),
    function("bin", &["number"], 1, |m, &[number, ..]| {
        m.format(number, ConversionFlag::None, "#b").and_then(|text| m.make_text(&text))
    }),
];

pub const FRACTIONS: &[Native] = &[function("Fraction", &["numerator", "denominator"], 0, fraction)];

pub const NUMBER_METHODS: &[Native] = &[
    function("is_integer", &["self"], 1, |m, &[number, ..]| Ok(Bool(m.number(number)?.ratio().denominator().is_one()))),
    function("bit_length", &["self"], 1, |m, &[number, ..]| {
        Ok(Int(m.integer(number)?.into_parts().1.bit_len() as i64))
    }),
];

/// The text of a number, without the spaces and underscores that Python allows.
fn digits_of(m: &Machine, text: PyValue) -> Flow<Option<String>> {
    let Some(text) = text.of(Kind::Str).map(|text| m.heap.text(text).trim()) else { return Ok(None) };
    m.check_bits(text.len() as u64 * 3)?;
    m.spend(text.len() + (text.len() / 20).pow(2))?;
    let is_misplaced = text.split('_').any(str::is_empty);
    Ok(Some(if is_misplaced { text.into() } else { text.replace('_', "") }))
}

fn unreadable(m: &Machine, function: &str, text: PyValue) -> Halt {
    error!("unreadable-number", function = function, found = quoted(m.heap.text(text.id().unwrap_or_default()))).into()
}

/// A number that is finite, as a fraction.
pub fn finite(m: &mut Machine, value: PyValue) -> Flow<RBig> {
    match m.number(value)? {
        Number::Rough(float) if !float.is_finite() => Err(m.wrong_value(value)),
        number => {
            let ratio = number.ratio();
            m.spend_on(&[&ratio]).map(|()| ratio)
        }
    }
}

fn int(m: &mut Machine, &[value, base, ..]: &NativeArguments) -> Flow {
    let whole = match (value.or(Int(0)), digits_of(m, value)?) {
        (_, Some(digits)) => {
            let radix @ 2..=36 = m.count(base.or(Int(10)))? else { return Err(m.wrong_value(base)) };
            let read = IBig::from_str_radix(&digits, radix as u32).ok().filter(|_| !digits.contains('_'));
            read.ok_or_else(|| unreadable(m, "int", value))?
        }
        _ if base != Unbound => return Err(m.wrong_type(value)),
        (whole @ (Int(_) | Label { .. } | Ref(Kind::Sum, _)), _) => return Ok(whole),
        (Bool(truth), _) => return Ok(Int(truth.into())),
        (Float(float), _) if !m.is_solving() && float.abs() < 1e18 => return Ok(Int(float as i64)),
        _ => finite(m, value)?.trunc(),
    };
    m.make(Number::Integer(whole))
}

fn float(m: &mut Machine, &[value, ..]: &NativeArguments) -> Flow {
    let number = match (value.or(Int(0)), digits_of(m, value)?) {
        (_, Some(digits)) => match (read_decimal(&digits), digits.parse::<f64>()) {
            (Some(number), _) => number,
            (None, Ok(special)) => return Ok(Float(special)),
            _ => return Err(unreadable(m, "float", value)),
        },
        (Float(_) | Ref(Kind::Real, _), _) => return Ok(value),
        (value, _) => finite(m, value)?,
    };
    m.make(Number::Ratio(Kind::Decimal, number))
}

fn fraction(m: &mut Machine, &[count, total, ..]: &NativeArguments) -> Flow {
    let (count_ratio, total_ratio) = match digits_of(m, count)? {
        Some(digits) => {
            let (above, below) = digits.split_once('/').unwrap_or((&digits, "1"));
            read_decimal(above).zip(read_decimal(below)).ok_or_else(|| unreadable(m, "Fraction", count))?
        }
        None if total != Unbound
            && let Some(&decimal) = [count, total].iter().find(|part| part.type_name() == "float") =>
        {
            return Err(m.wrong_type(decimal));
        }
        None => (finite(m, count.or(Int(0)))?, finite(m, total.or(Int(1)))?),
    };
    if total_ratio.is_zero() {
        return Err(error!("division-by-zero").into());
    }
    m.make(Number::Ratio(Kind::Fraction, count_ratio / total_ratio))
}

fn power(m: &mut Machine, &[base, exponent, modulus, _]: &NativeArguments) -> Flow {
    if modulus.is_absent() {
        return m.arithmetic(Operator::Pow, base, exponent);
    }
    m.integer(base)?;
    m.integer(modulus)?;
    let Ok(times) = UBig::try_from(m.integer(exponent)?) else { return Err(m.wrong_value(exponent)) };
    let mut result = m.arithmetic(Operator::Mod, Int(1), modulus)?;
    for bit in (0..times.bit_len()).rev() {
        for factor in [Some(result), times.bit(bit).then_some(base)].into_iter().flatten() {
            let product = m.arithmetic(Operator::Mult, result, factor)?;
            result = m.arithmetic(Operator::Mod, product, modulus)?;
        }
    }
    Ok(result)
}

/// A half goes to the even neighbour.
fn round(m: &mut Machine, &[value, decimals, ..]: &NativeArguments) -> Flow {
    let (number, places) = (finite(m, value)?, if decimals.is_absent() { 0 } else { m.count(decimals)? });
    m.check_bits(places.unsigned_abs().min(NUMBER_BITS as u64) * 4)?;
    let scale = RBig::from(UBig::from(10u8).pow(places.unsigned_abs() as usize));
    let scale = if places < 0 { RBig::ONE / scale } else { scale };
    m.spend_on(&[&number, &scale])?;
    let raised = number * &scale + RBig::from_parts(1.into(), 2u8.into());
    let nearest = raised.floor() - u8::from(raised.denominator().is_one() && raised.numerator().bit(0));
    let rounded = RBig::from(nearest) / scale;
    m.make(match m.number(value)? {
        Number::Ratio(kind, _) if !decimals.is_absent() => Number::Ratio(kind, rounded),
        Number::Rough(_) if !decimals.is_absent() => Number::Ratio(Kind::Decimal, rounded),
        _ => Number::Integer(rounded.trunc()),
    })
}
