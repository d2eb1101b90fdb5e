//! One number as a person types it: `2.5`, `2,5`, `5/2`, `2 1/2`, `2½`, `0.1(6)`, `40 %`, `10 000` or `1e6`.

use super::setting::quoted;
use crate::math::{Fraction, IBig, UBig};
use crate::message::Result;

/// Enough for any exact answer of a worksheet or an exercise, and too few digits to stall anything.
const LONGEST: usize = 200;

#[rustfmt::skip]
const FRACTION_LETTERS: [(char, &str); 18] = [
    ('½', " 1/2"), ('⅓', " 1/3"), ('⅔', " 2/3"), ('¼', " 1/4"), ('¾', " 3/4"), ('⅕', " 1/5"),
    ('⅖', " 2/5"), ('⅗', " 3/5"), ('⅘', " 4/5"), ('⅙', " 1/6"), ('⅚', " 5/6"), ('⅐', " 1/7"),
    ('⅛', " 1/8"), ('⅜', " 3/8"), ('⅝', " 5/8"), ('⅞', " 7/8"), ('⅑', " 1/9"), ('⅒', " 1/10"),
];

#[derive(Clone, Debug)]
pub struct Typed {
    pub value: Fraction,
    /// For a decimal or a percentage, the worth of its last digit.
    pub last_digit: Option<Fraction>,
    pub is_percentage: bool,
}

/// `most` is the largest value that would make sense, which settles what `2,125` means.
pub fn read_number(text: &str, most: u64) -> Result<Typed> {
    check_length(text)?;
    let plain = in_plain_letters(text);
    let trimmed = plain.trim();
    let (body, is_percentage) = trimmed.strip_suffix('%').map_or((trimmed, false), |body| (body, true));
    let (body, sign) = body.strip_prefix('-').map_or((body.strip_prefix('+').unwrap_or(body), 1), |body| (body, -1));
    let body = body.trim();
    let in_doubt = |one: String, other: String| {
        Err(error!("ambiguous-value", found = quoted(text.trim()), one = one, other = other))
    };

    let (value, is_decimal) = if let Some((count, total)) = body.split_once('/') {
        let (count, total) = (count.trim(), total.trim());
        let value = match (quotient(count, total), mixed_number(count, total)) {
            // In "1 296/7776" the space groups digits, but "2 182/235" may well be two and a bit.
            (Some(grouped), Some(mixed)) if grouped > Fraction::ONE => {
                return in_doubt(grouped.to_string(), mixed.to_string());
            }
            (grouped, mixed) => grouped.or(mixed),
        };
        (value, false)
    } else if let Some((count, power)) = body.split_once(['e', 'E']) {
        (scientific(count, power), false)
    } else if let Some((start, period)) = body.strip_suffix(')').and_then(|body| body.split_once('(')) {
        (repeating(start, period), false)
    } else if let Some((whole, decimals)) = split_at_point(body) {
        let value = decimal(whole, decimals);
        // "1,000" is one to a Slovak and a thousand to an Englishman. With a point it is the other way
        // round, but there only "1.000" is in doubt, as nobody else writes three needless zeros.
        let may_be_grouped = (1..=3).contains(&whole.len()) && !whole.starts_with('0') && decimals.len() == 3;
        if value.as_ref().is_some_and(|value| value.count <= IBig::from(most))
            && may_be_grouped
            && !is_percentage
            && (body.contains(',') || decimals == "000")
        {
            let as_decimal = if decimals == "000" { whole.into() } else { format!("{whole}.{decimals}0") };
            return in_doubt(format!("{whole}{decimals}"), as_decimal);
        }
        (value, true)
    } else {
        (digits(body).map(Fraction::whole), is_percentage)
    };
    let Fraction { count, total } = value.ok_or_else(|| error!("not-a-value", found = quoted(text)))?;
    let total = if is_percentage { total * 100u8 } else { total };
    let last_digit = is_decimal.then(|| Fraction::new(1, total.clone()));
    Ok(Typed { value: Fraction::new(count * sign, total), last_digit, is_percentage })
}

pub fn check_length(text: &str) -> Result<()> {
    match text.chars().nth(LONGEST) {
        Some(_) => Err(error!("value-too-long", found = quoted(text), limit = LONGEST)),
        None => Ok(()),
    }
}

/// What phones, word processors and web pages make of a number, in the keyboard's own letters.
fn in_plain_letters(text: &str) -> String {
    let visible = text.replace(['\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', '\u{feff}'], "");
    let plain = visible.replace(['−', '–'], "-").replace(['⁄', '∕', '÷'], "/");
    FRACTION_LETTERS.iter().fold(plain, |text, (letter, fraction)| text.replace(*letter, fraction))
}

fn quotient(count: &str, total: &str) -> Option<Fraction> {
    Some(Fraction::new(digits(count)?, digits(total).filter(|total| !total.is_zero())?))
}

fn mixed_number(count: &str, total: &str) -> Option<Fraction> {
    let (whole, count) = count.split_once(char::is_whitespace)?;
    let (whole, count, total) = (bare_digits(whole)?, bare_digits(count.trim_start())?, bare_digits(total)?);
    (count < total).then(|| Fraction::new(whole * &total + count, total))
}

fn scientific(count: &str, power: &str) -> Option<Fraction> {
    let power: i8 = power.parse().ok()?;
    let (whole, decimals) = split_at_point(count).unwrap_or((count, ""));
    let (Fraction { count, total }, scale) = (decimal(whole, decimals)?, ten_to(power.unsigned_abs().into()));
    Some(if power < 0 { Fraction::new(count, total * scale) } else { Fraction::new(count * scale, total) })
}

fn repeating(start: &str, period: &str) -> Option<Fraction> {
    let (whole, decimals) = split_at_point(start)?;
    let start = decimal(whole, decimals)?;
    let tail = Fraction::new(bare_digits(period)?, (ten_to(period.len()) - 1u8) * &start.total);
    Some(&start + &tail)
}

fn split_at_point(text: &str) -> Option<(&str, &str)> {
    text.split_once(['.', ',']).filter(|(_, decimals)| !decimals.contains(['.', ',']))
}

fn decimal(whole: &str, decimals: &str) -> Option<Fraction> {
    Some(Fraction::new(bare_digits(&format!("{whole}{decimals}"))?, ten_to(decimals.len())))
}

fn ten_to(power: usize) -> UBig {
    UBig::from(10u8).pow(power)
}

/// Digits, perhaps in groups of three. In `1,000.500` the marks differ, so one of them groups nothing.
fn digits(text: &str) -> Option<UBig> {
    let groups: Vec<&str> = text.split(|mark: char| mark.is_whitespace() || matches!(mark, ',' | '.' | '_')).collect();
    let is_grouped =
        groups.len() == 1 || ((1..=3).contains(&groups[0].len()) && groups[1..].iter().all(|group| group.len() == 3));
    let kinds_of_mark = [text.contains(char::is_whitespace), text.contains(','), text.contains('.')];
    bare_digits(&groups.concat()).filter(|_| is_grouped && kinds_of_mark.iter().filter(|&&is_used| is_used).count() < 2)
}

fn bare_digits(text: &str) -> Option<UBig> {
    text.parse().ok().filter(|_| text.bytes().all(|byte| byte.is_ascii_digit()))
}
