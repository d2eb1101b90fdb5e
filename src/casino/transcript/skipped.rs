//! The lines that were not protocol, folded into one note.

use crate::input::{Block, excerpt};
use crate::message::{Notice, Place};

#[derive(Default)]
pub struct Skipped {
    first: Option<(Place, String)>,
    count: u32,
}

impl Skipped {
    pub fn add(&mut self, line: Block) {
        if line.is_blank() {
            return;
        }
        if self.first.as_ref().is_none_or(|(first, _)| line.line < first.line) {
            self.first = Some((line.place(), excerpt(line.text)));
        }
        self.count += 1;
    }

    pub fn note(self) -> Option<Notice> {
        self.first.map(|(place, text)| note!("skipped-lines", count = self.count, found = text).at(place))
    }
}
