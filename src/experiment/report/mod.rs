//! What `exact` and `simulate` have to say about an experiment.

mod job;
mod json;
mod text;

pub use job::SlicedJob;

use super::loading::Experiment;
use super::solver::{ExactFigures, QuestionFigures};
use super::tally::{QuestionTally, RunPlan, RunTally};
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
        let is_mute =
            |figures: &QuestionFigures| matches!(&figures.outcomes[..], [(only, _)] if only.to_string().is_empty());
        let prints_nothing = self.exact.is_some_and(|exact| exact.questions.iter().any(is_mute));
        notes.extend(prints_nothing.then(|| note!("prints-nothing")));
        let is_short = self.exact.is_some_and(|exact| !exact.is_complete);
        notes
            .extend(self.experiment.overlooked_loop().filter(|_| is_short).map(|line| note!("one-trial", line = line)));
        notes
    }

    /// Every question that either side knows, with its tally if it has one.
    fn questions(&self) -> Vec<(QuestionFigures, Option<&QuestionTally>)> {
        let tallies = self.run.map_or(&[][..], |(tally, _)| &tally.questions);
        let mut questions = self.exact.map_or(Vec::new(), |exact| exact.questions.clone());
        for tally in tallies {
            match questions.iter_mut().find(|known| known.name == tally.name) {
                Some(known) if known.rest == super::Knowledge::Unknown => *known = tally.unknown_figures(),
                Some(_) => {}
                None => questions.push(tally.unknown_figures()),
            }
        }
        let tally_of = |name: &str| tallies.iter().find(|tally| tally.name == name);
        questions
            .into_iter()
            .map(|figures| (tally_of(&figures.name), figures))
            .map(|(tally, figures)| (figures, tally))
            .collect()
    }
}
