//! One number as a person types it: `2.5`, `2,5`, `5/2`, `40 %`, `10 000` or `1e6`.

use super::parameters::excerpt;
use crate::math::{Fraction, IBig, UBig};
use crate::message::Result;

/// Enough for any exact answer of a worksheet or an exercise, and too few digits to stall anything.
const LONGEST: usize = 200;

#[derive(Clone, Debug)]
pub struct Typed {
    pub value: Fraction,
    /// For a decimal or a percentage, the worth of its last digit.
    pub last_digit: Option<Fraction>,
    pub is_percentage: bool,
}

/// `most` is the largest value that would make sense, which settles what `2,125` means.
pub fn read_number(text: &str, most: u64) -> Result<Typed> {
    if text.chars().nth(LONGEST).is_some() {
        return Err(error!("value-too-long", limit = LONGEST));
    }
    let unreadable = || error!("not-a-value", found = excerpt(text));
    let visible = text.replace(['\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', '\u{feff}'], "").replace('−', "-");
    let trimmed = visible.trim();
    let (body, is_percentage) = trimmed.strip_suffix('%').map_or((trimmed, false), |body| (body.trim_end(), true));
    let (body, sign) = body.strip_prefix('-').map_or((body.strip_prefix('+').unwrap_or(body), 1), |body| (body, -1));
    let ten = |power: usize| UBig::from(10u8).pow(power);

    let (count, total, is_decimal) = if let Some((count, total)) = body.split_once('/') {
        (digits(count.trim()), digits(total.trim()).filter(|total| !total.is_zero()), false)
    } else if let Some((count, power)) = body.split_once(['e', 'E']) {
        let power: i8 = power.parse().map_err(|_| unreadable())?;
        let (whole, decimals) = count.split_once(['.', ',']).unwrap_or((count, ""));
        let (up, down) = (power.max(0).unsigned_abs().into(), usize::from(power.min(0).unsigned_abs()));
        let count = bare_digits(&format!("{whole}{decimals}"));
        (count.map(|count| count * ten(up)), Some(ten(decimals.len() + down)), false)
    } else if let Some((whole, decimals)) = body.split_once(['.', ',']).filter(|(_, rest)| !rest.contains(['.', ','])) {
        let count = bare_digits(&format!("{whole}{decimals}"));
        // "1,000" is one to a Slovak and a thousand to an Englishman. With a point it is the other way
        // round, but there only "1.000" is in doubt, as nobody else writes three needless zeros.
        let may_be_grouped = (1..=3).contains(&whole.len()) && !whole.starts_with('0') && decimals.len() == 3;
        if count.as_ref().is_some_and(|count| *count <= UBig::from(most))
            && may_be_grouped
            && !is_percentage
            && (body.contains(',') || decimals == "000")
        {
            return Err(error!(
                "ambiguous-value",
                found = excerpt(trimmed),
                grouped = format!("{whole}{decimals}"),
                decimal = if decimals == "000" { whole.into() } else { format!("{whole}.{decimals}0") }
            ));
        }
        (count, Some(ten(decimals.len())), true)
    } else {
        (digits(body), Some(UBig::ONE), is_percentage)
    };
    let (count, total) = count.zip(total).ok_or_else(unreadable)?;
    let total = if is_percentage { total * 100u8 } else { total };
    let last_digit = is_decimal.then(|| Fraction::new(1, total.clone()));
    Ok(Typed { value: Fraction::new(IBig::from(count) * sign, total), last_digit, is_percentage })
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
