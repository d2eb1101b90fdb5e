//! The lab's simulation: what is asked for, and the jobs that get there.

use super::Lab;
use crate::app::parts::{Context, PlayTrials, Seed, Task, WatchTrial};
use crate::message::{Notice, Result};
use crate::model::{Game, Solution};
use crate::present::Figure;
use crate::simulate::{BLOCK_TRIALS, DEFAULT_TRIALS, MOST_TRIALS, Progress, Tally};

/// A stretch of this many draws takes about a millisecond, and is played on the spot.
const LIGHT_DRAWS: u64 = 600_000;

/// After a parameter changes, a longer run starts again with only this many.
const MOST_REPLAYED: u64 = 10_000_000;

pub struct Run {
    pub seed: Seed,
    /// The seed's field as it was typed, which may hold no valid seed.
    pub typed_seed: Option<String>,
    pub progress: Progress,
    /// The trial that "+1" added last, and its number.
    pub watched: Option<(u64, Task<WatchTrial>)>,
    /// The number of trials that the reader asked for.
    pub wanted: u64,
    /// Where the run stood when the reader told it to keep going.
    kept_going_from: Option<u64>,
    /// Once the reader has added trials, how many of them are in the store.
    pub kept_trials: Option<u64>,
    /// The stretches that are with the workers, by their first trial.
    stretches: Vec<(u64, Task<PlayTrials>)>,
    /// What stopped the run.
    pub error: Option<Notice>,
}

impl Run {
    pub fn new(seed: Seed, wanted: u64) -> Self {
        Self {
            seed,
            typed_seed: None,
            progress: Progress::default(),
            watched: None,
            wanted,
            kept_going_from: None,
            kept_trials: None,
            stretches: Vec::new(),
            error: None,
        }
    }

    pub fn shorten(&mut self) {
        if self.wanted > MOST_REPLAYED {
            self.wanted = DEFAULT_TRIALS;
        }
    }

    /// For the address, which cannot change as fast as a run that keeps going.
    pub fn trials_at_rest(&self) -> u64 {
        self.kept_going_from.unwrap_or(self.wanted)
    }

    /// A run that keeps going comes back as far as it got.
    pub fn trials_to_restore(&self) -> u64 {
        self.kept_going_from.map_or(self.wanted, |from| from.max(self.progress.tally.trials))
    }

    pub fn stop(&mut self) {
        self.stretches.clear();
        self.progress.stop();
        (self.wanted, self.kept_going_from) = (self.progress.tally.trials, None);
    }
}

impl Lab {
    /// Plays the wanted trials again, from the first that the store does not hold.
    pub(super) fn restart_run(&mut self, cx: &Context) {
        self.reset_run(cx);
        self.play_wanted();
    }

    pub(super) fn reset_run(&mut self, cx: &Context) {
        self.run = Run { typed_seed: self.run.typed_seed.take(), ..Run::new(self.run.seed, self.run.wanted) };
        self.run.progress = self.kept_progress(cx).unwrap_or_default();
    }

    pub(super) fn add_trials(&mut self, trials: u64, cx: &mut Context) {
        let Some((subject, game)) = self.subject().zip(self.game()) else { return };
        let run = &mut self.run;
        if trials == MOST_TRIALS {
            run.kept_going_from = Some(run.wanted);
        }
        run.wanted = (run.wanted + trials).min(MOST_TRIALS);
        (run.kept_trials, run.watched, run.error) = (Some(0), None, None);
        if trials == 1 {
            let job = WatchTrial { subject, seed: run.seed.number(), trial: run.wanted - 1 };
            run.watched =
                Some((run.wanted, Task::started(job, game.is_light() || game.kernel().is_some(), &mut cx.jobs)));
        }
        self.play_wanted();
    }

    /// A few trials are played on the spot, unless earlier ones are still with the workers.
    pub(super) fn play_wanted(&mut self) {
        self.run.progress.extend_to(self.run.wanted);
        let missing = self.run.wanted - self.run.progress.tally.trials;
        let game = self.results.study().and(self.game()).filter(|_| self.run.stretches.is_empty());
        let Some(game) = game.filter(|game| is_quick(&**game, missing)) else { return };
        while let Some(trials) = self.run.progress.next_stretch(missing) {
            self.take_stretch(trials.start, game.run(self.run.seed.number(), trials));
        }
    }

    /// Makes a job of the next stretch, if there is one.
    pub(super) fn queue_stretch(&mut self, cx: &mut Context) -> Option<()> {
        self.results.study().filter(|_| self.run.progress.is_running())?;
        let (subject, step) = (self.subject()?, self.game()?.step_size());
        let trials = self.run.progress.next_stretch(step)?;
        let (start, job) = (trials.start, PlayTrials { subject, seed: self.run.seed.number(), trials });
        self.run.stretches.push((start, Task::started(job, false, &mut cx.jobs)));
        Some(())
    }

    /// In the order of the trials, so that a seed always fails at the same one.
    pub(super) fn take_stretches(&mut self) {
        self.run.watched.as_mut().map(|(_, scene)| scene.poll());
        if self.results.has_failed_for_good() {
            self.run.stretches.clear();
        }
        if self.results.study().is_none() {
            return;
        }
        while let Some(result) = self.run.stretches.first_mut().and_then(|(_, task)| task.take()) {
            let (start, _) = self.run.stretches.remove(0);
            self.take_stretch(start, result);
        }
    }

    fn take_stretch(&mut self, start: u64, result: Result<Tally>) {
        let Some((game, study)) = self.game().zip(self.results.study()) else { return };
        let estimates = |tally: &Tally| match game.kernel() {
            Some(_) => estimates(&study.figures, tally),
            // The study may not list all that has come up since it was made.
            None => {
                let solution = Solution::new(game.clone(), self.results.distribution().cloned(), &tally.outcomes);
                estimates(solution.figures(), &solution.aligned(tally))
            }
        };
        let progress = &mut self.run.progress;
        let taken = result.map(|tally| progress.take(start, tally, &estimates));
        if let Err(error) = taken.and_then(|()| progress.tally.check_size()) {
            self.run.error = Some(error);
            self.run.stop();
        }
    }
}

fn estimates(figures: &[Figure], tally: &Tally) -> Vec<Option<f64>> {
    figures.iter().map(|figure| Some(figure.gauge.read(tally)?.value)).collect()
}

fn is_quick(game: &dyn Game, trials: u64) -> bool {
    match game.kernel() {
        Some(kernel) => (trials + BLOCK_TRIALS) * kernel.bounds().len() as u64 <= LIGHT_DRAWS,
        None => game.is_light() && trials <= DEFAULT_TRIALS,
    }
}
