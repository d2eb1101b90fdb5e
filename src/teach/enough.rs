//! How many trials are enough? All of it rests on the normal approximation: N trials scatter by σ/√N.

use crate::math::UBig;
use crate::message::{Message, Value};
use crate::present::{Figure, Unit};
use crate::problems::Race;
use crate::simulate::{MOST_TRIALS, Z_95};

/// A normal variable stays above its mean less this many standard deviations 95 times in 100.
const Z_ONE_SIDED: f64 = 1.644_853_626_951_472;

/// The precisions on offer, as the number of decimals of a chance or an amount.
pub const PRECISIONS: [u8; 4] = [1, 2, 3, 4];

pub fn precision(unit: Unit, decimals: u8) -> Value {
    let shown = if unit == Unit::Chance { decimals.saturating_sub(2) } else { decimals };
    unit.number(10f64.powi(-i32::from(decimals)), shown)
}

/// How far an estimate from this many trials strays.
pub fn spread(figure: &Figure, expected: &[f64], trials: u64) -> Message {
    match scatter(figure, expected) {
        None => msg!("enough-no-spread"),
        Some(_) if trials == 0 => msg!("enough-no-trials"),
        Some(sigma) => {
            let margin = Z_95 * sigma / (trials as f64).sqrt();
            msg!(
                "enough-spread",
                trials = trials,
                margin = figure.unit.number(margin, figure.unit.decimals_for(margin))
            )
        }
    }
}

pub fn for_precision(figure: &Figure, expected: &[f64], decimals: u8) -> Option<Message> {
    let needed = (Z_95 * scatter(figure, expected)? * 10f64.powi(decimals.into())).powi(2);
    Some(msg!("enough-precision", margin = precision(figure.unit, decimals), needed = about(needed)))
}

/// How many trials put the best choice ahead of the runner-up 95 times in 100.
pub fn for_race(race: Option<&Race>, expected: &[f64], trials: u64) -> Message {
    let Some(Race { best, runner_up, lead }) = race.cloned() else { return msg!("enough-no-rival") };
    let Some(lead) = lead else { return msg!("enough-tie", best = best, other = runner_up) };
    let (lead, sigma) = lead.limit(expected).unwrap_or_default();
    let needed = (Z_ONE_SIDED * sigma / lead).powi(2);
    let now = if trials as f64 >= needed { msg!("enough-race-settled") } else { msg!("enough-race-open") };
    msg!("enough-race", best = best, other = runner_up, needed = about(needed), now = now)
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
