//! The page's state and views, with no DOM: state goes in, markup and effects come out.
//!
//! One screen is open at a time, and owns its state. Its view binds a control by putting a handler's number
//! in a `data-click`, `data-input`, `data-submit` or `data-file` attribute (see `Ui`). A handler changes
//! the state, and may ask for an `Effect` or start a `Task`. Then everything is drawn again, the browser
//! patches only what differs, and the address follows the screen's link.

mod casino;
mod class;
mod elsewhere;
mod experiment;
mod frame;
mod judging;
mod lab;
mod lesson;
mod library;
mod panels;
mod parts;
mod share;
mod stage;
mod start;
mod story;
mod task;
mod teachers;
mod worksheet;
mod workshop;
mod workspace;

pub use casino::RelayEvent;
pub use class::ClassView;
pub use parts::{
    Command, Context, Effect, Handler, Host, Link, Selection, Store, ToolFailure, WorkshopCommand, fits_text_box,
    unpack,
};
pub use parts::{Dispatch, JobFailure, JobRunner, Vacancy};
pub use workshop::WorkshopEvent;

use crate::input::excerpt;
use crate::text::Lang;
use maud::{Markup, html};
use parts::{Change, Destination, Draft, IS_WHOLE_CORE, Options, Screen, ScreenKind, Widgets, first_link};
use std::any::Any;

static SCREENS: &[&ScreenKind] = if IS_WHOLE_CORE {
    &[
        &start::SCREEN,
        &story::SCREEN,
        &experiment::SCREEN,
        &library::SCREEN,
        &casino::SCREEN,
        &workshop::SCREEN,
        &class::SCREEN,
        &worksheet::SCREEN,
        &lesson::SCREEN,
    ]
} else {
    // `www/js/front.js` lists these too.
    &[&start::SCREEN, &story::SCREEN]
};

/// The names that mean something in a link already, and so cannot be a problem's or a parameter's.
pub fn reserved_names() -> impl Iterator<Item = &'static str> {
    let screens = SCREENS.iter().map(|screen| screen.name);
    Options::NAMES.into_iter().chain(["code", "drawn", "hints", "game", Options::PROJECTOR]).chain(screens)
}

/// The first release kept one text for each slot, which the store hands over under this prefix.
const RELEASED: &str = "released/";

/// The root of the state that handlers change.
struct Shown {
    screen: Box<dyn Screen>,
    share: share::Share,
}

pub struct App {
    pub cx: Context,
    shown: Shown,
    view: String,
    /// Names this entry of the tab's history, and its bookmark in the store.
    visit: String,
    /// The link that the host gave.
    home: Link,
    /// The tab under which that opened.
    home_tab: String,
    /// Set from "Forget everything here" to the next view, while that can be undone.
    has_forgotten: bool,
}

impl App {
    /// Opens as `load` does.
    pub fn new(mut cx: Context, fragment: &str, visit: &str) -> Self {
        for (key, text) in cx.store.under(RELEASED) {
            Draft::open(&key[RELEASED.len()..], "", &cx.store).change(text, Change::Replace, &mut cx);
            cx.store.put(&key, None);
        }
        let home = Link::parse(fragment);
        let (view, screen) = enter(home.clone(), visit, &mut cx);
        let shown = Shown { screen, share: share::Share::new(&cx) };
        let mut app =
            Self { cx, shown, view, visit: visit.into(), home, home_tab: String::new(), has_forgotten: false };
        app.home_tab = app.tab().into();
        app.settle();
        app
    }

    /// Follows the address bar, or the element's attributes. A visit that this tab has seen goes on as it was left.
    pub fn load(&mut self, fragment: &str, visit: &str) {
        self.leave();
        self.home = Link::parse(fragment);
        (self.view, self.shown.screen) = enter(self.home.clone(), visit, &mut self.cx);
        (self.visit, self.home_tab) = (visit.into(), self.tab().into());
        self.settle();
    }

    /// All that a shared link restores.
    pub fn link(&self) -> Link {
        self.cx.options.apply(self.shown.screen.link())
    }

    fn tab(&self) -> &str {
        self.shown.screen.tab().unwrap_or(&self.view)
    }

    pub fn visit(&self) -> &str {
        &self.visit
    }

    pub fn title(&self) -> String {
        let own = self.shown.screen.title().filter(|_| !self.awaits_late_words());
        self.cx.lang.say(&own.unwrap_or_else(|| msg!(format!("{}-title", self.view))))
    }

    /// See `Screen::needs_late_words`.
    pub fn awaits_late_words(&self) -> bool {
        self.shown.screen.needs_late_words() && !self.cx.lang.has_late_messages()
    }

    /// The first of `Screen::further_languages` that has not arrived.
    pub fn awaited_language(&self) -> Option<Lang> {
        let has_failed = self.cx.error.as_ref().is_some_and(|error| error.kind() == "language-not-loaded");
        self.shown.screen.further_languages(&self.cx).into_iter().find(|lang| !lang.is_whole() && !has_failed)
    }

