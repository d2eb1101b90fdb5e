//! The casino's lines as a person copies them from netcat, with the slips that people make.

use super::live::{Heard, LiveGame};
use super::protocol::{ProtocolStep, Side};
use super::speech::{after_prompt, protocol_part};
use crate::input::{Block, Word, check_size, excerpt};
use crate::message::{Notice, Result};

/// The robot says a guess and then the next pick, or else one answer.
const LONGEST_REPLY: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Copied {
    pub heard: Vec<Heard>,
    /// Says that the robot's own reply was copied too, and was left out.
    pub note: Option<Notice>,
}

impl LiveGame {
    /// Takes what the casino has said since the robot's last reply. A paste that is refused changes nothing.
    pub fn hear_copied(&mut self, text: &str) -> Result<Copied> {
        check_size(text.len() as u64)?;
        let pasted = Block::new(text);
        let as_pasted = self.after_hearing(pasted);
        let is_sound = as_pasted.as_ref().is_ok_and(|(live, _)| live.breaches() == self.breaches());
        let ((live, heard), note) = match self.echo_in(pasted).filter(|_| !is_sound) {
            None => (as_pasted?, None),
            Some((found, None)) => {
                return Err(error!("own-reply", found = found, what = self.record().protocol().expected()));
            }
            Some((found, Some(rest))) => (self.after_hearing(rest)?, Some(note!("own-reply-skipped", found = found))),
        };
        *self = live;
        Ok(Copied { heard, note })
    }

    fn after_hearing(&self, pasted: Block) -> Result<(Self, Vec<Heard>)> {
        let mut live = self.clone();
        let mut heard = Vec::new();
        for line in pasted.lines() {
            let found = || excerpt(line.text.trim());
            let is_number_due =
                live.record().turn() == Some(Side::Casino) && live.record().step() != ProtocolStep::Letter;
            if is_number_due && is_mistyped_number(after_prompt(line).unwrap_or(line)) {
                return Err(error!("mistyped-number", what = live.record().protocol().expected(), found = found()));
            }
            live.hear_into(line.text.as_bytes(), &mut heard);
            live.hear_into(b"\n", &mut heard);
            if let Some(error) = live.take_error() {
                return Err(error.unplaced());
            }
            if live.has_heard_ahead() {
                return Err(error!("ahead-of-game", what = live.record().protocol().expected(), found = found()));
            }
        }
        Ok((live, heard))
    }

    fn breaches(&self) -> u32 {
        self.record().breaches.iter().map(|breach| breach.count).sum()
    }

    /// The robot's last reply, if the paste starts with it, and the paste from its next line of numbers.
    fn echo_in<'a>(&self, pasted: Block<'a>) -> Option<(String, Option<Block<'a>>)> {
        let said = self.record().last_lines(LONGEST_REPLY);
        let reply = said.rsplit(|line| line.side == Side::Casino).next()?;
        let lines = || pasted.lines().filter_map(|line| Some((line, protocol_part(line)?.text.trim())));
        let echo = (0..reply.len()).map(|start| &reply[start..]).find(|echo| {
            lines().take(echo.len()).map(|(_, numbers)| numbers).eq(echo.iter().map(|line| line.text.as_str()))
        })?;
        let found = echo.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ");
        Some((found, lines().nth(echo.len()).map(|(line, _)| pasted.starting_at(line))))
    }
}

/// Numbers with a wrong key in them, such as `o`, `1O` or `2 l`. A banner has real words.
fn is_mistyped_number(line: Block) -> bool {
    let is_near_number = |word: Word| {
        let wrong: Vec<char> = word.chars().filter(|character| !character.is_ascii_digit()).take(3).collect();
        match wrong[..] {
            [one] => one.is_alphanumeric() || (one == '.' && word.text.len() > 1),
            [first, second] => "oOlI".contains(first) && "oOlI".contains(second),
            _ => false,
        }
    };
    !line.is_blank() && !line.is_data() && line.words().all(|word| word.is_integer() || is_near_number(word))
}
