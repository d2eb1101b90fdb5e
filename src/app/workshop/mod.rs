//! The workshop: judges a student's Python or C++ program in the page, and any other by copy and paste.
//!
//! The program is a draft, never in a link. The editor, Python and the compiler are in `www/js/workshop`: this side
//! chooses each game, asks the script to run the program on it, and judges what was printed.

mod by_hand;
mod hand_marks;
mod program;
mod results;
mod session;

use super::judging::{self, JudgeSettings};
use super::parts::{AnyUi, Context, Link, Screen, ScreenKind, ToolFailure, Ui};
use super::task;
use crate::casino::Letter;
use crate::input::read_one_of;
use crate::judge::{Exam, PageRun};
use crate::message::{Notice, Result};
use crate::model::Language;
use crate::problems::go_fish;
use by_hand::ByHand;
use maud::{Markup, html};
use program::OwnProgram;
use session::Session;

pub static SCREEN: ScreenKind = ScreenKind {
    name: "workshop",
    options: &["game", "language", "time-limit"],
    open: |link, cx| Box::new(Workshop::open(link, cx)),
};

/// Where the store keeps the programming language that was chosen last.
const LANGUAGE: &str = "workshop-language";

/// What the editor, Python and the compiler have to tell.
pub enum WorkshopEvent {
    Edited(String),
    /// How much of Python or the compiler has arrived, in percent, and none once it has started.
    Loading(Option<u8>),
    Failed(ToolFailure),
    /// An opened file's text, or Python's complaint about its bytes.
    Decoded(Result<String, String>),
    Compiled {
        has_succeeded: bool,
        printed: String,
    },
    Ended(PageRun),
}

pub struct Workshop {
    settings: JudgeSettings,
    program: OwnProgram,
    session: Option<Session>,
    loading: Option<u8>,
    /// What keeps the editor, a file, Python or the compiler from working.
    trouble: Option<Notice>,
    by_hand: ByHand,
}

impl Workshop {
    fn open(link: &Link, cx: &mut Context) -> Self {
        let settings = JudgeSettings::open(link, hand_marks::last_seed(&cx.store), cx);
        let named = link.get("language").and_then(|text| cx.report(read_language(text)));
        let language = named.or_else(|| read_language(cx.store.kept(LANGUAGE)?).ok()).unwrap_or(Language::Python);
        let assignment = settings.assignment();
        Self {
            program: OwnProgram::open(assignment.exam.starter(language), cx),
            session: Session::kept(assignment, language, &cx.store),
            loading: None,
            trouble: None,
            by_hand: ByHand::open(assignment, link, cx),
            settings,
        }
    }

    /// Each language has a program of its own, with its verdicts.
    fn choose_language(&mut self, language: Language, cx: &mut Context) {
        cx.store.keep(LANGUAGE, language.code());
        let starter = self.settings.exam.starter(language);
        if starter.file != self.program.file() {
            self.leave(cx);
            self.session = Session::kept(self.settings.assignment(), language, &cx.store);
            (self.program, self.trouble) = (OwnProgram::open(starter, cx), None);
        }
    }

    pub fn hear(&mut self, event: WorkshopEvent, cx: &mut Context) {
        match event {
            WorkshopEvent::Edited(text) => self.program.edited(text, cx),
            WorkshopEvent::Loading(percent) => self.loading = percent,
            WorkshopEvent::Failed(failure) => {
                self.stop(cx);
                let error = judging::tool_error(failure).followed_by(msg!("workshop-try-by-hand"));
                (self.session, self.trouble) = (None, Some(error));
                cx.set_open("by-hand", true);
            }
            WorkshopEvent::Decoded(text) => {
                self.take_file(text.map_err(|cause| error!("undecodable-program", cause = cause)), Language::Python, cx)
            }
            WorkshopEvent::Compiled { has_succeeded, printed } => self.program_compiled(has_succeeded, &printed, cx),
            WorkshopEvent::Ended(run) => self.program_ended(run, cx),
        }
    }

    fn language_choice(&self, ui: &Ui<Self>) -> Markup {
        let languages = Language::ALL.map(|language| (language.code().to_owned(), language.to_string()));
        let choose = ui.on_text(|workshop, cx, code| {
            workshop.choose_language(read_language(&code).unwrap_or(Language::Python), cx);
        });
        let chosen = self.program.language().code();
        let select = ui.select("language", &ui.word("workshop-language"), &languages, chosen, choose);
        html! { @if ui.cx.host.is_same_origin { (select) } }
    }
}

fn read_language(text: &str) -> Result<Language> {
    read_one_of("language", text, &Language::ALL, Language::code)
}

fn problems_of(exam: Exam) -> Vec<&'static str> {
    match exam {
        Exam::Casino(Some(letter)) => vec![letter.problem()],
        Exam::Casino(None) => Letter::ALL.map(Letter::problem).into(),
        Exam::GoFish => vec![go_fish::NAME],
    }
}

impl Screen for Workshop {
    fn link(&self) -> Link {
        let language = Some(self.program.language()).filter(|&language| language != Language::Python);
        self.settings.link(SCREEN.name).with_some("language", language.map(Language::code))
    }

    fn bookmark(&self) -> Link {
        let link = self.link().with("drawn", self.settings.seed.number());
        self.by_hand.add_to_bookmark(link.with("language", self.program.language().code()))
    }

    fn needs_late_words(&self) -> bool {
        true
    }

    fn advance(&mut self, cx: &mut Context) {
        let assignment = self.settings.assignment();
        if assignment != self.by_hand.assignment {
            self.stop(cx);
            (self.session, self.by_hand) = (None, ByHand::open(assignment, &Link::default(), cx));
            self.choose_language(self.program.language(), cx);
        }
        self.program.advance(cx);
        self.by_hand.advance(cx);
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
        html! {
            div.stack {
                (ui.heading(&ui.word("workshop-heading")))
                @if host.is_same_origin {
                    p.rules { (ui.word("workshop-lead")) }
                } @else {
                    p.rules data-note="no-python" {
                        (ui.word("workshop-no-python")) " " (judging::site_link(ui, self.link()))
                    }
                }
                (self.settings.view(&ui.part(|workshop| Some(&mut workshop.settings)), self.language_choice(ui)))
                (task::section(ui, &problems_of(self.settings.exam)))
            }
            @if host.is_same_origin {
                (results::view(ui, self))
                div #sections { (ui.section("by-hand", &ui.word("workshop-by-hand"), &by_hand)) }
            } @else {
                div.stack { h2 { (ui.word("workshop-by-hand")) } (by_hand()) }
            }
        }
    }
}
