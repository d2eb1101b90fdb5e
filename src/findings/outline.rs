//! What is asked about, and how the engine has understood it.

use crate::input::Pairs;
use crate::message::Notice;
use dashu_ratio::RBig;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;

/// All that can be told of a file before any trial.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outline {
    pub form: ExperimentForm,
    pub title: String,
    pub rules: String,
    pub parameters: Vec<TrialParameter>,
    /// What each parameter is unless it is given.
    pub defaults: Vec<TrialSetting>,
    /// Why a value is refused. The parameters then have their defaults.
    pub refusal: Option<Notice>,
    /// The words that the file's dicts have for keys, in order. Its questions are usually among them.
    pub keys: Vec<String>,
    /// The lines of each loop that draws.
    pub loops: Vec<RangeInclusive<u32>>,
    /// The names and values with which a script's loop is first reached.
    pub context: Pairs,
    pub notes: Vec<Notice>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub source: String,
    pub parameters: Pairs,
    /// What `input()` reads.
    pub input: String,
    /// The line of the loop that repeats the trial, or 0 for none.
    pub chosen_loop: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum ExperimentForm {
    Function,
    Program,
    Script { line: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TrialSetting {
    Whole(RBig),
    Decimal(RBig),
    Truth(bool),
    Word(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrialParameter {
    pub name: String,
    /// Empty unless its comment has one.
    pub label: String,
    pub value: TrialSetting,
    /// Of a number's slider. A value outside it may still be typed.
    pub span: Option<(RBig, RBig)>,
    /// Empty if any value will do.
    pub choices: Vec<String>,
}

impl fmt::Display for TrialSetting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Whole(number) | Self::Decimal(number) => number.fmt(f),
            Self::Truth(truth) => f.write_str(if *truth { "True" } else { "False" }),
            Self::Word(word) => f.write_str(word),
        }
    }
}

impl Request {
    pub fn of(source: &str) -> Self {
        Self { source: source.into(), ..Self::default() }
    }
}

/// The parameter that a link means. HTML turns an attribute's name into small letters.
pub fn parameter_named<'a>(parameters: &'a [TrialParameter], name: &str) -> Option<&'a TrialParameter> {
    let exactly = parameters.iter().find(|parameter| parameter.name == name);
    exactly.or_else(|| parameters.iter().find(|parameter| parameter.name.eq_ignore_ascii_case(name)))
}