    pub fn awaits_whole_core(&self) -> bool {
        !IS_WHOLE_CORE && (self.shown.screen.needs_whole_core() || self.cx.is_open("share"))
    }

    pub fn render(&self) -> (Markup, Vec<Handler>) {
        let widgets = Widgets::new(&self.cx);
        let ui = widgets.root::<Shown>();
        let view = match self.awaits_late_words() {
            true => html! { (widgets.heading(&self.title())) (widgets.loading()) },
            false => self.shown.screen.view(&ui.part(|shown| Some(&mut shown.screen))),
        };
        let share = || match IS_WHOLE_CORE {
            true => self.shown.share.view(&ui.part(|shown| Some(&mut shown.share)), self.link(), &self.title()),
            false => widgets.loading(),
        };
        let is_home = self.view == self.home.view && (self.tab() == self.home_tab || self.home_tab == self.view);
        let frame = frame::Frame {
            view: &self.view,
            tab: self.tab(),
            link: &|| self.link(),
            is_home,
            has_forgotten: self.has_forgotten,
        };
        (frame.around(&widgets, view, &share), widgets.take_handlers())
    }

    pub fn handle(&mut self, handler: &Handler, text: String) {
        let link = self.link();
        handler(&mut self.shown, &mut self.cx, text);
        if self.link() != link {
            self.cx.store.put_in_tab(frame::CHANGED, Some("1"));
        }
        self.settle();
    }

    /// Follows up a change, and notes how to come back here.
    pub fn settle(&mut self) {
        if let Some(step) = self.shown.share.take_step().filter(|_| IS_WHOLE_CORE) {
            self.go(Destination::View(lesson::SCREEN.name.into()));
            self.tell(|lesson: &mut lesson::Lesson, cx| lesson.add(step, cx));
        }
        if let Some(destination) = self.cx.destination.take() {
            self.go(destination);
        }
        self.cx.follow_wanted_lang();
        if !self.awaits_late_words() {
            self.shown.screen.advance(&mut self.cx);
        }
        // A screen may lead on by itself, as the start view does when it is given Python.
        if self.cx.destination.is_some() {
            self.settle();
        }
    }

    /// Call it with each drawing, and then write the store's changes.
    pub fn mark_place(&mut self) {
        let bookmark = self.cx.options.apply(self.shown.screen.bookmark()).to_string();
        self.cx.store.put_in_tab(&format!("visit/{}", self.visit), Some(&bookmark));
        if self.tab() == self.view {
            self.cx.store.put_in_tab(&format!("last/{}", self.view), Some(&bookmark));
        }
    }

    /// See `Screen::save`.
    pub fn save(&mut self) {
        self.shown.screen.save(&mut self.cx);
        self.mark_place();
    }

    /// Goes on in the language on screen.
    pub fn language_failed(&mut self) {
        self.cx.options.lang = Some(self.cx.lang);
        self.cx.error = Some(error!("language-not-loaded"));
    }

    pub fn offer_to_remember(&mut self) {
        self.has_forgotten = true;
        self.cx.focus("#forgotten");
    }

    pub fn has_work(&self) -> bool {
        self.cx.jobs.has_jobs() || self.shown.screen.is_running()
    }

    pub fn next_job(&mut self, vacancy: &Vacancy) -> Option<Dispatch> {
        if !self.cx.jobs.has_jobs() {
            self.shown.screen.queue_more(&mut self.cx);
        }
        self.cx.jobs.next(vacancy)
    }

    /// See `Screen::needs_solution`.
    pub fn needs_solution(&self, game: &str) -> bool {
        self.shown.screen.needs_solution(game)
    }

    /// Returns whether a run is still going on, in which case drawing can wait a moment.
    pub fn finish_job(&mut self, id: u32, answer: Result<Vec<u8>, JobFailure>) -> bool {
        self.cx.jobs.finish(id, answer);
        self.settle();
        self.shown.screen.can_wait()
    }

    /// Gives what is to be sent back at once.
    pub fn hear_relay(&mut self, event: RelayEvent) -> String {
        self.tell(|casino: &mut casino::Casino, cx| casino.hear_relay(event, cx)).unwrap_or_default()
    }

    pub fn hear_workshop(&mut self, event: WorkshopEvent) {
        self.tell(|workshop: &mut workshop::Workshop, cx| workshop.hear(event, cx));
    }

    pub fn tell_class<T>(&mut self, tell: impl FnOnce(&mut ClassView, &mut Context) -> T) -> Option<T> {
        self.tell(tell)
    }

    /// None if the file could not be read.
    pub fn hear_file(&mut self, address: &str, text: Option<String>) {
        self.tell(|lab: &mut experiment::ProgramLab, _| lab.hear_file(address, text));
    }

