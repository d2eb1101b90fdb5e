//! Our side of a game against someone's casino, for the robot or for a person.

use super::protocol::{ProtocolStep, Side};
use super::record::Record;
use super::speech::protocol_part;
use super::waiting::Waiting;
use crate::input::{Block, TEXT_LIMIT, Word, printable};
use crate::message::{Notice, Result};
use std::fmt::Write;

const LONGEST_HEARD_LINE: usize = 1 << 20;
/// Of a flood, only the end is given back to be shown.
const MOST_HEARD_LINES: usize = 1000;
/// As many numbers as the longest text can hold.
const MOST_CLUES: usize = TEXT_LIMIT / 2;

/// A line from the casino, made printable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heard {
    pub text: String,
    /// False for a banner or a prompt, which is to be shown and means nothing to the game.
    pub is_protocol: bool,
}

/// Clone it before a line to be able to undo that line.
#[derive(Clone, Debug, Default)]
pub struct LiveGame {
    record: Record,
    partial_line: Vec<u8>,
    /// The start of `partial_line` that we have answered, in bytes of its text.
    prompt_length: usize,
    last_byte: u8,
    lines: u32,
    waiting: Waiting,
    /// Set at a limit. Numbers have been lost, so no later ones can be used.
    is_full: bool,
    error: Option<Notice>,
}

impl LiveGame {
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn is_over(&self) -> bool {
        self.record.step() == ProtocolStep::Over
    }

    /// Takes the casino's bytes, cut anyhow, and gives the last lines that they complete, at most 1,000.
    pub fn hear(&mut self, bytes: &[u8]) -> Vec<Heard> {
        let mut heard = Vec::new();
        self.hear_into(bytes, &mut heard);
        heard
    }

    pub(super) fn hear_into(&mut self, bytes: &[u8], heard: &mut Vec<Heard>) {
        for &byte in bytes {
            match (std::mem::replace(&mut self.last_byte, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => {
                    heard.extend(self.end_line());
                    if heard.len() > MOST_HEARD_LINES {
                        heard.drain(..MOST_HEARD_LINES / 2);
                    }
                }
                _ if self.partial_line.len() > LONGEST_HEARD_LINE => {}
                _ => {
                    self.partial_line.push(byte);
                    if self.partial_line.len() > LONGEST_HEARD_LINE {
                        self.error.get_or_insert_with(|| error!("line-too-long", limit = LONGEST_HEARD_LINE));
                    }
                }
            }
        }
    }

    /// Takes what has come since the last line break as a line: at the end of the input, or of a paste.
    pub fn end_line(&mut self) -> Option<Heard> {
        let bytes = std::mem::take(&mut self.partial_line);
        let text = String::from_utf8_lossy(&bytes);
        self.lines = self.lines.saturating_add(1);
        let line = Block::at_line(&text, self.lines);
        let after_prompt = line.skip(std::mem::take(&mut self.prompt_length));
        let shown = Some(printable(&text)).filter(|shown| !shown.trim().is_empty())?;
        let part =
            protocol_part(after_prompt).filter(|&part| bytes.len() <= LONGEST_HEARD_LINE && self.has_use_for(part));
        if let Some(Err(error)) = part.map(|part| part.words().try_for_each(|word| self.waiting.push(&word))) {
            self.stop_listening(error);
        }
        self.catch_up();
        Some(Heard { text: shown, is_protocol: part.is_some() })
    }

    /// A prompt that has no line break yet.
    pub fn unfinished_line(&self) -> String {
        printable(&String::from_utf8_lossy(&self.partial_line))
    }

    /// Lets the best robot say one line, if the turn is its.
    pub fn play_one(&mut self) -> Option<u32> {
        let reply = self.record.best_move()?;
        self.record.advance(reply);
        self.after_answer();
        Some(reply)
    }

    /// Lets the best robot say all that it can, a line for each answer.
    pub fn play(&mut self) -> String {
        let mut replies = String::new();
        while let Some(reply) = self.play_one() {
            let _ = writeln!(replies, "{reply}");
        }
        replies
    }

    /// Takes a line that a person typed, to be sent unless it is refused. Outside a game it is no move
    /// but a choice in a menu, and anything goes.
    pub fn say(&mut self, line: &str) -> Result<()> {
        if self.record.protocol().announced().is_none() || self.is_over() {
            return Ok(());
        }
        let Some(word) = Block::new(line).only_word()? else { return Ok(()) };
        if self.record.turn() == Some(Side::Casino) {
            return Err(error!(
                "answer-without-question",
                what = self.record.protocol().expected(),
                found = word.quoted()
            ));
        }
        self.record.feed(&word).map_err(Notice::unplaced)?;
        self.after_answer();
        Ok(())
    }

    /// What the casino said that the protocol does not allow. The game waits until this is taken,
    /// and then goes on from the casino's next line.
    pub fn take_error(&mut self) -> Option<Notice> {
        let error = self.error.take();
        self.catch_up();
        error
    }

    /// Only timing tells `Your guess: 3` from `Round: 3`: a prompt is there before it is answered.
    fn after_answer(&mut self) {
        if self.partial_line.trim_ascii_end().ends_with(b":") {
            self.prompt_length = String::from_utf8_lossy(&self.partial_line).len();
        }
        self.catch_up();
    }

    fn has_use_for(&self, part: Block) -> bool {
        match self.record.step() {
            ProtocolStep::Letter => part.starts_with_letter(),
            step => step != ProtocolStep::Over && !self.is_full,
        }
    }

    pub(super) fn has_heard_ahead(&self) -> bool {
        !self.waiting.is_empty()
    }

    fn stop_listening(&mut self, error: Notice) {
        (self.is_full, self.error) = (true, Some(error));
    }

    fn catch_up(&mut self) {
        while self.error.is_none()
            && self.record.turn() == Some(Side::Casino)
            && let Some((text, place)) = self.waiting.pop()
        {
            if self.record.clue_count() >= MOST_CLUES {
                self.waiting = Waiting::default();
                return self.stop_listening(error!("game-too-long", limit = MOST_CLUES));
            }
            let word = Word::new(&text, place);
            // A menu may list the games' letters, each on its own line.
            if word.is_game_letter() && self.record.protocol().announced().is_none() {
                self.record = Record::default();
            }
            if let Err(error) = self.record.feed(&word) {
                self.waiting.drop_rest_of_line(place.line);
                self.error = Some(error);
            }
        }
    }
}
