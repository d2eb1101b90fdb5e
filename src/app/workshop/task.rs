//! What a program is tested on.

use crate::app::parts::Widgets;
use crate::casino::{Deal, Letter, Level};
use crate::judge::Case;
use crate::problems::go_fish::game::tests;
use crate::teach::hints::{GO_FISH_STARTERS, Program, ROBOT_STARTERS};

/// The first is the default.
pub const GAMES: [&str; 5] = ["casino", "A", "B", "C", "go-fish"];

const SHORT_ROUNDS: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub struct Assignment {
    pub game: &'static str,
    pub seed: u64,
}

impl Assignment {
    pub fn is_go_fish(self) -> bool {
        self.game == "go-fish"
    }

    pub fn letters(self) -> Vec<Letter> {
        Letter::ALL.into_iter().filter(|letter| self.game == GAMES[0] || self.game == letter.to_string()).collect()
    }

    pub fn levels(self) -> Vec<Level> {
        let letters = self.letters();
        Level::ALL.into_iter().filter(|level| letters.contains(&level.letter)).collect()
    }

    /// A level's games, or with no level the tests of Go Fish.
    pub fn cases(self, level: Option<Level>) -> Vec<Case> {
        match level {
            Some(level) => level.deals(self.seed).map(Case::Casino).into(),
            None => tests(self.seed).into_iter().map(Case::GoFish).collect(),
        }
    }

    /// In Python and in C++.
    pub fn starters(self) -> [Program; 2] {
        if self.is_go_fish() { GO_FISH_STARTERS } else { ROBOT_STARTERS }
    }
}

/// Few enough rounds to read, or to type.
pub fn shortened(deal: Deal) -> Deal {
    Deal { rounds: SHORT_ROUNDS, ..deal }
}

pub fn name(ui: &Widgets, game: &str) -> String {
    match game.parse::<Letter>() {
        Ok(letter) => ui.game_name(letter),
        Err(_) if game == GAMES[0] => ui.word("workshop-all-levels"),
        Err(_) => ui.word("go-fish-title"),
    }
}
