//! How many trials are enough? All of it rests on the normal approximation: N trials scatter by σ/√N.

use crate::math::{Fraction, UBig};
use crate::message::{Message, Value};
use crate::model::Race;
use crate::present::{Figure, Unit};
use crate::simulate::{Gauge, MOST_TRIALS, Z_95};

/// A normal variable stays above its mean less this many standard deviations 95 times in 100.
const Z_ONE_SIDED: f64 = 1.644_853_626_951_472;

/// The precisions on offer, as the number of decimals of a chance or an amount.
pub const PRECISIONS: [u8; 4] = [1, 2, 3, 4];

pub fn precision(unit: Unit, decimals: u8) -> Value {
    let shown = if unit == Unit::Chance { decimals.saturating_sub(2) } else { decimals };
    difference(unit, 10f64.powi(-i32::from(decimals)), shown)
}

/// Chances differ by percentage points: ±1% of a chance would mean something else.
fn difference(unit: Unit, size: f64, decimals: u8) -> Value {
    match (unit, decimals) {
        (Unit::Chance, 0) => msg!("points-whole", points = (size * 100.0).round() as i64).into(),
        (Unit::Chance, _) => msg!("points-decimal", points = Value::Decimal(size * 100.0, decimals)).into(),
        (Unit::Amount, _) => Value::Decimal(size, decimals),
    }
}

/// How far an estimate from this many trials strays.
pub fn spread(figure: &Figure, expected: &[f64], trials: u64) -> Message {
    match scatter(figure, expected) {
        None if is_left_to_chance(figure) => msg!("enough-one-sided"),
        None => msg!("enough-no-spread"),
        Some(_) if trials == 0 => msg!("enough-no-trials"),
        Some(_) if are_too_few(trials, figure) => msg!("enough-too-few"),
        Some(sigma) => {
            let margin = Z_95 * sigma / (trials as f64).sqrt();
            let margin = difference(figure.unit, margin, figure.unit.decimals_for(margin));
            msg!("enough-spread", trials = trials, margin = margin)
        }
    }
}

/// The schoolbook's conditions for the normal approximation: 30 trials, with 5 hits and 5 misses to expect.
fn are_too_few(trials: u64, figure: &Figure) -> bool {
    let chance = figure.exact.as_ref().filter(|_| figure.unit == Unit::Chance).map(Fraction::to_f64);
    trials < 30 || chance.is_some_and(|chance| chance.min(1.0 - chance) * (trials as f64) < 5.0)
}

pub fn for_precision(figure: &Figure, expected: &[f64], decimals: u8) -> Option<Message> {
    let needed = (Z_95 * scatter(figure, expected)? * 10f64.powi(decimals.into())).powi(2);
    Some(msg!("enough-precision", margin = precision(figure.unit, decimals), needed = about(needed)))
}

/// How many trials put the best choice ahead of the runner-up 95 times in 100.
pub fn for_race(race: Option<&Race>, expected: &[f64], trials: u64) -> Message {
    let Some(Race { best, runner_up, lead }) = race.cloned() else { return msg!("enough-no-rival") };
    let Some(lead) = lead else { return msg!("enough-tie", best = best, other = runner_up) };
    let needed = trials_to_lead(&lead, expected);
    let now = if trials as f64 >= needed { msg!("enough-race-settled") } else { msg!("enough-race-open") };
    msg!("enough-race", best = best, other = runner_up, needed = about(needed), now = now)
}

fn trials_to_lead(gauge: &Gauge, expected: &[f64]) -> f64 {
    let (lead, sigma) = gauge.limit(expected).unwrap_or_default();
    // A tie is not ahead, which matters in a short run: this solves N·lead − z·σ·√N = ½.
    let (lead, doubt) = (lead.abs(), Z_ONE_SIDED * sigma);
    let to_lead = ((doubt + (doubt * doubt + 2.0 * lead).sqrt()) / (2.0 * lead)).powi(2);
    // Even a sure lead needs one trial that counts.
    let to_count = 0.05f64.ln() / (1.0 - gauge.share_counted(expected)).ln();
    if to_count > to_lead { to_count } else { to_lead }
}

fn is_left_to_chance(figure: &Figure) -> bool {
    figure.unit == Unit::Chance
        && figure.exact.as_ref().is_some_and(|exact| !exact.is_zero() && *exact != Fraction::ONE)
}

fn scatter(figure: &Figure, expected: &[f64]) -> Option<f64> {
    // What is left of a spread of zero after rounding stays well below this.
    Some(figure.gauge.limit(expected)?.1).filter(|&sigma| sigma > 1e-7)
}

/// Rounds up to two digits, which is all that the approximation deserves.
fn about(trials: f64) -> Message {
    if trials.is_nan() || trials > MOST_TRIALS as f64 {
        return msg!("enough-too-many", limit = UBig::from(MOST_TRIALS));
    }
    let trials = (trials.ceil() as u64).max(1);
    msg!("enough-about", trials = trials.next_multiple_of(10u64.pow(trials.ilog10().saturating_sub(1))))
}
