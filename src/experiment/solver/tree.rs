//! The probability tree, one state at a time, for a reader who opens its branches.

use super::explore::{Arrival, Explorer, Setback};
use super::sketch::StateSketch;
use crate::experiment::machine::{CounterTerms, DrawMade, Emission, Role, UNCOUNTED};
use crate::experiment::reductions::CounterReading;
use crate::experiment::values::Answer;
use crate::message::Result;
use dashu_ratio::RBig;

/// Equal states have one number, so branches join and loop back.
pub type StateId = u32;

#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    /// Usually one. A value from a range whose values are interchangeable stands for all that are new.
    pub draws: Vec<DrawMade>,
    pub chance: RBig,
    pub leads_to: BranchEnd,
    /// What the branch itself adds to each counter of the next state.
    pub adds: Vec<i64>,
    pub results: Vec<BranchResult>,
    /// The same two in full, with the multiples of this state's counters.
    pub(crate) counters: Vec<(i64, CounterTerms)>,
    pub(crate) emissions: Vec<Emission>,
    /// The numbers that the next state's labels stand for.
    pub(crate) labels: Labels,
}

/// Each label's range, and a number that it stands for.
pub type Labels = Vec<(u32, i64)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BranchEnd {
    State(StateId),
    End,
    /// The trial has returned None.
    Uncounted,
    OutOfReach,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BranchResult {
    pub question: String,
    pub outcome: Answer,
    /// Whether what counters have gathered on the way is still to be added to it.
    pub has_counters: bool,
    /// What their total then stands for.
    pub reading: CounterReading,
}

pub struct Tree {
    explorer: Explorer,
    /// The numbers that each state's labels stood for when it was first reached.
    labels: Vec<Labels>,
    /// No more branches are followed once this much work is done.
    last_work: u64,
}

impl Tree {
    pub const START: StateId = 0;

    pub(super) fn new(mut explorer: Explorer) -> Self {
        explorer.restart();
        Self { explorer, labels: vec![Vec::new()], last_work: u64::MAX }
    }

    pub(crate) fn allow(&mut self, work: u64) {
        self.last_work = self.explorer.machine.heap.work.get() + work;
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.explorer.machine.heap.work.get() > self.last_work
    }

    /// Each question that has come up so far, by its number.
    pub(crate) fn questions(&self) -> &[(String, Role)] {
        &self.explorer.machine.questions
    }

    pub(crate) fn sketch(&mut self, state: StateId) -> StateSketch {
        self.explorer.enter(state);
        self.explorer.machine.assumptions.labels.clone_from(&self.labels[state as usize]);
        if state == Self::START { StateSketch::default() } else { StateSketch::of(&mut self.explorer.machine) }
    }

    /// The first `most` branches of a state that this tree has named. None if looking at them has shown that the
    /// states were merged too boldly: all their numbers are then void, and the tree begins again at `START`.
    pub fn branches(&mut self, state: StateId, most: usize) -> Result<Option<Vec<Branch>>> {
        let Some(labels) = self.labels.get(state as usize).cloned() else { return Ok(Some(Vec::new())) };
        self.branches_with(state, &labels, most)
    }

    /// The same, when its labels stand for other numbers.
    pub(crate) fn branches_with(
        &mut self,
        state: StateId,
        labels: &Labels,
        most: usize,
    ) -> Result<Option<Vec<Branch>>> {
        let mut branches = Vec::new();
        self.explorer.machine.walk.choices.clear();
        while branches.len() < most && !self.is_spent() {
            let explorer = &mut self.explorer;
            explorer.enter(state);
            (explorer.machine.assumptions.labels, explorer.machine.walk.log) = (labels.clone(), Some(Vec::new()));
            let (arrival, machine) = (explorer.run(), &mut explorer.machine);
            let leads_to = match arrival {
                Ok(Arrival::State) => BranchEnd::State(explorer.states.number(&explorer.capture.bytes)),
                Ok(Arrival::End) if machine.results.iter().any(|result| result.question == UNCOUNTED) => {
                    BranchEnd::Uncounted
                }
                Ok(Arrival::End) => BranchEnd::End,
                Ok(Arrival::Lost(_)) => BranchEnd::OutOfReach,
                Err(Setback::Error(error)) => return Err(error),
                Err(Setback::Restart) => {
                    explorer.restart();
                    self.labels.truncate(1);
                    return Ok(None);
                }
            };
            let results = machine.results.iter().filter_map(|result| {
                let question = machine.questions.get(result.question as usize)?.0.clone();
                Some(BranchResult {
                    question,
                    outcome: result.outcome.clone(),
                    has_counters: !result.counters.is_empty(),
                    reading: result.reading.clone(),
                })
            });
            let counters = explorer.capture.counters.iter().filter(|_| matches!(leads_to, BranchEnd::State(_)));
            branches.push(Branch {
                results: results.collect(),
                emissions: machine.results.clone(),
                counters: counters.clone().cloned().collect(),
                draws: machine.walk.log.take().unwrap_or_default(),
                chance: RBig::from_parts(machine.walk.count.clone().into(), machine.walk.total.clone()),
                leads_to,
                adds: counters.map(|(offset, _)| *offset).collect(),
                labels: explorer.next_labels(),
            });
            if explorer.states.count() > self.labels.len() {
                self.labels.push(explorer.next_labels());
            }
            if !explorer.machine.walk.turn() {
                break;
            }
        }
        Ok(Some(branches))
    }
}
