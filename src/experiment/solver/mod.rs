//! Exact figures: explore the states, and then send chance through them. Where either is too much, bounds.

mod advice;
mod bounds;
mod budget;
mod capture;
mod chain;
mod components;
mod elimination;
mod exact;
mod explore;
mod graph;
mod listing;
mod mass;
mod restore;
mod rewards;
mod sketch;
mod tree;

pub use sketch::StateSketch;
pub use tree::{Branch, BranchEnd, BranchResult, Labels, StateId, Tree};

use super::limits::{ALGEBRA_WORK, DOUBTFUL_EXPLORING_WORK, EXPLORING_WORK};
use super::machine::{Machine, Role};
use crate::findings::{ExactFigures, Knowledge, QuestionFigures};
use crate::math::Fraction;
use crate::message::{Notice, Result, Value};
use bounds::Bounds;
use budget::{Calculation, SLICE};
use components::Components;
use dashu_ratio::RBig;
use exact::{Obstacle, SolvedGraph};
use explore::Explorer;
use rewards::Listed;
use std::task::Poll;

enum SolverStage {
    Exploring,
    Solving(Calculation<Result<SolvedGraph, Obstacle>>),
    /// With the reason why there is no exact answer.
    Bounding(Calculation<Bounds>, Notice),
}

/// The work is done in slices, so that a host can show progress between them, and cancel by not going on.
pub struct Solver {
    explorer: Explorer,
    stage: SolverStage,
    /// The work done since the search.
    calculated: u64,
    /// The questions that a few simulated trials have shown, for when the solver finds none.
    sampled: Vec<QuestionFigures>,
}

impl Solver {
    pub(super) fn new(machine: Machine, sampled: Vec<QuestionFigures>, seems_endless: bool) -> Self {
        let allowance = if seems_endless { DOUBTFUL_EXPLORING_WORK } else { EXPLORING_WORK };
        Self { explorer: Explorer::new(machine, allowance), stage: SolverStage::Exploring, calculated: 0, sampled }
    }

    /// How much of the allowance is used, from 0 to 1. Most games are solved long before 1.
    pub fn progress(&self) -> f64 {
        let explored = 0.9 * self.explorer.fullness().min(1.0);
        explored + (1.0 - explored) * self.calculated as f64 / (self.calculated + ALGEBRA_WORK) as f64
    }

    pub fn states(&self) -> usize {
        self.explorer.states.count()
    }

    /// Goes on for about this much work, and gives the figures once they are there.
    pub fn advance(&mut self, work: u64) -> Result<Option<ExactFigures>> {
        if let SolverStage::Exploring = self.stage {
            if !self.explorer.advance(work)? {
                return Ok(None);
            }
            self.stage = self.after_search();
        }
        for _ in 0..work.div_ceil(SLICE) {
            self.calculated += SLICE;
            match &mut self.stage {
                SolverStage::Exploring => break,
                SolverStage::Solving(solving) => match solving.advance() {
                    Poll::Pending => {}
                    Poll::Ready(Ok(solution)) => return Ok(Some(self.exactly(solution))),
                    Poll::Ready(Err(Obstacle::Counters)) => {
                        self.explorer.machine.assumptions.reductions.counters = false;
                        self.explorer.restart();
                        self.stage = SolverStage::Exploring;
                    }
                    Poll::Ready(Err(Obstacle::TooCostly)) => {
                        let reason = self.explorer.too_many_cases();
                        self.stage = self.bounding(reason);
                    }
                },
                SolverStage::Bounding(bounding, reason) => {
                    if let Poll::Ready(bounds) = bounding.advance() {
                        let reason = reason.clone();
                        return self.within_bounds(&bounds, reason).map(Some);
                    }
                }
            }
        }
        Ok(None)
    }

    fn after_search(&mut self) -> SolverStage {
        let Explorer { loss, oversize, graph, machine, .. } = &self.explorer;
        let reason = match loss.clone() {
            Some(loss) => loss,
            None if !self.explorer.is_whole() => self.explorer.too_many_cases(),
            None if let Some(error) = oversize => {
                Notice { message: note!("past-a-limit", cause = error.message.clone()).message, ..*error }
            }
            None => {
                let solves_cycles = machine.assumptions.reductions.cycles;
                let solving = exact::solve(graph.clone(), machine.questions.clone(), solves_cycles);
                return SolverStage::Solving(Calculation::new(solving));
            }
        };
        self.bounding(reason)
    }

    fn bounding(&self, reason: Notice) -> SolverStage {
        let bounding = Bounds::of(self.explorer.graph.clone(), self.explorer.machine.questions.clone());
        SolverStage::Bounding(Calculation::new(bounding), reason)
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

    /// The same for a reader. Unless it needs them to loop back, its states show their counters' values.
    pub fn into_readable_tree(mut self, work: u64) -> Result<Tree> {
        self.explorer.advance(work)?;
        let graph = self.explorer.graph.clone();
        if self.explorer.is_whole() && !chain::Chain::new(&graph.edges, &graph.chances.values).has_cycles() {
            self.explorer.machine.assumptions.reductions.counters = false;
        }
        Ok(self.into_tree())
    }

    fn exactly(&mut self, SolvedGraph { questions, counted, endless, trap }: SolvedGraph) -> ExactFigures {
        self.stage = SolverStage::Exploring;
        let unlisted = questions.iter().filter(|(_, listed)| matches!(listed, Listed::Cut | Listed::Nothing));
        let mut notes: Vec<_> =
            unlisted.map(|(figures, _)| note!("outcomes-not-listed", name = figures.name.as_str())).collect();
        let questions: Vec<_> = questions.into_iter().map(|(figures, _)| figures).collect();
        let is_known =
            |figures: &QuestionFigures| figures.rest.exact().is_some() && figures.mean != Some(Knowledge::Unknown);
        let is_complete = notes.is_empty() && questions.iter().all(is_known);
        if counted.is_zero() {
            notes.push(note!("nothing-counts"));
        }
        if !endless.is_zero() {
            let chance = Value::Fraction(Fraction::from(endless.clone()));
            let note = if endless.is_one() { note!("always-endless") } else { note!("endless", chance = chance) };
            notes.push(note.at(self.explorer.loop_of(&trap)));
        }
        ExactFigures {
            counted: Knowledge::Exactly(counted),
            endless: Knowledge::Exactly(endless),
            questions,
            notes,
            is_complete,
        }
    }

    fn within_bounds(&mut self, bounds: &Bounds, reason: Notice) -> Result<ExactFigures> {
        self.stage = SolverStage::Exploring;
        let mut questions = self.sampled.clone();
        if let Some(error) = self.explorer.oversize.take().filter(|_| bounds.is_often_oversized()) {
            return Err(error);
        }
        for (question, (name, role)) in (0..).zip(&self.explorer.machine.questions) {
            let bounded = match role {
                Role::Outcome => bounds.figures(question, name, self.range_of(question)),
                Role::Items => None,
                Role::Counter | Role::Table => {
                    let range = self.explorer.machine.program.added_range(question);
                    range.and_then(|range| bounds.increases(question, name, *role, range))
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
