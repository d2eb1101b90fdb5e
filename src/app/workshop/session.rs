//! One press of a button: the games to run, one after another, and how they went.

use super::Workshop;
use super::program::refuse_cpp;
use crate::app::parts::{Context, Store, WorkshopCommand, pack, unpack};
use crate::casino::{Ending, Letter, Verdict};
use crate::judge::{Assignment, Series};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

const KEPT: &str = "verdicts";

/// What came of one start of the program.
#[derive(Serialize, Deserialize)]
pub struct PythonRun {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The end of its standard error, with the traceback.
    pub errors: String,
    /// The student's line at which it crashed or was stopped.
    pub line: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Plan {
    Judge,
    /// One short game of the casino, or with no letter of Go Fish.
    Try(Option<Letter>),
}

pub struct Session {
    pub assignment: Assignment,
    /// The program as it was when the button was pressed. Typing meanwhile does not change it.
    pub source: Rc<str>,
    pub plan: Plan,
    pub rows: Vec<Series<PythonRun>>,
    pub is_running: bool,
    /// The row that is explained.
    pub shown: Option<usize>,
}

impl Session {
    /// The first row that is not decided.
    pub fn current(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.verdict().is_none())
    }

    /// Keeps what was printed for this tab. The verdicts follow from that.
    pub fn keep(&self, store: &mut Store) {
        let rows: Vec<_> = self
            .rows
            .iter()
            .map(|row| (row.passed, row.verdict().and(row.last.as_ref()).map(|(_, run)| run)))
            .collect();
        let record = (self.assignment.exam.code(), self.assignment.seed, &self.source, self.plan, self.shown, rows);
        store.put_in_tab(KEPT, Some(&pack(&record)));
    }

    pub fn kept(assignment: Assignment, store: &Store) -> Option<Self> {
        type KeptSession = (String, u64, Rc<str>, Plan, Option<usize>, Vec<(usize, Option<PythonRun>)>);
        let (_, _, source, plan, shown, runs) = unpack::<KeptSession>(store.in_tab(KEPT)?)
            .filter(|(game, seed, ..)| game == assignment.exam.code() && *seed == assignment.seed)?;
        let mut rows = plan.rows(assignment);
        for (row, (passed, run)) in rows.iter_mut().zip(runs) {
            let Some((run, case)) = run.zip(row.cases.get(passed).or(row.cases.last())) else { continue };
            (row.passed, row.last) = (passed, Some((case.judge(run.ending, &run.output), run)));
        }
        Some(Self { assignment, source, plan, rows, is_running: false, shown })
    }
}

impl Plan {
    fn rows(self, assignment: Assignment) -> Vec<Series<PythonRun>> {
        match self {
            Self::Judge => assignment.series(),
            Self::Try(letter) => vec![assignment.short_try(letter)],
        }
    }
}

impl Workshop {
    pub(super) fn is_busy(&self) -> bool {
        self.program.is_opening || self.session.as_ref().is_some_and(|session| session.is_running)
    }

    /// Whether the verdicts are about a program that has been changed since.
    pub(super) fn is_outdated(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.source != *self.program.text())
    }

    /// While a file is being opened, this waits for it.
    pub(super) fn start(&mut self, plan: Plan, cx: &mut Context) {
        let (assignment, source) = (self.assignment(), self.program.text().clone());
        self.session =
            Some(Session { assignment, source, plan, rows: plan.rows(assignment), is_running: true, shown: None });
        self.trouble = None;
        if self.program.is_opening {
            return;
        }
        self.trouble = refuse_cpp(self.program.text(), cx);
        if self.trouble.is_some() {
            self.stop(cx);
            self.session = None;
        } else {
            self.loading = None;
            let (name, source) = (self.program.file().into(), self.program.text().to_string());
            cx.command(WorkshopCommand::Begin { name, source });
            self.run_next(cx);
        }
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        if self.is_busy() {
            self.session.iter_mut().for_each(|session| session.is_running = false);
            (self.loading, self.program.is_opening) = (None, false);
            cx.command(WorkshopCommand::End);
        }
    }

    fn run_next(&mut self, cx: &mut Context) {
        let row = self.session.as_ref().and_then(|session| session.rows.get(session.current()?));
        match row.and_then(Series::next_case) {
            Some(case) => cx.command(WorkshopCommand::Run { case: pack(case), seconds: self.time_limit }),
            None => self.stop(cx),
        }
    }

    pub(super) fn program_ended(&mut self, run: PythonRun, cx: &mut Context) {
        let Some(session) = self.session.as_mut().filter(|session| session.is_running) else { return };
        let Some(index) = session.current() else { return };
        let row = &mut session.rows[index];
        let judged = row.cases[row.passed].judge(run.ending, &run.output);
        let (is_passed, line) = (judged.verdict() == Verdict::Passed, run.line);
        row.record(judged, run);
        if session.shown.is_none() && (!is_passed || session.plan != Plan::Judge) {
            session.shown = Some(index);
            if let Some(line) = line {
                cx.command(WorkshopCommand::Mark { line });
            }
        }
        self.run_next(cx);
    }
}
