use crate::math::Fraction;
use crate::message::{Message, Value};
use crate::simulate::{Estimate, Gauge, Tally};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    Chance,
    Amount,
}

/// An exact number, and the way to estimate it from a simulation.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Figure {
    /// Its name in JSON and in `data-figure`.
    pub key: String,
    pub label: Message,
    /// None where the figure does not exist, such as a mean of no games, or is not known.
    pub exact: Option<Fraction>,
    pub unit: Unit,
    pub gauge: Gauge,
}

impl Figure {
    /// The estimate with its interval, and how many trials it rests on.
    pub fn estimate_in_words(&self, tally: &Tally) -> Message {
        let Some(estimate) = self.gauge.read(tally) else { return msg!("estimate-none", trials = tally.trials) };
        let basis = if estimate.counted == tally.trials {
            msg!("estimate-of-all", trials = tally.trials)
        } else {
            msg!("estimate-of-some", counted = estimate.counted, trials = tally.trials)
        };
        match self.unit.estimated(&estimate) {
            (value, Some(interval)) => msg!("estimate", value = value, interval = interval, basis = basis),
            (value, None) => msg!("estimate-bare", value = value, basis = basis),
        }
    }
}

impl Unit {
    pub fn number(self, number: f64, decimals: u8) -> Value {
        match self {
            Self::Chance => Value::Percent(number, decimals),
            Self::Amount => Value::Decimal(number, decimals),
        }
    }

    /// An exact value gains decimals with the estimate beside it, or it would seem to lie outside a narrow interval.
    pub fn rounded(self, exact: &Fraction, beside: Option<&Estimate>) -> Value {
        let wanted = beside.map_or(0, |estimate| self.decimals_of(estimate));
        // A chance too near 0 or 1 for these decimals has a finer form of its own.
        let shows_two_digits = |share: f64| share.min(1.0 - share) * 100.0 >= 10f64.powi(1 - i32::from(wanted));
        match self {
            Self::Chance if wanted > 2 && shows_two_digits(exact.to_f64()) => Value::Percent(exact.to_f64(), wanted),
            Self::Chance => Value::Chance(exact.clone()),
            Self::Amount => {
                let is_enough =
                    |&decimals: &u8| (&exact.count * 10u16.pow(decimals.into()) % exact.total.as_ibig()).is_zero();
                Value::Decimal(exact.to_f64(), (0..4).find(is_enough).unwrap_or(wanted.max(4)))
            }
        }
    }

    /// Enough decimals to show two digits of `width`, so that more trials show more digits.
    pub fn decimals_for(self, width: f64) -> u8 {
        let width = if self == Self::Chance { width * 100.0 } else { width };
        if width > 0.0 { (1.0 - width.log10().floor()).clamp(0.0, 9.0) as u8 } else { 2 }
    }

    fn decimals_of(self, estimate: &Estimate) -> u8 {
        self.decimals_for(estimate.interval.map_or(0.0, |(low, high)| (high - low) / 2.0))
    }

    /// An estimate and its interval, rounded alike.
    pub fn estimated(self, estimate: &Estimate) -> (Value, Option<Value>) {
        let decimals = self.decimals_of(estimate);
        let interval =
            |(low, high)| msg!("interval", low = self.number(low, decimals), high = self.number(high, decimals)).into();
        (self.number(estimate.value, decimals), estimate.interval.map(interval))
    }

    /// `146/1296 = 73/648 ≈ 11.27%`, as the values and the sign before each.
    pub fn forms(self, exact: &Fraction, beside: Option<&Estimate>) -> Vec<(&'static str, Value)> {
        let reduced = exact.reduced();
        let mut forms = vec![("", Value::Fraction(exact.clone()))];
        if reduced.total != exact.total {
            forms.push((" = ", reduced.clone().into()));
        }
        if self == Self::Chance || !reduced.total.is_one() {
            let is_round = (&reduced.count * 10_000u16 % reduced.total.as_ibig()).is_zero();
            forms.push((if is_round { " = " } else { " ≈ " }, self.rounded(exact, beside)));
        }
        forms
    }
}
