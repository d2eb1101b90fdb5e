//! Tables, of which only a window of rows exists at a time.

mod aligned;
mod csv;
mod export;
mod format;
mod longtable;

pub use aligned::Aligned;
pub use export::Export;
pub use format::Format;

use super::Unit;
use crate::math::{Fraction, UBig};
use crate::message::{Message, Value};
use crate::simulate::{Gauge, Tally};
use serde::{Deserialize, Serialize};

const DASH: &str = "–";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    pub title: Message,
    /// Those of the exact cells. The two columns for the estimates are added to them.
    pub columns: Vec<Column>,
    pub length: u32,
    /// The row that a reader wants to see first.
    pub focus: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Column {
    pub heading: Value,
    pub content: Content,
}

/// What a column holds, which a file has to know before it has seen the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Content {
    Text,
    /// Small whole numbers, chances or amounts.
    Number,
    /// Whole numbers of at most this many digits.
    Count {
        digits: usize,
    },
    /// One such number over another.
    Fraction {
        digits: usize,
    },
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

impl Column {
    pub fn text(heading: Message) -> Self {
        Self { heading: heading.into(), content: Content::Text }
    }

    pub fn number(heading: Message) -> Self {
        Self { heading: heading.into(), content: Content::Number }
    }

    pub fn count(heading: Message, total: &UBig) -> Self {
        Self { heading: heading.into(), content: Content::Count { digits: total.to_string().len() } }
    }

    pub fn fraction(total: &UBig) -> Self {
        Self { heading: msg!("column-fraction").into(), content: Content::Fraction { digits: total.to_string().len() } }
    }
}

impl Table {
    pub fn new(title: Message, columns: impl IntoIterator<Item = Column>, length: u32) -> Self {
        Self { title, columns: columns.into_iter().collect(), length, focus: 0 }
    }

    /// A table of `Row::counted` rows out of `total`, whose first columns are `names`.
    pub fn of_counts(title: Message, names: impl IntoIterator<Item = Column>, total: &UBig, length: u32) -> Self {
        let (count, chance) = (Column::count(msg!("column-count"), total), Column::number(msg!("column-chance")));
        Self::new(title, names.into_iter().chain([count, Column::fraction(total), chance]), length)
    }

    pub fn headings(&self, with_estimates: bool) -> Vec<Value> {
        self.all_columns(with_estimates).into_iter().map(|column| column.heading).collect()
    }

    fn all_columns(&self, with_estimates: bool) -> Vec<Column> {
        let estimates = [Column::number(msg!("column-simulated")), Column::text(msg!("column-interval"))];
        self.columns.iter().cloned().chain(estimates.into_iter().filter(|_| with_estimates)).collect()
    }
}

impl Row {
    /// A row with a count, its chance in lowest terms and as a percentage, and its estimate.
    pub fn counted(names: impl IntoIterator<Item = Value>, chance: Fraction, gauge: Gauge, count: u32) -> Self {
        Self::with_lowest_terms(names, chance.reduced(), chance, gauge, count)
    }

    /// The same for a long table, which has a quicker way to the lowest terms.
    pub fn with_lowest_terms(
        names: impl IntoIterator<Item = Value>,
        lowest: Fraction,
        chance: Fraction,
        gauge: Gauge,
        count: u32,
    ) -> Self {
        let numbers = [chance.count.clone().into(), lowest.into(), Value::Chance(chance)];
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
    value.unwrap_or_else(|| DASH.into())
}

fn is_missing(value: &Value) -> bool {
    matches!(value, Value::Text(text) if text == DASH)
}
