//! The answers of a Moodle question.
//!
//! Moodle's numerical questions cannot read a fraction, so these are short-answer ones. There the first pattern
//! that fits gives the grade, and `*` stands for any text. So a tolerance becomes the decimals' first digits.

use crate::math::{Fraction, IBig};
use crate::present::Unit;

/// A fraction that is this many times too large above and below is still taken.
const MOST_UNREDUCED: u32 = 12;

pub struct Accepted {
    /// The tolerance is 1 in this decimal place.
    pub decimals: usize,
    /// In order, each with whether it is right.
    pub patterns: Vec<(String, bool)>,
}

/// Every decimal within the tolerance is right, and none that is more than 1.1 times as far away.
pub fn accepted(exact: &Fraction, unit: Unit) -> Accepted {
    let (is_negative, count) = (exact.count < IBig::ZERO, IBig::from(exact.count.clone().into_parts().1));
    let scaled = |decimals: usize| &count * IBig::from(10).pow(decimals) / exact.total.as_ibig();
    // Three digits that matter, and never fewer than two decimals.
    let decimals =
        (2..).find(|&decimals| scaled(decimals) >= 100.into() || count.is_zero() && decimals == 3).unwrap_or(3);
    let decimals = decimals.max(if unit == Unit::Chance { 3 } else { 2 });
    let middle = scaled(decimals + 1);
    let cells = (&middle - 10u8).max(IBig::ZERO)..=&middle + 10u8;

    let mut right = vec![format!("{count}/{}", exact.total), format!("{count} / {}", exact.total)];
    right.extend((2..=MOST_UNREDUCED).map(|times| format!("{}/{}", &count * times, &exact.total * times)));
    if exact.total.is_one() {
        right.insert(0, count.to_string());
    }
    // They must come before `*%`, which keeps 0.5% from passing for 0.5.
    let percentages = beginnings(&cells, decimals - 1).into_iter().filter(|_| unit == Unit::Chance);
    right.extend(
        percentages
            .flat_map(|own| if own.ends_with('*') { vec![own + "%"] } else { vec![format!("{own}%"), own + " %"] }),
    );
    let signed = |pattern: String| (if is_negative { format!("-{pattern}") } else { pattern }, true);
    let mut patterns: Vec<_> = right.into_iter().map(signed).collect();
    patterns.extend(["*%", "*/*", "*e*"].map(|other| (other.into(), false)));
    patterns.extend(beginnings(&cells, decimals + 1).into_iter().map(signed));
    Accepted { decimals, patterns }
}

/// The patterns of the decimals that begin as one of these numbers does, which have this many places after the point.
fn beginnings(cells: &std::ops::RangeInclusive<IBig>, places: usize) -> Vec<String> {
    let (mut cell, mut patterns) = (cells.start().clone(), Vec::new());
    while cell <= *cells.end() {
        let digits = format!("{:0>width$}", cell.to_string(), width = places + 1);
        let (whole, rest) = digits.split_at(digits.len() - places);
        let is_ten = rest.ends_with('0') && places > 1 && &cell + 9u8 <= *cells.end();
        let rest = if is_ten { &rest[..places - 1] } else { rest };
        // Zeros at the end may be left out.
        let lengths = (rest.trim_end_matches('0').len()..rest.len()).map(|length| rest[..length].to_owned());
        for end in lengths.chain([format!("{rest}*")]) {
            let points: &[&str] = if end.is_empty() { &[""] } else { &[".", ","] };
            patterns.extend(points.iter().map(|point| format!("{whole}{point}{end}")));
        }
        cell += if is_ten { 10u8 } else { 1 };
    }
    patterns
}
