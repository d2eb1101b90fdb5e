//! What `exact` and `simulate` have to say about an experiment.

mod job;
mod json;
mod table;
mod text;

pub use job::SlicedJob;

use super::loading::{Experiment, ExperimentForm};
use super::solver::{ExactFigures, Knowledge, QuestionFigures};
use super::tally::{QuestionTally, RunPlan, RunTally};
use super::values::Answer;
use crate::api::{read_seed, read_trials};
use crate::message::{Notice, Result};
use crate::model::quoting_the_name;
use crate::simulate::{DEFAULT_SEED, DEFAULT_TRIALS};

pub struct ExperimentReport<'a> {
    pub experiment: &'a Experiment,
    pub exact: Option<&'a ExactFigures>,
    pub run: Option<(&'a RunTally, RunPlan)>,
}

impl RunPlan {
    /// From the options as they were typed.
    pub fn read(trials: Option<&str>, seed: Option<&str>) -> Result<Self> {
        Ok(Self {
            trials: trials.map_or(Ok(DEFAULT_TRIALS), read_trials).map_err(quoting_the_name)?,
            seed: seed.map_or(Ok(DEFAULT_SEED), read_seed).map_err(quoting_the_name)?,
            is_chosen: trials.is_some(),
        })
    }
}

impl ExperimentReport<'_> {
    pub fn notes(&self) -> Vec<Notice> {
        let mut notes = self.experiment.notes();
        notes.extend(self.exact.iter().flat_map(|exact| exact.notes.clone()));
        notes.extend(self.run.iter().flat_map(|(tally, plan)| tally.notes(*plan)));
        notes.extend(self.exact.and_then(|exact| self.likely_slip(exact)));
        notes
    }

    fn likely_slip(&self, exact: &ExactFigures) -> Option<Notice> {
        if !exact.is_complete {
            // With bounds, the program is near enough to what it should be.
            let line = self
                .experiment
                .other_loops()
                .pop()
                .filter(|_| self.experiment.form == ExperimentForm::Program && exact.counted == Knowledge::Unknown);
            return line.map(|line| note!("one-trial", line = line));
        }
        let [QuestionFigures { outcomes, .. }] = &exact.questions[..] else { return None };
        match (&outcomes[..], self.experiment.form) {
            ([(Answer::Truth(true), _)], _) if !exact.counted.exact()?.is_one() => Some(note!("only-true")),
            ([(Answer::Word(word), _)], ExperimentForm::Program) if word.is_empty() => Some(note!("prints-nothing")),
            ([(Answer::Word(word), _)], ExperimentForm::Script { .. }) if word.is_empty() => {
                Some(note!("no-questions"))
            }
            _ => None,
        }
    }

    /// Every question that either side knows, with its tally if it has one.
    fn questions(&self) -> Vec<(QuestionFigures, Option<&QuestionTally>)> {
        let tallies = self.run.map_or(&[][..], |(tally, _)| &tally.questions);
        let mut questions = self.exact.map_or(Vec::new(), |exact| exact.questions.clone());
        for tally in tallies {
            match questions.iter_mut().find(|known| known.name == tally.name) {
                Some(known) if known.rest == Knowledge::Unknown => *known = tally.unknown_figures(),
                Some(_) => {}
                None => questions.push(tally.unknown_figures()),
            }
        }
        let with_tally = |figures: QuestionFigures| {
            let tally = tallies.iter().find(|tally| tally.name == figures.name);
            (figures, tally)
        };
        questions.into_iter().map(with_tally).collect()
    }
}
