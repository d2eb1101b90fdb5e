//! One press of a button: the games to run, one after another, and how they went.

use super::program::refuse_cpp;
use super::task::{Assignment, shortened};
use super::{Workshop, command};
use crate::app::parts::{Context, Store};
use crate::casino::{Ending, Letter, Level, Verdict};
use crate::judge::{Case, Judged};
use crate::problems::go_fish::game::{Test, samples};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::rc::Rc;

const KEPT: &str = "verdicts";

/// What came of one start of the program.
#[derive(Serialize, Deserialize)]
pub struct Run {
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

/// A level, which is worth a point and ends at its first failure.
pub struct Row {
    pub name: String,
    pub cases: Vec<Case>,
    pub passed: usize,
    pub last: Option<(Judged, Run)>,
}

pub struct Session {
    pub assignment: Assignment,
    /// The program as it was when the button was pressed. Typing meanwhile does not change it.
    pub source: Rc<str>,
    pub plan: Plan,
    pub rows: Vec<Row>,
    pub is_running: bool,
    /// The row that is explained.
    pub shown: Option<usize>,
}

impl Row {
    fn new(name: String, cases: Vec<Case>) -> Self {
        Self { name, cases, passed: 0, last: None }
    }

    /// None until the level is decided.
    pub fn verdict(&self) -> Option<Verdict> {
        let verdict = self.last.as_ref()?.0.verdict();
        (verdict != Verdict::Passed || self.passed == self.cases.len()).then_some(verdict)
    }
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
        let record = (self.assignment.game, self.assignment.seed, &self.source, self.plan, self.shown, rows);
        store.put_in_tab(KEPT, Some(&as_text(&record)));
    }

    pub fn kept(assignment: Assignment, store: &Store) -> Option<Self> {
        type Record = (String, u64, Rc<str>, Plan, Option<usize>, Vec<(usize, Option<Run>)>);
        let (_, _, source, plan, shown, runs) = from_text::<Record>(store.in_tab(KEPT)?)
            .filter(|(game, seed, ..)| game == assignment.game && *seed == assignment.seed)?;
        let mut rows = assignment.rows(plan);
        for (row, (passed, run)) in rows.iter_mut().zip(runs) {
            let Some((run, case)) = run.zip(row.cases.get(passed).or(row.cases.last())) else { continue };
            (row.passed, row.last) = (passed, Some((case.judge(run.ending, &run.output), run)));
        }
        Some(Self { assignment, source, plan, rows, is_running: false, shown })
    }
}

impl Assignment {
    fn rows(self, plan: Plan) -> Vec<Row> {
        let alone = |name: &str, cases| vec![Row::new(name.into(), cases)];
        match plan {
            Plan::Judge if self.is_go_fish() => alone("Go Fish", self.cases(None)),
            Plan::Judge => {
                self.levels().into_iter().map(|level| Row::new(level.to_string(), self.cases(Some(level)))).collect()
            }
            Plan::Try(Some(letter)) => {
                let deal = Level { letter, number: 3 }.deals(self.seed)[0];
                alone(&letter.to_string(), vec![Case::Casino(shortened(deal))])
            }
            Plan::Try(None) => {
                let test = Test { title: msg!("fish-test-sample", number = 2), game: samples()[1].clone() };
                alone("Go Fish", vec![Case::GoFish(test)])
            }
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
            Some(Session { assignment, source, plan, rows: assignment.rows(plan), is_running: true, shown: None });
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
            command(cx, &["begin", self.program.file(), self.program.text()]);
            self.run_next(cx);
        }
    }

    pub(super) fn stop(&mut self, cx: &mut Context) {
        if self.is_busy() {
            self.session.iter_mut().for_each(|session| session.is_running = false);
            (self.loading, self.program.is_opening) = (None, false);
            command(cx, &["end"]);
        }
    }

    fn run_next(&mut self, cx: &mut Context) {
        let row = self.session.as_ref().and_then(|session| session.rows.get(session.current()?));
        match row.map(|row| as_text(&row.cases[row.passed])) {
            Some(ticket) => command(cx, &["run", &ticket, self.time_limit]),
            None => self.stop(cx),
        }
    }

    pub(super) fn program_ended(&mut self, run: Run, cx: &mut Context) {
        let Some(session) = self.session.as_mut().filter(|session| session.is_running) else { return };
        let Some(index) = session.current() else { return };
        let row = &mut session.rows[index];
        let judged = row.cases[row.passed].judge(run.ending, &run.output);
        let (is_passed, line) = (judged.verdict() == Verdict::Passed, run.line);
        row.passed += usize::from(is_passed);
        row.last = Some((judged, run));
        if session.shown.is_none() && (!is_passed || session.plan != Plan::Judge) {
            session.shown = Some(index);
            if let Some(line) = line {
                command(cx, &["mark", &line.to_string()]);
            }
        }
        self.run_next(cx);
    }
}

/// For the worker and the store, with one character for each byte.
fn as_text(value: &impl Serialize) -> String {
    postcard::to_stdvec(value).unwrap_or_default().into_iter().map(char::from).collect()
}

pub fn read_ticket(ticket: &str) -> Option<Case> {
    from_text(ticket)
}

fn from_text<T: DeserializeOwned>(text: &str) -> Option<T> {
    postcard::from_bytes(&text.chars().map(|byte| byte as u8).collect::<Vec<_>>()).ok()
}
