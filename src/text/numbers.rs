//! Numbers as each language writes them.

use super::Lang;
use crate::math::{Fraction, IBig, UBig};
use std::cell::RefCell;

#[derive(Clone, Copy, PartialEq)]
pub enum Digits {
    Readable,
    All,
}

const LONGEST_SHOWN: usize = 24;
const LARGEST_DECIMAL: f64 = 1e24;
const SMALLEST_PLAIN_CHANCE: f64 = 1e-8;

/// Numbers are scaled by multiples of this many digits, so that neighbours in a table share a power.
const POWER_STEP: usize = 64;

pub fn integer(lang: Lang, number: &IBig, digits: Digits) -> String {
    let text = ungrouped(number, digits);
    let (sign, body) = text.strip_prefix('−').map_or(("", text.as_str()), |body| ("−", body));
    if digits == Digits::All || body.len() < 5 || body.contains('…') {
        return text;
    }
    let mut grouped = String::from(sign);
    for (index, digit) in body.chars().enumerate() {
        if index > 0 && (body.len() - index).is_multiple_of(3) {
            grouped.push(if lang == Lang::En { ',' } else { '\u{a0}' });
        }
        grouped.push(digit);
    }
    grouped
}

/// A long number keeps its ends and its size: `1.234567×10³⁰⁰` would pass for a rounded value, so the
/// cut is shown as a cut, with the number of digits left out between the brackets.
fn ungrouped(number: &IBig, digits: Digits) -> String {
    if digits == Digits::All {
        return number.to_string();
    }
    let (sign, size) = (if *number < IBig::ZERO { "−" } else { "" }, number.clone().into_parts().1);
    // Only the first digits are worked out, since a table has hundreds of numbers of thousands of digits.
    let dropped = (about_digits(&size) as usize).saturating_sub(2 * LONGEST_SHOWN) / POWER_STEP * POWER_STEP;
    let head = without_last_digits(&size, dropped).to_string();
    if head.len() <= LONGEST_SHOWN {
        return format!("{sign}{head}");
    }
    format!("{sign}{}…[{}]…{:03}", &head[..6], head.len() + dropped - 9, &size % 1000u16)
}

fn without_last_digits(number: &UBig, digits: usize) -> UBig {
    if digits == 0 { number.clone() } else { (number >> digits) / power_of_five(digits) }
}

/// Raising a power costs far more than using it, so the few that a table needs are kept.
fn power_of_five(exponent: usize) -> UBig {
    const MOST_KEPT: usize = 64;
    thread_local! {
        static POWERS: RefCell<Vec<(usize, UBig)>> = const { RefCell::new(Vec::new()) };
    }
    POWERS.with_borrow_mut(|powers| {
        if let Some((_, power)) = powers.iter().find(|(kept, _)| *kept == exponent) {
            return power.clone();
        }
        let power = UBig::from(5u8).pow(exponent);
        powers.truncate(MOST_KEPT - 1);
        powers.insert(0, (exponent, power.clone()));
        power
    })
}

/// Too many by less than twenty.
fn about_digits(number: &UBig) -> f64 {
    size_of_val(number.as_words()) as f64 * 8.0 * std::f64::consts::LOG10_2
}

pub fn fraction(fraction: &Fraction, digits: Digits) -> String {
    let count = ungrouped(&fraction.count, digits);
    if fraction.total.is_one() { count } else { format!("{count}/{}", ungrouped(fraction.total.as_ibig(), digits)) }
}

pub fn decimal(lang: Lang, number: f64, decimals: u8) -> String {
    // A game may give any number, but only so many digits fit below.
    if number.abs() >= LARGEST_DECIMAL {
        let power = number.abs().log10().floor().min(f64::MAX_10_EXP.into());
        let digits = if number.is_finite() { decimal(lang, number / 10f64.powf(power), 3) } else { "…".into() };
        return format!("{digits}×10{}", raised(power as usize));
    }
    // Unlike `format!`, this rounds a half up as school does, and has no "−0".
    let scaled = (number.abs() * 10f64.powi(decimals.into())).round() as u128;
    let digits = format!("{scaled:0width$}", width = usize::from(decimals) + 1);
    let (whole, rest) = digits.split_at(digits.len() - usize::from(decimals));
    let sign = if number < 0.0 && scaled > 0 { "−" } else { "" };
    let point = match (decimals, lang) {
        (0, _) => "",
        (_, Lang::En) => ".",
        _ => ",",
    };
    format!("{sign}{whole}{point}{rest}")
}

fn percent_sign(lang: Lang) -> &'static str {
    if lang == Lang::En { "%" } else { "\u{a0}%" }
}

/// Adds decimals where fewer would round a share to none or to all.
pub fn percent(lang: Lang, share: f64, decimals: u8) -> String {
    let edge = share.abs().min((1.0 - share).abs()) * 100.0;
    let hidden = edge > 0.0 && edge < 10f64.powi(-i32::from(decimals));
    let decimals = if hidden { (1.0 - edge.log10().floor()).min(13.0) as u8 } else { decimals };
    decimal(lang, share * 100.0, decimals) + percent_sign(lang)
}

pub fn chance(lang: Lang, chance: &Fraction) -> String {
    let total = IBig::from(chance.total.clone());
    let rest = Fraction::new(&total - &chance.count, chance.total.clone());
    let share = chance.to_f64();
    if (&chance.count * 100u8 % &total).is_zero() {
        percent(lang, share, 0)
    } else if share.abs() < SMALLEST_PLAIN_CHANCE && chance.is_positive() {
        tiny_percent(lang, chance)
    } else if rest.is_positive() && rest.to_f64() < SMALLEST_PLAIN_CHANCE {
        format!("100{} − {}", percent_sign(lang), tiny_percent(lang, &rest))
    } else {
        percent(lang, share, if (1e-5..1e-3).contains(&share) { (-share.log10()).ceil() as u8 - 1 } else { 2 })
    }
}

/// A positive chance in scientific notation, worked out in integers since a float may not reach it.
fn tiny_percent(lang: Lang, chance: &Fraction) -> String {
    let count = UBig::try_from(chance.count.clone()).unwrap_or_default();
    let shift = (about_digits(&chance.total) - about_digits(&count)) as usize / POWER_STEP * POWER_STEP;
    let scaled = Fraction::new((count * power_of_five(shift)) << shift, chance.total.clone()).to_f64() * 100.0;
    let power = (scaled / 0.995).log10().floor();
    let exponent = raised((shift as i64 - power as i64) as usize);
    format!("{}×10⁻{exponent}{}", decimal(lang, scaled / 10f64.powf(power), 1), percent_sign(lang))
}

/// As an exponent.
pub fn raised(number: usize) -> String {
    number.to_string().bytes().filter_map(|digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'))).collect()
}
