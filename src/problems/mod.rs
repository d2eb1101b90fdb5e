//! The five problems, a folder each, and what a problem must offer to get a lab.

pub mod coins;
pub mod dice;
pub mod doors;
pub mod go_fish;
pub mod parameters;
pub mod skulls;
pub mod typed;

use crate::math::{Fraction, UBig};
use crate::message::{Message, Notice, Result, Value};
use crate::present::Figure;
use crate::present::chart::Chart;
use crate::present::formula::Step;
use crate::present::picture::{Piece, Scene};
use crate::present::table::{Row, Table};
use crate::random::Stream;
use crate::simulate::{Game, Gauge};
use parameters::{Pairs, Parameter, Settings, excerpt};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

pub static PROBLEMS: &[&Problem] =
    &[&dice::PROBLEM, &doors::PROBLEM, &coins::PROBLEM, &skulls::PROBLEM, &go_fish::PROBLEM];

/// A problem also needs the messages `NAME-title`, `NAME-teaser`, and `NAME-parameter-P` for each parameter.
pub struct Problem {
    pub name: &'static str,
    pub emblem: Piece,
    pub parameters: &'static [Parameter],
    /// Checks what the parameters' own limits cannot.
    pub set_up: fn(&Settings) -> Result<Box<dyn Setup>>,
    pub exercises: &'static [Exercise],
    /// A question small enough for pencil and paper: its parameters as in a link, and its key.
    pub worksheet_question: fn(&mut Stream) -> (String, &'static str),
}

/// A ready-made question.
pub struct Exercise {
    /// As in a link.
    pub parameters: &'static str,
    /// What it asks for: see `Setup::question`.
    pub key: &'static str,
    pub is_from_contest: bool,
}

/// What a question wants for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    /// One of the game's possible results.
    Guess {
        lowest: u32,
        highest: u32,
    },
    Chance,
    /// Such as a mean or a prize.
    Amount,
}

/// A problem with its parameters chosen. Nothing here is costly but `solve`.
pub trait Setup {
    fn rules(&self) -> Message;

    /// Asks for a figure, by its key, in words that stand on their own.
    fn question(&self, key: &str) -> Message;

    /// The kind of answer that `question(key)` wants.
    fn asked(&self, _key: &str) -> Asked {
        Asked::Chance
    }

    /// The key of what the reader predicts first.
    fn prediction(&self) -> &'static str;

    /// Where we go past the contest's bounds, or rely on our own reading of its rules.
    fn notes(&self) -> Vec<Notice>;

    /// Values and slider spans for the optional parameters.
    fn implied(&self) -> Vec<(&'static str, u32, RangeInclusive<u32>)> {
        Vec::new()
    }

    /// Whether solving takes only a small part of a frame.
    fn is_light(&self) -> bool;

    fn game(&self) -> Box<dyn Game>;

    /// Shows the trial that these draws of `game` make.
    fn scene(&self, draws: &[u16]) -> Scene;

    fn solve(&self) -> Box<dyn Solution>;
}

/// The exact answer. Tables and cases may be huge, so they are made only as far as they are asked for.
pub trait Solution {
    fn answer(&self) -> Message;

    /// The main one first.
    fn figures(&self) -> Vec<Figure>;

    /// Every right answer to `Setup::question(key)`.
    fn answers(&self, key: &str) -> Vec<Fraction> {
        exact_figure(self.figures(), key)
    }

    /// The keys of `kocka exact --json`, beside those of the figures.
    fn json(&self) -> serde_json::Value;

    /// The mean tally of one trial.
    fn expected(&self) -> Vec<f64>;

    /// The best choice and its closest rival, unless there is nothing to choose between.
    fn race(&self) -> Option<Race>;

    fn charts(&self) -> Vec<Chart>;

    fn tables(&self) -> Vec<Table>;

    fn rows(&self, table: usize, first: u32) -> Box<dyn Iterator<Item = Row> + '_>;

    /// What the count with this number counts.
    fn cases(&self, count: u32) -> Option<Cases<'_>>;

    /// The derivation. Its last formula ends in the main figure.
    fn why(&self) -> Vec<Step>;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Race {
    pub best: Value,
    pub runner_up: Value,
    /// Measures the best one's lead. None when they tie.
    pub lead: Option<Gauge>,
}

pub struct Cases<'a> {
    pub title: Message,
    /// What the weights add up to.
    pub count: UBig,
    pub list: Box<dyn Iterator<Item = Case> + 'a>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    pub scene: Scene,
    /// How many equally likely cases look like this.
    pub weight: UBig,
}

impl Problem {
    pub fn named(name: &str) -> Result<&'static Problem> {
        let problem = PROBLEMS.iter().find(|problem| problem.name.eq_ignore_ascii_case(name));
        problem.copied().ok_or_else(|| {
            error!(
                "unknown-problem",
                found = excerpt(name),
                known = Value::list(PROBLEMS.iter().map(|problem| problem.name))
            )
        })
    }

    pub fn title(&self) -> Message {
        msg!(format!("{}-title", self.name))
    }

    /// What a reader knows a parameter by.
    pub fn label(&self, parameter: &str) -> Message {
        msg!(format!("{}-parameter-{parameter}", self.name))
    }

    /// An error calls a parameter by its label.
    pub fn settings(&self, pairs: &[(String, String)]) -> Result<Settings> {
        Settings::labelled(self.parameters, pairs, &|name| self.label(name).into())
    }

    pub fn setup(&self, pairs: &[(String, String)]) -> Result<Box<dyn Setup>> {
        (self.set_up)(&self.settings(pairs)?)
    }
}

impl Exercise {
    const fn new(parameters: &'static str, key: &'static str) -> Self {
        Self { parameters, key, is_from_contest: false }
    }

    const fn of_contest(parameters: &'static str, key: &'static str) -> Self {
        Self { parameters, key, is_from_contest: true }
    }
}

/// Splits `n=6&dice=4` as a link would.
pub fn pairs_of(query: &str) -> Pairs {
    form_urlencoded::parse(query.as_bytes()).into_owned().collect()
}

fn exact_figure(figures: Vec<Figure>, key: &str) -> Vec<Fraction> {
    figures.into_iter().filter(|figure| figure.key == key).filter_map(|figure| figure.exact).collect()
}

/// Counts go into JSON as strings, so that nothing rounds them.
fn json_counts<'a>(counts: impl IntoIterator<Item = &'a UBig>) -> serde_json::Value {
    counts.into_iter().map(UBig::to_string).collect()
}
