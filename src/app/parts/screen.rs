//! What the app asks of a screen.

use super::{Context, Link, Ui};
use crate::message::Message;
use crate::text::Lang;
use maud::Markup;
use std::any::Any;

/// A screen that is no lab.
pub struct ScreenKind {
    /// Its name in links. Its heading is the message `NAME-title`.
    pub name: &'static str,
    /// The names that it reads from a link, beside `Options::NAMES`.
    pub options: &'static [&'static str],
    /// Makes it from a link, or from one of its bookmarks.
    pub open: fn(&Link, &mut Context) -> Box<dyn Screen>,
}

/// A screen narrows this to its own state with `Ui::of`.
pub type AnyUi<'a> = Ui<'a, Box<dyn Screen>>;

impl<'a> AnyUi<'a> {
    pub fn of<S: Screen>(&self) -> Ui<'a, S> {
        self.part(|screen| (&mut **screen as &mut dyn Any).downcast_mut())
    }
}

/// A screen lives from being opened to being left. What must outlive it goes in its bookmark, or in the store.
pub trait Screen: Any {
    /// What someone else needs to see the same.
    fn link(&self) -> Link;

    /// What this tab needs to come back, after a reload, Back or another view. It may have private names,
    /// and leaves out what the store holds, so that it never brings back an outdated text.
    fn bookmark(&self) -> Link {
        self.link()
    }

    fn view(&self, ui: &AnyUi) -> Markup;

    /// Its name, unless that is the message `VIEW-title`.
    fn title(&self) -> Option<Message> {
        None
    }

    /// The view under whose tab it stands, if that is not its own. Its own tab then does not lead back to it.
    fn tab(&self) -> Option<&'static str> {
        None
    }

    /// Follows up whatever has just happened: a handler, a finished job, or news from another tab.
    fn advance(&mut self, _cx: &mut Context) {}

    /// Whether a long run is going on. It is asked for its jobs one by one, and drawn less often.
    fn is_running(&self) -> bool {
        false
    }

    /// Whether what a job has just brought may be drawn a moment later.
    fn can_wait(&self) -> bool {
        self.is_running()
    }

    /// The languages in which it shows something, beside the page's.
    fn further_languages(&self, _cx: &Context) -> Vec<Lang> {
        Vec::new()
    }

    /// Whether its words are late ones. It is then neither advanced nor drawn before they are there.
    fn needs_late_words(&self) -> bool {
        false
    }

    /// Whether the front cannot do what it is asked. See `IS_WHOLE_CORE`.
    fn needs_whole_core(&self) -> bool {
        false
    }

    fn queue_more(&mut self, _cx: &mut Context) {}

    /// Whether a worker should keep the solution of the game with this link.
    fn needs_solution(&self, _game: &str) -> bool {
        false
    }

    /// Stores what changes too fast to be stored each time. It is called now and then, and before the page goes.
    fn save(&mut self, _cx: &mut Context) {}

    fn leave(&mut self, cx: &mut Context) {
        self.save(cx);
    }
}
