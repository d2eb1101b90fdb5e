use super::{RemainderTable, why};
use crate::math::{Fraction, UBig, pascal_row};
use crate::message::{Message, Value};
use crate::present::chart::{Cell, Chart, Grid, Plot};
use crate::present::formula::Step;
use crate::present::picture::{Piece, Scene};
use crate::present::table::{Column, Row, Table, or_dash};
use crate::present::{Figure, Unit};
use crate::problems::{Case, Cases, Race, Solution, json_counts};
use crate::simulate::{Bins, Gauge};
use std::ops::Range;

impl RemainderTable {
    fn all_bins(&self) -> Range<u32> {
        0..self.coins.m1 * self.coins.m2
    }

    fn hint_bins(&self, hint: u32) -> Range<u32> {
        self.coins.bin(hint, 0)..self.coins.bin(hint + 1, 0)
    }

    /// The hint, the answer and the count of a bin.
    fn cell(&self, bin: u32) -> (u32, u32, &UBig) {
        let (hint, answer) = (bin / self.coins.m2, bin % self.coins.m2);
        (hint, answer, &self.rows[hint as usize][answer as usize])
    }

    fn share(&self, count: &UBig) -> Fraction {
        Fraction::new(count.clone(), self.total.clone())
    }

    fn is_best(&self, hint: u32, count: &UBig) -> bool {
        !count.is_zero() && *count == self.best_count(hint)
    }

    fn hint_row(&self, hint: u32) -> Row {
        let Some(best) = self.best[hint as usize] else {
            let cells = [hint.into(), or_dash(None), 0.into(), 0.into(), or_dash(None), or_dash(None)];
            return Row { cells: cells.into(), ..Row::default() };
        };
        let (throws, bin) = (self.hint_count(hint), self.coins.bin(hint, best));
        let chance = Fraction::new(self.best_count(hint), throws.clone());
        Row::counted(
            [hint.into(), best.into(), throws.into()],
            chance,
            Gauge::share_among(bin, self.hint_bins(hint)),
            bin,
        )
    }

    fn cell_row(&self, bin: u32) -> Row {
        let (hint, answer, count) = self.cell(bin);
        let (names, chance) = ([hint.into(), answer.into()], self.share(count));
        let row = Row::with_lowest_terms(names, chance.reduced_by(2), chance, Gauge::share(bin), bin);
        Row { is_best: self.is_best(hint, count), ..row }
    }
}

impl Solution for RemainderTable {
    fn answer(&self) -> Message {
        const MOST_LISTED: usize = 3;
        let (blind_guess, blind) = self.blind();
        let guesses: Vec<_> = (0u32..)
            .zip(&self.best)
            .filter_map(|(hint, guess)| Some(msg!("coins-on-hint", hint = hint, guess = (*guess)?)))
            .collect();
        if blind == self.chance() {
            msg!("coins-answer-always", guess = blind_guess)
        } else if guesses.len() <= MOST_LISTED {
            msg!("coins-answer", guesses = Value::list(guesses))
        } else {
            msg!("coins-answer-table")
        }
    }

    fn figures(&self) -> Vec<Figure> {
        let (chance, (blind_guess, blind)) = (self.chance(), self.blind());
        let best = |hint: u32| self.best[hint as usize].unwrap_or(blind_guess);
        let all = || 0..self.coins.m1;
        let differing = || all().filter(|&hint| best(hint) != blind_guess);
        let informed =
            |hints: &mut dyn Iterator<Item = u32>| hints.map(|hint| self.coins.bin(hint, best(hint))).collect::<Bins>();
        let unaware = |hints: &mut dyn Iterator<Item = u32>| {
            hints.map(|hint| self.coins.bin(hint, blind_guess)).collect::<Bins>()
        };
        let gain = Fraction::new(&chance.count - &blind.count, self.total.clone());
        vec![
            Figure::chance("chance", msg!("coins-figure-chance"), chance, Gauge::share(informed(&mut all()))),
            Figure::chance(
                "blind",
                msg!("coins-figure-blind", guess = blind_guess),
                blind,
                Gauge::share(unaware(&mut all())),
            ),
            Figure {
                key: "gain".into(),
                label: msg!("coins-figure-gain"),
                exact: Some(gain),
                unit: Unit::Chance,
                gauge: Gauge::lead(informed(&mut differing()), unaware(&mut differing()), self.all_bins()),
            },
        ]
    }

