//! A record as the lines that the two sides said.

use super::odds::Clue;
use super::protocol::Side;
use super::record::Record;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Displays as in a Kattis `.interaction` file: `<` leads the casino's lines and `>` the robot's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SpokenLine {
    pub side: Side,
    pub text: String,
}

impl SpokenLine {
    fn new(side: Side, text: impl ToString) -> Self {
        Self { side, text: text.to_string() }
    }
}

impl fmt::Display for SpokenLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.side == Side::Casino { '<' } else { '>' }, self.text)
    }
}

/// The text of an `.interaction` file.
pub fn interaction(lines: impl IntoIterator<Item = SpokenLine>) -> String {
    lines.into_iter().map(|line| line.to_string() + "\n").collect()
}

pub(super) fn spaced(numbers: impl IntoIterator<Item = u32>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}

impl Record {
    /// Everything said so far, made as it is asked for.
    pub fn dialogue(&self) -> impl DoubleEndedIterator<Item = SpokenLine> {
        self.opening_lines().into_iter().chain((0..=self.played()).flat_map(|round| self.round_lines(round)))
    }

    /// The end of the dialogue.
    pub fn last_lines(&self, most: usize) -> Vec<SpokenLine> {
        let mut lines: Vec<SpokenLine> = self.dialogue().rev().take(most).collect();
        lines.reverse();
        lines
    }

    /// At most `most` rounds that end with `last`, counted from 1, and the opening if they reach back to it.
    pub fn lines_up_to(&self, last: u32, most: u32) -> Vec<SpokenLine> {
        let first = last.saturating_sub(most);
        let mut lines = if first == 0 { self.opening_lines() } else { Vec::new() };
        (first..last).for_each(|round| lines.extend(self.round_lines(round)));
        lines
    }

    pub(super) fn opening_lines(&self) -> Vec<SpokenLine> {
        let Some((game, rounds)) = self.protocol().announced() else { return Vec::new() };
        let texts = [game.letter().to_string(), spaced(game.values()), rounds.to_string()];
        texts.into_iter().map(|text| SpokenLine { side: Side::Casino, text }).collect()
    }

    /// The lines of a round, counted from 0.
    pub fn round_lines(&self, round: u32) -> Vec<SpokenLine> {
        let mut lines = match self.clue(round) {
            Clue::Nothing => Vec::new(),
            Clue::Hint(hint) => vec![SpokenLine::new(Side::Casino, hint)],
            Clue::Doors { pick, opened: [] } => vec![SpokenLine::new(Side::Robot, pick)],
            Clue::Doors { pick, opened } => {
                vec![
                    SpokenLine::new(Side::Robot, pick),
                    SpokenLine::new(Side::Casino, spaced(opened.iter().map(|&door| door.into()))),
                ]
            }
        };
        lines.extend(self.guess(round).map(|guess| SpokenLine::new(Side::Robot, guess)));
        lines
    }
}
