//! Plain trials, with none of the reductions, so that they can check the exact figures.
//!
//! A run is cut into blocks that each depend only on the seed and their number, and that are added up in order.
//! So threads change nothing, not even the last digit of a mean.

use super::limits;
use super::machine::{DrawMade, Emission, Halt, Machine, Phase, SmallEmission, TrialStream, after_draws};
use crate::findings::{PlayProgram, PlayedStretch, QuestionTally, RunPlan, RunTally};
use crate::message::Result;
use crate::simulate::{BLOCK_TRIALS, RatioSums, checkpoint_after};
use std::ops::Range;

/// Runs one trial, again if need be, and gives what ended it.
#[inline(always)]
fn play(machine: &mut Machine, seed: u64, trial: u64, work: u64) -> Halt {
    let work_limit = machine.heap.work.get() + work;
    loop {
        machine.restart();
        (machine.stream, machine.work_limit) = (TrialStream::of(seed, trial), work_limit);
        match machine.run() {
            Err(Halt::Learned) => machine.walk.log.iter_mut().for_each(Vec::clear),
            Err(halt) => return halt,
            Ok(_) => return Halt::End,
        }
    }
}

/// The draws of one of a seed's trials.
pub fn watch(mut machine: Machine, seed: u64, trial: u64) -> Vec<DrawMade> {
    (machine.phase, machine.walk.log) = (Phase::Watching, Some(Vec::new()));
    play(&mut machine, seed, trial, limits::TRIAL_WORK);
    machine.walk.log.unwrap_or_default()
}

/// A trial's results unless it does not end, and its draws in the order in which the solver would make them.
pub fn trace(machine: &mut Machine, seed: u64, trial: u64) -> (Option<Vec<Emission>>, Vec<DrawMade>) {
    machine.phase = Phase::Watching;
    let has_ended = matches!(play(machine, seed, trial, limits::TRIAL_WORK), Halt::End);
    let results = has_ended.then(|| std::mem::take(&mut machine.results));
    machine.restart();
    (machine.phase, machine.walk.log, machine.stream) =
        (Phase::Tracing, Some(Vec::new()), TrialStream::of(seed, trial));
    // Its cards may look like something that is left to the next trial, so how it ends says nothing.
    _ = machine.run();
    (results, machine.walk.log.take().unwrap_or_default())
}

pub struct TrialBlock {
    machine: Machine,
    plan: RunPlan,
    trials: Range<u64>,
    trial_work: u64,
    pub tally: RunTally,
    work: u64,
    wasted_work: u64,
    /// The numbers of two counters, of which the first is read as a share of the second.
    share: Option<[usize; 2]>,
}

impl TrialBlock {
    pub(super) fn new(machine: Machine, plan: RunPlan, block: u64, trial_work: u64) -> Self {
        let trials = block * BLOCK_TRIALS..plan.trials.min((block + 1) * BLOCK_TRIALS);
        let questions: Vec<_> = machine.questions.iter().map(QuestionTally::new).collect();
        Self {
            machine,
            plan,
            trials,
            trial_work,
            tally: RunTally { questions, ..RunTally::default() },
            work: 0,
            wasted_work: 0,
            share: None,
        }
    }

    pub(super) fn into_machine(self) -> Machine {
        self.machine
    }

    /// Plays other trials than its own, until it has done about this much work.
    pub(super) fn play_stretch(mut self, order: &PlayProgram, work: u64) -> Result<PlayedStretch> {
        let number = |name: &String| self.machine.questions.iter().position(|(known, _)| known == name);
        self.share = order.share.as_ref().and_then(|[part, whole]| Some([number(part)?, number(whole)?]));
        let (mut next, mut tallies) = (order.trials.start, Vec::new());
        while next < order.trials.end && self.work <= work && tallies.last().is_none_or(|last: &RunTally| !last.is_cut)
        {
            self.trials = next..checkpoint_after(next).min(order.trials.end);
            self.advance(work - self.work)?;
            next += self.tally.trials;
            tallies.push(std::mem::take(&mut self.tally));
        }
        Ok(PlayedStretch { tallies, work: self.work })
    }

    /// Plays for about this much work, and tells whether the block is over.
    pub fn advance(&mut self, work: u64) -> Result<bool> {
        let until = self.work.saturating_add(work);
        while self.work <= until {
            let Some(trial) = self.trials.next().filter(|_| !self.tally.is_cut) else { return Ok(true) };
            let before = self.machine.heap.work.get();
            let halt = play(&mut self.machine, self.plan.seed, trial, self.trial_work);
            let spent = 20 + self.machine.heap.work.get() - before;
            self.tally.trials += 1;
            self.work += spent;
            match halt {
                Halt::End => self.count_results(),
                Halt::Unfinished => self.count_unfinished(trial, spent),
                _ => {
                    let error = self.machine.error_of(halt);
                    return Err(after_draws(error, &watch(self.machine.clone(), self.plan.seed, trial)));
                }
            }
            self.tally.is_cut |= !self.plan.is_chosen && self.work > limits::DEFAULT_RUN_WORK;
        }
        Ok(false)
    }

    #[inline(always)]
    fn count_results(&mut self) {
        let (questions, machine) = (&mut self.tally.questions, &mut self.machine);
        while let Some(new) = machine.questions.get(questions.len()) {
            questions.push(QuestionTally::new(new));
        }
        for &SmallEmission { question, is_truth, outcome, weight } in &machine.small_results {
            if let Some(question) = questions.get_mut(question as usize) {
                question.count_small(is_truth, outcome, weight);
            }
        }
        while let Some(result) = machine.results.pop() {
            if let Some(question) = questions.get_mut(result.question as usize) {
                question.count(result.outcome, result.weight.float().unwrap_or(0.0));
            }
        }
        if let Some([part, whole]) = self.share {
            self.tally.share += RatioSums::of(questions[part].added(), questions[whole].added());
        }
        for question in questions {
            question.end_trial();
        }
    }

    fn count_unfinished(&mut self, trial: u64, spent: u64) {
        let (tally, machine) = (&mut self.tally, &mut self.machine);
        tally.unfinished += 1;
        self.wasted_work += spent;
        tally.stuck_at.get_or_insert(machine.program.place(machine.busiest_pc()));
        tally.is_hopeless = trial == 0 && machine.stream == TrialStream::of(self.plan.seed, trial);
        let is_tiresome = self.wasted_work > limits::WASTED_WORK && (!self.plan.is_chosen || tally.unfinished > trial);
        tally.is_cut = tally.is_hopeless || is_tiresome;
    }
}
