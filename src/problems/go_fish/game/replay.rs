//! A whole game, move by move, and the contest's output.

use super::{CardTable, FishGame, FishMove};
use crate::message::Message;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    /// The deal, with its pokers already set aside.
    pub start: CardTable,
    /// The moves that were played: none after the end of the game.
    pub steps: Vec<FishMove>,
}

/// The contest's output. It displays as its two lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FishAnswer {
    /// The cards that player 1 received in the first move.
    pub received: u32,
    pub pokers: [u32; 3],
}

impl FishGame {
    pub fn replay(&self) -> Replay {
        let mut replay = Replay { start: CardTable::deal(self), steps: Vec::new() };
        for &ask in &self.moves {
            if replay.ended() {
                break;
            }
            replay.steps.push(replay.end().play(ask));
        }
        replay
    }

    pub fn answer(&self) -> FishAnswer {
        self.replay().answer()
    }
}

impl Replay {
    /// The table after `moves` moves, or after the last one if there were fewer.
    pub fn table(&self, moves: usize) -> &CardTable {
        self.steps[..moves.min(self.steps.len())].last().map_or(&self.start, |step| &step.after)
    }

    pub fn end(&self) -> &CardTable {
        self.table(self.steps.len())
    }

    pub fn ended(&self) -> bool {
        self.steps.last().is_some_and(FishMove::ends_game)
    }

    /// What led to [`Self::table`]: the deal for 0 moves, and otherwise the last move.
    pub fn explanation(&self, moves: usize) -> Vec<Message> {
        if let Some(step) = self.steps[..moves.min(self.steps.len())].last() {
            return [step.request()].into_iter().chain(step.explanation()).collect();
        }
        let pokers = self.dealt_pokers().map(|(player, rank)| msg!("fish-rule-poker", player = player, rank = rank));
        [msg!("fish-rule-deal")].into_iter().chain(pokers).collect()
    }

    /// The player and the rank of each poker in the deal.
    pub fn dealt_pokers(&self) -> impl Iterator<Item = (u8, u8)> {
        (1..).zip(&self.start.pokers).flat_map(|(player, ranks)| ranks.iter().map(move |&rank| (player, rank)))
    }

    pub fn answer(&self) -> FishAnswer {
        FishAnswer {
            received: self.steps.first().map_or(0, |step| step.received.into()),
            pokers: self.end().pokers.each_ref().map(|ranks| ranks.len() as u32),
        }
    }
}

impl FishAnswer {
    pub fn numbers(self) -> [u32; 4] {
        [self.received, self.pokers[0], self.pokers[1], self.pokers[2]]
    }
}

impl fmt::Display for FishAnswer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [received, first, second, third] = self.numbers();
        writeln!(out, "{received}\n{first} {second} {third}")
    }
}
