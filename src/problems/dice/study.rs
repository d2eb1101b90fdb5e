use super::lab::DiceLab;
use super::{SumTable, cases, why};
use crate::math::Fraction;
use crate::message::{Message, Value};
use crate::present::Figure;
use crate::present::chart::{Bar, Chart, Plot};
use crate::present::formula::Step;
use crate::present::table::{Column, Row, Table};
use crate::problems::{Cases, Race, Solution, exact_figure};
use crate::simulate::{Bins, Gauge};
use serde_json::json;

const MOST_BARS: u32 = 121;

pub(super) struct DiceStudy {
    pub lab: DiceLab,
    pub table: SumTable,
}

impl DiceStudy {
    /// The tally's bins for the sums in `from..=to` that can occur.
    fn bins(&self, from: u32, to: u32) -> Bins {
        let dice = self.lab.dice;
        let bin = |sum: u32| sum.clamp(dice.lowest(), dice.highest() + 1) - dice.lowest();
        (bin(from)..bin(to + 1)).into()
    }

    fn sums(&self) -> std::ops::RangeInclusive<u32> {
        self.lab.dice.lowest()..=self.lab.dice.highest()
    }
}

impl Solution for DiceStudy {
    fn answer(&self) -> Message {
        match self.table.best()[..] {
            [sum] => msg!("dice-answer", sum = sum),
            [first, second] => msg!("dice-answer-two", first = first, second = second),
            _ => msg!("dice-answer-any", n = self.lab.dice.sides),
        }
    }

    fn figures(&self) -> Vec<Figure> {
        let (best, DiceLab { from, to, .. }) = (self.table.best()[0], self.lab);
        let in_range = Fraction::new(self.table.count_between(from, to), self.table.total.clone());
        vec![
            Figure::chance(
                "chance",
                msg!("dice-figure-chance", sum = best),
                self.table.chance(best.into()),
                Gauge::share(self.bins(best, best)),
            ),
            Figure::chance(
                "range",
                msg!("dice-figure-range", from = from, to = to),
                in_range,
                Gauge::share(self.bins(from, to)),
            ),
        ]
    }

    fn answers(&self, key: &str) -> Vec<Fraction> {
        match key {
            "best" => self.table.best().into_iter().map(Fraction::whole).collect(),
            _ => exact_figure(self.figures(), key),
        }
    }

    fn json(&self) -> serde_json::Value {
        let DiceLab { dice, from, to } = self.lab;
        let mut json =
            json!({ "total": self.table.total.to_string(), "best": self.table.best(), "from": from, "to": to });
        json["counts"] = dice.counts_in_decimal().into();
        json
    }

    fn expected(&self) -> Vec<f64> {
        self.sums().map(|sum| self.table.chance(sum.into()).to_f64()).collect()
    }

    fn race(&self) -> Option<Race> {
        let best = self.table.best();
        let runner_up = *best.get(1).unwrap_or(&(best[0] + 1));
        let lead = || {
            Gauge::lead(
                self.bins(best[0], best[0]),
                self.bins(runner_up, runner_up),
                self.bins(0, self.lab.dice.highest()),
            )
        };
        let name = |sum: u32| Value::from(msg!("dice-sum", sum = sum));
        (self.lab.dice.sides > 1).then(|| Race {
            best: name(best[0]),
            runner_up: name(runner_up),
            lead: (best.len() == 1).then(lead),
        })
    }

    /// A bar is always one sum. Of too many sums, evenly spaced ones are drawn, the best among them.
    fn charts(&self) -> Vec<Chart> {
        let DiceLab { dice, from, to } = self.lab;
        let is_small = dice.highest() - dice.lowest() < MOST_BARS;
        let (first, last) = if is_small { (dice.lowest(), dice.highest()) } else { dice.sums_within(4.0) };
        let step = (last - first + 1).div_ceil(MOST_BARS);
        let best = self.table.best();
        let bar = |sum: u32| Bar {
            label: sum.into(),
            gauge: Gauge::share(self.bins(sum, sum)),
            is_best: best.contains(&sum),
            is_marked: from <= sum + step / 2 && sum <= to + (step - 1) / 2,
            count: Some(sum),
        };
        let sums = (first + (best[0] - first) % step..=last).step_by(step as usize);
        vec![Chart {
            title: msg!("dice-chart"),
            x_label: msg!("dice-axis", step = step),
            plot: Plot::Bars(sums.map(bar).collect()),
            highlight: Some(msg!("legend-best-guess")),
            is_overview: false,
        }]
    }

    fn tables(&self) -> Vec<Table> {
        let (dice, total) = (self.lab.dice, &self.table.total);
        let (title, sums) = (msg!("dice-table", total = total.clone()), Column::number(msg!("dice-axis", step = 1)));
        let table = Table::of_counts(title, [sums], total, dice.highest() - dice.lowest() + 1);
        vec![Table { focus: self.table.best()[0] - dice.lowest(), ..table }]
    }

    fn rows(&self, _: usize, first: u32) -> Box<dyn Iterator<Item = Row> + '_> {
        let best = self.table.best();
        Box::new(self.sums().skip(first as usize).map(move |sum| {
            let (chance, gauge) = (self.table.chance(sum.into()), Gauge::share(self.bins(sum, sum)));
            let row = Row::with_lowest_terms([sum.into()], chance.reduced_by(self.lab.dice.sides), chance, gauge, sum);
            Row { is_best: best.contains(&sum), ..row }
        }))
    }

    fn cases(&self, sum: u32) -> Option<Cases<'_>> {
        self.sums().contains(&sum).then(|| Cases {
            title: msg!("dice-cases", sum = sum),
            count: self.table.count(sum.into()).clone(),
            list: Box::new(cases::combinations(self.lab.dice, sum)),
        })
    }

    fn why(&self) -> Vec<Step> {
        why::derive(&self.table)
    }
}
