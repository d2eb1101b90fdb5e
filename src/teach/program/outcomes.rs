//! A question's outcomes, as a chart and a table.

use crate::findings::{Answer, Knowledge, QuestionFigures, QuestionTally, RunTally, nearest_float};
use crate::math::Fraction;
use crate::message::Value;
use crate::present::Unit;
use crate::present::chart::{Bar, Chart, Plot};
use crate::present::table::{Column, Row, Table, or_dash};
use crate::simulate::{Estimate, Gauge};
use std::collections::BTreeMap;

const MOST_BARS: usize = 121;
const MOST_WORD_BARS: usize = 12;
/// Beside the highest bar, one this much lower cannot be seen.
const LOWEST_BAR: f64 = 0.004;

pub struct Outcomes {
    pub unit: Unit,
    /// In rising order. The last has no outcome if it stands for all that are not listed.
    pub list: Vec<Listing>,
}

pub struct Listing {
    pub outcome: Option<Answer>,
    exact: Knowledge,
    estimate: Option<Estimate>,
    is_best: bool,
}

impl Outcomes {
    pub fn of(figures: &QuestionFigures, tally: Option<&QuestionTally>, run: &RunTally) -> Self {
        let shares = tally.and_then(|tally| tally.shares(run));
        let estimate = |share: f64| tally.filter(|_| shares.is_some())?.estimate_of_share(share, run);
        let (mut unlisted, best) = (shares.clone().unwrap_or_default(), figures.likeliest().unwrap_or_default());
        let seen = unlisted.keys().filter(|_| figures.outcomes.is_empty()).map(|own| (own.clone(), Knowledge::Unknown));
        let listed: Vec<_> = figures.outcomes.iter().cloned().chain(seen).collect();
        let listing = |(outcome, exact): (Answer, Knowledge)| Listing {
            estimate: estimate(unlisted.remove(&outcome).unwrap_or(0.0)),
            is_best: best.contains(&&outcome),
            outcome: Some(outcome),
            exact,
        };
        let mut list: Vec<_> = listed.into_iter().map(listing).collect();
        if !figures.outcomes.is_empty() && figures.rest.exact().is_none_or(|rest| !rest.is_zero()) {
            let estimate = estimate(unlisted.values().fold(0.0, |sum, share| sum + share));
            list.push(Listing { outcome: None, exact: figures.rest.clone(), estimate, is_best: false });
        }
        Self { unit: figures.unit_of_outcomes(shares.as_ref()), list }
    }

    /// A bar's count is its place in the list. While the answer is hidden, only what has come up has a bar.
    pub fn chart(&self, name: Value, shows_exact: bool) -> Option<Chart> {
        let has_bar = |own: &Listing| own.outcome.is_some() && own.height(shows_exact) > 0.0;
        let mut drawn: Vec<usize> = (0..self.list.len()).filter(|&at| has_bar(&self.list[at])).collect();
        let (all, height) = (drawn.len(), |at: &usize| self.list[*at].height(shows_exact));
        let highest = drawn.iter().map(height).fold(0.0, f64::max);
        let whole =
            |at: &usize| if let Some(Answer::Whole(whole)) = self.list[*at].outcome { Some(whole) } else { None };
        let mut step = 1;
        if drawn.iter().all(|at| self.list[*at].outcome.as_ref().is_some_and(Answer::is_number)) {
            let can_be_seen = |at: &usize| all <= 2 * MOST_WORD_BARS || height(at) >= highest * LOWEST_BAR;
            drawn = drawn[drawn.iter().position(can_be_seen)?..=drawn.iter().rposition(can_be_seen)?].to_vec();
            step = drawn.len().div_ceil(MOST_BARS);
            drawn = drawn.into_iter().step_by(step).collect();
        } else if all > MOST_WORD_BARS {
            let by_height: BTreeMap<_, _> = drawn.iter().map(|at| ((!height(at).to_bits(), *at), *at)).collect();
            let highest: Vec<usize> = by_height.into_values().take(MOST_WORD_BARS).collect();
            drawn.retain(|at| highest.contains(at));
        }
        let bar = |at: &usize| Bar {
            label: self.list[*at].name(),
            gauge: self.list[*at].gauge(),
            is_best: self.list[*at].is_best,
            is_marked: false,
            count: self.list[*at].exact.exact().map(|_| *at as u32),
        };
        let mut bars: Vec<Bar> = drawn.iter().map(bar).collect();
        // Numbers that cannot come up keep their places on the axis, if there is room.
        if let Some(wholes) = drawn.iter().map(whole).collect::<Option<Vec<i64>>>()
            && wholes.last()?.abs_diff(wholes[0]) < MOST_BARS as u64
        {
            let gauge = Gauge::Taken { estimate: None, limit: None };
            for (at, whole) in (wholes[0]..*wholes.last()?).enumerate().filter(|(_, own)| !wholes.contains(own)) {
                bars.insert(
                    at,
                    Bar { label: whole.into(), gauge: gauge.clone(), is_best: false, is_marked: false, count: None },
                );
            }
        }
        let title = match self.unit {
            Unit::Chance if drawn.len() < all && step == 1 => msg!("program-chart-likeliest"),
            Unit::Chance => msg!("usual-chart"),
            Unit::Amount => msg!("program-chart-increase"),
        };
        let mut chart = Chart::new(title, msg!("program-axis", name = name, step = step), Plot::Bars(bars));
        chart.unit = self.unit;
        Some(chart.highlighting(msg!("legend-likeliest")))
    }

