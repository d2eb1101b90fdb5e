//! What `exact` and `simulate` have to say about an experiment.

mod job;
mod json;
mod table;
mod text;

pub use job::SlicedJob;

use super::loading::Experiment;
use crate::api::{read_seed, read_trials};
use crate::findings::{Answer, ExactFigures, ExperimentForm, Knowledge, RunPlan, RunTally};
use crate::findings::{QuestionFigures, QuestionTally, all_questions};
use crate::message::{Notice, Result};
use crate::model::quoting_the_name;
use crate::simulate::{DEFAULT_SEED, DEFAULT_TRIALS};

/// A program that can print more counts than this probably counts many games.
const OUTCOMES_OF_ONE_GAME: usize = 20;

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

    pub(super) fn likely_slip(&self, exact: &ExactFigures) -> Option<Notice> {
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
            ([_, _, ..], ExperimentForm::Program)
                if outcomes.iter().all(|(outcome, _)| has_number_in_words(outcome)) =>
            {
                let line = self.experiment.short_loop().filter(|_| outcomes.len() > OUTCOMES_OF_ONE_GAME);
                Some(line.map_or(note!("prints-words"), |line| note!("one-trial", line = line)))
            }
            _ => None,
        }
    }

    fn questions(&self) -> Vec<(QuestionFigures, Option<&QuestionTally>)> {
        all_questions(self.exact, self.run.map(|(tally, _)| tally))
    }
}

/// As `Throws: 3` has, and `2 3` has not.
fn has_number_in_words(outcome: &Answer) -> bool {
    matches!(outcome, Answer::Word(text) if text.contains(char::is_numeric) && text.contains(char::is_alphabetic))
}
