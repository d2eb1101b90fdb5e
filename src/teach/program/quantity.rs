//! One number that can be asked of a game: to show, to predict, to chart or to set on a worksheet.

use crate::findings::{Answer, ExactFigures, Knowledge, QuestionFigures, QuestionTally, Role, RunTally};
use crate::findings::{Outline, all_questions, nearest_float};
use crate::math::Fraction;
use crate::message::Message;
use crate::model::Asked;
use crate::present::{Figure, Unit};
use crate::simulate::{Estimate, Gauge, Z_95};
use dashu_ratio::RBig;

/// Of a question that has neither a chance nor a mean, this many outcomes are each a quantity.
const MOST_OUTCOMES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Quantity {
    pub question: String,
    pub kind: QuantityKind,
    pub unit: Unit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum QuantityKind {
    Chance,
    Mean,
    /// A script's counter, in one trial.
    Increase,
    Outcome(Answer),
    /// A counter over this other one.
    ShareOf(String),
}

impl Quantity {
    /// `share` is a counter, and the counter of which it is read as a share.
    pub fn all(exact: Option<&ExactFigures>, run: &RunTally, share: Option<&[String; 2]>) -> Vec<Self> {
        let (questions, mut all) = (all_questions(exact, Some(run)), Vec::new());
        let is_counter =
            |name: &String| questions.iter().any(|(own, _)| own.name == *name && own.role == Role::Counter);
        if let Some([part, whole]) = share.filter(|counters| counters.iter().all(is_counter)) {
            let share = Self { question: part.clone(), kind: QuantityKind::ShareOf(whole.clone()), unit: Unit::Chance };
            let size = share.exact_in(exact).exact().map(nearest_float).or(share.estimate_in(run).map(|own| own.value));
            let is_chance = size.is_none_or(|size| (0.0..=1.0).contains(&size));
            all.push(Self { unit: if is_chance { Unit::Chance } else { Unit::Amount }, ..share });
        }
        for (figures, tally) in &questions {
            let of = |kind, unit| Self { question: figures.name.clone(), kind, unit };
            match figures.role {
                _ if figures.chance.is_some() => all.push(of(QuantityKind::Chance, Unit::Chance)),
                Role::Counter => all.push(of(QuantityKind::Increase, Unit::Amount)),
                _ if figures.mean.is_some() => all.push(of(QuantityKind::Mean, Unit::Amount)),
                _ => {
                    let shares = tally.filter(|_| figures.outcomes.is_empty()).and_then(|tally| tally.shares(run));
                    let (listed, unit) =
                        (figures.outcomes.iter().map(|own| &own.0), figures.unit_of_outcomes(shares.as_ref()));
                    let outcomes = listed.chain(shares.iter().flat_map(|shares| shares.keys())).take(MOST_OUTCOMES);
                    all.extend(outcomes.map(|outcome| of(QuantityKind::Outcome(outcome.clone()), unit)));
                }
            }
        }
        // A program that prints nothing has no result.
        let nothing = QuantityKind::Outcome(Answer::Word("".into()));
        if matches!(&all[..], [only] if only.kind == nothing) { Vec::new() } else { all }
    }

    /// The engine lists the questions as they come up, but the author has put the main one first.
    pub fn as_written(all: Vec<Self>, outline: &Outline) -> Vec<Self> {
        let place = |own: &Self| outline.keys.iter().position(|key| *key == own.question);
        let mut ordered = Vec::new();
        for quantity in all {
            ordered.insert(ordered.partition_point(|earlier| place(earlier) <= place(&quantity)), quantity);
        }
        ordered
    }

    /// Its name in links and in `data-figure`.
    pub fn key(&self) -> String {
        match &self.kind {
            QuantityKind::Outcome(outcome) => format!("{}={outcome}", self.question),
            QuantityKind::ShareOf(whole) => format!("{}/{whole}", self.question),
            _ => self.question.clone(),
        }
    }

    pub fn asked(&self) -> Asked {
        if self.unit == Unit::Chance { Asked::Chance } else { Asked::Amount }
    }

    /// The outcome whose chance it is.
    pub fn outcome(&self) -> Option<Answer> {
        match &self.kind {
            QuantityKind::Chance => Some(Answer::Truth(true)),
            QuantityKind::Outcome(outcome) => Some(outcome.clone()),
            _ => None,
        }
    }

    pub fn exact_in(&self, exact: Option<&ExactFigures>) -> Knowledge {
        let main = |name: &str| exact?.question(name)?.main().cloned();
        let known = || match &self.kind {
            QuantityKind::Outcome(outcome) => Some(exact?.question(&self.question)?.chance_of(outcome)),
            QuantityKind::ShareOf(whole) => {
                let whole = main(whole)?.exact().filter(|whole| !whole.is_zero())?.clone();
                Some(Knowledge::Exactly(main(&self.question)?.exact()? / whole))
            }
            _ => main(&self.question),
        };
        known().unwrap_or(Knowledge::Unknown)
    }

    pub fn estimate_in(&self, run: &RunTally) -> Option<Estimate> {
        let tally = run.questions.iter().find(|tally| tally.name == self.question)?;
        match &self.kind {
            QuantityKind::Outcome(outcome) => tally.estimate_of_share(tally.share_of(outcome, run)?, run),
            QuantityKind::ShareOf(_) => Estimate::of_ratio(run.share, run.trials as f64),
            _ => tally.estimate(run),
        }
    }

    pub fn figure(&self, label: Message, exact: Option<&ExactFigures>, run: &RunTally) -> Figure {
        let (exact, estimate) = (self.exact_in(exact).exact().cloned().map(Fraction::from), self.estimate_in(run));
        let scatter = |value: f64| match (&self.kind, estimate) {
            (_, None) => 0.0,
            (QuantityKind::Chance, Some(estimate)) => {
                (value * (1.0 - value) * run.trials as f64 / estimate.counted as f64).sqrt()
            }
            // The engine works out no variance, so that of the trials stands in for it.
            (_, Some(Estimate { interval, .. })) => {
                interval.map_or(0.0, |(low, high)| (high - low) / 2.0 / Z_95 * (run.trials as f64).sqrt())
            }
        };
        let limit =
            exact.as_ref().map(Fraction::to_f64).filter(|value| value.is_finite()).map(|value| (value, scatter(value)));
        Figure { key: self.key(), label, exact, unit: self.unit, gauge: Gauge::Taken { estimate, limit } }
    }
}

impl ExactFigures {
    pub fn question(&self, name: &str) -> Option<&QuestionFigures> {
        self.questions.iter().find(|figures| figures.name == name)
    }
}

impl QuestionFigures {
    pub fn chance_of(&self, outcome: &Answer) -> Knowledge {
        match self.outcomes.iter().find(|(own, _)| own == outcome) {
            Some((_, chance)) => chance.clone(),
            None if self.rest.exact().is_some_and(RBig::is_zero) => Knowledge::Exactly(RBig::ZERO),
            None => Knowledge::Unknown,
        }
    }
}

impl QuestionTally {
    /// Only a trial's one outcome has an interval. A script may add to one key many times in a trial.
    pub fn estimate_of_share(&self, share: f64, run: &RunTally) -> Option<Estimate> {
        match self.role {
            Role::Outcome => Estimate::of_share(share * self.whole(run), self.whole(run)),
            _ => (run.trials > 0).then_some(Estimate { value: share, interval: None, counted: run.trials }),
        }
    }
}
