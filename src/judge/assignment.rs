//! What a program is tested on.

use super::{Series, TestCase};
use crate::casino::{Deal, Letter, Level};
use crate::model::{GO_FISH_STARTERS, Language, Program, ROBOT_STARTERS};
use crate::problems::go_fish::{self, game::Test, game::samples, game::tests};
use serde::{Deserialize, Serialize};

const SHORT_ROUNDS: u32 = 5;
const GO_FISH: &str = "Go Fish";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Exam {
    /// One game of the casino, or all three.
    Casino(Option<Letter>),
    GoFish,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    pub exam: Exam,
    pub seed: u64,
}

impl Exam {
    /// The first is the default.
    pub const ALL: [Self; 5] = [
        Self::Casino(None),
        Self::Casino(Some(Letter::A)),
        Self::Casino(Some(Letter::B)),
        Self::Casino(Some(Letter::C)),
        Self::GoFish,
    ];

    /// Its name in links and commands.
    pub fn code(self) -> &'static str {
        match self {
            Self::Casino(None) => "casino",
            Self::Casino(Some(letter)) => letter.into(),
            Self::GoFish => go_fish::NAME,
        }
    }

    pub fn letters(self) -> Vec<Letter> {
        match self {
            Self::Casino(Some(letter)) => vec![letter],
            Self::Casino(None) => Letter::ALL.into(),
            Self::GoFish => Vec::new(),
        }
    }

    pub fn starter(self, language: Language) -> Program {
        self.starters()[language as usize]
    }

    /// In Python and in C++.
    pub fn starters(self) -> [Program; 2] {
        if self == Self::GoFish { GO_FISH_STARTERS } else { ROBOT_STARTERS }
    }
}

impl Assignment {
    /// One for each point that can be earned.
    pub fn series(self) -> Vec<Series> {
        if self.exam == Exam::GoFish {
            return vec![Series::new(GO_FISH.into(), tests(self.seed).into_iter().map(TestCase::GoFish).collect())];
        }
        let of_level = |level: Level| {
            let cases = level.deals(self.seed).map(TestCase::Casino).into();
            Series { level: Some(level), ..Series::new(level.to_string(), cases) }
        };
        Level::ALL.into_iter().filter(|level| self.exam.letters().contains(&level.letter)).map(of_level).collect()
    }

    /// One short game of the casino, or with no letter of Go Fish.
    pub fn short_try(self, letter: Option<Letter>) -> Series {
        let Some(letter) = letter else {
            let test = Test { title: msg!("fish-test-sample", number = 2), game: samples()[1].clone() };
            return Series::new(GO_FISH.into(), vec![TestCase::GoFish(test)]);
        };
        let deal = Level { letter, number: 3 }.deals(self.seed)[0];
        Series::new(letter.to_string(), vec![TestCase::Casino(shortened(deal))])
    }
}

/// Few enough rounds to read, or to type.
pub fn shortened(deal: Deal) -> Deal {
    Deal { rounds: SHORT_ROUNDS, ..deal }
}
