use super::overview::Means;
use super::{Ledger, why};
use crate::math::Fraction;
use crate::message::{Message, Value};
use crate::present::chart::{Bar, Chart, Line, Plot};
use crate::present::formula::Step;
use crate::present::table::{Column, Row, Table};
use crate::present::{Figure, Unit};
use crate::problems::{Cases, Race, Solution};
use crate::simulate::Gauge;

/// Wider gaps than this are too rare to draw, even with a thousand players.
const MOST_BARS: u32 = 70;

fn gap_name(gap: u32) -> Value {
    if gap == 0 { msg!("skulls-tie").into() } else { gap.into() }
}

impl Ledger {
    fn gaps(&self) -> u32 {
        self.by_gap.len() as u32
    }

    fn share(&self, gap: u32) -> Fraction {
        Fraction::new(self.by_gap[gap as usize].clone(), self.total.clone())
    }

    fn decided_gauge(&self) -> Gauge {
        Gauge::share(self.game.decided_bins())
    }
}

impl Solution for Ledger {
    fn answer(&self) -> Message {
        match self.profit() {
            None => msg!("skulls-answer-never"),
            Some(profit) if profit.is_positive() => msg!("skulls-answer-pays"),
            Some(profit) if profit.is_zero() => msg!("skulls-answer-even"),
            Some(_) => msg!("skulls-answer-loses"),
        }
    }

    fn figures(&self) -> Vec<Figure> {
        vec![
            Figure::amount("profit", msg!("skulls-figure-profit"), self.profit(), self.game.profit_gauge()),
            Figure::chance("decided", msg!("skulls-figure-decided"), self.chance_decided(), self.decided_gauge()),
            Figure::amount(
                "break_even",
                msg!("skulls-figure-break-even"),
                self.break_even(),
                self.game.break_even_gauge(),
            ),
        ]
    }

    fn json(&self) -> serde_json::Value {
        serde_json::json!({ "worthwhile": self.is_worthwhile() })
    }

    fn expected(&self) -> Vec<f64> {
        (0..self.gaps()).map(|gap| self.share(gap).to_f64()).chain(Means::of(self.game.players).moments).collect()
    }

    fn race(&self) -> Option<Race> {
        let (playing, resting) = (msg!("skulls-playing").into(), msg!("skulls-not-playing").into());
        let (best, runner_up) = if self.is_worthwhile() { (playing, resting) } else { (resting, playing) };
        Some(Race { best, runner_up, lead: (!self.profit()?.is_zero()).then(|| self.game.profit_gauge()) })
    }

    fn charts(&self) -> Vec<Chart> {
        let bar = |gap: u32| Bar {
            label: gap_name(gap),
            gauge: Gauge::share(gap),
            is_best: gap > 0,
            is_marked: false,
            count: Some(gap),
        };
        let bars = Plot::Bars((0..self.gaps().min(MOST_BARS)).map(bar).collect());
        let (crowds, prize) = (self.game.nearby_crowds(), self.game.prize.to_f64());
        let overview = |title, unit, gauge, value: &dyn Fn(&Means) -> Option<f64>| {
            let points = crowds.iter().map(|(players, means)| (*players, value(means))).collect();
            let plot = Plot::Line(Line { unit, points, current: (self.game.players, gauge) });
            Chart { title, x_label: msg!("skulls-parameter-players"), plot, highlight: None, is_overview: true }
        };
        vec![
            Chart {
                title: msg!("skulls-chart"),
                x_label: msg!("skulls-gap"),
                plot: bars,
                highlight: Some(msg!("skulls-legend-decided")),
                is_overview: false,
            },
            overview(msg!("skulls-chart-profit"), Unit::Amount, self.game.profit_gauge(), &|means| means.profit(prize)),
            overview(msg!("skulls-figure-decided"), Unit::Chance, self.decided_gauge(), &|means| Some(means.decided)),
            overview(msg!("skulls-figure-break-even"), Unit::Amount, self.game.break_even_gauge(), &Means::break_even),
        ]
    }

    fn tables(&self) -> Vec<Table> {
        let title = msg!("skulls-table", total = self.total.clone());
        vec![Table::of_counts(title, [Column::text(msg!("skulls-gap"))], &self.total, self.gaps())]
    }

    fn rows(&self, _: usize, first: u32) -> Box<dyn Iterator<Item = Row> + '_> {
        Box::new((first..self.gaps()).map(|gap| Row::counted([gap_name(gap)], self.share(gap), Gauge::share(gap), gap)))
    }

    fn cases(&self, gap: u32) -> Option<Cases<'_>> {
        let count = self.by_gap.get(gap as usize)?.clone();
        Some(Cases { title: msg!("skulls-cases", gap = gap), count, list: Box::new(self.game.list_cases(gap)) })
    }

    fn why(&self) -> Vec<Step> {
        why::derive(self)
    }
}
