//! A robot's usual mistakes, recognised from its guesses alone.
//!
//! Each game leaves a [`Habit`]. A mistake is named only if some game shows it and every game fits it.

mod coins;
mod dice;
mod doors;

use super::{CasinoGame, Grade, Letter};
use crate::message::Message;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Fewer rounds fit too many mistakes by chance.
const ENOUGH_ROUNDS: u32 = 3;

/// Of two that fit, the earlier is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RobotMistake {
    FixedSum,
    OffByOne,
    OpenedDoor,
    AlwaysStays,
    FiftyFifty,
    EchoesHint,
    IgnoresHint,
    SwappedModuli,
    UnweightedSums,
    Unknown,
}

impl RobotMistake {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The stable name, such as `always-stays`.
    pub fn kind(self) -> &'static str {
        self.into()
    }

    pub fn title(self) -> Message {
        msg!(format!("mistake-{}", self.kind()))
    }

    pub fn explanation(self) -> Message {
        msg!(format!("mistake-{}.why", self.kind()))
    }

    /// The game in which it is made.
    pub fn letter(self) -> Option<Letter> {
        match self {
            Self::FixedSum | Self::OffByOne => Some(Letter::A),
            Self::OpenedDoor | Self::AlwaysStays | Self::FiftyFifty => Some(Letter::B),
            Self::EchoesHint | Self::IgnoresHint | Self::SwappedModuli | Self::UnweightedSums => Some(Letter::C),
            Self::Unknown => None,
        }
    }

    /// From games of one letter. None if every guess was a best one.
    pub fn of(habits: &[&Habit]) -> Option<Self> {
        habits.iter().any(|habit| habit.has_weak_guess).then(|| Self::fitting(habits).unwrap_or(Self::Unknown))
    }

    pub fn of_game(grade: &Grade) -> Option<Self> {
        Self::of(&[&Habit::of(grade)])
    }

    fn fitting(habits: &[&Habit]) -> Option<Self> {
        let fits = |mistake: &Self| {
            let signs = || habits.iter().map(|habit| habit.sign_of(*mistake));
            signs().all(|sign| sign != Sign::Against) && signs().any(|sign| sign == Sign::For)
        };
        dice::is_sum_fixed(habits).then_some(Self::FixedSum).or_else(|| Self::ALL.iter().copied().find(fits))
    }
}

/// What one game says of one mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Sign {
    Against,
    /// The game gave it no chance to show.
    Silent,
    For,
}

impl Sign {
    fn new(fits: bool, shows: bool) -> Self {
        match (fits, shows) {
            (false, _) => Self::Against,
            (true, false) => Self::Silent,
            (true, true) => Self::For,
        }
    }
}

/// How a robot guessed in one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Habit {
    game: CasinoGame,
    has_weak_guess: bool,
    /// Its guess, if that was the same in every round.
    only_guess: Option<u32>,
    signs: Vec<(RobotMistake, Sign)>,
}

impl Habit {
    pub fn of(grade: &Grade) -> Self {
        let only_guess = guess(grade, 0).filter(|&first| guesses(grade).all(|guess| guess == Some(first)));
        let signs = match grade.game {
            CasinoGame::Dice(dice) => dice::signs(dice, grade, only_guess),
            CasinoGame::Doors(doors) => doors::signs(doors, grade),
            CasinoGame::Coins(coins) => coins::signs(coins, grade, only_guess),
        };
        Self { game: grade.game, has_weak_guess: !grade.weak_rounds.is_empty(), only_guess, signs }
    }

    pub fn letter(&self) -> Letter {
        self.game.letter()
    }

    pub fn fits(&self, mistake: RobotMistake) -> bool {
        self.sign_of(mistake) != Sign::Against
    }

    fn sign_of(&self, mistake: RobotMistake) -> Sign {
        self.signs.iter().find(|(known, _)| *known == mistake).map_or(Sign::Against, |&(_, sign)| sign)
    }
}

/// Games in which a letter's mistakes differ from each other and from the best play. They earn no points.
pub fn telling_games(letter: Letter) -> Vec<CasinoGame> {
    match letter {
        Letter::A => vec![CasinoGame::dice(7), CasinoGame::dice(10)],
        Letter::B => vec![CasinoGame::doors(5, 2)],
        Letter::C => coins::TELLING.map(CasinoGame::Coins).into(),
    }
}

fn guess(grade: &Grade, round: u32) -> Option<u32> {
    grade.record.guess(round)?.plain()
}

fn guesses(grade: &Grade) -> impl Iterator<Item = Option<u32>> {
    (0..grade.played()).map(|round| guess(grade, round))
}
