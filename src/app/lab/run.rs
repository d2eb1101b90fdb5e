//! The lab's simulation: what is asked for, and the jobs that get there.

use super::Lab;
use crate::app::parts::{Context, Job, Seed, Task};
use crate::message::Notice;
use crate::present::picture::Scene;
use crate::simulate::{self, DEFAULT_TRIALS, MOST_TRIALS, Progress, Tally};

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
    pub watched: Option<(u64, Scene)>,
    /// The number of trials that the reader asked for.
    pub wanted: u64,
    /// Where the run stood when the reader told it to keep going.
    kept_going_from: Option<u64>,
    /// Once the reader has added trials, how many of them are in the store.
    pub kept_trials: Option<u64>,
    /// The stretches that are with the workers, by their first trial.
    stretches: Vec<(u64, Task<Tally>)>,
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

    pub fn is_endless(&self) -> bool {
        self.wanted == MOST_TRIALS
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
        self.run = Run { typed_seed: self.run.typed_seed.take(), ..Run::new(self.run.seed, self.run.wanted) };
        self.run.progress = self.kept_progress(cx).unwrap_or_default();
        self.play_wanted();
    }

    pub(super) fn add_trials(&mut self, trials: u64) {
        let run = &mut self.run;
        if trials == MOST_TRIALS {
            run.kept_going_from = Some(run.wanted);
        }
        run.wanted = (run.wanted + trials).min(MOST_TRIALS);
        (run.kept_trials, run.watched, run.error) = (Some(0), None, None);
        if let Some((_, setup)) = self.checked.as_ref().ok().filter(|_| trials == 1) {
            let draws = simulate::draws_of(&*setup.game(), run.seed.number(), run.wanted - 1);
            run.watched = Some((run.wanted, setup.scene(&draws)));
        }
        self.play_wanted();
    }

    fn play_wanted(&mut self) {
        let Run { progress, wanted, seed, .. } = &mut self.run;
        progress.extend_to(*wanted);
        let (Ok((_, setup)), Some(study)) = (&self.checked, self.study.value()) else { return };
        let (game, missing) = (setup.game(), *wanted - progress.tally.trials);
        if (missing + simulate::BLOCK_TRIALS) * game.bounds().len() as u64 <= LIGHT_DRAWS {
            while let Some(trials) = progress.next_stretch(missing) {
                progress.take(trials.start, simulate::run(&*game, seed.number(), trials), &study.gauges());
            }
        }
    }

    /// Makes a job of the next stretch, if there is one.
    pub(super) fn queue_stretch(&mut self, cx: &mut Context) -> Option<()> {
        self.study.value().filter(|_| self.run.progress.is_running())?;
        let (subject, step) = (self.subject()?, simulate::step_size(&*self.setup()?.game()));
        let trials = self.run.progress.next_stretch(step)?;
        let (start, mut task) = (trials.start, Task::default());
        task.start(Job::Trials { subject, seed: self.run.seed.number(), trials }, false, &mut cx.jobs);
        self.run.stretches.push((start, task));
        Some(())
    }

    pub(super) fn take_stretches(&mut self) {
        let Some(study) = self.study.value() else { return };
        let Run { stretches, progress, error, .. } = &mut self.run;
        stretches.retain_mut(|(start, task)| {
            match task.take() {
                Some(Ok(tally)) => progress.take(*start, tally, &study.gauges()),
                Some(Err(failure)) => *error = Some(failure),
                None => {}
            }
            task.is_working()
        });
        if error.is_some() {
            self.run.stop();
        }
    }
}
