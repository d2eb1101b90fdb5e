//! An experiment's simulation: what is wished for, and the stretches of trials that get there.

use super::ProgramLab;
use crate::app::parts::{Context, EngineTask, Seed, pack, slot_for, unpack};
use crate::findings::limits::{DEFAULT_RUN_WORK, STRETCH_WORK, WASTED_WORK};
use crate::findings::{ExactFigures, PlayProgram, PlayedStretch, Request, RunPlan, RunTally, WatchProgram};
use crate::message::Notice;
use crate::simulate::{DEFAULT_TRIALS, MOST_TRIALS, checkpoint_after};
use crate::teach::program::Quantity;
use std::ops::Range;

/// After the game has changed, a longer run starts again with the usual number of trials.
const MOST_REPLAYED: u64 = 1_100_000;
/// So few take about as long as a small game's exact answer, which waits for them.
const QUICK_START: u64 = 500;
/// The page reads all of a tally for each drawing.
const MOST_TALLY_BYTES: usize = 2 << 20;
/// Where the store keeps the last long run.
const KEPT: &str = "last-tally-experiment";

/// It outlasts changes of the game.
pub struct Wish {
    pub seed: Seed,
    /// The seed's field as it was typed, which may hold no valid seed.
    pub typed_seed: Option<String>,
    pub trials: u64,
    /// Where the run stood when the reader told it to keep going.
    kept_going_from: Option<u64>,
    /// A counter, and the counter of which it is read as a share.
    pub share: Option<[String; 2]>,
}

pub struct ProgramRun {
    pub tally: RunTally,
    /// The number of trials and each quantity's estimate, at about four points for each doubling.
    pub history: Vec<(u64, Vec<(String, f64)>)>,
    pub target: u64,
    pub error: Option<Notice>,
    /// The trial that "+1" added last.
    pub watched: Option<(WatchProgram, EngineTask<WatchProgram>)>,
    seed: u64,
    pub share: Option<[String; 2]>,
    stretches: Vec<(Range<u64>, EngineTask<PlayProgram>)>,
    first_step: u64,
    /// How many trials suit one stretch, once one has come back.
    step: Option<u64>,
    work: u64,
    /// The target that it gave up on.
    missed: Option<u64>,
    kept_trials: u64,
}

impl Wish {
    pub fn new(seed: Seed, trials: u64, share: Option<[String; 2]>) -> Self {
        Self { seed, typed_seed: None, trials, kept_going_from: None, share }
    }

    pub fn shorten(&mut self) {
        if self.trials > MOST_REPLAYED {
            self.rest_at(DEFAULT_TRIALS);
        }
    }

    /// For the address, which cannot change as fast as a run that keeps going.
    pub fn trials_at_rest(&self) -> u64 {
        self.kept_going_from.unwrap_or(self.trials)
    }

    fn rest_at(&mut self, trials: u64) {
        (self.trials, self.kept_going_from) = (trials, None);
    }
}

impl ProgramRun {
    /// It goes on from the run in the store, if that is the start of this one.
    pub fn start(request: &Request, wish: &Wish, cx: &Context) -> Self {
        let mut run = Self {
            tally: RunTally::default(),
            history: Vec::new(),
            target: wish.trials,
            error: None,
            watched: None,
            seed: wish.seed.number(),
            share: wish.share.clone(),
            stretches: Vec::new(),
            first_step: DEFAULT_TRIALS,
            step: None,
            work: 0,
            missed: None,
            kept_trials: 0,
        };
        let kept = cx.store.get(KEPT).and_then(|kept| unpack(kept.strip_prefix(&run.name(request))?));
        if let Some(kept) = kept.filter(|(tally, _): &(RunTally, _)| tally.trials <= wish.trials) {
            (run.tally, run.history) = kept;
        }
        run
    }

    pub fn keep(&mut self, request: &Request, cx: &mut Context) {
        if self.tally.trials > DEFAULT_TRIALS && self.kept_trials != self.tally.trials {
            cx.store.put(KEPT, Some((self.name(request) + &pack(&(&self.tally, &self.history))).into()));
            self.kept_trials = self.tally.trials;
        }
    }

    /// The 1 is to change with the way in which a tally is packed.
    fn name(&self, request: &Request) -> String {
        slot_for("1", &pack(&(request, self.seed, &self.share))) + ":"
    }

    /// For typing. Under a slider, an estimate that came in two goes would jitter.
    pub fn start_quickly(&mut self) {
        self.first_step = QUICK_START;
    }

    pub fn is_running(&self) -> bool {
        self.tally.trials < self.target
    }

    pub fn halt(&mut self) {
        self.stretches.clear();
        self.target = self.tally.trials;
    }

