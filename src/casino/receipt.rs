//! The lines in which the practice casino repeats what it has counted.
//!
//! A terminal does not show who wrote a line, and what was typed ahead stands above the casino's replies to
//! it. So a copy is graded from these lines alone. Each starts with the visit's [`Stamp`], and its numbers are
//! those of the protocol in their order, whatever the words between them.

use super::dialogue::spaced;
use super::odds::Clue;
use super::record::Record;
use crate::input::{Block, Word};
use crate::message::Message;
use std::fmt;

pub(super) const OPENING: &str = "[kocka-";

/// Tells one visit's lines from another's, even if a player pastes them into a later game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stamp(u32);

impl Stamp {
    pub fn new(visit: u64) -> Self {
        Self((visit % 900_000) as u32 + 100_000)
    }

    /// The first stamp on a line, with the text before it and the line after it.
    pub(super) fn find(line: Block<'_>) -> Option<(&str, Self, Block<'_>)> {
        let (before, rest) = line.text.split_once(OPENING)?;
        let (number, after) = rest.split_once(']')?;
        Some((before, Self(number.parse().ok()?), line.skip(line.text.len() - after.len())))
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{OPENING}{}]", self.0)
    }
}

impl Record {
    /// Repeats the last finished round, or the game's announcement before the first.
    pub fn receipt(&self) -> Option<Message> {
        let (game, rounds) = self.protocol().announced()?;
        // Numbers go as text, so that no language groups their digits.
        let Some(last) = self.played().checked_sub(1) else {
            let (letter, rounds) = (game.letter().to_string(), rounds.to_string());
            return Some(msg!(
                "cli-casino-receipt-game",
                letter = letter,
                parameters = game.summary(),
                rounds = rounds
            ));
        };
        let receipt = match self.clue(last) {
            Clue::Nothing => msg!("cli-casino-receipt-dice"),
            Clue::Doors { pick, opened } => {
                msg!("cli-casino-receipt-doors", pick = pick, opened = spaced(opened.iter().map(|&door| door.into())))
            }
            Clue::Hint(hint) => msg!("cli-casino-receipt-coins", hint = hint),
        };
        Some(receipt.with("round", self.played().to_string()).with("guess", self.guess(last)?.to_string()))
    }
}

/// A receipt's stamp, and its game's letter or round's number followed by the protocol's numbers.
///
/// A stamp after words is on a greeting, or is quoted in a refusal. Digits before it were being typed as it came.
pub(super) fn read(line: Block<'_>) -> Option<(Stamp, Vec<Word<'_>>)> {
    let (_, stamp, rest) = Stamp::find(line).filter(|(before, ..)| !before.contains(char::is_alphabetic))?;
    let words = rest.words().map(|word| Word::new(word.text.trim_end_matches(['.', ':']), word.place));
    Some((stamp, words.filter(|word| word.is_integer() || matches!(word.text, "A" | "B" | "C")).collect()))
}
