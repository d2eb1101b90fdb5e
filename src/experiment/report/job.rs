//! `exact` and `simulate` on one thread, in slices between which a host can breathe or give up.

use super::ExperimentReport;
use crate::experiment::{ExactFigures, Experiment, Reductions, Request, RunPlan, RunTally, Solver, TrialBlock};
use crate::message::Result;

/// A few milliseconds.
const SLICE_WORK: u64 = 2_000_000;

pub struct SlicedJob {
    experiment: Experiment,
    solver: Option<Solver>,
    exact: Option<ExactFigures>,
    plan: Option<RunPlan>,
    /// With its number.
    block: Option<(TrialBlock, u64)>,
    tally: RunTally,
}

impl SlicedJob {
    /// The exact figures if they are wanted, and then the run if there is one.
    pub fn new(request: &Request, wants_exact: bool, plan: Option<RunPlan>) -> Result<Self> {
        let experiment = Experiment::load(request)?;
        let solver = wants_exact.then(|| experiment.solver(Reductions::ALL)).transpose()?;
        let block = plan.map(|plan| (experiment.block(plan, 0), 0));
        Ok(Self { experiment, solver, exact: None, plan, block, tally: RunTally::default() })
    }

    /// Does one slice, and tells whether the job is done.
    pub fn advance(&mut self) -> Result<bool> {
        if let Some(solver) = &mut self.solver {
            self.exact = solver.advance(SLICE_WORK)?;
            self.solver.take_if(|_| self.exact.is_some());
        } else if let (Some((block, number)), Some(plan)) = (&mut self.block, self.plan)
            && block.advance(SLICE_WORK)?
        {
            let goes_on = self.tally.add(std::mem::take(&mut block.tally), plan);
            self.block = goes_on.then(|| (self.experiment.block(plan, *number + 1), *number + 1));
        }
        Ok(self.solver.is_none() && self.block.is_none())
    }

    pub fn is_solving(&self) -> bool {
        self.solver.is_some()
    }

    /// Of the solver's allowance, or of the trials, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let played = self.tally.trials + self.block.as_ref().map_or(0, |(block, _)| block.tally.trials);
        self.solver
            .as_ref()
            .map_or(played as f64 / self.plan.map_or(1, |plan| plan.trials.max(1)) as f64, Solver::progress)
    }

    pub fn report(&self) -> ExperimentReport<'_> {
        ExperimentReport {
            experiment: &self.experiment,
            exact: self.exact.as_ref(),
            run: self.plan.map(|plan| (&self.tally, plan)),
        }
    }
}
