//! The equally likely cases: where the prize is, and which remaining door one would switch to.

use super::{Doors, Host};
use crate::math::UBig;
use crate::message::Message;
use crate::present::picture::{Door, Piece, Scene};
use crate::problems::Case;

const MOST_DOORS_DRAWN: u32 = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Winner {
    Stay,
    Switch,
    Neither,
}

pub struct Round {
    pub prize: u32,
    pub pick: u32,
    pub opened: Vec<u32>,
    pub switch: u32,
}

impl Round {
    /// A long row of doors is cut down to those that matter.
    pub fn scene(&self, game: Doors, caption: Message) -> Scene {
        let piece = |number: u32| {
            let (has_prize, is_picked, is_switched_to) =
                (number == self.prize, number == self.pick, number == self.switch);
            if game.doors <= MOST_DOORS_DRAWN || has_prize || is_picked || is_switched_to {
                Piece::Door(Door {
                    number,
                    is_open: self.opened.contains(&number),
                    has_prize,
                    is_picked,
                    is_switched_to,
                })
            } else {
                Piece::Gap
            }
        };
        let mut pieces: Vec<Piece> = (1..=game.doors).map(piece).collect();
        pieces.dedup();
        Scene::new(pieces, caption)
    }
}

impl Doors {
    /// The doors that may hide the prize in a round that counts. A guessing host has ruled some out.
    pub(super) fn hiding_places(self) -> u32 {
        if self.host == Host::Knows { self.doors } else { self.doors - self.opened }
    }

    pub(super) fn all_cases(self) -> u32 {
        self.hiding_places() * self.others()
    }

    pub(super) fn count_cases(self, winner: Winner) -> u32 {
        match winner {
            Winner::Stay => self.others(),
            Winner::Switch => self.hiding_places() - 1,
            Winner::Neither => (self.hiding_places() - 1) * (self.others() - 1),
        }
    }

    /// The player points at door 1. Which empty doors are opened changes nothing, so the host takes the last ones.
    pub(super) fn list_cases(self, winner: Winner) -> impl Iterator<Item = Case> {
        let prizes = if winner == Winner::Stay { 1..=1 } else { 2..=self.hiding_places() };
        prizes.flat_map(move |prize| {
            let opened: Vec<u32> =
                (2..=self.doors).rev().filter(|&door| door != prize).take(self.opened as usize).collect();
            let first_opened = opened[opened.len() - 1];
            let closed = (2..=self.doors).filter(move |&door| door < first_opened || door == prize);
            closed.filter(move |&switch| (switch == prize) == (winner == Winner::Switch)).map(move |switch| {
                let round = Round { prize, pick: 1, opened: opened.clone(), switch };
                Case { scene: round.scene(self, msg!("doors-case", prize = prize, switch = switch)), weight: UBig::ONE }
            })
        })
    }
}
