//! Reads a block as a sequence of numbers, as `cin` would.

use super::{Block, Word, Words};
use crate::message::{Message, Notice, Place, Result};
use std::ops::RangeInclusive;

#[derive(Clone, Debug)]
pub struct Reader<'a> {
    words: Words<'a>,
    last: Place,
}

impl<'a> Reader<'a> {
    pub fn new(block: Block<'a>) -> Self {
        Self { words: block.words(), last: Place { line: block.line, column: block.column, length: 0 } }
    }

    /// The next number, which must lie in `range`. `what` is a noun phrase such as "the number of moves".
    pub fn number(&mut self, range: RangeInclusive<u32>, what: Message) -> Result<u32> {
        match self.next() {
            Some(word) => word.within(range, || what.clone()),
            None => Err(self.missing(what)),
        }
    }

    /// The place of the word read last.
    pub fn place(&self) -> Place {
        self.last
    }

    /// The error for a block that ends where `what` should come.
    pub fn missing(&self, what: Message) -> Notice {
        let end = Place { column: self.last.column + self.last.length, length: 0, ..self.last };
        error!("missing-number", what = what).at(end)
    }

    /// Checks that nothing is left. `last` is a noun phrase for what ends the data, such as "move 5".
    pub fn finish(&mut self, last: Message) -> Result<()> {
        self.next().map_or(Ok(()), |word| Err(word.left_over(last)))
    }
}

impl<'a> Iterator for Reader<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        self.words.next().inspect(|word| self.last = word.place)
    }
}

impl Word<'_> {
    /// The error for a word after the data, which ended with `last`.
    pub fn left_over(&self, last: Message) -> Notice {
        error!("left-over", last = last, found = self.quoted()).at(self.place)
    }
}