    fn json(&self) -> serde_json::Value {
        let mut json = serde_json::json!({ "total": self.total.to_string(), "best": self.best });
        json["table"] = self.rows.iter().map(json_counts).collect();
        json
    }

    fn expected(&self) -> Vec<f64> {
        self.rows.iter().flatten().map(|count| self.share(count).to_f64()).collect()
    }

    /// The race after the commonest hint.
    fn race(&self) -> Option<Race> {
        let hint = (0..self.coins.m1).rev().max_by_key(|&hint| self.hint_count(hint))?;
        let (row, best) = (&self.rows[hint as usize], self.best[hint as usize]?);
        let runner_up =
            (0..self.coins.m2).rev().filter(|&answer| answer != best).max_by_key(|&answer| &row[answer as usize])?;
        let lead = Gauge::lead(self.coins.bin(hint, best), self.coins.bin(hint, runner_up), self.all_bins());
        let name = |guess: u32| Value::from(msg!("coins-on-hint", hint = hint, guess = guess));
        Some(Race {
            best: name(best),
            runner_up: name(runner_up),
            lead: (row[best as usize] != row[runner_up as usize]).then_some(lead),
        })
    }

    fn charts(&self) -> Vec<Chart> {
        let cell = |bin: u32| {
            let (hint, answer, count) = self.cell(bin);
            (!count.is_zero()).then(|| Cell {
                row: hint,
                column: answer,
                chance: self.share(count).to_f64(),
                ways: u16::try_from(count).ok(),
                is_outlined: self.is_best(hint, count),
                gauge: Some(Gauge::share(bin)),
                count: Some(bin),
            })
        };
        let cells = self.all_bins().filter_map(cell).collect();
        let grid = Grid { y_label: msg!("coins-hint"), rows: 0..self.coins.m1, columns: 0..self.coins.m2, cells };
        vec![Chart {
            title: msg!("coins-chart"),
            x_label: msg!("coins-remainder"),
            plot: Plot::Grid(grid),
            highlight: Some(msg!("coins-legend-best")),
            is_overview: false,
        }]
    }

    fn tables(&self) -> Vec<Table> {
        let (total, hint) = (&self.total, || Column::number(msg!("coins-hint")));
        let by_hint = [
            hint(),
            Column::number(msg!("coins-column-best")),
            Column::count(msg!("coins-column-outcomes"), total),
            Column::count(msg!("coins-column-hits"), total),
            Column::fraction(total),
            Column::number(msg!("coins-column-chance")),
        ];
        let by_cell = [hint(), Column::number(msg!("coins-remainder"))];
        vec![
            Table::new(msg!("coins-table-hints"), by_hint, self.coins.m1),
            Table::of_counts(msg!("coins-table", total = total.clone()), by_cell, total, self.all_bins().end),
        ]
    }

    fn rows(&self, table: usize, first: u32) -> Box<dyn Iterator<Item = Row> + '_> {
        match table {
            0 => Box::new((first..self.coins.m1).map(|hint| self.hint_row(hint))),
            _ => Box::new((first..self.all_bins().end).map(|bin| self.cell_row(bin))),
        }
    }

    fn cases(&self, bin: u32) -> Option<Cases<'_>> {
        let (coins, (hint, answer, count)) = (self.coins, self.all_bins().contains(&bin).then(|| self.cell(bin))?);
        let case = move |(second_sides, weight)| {
            let pieces = [
                coins.piece(false),
                Piece::Times(coins.n - second_sides),
                coins.piece(true),
                Piece::Times(second_sides),
            ];
            Case { scene: Scene::new(pieces, coins.describe(second_sides)), weight }
        };
        let throws = (0..)
            .zip(pascal_row(coins.n))
            .filter(move |(second_sides, _)| coins.remainders(*second_sides) == (hint, answer));
        Some(Cases {
            title: msg!("coins-cases", hint = hint, answer = answer),
            count: count.clone(),
            list: Box::new(throws.map(case)),
        })
    }

    fn why(&self) -> Vec<Step> {
        why::derive(self)
    }
}
