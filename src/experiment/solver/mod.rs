//! Exact figures: explore the states, and then send chance through them. Where either is too much, bounds.

mod advice;
mod bounds;
mod capture;
mod chain;
mod components;
mod elimination;
mod exact;
mod explore;
mod figures;
mod graph;
mod listing;
mod mass;
mod restore;
mod rewards;
mod tree;

pub use figures::{ExactFigures, Knowledge, OutcomeKinds, QuestionFigures};
pub use tree::{Branch, BranchEnd, BranchResult, StateId, Tree};

use super::limits::{DOUBTFUL_EXPLORING_WORK, EXPLORING_WORK};
use super::machine::{Machine, Role};
use crate::math::Fraction;
use crate::message::{Notice, Result, Value};
use bounds::Bounds;
use components::Components;
use dashu_ratio::RBig;
use exact::{Flows, Obstacle};
use explore::Explorer;
use rewards::Listed;

/// The work is done in slices, so that a host can show progress between them, and cancel by not going on.
pub struct Solver {
    explorer: Explorer,
    /// The questions that a few simulated trials have shown, for when the solver finds none.
    sampled: Vec<QuestionFigures>,
}

impl Solver {
    pub(super) fn new(machine: Machine, sampled: Vec<QuestionFigures>, seems_endless: bool) -> Self {
        let allowance = if seems_endless { DOUBTFUL_EXPLORING_WORK } else { EXPLORING_WORK };
        Self { explorer: Explorer::new(machine, allowance), sampled }
    }

    /// How much of the allowance is used, from 0 to 1. Most games are solved long before 1.
    pub fn progress(&self) -> f64 {
        self.explorer.fullness().min(1.0)
    }

    pub fn states(&self) -> usize {
        self.explorer.states.count()
    }

    /// Goes on for about this much work, and gives the figures once they are there.
    pub fn advance(&mut self, work: u64) -> Result<Option<ExactFigures>> {
        if !self.explorer.advance(work)? {
            return Ok(None);
        }
        let Explorer { loss, oversize, .. } = &self.explorer;
        let reason = match loss.clone() {
            Some(loss) => loss,
            None if !self.explorer.is_whole() => self.explorer.too_many_cases(),
            None if let Some(error) = oversize => {
                Notice { message: note!("past-a-limit", cause = error.message.clone()).message, ..*error }
            }
            None => match self.exactly() {
                Ok(figures) => return Ok(Some(figures)),
                Err(Obstacle::Counters) => {
                    self.explorer.machine.assumptions.reductions.counters = false;
                    self.explorer.restart();
                    return Ok(None);
                }
                Err(Obstacle::TooCostly) => self.explorer.too_many_cases(),
            },
        };
        self.within_bounds(reason).map(Some)
    }

    pub fn finish(&mut self) -> Result<ExactFigures> {
        loop {
            if let Some(figures) = self.advance(u64::MAX)? {
                return Ok(figures);
            }
        }
    }

    /// After `finish` has given complete figures, the tree's states are never void.
    pub fn into_tree(self) -> Tree {
        Tree::new(self.explorer)
    }

    fn exactly(&mut self) -> Result<ExactFigures, Obstacle> {
        let Explorer { graph, machine, .. } = &self.explorer;
        let flows = Flows::of(graph, machine.assumptions.reductions.cycles)?;
        let (mut questions, mut notes) = (Vec::new(), Vec::new());
        for (question, (name, role)) in (0..).zip(&machine.questions) {
            let (figures, listed) = flows.figures(question, name, *role, machine.questions.len())?;
            notes.extend(
                matches!(listed, Listed::Cut | Listed::Nothing)
                    .then(|| note!("outcomes-not-listed", name = name.as_str())),
            );
            questions.push(figures);
        }
        let is_known =
            |figures: &QuestionFigures| figures.rest.exact().is_some() && figures.mean != Some(Knowledge::Unknown);
        let is_complete = notes.is_empty() && questions.iter().all(is_known);
        let (counted, Flows { endless, trap, .. }) = (flows.counted(), flows);
        if counted.is_zero() {
            notes.push(note!("nothing-counts"));
        }
        if !endless.is_zero() {
            let chance = Value::Fraction(Fraction::from(endless.clone()));
            let note = if endless.is_one() { note!("always-endless") } else { note!("endless", chance = chance) };
            notes.push(note.at(self.explorer.loop_of(&trap)));
        }
        Ok(ExactFigures {
            counted: Knowledge::Exactly(counted),
            endless: Knowledge::Exactly(endless),
            questions,
            notes,
            is_complete,
        })
    }

    fn within_bounds(&mut self, reason: Notice) -> Result<ExactFigures> {
        let Explorer { graph, machine, .. } = &self.explorer;
        let (bounds, mut questions) = (Bounds::of(graph, &machine.questions), self.sampled.clone());
        if let Some(error) = self.explorer.oversize.take().filter(|_| bounds.is_often_oversized()) {
            return Err(error);
        }
        for (question, (name, role)) in (0..).zip(&self.explorer.machine.questions) {
            let bounded = match role {
                Role::Outcome => bounds.figures(question, name, self.range_of(question)),
                Role::Items => None,
                Role::Counter | Role::Table => {
                    let most = self.explorer.machine.program.most_added(question);
                    most.and_then(|most| bounds.increases(question, name, *role, most))
                }
            };
            match (questions.iter_mut().find(|known| known.name == *name), bounded) {
                (Some(known), Some(bounded)) => *known = bounded,
                (None, bounded) => {
                    questions.push(bounded.unwrap_or(QuestionFigures::unknown(name, *role, Default::default())))
                }
                (Some(_), None) => {}
            }
        }
        let (counted, endless) = bounds.counted_and_endless();
        Ok(ExactFigures { counted, endless, questions, notes: vec![reason], is_complete: false })
    }

    /// The least and the greatest outcome, if all states are known and every trial ends.
    fn range_of(&self, question: u32) -> Option<(RBig, RBig)> {
        let Explorer { graph, loss, oversize, .. } = &self.explorer;
        if !self.explorer.is_whole() || loss.is_some() || oversize.is_some() {
            return None;
        }
        let results =
            graph.effects.values.iter().flat_map(|effect| &effect.results).filter(|result| result.question == question);
        let outcomes: Vec<RBig> = results
            .map(|result| result.outcome.exact().filter(|_| result.counters.is_empty()))
            .collect::<Option<_>>()?;
        let components = Components::of(&graph.edges);
        let always_ends = !(0..components.count()).any(|component| components.is_closed(component, &graph.edges));
        always_ends.then_some((outcomes.iter().min()?.clone(), outcomes.iter().max()?.clone()))
    }
}
