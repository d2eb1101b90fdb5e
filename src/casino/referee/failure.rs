//! Why a game was not played cleanly to its end, in words for the program's author.

use super::{Ending, Referee};
use crate::casino::{CasinoGame, Clue, ProtocolStep, Verdict};
use crate::input::{Integer, Word, excerpt};
use crate::message::{Message, Notice, Value};

impl Referee {
    /// None if the program kept to the protocol and ended well.
    pub(super) fn failure(&self, ending: Ending) -> Option<(Verdict, Message)> {
        if let Some((error, _)) = &self.offence {
            return Some((Verdict::BadOutput, error.message.clone()));
        }
        let what = self.record.protocol().expected();
        Some(match (ending, self.is_waiting()) {
            (Ending::Finished, false) => return None,
            (Ending::Finished, true) if self.are_answers_joined() => (Verdict::BadOutput, msg!("casino-why-joined")),
            (Ending::Finished, true) => (Verdict::BadOutput, msg!("casino-why-stopped-early", what = what)),
            (Ending::Crashed, true) => (Verdict::Crashed, msg!("casino-why-crashed", what = what)),
            (Ending::Crashed, false) => (Verdict::Crashed, msg!("casino-why-crashed-at-end")),
            (_, true) => (Verdict::TimeLimit, self.why_time_ran_out(ending, what)),
            (_, false) => (Verdict::TimeLimit, msg!("casino-why-no-exit")),
        })
    }

    fn why_time_ran_out(&self, ending: Ending, what: Message) -> Message {
        let key = match ending {
            // Half a word shows nothing here, since a full buffer can be sent in the middle of one.
            Ending::TimedOut if self.record.played() == 0 => "casino-why-endless",
            Ending::TimedOut => "casino-why-slow",
            _ if !self.partial_word.is_empty() => "casino-why-no-line-break",
            Ending::Waiting => "casino-why-both-wait",
            _ => "casino-why-silent",
        };
        msg!(key, what = what, found = excerpt(&String::from_utf8_lossy(&self.partial_word)))
    }

    /// Whether the only guess has a digit for each round, as `1414141414` has.
    fn are_answers_joined(&self) -> bool {
        let digits = self.record.guess(0).map_or(0, |guess| guess.to_string().len());
        self.record.played() == 1 && digits > 2 && digits >= self.deal.rounds as usize
    }

    /// The error for a word that the protocol refused. The reader's own tell how to mend a text, not a program.
    pub(super) fn refusal(&self, word: &Word) -> Notice {
        let (what, found) = (self.record.protocol().expected(), word.quoted());
        match (self.record.step(), self.deal.game) {
            (ProtocolStep::Over, _) if word.text.contains(char::is_alphabetic) => {
                error!("text-after-end", found = found)
            }
            (ProtocolStep::Over, _) => error!("output-after-end", found = found),
            _ if is_decimal(word) => error!("output-decimal", what = what, found = found),
            (ProtocolStep::Pick, CasinoGame::Doors(doors)) if word.is_integer() => {
                // The message has a variant for the number 0.
                let found = if word.integer() == Some(Integer::Small(0)) { Value::from(0) } else { found.into() };
                error!("no-such-door", what = what, found = found, doors = doors.doors)
            }
            _ => error!("output-not-a-number", what = what, found = found),
        }
    }

    /// An extra print shows only at the end, far from its cause. Most often it repeats what was just read.
    pub(super) fn likely_extra_print(&self) -> Option<Message> {
        if !self.has_failed() || self.record.step() != ProtocolStep::Over {
            return None;
        }
        let first = match self.record.clue(0) {
            Clue::Doors { pick, .. } => pick,
            _ => self.record.guess(0)?.plain()?,
        };
        let (name, value) = self.deal.game.parameters()[0];
        (first == value).then(|| msg!("casino-report-extra-print", name = name, value = value))
    }
}

fn is_decimal(word: &Word) -> bool {
    word.text.contains('.') && word.text.bytes().all(|byte| byte.is_ascii_digit() || b".-".contains(&byte))
}
