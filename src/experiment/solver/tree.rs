//! The probability tree, one state at a time, for a reader who opens its branches.

use super::explore::{Arrival, Explorer, Setback};
use crate::experiment::machine::{DrawMade, UNCOUNTED};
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
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
    labels: Vec<Vec<(u32, i64)>>,
}

impl Tree {
    pub const START: StateId = 0;

    pub(super) fn new(mut explorer: Explorer) -> Self {
        explorer.restart();
        Self { explorer, labels: vec![Vec::new()] }
    }

    /// The first `most` branches of a state that this tree has named. None if looking at them has shown that the
    /// states were merged too boldly: all their numbers are then void, and the tree begins again at `START`.
    pub fn branches(&mut self, state: StateId, most: usize) -> Result<Option<Vec<Branch>>> {
        let (explorer, mut branches) = (&mut self.explorer, Vec::new());
        explorer.machine.walk.choices.clear();
        while let Some(labels) = self.labels.get(state as usize).filter(|_| branches.len() < most) {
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
                draws: machine.walk.log.take().unwrap_or_default(),
                chance: RBig::from_parts(machine.walk.count.clone().into(), machine.walk.total.clone()),
                leads_to,
                adds: counters.map(|(offset, _)| *offset).collect(),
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
