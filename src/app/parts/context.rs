//! What every screen may use beside its own state.

use super::{Command, Effect, JobRunner, Link, Options, Queue, Seed, Store, Theme};
use crate::message::{Message, Notice, Result};
use crate::model::Registry;
use crate::random::{Random, Stream};
use crate::text::Lang;
use std::rc::Rc;

/// False in the front: a small build for the first view, with only the start view and the stories. It hands over to
/// the whole core for anything else. What stands behind a test of this is left out of it.
pub const IS_WHOLE_CORE: bool = cfg!(feature = "page");

#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Host {
    /// The site's own page, which owns the address bar, rather than an element in someone else's.
    pub is_page: bool,
    /// The one-file form, which has nothing beside it to load.
    pub is_one_file: bool,
    /// Whether the site's files can be fetched: not from a disk, a sandbox or another origin.
    pub is_same_origin: bool,
    /// An author's view of what readers will get. Nothing of it is kept.
    pub is_preview: bool,
    pub is_https: bool,
    pub is_windows: bool,
    /// The address of the site's folder, ending in a slash. Empty when opened from disk.
    pub site: String,
    /// The reader's languages, best first.
    pub languages: Vec<String>,
}

pub enum Destination {
    Link(Link),
    /// A view as this tab left it.
    View(String),
    /// What the host asked for.
    Home,
}

pub struct Context {
    pub host: Host,
    pub problems: Rc<Registry>,
    pub options: Options,
    /// The language on screen, which is the last wanted one whose messages have arrived.
    pub lang: Lang,
    /// The width of the space for views, in pixels.
    pub width: f64,
    pub store: Store,
    /// Set once the browser has refused to store something.
    pub is_forgetful: bool,
    pub jobs: Queue,
    pub effects: Vec<Effect>,
    /// Shown at the top: what is wrong with a link, a file or a language.
    pub error: Option<Notice>,
    /// A passing word such as "Copied".
    pub toast: Option<Message>,
    /// Where to go once the handler has returned.
    pub destination: Option<Destination>,
    entropy: Stream,
    pub open_sections: Vec<String>,
}

impl Context {
    pub fn new(host: Host, problems: Rc<Registry>, store: Store, seed: u64) -> Self {
        Self {
            host,
            problems: problems.clone(),
            options: Options::default(),
            lang: Lang::ALL.into_iter().find(|lang| lang.is_provided()).unwrap_or_default(),
            width: 640.0,
            store,
            is_forgetful: false,
            jobs: Queue::new(JobRunner::new(problems)),
            effects: Vec::new(),
            error: None,
            toast: None,
            destination: None,
            entropy: Stream::new(seed),
            open_sections: Vec::new(),
        }
    }

    /// Whether the site's header is shown: not in an element, an iframe's `embed=1`, or on a projector.
    pub fn has_header(&self) -> bool {
        self.host.is_page && !self.options.is_embed && !self.options.is_projected
    }

    pub fn wanted_lang(&self) -> Lang {
        let chosen = self.store.get("lang").map(|code| &**code);
        let tags = chosen.into_iter().chain(self.host.languages.iter().map(String::as_str));
        self.options.lang.into_iter().chain(tags.filter_map(Lang::of_tag)).next().unwrap_or_default()
    }

    /// Natively every language is at hand.
    pub fn follow_wanted_lang(&mut self) {
        let wanted = self.wanted_lang();
        if wanted.is_provided() || cfg!(not(target_arch = "wasm32")) {
            self.lang = wanted;
        }
    }

    pub fn theme(&self) -> Option<Theme> {
        self.options.theme.or_else(|| self.store.get("theme")?.parse().ok())
    }

    pub fn choose_lang(&mut self, lang: Lang) {
        self.options.lang = Some(lang);
        self.store.keep("lang", lang.code());
    }

    pub fn choose_theme(&mut self, theme: Option<Theme>) {
        self.options.theme = theme;
        self.store.keep("theme", theme.map_or("", Theme::code));
    }

    pub fn choose_predicting(&mut self, predicts: bool) {
        self.options.predicts = predicts;
        self.store.put_in_tab("predict", Some(if predicts { "1" } else { "" }));
        // On a phone, the question appears above the screen.
        self.effects.extend(predicts.then_some(Effect::BringIntoSight("#quiz")));
    }

    /// What the reader chose in this tab holds in its whole history.
    pub fn restore_choices(&mut self) {
        let (store, options) = (&self.store, &mut self.options);
        options.lang = store.in_tab("lang").map_or(options.lang, Lang::of_tag);
        options.theme = store.in_tab("theme").map_or(options.theme, |theme| theme.parse().ok());
        options.predicts = store.in_tab("predict").map_or(options.predicts, |on| !on.is_empty());
    }

    /// A link that is opened anew means what it says.
    pub fn drop_choices(&mut self) {
        for name in ["lang", "theme", "predict"] {
            self.store.put_in_tab(name, None);
        }
    }

    pub fn go(&mut self, link: Link) {
        self.destination = Some(Destination::Link(link));
    }

    /// Short enough to read out to a class.
    pub fn fresh_seed(&mut self) -> u64 {
        self.entropy.between(100_000, 999_999).into()
    }

    /// The link's seed, or else `usual`, or else a fresh one. A bookmark has the number in `drawn`.
    pub fn read_seed(&mut self, link: &Link, usual: Option<u64>) -> Seed {
        let drawn = link.number("drawn");
        let named = match link.get("seed") {
            Some("random") => return Seed::Random(drawn.unwrap_or_else(|| self.fresh_seed())),
            text => text.and_then(|text| self.report(crate::api::read_seed(text))),
        };
        named.map_or_else(|| Seed::Unnamed(drawn.or(usual).unwrap_or_else(|| self.fresh_seed())), Seed::Named)
    }

    /// Shows the error of a bad option in a link, after which the view goes on without that option.
    pub fn report<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.error = Some(error!("broken-link", reason = error.message))).ok()
    }

    /// Shows an error that no part of the view stands for, and brings it into sight.
    pub fn alert(&mut self, error: Notice) {
        self.error = Some(error);
        self.focus("[role=alert]");
    }

    pub fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text));
    }

    pub fn download(&mut self, name: &str, text: String) {
        self.command(Command::SaveText { name: name.into(), text });
    }

    pub fn command(&mut self, command: impl Into<Command>) {
        self.effects.push(Effect::Script(command.into()));
    }

    pub fn focus(&mut self, selector: &str) {
        self.effects.push(Effect::Focus(selector.to_owned()));
    }

    /// On a phone, the reply to a wrong answer would lie below the screen.
    pub fn show_reply(&mut self) {
        self.effects.push(Effect::BringIntoSight("form + [role=alert], .flaw:not(:empty)"));
    }

    pub fn is_open(&self, section: &str) -> bool {
        self.open_sections.iter().any(|open| open == section)
    }

    pub fn set_open(&mut self, section: &str, is_open: bool) {
        self.open_sections.retain(|open| *open != section);
        self.open_sections.extend(is_open.then(|| section.into()));
    }
}
