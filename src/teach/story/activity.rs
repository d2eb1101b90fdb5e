//! The kinds of thing that a step has the reader do.

use crate::math::Fraction;
use crate::message::{Message, Value};
use crate::model::{Asked, Playable, Slip};
use crate::present::diagram::Diagram;
use crate::present::formula::Formula;
use crate::present::picture::Piece;
use crate::present::round::Tableau;
use crate::random::Random;
use crate::simulate::stream_of;
use std::ops::RangeInclusive;
use std::rc::Rc;

pub enum Activity {
    /// So many rounds by hand.
    Play(Rc<dyn Playable>, u32),
    /// One choice, which stays. Sorting the cases later says whether it was right.
    Guess(Illustration, Vec<Alternative>),
    Pile(Pile),
    Sort(Sorting),
    Slide(Sliders),
    /// Choices until the right one.
    Choose(Illustration, Vec<Alternative>),
    Answer(Puzzle),
}

#[derive(Clone)]
pub enum Illustration {
    Stage(Tableau),
    Diagram(Diagram),
}

/// The step's attribute `NAME` is its label, unless it has a value, and `NAME-reply` answers it.
pub struct Alternative {
    pub name: &'static str,
    pub value: Option<Value>,
    pub is_right: bool,
}

/// Trials that fall into columns.
pub struct Pile {
    pub columns: Vec<Value>,
    pub axis: Message,
    /// Plays one, and gives its column.
    pub trial: fn(&mut dyn Random) -> usize,
}

/// All the equally likely cases, as they are listed and as they end.
pub struct Sorting {
    pub cases: Vec<Vec<Piece>>,
    pub before: Vec<Group>,
    pub after: Vec<Group>,
}

pub struct Group {
    pub name: Message,
    pub cases: Vec<usize>,
    pub is_win: bool,
}

pub struct Sliders {
    pub sliders: Vec<Slider>,
    /// Both get the sliders' values.
    pub exhibit: fn(&[u32]) -> Exhibit,
    pub is_goal: fn(&[u32]) -> bool,
}

pub struct Slider {
    pub name: &'static str,
    pub label: Message,
    pub span: RangeInclusive<u32>,
    pub start: u32,
    /// It stays at least this far below the first slider.
    pub below_first: Option<u32>,
}

/// The formulas are shown only once the step is done.
pub struct Exhibit {
    pub picture: Diagram,
    pub formulas: Vec<Formula>,
}

/// A number to work out and type.
pub struct Puzzle {
    pub asked: Asked,
    pub answer: Fraction,
    pub slips: Vec<Slip>,
    pub help: Illustration,
    pub solved: Exhibit,
}

impl Alternative {
    pub fn named(name: &'static str, is_right: bool) -> Self {
        Self { name, value: None, is_right }
    }

    pub fn of_value<T: Into<Value> + PartialEq>(name: &'static str, value: T, right: &T) -> Self {
        Self { name, is_right: value == *right, value: Some(value.into()) }
    }
}

impl Pile {
    pub const ENOUGH_TRIALS: u32 = 300;
    pub const MOST_TRIALS: u32 = 1000;

    /// The column of each of a seed's trials.
    pub fn trials(&self, seed: u64) -> Vec<usize> {
        (0..Self::MOST_TRIALS).map(|number| (self.trial)(&mut stream_of(seed, number.into()))).collect()
    }
}

impl Sorting {
    /// Each case is its pieces and its groups before and after. The groups that end as wins are marked.
    pub fn new(cases: Vec<(Vec<Piece>, usize, usize)>, before: Vec<Message>, after: Vec<(Message, bool)>) -> Self {
        let members = |is_member: &dyn Fn(usize) -> bool| (0..cases.len()).filter(|&case| is_member(case)).collect();
        let listed = |(index, name)| Group { name, cases: members(&|case| cases[case].1 == index), is_win: false };
        let ended = |(index, (name, is_win))| Group { name, cases: members(&|case| cases[case].2 == index), is_win };
        Self {
            before: before.into_iter().enumerate().map(listed).collect(),
            after: after.into_iter().enumerate().map(ended).collect(),
            cases: cases.into_iter().map(|case| case.0).collect(),
        }
    }
}

impl Sliders {
    /// The nearest values that the sliders can have. Missing ones are at their start.
    pub fn fitted(&self, wanted: &[u32]) -> Vec<u32> {
        let mut values = Vec::new();
        for (index, slider) in self.sliders.iter().enumerate() {
            let (low, high) = slider.span_beside(&values).into_inner();
            values.push(wanted.get(index).map_or(slider.start, |&value| value).clamp(low, high));
        }
        values
    }
}

impl Slider {
    pub fn new(name: &'static str, label: Message, span: RangeInclusive<u32>, start: u32) -> Self {
        Self { name, label, span, start, below_first: None }
    }

    pub fn span_beside(&self, values: &[u32]) -> RangeInclusive<u32> {
        *self.span.start()..=self.below_first.map_or(*self.span.end(), |gap| values[0] - gap)
    }
}
