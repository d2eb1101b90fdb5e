//! What the trials of a run have given, and the estimates that follow.

use super::{Answer, ExactFigures, Knowledge, OutcomeKinds, QuestionFigures, Role, limits};
use crate::message::{Notice, Place};
use crate::simulate::{BLOCK_TRIALS, Estimate, RatioSums};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// False, True and the integers from 0 up to this many places are tallied without hashing.
const COMMON_OUTCOMES: usize = 130;
/// In bytes. Longer outcomes are not tallied.
const LONGEST_OUTCOME: usize = 2000;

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuestionTally {
    pub name: String,
    pub role: Role,
    kinds: OutcomeKinds,
    /// None once there are too many outcomes.
    weights: Option<FxHashMap<Answer, f64>>,
    common: Box<[f64]>,
    /// Over the trials, with x the weighted sum of a trial's outcomes and y their weight.
    sums: RatioSums,
    /// The x and y of the trial under way.
    current: Option<(f64, f64)>,
    /// The trials that have said anything to it.
    pub answered: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunTally {
    pub trials: u64,
    /// Those that hit a limit of steps, work or depth, and where the first of them was.
    pub unfinished: u64,
    pub stuck_at: Option<Place>,
    pub questions: Vec<QuestionTally>,
    /// Of one counter over another, if that was asked for.
    pub share: RatioSums,
    /// The run is not to go on.
    pub is_cut: bool,
    /// The first trial was unfinished without a single draw, and so all are.
    pub is_hopeless: bool,
}

impl QuestionTally {
    pub fn new((name, role): &(String, Role)) -> Self {
        let (kinds, sums, current) = Default::default();
        let (weights, common) = (Some(FxHashMap::default()), [0.0; COMMON_OUTCOMES].into());
        Self { name: name.clone(), role: *role, kinds, weights, common, sums, current, answered: 0 }
    }

    #[inline(always)]
    pub fn count_small(&mut self, is_truth: bool, outcome: i64, weight: i64) {
        *(if is_truth { &mut self.kinds.truths } else { &mut self.kinds.numbers }) = true;
        self.add_to_trial(outcome as f64, weight as f64);
        match usize::try_from(outcome).ok().and_then(|at| self.common[2 * usize::from(!is_truth)..].get_mut(at)) {
            Some(sum) => *sum += weight as f64,
            None => self.weigh(Answer::Whole(outcome), weight as f64),
        }
    }

    pub fn count(&mut self, outcome: Answer, weight: f64) {
        self.kinds.note(&outcome);
        self.add_to_trial(outcome.float().unwrap_or(0.0), weight);
        self.weigh(outcome, weight);
    }

    #[inline(always)]
    fn add_to_trial(&mut self, number: f64, weight: f64) {
        let (x, y) = self.current.unwrap_or_default();
        self.current = Some((x + weight * number, y + weight));
    }

    /// What the trial under way has added to a counter.
    pub fn added(&self) -> f64 {
        self.current.unwrap_or_default().0
    }

    #[inline(always)]
    pub fn end_trial(&mut self) {
        if let Some((x, y)) = self.current.take() {
            self.sums += RatioSums::of(x, y);
            self.answered += 1;
        }
    }

    fn weigh(&mut self, outcome: Answer, weight: f64) {
        if let Some(weights) = self.weights.as_mut().filter(|_| self.role != Role::Counter) {
            let is_unfit = matches!(outcome, Answer::Rough(_)) || outcome.bytes() > LONGEST_OUTCOME;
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
        self.common.iter_mut().zip(other.common).for_each(|(own, weight)| *own += weight);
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
    pub fn whole(&self, run: &RunTally) -> f64 {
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

    /// One outcome's share, unless they were too many.
    pub fn share_of(&self, outcome: &Answer, run: &RunTally) -> Option<f64> {
        let common = [false, true].map(Answer::Truth).into_iter().chain((0..).map(Answer::Whole)).zip(&self.common);
        let small = common.filter(|(own, _)| self.kinds.merged(own) == *outcome).map(|(_, weight)| weight);
        Some(small.chain(self.weights.as_ref()?.get(outcome)).fold(0.0, |sum, weight| sum + weight) / self.whole(run))
    }

    /// Each outcome's share, unless they were too many.
    pub fn shares(&self, run: &RunTally) -> Option<BTreeMap<Answer, f64>> {
        let common =
            [false, true].map(Answer::Truth).into_iter().chain((0..).map(Answer::Whole)).zip(self.common.to_vec());
        let others = self.weights.as_ref()?.iter().map(|(outcome, &weight)| (outcome.clone(), weight));
        let mut shares = BTreeMap::new();
        for (outcome, weight) in common.chain(others).filter(|&(_, weight)| weight != 0.0 && self.role != Role::Counter)
        {
            *shares.entry(self.kinds.merged(&outcome)).or_default() += weight;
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
        self.share += block.share;
        self.stuck_at = self.stuck_at.or(block.stuck_at);
        self.trials += if block.is_hopeless { plan.trials } else { block.trials };
        self.unfinished += if block.is_hopeless { plan.trials } else { block.unfinished };
        self.is_cut = block.is_cut;
        !self.is_cut && self.trials < plan.trials
    }

    /// Keeps only the mean of a question whose outcomes take more than its share of this many bytes.
    pub fn lighten(&mut self, bytes: usize) {
        let share = bytes / self.questions.len().max(1);
        for question in &mut self.questions {
            question
                .weights
                .take_if(|weights| weights.keys().map(|outcome| 40 + outcome.bytes()).sum::<usize>() > share);
        }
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

/// Every question that either side knows, with its tally if it has one.
pub fn all_questions<'a>(
    exact: Option<&ExactFigures>,
    run: Option<&'a RunTally>,
) -> Vec<(QuestionFigures, Option<&'a QuestionTally>)> {
    let tallies = run.map_or(&[][..], |tally| &tally.questions);
    let mut questions = exact.map_or(Vec::new(), |exact| exact.questions.clone());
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
