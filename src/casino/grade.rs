//! Grades skill, never luck: each guess's exact chance beside the best guess's.

use super::game::CasinoGame;
use super::odds::{Clue, GuessClass, Odds};
use super::record::{Guess, Record};
use crate::input::excerpt;
use crate::math::Fraction;
use crate::message::{Message, Notice, Value};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Arc;

const MOST_DECIMALS: u8 = 9;

/// The totals of a game. A round's fractions and words are made only when it is asked for.
#[derive(Clone, Debug)]
pub struct Grade {
    pub game: CasinoGame,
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

#[derive(Clone, Copy, Debug, Serialize, Deserialize, PartialEq, Eq, Hash)]
pub(super) enum Weakness {
    ImpossibleSum,
    RarerSum,
    OpenDoor,
    NoSuchDoor,
    Stayed,
    ImpossibleRemainder { hint: u32 },
    RarerRemainder { hint: u32 },
}

impl Weakness {
    pub fn reason(self, guess: &str, best: u32) -> Message {
        let reason = match self {
            Self::ImpossibleSum => msg!("casino-reason-impossible-sum"),
            Self::RarerSum => msg!("casino-reason-rarer-sum"),
            Self::OpenDoor => msg!("casino-reason-open-door"),
            Self::NoSuchDoor => msg!("casino-reason-no-such-door"),
            Self::Stayed => msg!("casino-reason-stayed"),
            Self::ImpossibleRemainder { hint } => msg!("casino-reason-impossible-remainder", hint = hint),
            Self::RarerRemainder { hint } => msg!("casino-reason-rarer-remainder", hint = hint),
        };
        reason.with("guess", guess).with("best", best)
    }
}

impl Grade {
    /// Grades the finished rounds. There is no grade before the game is announced.
    pub fn new(record: Record) -> Option<Self> {
        let (game, rounds) = record.protocol().announced()?;
        let odds = Arc::clone(record.odds()?);
        let (mut tally, mut best_tally) = (vec![0; odds.classes()], vec![0; odds.classes()]);
        let mut is_weak = vec![None; odds.classes()];
        let mut weak_rounds = Vec::new();
        for round in 0..record.played() {
            let (taken, best) = classes(&record, &odds, round);
            tally[taken.0] += 1;
            best_tally[best.0] += 1;
            let weak = match taken {
                GuessClass::HOPELESS => best != GuessClass::HOPELESS,
                _ => *is_weak[taken.0].get_or_insert_with(|| odds.chance(taken) < odds.chance(best)),
            };
            if weak {
                weak_rounds.push(round);
            }
        }
        let expected = odds.expected(&tally);
        let best_expected = if weak_rounds.is_empty() { expected.clone() } else { odds.expected(&best_tally) };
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

    /// The classes of a played round's guess and of its best guess.
    pub fn classes(&self, round: u32) -> (GuessClass, GuessClass) {
        classes(&self.record, &self.odds, round)
    }

    pub(super) fn best_guess(&self, round: u32) -> u32 {
        self.odds.best_guess(self.record.clue(round))
    }

    /// What is wrong with a played round's guess, if another had a better chance.
    pub(super) fn weakness(&self, round: u32) -> Option<Weakness> {
        self.weak_rounds.binary_search(&round).ok()?;
        let guess = self.record.guess(round)?.plain();
        let clue = self.record.clue(round);
        Some(match (clue, self.odds.class(clue, guess)) {
            (Clue::Nothing, GuessClass::HOPELESS) => Weakness::ImpossibleSum,
            (Clue::Nothing, _) => Weakness::RarerSum,
            (Clue::Doors { opened, .. }, _) if opened.iter().any(|&door| guess == Some(door.into())) => {
                Weakness::OpenDoor
            }
            (Clue::Doors { .. }, GuessClass::HOPELESS) => Weakness::NoSuchDoor,
            (Clue::Doors { .. }, _) => Weakness::Stayed,
            (Clue::Hint(hint), GuessClass::HOPELESS) => Weakness::ImpossibleRemainder { hint },
            (Clue::Hint(hint), _) => Weakness::RarerRemainder { hint },
        })
    }

    /// A round, counted from 0, if it was played.
    pub fn round(&self, round: u32) -> Option<GradedRound> {
        let guess = self.record.guess(round)?;
        let (taken, best) = self.classes(round);
        let (chance, best_chance) = (self.odds.chance(taken), self.odds.chance(best));
        let best_guess = self.best_guess(round);
        let reason = self.weakness(round).map(|weakness| weakness.reason(&excerpt(&guess.to_string()), best_guess));
        Some(GradedRound { number: round + 1, guess, chance, best_guess, best_chance, reason })
    }

    /// The played rounds within `window`, counted from 0.
    pub fn window(&self, window: Range<u32>) -> Vec<GradedRound> {
        window.map_while(|round| self.round(round)).collect()
    }

    /// One sentence: what these guesses could expect, and what the best could.
    pub fn summary(&self) -> Message {
        let [expected, best] = self.hits_in_words();
        msg!("casino-grade-summary", weak = self.weak_rounds.len(), expected = expected, best = best)
    }

    /// The expected and the best expected hits, with enough decimals to tell them apart, and the best from 0.
    pub(super) fn hits_in_words(&self) -> [Value; 2] {
        let (expected, best) = (self.expected.to_f64(), self.best_expected.to_f64());
        let is_enough = |&decimals: &u8| {
            let rounded = |hits: f64| (hits * 10f64.powi(decimals.into())).round();
            rounded(best) > if self.weak_rounds.is_empty() { 0.0 } else { rounded(expected) }
        };
        let decimals = (2..=MOST_DECIMALS).find(is_enough).unwrap_or(2);
        [expected, best].map(|hits| Value::Decimal(hits, decimals))
    }
}

fn classes(record: &Record, odds: &Odds, round: u32) -> (GuessClass, GuessClass) {
    let clue = record.clue(round);
    let guess = record.guess(round).and_then(|guess| guess.plain());
    (odds.class(clue, guess), odds.class(clue, Some(odds.best_guess(clue))))
}
