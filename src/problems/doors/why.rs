use super::{Doors, DoorsHost};
use crate::model::prelude::*;

pub fn derive(game: Doors) -> Vec<Step> {
    match game.host {
        DoorsHost::Knows => knowing_host(game),
        DoorsHost::Random => guessing_host(game),
    }
}

fn knowing_host(game: Doors) -> Vec<Step> {
    let elsewhere = Fraction::new(game.doors - 1, game.doors);
    let (n, k) = (|| Term::Letter('n', game.doors), Term::Letter('k', game.opened));
    let one_in_n = || number(1).over(n());
    let gain = n().minus(number(1)).over(n().minus(number(1)).minus(k));
    vec![
        Step::shows(msg!("doors-why-stay", n = game.doors), Formula::of(&game.stay())),
        Step::shows(msg!("doors-why-elsewhere"), number(1).minus(Term::from(&game.stay())).comes_to(&elsewhere))
            .beside(game.shares()),
        Step::shows(msg!("doors-why-always"), one_in_n().times(gain).alone().exceeds(one_in_n())),
        Step::shows(
            msg!("doors-why-switch", others = game.others()),
            Term::from(&elsewhere).times(number(1).over(number(game.others()))).comes_to(&game.switch()),
        ),
    ]
}

fn guessing_host(game: Doors) -> Vec<Step> {
    let counted = Fraction::new(game.doors - game.opened, game.doors);
    vec![
        Step::shows(msg!("doors-why-random-counted", n = game.doors, k = game.opened), Formula::of(&counted))
            .beside(game.shares()),
        Step::shows(
            msg!("doors-why-random-share"),
            number(1).over(number(game.doors)).over(Term::from(&counted)).comes_to(&game.switch()),
        ),
    ]
}
