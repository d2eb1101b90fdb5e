//! One press of a button: the games to run, one after another, and how they went.

use super::Workshop;
use crate::app::parts::{Context, Store, WorkshopCommand, pack, unpack};
use crate::casino::{Letter, Verdict};
use crate::judge::{Assignment, Compilation, Examination, PageRun, looks_like_cpp};
use crate::model::Language;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

fn place(language: Language) -> String {
    format!("examination-{}", language.code())
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Plan {
    Judge,
    /// One short game of the casino, or with no letter of Go Fish.
    Try(Option<Letter>),
}

#[derive(Serialize, Deserialize)]
pub struct Session {
    assignment: Assignment,
    pub language: Language,
    /// The program as it was when the button was pressed. Typing meanwhile does not change it.
    pub source: Rc<str>,
    pub plan: Plan,
    /// None for Python, and while the compiler is at work.
    pub compilation: Option<Compilation>,
    pub examination: Examination,
    #[serde(skip)]
    pub is_running: bool,
    /// The row that is explained.
    pub shown: Option<usize>,
}

impl Session {
    pub fn keep(&self, store: &mut Store) {
        store.put_in_tab(&place(self.language), Some(&pack(self)));
    }

    pub fn kept(assignment: Assignment, language: Language, store: &Store) -> Option<Self> {
        unpack::<Self>(store.in_tab(&place(language))?).filter(|kept| kept.assignment == assignment)
    }

    pub fn is_compiling(&self) -> bool {
        self.is_running && self.language == Language::Cpp && self.compilation.is_none()
    }

    pub fn is_refused(&self) -> bool {
        self.compilation.as_ref().is_some_and(|compilation| !compilation.has_succeeded)
    }
}

impl Workshop {
    pub(super) fn is_busy(&self) -> bool {
        self.program.is_opening || self.wanted_plan().is_some()
    }

    pub(super) fn wanted_plan(&self) -> Option<Plan> {
        self.session.as_ref().filter(|session| session.is_running).map(|session| session.plan)
    }

    /// Whether the verdicts are about a program that has been changed since.
    pub(super) fn is_outdated(&self) -> bool {
        self.session.as_ref().is_some_and(|session| session.source != *self.program.text())
    }

    /// While a file is being opened, this waits for it.
    pub(super) fn start(&mut self, plan: Plan, cx: &mut Context) {
        let is_misplaced =
            self.program.language() == Language::Python && looks_like_cpp(self.program.text().as_bytes());
        if is_misplaced && !self.program.is_opening {
            self.move_to_cpp(cx);
        }
        let (assignment, source) = (self.settings.assignment(), self.program.text().clone());
        let rows = match plan {
            Plan::Judge => assignment.series(),
            Plan::Try(letter) => vec![assignment.short_try(letter)],
        };
        let (language, examination) = (self.program.language(), Examination::new(rows));
        let (compilation, is_running, shown) = (None, true, None);
        self.session =
            Some(Session { assignment, language, source, plan, compilation, examination, is_running, shown });
        self.trouble = None;
        if !self.program.is_opening {
            self.loading = None;
            let (name, source) = (self.program.file().into(), self.program.text().to_string());
            cx.command(WorkshopCommand::Begin { name, source });
            if language == Language::Python {
                self.run_next(cx);
            }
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
        let session = self.session.as_ref().filter(|session| !session.is_refused());
        match session.and_then(|session| session.examination.next_case()) {
            Some(case) => cx.command(WorkshopCommand::Run { case: pack(&case), seconds: self.settings.time_limit }),
            None => self.stop(cx),
        }
    }

    pub(super) fn program_compiled(&mut self, has_succeeded: bool, printed: &str, cx: &mut Context) {
        let Some(session) = self.session.as_mut().filter(|session| session.is_compiling()) else { return };
        let compilation = Compilation::read(self.program.file(), has_succeeded, printed);
        cx.command(WorkshopCommand::Flag { errors: compilation.lines(true), warnings: compilation.lines(false) });
        session.compilation = Some(compilation);
        self.run_next(cx);
    }

    pub(super) fn program_ended(&mut self, run: PageRun, cx: &mut Context) {
        let Some(session) = self.session.as_mut().filter(|session| session.is_running) else { return };
        let Some(case) = session.examination.next_case() else { return };
        let (judged, aftermath) = run.judge(&case, session.language);
        let is_worth_showing = judged.verdict() != Verdict::Passed || session.plan != Plan::Judge;
        if session.shown.is_none() && is_worth_showing {
            session.shown = session.examination.current();
            aftermath.line.into_iter().for_each(|line| cx.command(WorkshopCommand::Mark { line }));
        }
        session.examination.record(judged, aftermath);
        self.run_next(cx);
    }
}
