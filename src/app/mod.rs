//! The page's state and views, with no DOM: state goes in, markup and effects come out.
//!
//! A view is a function from the state to markup. It binds a control by putting a handler's number
//! in a `data-click`, `data-input`, `data-submit` or `data-file` attribute (see `Ui`). A handler
//! changes the state, and may ask for an `Effect` or a `Job`. Then everything is drawn again, and
//! the browser patches only what differs.

mod casino;
mod effect;
mod frame;
mod jobs;
mod lab;
mod lesson;
mod link;
mod paste;
mod share;
mod ui;
mod widgets;
mod worksheet;
mod workshop;

pub use effect::Effect;
pub use jobs::Job;
pub use link::Link;
pub use ui::{Handler, Ui};
pub use widgets::fits_text_box;
pub use workshop::{Run, read_ticket};

use crate::input::excerpt;
use crate::message::{Message, Notice};
use crate::problems::Problem;
use crate::problems::parameters::read_choice;
use crate::random::Stream;
use crate::text::Lang;
use maud::Markup;

/// A view other than a lab.
pub struct Screen {
    /// Its name in links. Its heading is the message `NAME-title`.
    pub name: &'static str,
    /// The names that it reads from a link, beside `link::OPTIONS`.
    pub options: &'static [&'static str],
    /// Brings its state in line with `app.link`.
    pub open: fn(&mut App),
    pub view: fn(&Ui) -> Markup,
}

static SCREENS: &[&Screen] = &[&paste::SCREEN, &casino::SCREEN, &workshop::SCREEN, &worksheet::SCREEN, &lesson::SCREEN];

#[derive(Clone, Debug, Default, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Host {
    /// The site's own page, which owns the address bar, rather than an element in someone else's.
    pub is_page: bool,
    /// The one-file form, which has nothing beside it to load.
    pub is_one_file: bool,
    /// Whether the site's files can be fetched: not from a disk, a sandbox or another origin.
    pub is_same_origin: bool,
    /// The address of the site's folder, ending in a slash. Empty when opened from disk.
    pub site: String,
    /// The reader's languages, best first.
    pub languages: Vec<String>,
    /// The link of the lesson that is being built in this tab, or nothing.
    pub draft: String,
}

pub struct App {
    pub host: Host,
    /// All that a shared link restores. Views write their state back into it.
    pub link: Link,
    /// The width of the space for views, in pixels.
    pub width: f64,
    pub effects: Vec<Effect>,
    /// For fresh seeds.
    pub entropy: Stream,
    /// Shown at the top: what is wrong with a link or a file.
    pub error: Option<Notice>,
    /// A passing word such as "Copied".
    pub toast: Option<Message>,
    /// The last link of each view, so that a tab returns to where it was left.
    visited: Vec<Link>,
    /// The link that the host gave.
    home: Link,
    open_sections: Vec<&'static str>,
    jobs: jobs::Jobs,
    lab: Option<lab::Lab>,
    paste: paste::Paste,
    casino: casino::Casino,
    workshop: workshop::Workshop,
    share: share::Share,
}

impl App {
    pub fn new(host: Host, seed: u64) -> Self {
        Self {
            host,
            link: Link::default(),
            width: 640.0,
            effects: Vec::new(),
            entropy: Stream::new(seed),
            error: None,
            toast: None,
            visited: Vec::new(),
            home: Link::default(),
            open_sections: Vec::new(),
            jobs: Default::default(),
            lab: None,
            paste: Default::default(),
            casino: Default::default(),
            workshop: Default::default(),
            share: Default::default(),
        }
    }

    /// Follows the address bar, or the element's attributes.
    pub fn load(&mut self, fragment: &str) {
        self.show(Link::parse(fragment));
        self.home = self.link.clone();
    }

    /// Follows a link inside the app, which keeps the reader's language, theme and frame.
    pub fn go(&mut self, link: Link) {
        self.show(link.dressed_like(&self.link));
        self.effects.push(Effect::Focus("h1, h2".into()));
    }

