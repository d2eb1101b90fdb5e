//! A game so far: the protocol's state and everything said, at a few bytes a round.

use super::game::CasinoGame;
use super::odds::{Clue, Odds};
use super::protocol::{Event, Fault, Protocol, ProtocolStep, Side};
use crate::input::{Integer, Word};
use crate::message::{Notice, Place, Result};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

/// Our robot always points here first. Every door is as good.
const FIRST_PICK: u32 = 1;
/// Stands in the list of guesses for one that is kept as text.
const UNUSUAL: u32 = u32::MAX;

/// Any integer is a legal guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guess {
    Plain(u32),
    /// The digits of a negative or huge one, which cannot hit.
    Unusual(String),
}

impl Guess {
    pub fn plain(&self) -> Option<u32> {
        match self {
            Self::Plain(number) => Some(*number),
            Self::Unusual(_) => None,
        }
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain(number) => number.fmt(f),
            Self::Unusual(digits) => digits.fmt(f),
        }
    }
}

/// Where the casino first broke one of its rules, and how often it has.
#[derive(Clone, Copy, Debug)]
pub(super) struct Breach {
    pub fault: Fault,
    pub place: Place,
    pub round: u32,
    pub number: u32,
    pub count: u32,
}

impl Breach {
    pub fn note(self) -> Notice {
        let Self { round, number, count, .. } = self;
        match self.fault {
            Fault::OpenedPick => note!("opened-picked-door", round = round, door = number, count = count),
            Fault::RepeatedDoor => note!("door-opened-twice", round = round, door = number, count = count),
            Fault::ImpossibleHint => note!("impossible-hint", round = round, hint = number, count = count),
        }
        .at(self.place)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    protocol: Protocol,
    odds: Option<Arc<Odds>>,
    /// Each round's numbers before the guess, back to back.
    clues: Vec<u16>,
    guesses: Vec<u32>,
    unusual_guesses: Vec<(u32, String)>,
    pub(super) beyond_contest: Vec<Notice>,
    pub(super) breaches: Vec<Breach>,
}

impl Record {
    pub fn started(game: CasinoGame, rounds: u32) -> Self {
        Self { protocol: Protocol::started(game, rounds), odds: Some(Arc::new(Odds::new(game))), ..Self::default() }
    }

    pub fn protocol(&self) -> &Protocol {
        &self.protocol
    }

    pub fn step(&self) -> ProtocolStep {
        self.protocol.step()
    }

    pub fn turn(&self) -> Option<Side> {
        self.step().side()
    }

    pub fn played(&self) -> u32 {
        self.protocol.played()
    }

    /// Known once the game has been announced.
    pub fn odds(&self) -> Option<&Arc<Odds>> {
        self.odds.as_ref()
    }

    /// Takes the next word of whoever has the turn. A refused word changes nothing.
    pub fn feed(&mut self, word: &Word) -> Result<()> {
        let step = self.step();
        let event = self.protocol.feed(word)?;
        match event {
            Event::Parameter { letter, index, value } => {
                self.beyond_contest.extend(letter.beyond_contest(index, value, word.place));
            }
            Event::Start(game) => self.odds = Some(Arc::new(Odds::new(game))),
            Event::Clue(door, Some(fault)) => self.count_breach(fault, door, word.place),
            Event::Clue(hint, _)
                if step == ProtocolStep::Hint && self.odds().is_some_and(|odds| !odds.can_occur(hint)) =>
            {
                self.count_breach(Fault::ImpossibleHint, hint, word.place);
            }
            Event::Guess(guess) if plain(guess).is_none() => {
                self.unusual_guesses.push((self.played() - 1, word.digits()));
            }
            _ => {}
        }
        self.keep(event);
        Ok(())
    }

    /// Takes the next number of a round from our own dealer or robot.
    pub(super) fn advance(&mut self, number: u32) {
        let event = self.protocol.advance(number);
        self.keep(event);
    }

    /// What the best robot says now, if the turn is its.
    pub fn best_move(&self) -> Option<u32> {
        match self.step() {
            ProtocolStep::Pick => Some(FIRST_PICK),
            ProtocolStep::Guess => Some(self.odds()?.best_guess(self.clue(self.played()))),
            _ => None,
        }
    }

    /// What was said before the guess of a round, counted from 0. The round under way has what it has so far.
    pub fn clue(&self, round: u32) -> Clue<'_> {
        let Some((game, _)) = self.protocol.announced() else { return Clue::Nothing };
        let from = self.clues.get(round as usize * game.clue_length()..).unwrap_or_default();
        match (game, &from[..from.len().min(game.clue_length())]) {
            (CasinoGame::Doors(_), [pick, opened @ ..]) => Clue::Doors { pick: (*pick).into(), opened },
            (_, [hint]) => Clue::Hint((*hint).into()),
            _ => Clue::Nothing,
        }
    }

    /// The guess of a finished round, counted from 0.
    pub fn guess(&self, round: u32) -> Option<Guess> {
        match *self.guesses.get(round as usize)? {
            UNUSUAL => {
                let index = self.unusual_guesses.partition_point(|(earlier, _)| *earlier < round);
                Some(Guess::Unusual(self.unusual_guesses[index].1.clone()))
            }
            guess => Some(Guess::Plain(guess)),
        }
    }

    /// Whether two records of one game hold the same numbers.
    pub(super) fn has_same_rounds(&self, other: &Self) -> bool {
        self.clues == other.clues && self.guesses == other.guesses
    }

    /// How many picks, opened doors and hints are kept.
    pub(super) fn clue_count(&self) -> usize {
        self.clues.len()
    }

    /// Parameters beyond the contest's, then one note for each rule that the casino broke.
    pub fn notes(&self) -> Vec<Notice> {
        self.beyond_contest.iter().cloned().chain(self.breaches.iter().map(|breach| breach.note())).collect()
    }

    fn keep(&mut self, event: Event) {
        match event {
            Event::Clue(number, _) => self.clues.push(number as u16),
            Event::Guess(guess) => self.guesses.push(plain(guess).unwrap_or(UNUSUAL)),
            _ => {}
        }
    }

    fn count_breach(&mut self, fault: Fault, number: u32, place: Place) {
        match self.breaches.iter_mut().find(|breach| breach.fault == fault) {
            Some(breach) => breach.count += 1,
            None => self.breaches.push(Breach { fault, place, round: self.played() + 1, number, count: 1 }),
        }
    }
}

fn plain(guess: Integer) -> Option<u32> {
    match guess {
        Integer::Small(number) => u32::try_from(number).ok().filter(|&number| number != UNUSUAL),
        Integer::Huge => None,
    }
}
