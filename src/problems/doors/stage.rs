//! The doors as a person plays them.

use super::Doors;
use crate::model::Playable;
use crate::model::prelude::*;
use crate::present::round::{DoorRow, Luck, Round, Tableau};
use crate::simulate::stream_of;

const STAYING: u32 = 0;
const SWITCHING: u32 = 1;

impl Doors {
    /// `moves` are the first pick and the guess, as far as they are made.
    pub fn round_of(self, prize: u32, opened: &[u32], moves: &[u32]) -> Round {
        let mut row = DoorRow { doors: self.doors, ..DoorRow::default() };
        let Some(&pick) = moves.first() else {
            return Round::asking(Tableau::Doors(row), msg!("stage-doors-pick"), 1..=self.doors);
        };
        (row.pick, row.opened) = (Some(pick), opened.to_vec());
        if opened.contains(&prize) {
            let row = Tableau::Doors(DoorRow { prize: Some(prize), ..row });
            return Round::ended(row, msg!("stage-doors-revealed", prize = prize), Luck::Void, STAYING);
        }
        let Some(&guess) = moves.get(1) else {
            let question = msg!("stage-doors-guess", k = self.opened, door = opened[0], pick = pick);
            let closed = (1..=self.doors).filter(|door| !opened.contains(door));
            return Round::asking(Tableau::Doors(row), question, closed);
        };
        let words = match (guess == pick, guess == prize) {
            (true, true) => msg!("stage-doors-stay-won"),
            (true, false) => msg!("stage-doors-stay-lost"),
            (false, true) => msg!("stage-doors-switch-won"),
            (false, false) => msg!("stage-doors-switch-lost"),
        };
        let row = Tableau::Doors(DoorRow { guess: Some(guess), prize: Some(prize), ..row });
        let strategy = if guess == pick { STAYING } else { SWITCHING };
        Round::ended(row, words.with("guess", guess).with("prize", prize), Luck::of(guess == prize), strategy)
    }
}

impl Playable for Doors {
    fn round(&self, seed: u64, number: u32, moves: &[u32]) -> Round {
        let round = self.play_round(&mut stream_of(seed, number.into()), moves.first().copied());
        self.round_of(round.prize, &round.opened, moves)
    }

    fn strategy(&self, strategy: u32) -> Message {
        if strategy == STAYING { msg!("stage-doors-staying") } else { msg!("stage-doors-switching") }
    }

    fn usual_strategies(&self) -> Vec<u32> {
        vec![STAYING, SWITCHING]
    }
}
