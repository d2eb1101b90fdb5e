use super::{Cases, Game, QuestionKey, Race};
use crate::math::{Distribution, Fraction, Outcome, UBig};
use crate::message::{Message, Result, Value};
use crate::present::Figure;
use crate::present::chart::Chart;
use crate::present::formula::Step;
use crate::present::table::{Row, Table};
use crate::simulate::{Gauge, Tally};
use serde_json::json;
use std::cell::OnceCell;
use std::rc::Rc;

/// A game with its outcomes, and with their exact counts where those are known.
/// Tables and cases may be huge, so they are made only as far as they are asked for.
pub struct Solution {
    pub game: Rc<dyn Game>,
    /// While the counts are not known, it lists the outcomes that have come up, and has no cases.
    pub exact: Distribution,
    figures: Vec<Figure>,
    best: OnceCell<Vec<usize>>,
    expected: OnceCell<Vec<f64>>,
    charts: OnceCell<Vec<Chart>>,
}

impl Solution {
    /// Works the exact answer out, and fails if that is beyond reach.
    pub fn of(game: Rc<dyn Game>) -> Result<Self> {
        let exact = game.exact()?.known()?;
        Ok(Self::new(game, Some(exact), &[]))
    }

    /// `seen` are the outcomes of a tally, which get bins whether or not the exact answer lists them.
    pub fn new(game: Rc<dyn Game>, exact: Option<Distribution>, seen: &[Outcome]) -> Self {
        let exact = exact.unwrap_or_default();
        let exact = if seen.is_empty() { exact } else { exact.listing(seen) };
        let is_exact = !exact.total().is_zero();
        let questions = game.questions().into_iter().filter(|question| is_exact || !question.needs_exact());
        Self {
            figures: questions.filter_map(|question| question.figure(&exact)).collect(),
            best: OnceCell::new(),
            game,
            exact,
            expected: OnceCell::new(),
            charts: OnceCell::new(),
        }
    }

    pub fn is_exact(&self) -> bool {
        !self.exact.total().is_zero()
    }

    /// The tally with the bins that this solution's gauges read.
    pub fn aligned(&self, tally: &Tally) -> Tally {
        let mut tally = tally.clone();
        if self.game.kernel().is_none() {
            tally.list(self.exact.outcomes());
        }
        tally
    }

    /// The indices of the outcomes that are the best to guess.
    pub fn best(&self) -> &[usize] {
        self.best.get_or_init(|| if self.is_exact() { self.game.best(&self.exact) } else { Vec::new() })
    }

    /// The main one first.
    pub fn figures(&self) -> &[Figure] {
        &self.figures
    }

    pub fn figure(&self, key: &QuestionKey) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.key == key.0)
    }

    /// For a chart of one of the game's own figures.
    pub fn gauge(&self, key: &QuestionKey) -> Gauge {
        self.figure(key).expect("the game has a figure with this key").gauge.clone()
    }

    /// Every right answer to a question. There is none while the exact answer is not known.
    pub fn answers(&self, key: &QuestionKey) -> Vec<Fraction> {
        let question = self.game.questions().into_iter().find(|question| question.key == *key);
        match question.and_then(|question| question.best_guesses(&self.exact)) {
            Some(guesses) => guesses.into_iter().map(Fraction::whole).collect(),
            None => self.figure(key).and_then(|figure| figure.exact.clone()).into_iter().collect(),
        }
    }

    /// The mean tally of one trial. It is empty while that is not known.
    pub fn expected(&self) -> &[f64] {
        self.expected.get_or_init(|| {
            let sums = self.exact.counts().chain(self.exact.scores()).filter(|_| self.is_exact());
            sums.map(|sum| self.exact.share_as_float(sum)).collect()
        })
    }

    pub fn answer(&self) -> Option<Message> {
        self.is_exact().then(|| self.game.answer(self)).flatten()
    }

    pub fn json(&self) -> serde_json::Value {
        if self.is_exact() { self.game.json(self) } else { json!({}) }
    }

    pub fn race(&self) -> Option<Race> {
        self.is_exact().then(|| self.game.race(self)).flatten()
    }

    pub fn charts(&self) -> &[Chart] {
        self.charts.get_or_init(|| match self.exact.outcomes() {
            [] => Vec::new(),
            _ if self.is_exact() => self.game.charts(self),
            _ => vec![self.usual_chart()],
        })
    }

    pub fn tables(&self) -> Vec<Table> {
        self.lazy_tables().into_iter().map(|lazy| lazy.table).collect()
    }

    pub fn rows(&self, table: usize, first: u32) -> impl Iterator<Item = Row> + '_ {
        let lazy = self.lazy_tables().swap_remove(table);
        (first..lazy.table.length).map(lazy.row)
    }

    pub fn cases(&self, number: u32) -> Option<Cases<'_>> {
        self.has_number(number).then(|| self.game.cases(number, self)).flatten()
    }

    pub fn why(&self) -> Vec<Step> {
        if self.is_exact() { self.game.why(self) } else { Vec::new() }
    }

    fn lazy_tables(&self) -> Vec<super::LazyTable<'_>> {
        match self.exact.outcomes() {
            [] => Vec::new(),
            _ if self.is_exact() => self.game.tables(self),
            _ => vec![self.usual_table()],
        }
    }

    pub(super) fn usual_answer(&self) -> Option<Message> {
        const MOST_NAMED: usize = 3;
        let guesses = self.game.questions().iter().find_map(|question| question.best_guesses(&self.exact))?;
        match guesses[..] {
            [] => None,
            [guess] => Some(msg!("usual-answer", guess = guess)),
            _ if guesses.len() <= MOST_NAMED => Some(msg!("usual-answer-tie", guesses = Value::list(guesses))),
            _ => Some(msg!("usual-answer-many", guesses = guesses.len())),
        }
    }

    pub(super) fn usual_json(&self) -> serde_json::Value {
        let outcomes: Vec<_> = self.exact.outcomes().iter().map(json_outcome).collect();
        let mut json = self.json_of_counts();
        json["outcomes"] = outcomes.into();
        for question in self.game.questions() {
            if let Some(guesses) = question.best_guesses(&self.exact) {
                json[&*question.key.0] = guesses.into();
            }
        }
        json
    }

    /// The keys `total` and `counts`.
    pub fn json_of_counts(&self) -> serde_json::Value {
        json!({ "total": self.exact.total().to_string(), "counts": json_counts(self.exact.counts()) })
    }
}

/// Counts go into JSON as strings, so that nothing rounds them.
pub fn json_counts<'a>(counts: impl IntoIterator<Item = &'a UBig>) -> serde_json::Value {
    counts.into_iter().map(UBig::to_string).collect()
}

fn json_outcome(outcome: &Outcome) -> serde_json::Value {
    match outcome {
        Outcome::Truth(truth) => (*truth).into(),
        Outcome::Whole(number) => (*number).into(),
        Outcome::Word(word) => word.as_str().into(),
        Outcome::Tuple(parts) => parts.iter().map(json_outcome).collect(),
    }
}