    pub fn lang(&self) -> Lang {
        let asked = self.link.get("lang").into_iter().chain(self.host.languages.iter().map(String::as_str));
        asked.filter_map(Lang::of_tag).next().unwrap_or_default()
    }

    /// Whether the site's header is shown: not in an element, nor in an iframe's `embed=1`.
    pub fn has_header(&self) -> bool {
        self.host.is_page && !self.link.is_on("embed")
    }

    pub fn title(&self) -> String {
        self.lang().word(&format!("{}-title", self.link.view))
    }

    /// The link's seed, a fresh one for `seed=random`, or none. A bad one is reported.
    pub fn linked_seed(&mut self) -> Option<u64> {
        match self.link.get("seed")? {
            "random" => Some(self.fresh_seed()),
            text => self.report(crate::api::read_seed(text)),
        }
    }

    /// Short enough to read out to a class.
    pub fn fresh_seed(&mut self) -> u64 {
        self.entropy.between(100_000, 999_999).into()
    }

    /// Shows the error of a bad option in a link, after which the view goes on without that option.
    pub fn report<T>(&mut self, result: crate::message::Result<T>) -> Option<T> {
        result.map_err(|error| self.error = Some(error!("broken-link", reason = error.message))).ok()
    }

    pub fn render(&self) -> (Markup, Vec<Handler>) {
        let ui = Ui::new(self);
        let view = match (&self.lab, self.screen()) {
            (Some(lab), _) => lab.view(&ui),
            (None, screen) => (screen.unwrap_or(&paste::SCREEN).view)(&ui),
        };
        (frame::around(&ui, view), ui.into_handlers())
    }

    fn screen(&self) -> Option<&'static Screen> {
        SCREENS.iter().find(|screen| screen.name == self.link.view).copied()
    }

    fn show(&mut self, link: Link) {
        lab::close(self);
        let left = std::mem::replace(&mut self.link, link);
        self.visited.retain(|visited| visited.view != left.view);
        self.visited.push(left);
        self.error = None;
        casino::leave(self);

        let problem = Problem::named(&self.link.view).ok();
        if problem.is_none() && self.screen().is_none() {
            self.report::<()>(Err(error!("unknown-view", found = excerpt(&self.link.view))));
            self.link = Link::default().dressed_like(&self.link);
        }
        self.check_options(problem);
        match (problem, self.screen()) {
            (Some(problem), _) => lab::open(self, problem),
            (None, screen) => (screen.unwrap_or(&paste::SCREEN).open)(self),
        }
    }

    fn check_options(&mut self, problem: Option<&Problem>) {
        let own = problem.iter().flat_map(|problem| problem.parameters).map(|parameter| parameter.name);
        let known: Vec<&str> = own
            .chain(self.screen().map_or(&[][..], |screen| screen.options).iter().copied())
            .chain(link::OPTIONS)
            .collect();
        for (name, value) in self.link.pairs.clone() {
            let checked = match name.as_str() {
                "lang" => read_choice(
                    &name,
                    Lang::of_tag(&value).map_or(&value, |lang| lang.code()),
                    &Lang::ALL.map(Lang::code),
                ),
                "theme" => read_choice(&name, &value, &["light", "dark"]),
                "predict" | "embed" => read_choice(&name, &value, &["0", "1", "", "true", "false"]),
                "show" => value.split(',').try_fold("", |_, panel| read_choice(&name, panel, &link::PANELS)),
                name if known.contains(&name) => continue,
                name => Err(error!("unknown-parameter", name = excerpt(name), known = known.join(", "))),
            };
            // Hosts add attributes of their own to an element.
            let is_foreign = !self.host.is_page && !known.contains(&name.as_str());
            let choice = if is_foreign { None } else { self.report(checked) };
            self.link.put(&name, choice.map(|choice| if name == "show" { value } else { choice.to_owned() }));
        }
    }
}
