use super::RemainderTable;
use crate::math::{UBig, pascal_row};
use crate::present::formula::{Formula, LONGEST_SUM, Step, Term, number};

/// Up to this many coins, Pascal's row is written out in numbers.
const LONGEST_ROW: u32 = 15;

pub fn derive(table: &RemainderTable) -> Vec<Step> {
    let coins = table.coins;
    let total = || number(table.total.clone());
    let ways = |second_sides: u32| Term::Choose(coins.n, second_sides);
    let row = if coins.n <= LONGEST_ROW {
        Term::Sum(pascal_row(coins.n).map(number).collect())
    } else {
        Term::Series((0..=coins.n).map(ways).collect())
    };

    let middle = coins.n / 2;
    let (hint, answer) = coins.remainders(middle);
    let same_cell =
        (0..=coins.n).filter(|&second_sides| coins.remainders(second_sides) == (hint, answer)).map(ways).collect();
    let in_cell = table.rows[hint as usize][answer as usize].clone();

    let maxima: Vec<UBig> = (0..coins.m1).map(|hint| table.best_count(hint)).filter(|count| !count.is_zero()).collect();
    let hits = number(maxima.iter().sum::<UBig>());
    let adding_up = if maxima.len() <= LONGEST_SUM {
        Step::shows(msg!("coins-why-hits"), Term::Sum(maxima.into_iter().map(number).collect()).equals(hits))
    } else {
        Step::shows(msg!("coins-why-hits-many"), hits.alone())
    };
    vec![
        Step::shows(msg!("coins-why-throws"), Term::Power(2, coins.n).equals(total())),
        Step::shows(msg!("coins-why-pascal", n = coins.n), row.equals(total())),
        Step::shows(
            msg!("coins-why-cell", example = coins.describe(middle), hint = hint, answer = answer),
            Term::Series(same_cell).equals(number(in_cell)),
        ),
        Step::says(msg!("coins-why-maxima")),
        adding_up,
        Step::shows(msg!("coins-why-chance"), Formula::of(&table.chance())),
    ]
}
