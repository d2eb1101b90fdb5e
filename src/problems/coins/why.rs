use super::Coins;
use crate::math::{Strategy, pascal_row};
use crate::model::prelude::*;
use crate::present::formula::LONGEST_SUM;

/// Up to this many coins, Pascal's row is written out in numbers.
const LONGEST_ROW: u32 = 15;
const MOST_CELLS_LISTED: u32 = 100;

pub fn derive(coins: Coins, pairs: &Distribution) -> Vec<Step> {
    let total = || number(pairs.total().clone());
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
    let in_cell = pairs.count((hint, answer)).clone();

    let Strategy { replies, .. } = Strategy::best(pairs);
    let maxima: Vec<UBig> = replies.into_iter().map(|reply| reply.hits).filter(|hits| !hits.is_zero()).collect();
    let chance = pairs.share(maxima.iter().sum());
    let hits = number(chance.count.clone());
    let adding_up = if maxima.len() <= LONGEST_SUM {
        Step::shows(msg!("coins-why-hits"), Term::Sum(maxima.into_iter().map(number).collect()).equals(hits))
    } else {
        Step::shows(msg!("coins-why-hits-many"), hits.alone())
    };
    let mut steps = vec![
        Step::shows(msg!("coins-why-throws"), Term::Power(2, coins.n).equals(total())),
        Step::shows(msg!("coins-why-pascal", n = coins.n), row.equals(total())),
        Step::shows(
            msg!("coins-why-cell", example = coins.describe(middle), hint = hint, answer = answer),
            Term::Series(same_cell).equals(number(in_cell)),
        )
        .beside(coins.picture(pairs)),
    ];
    steps.extend(whole_table(coins, pairs));
    steps.extend([
        Step::says(msg!("coins-why-maxima")),
        adding_up,
        Step::shows(msg!("coins-why-chance"), Formula::of(&chance)),
    ]);
    steps
}

/// So that a copy of the derivation needs no chart.
fn whole_table(coins: Coins, pairs: &Distribution) -> Option<Step> {
    let row = |hint: u32| {
        let counts: Vec<_> = (0..coins.m2).map(|answer| pairs.count((hint, answer)).to_string()).collect();
        format!("({})", counts.join(", "))
    };
    let is_short = coins.n <= LONGEST_ROW && coins.m1 * coins.m2 <= MOST_CELLS_LISTED;
    is_short.then(|| Step::says(msg!("coins-why-rows", rows = Value::list((0..coins.m1).map(row)))))
}
