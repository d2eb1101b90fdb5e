//! Tables, of which only a window of rows exists at a time.

mod export;

pub use export::Format;

use super::Unit;
use crate::math::Fraction;
use crate::message::{Message, Value};
use crate::simulate::{Gauge, Tally};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub title: Message,
    /// The headings of the exact cells. The two columns for the estimates are added to them.
    pub columns: Vec<Value>,
    pub length: u32,
    /// The row that a reader wants to see first.
    pub focus: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Row {
    /// The first one names the row.
    pub cells: Vec<Value>,
    pub gauge: Option<(Unit, Gauge)>,
    pub is_best: bool,
    /// The problem's number for the count in this row, by which it is opened.
    pub count: Option<u32>,
}

impl Table {
    pub fn new(title: Message, columns: impl IntoIterator<Item = Message>, length: u32) -> Self {
        Self { title, columns: columns.into_iter().map(Value::from).collect(), length, focus: 0 }
    }

    /// A table of `Row::counted` rows, whose first columns are `names`.
    pub fn of_counts(title: Message, names: impl IntoIterator<Item = Message>, length: u32) -> Self {
        Self::new(
            title,
            names.into_iter().chain([msg!("column-count"), msg!("column-fraction"), msg!("column-chance")]),
            length,
        )
    }

    pub fn headings(&self, with_estimates: bool) -> Vec<Value> {
        let estimates = [msg!("column-simulated"), msg!("column-interval")].map(Value::from);
        self.columns.iter().cloned().chain(estimates.into_iter().filter(|_| with_estimates)).collect()
    }
}

impl Row {
    /// A row with a count, its chance in lowest terms and as a percentage, and its estimate.
    pub fn counted(names: impl IntoIterator<Item = Value>, chance: Fraction, gauge: Gauge, count: u32) -> Self {
        let numbers = [chance.count.clone().into(), chance.reduced().into(), Value::Chance(chance)];
        let cells = names.into_iter().chain(numbers).collect();
        Self { cells, gauge: Some((Unit::Chance, gauge)), is_best: false, count: Some(count) }
    }

    /// The cells and, with a tally, the estimate and its interval, with the number of trials if not all counted.
    pub fn values(&self, tally: Option<&Tally>) -> Vec<Value> {
        let Some(tally) = tally else { return self.cells.clone() };
        let Some((unit, estimate)) = self.gauge.as_ref().and_then(|(unit, gauge)| Some((unit, gauge.read(tally)?)))
        else {
            return self.cells.iter().cloned().chain([None, None].map(or_dash)).collect();
        };
        let cells = self.cells.iter().map(|cell| match cell {
            Value::Chance(exact) => unit.rounded(exact, Some(&estimate)),
            other => other.clone(),
        });
        let (value, interval) = unit.estimated(&estimate);
        let counted = (estimate.counted < tally.trials).then(|| msg!("counted", counted = estimate.counted).into());
        cells.chain([value, Value::List(std::iter::once(or_dash(interval)).chain(counted).collect())]).collect()
    }
}

pub fn or_dash(value: Option<Value>) -> Value {
    value.unwrap_or_else(|| "–".into())
}
