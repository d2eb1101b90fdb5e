//! The class view: a teacher's files go in, and a grid of marks comes out.
//!
//! `www/js/class` reads the files, and has a few lanes that each ask here for a pupil, and then for each of its tests.

mod grid;
mod layout;
mod marking;
mod roster;
mod summary;

use super::judging::{self, JudgeSettings};
use super::parts::{AnyUi, Command, Context, Link, Screen, ScreenKind, Store, ToolFailure};
use crate::class::{HandedFile, submissions};
use crate::message::{Message, Notice, Result};
use crate::text::Lang;
use marking::Marking;
use maud::Markup;
use roster::{Conditions, Roster};

pub static SCREEN: ScreenKind = ScreenKind {
    name: "class",
    options: &["game", "time-limit"],
    open: |link, cx| Box::new(ClassView::open(link, cx)),
};

/// The link under which the stored marks were made.
const LAST_LINK: &str = "class/link";

/// In a bookmark: a reload goes on with the marking.
const MARKING: &str = "marking";

/// The section of the pupils' notes.
const NOTES: &str = "notes";

pub struct ClassView {
    settings: JudgeSettings,
    pub roster: Roster,
    pub marking: Marking,
    /// Whether it should be marking.
    is_wanted: bool,
    pub is_reading: bool,
    /// A pupil's key, and the level that is explained.
    shown: Option<(String, usize)>,
    /// What the last change of the class did.
    news: Option<Message>,
    trouble: Option<Notice>,
}

impl ClassView {
    fn open(link: &Link, cx: &mut Context) -> Self {
        let is_bare = ["game", "seed", "time-limit", "drawn"].iter().all(|name| link.get(name).is_none());
        let last = cx.store.get(LAST_LINK).map(|last| Link::parse(last));
        let last_seed = last.as_ref().and_then(|last| last.number("seed"));
        let settings = JudgeSettings::open(last.as_ref().filter(|_| is_bare).unwrap_or(link), last_seed, cx);
        Self {
            roster: Roster::open(Conditions::of(&settings), &cx.store),
            settings,
            marking: Marking::default(),
            is_wanted: link.is_on(MARKING),
            is_reading: false,
            shown: None,
            news: None,
            trouble: None,
        }
    }

    /// Each batch is one zip, or the files and folders that came together.
    pub fn take_files(&mut self, batches: Result<Vec<Vec<HandedFile>>>, cx: &mut Context) {
        self.is_reading = false;
        let added = batches.and_then(|batches| {
            self.interrupt(cx);
            self.roster.add(batches.into_iter().flat_map(submissions).collect(), &mut cx.store)
        });
        match added {
            Ok(news) => (self.news, self.trouble, self.is_wanted) = (Some(news), None, true),
            Err(error) => self.trouble = Some(error),
        }
    }

    /// The pupils in the other language can still be marked.
    pub fn tool_failed(&mut self, ticket: u32, failure: ToolFailure) {
        self.marking.give_up(ticket, &mut self.roster);
        let more = if failure == ToolFailure::NoCompiler { "class-use-command" } else { "class-try-again" };
        self.trouble = Some(judging::tool_error(failure).followed_by(msg!(more)));
    }

    pub fn script_failed(&mut self, cx: &mut Context) {
        self.stop(cx);
        (self.is_reading, self.trouble) = (false, Some(error!("view-not-loaded")));
    }

    /// Ends the runs that are under way. `advance` starts anew if that is still wanted.
    fn interrupt(&mut self, cx: &mut Context) {
        if self.marking.is_running() {
            self.marking.stop(&mut self.roster);
            cx.command(Command::StopClass);
        }
    }

    fn stop(&mut self, cx: &mut Context) {
        self.is_wanted = false;
        self.interrupt(cx);
    }

    fn change_class(&mut self, change: impl FnOnce(&mut Roster, &mut Store) -> Message, cx: &mut Context) {
        self.interrupt(cx);
        (self.news, self.trouble) = (Some(change(&mut self.roster, &mut cx.store)), None);
        cx.focus("#class-news");
    }
}

impl Screen for ClassView {
    fn link(&self) -> Link {
        self.settings.link(SCREEN.name)
    }

    fn bookmark(&self) -> Link {
        self.link().with("drawn", self.settings.seed.number()).with_flag(MARKING, self.is_wanted)
    }

    fn needs_late_words(&self) -> bool {
        true
    }

    fn further_languages(&self, cx: &Context) -> Vec<Lang> {
        self.roster.pupils.iter().filter(|_| cx.is_open(NOTES)).filter_map(|pupil| pupil.lang(&cx.store)).collect()
    }

    fn advance(&mut self, cx: &mut Context) {
        let conditions = Conditions::of(&self.settings);
        if conditions != self.roster.conditions || self.roster.is_stale(&cx.store) {
            self.stop(cx);
            self.roster = Roster::open(conditions, &cx.store);
            (self.shown, self.news) = (None, None);
        }
        if self.marking.is_over(&self.roster) {
            self.stop(cx);
        }
        self.is_wanted &= self.roster.unmarked() > 0 && cx.host.is_same_origin;
        if self.is_wanted && !self.marking.is_running() {
            self.settings.name_seed();
            cx.store.put(LAST_LINK, Some(self.link().to_string().into()));
            self.marking.start();
            cx.command(Command::MarkClass);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.interrupt(cx);
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        layout::view(&ui.of::<Self>(), self)
    }
}
