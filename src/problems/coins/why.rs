use super::RemainderTable;
use crate::math::{UBig, pascal_row};
use crate::present::formula::{Formula, Step, Term, number};

/// Up to this many coins, Pascal's row is written out in numbers.
const LONGEST_ROW: u32 = 7;

pub fn derive(table: &RemainderTable) -> Vec<Step> {
    let coins = table.coins;
    let total = || number(table.total.clone());
    let ways = |second_sides: u32| Term::Choose(coins.n, second_sides);
    let row = if coins.n <= LONGEST_ROW {
        pascal_row(coins.n).map(number).collect()
    } else {
        (0..=coins.n).map(ways).collect()
    };

    let middle = coins.n / 2;
    let (hint, answer) = coins.remainders(middle);
    let same_cell =
        (0..=coins.n).filter(|&second_sides| coins.remainders(second_sides) == (hint, answer)).map(ways).collect();
    let in_cell = table.rows[hint as usize][answer as usize].clone();

    let maxima: Vec<UBig> = (0..coins.m1).map(|hint| table.best_count(hint)).filter(|count| !count.is_zero()).collect();
    let hits: UBig = maxima.iter().sum();
    vec![
        Step::shows(msg!("coins-why-throws"), Term::Power(2, coins.n).equals(total())),
        Step::shows(msg!("coins-why-pascal", n = coins.n), Term::Sum(row).equals(total())),
        Step::shows(
            msg!("coins-why-cell", example = coins.describe(middle), hint = hint, answer = answer),
            Term::Sum(same_cell).equals(number(in_cell)),
        ),
        Step::shows(msg!("coins-why-maxima"), Term::Sum(maxima.into_iter().map(number).collect()).equals(number(hits))),
        Step::shows(msg!("coins-why-chance"), Formula::of(&table.chance())),
    ]
}
