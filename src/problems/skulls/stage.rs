//! The skulls as one of the players sees them.

use super::Skulls;
use crate::model::Playable;
use crate::model::prelude::*;
use crate::present::round::{Luck, Payout, Round, SkullRow, Tableau};
use crate::simulate::stream_of;

impl Skulls {
    /// None for a tie.
    pub fn payout(&self, tails: [u32; 3]) -> Option<Payout> {
        let place_of = |rank: usize| tails.iter().position(|own| tails.iter().filter(|&t| t < own).count() == rank);
        let order = [place_of(0)?, place_of(1)?, place_of(2)?];
        let [a, b, c] = order.map(|place| tails[place]);
        let prizes = &self.prize * &Fraction::whole(a);
        let winnings = &prizes + &Fraction::whole(if a > 0 { c } else { 0 });
        Some(Payout { order, winnings, profit: &Fraction::whole(a + b) - &prizes })
    }
}

impl Playable for Skulls {
    /// The reader's choice takes the place of the first player's draw.
    fn round(&self, seed: u64, number: u32, moves: &[u32]) -> Round {
        let mut row = SkullRow { players: self.players, choice: moves.first().copied(), tails: [0; 3], payout: None };
        let Some(choice) = row.choice else {
            return Round::asking(Tableau::Skulls(row), msg!("stage-skulls-drop", players = self.players), 1..=3);
        };
        let (own, first_draw) = (choice as usize - 1, stream_of(seed, number.into()).below(3));
        row.tails = self.drop_tails(&mut stream_of(seed, number.into()));
        row.tails[first_draw as usize] -= 1;
        row.tails[own] += 1;
        row.payout = self.payout(row.tails);
        let Some(Payout { order: [emptiest, middle, fullest], profit, .. }) = row.payout.clone() else {
            return Round::ended(Tableau::Skulls(row), msg!("stage-skulls-tie"), Luck::Void, choice);
        };
        let (a, b) = (row.tails[emptiest], row.tails[middle]);
        let words = if a == 0 { msg!("stage-skulls-empty") } else { msg!("stage-skulls-paid") };
        let words = words.with("skull", emptiest + 1).with("kept", a + b).with("profit", profit);
        let words = words.with("fullest", row.tails[fullest]);
        let words = words.with("paid", &self.prize * &Fraction::whole(a));
        Round::ended(Tableau::Skulls(row), words, Luck::of(own == emptiest), choice)
    }

    fn strategy(&self, skull: u32) -> Message {
        msg!("stage-skull", skull = skull)
    }
}