    /// Makes a job of the next stretch, if there is one. The first goes alone, since it may come back short.
    pub fn queue_stretch(&mut self, request: &Request, cx: &mut Context) {
        let start = self.stretches.last().map_or(self.tally.trials, |(trials, _)| trials.end);
        let trials = start..self.target.min(start + self.step.unwrap_or(self.first_step));
        if !trials.is_empty() && (self.step.is_some() || self.stretches.is_empty()) {
            let order = PlayProgram { seed: self.seed, trials: trials.clone(), share: self.share.clone() };
            self.stretches.push((trials, EngineTask::asked(request, order, &mut cx.jobs)));
        }
    }

    /// Takes the stretches in order, so that a seed always fails at the same trial. Returns whether there were any.
    pub fn poll(&mut self, exact: Option<&ExactFigures>, wish: &mut Wish) -> bool {
        let before = self.tally.trials;
        while let Some(reply) = self.stretches.first_mut().and_then(|(_, task)| task.take()) {
            let (trials, _) = self.stretches.remove(0);
            match reply {
                Ok(stretch) => self.take(stretch, exact),
                Err(error) => self.error = Some(error),
            }
            if self.tally.trials != trials.end {
                self.stretches.clear();
            }
            let never_ends = self.tally.unfinished == self.tally.trials && self.work > WASTED_WORK;
            if self.is_running() && (never_ends || (self.target == DEFAULT_TRIALS && self.work > DEFAULT_RUN_WORK)) {
                self.missed = Some(self.target);
                wish.shorten();
                self.halt();
            }
        }
        self.tally.trials != before
    }

    pub fn poll_watched(&mut self) -> bool {
        self.watched.as_mut().is_some_and(|(_, task)| task.poll())
    }

    fn take(&mut self, PlayedStretch { tallies, work }: PlayedStretch, exact: Option<&ExactFigures>) {
        let before = self.tally.trials;
        let longest = tallies.iter().max_by_key(|tally| tally.trials);
        let all = longest.map(|tally| Quantity::all(exact, tally, self.share.as_ref())).unwrap_or_default();
        for tally in tallies {
            let plan = RunPlan { seed: self.seed, trials: self.target - self.tally.trials, is_chosen: true };
            self.tally.add(tally, plan);
            if checkpoint_after(self.tally.trials - 1) == self.tally.trials {
                let estimate = |quantity: &Quantity| Some((quantity.key(), quantity.estimate_in(&self.tally)?.value));
                self.history.push((self.tally.trials, all.iter().filter_map(estimate).collect()));
            }
        }
        self.tally.lighten(MOST_TALLY_BYTES);
        // Somewhat fewer than would fit, so that a stretch seldom comes back short.
        let fitting = (self.tally.trials - before) as f64 * STRETCH_WORK as f64 / work.max(1) as f64;
        (self.step, self.work) = (Some(((fitting * 0.8) as u64).max(1)), self.work + work);
    }

    pub fn notes(&self) -> Vec<Notice> {
        let is_chosen = self.tally.unfinished == self.tally.trials;
        self.tally.notes(RunPlan { seed: self.seed, trials: self.missed.unwrap_or(0), is_chosen })
    }
}

impl ProgramLab {
    /// A run that keeps going comes back as far as it got.
    pub(super) fn trials_to_restore(&self) -> u64 {
        let played = self.current.as_ref().map_or(0, |current| current.run.tally.trials);
        self.wish.kept_going_from.map_or(self.wish.trials, |from| from.max(played))
    }

    /// Plays this many trials from the first.
    pub(super) fn replay(&mut self, trials: u64, cx: &Context) {
        self.wish.rest_at(trials);
        if let Some(current) = &mut self.current {
            current.replay(&self.wish, cx);
        }
    }

    pub(super) fn add_trials(&mut self, trials: u64, cx: &mut Context) {
        let Some(current) = self.current.as_mut().filter(|current| current.is_good()) else { return };
        let (run, wish) = (&mut current.run, &mut self.wish);
        wish.kept_going_from = (trials == MOST_TRIALS).then_some(run.target);
        wish.trials = (run.target + trials).min(MOST_TRIALS);
        (run.target, run.missed) = (wish.trials, None);
        let watched = (trials == 1).then_some(WatchProgram { seed: run.seed, trial: run.target - 1 });
        run.watched = watched.map(|watched| {
            // The last trial stays on screen until this one comes.
            let mut task = run.watched.take().map(|(_, task)| task).unwrap_or_default();
            task.ask(&current.request, watched, &mut cx.jobs);
            (watched, task)
        });
    }

    pub(super) fn stop(&mut self) {
        if let Some(current) = &mut self.current {
            current.run.halt();
            self.wish.rest_at(current.run.target);
        }
    }
}
