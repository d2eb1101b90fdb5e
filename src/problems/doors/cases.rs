//! The equally likely cases that count: where the prize is, and which remaining door one would switch to.

use super::{Doors, DoorsRound, NEITHER_WINS, PRIZE_REVEALED, STAY_WINS};
use crate::model::LazyTable;
use crate::model::prelude::*;
use crate::present::picture::Door;
use crate::present::table::{Column, Row, Table};
use crate::simulate::Gauge;

const MOST_DOORS_DRAWN: u32 = 12;
const WINNERS: [&str; 3] = ["doors-stay-wins", "doors-switch-wins", "doors-neither-wins"];

impl DoorsRound {
    /// A long row of doors is cut down to those that matter.
    pub(super) fn scene(&self, game: Doors, caption: Message) -> Scene {
        let Self { prize, pick, switch, .. } = *self;
        let piece = |number: u32| {
            let (has_prize, is_picked, is_switched_to) = (number == prize, number == pick, number == switch);
            let door = Door { number, is_open: self.opened.contains(&number), has_prize, is_picked, is_switched_to };
            let is_drawn = game.doors <= MOST_DOORS_DRAWN || has_prize || is_picked || is_switched_to;
            if is_drawn { Piece::Door(door) } else { Piece::Gap }
        };
        let mut pieces: Vec<Piece> = (1..=game.doors).map(piece).collect();
        pieces.dedup();
        Scene::new(pieces, caption.with("prize", prize).with("pick", pick).with("switch", switch))
    }
}

/// Of the guesses at any closed door, just one wins in each of these cases.
fn share(game: Doors, winner: u32, exact: &Distribution) -> Fraction {
    Fraction::new(exact.count((winner, true)).clone(), game.hiding_places() * game.others())
}

pub fn table(game: Doors, solution: &Solution) -> LazyTable<'_> {
    let (exact, winners) = (&solution.exact, Column::text(msg!("doors-column-winner")));
    let total = share(game, STAY_WINS, exact).total;
    let row = move |winner: u32| {
        let (share, name) = (share(game, winner, exact), msg!(WINNERS[winner as usize]));
        let gauge = Gauge::share_among(2 * winner..2 * winner + 2, 0..2 * PRIZE_REVEALED);
        let is_best = winner != NEITHER_WINS && share == game.switch();
        Row { is_best, ..Row::counted([name.into()], share, gauge, winner) }
    };
    LazyTable::new(Table::of_counts(msg!("doors-table", total = total.clone()), [winners], &total, PRIZE_REVEALED), row)
}

/// The player points at door 1. Which empty doors are opened changes nothing, so the host takes the last ones.
pub fn list(game: Doors, winner: u32, exact: &Distribution) -> Cases<'static> {
    let with_prize = move |prize: u32| {
        let opened: Vec<u32> =
            (2..=game.doors).rev().filter(|&door| door != prize).take(game.opened as usize).collect();
        let first_opened = opened[opened.len() - 1];
        let closed = (2..=game.doors).filter(move |&door| door < first_opened || door == prize);
        closed.map(move |switch| DoorsRound { prize, pick: 1, opened: opened.clone(), switch, any: prize })
    };
    let prizes = if winner == STAY_WINS { 1..=1 } else { 2..=game.hiding_places() };
    let rounds = prizes.flat_map(with_prize).filter(move |round| round.winner() == winner);
    let cases = rounds.map(move |round| Case { scene: round.scene(game, msg!("doors-case")), weight: UBig::ONE });
    let title = msg!("doors-cases", winner = msg!(WINNERS[winner as usize]), total = share(game, winner, exact).total);
    Cases::new(title, exact.count((winner, true)), cases)
}
