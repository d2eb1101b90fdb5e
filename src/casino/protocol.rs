//! Who says what next. This file owns every transition.
//!
//! The casino opens with the game's letter, its parameters and the number of rounds T. Then, T times:
//!
//! | Game | A round                                                               |
//! |------|-----------------------------------------------------------------------|
//! | A    | robot: a guess                                                        |
//! | B    | robot: a door from 1 to n; casino: k doors from 1 to n; robot: a guess |
//! | C    | casino: a hint below m1; robot: a guess                               |
//!
//! A guess is any integer. Nothing may follow round T. Line breaks mean nothing, as to `cin`.
//! A word that is refused leaves the state as it was, so a person can try again.
//!
//! A casino that opens the picked door, or one door twice, breaks its rules but can still be
//! followed. That is reported as a [`Fault`], and the caller decides how bad it is.

use super::game::{CasinoGame, DoorSet, Letter};
use crate::input::{Integer, Word};
use crate::message::{Message, Result};
use serde::{Deserialize, Serialize};

pub const MOST_ROUNDS: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Casino,
    Robot,
}

/// What comes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProtocolStep {
    Letter,
    Parameter,
    Rounds,
    Pick,
    Opening,
    Hint,
    Guess,
    Over,
}

impl ProtocolStep {
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Over => None,
            Self::Pick | Self::Guess => Some(Side::Robot),
            _ => Some(Side::Casino),
        }
    }
}

/// What a word turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Letter,
    Parameter {
        letter: Letter,
        index: usize,
        value: u32,
    },
    Start(CasinoGame),
    /// A pick, an opened door or a hint.
    Clue(u32, Option<Fault>),
    Guess(Integer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    OpenedPick,
    RepeatedDoor,
    /// Takes the odds to see, so `Record` finds this one.
    ImpossibleHint,
}

#[derive(Clone, Debug, Default)]
pub struct Protocol {
    letter: Option<Letter>,
    parameters: Vec<u32>,
    game: Option<CasinoGame>,
    rounds: Option<u32>,
    played: u32,
    round: OpenRound,
}

#[derive(Clone, Debug, Default)]
struct OpenRound {
    clues: usize,
    pick: u32,
    opened: DoorSet,
}

impl Protocol {
    /// The state once the casino has announced this game.
    pub fn started(game: CasinoGame, rounds: u32) -> Self {
        Self { letter: Some(game.letter()), game: Some(game), rounds: Some(rounds), ..Self::default() }
    }

    pub fn step(&self) -> ProtocolStep {
        let Some(game) = self.game else {
            return if self.letter.is_some() { ProtocolStep::Parameter } else { ProtocolStep::Letter };
        };
        match (game, self.rounds) {
            (_, None) => ProtocolStep::Rounds,
            (_, Some(rounds)) if self.played == rounds => ProtocolStep::Over,
            _ if self.round.clues == game.clue_length() => ProtocolStep::Guess,
            (CasinoGame::Doors(_), _) if self.round.clues == 0 => ProtocolStep::Pick,
            (CasinoGame::Doors(_), _) => ProtocolStep::Opening,
            _ => ProtocolStep::Hint,
        }
    }

    /// The game and its number of rounds, once both are known.
    pub fn announced(&self) -> Option<(CasinoGame, u32)> {
        self.game.zip(self.rounds)
    }

    /// The rounds that are finished.
    pub fn played(&self) -> u32 {
        self.played
    }

    /// Whether only the robot has anything left to say.
    pub fn casino_is_done(&self) -> bool {
        self.announced().is_some_and(|(game, rounds)| {
            let last_clue_given = self.played + 1 == rounds && self.step() == ProtocolStep::Guess;
            matches!(game, CasinoGame::Dice(_)) || self.played == rounds || last_clue_given
        })
    }

    /// A noun phrase for what comes next or, after the end, for what came last.
    pub fn expected(&self) -> Message {
        let round = self.played + 1;
        match (self.step(), self.letter) {
            (ProtocolStep::Parameter, Some(letter)) => letter.describe(self.parameters.len()),
            (ProtocolStep::Letter | ProtocolStep::Parameter, _) => msg!("casino-what-letter"),
            (ProtocolStep::Rounds, _) => msg!("casino-what-rounds"),
            (ProtocolStep::Pick, _) => msg!("casino-what-pick", round = round),
            (ProtocolStep::Opening, _) => msg!("casino-what-opening", round = round),
            (ProtocolStep::Hint, _) => msg!("casino-what-hint", round = round),
            (ProtocolStep::Guess, _) => msg!("casino-what-guess", round = round),
            (ProtocolStep::Over, _) if self.played == 0 || self.letter == Some(Letter::A) => {
                msg!("casino-what-game", rounds = self.played)
            }
            (ProtocolStep::Over, _) => msg!("casino-what-round", round = self.played),
        }
    }

    /// Takes the next word of whoever has the turn.
    pub fn feed(&mut self, word: &Word) -> Result<Event> {
        let Some(letter) = self.letter else {
            self.letter = Some(Letter::read(word)?);
            return Ok(Event::Letter);
        };
        let Some(game) = self.game else { return self.feed_parameter(letter, word) };
        let limits = match (self.step(), game) {
            (ProtocolStep::Over, _) => return Err(word.left_over(self.expected())),
            (ProtocolStep::Rounds, _) => {
                self.rounds = Some(word.within(0..=MOST_ROUNDS, || self.expected())?);
                return Ok(Event::Start(game));
            }
            (ProtocolStep::Hint, CasinoGame::Coins(coins)) => 0..=coins.m1 - 1,
            (ProtocolStep::Pick | ProtocolStep::Opening, CasinoGame::Doors(doors)) => 1..=doors.doors,
            _ => return Ok(self.end_round(word.any_integer(|| self.expected())?)),
        };
        Ok(self.advance(word.within(limits, || self.expected())?))
    }

    /// Takes the next number of a round from our own dealer or robot, who keep to the limits.
    pub(super) fn advance(&mut self, number: u32) -> Event {
        let mut fault = None;
        match self.step() {
            ProtocolStep::Guess => return self.end_round(Integer::Small(number.into())),
            ProtocolStep::Pick => self.round.pick = number,
            ProtocolStep::Opening if self.round.opened.contains(number) => fault = Some(Fault::RepeatedDoor),
            ProtocolStep::Opening => {
                self.round.opened.insert(number);
                fault = (number == self.round.pick).then_some(Fault::OpenedPick);
            }
            step => debug_assert_eq!(step, ProtocolStep::Hint),
        }
        self.round.clues += 1;
        Event::Clue(number, fault)
    }

    fn feed_parameter(&mut self, letter: Letter, word: &Word) -> Result<Event> {
        let index = self.parameters.len();
        let value = word.within(letter.limits(&self.parameters), || self.expected())?;
        self.parameters.push(value);
        if self.parameters.len() == letter.parameters().len() {
            self.game = Some(CasinoGame::new(letter, &self.parameters)?);
        }
        Ok(Event::Parameter { letter, index, value })
    }

    fn end_round(&mut self, guess: Integer) -> Event {
        self.played += 1;
        self.round = OpenRound::default();
        Event::Guess(guess)
    }
}
