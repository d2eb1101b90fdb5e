//! A game against someone else's casino, with the end of all that was said around it.

use crate::casino::{Heard, LiveGame, Record, Side};
use std::collections::VecDeque;

pub const SHOWN_LINES: usize = 60;
/// Room for the 998 doors that a casino may open.
const LONGEST_SHOWN_LINE: usize = 4000;

/// A banner or a prompt has no side.
pub type Said = (Option<Side>, String);

#[derive(Default)]
pub struct Talk {
    pub live: LiveGame,
    pub lines: VecDeque<Said>,
}

impl Talk {
    /// Plays a saved `.interaction` text again.
    pub fn resumed(transcript: &str) -> Self {
        let mut talk = Self::default();
        for line in transcript.split_inclusive('\n') {
            match line.split_at_checked(1) {
                Some(("<", said)) => talk.hear(said),
                Some((_, reply)) if talk.live.say(reply.trim_end()).is_ok() => talk.add_replies(reply),
                _ => break,
            }
        }
        talk
    }

    pub fn record(&self) -> &Record {
        self.live.record()
    }

    pub fn has_game(&self) -> bool {
        self.record().protocol().announced().is_some()
    }

    pub fn hear(&mut self, text: &str) {
        let heard = self.live.hear(text.as_bytes());
        self.add_heard(heard);
    }

    pub fn add_heard(&mut self, heard: impl IntoIterator<Item = Heard>) {
        for heard in heard {
            self.add(heard.is_protocol.then_some(Side::Casino), &heard.text);
        }
    }

    pub fn add_replies(&mut self, replies: &str) {
        let unshown = replies.lines().count().saturating_sub(SHOWN_LINES);
        for reply in replies.lines().skip(unshown) {
            self.add(Some(Side::Robot), reply);
        }
    }

    fn add(&mut self, side: Option<Side>, text: &str) {
        if self.lines.len() == SHOWN_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back((side, shortened(text)));
    }
}

pub fn shortened(text: &str) -> String {
    let start = &text[..text.floor_char_boundary(LONGEST_SHOWN_LINE)];
    format!("{start}{}", if start.len() < text.len() { "…" } else { "" })
}
