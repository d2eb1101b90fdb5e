//! The workshop: judges a student's Python program in the page, and any other by copy and paste.
//!
//! The program is a draft, never in a link. The editor and Python are in `www/js/workshop`: this side
//! chooses each game, asks the script to run the program on it, and judges what was printed.

mod advice;
mod by_hand;
mod explain;
mod program;
mod python;
mod session;

pub use session::PythonRun;

use super::parts::{AnyUi, Context, Link, Screen, ScreenKind, Seed, Ui, Widgets};
use super::task;
use crate::api::read_seed;
use crate::casino::Letter;
use crate::input::{read_choice, read_one_of};
use crate::judge::{Assignment, Exam};
use crate::message::Notice;
use crate::problems::go_fish;
use by_hand::ByHand;
use maud::{Markup, html};
use program::OwnProgram;
use session::Session;

pub static SCREEN: ScreenKind = ScreenKind {
    name: "workshop",
    options: &["game", "time-limit"],
    open: |link, cx| Box::new(Workshop::open(link, cx)),
};

const USUAL_TIME_LIMIT: u32 = 2;
const TIME_LIMITS: [&str; 3] = ["2", "10", "60"];

/// What the editor and Python have to tell.
pub enum PythonEvent {
    Edited(String),
    /// How much of Python has arrived, in percent, and none once it has started.
    Loading(Option<u8>),
    Failed,
    /// An opened file's text, or Python's complaint about its bytes.
    Decoded(Result<String, String>),
    Ended(PythonRun),
}

pub struct Workshop {
    exam: Exam,
    /// In seconds.
    time_limit: u32,
    seed: Seed,
    /// What is in the seed's field while that is no seed.
    bad_seed: Option<String>,
    program: OwnProgram,
    session: Option<Session>,
    loading: Option<u8>,
    /// What keeps the editor, a file or Python from working.
    trouble: Option<Notice>,
    by_hand: ByHand,
}

impl Workshop {
    fn open(link: &Link, cx: &mut Context) -> Self {
        let exam = link.get("game").and_then(|text| cx.report(read_exam(text))).unwrap_or(Exam::ALL[0]);
        let time_limit = link.get("time-limit").and_then(|text| cx.report(read_time_limit(text)));
        let seed = cx.read_seed(link, None);
        let assignment = Assignment { exam, seed: seed.number() };
        Self {
            exam,
            time_limit: time_limit.unwrap_or(USUAL_TIME_LIMIT),
            seed,
            bad_seed: None,
            program: OwnProgram::open(exam, cx),
            session: Session::kept(assignment, &cx.store),
            loading: None,
            trouble: None,
            by_hand: ByHand::open(assignment, link, cx),
        }
    }

    fn assignment(&self) -> Assignment {
        Assignment { exam: self.exam, seed: self.seed.number() }
    }

    /// Follows a new game or seed. From now on the link deals the same games.
    fn reassign(&mut self, exam: Exam, seed: u64, cx: &mut Context) {
        self.stop(cx);
        let starter = self.exam.starters()[0];
        (self.exam, self.seed, self.bad_seed, self.session) = (exam, Seed::Named(seed), None, None);
        self.by_hand = ByHand::open(self.assignment(), &Link::default(), cx);
        if self.exam.starters()[0] != starter {
            self.program = OwnProgram::open(exam, cx);
        }
    }

    pub fn hear(&mut self, event: PythonEvent, cx: &mut Context) {
        match event {
            PythonEvent::Edited(text) => self.program.edited(text, cx),
            PythonEvent::Loading(percent) => self.loading = percent,
            PythonEvent::Failed => {
                self.stop(cx);
                (self.session, self.trouble) = (None, Some(error!("python-not-loaded")));
            }
            PythonEvent::Decoded(text) => self.take_file(text, cx),
            PythonEvent::Ended(run) => self.program_ended(run, cx),
        }
    }

