//! Values from one range that are only compared with each other are interchangeable.
//!
//! Such a draw gives a label: one of those that are still around, or a new one. A number of the range that
//! the program compares with, as in `dice.count(6)`, is pinned: it is drawn as itself, and no label equals it.

use super::Assumptions;
use crate::experiment::machine::{DrawKind, Flow, Halt, Machine};
use crate::experiment::values::Assumption;
use crate::experiment::values::PyValue::{self, *};

/// Each new range or pin costs a new start.
const MOST_RANGES: usize = 24;
const MOST_PINS: usize = 8;

#[derive(Clone, Debug)]
pub struct LabelRange {
    start: i64,
    count: u64,
    pins: Vec<i64>,
}

impl Assumptions {
    pub fn pin(&mut self, range: u32, number: i64) {
        let LabelRange { count, pins, .. } = &mut self.ranges[range as usize];
        pins.push(number);
        if pins.len() > MOST_PINS || pins.len() as u64 + 2 > *count {
            self.withdraw(Assumption::Labels(range));
        }
    }
}

impl Machine {
    /// The number of a range of consecutive integers, if draws from it are labels.
    pub fn label_range(&mut self, start: i64, count: u64) -> Option<u32> {
        if !self.is_solving() || !self.assumptions.reductions.labels || count < 3 {
            return None;
        }
        let ranges = &mut self.assumptions.ranges;
        let known = ranges.iter().position(|range| (range.start, range.count) == (start, count));
        if known.is_none() && ranges.len() < MOST_RANGES {
            ranges.push(LabelRange { start, count, pins: Vec::new() });
            return Some(ranges.len() as u32 - 1);
        }
        known.map(|range| range as u32).filter(|&range| self.assumptions.holds(Assumption::Labels(range)))
    }

    /// A uniform draw from the range, apart from the values that are `taken`.
    pub fn draw_label(&mut self, range: u32, taken: &[PyValue]) -> Flow {
        let LabelRange { start, count, pins } = &self.assumptions.ranges[range as usize];
        let (start, left) = (*start, count - taken.len() as u64);
        let labels = (0..).zip(&self.assumptions.labels).filter(|(_, label)| label.0 == range);
        let known = pins.iter().map(|&pin| Int(pin)).chain(labels.map(|(id, _)| Label { id, range }));
        let known: Vec<PyValue> = known.filter(|value| !taken.contains(value)).collect();
        let fresh = left - known.len() as u64;
        self.spend((known.len() + 1) * (taken.len() + 1))?;
        let choice = self.branch(known.len() as u64 + u64::from(fresh > 0))?;
        self.walk.weigh(if choice < known.len() { 1 } else { fresh }, left);
        let value = known.get(choice).copied().unwrap_or_else(|| {
            let is_free = |number: &i64| known.iter().chain(taken).all(|&value| self.witness(value) != Int(*number));
            let witness = if self.walk.log.is_some() { (start..).find(is_free).unwrap_or(start) } else { start };
            self.assumptions.labels.push((range, witness));
            Label { id: self.assumptions.labels.len() as u32 - 1, range }
        });
        self.drawn(value);
        if let Some(draw) = self.walk.log.as_mut().and_then(|log| log.last_mut()).filter(|_| choice >= known.len()) {
            draw.kind = DrawKind::Fresh;
        }
        Ok(value)
    }

    /// A number that a label could stand for.
    pub fn witness(&self, value: PyValue) -> PyValue {
        if let Label { id, .. } = value { Int(self.assumptions.labels[id as usize].1) } else { value }
    }

    pub fn label_equals(&self, id: u32, range: u32, other: PyValue) -> Flow<bool> {
        if let Label { id: other_id, range: other_range } = other
            && other_range == range
        {
            return Ok(id == other_id);
        }
        let LabelRange { start, count, pins } = &self.assumptions.ranges[range as usize];
        let whole = self.heap.exact(self.seen(other)?).filter(|number| number.denominator().is_one());
        match whole.and_then(|number| i64::try_from(number.numerator()).ok()) {
            Some(number) if number >= *start && number.abs_diff(*start) < *count && !pins.contains(&number) => {
                Err(Halt::Pinned(range, number))
            }
            _ => Ok(false),
        }
    }
}
