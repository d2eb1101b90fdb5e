use super::exact::{Exact, exact_json};
use crate::message::Result;
use crate::problems::parameters::{Settings, about, quoting_the_name, read_whole};
use crate::problems::{Problem, Setup};
use crate::simulate::{self, DEFAULT_SEED, DEFAULT_TRIALS, Game, MOST_TRIALS, Tally};
use crate::text::Lang;
use serde_json::json;
use std::ops::Range;

/// A checked request for a run. Its trials may be played in any stretches, on any threads.
pub struct Simulation {
    problem: &'static Problem,
    settings: Settings,
    pub trials: u64,
    pub seed: u64,
}

pub fn read_trials(text: &str) -> Result<u64> {
    read_whole(msg!("parameter-trials"), text, 0..=MOST_TRIALS).map_err(about("trials"))
}

pub fn read_seed(text: &str) -> Result<u64> {
    read_whole(msg!("parameter-seed"), text, 0..=u64::MAX).map_err(about("seed"))
}

impl Simulation {
    /// Everything comes as it was typed, so that no number is rounded or wrapped on its way here.
    pub fn new(
        problem: &str,
        parameters: &[(String, String)],
        trials: Option<&str>,
        seed: Option<&str>,
    ) -> Result<Self> {
        let problem = Problem::named(problem)?;
        let settings = problem.settings(parameters).map_err(quoting_the_name)?;
        (problem.set_up)(&settings)?;
        Ok(Self {
            problem,
            settings,
            trials: trials.map_or(Ok(DEFAULT_TRIALS), read_trials).map_err(quoting_the_name)?,
            seed: seed.map_or(Ok(DEFAULT_SEED), read_seed).map_err(quoting_the_name)?,
        })
    }

    /// A good length for the stretches given to `play`.
    pub fn step_size(&self) -> u64 {
        simulate::step_size(&*self.game())
    }

    pub fn play(&self, trials: Range<u64>) -> Tally {
        simulate::run(&*self.game(), self.seed, trials)
    }

    pub fn exact(&self) -> Exact {
        let setup = self.setup();
        Exact { solution: setup.solve(), notes: setup.notes() }
    }

    pub fn worded(&self, tally: &Tally, lang: Lang) -> serde_json::Value {
        let Exact { solution, notes } = self.exact();
        let mut json = json!({ "trials": tally.trials, "seed": self.seed.to_string(), "estimates": {} });
        for figure in solution.figures() {
            let estimate = figure.gauge.read(tally);
            let (low, high) = estimate.and_then(|estimate| estimate.interval).unzip();
            let (value, counted) = estimate.map(|estimate| (estimate.value, estimate.counted)).unzip();
            json["estimates"][&figure.key] = json!({
                "exact": exact_json(&figure),
                "value": value,
                "low": low,
                "high": high,
                "counted": counted.unwrap_or(0),
            });
        }
        json["notes"] = notes.iter().map(|note| json!(lang.worded(note))).collect();
        json
    }

    fn setup(&self) -> Box<dyn Setup> {
        (self.problem.set_up)(&self.settings).expect("`new` has checked the settings")
    }

    fn game(&self) -> Box<dyn Game> {
        self.setup().game()
    }
}
