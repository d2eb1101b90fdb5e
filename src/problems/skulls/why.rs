use super::{Ledger, Skulls};
use crate::model::prelude::*;
use crate::present::diagram::Diagram;
use std::cmp::Ordering;

pub fn derive(game: &Skulls, gaps: &Distribution) -> Vec<Step> {
    let ledger = Ledger::of(gaps);
    let smallest = Step::shows(msg!("skulls-why-smallest"), Term::Sum([0, 1, 2].map(number).into()).equals(number(3)));
    let decided = number(ledger.decided.clone()).over(Term::Power(3, game.players));
    let decided = Step::shows(msg!("skulls-why-decided"), decided.comes_to(&gaps.share(ledger.decided.clone())));
    let Some(profit) = ledger.profit(&game.prize) else {
        return vec![smallest.beside(Diagram::Piles([0, 1, 2], false)), decided];
    };

    let (kept, winners) = (|| number(ledger.kept.clone()), || number(ledger.winners.clone()));
    let higher_prize = match ledger.break_even() {
        Some(break_even) => Step::shows(msg!("skulls-why-break-even"), kept().over(winners()).comes_to(&break_even)),
        None => Step::says(msg!("skulls-why-no-winners")),
    };
    let mean = kept().minus(Term::from(&game.prize).times(winners())).over(number(ledger.decided.clone()));
    vec![
        smallest,
        one_game(game),
        Step::says(msg!("skulls-why-empty")),
        decided,
        higher_prize,
        Step::shows(
            msg!("skulls-why-profit", kept = ledger.kept.clone(), winners = ledger.winners.clone()),
            mean.comes_to(&profit),
        ),
    ]
}

/// The profit in one game. Up to the contest's prize of 2 it is always positive.
fn one_game(game @ Skulls { prize, .. }: &Skulls) -> Step {
    let tails = game.evenest_decided();
    let (a, b) = (|| Term::Letter('A', tails[0]), || Term::Letter('B', tails[1]));
    let profit = a().plus(b()).minus(Term::from(prize).times(a())).alone();
    let (text, formula) = match prize.cmp(&Fraction::whole(2)) {
        Ordering::Less => (msg!("skulls-why-always-gains"), profit.exceeds(number(0))),
        Ordering::Equal => (msg!("skulls-why-always-gains"), profit.equals(b().minus(a())).exceeds(number(0))),
        Ordering::Greater => (msg!("skulls-why-may-lose"), profit),
    };
    Step::shows(msg!("skulls-why-gap", prize = prize.clone(), outcome = text), formula)
        .beside(Diagram::Piles(tails, true))
}