    pub fn table(&self, name: Value) -> Table {
        let exact = self.list.iter().filter_map(|own| own.exact.exact());
        let longest = exact.map(|exact| exact.denominator()).max().cloned().unwrap_or_default();
        let are_whole =
            self.list.iter().all(|own| matches!(own.outcome, Some(Answer::Whole(-999_999_999..=999_999_999))));
        let has_bounds = self.list.iter().any(|own| matches!(own.exact, Knowledge::Between(..)));
        let kind = |are_numbers: bool| if are_numbers { Column::number } else { Column::text };
        let heading = if self.unit == Unit::Chance { msg!("column-chance") } else { msg!("experiment-increase") };
        let columns = [
            kind(are_whole)(msg!("program-axis", name = name, step = 1)),
            kind(!has_bounds)(heading),
            // It comes last, since a long one would push the rest off a phone's screen.
            Column::fraction(&longest),
        ];
        let title = if self.unit == Unit::Chance { msg!("usual-chart") } else { msg!("program-chart-increase") };
        let focus = self.list.iter().position(|own| own.is_best).unwrap_or(0) as u32;
        Table { focus, ..Table::new(title, columns, self.list.len() as u32) }
    }

    pub fn row(&self, at: usize) -> Row {
        let listing = &self.list[at];
        let exact = listing.exact.exact().cloned().map(Fraction::from);
        let rounded = match &listing.exact {
            Knowledge::Between(..) => Some(listing.exact.bounds_in_words(self.unit).into()),
            _ => exact.as_ref().map(|exact| self.unit.rounded(exact, None)),
        };
        Row {
            count: exact.as_ref().and(listing.outcome.as_ref()).map(|_| at as u32),
            cells: vec![listing.name(), or_dash(rounded), or_dash(exact.map(Value::from))],
            gauge: Some((self.unit, listing.gauge())),
            is_best: listing.is_best,
        }
    }
}

impl Listing {
    fn name(&self) -> Value {
        self.outcome.as_ref().map_or_else(|| msg!("experiment-others").into(), Answer::name)
    }

    fn gauge(&self) -> Gauge {
        let limit = self.exact.exact().map(nearest_float).filter(|value| value.is_finite());
        Gauge::Taken { estimate: self.estimate, limit: limit.map(|value| (value, 0.0)) }
    }

    fn height(&self, shows_exact: bool) -> f64 {
        let exact =
            self.exact.exact().filter(|_| shows_exact).map(|exact| nearest_float(exact).abs().max(f64::MIN_POSITIVE));
        exact.or(self.estimate.map(|estimate| estimate.value.abs())).unwrap_or(0.0)
    }
}
