use super::exact::{LabReport, exact_json};
use crate::input::read_whole;
use crate::message::Result;
use crate::model::{Exact, Problem, Settings, Solution, about, quoting_the_name};
use crate::simulate::{DEFAULT_SEED, DEFAULT_TRIALS, MOST_TRIALS, Tally};
use crate::text::Lang;
use serde_json::json;
use std::ops::Range;

/// A checked request for a run. Its trials may be played in any stretches, on any threads.
pub struct Simulation<'a> {
    problem: &'a Problem,
    settings: Settings,
    /// A good length for the stretches given to `play`.
    pub step_size: u64,
    pub trials: u64,
    pub seed: u64,
}

pub fn read_trials(text: &str) -> Result<u64> {
    read_whole(msg!("parameter-trials"), text, 0..=MOST_TRIALS).map_err(about("trials"))
}

pub fn read_seed(text: &str) -> Result<u64> {
    read_whole(msg!("parameter-seed"), text, 0..=u64::MAX).map_err(about("seed"))
}

impl<'a> Simulation<'a> {
    /// Everything comes as it was typed, so that no number is rounded or wrapped on its way here.
    pub fn new(
        problem: &'a Problem,
        parameters: &[(String, String)],
        trials: Option<&str>,
        seed: Option<&str>,
    ) -> Result<Self> {
        let settings = problem.settings(parameters).map_err(quoting_the_name)?;
        Ok(Self {
            problem,
            step_size: problem.set_up(&settings)?.step_size(),
            settings,
            trials: trials.map_or(Ok(DEFAULT_TRIALS), read_trials).map_err(quoting_the_name)?,
            seed: seed.map_or(Ok(DEFAULT_SEED), read_seed).map_err(quoting_the_name)?,
        })
    }

    pub fn play(&self, trials: Range<u64>) -> Result<Tally> {
        self.problem.set_up(&self.settings)?.run(self.seed, trials)
    }

    /// Sets the run beside the exact answer, or beside a note on why there is none.
    pub fn report(&self, tally: &Tally) -> Result<LabReport> {
        let game = self.problem.set_up(&self.settings)?;
        let (exact, reason) = match game.exact()? {
            Exact::Known(distribution) => (Some(distribution), None),
            Exact::OutOfReach(reason) => (None, Some(reason)),
        };
        let notes = game.note().into_iter().chain(reason).collect();
        let solution = Solution::new(game, exact, &tally.outcomes);
        Ok(LabReport { tally: Some(solution.aligned(tally)), solution, notes })
    }

    pub fn worded(&self, tally: &Tally, lang: Lang) -> Result<serde_json::Value> {
        let report = self.report(tally)?;
        let mut json = json!({ "trials": tally.trials, "seed": self.seed.to_string(), "estimates": {} });
        for figure in report.solution.figures() {
            let estimate = report.tally.as_ref().and_then(|tally| figure.gauge.read(tally));
            let (low, high) = estimate.and_then(|estimate| estimate.interval).unzip();
            let (value, counted) = estimate.map(|estimate| (estimate.value, estimate.counted)).unzip();
            json["estimates"][&figure.key] = json!({
                "exact": exact_json(figure),
                "value": value,
                "low": low,
                "high": high,
                "counted": counted.unwrap_or(0),
            });
        }
        json["notes"] = report.worded_notes(lang);
        Ok(json)
    }
}
