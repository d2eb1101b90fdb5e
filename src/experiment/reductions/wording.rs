//! A counter within a text, as in `print("Throws:", n)`. It stays a counter, as long as the text is only
//! joined to others and then reported.

use crate::experiment::machine::{Flow, Machine};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Answer, Id, Kind};
use crate::math::IBig;
use dashu_ratio::RBig;

/// The words around a result's number.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wording {
    pub before: String,
    pub after: String,
}

impl Wording {
    /// The outcome that a number stands for. Without a wording, that is the number.
    pub fn around(wording: Option<&Self>, number: IBig) -> Answer {
        match wording {
            Some(Self { before, after }) => Answer::Word(format!("{before}{number}{after}")),
            None => RBig::from(number).into(),
        }
    }

    /// The other way round.
    pub fn number_in(wording: Option<&Self>, outcome: &Answer) -> Option<RBig> {
        match (wording, outcome) {
            (Some(Self { before, after }), Answer::Word(text)) => {
                let digits = text.strip_prefix(before)?.strip_suffix(after)?;
                digits.parse::<IBig>().ok().filter(|number| number.to_string() == digits).map(RBig::from)
            }
            (None, _) if outcome.is_number() => outcome.exact(),
            _ => None,
        }
    }
}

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
    pub fn parts_of_worded(&self, worded: Id) -> (Id, Wording) {
        let [before, sum, after] = [0, 1, 2].map(|part| self.heap[worded].items[part].id().unwrap_or_default());
        (sum, Wording { before: self.heap.text(before).into(), after: self.heap.text(after).into() })
    }
}
