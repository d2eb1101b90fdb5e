use crate::app::parts::Link;
use crate::input::Pairs;
use crate::math::{Distribution, Outcome};
use crate::message::Result;
use crate::model::{Game, ProblemId, Registry, Solution};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A problem and its checked parameters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub problem: ProblemId,
    pub parameters: Pairs,
}

/// Where a job gets a game's solution.
#[derive(Clone, Serialize, Deserialize)]
pub enum Basis {
    /// It works it out, and its worker keeps it. The largest is tens of megabytes, too much to travel.
    Solve(Subject),
    /// The page has what there is of it, and the outcomes that have come up.
    Given { subject: Subject, exact: Option<Distribution>, seen: Vec<Outcome> },
}

/// What does the jobs, in a worker or on the page.
pub struct JobRunner {
    pub(super) problems: Rc<Registry>,
    /// The last solution, for the next page of its table.
    solved: Option<(Subject, Rc<Solution>)>,
}

impl Subject {
    /// One link for each game, however its parameters were typed.
    pub fn link(&self) -> Link {
        Link::to_problem(&self.problem, self.parameters.clone())
    }
}

impl Basis {
    pub fn to_solve(&self) -> Option<&Subject> {
        if let Self::Solve(subject) = self { Some(subject) } else { None }
    }
}

impl JobRunner {
    pub fn new(problems: Rc<Registry>) -> Self {
        Self { problems, solved: None }
    }

    pub(super) fn game(&self, subject: &Subject) -> Result<Rc<dyn Game>> {
        self.problems.find(&subject.problem)?.game(&subject.parameters)
    }

    pub(super) fn solution(&mut self, basis: Basis) -> Result<Rc<Solution>> {
        let subject = match basis {
            Basis::Given { subject, exact, seen } => {
                return Ok(Rc::new(Solution::new(self.game(&subject)?, exact, &seen)));
            }
            Basis::Solve(subject) => subject,
        };
        // Another game's solution goes first, so that there are never two in memory.
        let kept = self.solved.take().filter(|(solved, _)| *solved == subject);
        let solution = match kept {
            Some((_, solution)) => solution,
            None => Rc::new(Solution::of(self.game(&subject)?)?),
        };
        self.solved = Some((subject, solution.clone()));
        Ok(solution)
    }
}
