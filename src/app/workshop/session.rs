//! One press of a button: the games to run, one after another, and how they went.

use super::{App, Workshop, command, shortened};
use crate::casino::{Ending, Letter, Level, Verdict};
use crate::judge::{Case, Judged};
use crate::problems::go_fish::game::{Test, samples, tests};

/// What came of one start of the program.
pub struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The end of its standard error, with the traceback.
    pub errors: String,
    /// The student's line at which it crashed or was stopped.
    pub line: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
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
}

impl Workshop {
    pub(super) fn is_running(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.is_running)
    }

    fn rows(&self, plan: Plan) -> Vec<Row> {
        let alone = |name: &str, cases| vec![Row::new(name.into(), cases)];
        match plan {
            Plan::Judge if self.is_go_fish() => {
                alone("Go Fish", tests(self.seed).into_iter().map(Case::GoFish).collect())
            }
            Plan::Judge => {
                let row = |level: Level| Row::new(level.to_string(), level.deals(self.seed).map(Case::Casino).into());
                self.levels().into_iter().map(row).collect()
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

pub fn start(app: &mut App, plan: Plan) {
    let workshop = &mut app.workshop;
    workshop.session = Some(Session { plan, rows: workshop.rows(plan), is_running: true, shown: None });
    (workshop.trouble, workshop.loading) = (None, None);
    command(app, &["begin"]);
    run_next(app);
}

pub fn stop(app: &mut App) {
    if let Some(session) = app.workshop.session.as_mut().filter(|session| session.is_running) {
        session.is_running = false;
        app.workshop.loading = None;
        command(app, &["end"]);
    }
}

fn run_next(app: &mut App) {
    let row = app.workshop.session.as_ref().and_then(|session| session.rows.get(session.current()?));
    match row.map(|row| ticket(&row.cases[row.passed])) {
        Some(ticket) => command(app, &["run", &ticket, app.workshop.time_limit]),
        None => stop(app),
    }
}

/// A case on its way to the worker, as text with one character for each byte.
fn ticket(case: &Case) -> String {
    postcard::to_stdvec(case).unwrap_or_default().into_iter().map(char::from).collect()
}

pub fn read_ticket(ticket: &str) -> Option<Case> {
    postcard::from_bytes(&ticket.chars().map(|byte| byte as u8).collect::<Vec<_>>()).ok()
}

impl App {
    pub fn python_loading(&mut self, percent: Option<u8>) {
        self.workshop.loading = percent;
    }

    pub fn python_failed(&mut self) {
        stop(self);
        (self.workshop.session, self.workshop.trouble) = (None, Some("workshop-not-loaded"));
    }

    pub fn draft_not_kept(&mut self) {
        self.workshop.trouble = Some("workshop-not-kept");
    }

    pub fn program_ended(&mut self, run: Run) {
        let Some(session) = self.workshop.session.as_mut().filter(|session| session.is_running) else { return };
        let Some(index) = session.current() else { return };
        let row = &mut session.rows[index];
        let judged = row.cases[row.passed].judge(run.ending, &run.output);
        let (is_passed, line) = (judged.verdict() == Verdict::Passed, run.line);
        row.passed += usize::from(is_passed);
        row.last = Some((judged, run));
        if session.shown.is_none() && (!is_passed || session.plan != Plan::Judge) {
            session.shown = Some(index);
            if let Some(line) = line {
                command(self, &["mark", &line.to_string()]);
            }
        }
        run_next(self);
    }
}
