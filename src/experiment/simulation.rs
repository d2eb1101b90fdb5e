//! Plain trials, with none of the reductions, so that they can check the exact figures.
//!
//! A run is cut into blocks that each depend only on the seed and their number, and that are added up in order.
//! So threads change nothing, not even the last digit of a mean.

use super::limits;
use super::machine::{DrawMade, Halt, Machine, Phase, Role, after_draws};
use super::solver::{OutcomeKinds, QuestionFigures};
use super::values::Answer;
use crate::message::{Notice, Place, Result};
use crate::simulate::{BLOCK_TRIALS, Estimate, RatioSums, stream_of};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub struct RunPlan {
    pub seed: u64,
    pub trials: u64,
    /// A run whose length nobody chose stops early if it is slow.
    pub is_chosen: bool,
}

impl RunPlan {
    pub fn blocks(self) -> u64 {
        self.trials.div_ceil(BLOCK_TRIALS).max(1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct QuestionTally {
    pub name: String,
    pub role: Role,
    kinds: OutcomeKinds,
    /// None once there are too many outcomes.
    weights: Option<FxHashMap<Answer, f64>>,
    /// Over the trials, with x the weighted sum of a trial's outcomes and y their weight.
    sums: RatioSums,
    /// The trials that have said anything to it.
    pub answered: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RunTally {
    pub trials: u64,
    /// Those that hit a limit of steps, work or depth, and where the first of them was.
    pub unfinished: u64,
    pub stuck_at: Option<Place>,
    pub questions: Vec<QuestionTally>,
    work: u64,
    wasted_work: u64,
    /// The run is not to go on.
    is_cut: bool,
    /// The first trial was unfinished without a single draw, and so all are.
    is_hopeless: bool,
}

impl QuestionTally {
    fn new((name, role): &(String, Role)) -> Self {
        let (kinds, sums) = Default::default();
        Self { name: name.clone(), role: *role, kinds, weights: Some(FxHashMap::default()), sums, answered: 0 }
    }

    #[inline]
    fn weigh(&mut self, outcome: Answer, weight: f64) {
        if let Some(weights) = &mut self.weights {
            let is_unfit = matches!(outcome, Answer::Rough(_)) || outcome.bytes() > 1000;
            *weights.entry(outcome).or_default() += weight;
            if is_unfit || weights.len() > limits::TALLIED_OUTCOMES {
                self.weights = None;
            }
        }
    }

    fn add(&mut self, other: Self) {
        let OutcomeKinds { truths, numbers, others } = self.kinds;
        self.kinds = OutcomeKinds {
            truths: truths | other.kinds.truths,
            numbers: numbers | other.kinds.numbers,
            others: others | other.kinds.others,
        };
        self.sums += other.sums;
        self.answered += other.answered;
        match other.weights {
            Some(weights) => weights.into_iter().for_each(|(outcome, weight)| self.weigh(outcome, weight)),
            None => self.weights = None,
        }
    }

    pub fn unknown_figures(&self) -> QuestionFigures {
        QuestionFigures::unknown(&self.name, self.role, self.kinds)
    }

    /// What a chance is a share of. An unfinished trial stays in it.
    fn whole(&self, run: &RunTally) -> f64 {
        match self.role {
            Role::Outcome => (self.answered + run.unfinished) as f64,
            Role::Counter | Role::Table => run.trials as f64,
            Role::Items => self.sums.y,
        }
    }

    /// Of its chance, or else of its mean.
    pub fn estimate(&self, run: &RunTally) -> Option<Estimate> {
        match self.role {
            Role::Outcome if self.kinds.has_chance() => Estimate::of_share(self.sums.x, self.whole(run)),
            _ if !self.kinds.has_mean(self.role) => None,
            Role::Counter | Role::Table if self.role == Role::Counter || self.kinds.has_chance() => {
                let trials = run.trials as f64;
                Estimate::of_ratio(RatioSums { y: trials, xy: self.sums.x, yy: trials, ..self.sums }, trials)
            }
            _ => Estimate::of_ratio(self.sums, self.answered as f64),
        }
    }

    /// Each outcome's share, unless they were too many.
    pub fn shares(&self, run: &RunTally) -> Option<BTreeMap<Answer, f64>> {
        let mut shares = BTreeMap::new();
        for (outcome, weight) in self.weights.as_ref()? {
            *shares.entry(self.kinds.merged(outcome)).or_default() += weight;
        }
        shares.values_mut().for_each(|weight| *weight /= self.whole(run));
        Some(shares)
    }
}

impl RunTally {
    /// Adds the next block, and tells whether the run goes on.
    pub fn add(&mut self, block: Self, plan: RunPlan) -> bool {
        for question in block.questions {
            match self.questions.iter_mut().find(|known| known.name == question.name) {
                Some(known) => known.add(question),
                None => self.questions.push(question),
            }
        }
        self.stuck_at = self.stuck_at.or(block.stuck_at);
        self.trials += if block.is_hopeless { plan.trials } else { block.trials };
        self.unfinished += if block.is_hopeless { plan.trials } else { block.unfinished };
        self.is_cut = block.is_cut;
        !self.is_cut && self.trials < plan.trials
    }

    pub fn notes(&self, plan: RunPlan) -> Vec<Notice> {
        let unfinished =
            note!("unfinished", unfinished = self.unfinished, trials = self.trials, limit = limits::TRIAL_STEPS);
        let stopped = if plan.is_chosen {
            note!("stopped-unfinished", trials = self.trials)
        } else {
            note!("stopped-early", trials = self.trials)
        };
        self.stuck_at
            .map(|place| unfinished.at(place))
            .into_iter()
            .chain((self.trials < plan.trials).then_some(stopped))
            .collect()
    }
}

/// Runs one trial, again if need be, and gives what ended it.
#[inline]
pub fn play(machine: &mut Machine, seed: u64, trial: u64, work: u64) -> Halt {
    let work_limit = machine.heap.work.get() + work;
    loop {
        machine.restart();
        (machine.stream, machine.work_limit) = (stream_of(seed, trial), work_limit);
        machine.walk.log.iter_mut().for_each(Vec::clear);
        match machine.run() {
            Err(Halt::Learned) => {}
            halt => return halt.err().unwrap_or(Halt::End),
        }
    }
}

/// One trial of a seed, with its draws.
pub fn watch(mut machine: Machine, seed: u64, trial: u64) -> (Machine, Halt, Vec<DrawMade>) {
    (machine.phase, machine.walk.log) = (Phase::Watching, Some(Vec::new()));
    let halt = play(&mut machine, seed, trial, limits::TRIAL_WORK);
    let draws = machine.walk.log.take().unwrap_or_default();
    (machine, halt, draws)
}

pub struct TrialBlock {
    machine: Machine,
    plan: RunPlan,
    trials: Range<u64>,
    trial_work: u64,
    pub tally: RunTally,
    /// The x and y of each question in the current trial.
    current: Vec<Option<(f64, f64)>>,
}

impl TrialBlock {
    pub(super) fn new(machine: Machine, plan: RunPlan, block: u64, trial_work: u64) -> Self {
        let trials = block * BLOCK_TRIALS..plan.trials.min((block + 1) * BLOCK_TRIALS);
        let questions: Vec<_> = machine.questions.iter().map(QuestionTally::new).collect();
        let current = vec![None; questions.len()];
        Self { machine, plan, trials, trial_work, tally: RunTally { questions, ..RunTally::default() }, current }
    }

    pub(super) fn into_machine(self) -> Machine {
        self.machine
    }

    /// Plays for about this much work, and tells whether the block is over.
    pub fn advance(&mut self, work: u64) -> Result<bool> {
        let until = self.tally.work.saturating_add(work);
        while self.tally.work <= until {
            let Some(trial) = self.trials.next().filter(|_| !self.tally.is_cut) else { return Ok(true) };
            let before = self.machine.heap.work.get();
            let halt = play(&mut self.machine, self.plan.seed, trial, self.trial_work);
            let spent = 20 + self.machine.heap.work.get() - before;
            self.tally.trials += 1;
            self.tally.work += spent;
            match halt {
                Halt::End => self.count_results(),
                Halt::Unfinished => self.count_unfinished(trial, spent),
                _ => {
                    let error = self.machine.error_of(halt);
                    return Err(after_draws(error, &watch(self.machine.clone(), self.plan.seed, trial).2));
                }
            }
            self.tally.is_cut |= !self.plan.is_chosen && self.tally.work > limits::DEFAULT_RUN_WORK;
        }
        Ok(false)
    }

    #[inline]
    fn count_results(&mut self) {
        let (questions, known) = (&mut self.tally.questions, self.current.len());
        if self.machine.questions.len() > known {
            questions.extend(self.machine.questions[known..].iter().map(QuestionTally::new));
            self.current.resize(questions.len(), None);
        }
        for result in self.machine.results.drain(..) {
            let Some(question) = questions.get_mut(result.question as usize) else { continue };
            let (weight, (x, y)) =
                (result.weight.float().unwrap_or(0.0), self.current[result.question as usize].get_or_insert_default());
            *x += weight * result.outcome.float().unwrap_or(0.0);
            *y += weight;
            question.kinds.note(&result.outcome);
            if question.role != Role::Counter {
                question.weigh(result.outcome, weight);
            }
        }
        for (question, current) in questions.iter_mut().zip(&mut self.current) {
            if let Some((x, y)) = current.take() {
                question.sums += RatioSums { x, y, xx: x * x, xy: x * y, yy: y * y };
                question.answered += 1;
            }
        }
    }

    fn count_unfinished(&mut self, trial: u64, spent: u64) {
        let (tally, machine) = (&mut self.tally, &mut self.machine);
        tally.unfinished += 1;
        tally.wasted_work += spent;
        tally.stuck_at.get_or_insert(machine.program.place(machine.busiest_pc()));
        tally.is_hopeless = trial == 0 && machine.stream == stream_of(self.plan.seed, trial);
        let is_tiresome = tally.wasted_work > limits::WASTED_WORK && (!self.plan.is_chosen || tally.unfinished > trial);
        tally.is_cut = tally.is_hopeless || is_tiresome;
    }
}