    fn settings(&self, ui: &Ui<Self>) -> Markup {
        let games = Exam::ALL.map(|exam| (exam.code().to_owned(), exam_name(ui, exam)));
        let choose_game = ui.on_text(|workshop, cx, game| {
            workshop.reassign(read_exam(&game).unwrap_or(workshop.exam), workshop.seed.number(), cx);
        });
        let seed = self.bad_seed.clone().unwrap_or_else(|| self.seed.number().to_string());
        let type_seed = ui.on_text(|workshop, cx, text| match read_seed(&text) {
            Ok(seed) => workshop.reassign(workshop.exam, seed, cx),
            Err(_) => workshop.bad_seed = Some(text),
        });
        let limits = TIME_LIMITS.map(|limit| (limit.to_owned(), format!("{limit} s")));
        let limit = self.time_limit.to_string();
        let choose_limit = ui.on_text(|workshop, _, limit| {
            workshop.time_limit = read_time_limit(&limit).unwrap_or(USUAL_TIME_LIMIT);
        });
        html! {
            div.row.bottom #workshop-settings {
                (ui.select("game", &ui.word("workshop-game"), &games, self.exam.code(), choose_game))
                (ui.field("text", "seed", &ui.word("seed"), &seed, type_seed))
                @if ui.cx.host.is_same_origin {
                    (ui.select("time-limit", &ui.word("workshop-time-limit"), &limits, &limit, choose_limit))
                }
            }
            @if let Some(Err(error)) = self.bad_seed.as_deref().map(read_seed) { (ui.alert(&error)) }
        }
    }
}

fn read_exam(text: &str) -> Result<Exam, Notice> {
    read_one_of("game", text, &Exam::ALL, Exam::code)
}

fn read_time_limit(text: &str) -> Result<u32, Notice> {
    read_choice("time-limit", text, &TIME_LIMITS).map(|limit| limit.parse().unwrap_or(USUAL_TIME_LIMIT))
}

fn problems_of(exam: Exam) -> Vec<&'static str> {
    match exam {
        Exam::Casino(Some(letter)) => vec![letter.problem()],
        Exam::Casino(None) => Letter::ALL.map(Letter::problem).into(),
        Exam::GoFish => vec![go_fish::NAME],
    }
}

fn exam_name(ui: &Widgets, exam: Exam) -> String {
    match exam {
        Exam::Casino(Some(letter)) => ui.game_name(letter),
        Exam::Casino(None) => ui.word("workshop-all-levels"),
        Exam::GoFish => ui.word("go-fish-title"),
    }
}

impl Screen for Workshop {
    fn link(&self) -> Link {
        (Link::to(SCREEN.name).with_some("game", Some(self.exam).filter(|&exam| exam != Exam::ALL[0]).map(Exam::code)))
            .with_some("seed", self.seed.in_link())
            .with_some("time-limit", Some(self.time_limit).filter(|&limit| limit != USUAL_TIME_LIMIT))
    }

    fn bookmark(&self) -> Link {
        self.by_hand.add_to_bookmark(self.link().with("drawn", self.seed.number()))
    }

    fn advance(&mut self, cx: &mut Context) {
        self.program.advance(cx);
        self.by_hand.advance();
    }

    fn save(&mut self, cx: &mut Context) {
        self.session.iter().for_each(|session| session.keep(&mut cx.store));
    }

    fn leave(&mut self, cx: &mut Context) {
        self.stop(cx);
        self.save(cx);
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        let (ui, host) = (&ui.of::<Self>(), &ui.cx.host);
        let by_hand = || self.by_hand.view(&ui.part(|workshop| Some(&mut workshop.by_hand)));
        let on_site =
            format!("{}#{}", host.site, self.link().with_some("lang", ui.cx.options.lang.map(|lang| lang.code())));
        html! {
            div.stack {
                (ui.heading(&ui.word("workshop-heading")))
                @if host.is_same_origin {
                    p.rules { (ui.word("workshop-lead")) }
                } @else {
                    p.rules data-note="no-python" {
                        (ui.word("workshop-no-python")) " "
                        @if !host.site.is_empty() {
                            a href=(on_site) target="_blank" rel="noopener" { (ui.word("open-in-kocka")) }
                        }
                    }
                }
                (self.settings(ui))
                (task::section(ui, &problems_of(self.exam)))
            }
            @if host.is_same_origin {
                (python::view(ui, self))
                div #sections { (ui.section("by-hand", &ui.word("workshop-by-hand"), &by_hand)) }
            } @else {
                div.stack { h2 { (ui.word("workshop-by-hand")) } (by_hand()) }
            }
        }
    }
}
