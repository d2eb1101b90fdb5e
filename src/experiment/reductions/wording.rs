//! A counter within a text, as in `print("Throws:", n)`. It stays a counter, as long as the text is only
//! joined to others and then reported.

use crate::experiment::machine::{Flow, Machine};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Id, Kind};

impl Machine {
    /// Python's `str`.
    pub fn as_text(&mut self, value: PyValue) -> Flow {
        match value {
            Ref(Kind::Str | Kind::Worded, _) => Ok(value),
            Ref(Kind::Sum, _) => self.make_text("").map(|empty| self.heap.make(Kind::Worded, &[empty, value, empty])),
            _ => self.str_of(value).and_then(|text| self.make_text(&text)),
        }
    }

    /// Joins texts, of which the one at this place is the first that holds a counter.
    pub fn concatenate_around(&mut self, texts: &[PyValue], at: usize) -> Flow {
        let [before, sum, after] = [0, 1, 2].map(|part| self.heap[texts[at].id().unwrap_or_default()].items[part]);
        texts[at + 1..].iter().try_for_each(|&text| self.seen(text).map(drop))?;
        let before = self.concatenate(&[&texts[..at], &[before]].concat())?;
        let after = self.concatenate(&[&[after], &texts[at + 1..]].concat())?;
        Ok(self.heap.make(Kind::Worded, &[before, sum, after]))
    }

    /// The sum, and the words around it.
    pub fn parts_of_worded(&self, worded: Id) -> (Id, [&str; 2]) {
        let [before, sum, after] = [0, 1, 2].map(|part| self.heap[worded].items[part].id().unwrap_or_default());
        (sum, [self.heap.text(before), self.heap.text(after)])
    }
}
