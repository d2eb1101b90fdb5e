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
mod task;

pub use session::{Run, read_ticket};

use super::parts::{AnyUi, Context, Link, Screen, ScreenKind, Seed, Ui};
use crate::api::read_seed;
use crate::message::Notice;
use crate::problems::parameters::read_choice;
use by_hand::ByHand;
use maud::{Markup, html};
use program::Program;
use session::Session;
use task::{Assignment, GAMES};

pub static SCREEN: ScreenKind = ScreenKind {
    name: "workshop",
    options: &["game", "time-limit"],
    open: |link, cx| Box::new(Workshop::open(link, cx)),
};

/// In seconds. The first is the default.
const TIME_LIMITS: [&str; 3] = ["2", "10", "60"];

/// What the editor and Python have to tell.
pub enum PythonEvent {
    Edited(String),
    /// How much of Python has arrived, in percent, and none once it has started.
    Loading(Option<u8>),
    Failed,
    /// An opened file's text, or Python's complaint about its bytes.
    Decoded(Result<String, String>),
    Ended(Run),
}

pub struct Workshop {
    game: &'static str,
    time_limit: &'static str,
    seed: Seed,
    /// What is in the seed's field while that is no seed.
    bad_seed: Option<String>,
    program: Program,
    session: Option<Session>,
    loading: Option<u8>,
    /// What keeps the editor, a file or Python from working.
    trouble: Option<Notice>,
    by_hand: ByHand,
}

impl Workshop {
    fn open(link: &Link, cx: &mut Context) -> Self {
        let mut choice = |name: &str, choices: &'static [&'static str]| {
            link.get(name).and_then(|text| cx.report(read_choice(name, text, choices))).unwrap_or(choices[0])
        };
        let (game, time_limit) = (choice("game", &GAMES), choice("time-limit", &TIME_LIMITS));
        let seed = cx.read_seed(link, None);
        let assignment = Assignment { game, seed: seed.number() };
        Self {
            game,
            time_limit,
            seed,
            bad_seed: None,
            program: Program::open(assignment, cx),
            session: Session::kept(assignment, &cx.store),
            loading: None,
            trouble: None,
            by_hand: ByHand::open(assignment, link, cx),
        }
    }

    fn assignment(&self) -> Assignment {
        Assignment { game: self.game, seed: self.seed.number() }
    }

    /// Follows a new game or seed. From now on the link deals the same games.
    fn reassign(&mut self, game: &'static str, seed: u64, cx: &mut Context) {
        self.stop(cx);
        let starter = self.assignment().starters()[0];
        (self.game, self.seed, self.bad_seed, self.session) = (game, Seed::Named(seed), None, None);
        self.by_hand = ByHand::open(self.assignment(), &Link::default(), cx);
        if self.assignment().starters()[0] != starter {
            self.program = Program::open(self.assignment(), cx);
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
        let games = GAMES.map(|game| (game.to_owned(), task::name(ui, game)));
        let choose_game = ui.on_text(|workshop, cx, game| {
            workshop.reassign(read_choice("game", &game, &GAMES).unwrap_or(GAMES[0]), workshop.seed.number(), cx);
        });
        let seed = self.bad_seed.clone().unwrap_or_else(|| self.seed.number().to_string());
        let type_seed = ui.on_text(|workshop, cx, text| match read_seed(&text) {
            Ok(seed) => workshop.reassign(workshop.game, seed, cx),
            Err(_) => workshop.bad_seed = Some(text),
        });
        let limits = TIME_LIMITS.map(|limit| (limit.to_owned(), format!("{limit} s")));
        let choose_limit = ui.on_text(|workshop, _, limit| {
            workshop.time_limit = read_choice("time-limit", &limit, &TIME_LIMITS).unwrap_or(TIME_LIMITS[0]);
        });
        html! {
            div.row.bottom #workshop-settings {
                (ui.select("game", &ui.word("workshop-game"), &games, self.game, choose_game))
                (ui.field("text", "seed", &ui.word("seed"), &seed, type_seed))
                @if ui.cx.host.is_same_origin {
                    (ui.select("time-limit", &ui.word("workshop-time-limit"), &limits, self.time_limit, choose_limit))
                }
            }
            @if let Some(Err(error)) = self.bad_seed.as_deref().map(read_seed) { (ui.alert(&error)) }
        }
    }
}

/// Calls a method of `Bench` in `www/js/workshop/bench.js`.
fn command(cx: &mut Context, words: &[&str]) {
    cx.script("workshop", words.iter().map(|&word| word.to_owned()).collect());
}

impl Screen for Workshop {
    fn link(&self) -> Link {
        (Link::to(SCREEN.name).with_some("game", Some(self.game).filter(|&game| game != GAMES[0])))
            .with_some("seed", self.seed.in_link())
            .with_some("time-limit", Some(self.time_limit).filter(|&limit| limit != TIME_LIMITS[0]))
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
                        @if !host.site.is_empty() { a href=(on_site) target="_blank" rel="noopener" { (ui.word("open-in-kocka")) } }
                    }
                }
                (self.settings(ui))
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