    /// Passes something to a screen, if that is still the open one.
    fn tell<S: Screen, T>(&mut self, tell: impl FnOnce(&mut S, &mut Context) -> T) -> Option<T> {
        let screen = (&mut *self.shown.screen as &mut dyn Any).downcast_mut().filter(|_| IS_WHOLE_CORE)?;
        let answer = tell(screen, &mut self.cx);
        if !self.awaits_late_words() {
            self.shown.screen.advance(&mut self.cx);
        }
        Some(answer)
    }

    /// A step inside the app, which keeps the reader's options and is a new entry in the history.
    fn go(&mut self, destination: Destination) {
        let link = match destination {
            Destination::View(view) if view == self.view && view == self.tab() => return,
            Destination::View(view) => last_link(&view, &self.cx),
            Destination::Home if IS_WHOLE_CORE && self.home_tab == library::SCREEN.name => self.home.clone(),
            Destination::Home => last_link(&self.home.view, &self.cx),
            Destination::Link(link) => link,
        };
        self.leave();
        (self.view, self.shown.screen) = open(&self.cx.options.carried_to(link), &mut self.cx);
        self.visit = format!("{}{}", self.cx.fresh_seed(), self.cx.fresh_seed());
        self.cx.focus("h1, h2");
    }

    fn leave(&mut self) {
        self.shown.screen.leave(&mut self.cx);
        self.mark_place();
        self.shown.share.leave_view();
        self.cx.set_open(parts::MENU, false);
        (self.cx.error, self.has_forgotten) = (None, false);
    }
}

fn last_link(view: &str, cx: &Context) -> Link {
    Link::parse(cx.store.in_tab(&format!("last/{view}")).unwrap_or(first_link(view)))
}

fn enter(link: Link, visit: &str, cx: &mut Context) -> (String, Box<dyn Screen>) {
    let Some(bookmark) = cx.store.in_tab(&format!("visit/{visit}")).map(Link::parse) else {
        cx.drop_choices();
        return open(&checked(link, cx), cx);
    };
    cx.options = Options::read(&bookmark).0;
    if cx.host.is_page {
        cx.restore_choices();
    } else {
        // An element's language and theme are the host's to change.
        let (Options { lang, theme, .. }, error) = Options::read(&link);
        (cx.options.lang, cx.options.theme) = (lang, theme);
        cx.report(error.map_or(Ok(()), Err));
    }
    open(&cx.options.apply(bookmark), cx)
}

fn open(link: &Link, cx: &mut Context) -> (String, Box<dyn Screen>) {
    let (options, error) = Options::read(link);
    cx.options = options;
    cx.follow_wanted_lang();
    cx.report(error.map_or(Ok(()), Err));
    match cx.problems.find(&link.problem_id()) {
        Ok(problem) if IS_WHOLE_CORE => (problem.name().into(), Box::new(lab::Lab::open(problem, link, cx))),
        _ if !IS_WHOLE_CORE && kind_of(link).is_none() => {
            (link.view.clone(), Box::new(elsewhere::Elsewhere(link.clone())))
        }
        _ => {
            let kind = kind_of(link).unwrap_or(&start::SCREEN);
            (kind.name.into(), (kind.open)(link, cx))
        }
    }
}

fn kind_of(link: &Link) -> Option<&'static ScreenKind> {
    SCREENS.iter().find(|kind| kind.name == link.view).copied()
}

/// Someone's link without the names that its view does not know, which are reported.
fn checked(mut link: Link, cx: &mut Context) -> Link {
    let problem = cx.problems.find(&link.problem_id());
    let mut known: Vec<&str> = match (&problem, kind_of(&link)) {
        (Ok(problem), _) => {
            let names = problem.parameters.iter().map(|parameter| &*parameter.name);
            names.chain(problem.id.code.as_ref().map(|_| "code")).collect()
        }
        // Only the engine can tell what a game's parameters are.
        (_, Some(kind)) if kind.name == experiment::SCREEN.name => return link,
        (_, Some(kind)) => kind.options.to_vec(),
        (Err(error), None) => {
            if cx.problems.knows(&link.view) {
                cx.error = Some(error.clone());
            } else {
                cx.report::<()>(Err(error!("unknown-view", found = excerpt(&link.view))));
            }
            return Options::read(&link).0.carried_to(Link::default());
        }
    };
    known.extend(Options::NAMES.into_iter().chain([Options::PROJECTOR]));
    // Hosts add attributes of their own to an element.
    if let Some((name, _)) = link.pairs.iter().find(|(name, _)| cx.host.is_page && !known.contains(&name.as_str())) {
        cx.report::<()>(Err(error!("unknown-parameter", name = excerpt(name), known = known.join(", "))));
    }
    link.pairs.retain(|(name, _)| known.contains(&name.as_str()));
    link
}
