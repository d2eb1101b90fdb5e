//! A trial's result, taken out of the heap.

use crate::math::IBig;
use dashu_ratio::RBig;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Answer {
    Truth(bool),
    Whole(i64),
    /// Any other exact number.
    Ratio(Box<RBig>),
    /// The bits of an inexact number, which only a simulation meets.
    Rough(u64),
    Word(String),
    /// A tuple or another collection: its items, by which it sorts, and its text.
    Group(Box<(Vec<Answer>, String)>),
}

pub fn nearest_float(number: &RBig) -> f64 {
    match (i32::try_from(number.numerator()), u32::try_from(number.denominator())) {
        (Ok(count), Ok(total)) => f64::from(count) / f64::from(total),
        _ => number.to_f64().value(),
    }
}

/// The length of a number, in 64-bit words on every device.
pub fn words(number: &RBig) -> usize {
    use dashu_int::ops::BitTest;
    1 + (number.numerator().bit_len() + number.denominator().bit_len()) / 64
}

impl From<RBig> for Answer {
    fn from(number: RBig) -> Self {
        match i64::try_from(number.numerator()) {
            Ok(whole) if number.denominator().is_one() => Self::Whole(whole),
            _ => Self::Ratio(number.into()),
        }
    }
}

impl Answer {
    pub fn exact(&self) -> Option<RBig> {
        match self {
            Self::Truth(truth) => Some(u8::from(*truth).into()),
            Self::Whole(whole) => Some(IBig::from(*whole).into()),
            Self::Ratio(ratio) => Some((**ratio).clone()),
            _ => None,
        }
    }

    pub fn float(&self) -> Option<f64> {
        match self {
            Self::Truth(truth) => Some(u8::from(*truth).into()),
            Self::Whole(whole) => Some(*whole as f64),
            Self::Ratio(ratio) => Some(nearest_float(ratio)),
            Self::Rough(bits) => Some(f64::from_bits(*bits)),
            _ => None,
        }
    }

    pub fn is_truth(&self) -> bool {
        matches!(self, Self::Truth(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Whole(_) | Self::Ratio(_) | Self::Rough(_))
    }

    /// Among numbers, True is 1 and False is 0.
    pub fn as_number(&self) -> Self {
        if let Self::Truth(truth) = self { Self::Whole((*truth).into()) } else { self.clone() }
    }

    /// Roughly what it weighs in memory.
    pub fn bytes(&self) -> usize {
        match self {
            Self::Ratio(ratio) => 8 * words(ratio),
            Self::Word(word) => word.len(),
            Self::Group(group) => group.1.len() + group.0.iter().map(|item| 32 + item.bytes()).sum::<usize>(),
            _ => 0,
        }
    }

    fn rank(&self) -> u8 {
        match self {
            Self::Truth(_) => 0,
            Self::Whole(_) | Self::Ratio(_) => 1,
            Self::Rough(_) => 2,
            Self::Word(_) => 3,
            Self::Group(_) => 4,
        }
    }
}

/// Sorts words by the numbers in them, so that "Throws: 2" comes before "Throws: 10".
fn runs(word: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
    let runs = word.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { b'0' } else { run[0] }, run.len(), run))
}

impl Ord for Answer {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Whole(a), Self::Whole(b)) => a.cmp(b),
            (Self::Rough(a), Self::Rough(b)) => f64::from_bits(*a).total_cmp(&f64::from_bits(*b)),
            (Self::Word(a), Self::Word(b)) => runs(a).cmp(runs(b)),
            (Self::Group(a), Self::Group(b)) => a.cmp(b),
            _ => self.rank().cmp(&other.rank()).then_with(|| self.exact().cmp(&other.exact())),
        }
    }
}

impl PartialOrd for Answer {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Truth(truth) => f.write_str(if *truth { "True" } else { "False" }),
            Self::Whole(whole) => whole.fmt(f),
            Self::Ratio(ratio) => ratio.fmt(f),
            Self::Rough(bits) => f64::from_bits(*bits).fmt(f),
            Self::Word(word) => f.write_str(word),
            Self::Group(group) => f.write_str(&group.1),
        }
    }
}
