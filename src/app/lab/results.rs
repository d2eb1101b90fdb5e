//! How the lab gets its study.
//!
//! A kernel's solution stays with the worker that made it, and only the window on screen travels. Any other game's
//! outcomes are found as it is played, so its exact distribution comes to the page, and the study is made here.

use super::Lab;
use crate::app::parts::{Basis, Context, MakeStudy, SolveGame, Task};
use crate::math::{Distribution, Outcome};
use crate::message::Notice;
use crate::model::Exact;
use crate::teach::study::Study;

#[derive(Default)]
pub struct Results {
    /// Only for a game without a kernel.
    exact: Option<Task<SolveGame>>,
    study: Task<MakeStudy>,
    /// The outcomes that the study was made for.
    listed: Vec<Outcome>,
}

impl Results {
    pub fn study(&self) -> Option<&Study> {
        self.study.value()
    }

    pub fn distribution(&self) -> Option<&Distribution> {
        if let Exact::Known(distribution) = self.exact.as_ref()?.value()? { Some(distribution) } else { None }
    }

    /// Why there will be no exact answer.
    pub fn out_of_reach(&self) -> Option<&Notice> {
        if let Exact::OutOfReach(reason) = self.exact.as_ref()?.value()? { Some(reason) } else { None }
    }

    /// It stands in place of every figure.
    pub fn error(&self) -> Option<&Notice> {
        self.exact.as_ref().and_then(Task::error).or(self.study.error())
    }

    /// A study that failed is asked for again, but a game is solved only once.
    pub fn has_failed_for_good(&self) -> bool {
        self.exact.as_ref().and_then(Task::error).is_some()
    }

    pub fn is_exact_late(&self) -> bool {
        self.exact.as_ref().is_some_and(Task::is_working)
    }

    /// Whether the study on screen is about to be replaced.
    pub fn is_turning(&self) -> bool {
        self.study.is_working()
    }
}

impl Lab {
    pub(super) fn start_solving(&mut self, cx: &mut Context) {
        self.results = Results::default();
        if let Some((subject, game)) = self.subject().zip(self.game()).filter(|(_, game)| game.kernel().is_none()) {
            self.results.exact = Some(Task::started(SolveGame(subject), game.is_light(), &mut cx.jobs));
        }
        self.ask_for_study(cx);
    }

    /// Asks for as much as the window wants. The last study stays on screen meanwhile.
    pub(super) fn ask_for_study(&mut self, cx: &mut Context) {
        self.window.has_why = cx.is_open("why");
        self.results.exact.as_mut().map(Task::poll);
        if let Some(exact) = self.results.distribution() {
            self.run.progress.tally.list(exact.outcomes());
        }
        self.results.listed.clone_from(&self.run.progress.tally.outcomes);
        match self.basis().zip(self.game()) {
            Some((basis, game)) => {
                let is_light = game.is_light() || self.results.exact.is_some();
                self.results.study.start(MakeStudy { basis, window: self.window.clone() }, is_light, &mut cx.jobs);
            }
            None => self.results.study = Task::default(),
        }
        self.take_study();
    }

    /// Makes the study anew when the exact answer has come, or the tally lists other outcomes.
    pub(super) fn follow_results(&mut self, cx: &mut Context) {
        let has_come = self.results.exact.as_mut().is_some_and(Task::poll);
        let wants_why = cx.is_open("why") && !self.window.has_why;
        if has_come || wants_why || self.results.listed != self.run.progress.tally.outcomes {
            self.ask_for_study(cx);
        }
        self.take_study();
    }

    /// None while the game has nothing to show.
    pub(super) fn basis(&self) -> Option<Basis> {
        let (subject, results) = (self.subject()?, &self.results);
        let Some(solving) = &results.exact else { return Some(Basis::Solve(subject)) };
        let is_playable = solving.value().is_some() || (solving.is_working() && self.game()?.can_run_ahead());
        is_playable.then(|| Basis::Given {
            subject,
            exact: results.distribution().cloned(),
            seen: results.listed.clone(),
        })
    }

    fn take_study(&mut self) {
        if self.results.study.poll()
            && let Some((quiz, study)) = self.quiz.as_mut().zip(self.results.study())
        {
            quiz.learn(&study.answers);
        }
    }
}
