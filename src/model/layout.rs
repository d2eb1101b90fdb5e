//! The chart and the table that every distribution gets.

use super::Solution;
use crate::math::Outcome;
use crate::message::{Message, Value};
use crate::present::Unit;
use crate::present::chart::{Bar, Chart, Plot};
use crate::present::table::{Column, Row, Table};
use crate::simulate::Gauge;
use std::ops::RangeInclusive;

const MOST_BARS: usize = 121;

/// Further out than this many standard deviations, a bar is too low to see.
const DEVIATIONS_DRAWN: f64 = 4.0;

/// The words of the usual chart and table.
pub struct Layout {
    /// What the outcome is, or each part of a pair. It gets `$step`, which is above 1 where bars are left out.
    pub axes: Vec<Message>,
    pub chart: Message,
    /// Gets `$total`.
    pub table: Message,
    /// What the legend calls the dark bars.
    pub highlight: Message,
    /// The outcomes that the chart underlines.
    pub marked: Option<RangeInclusive<u32>>,
}

/// A table, and the way to make the row with any number.
pub struct LazyTable<'a> {
    pub table: Table,
    pub row: Box<dyn Fn(u32) -> Row + 'a>,
}

impl<'a> LazyTable<'a> {
    pub fn new(table: Table, row: impl Fn(u32) -> Row + 'a) -> Self {
        Self { table, row: Box::new(row) }
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self::of(msg!("usual-axis"))
    }
}

impl Layout {
    /// The usual words, with a name for what the outcome is.
    pub fn of(axis: impl Into<Message>) -> Self {
        Self::new(axis.into(), msg!("usual-chart"), msg!("usual-table"), msg!("legend-likeliest"))
    }

    pub fn new(axis: Message, chart: Message, table: Message, highlight: Message) -> Self {
        Self { axes: vec![axis], chart, table, highlight, marked: None }
    }
}

impl Solution {
    /// A bar is always one outcome. Of too many, evenly spaced ones are drawn, the best among them.
    pub fn usual_chart(&self) -> Chart {
        let (first, last) = self.bulk();
        let step = (last - first + 1).div_ceil(MOST_BARS);
        let start = first + self.best().first().map_or(0, |best| best.saturating_sub(first) % step);
        let mut bars = self.bars(&mut (start..=last).step_by(step));
        if let Some((from, to)) = self.game.layout().marked.map(RangeInclusive::into_inner) {
            let (before, after) = (step as u32 / 2, (step as u32 - 1) / 2);
            for (bar, index) in bars.iter_mut().zip((start..).step_by(step)) {
                bar.is_marked = (from.saturating_sub(before)..=to + after).contains(&self.number_at(index));
            }
        }
        self.chart_of(Plot::Bars(bars), step)
    }

    /// A bar for the outcome at each of these indices.
    pub fn bars(&self, indices: &mut dyn Iterator<Item = usize>) -> Vec<Bar> {
        let has_cases = self.has_cases();
        let bar = |index: usize| Bar {
            label: self.game.name(&self.exact.outcomes()[index]),
            gauge: Gauge::share(index as u32),
            is_best: self.is_best(index),
            is_marked: false,
            count: has_cases.then(|| self.number_at(index)),
        };
        indices.map(bar).collect()
    }

    /// A plot of the outcomes under the layout's words.
    pub fn chart_of(&self, plot: Plot, step: usize) -> Chart {
        let Layout { mut axes, chart, highlight, .. } = self.game.layout();
        let x_label = axes.pop().unwrap_or_else(|| msg!("usual-axis")).with("step", step);
        Chart::new(chart, x_label, plot).highlighting(highlight)
    }

    /// A row for each outcome. It opens at the best.
    pub fn usual_table(&self) -> LazyTable<'_> {
        let (Layout { axes, table: title, .. }, outcomes) = (self.game.layout(), self.exact.outcomes());
        let (parts, has_cases, total) = (axes.len(), self.has_cases(), self.exact.total());
        let is_number = |part: &Outcome| matches!(self.game.name(part), Value::Integer(_));
        let are_numbers = outcomes.iter().all(|outcome| parts_of(outcome, parts).iter().all(is_number));
        let column = if are_numbers { Column::number } else { Column::text };
        let columns = axes.into_iter().map(|axis| column(axis.with("step", 1)));
        let table = if self.is_exact() {
            Table::of_counts(title.with("total", total.clone()), columns, total, outcomes.len() as u32)
        } else {
            Table::new(msg!("usual-table-played"), columns, outcomes.len() as u32)
        };
        let table = Table { focus: self.best().first().map_or(0, |&best| best as u32), ..table };
        LazyTable::new(table, move |index| self.row(index as usize, parts, has_cases))
    }

    pub fn is_best(&self, index: usize) -> bool {
        self.best().binary_search(&index).is_ok()
    }

    fn row(&self, index: usize, parts: usize, has_cases: bool) -> Row {
        let names = parts_of(&self.exact.outcomes()[index], parts).iter().map(|part| self.game.name(part)).collect();
        let gauge = Gauge::share(index as u32);
        if !self.is_exact() {
            return Row { cells: names, gauge: Some((Unit::Chance, gauge)), ..Row::default() };
        }
        let (chance, number) = (self.exact.share(self.exact.count_at(index).clone()), self.number_at(index));
        let row = Row::with_lowest_terms(names, self.exact.in_lowest_terms(&chance), chance, gauge, number);
        Row { is_best: self.is_best(index), count: has_cases.then_some(number), ..row }
    }

    /// The first and the last index that are worth a bar.
    fn bulk(&self) -> (usize, usize) {
        let last = self.exact.outcomes().len() - 1;
        if last < MOST_BARS || !self.is_exact() {
            return (0, last);
        }
        let chances = || (0..).map(f64::from).zip(&self.expected()[..=last]);
        let mean: f64 = chances().map(|(index, chance)| index * chance).sum();
        let variance: f64 = chances().map(|(index, chance)| (index - mean).powi(2) * chance).sum();
        // A whole number must not fall to its neighbour by a rounding error.
        let slack = 1e-7;
        let reach = (DEVIATIONS_DRAWN * variance.sqrt() + slack) as usize;
        (((mean + slack) as usize).saturating_sub(reach), last.min((mean - slack).ceil() as usize + reach))
    }

    fn are_natural(&self) -> bool {
        let is_natural = |end: Option<&Outcome>| matches!(end, Some(Outcome::Whole(0..=0xffff_ffff)));
        is_natural(self.exact.outcomes().first()) && is_natural(self.exact.outcomes().last())
    }

    /// See `Game::cases`.
    fn number_at(&self, index: usize) -> u32 {
        if self.are_natural() { self.exact.outcomes()[index].get() } else { index as u32 }
    }

    pub(super) fn has_number(&self, number: u32) -> bool {
        let index = if self.are_natural() { self.exact.index_of(number) } else { Some(number as usize) };
        self.is_exact() && index.is_some_and(|index| index < self.exact.outcomes().len())
    }

    pub fn has_cases(&self) -> bool {
        self.is_exact() && self.cases(self.number_at(0)).is_some()
    }
}

/// What stands in each of a table's first columns.
fn parts_of(outcome: &Outcome, columns: usize) -> &[Outcome] {
    match outcome {
        Outcome::Tuple(parts) if columns > 1 => parts,
        _ => std::slice::from_ref(outcome),
    }
}
