//! What a casino has said ahead of its turn, at about 15 bytes a word and within limits.

use super::protocol::MOST_ROUNDS;
use crate::input::Word;
use crate::message::{Place, Result};
use std::collections::VecDeque;

/// A casino may send the hints of its longest game all at once.
const MOST_WORDS: usize = MOST_ROUNDS as usize;
const MOST_BYTES: usize = 8 << 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Waiting {
    /// Each word is followed by a space.
    text: VecDeque<u8>,
    places: VecDeque<Place>,
}

impl Waiting {
    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    pub fn push(&mut self, word: &Word) -> Result<()> {
        if self.places.len() == MOST_WORDS || self.text.len() + word.text.len() >= MOST_BYTES {
            return Err(error!("too-far-ahead", limit = MOST_WORDS, megabytes = MOST_BYTES >> 20));
        }
        self.text.extend(word.text.bytes().chain([b' ']));
        self.places.push_back(word.place);
        Ok(())
    }

    pub fn pop(&mut self) -> Option<(String, Place)> {
        let place = self.places.pop_front()?;
        let bytes = std::iter::from_fn(|| self.text.pop_front().filter(|&byte| byte != b' ')).collect();
        Some((String::from_utf8(bytes).unwrap_or_default(), place))
    }

    pub fn drop_rest_of_line(&mut self, line: u32) {
        while self.places.front().is_some_and(|place| place.line == line) {
            self.pop();
        }
    }
}
