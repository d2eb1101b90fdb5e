//! Grades skill, never luck: each guess's exact chance beside the best guess's.

use super::game::Game;
use super::odds::{Clue, Odds, Prospect};
use super::record::{Guess, Record};
use crate::input::excerpt;
use crate::math::Fraction;
use crate::message::{Message, Notice, Value};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Arc;

/// The totals of a game. A round's fractions and words are made only when it is asked for.
#[derive(Clone, Debug)]
pub struct Grade {
    pub game: Game,
    /// As the casino announced. `played()` of them are graded.
    pub rounds: u32,
    /// The sum of the guesses' chances, in lowest terms.
    pub expected: Fraction,
    pub best_expected: Fraction,
    /// The rounds, counted from 0, in which another guess had a better chance.
    pub weak_rounds: Vec<u32>,
    pub notes: Vec<Notice>,
    pub record: Record,
    odds: Arc<Odds>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GradedRound {
    /// Counted from 1.
    pub number: u32,
    pub guess: Guess,
    pub chance: Fraction,
    pub best_guess: u32,
    pub best_chance: Fraction,
    /// Why the guess is worse than the best, if it is.
    pub reason: Option<Message>,
}

impl Grade {
    /// Grades the finished rounds. There is no grade before the game is announced.
    pub fn new(record: Record) -> Option<Self> {
        let (game, rounds) = record.protocol().announced()?;
        let odds = Arc::clone(record.odds()?);
        let (mut tally, mut best_tally) = (vec![0; odds.prospects()], vec![0; odds.prospects()]);
        let mut is_weak = vec![None; odds.prospects()];
        let mut weak_rounds = Vec::new();
        for round in 0..record.played() {
            let (taken, best) = prospects(&record, &odds, round);
            tally[taken.0] += 1;
            best_tally[best.0] += 1;
            let weak = match taken {
                Prospect::HOPELESS => best != Prospect::HOPELESS,
                _ => *is_weak[taken.0].get_or_insert_with(|| odds.chance(taken) < odds.chance(best)),
            };
            if weak {
                weak_rounds.push(round);
            }
        }
        let (expected, best_expected) = (odds.expected(&tally), odds.expected(&best_tally));
        Some(Self { game, rounds, expected, best_expected, weak_rounds, notes: record.notes(), record, odds })
    }

    pub fn played(&self) -> u32 {
        self.record.played()
    }

    pub fn is_complete(&self) -> bool {
        self.played() == self.rounds
    }

    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The prospects of a played round's guess and of its best guess.
    pub fn prospects(&self, round: u32) -> (Prospect, Prospect) {
        prospects(&self.record, &self.odds, round)
    }

    /// A round, counted from 0, if it was played.
    pub fn round(&self, round: u32) -> Option<GradedRound> {
        let guess = self.record.guess(round)?;
        let clue = self.record.clue(round);
        let (taken, best) = self.prospects(round);
        let (chance, best_chance) = (self.odds.chance(taken), self.odds.chance(best));
        let best_guess = self.odds.best_guess(clue);
        let reason = (chance < best_chance).then(|| {
            msg!(reason_key(clue, &guess, taken), guess = excerpt(&guess.to_string()), best = best_guess)
                .with("hint", if let Clue::Hint(hint) = clue { hint } else { 0 })
        });
        Some(GradedRound { number: round + 1, guess, chance, best_guess, best_chance, reason })
    }

    /// The played rounds within `window`, counted from 0.
    pub fn window(&self, window: Range<u32>) -> Vec<GradedRound> {
        window.map_while(|round| self.round(round)).collect()
    }

    /// One sentence: what these guesses could expect, and what the best could.
    pub fn summary(&self) -> Message {
        msg!(
            "casino-grade-summary",
            weak = self.weak_rounds.len(),
            expected = hits(&self.expected),
            best = hits(&self.best_expected)
        )
    }
}

/// An expected number of hits, as a message shows it.
pub(super) fn hits(expected: &Fraction) -> Value {
    Value::Decimal(expected.to_f64(), 2)
}

fn prospects(record: &Record, odds: &Odds, round: u32) -> (Prospect, Prospect) {
    let clue = record.clue(round);
    let guess = record.guess(round).and_then(|guess| guess.plain());
    (odds.prospect(clue, guess), odds.prospect(clue, Some(odds.best_guess(clue))))
}

fn reason_key(clue: Clue, guess: &Guess, prospect: Prospect) -> &'static str {
    let is_among = |doors: &[u16]| doors.iter().any(|&door| guess.plain() == Some(door.into()));
    match (clue, prospect) {
        (Clue::Nothing, Prospect::HOPELESS) => "casino-reason-impossible-sum",
        (Clue::Nothing, _) => "casino-reason-rarer-sum",
        (Clue::Doors { opened, .. }, _) if is_among(opened) => "casino-reason-open-door",
        (Clue::Doors { .. }, Prospect::HOPELESS) => "casino-reason-no-such-door",
        (Clue::Doors { .. }, _) => "casino-reason-stayed",
        (Clue::Hint(_), Prospect::HOPELESS) => "casino-reason-impossible-remainder",
        (Clue::Hint(_), _) => "casino-reason-rarer-remainder",
    }
}
