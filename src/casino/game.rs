//! The three games, and the limits of their parameters.

use crate::input::Word;
use crate::message::{Message, Notice, Place, Result};
use crate::problems::coins::{self, Coins};
use crate::problems::dice::{self, Dice};
use crate::problems::doors::{self, Doors, DoorsHost};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub(super) const MOST_DOORS: u32 = *doors::DOORS.range().end();
const DICE_THROWN: u32 = 4;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(ascii_case_insensitive)]
pub enum Letter {
    A,
    B,
    C,
}

impl Letter {
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    pub fn read(word: &Word) -> Result<Self> {
        match word.letter() {
            Some('A') => Ok(Self::A),
            Some('B') => Ok(Self::B),
            Some('C') => Ok(Self::C),
            _ => Err(error!("unknown-game", found = word.quoted()).at(word.place)),
        }
    }

    /// The name of the game's lab.
    pub fn problem(self) -> &'static str {
        match self {
            Self::A => "dice",
            Self::B => "doors",
            Self::C => "coins",
        }
    }

    /// The parameters' names, in the order in which the casino says them.
    pub fn parameters(self) -> &'static [&'static str] {
        match self {
            Self::A => &["n"],
            Self::B => &["n", "k"],
            Self::C => &["n", "c1", "c2", "m1", "m2"],
        }
    }

    /// The limits of the parameter that follows `earlier`, which are those of its lab.
    pub fn limits(self, earlier: &[u32]) -> RangeInclusive<u32> {
        match (self, earlier) {
            (Self::A, _) => dice::SIDES.range(),
            (Self::B, []) => doors::DOORS.range(),
            (Self::B, [doors, ..]) => 1..=doors.saturating_sub(2),
            (Self::C, []) => coins::N.range(),
            (Self::C, [_] | [_, _]) => coins::C1.range(),
            (Self::C, _) => coins::M1.range(),
        }
    }

    /// A noun phrase for a parameter.
    pub fn describe(self, index: usize) -> Message {
        match (self, index) {
            (Self::A, _) => msg!("casino-what-sides"),
            (Self::B, 0) => msg!("casino-what-doors"),
            (Self::B, _) => msg!("casino-what-opened"),
            (Self::C, 0) => msg!("casino-what-coins"),
            (Self::C, 1 | 2) => msg!("casino-what-coin-side", name = self.parameters()[index]),
            (Self::C, _) => msg!("casino-what-modulus", name = self.parameters()[index]),
        }
    }

    /// The note for a value that the contest never uses.
    pub(super) fn beyond_contest(self, index: usize, value: u32, place: Place) -> Option<Notice> {
        let (low, high) = match (self, index) {
            (Self::A, _) => (6, 10),
            (Self::B, 0) => (3, 10),
            (Self::B, _) => return None,
            (Self::C, _) => (1, 10),
        };
        let name = self.parameters()[index];
        (!(low..=high).contains(&value))
            .then(|| note!("beyond-contest", name = name, value = value, low = low, high = high).at(place))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CasinoGame {
    Dice(Dice),
    Doors(Doors),
    Coins(Coins),
}

impl CasinoGame {
    /// The game with these parameters, given in the casino's order and checked against their limits.
    pub fn new(letter: Letter, values: &[u32]) -> Result<Self> {
        for index in 0..letter.parameters().len() {
            let what = letter.describe(index);
            let Some(&value) = values.get(index) else { return Err(error!("missing-number", what = what)) };
            let (low, high) = letter.limits(&values[..index]).into_inner();
            if !(low..=high).contains(&value) {
                return Err(error!("out-of-range", what = what, found = value, low = low, high = high));
            }
        }
        match (letter, values) {
            (Letter::A, &[sides]) => Ok(Self::dice(sides)),
            (Letter::B, &[doors, opened]) => Ok(Self::doors(doors, opened)),
            (Letter::C, &[n, c1, c2, m1, m2]) => Ok(Self::Coins(Coins { n, c1, c2, m1, m2 })),
            _ => {
                let count = letter.parameters().len();
                Err(error!("left-over", last = letter.describe(count - 1), found = values[count]))
            }
        }
    }

    pub(super) fn dice(sides: u32) -> Self {
        Self::Dice(Dice { sides, dice: DICE_THROWN })
    }

    pub(super) fn doors(doors: u32, opened: u32) -> Self {
        Self::Doors(Doors { doors, opened, host: DoorsHost::Knows })
    }

    pub fn letter(self) -> Letter {
        match self {
            Self::Dice(_) => Letter::A,
            Self::Doors(_) => Letter::B,
            Self::Coins(_) => Letter::C,
        }
    }

    pub fn values(self) -> Vec<u32> {
        match self {
            Self::Dice(dice) => vec![dice.sides],
            Self::Doors(doors) => vec![doors.doors, doors.opened],
            Self::Coins(Coins { n, c1, c2, m1, m2 }) => vec![n, c1, c2, m1, m2],
        }
    }

    /// Each parameter with the name that it has in the lab.
    pub fn parameters(self) -> Vec<(&'static str, u32)> {
        self.letter().parameters().iter().copied().zip(self.values()).collect()
    }

    /// The parameters as `n = 5, k = 2`.
    pub fn summary(self) -> String {
        self.parameters().iter().map(|(name, value)| format!("{name} = {value}")).collect::<Vec<_>>().join(", ")
    }

    /// The words that the casino says in a game of this many rounds.
    pub fn input_length(self, rounds: u32) -> usize {
        let per_round = self.clue_length() - usize::from(self.letter() == Letter::B);
        2 + self.values().len() + per_round * rounds as usize
    }

    /// How many numbers come before the guess in a round: nothing, a pick and the doors, or a hint.
    pub(super) fn clue_length(self) -> usize {
        match self {
            Self::Dice(_) => 0,
            Self::Doors(doors) => 1 + doors.opened as usize,
            Self::Coins(_) => 1,
        }
    }
}

/// A set of doors that is cheap to empty for each of a million rounds.
#[derive(Clone, Debug, Default)]
pub(super) struct DoorSet([u64; MOST_DOORS as usize / 64 + 1]);

impl DoorSet {
    pub fn insert(&mut self, door: u32) {
        self.0[door as usize / 64] |= 1 << (door % 64);
    }

    pub fn contains(&self, door: u32) -> bool {
        self.0[door as usize / 64] >> (door % 64) & 1 == 1
    }
}
