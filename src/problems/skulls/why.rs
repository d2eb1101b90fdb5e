use super::Ledger;
use crate::math::Fraction;
use crate::present::formula::{Step, Term, number};
use std::cmp::Ordering;

pub fn derive(ledger: &Ledger) -> Vec<Step> {
    let players = ledger.game.players;
    let smallest = Step::shows(msg!("skulls-why-smallest"), Term::Sum([0, 1, 2].map(number).into()).equals(number(3)));
    let decided = number(ledger.decided.clone()).over(Term::Power(3, players)).comes_to(&ledger.chance_decided());
    let decided = Step::shows(msg!("skulls-why-decided"), decided);
    let Some(profit) = ledger.profit() else { return vec![smallest, decided] };

    let (kept, winners) = (|| number(ledger.kept.clone()), || number(ledger.winners.clone()));
    let higher_prize = match ledger.break_even() {
        Some(break_even) => Step::shows(msg!("skulls-why-break-even"), kept().over(winners()).comes_to(&break_even)),
        None => Step::says(msg!("skulls-why-no-winners")),
    };
    let mean = kept().minus(Term::from(&ledger.game.prize).times(winners())).over(number(ledger.decided.clone()));
    vec![
        smallest,
        one_game(&ledger.game.prize),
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
fn one_game(prize: &Fraction) -> Step {
    let (a, b, prize) = (|| Term::Letter('A'), || Term::Letter('B'), prize.reduced());
    let profit = a().plus(b()).minus(Term::from(&prize).times(a())).alone();
    let (text, formula) = match prize.cmp(&Fraction::whole(2)) {
        Ordering::Less => (msg!("skulls-why-always-gains"), profit.exceeds(number(0))),
        Ordering::Equal => (msg!("skulls-why-always-gains"), profit.equals(b().minus(a())).exceeds(number(0))),
        Ordering::Greater => (msg!("skulls-why-may-lose"), profit),
    };
    Step::shows(msg!("skulls-why-gap", prize = prize, outcome = text), formula)
}
