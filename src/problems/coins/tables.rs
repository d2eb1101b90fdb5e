//! The grid of hints and answers, and the best guess in each of its rows.

use super::Coins;
use crate::math::{Reply, Strategy};
use crate::model::LazyTable;
use crate::model::prelude::*;
use crate::present::chart::{Cell, Chart, Grid, Plot};
use crate::present::table::{Column, Row, Table, or_dash};
use crate::simulate::Gauge;

pub fn grid(coins: Coins, solution: &Solution) -> Chart {
    let cell = |(index, count): (u32, &UBig)| Cell {
        ways: u16::try_from(count).ok(),
        is_outlined: solution.is_best(index as usize),
        gauge: Some(Gauge::share(index)),
        count: Some(index),
        ..Cell::new(coins.pair_at(index).0, coins.pair_at(index).1, solution.expected()[index as usize])
    };
    let cells = (0..).zip(solution.exact.counts()).filter(|(_, count)| !count.is_zero()).map(cell).collect();
    let grid = Grid { y_label: msg!("coins-hint"), rows: 0..coins.m1, columns: 0..coins.m2, cells };
    solution.chart_of(Plot::Grid(grid), 1)
}

pub fn hints(coins: Coins, exact: &Distribution) -> LazyTable<'static> {
    let columns = [
        Column::number(msg!("coins-hint")),
        Column::number(msg!("coins-column-best")),
        Column::count(msg!("coins-column-outcomes"), exact.total()),
        Column::count(msg!("coins-column-hits"), exact.total()),
        Column::fraction(exact.total()),
        Column::number(msg!("coins-column-chance")),
    ];
    let replies = Strategy::best(exact).replies;
    let row = move |hint: u32| hint_row(coins, replies[hint as usize].clone());
    LazyTable::new(Table::new(msg!("coins-table-hints"), columns, coins.m1), row)
}

fn hint_row(coins: Coins, Reply { hint, guess, cases, hits }: Reply) -> Row {
    let Some(guess) = guess else {
        let cells = [hint.into(), or_dash(None), 0.into(), 0.into(), or_dash(None), or_dash(None)];
        return Row { cells: cells.into(), ..Row::default() };
    };
    let index = coins.index_of((hint, guess));
    let gauge = Gauge::share_among(index, coins.index_of((hint, 0))..coins.index_of((hint + 1, 0)));
    Row::counted([hint.into(), guess.into(), cases.clone().into()], Fraction::new(hits, cases), gauge, index)
}
