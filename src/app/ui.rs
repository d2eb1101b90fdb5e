use super::App;
use crate::message::{Message, Value};
use crate::text::Lang;
use std::cell::RefCell;
use std::rc::Rc;

/// Gets the control's value, a file's text, or nothing for a click.
pub type Handler = Rc<dyn Fn(&mut App, String)>;

/// What a view draws with: the state, the language, and a place to leave its handlers.
pub struct Ui<'a> {
    pub app: &'a App,
    pub lang: Lang,
    handlers: RefCell<Vec<Handler>>,
}

impl<'a> Ui<'a> {
    pub fn new(app: &'a App) -> Self {
        Self { app, lang: app.lang(), handlers: RefCell::default() }
    }

    /// For `data-click` and `data-submit`.
    pub fn on(&self, act: impl Fn(&mut App) + 'static) -> usize {
        self.bind(Rc::new(move |app, _| act(app)))
    }

    /// For `data-input` on a field, box, select or checkbox (`on` or empty), and for `data-file`
    /// on a file input or around a place where files may be dropped.
    pub fn on_text(&self, act: impl Fn(&mut App, String) + 'static) -> usize {
        self.bind(Rc::new(act))
    }

    pub fn bind(&self, handler: Handler) -> usize {
        let mut handlers = self.handlers.borrow_mut();
        handlers.push(handler);
        handlers.len() - 1
    }

    pub fn word(&self, key: &str) -> String {
        self.lang.word(key)
    }

    pub fn say(&self, message: &Message) -> String {
        self.lang.say(message)
    }

    pub fn show(&self, value: impl Into<Value>) -> String {
        self.lang.show(&value.into())
    }

    pub(super) fn into_handlers(self) -> Vec<Handler> {
        self.handlers.into_inner()
    }
}
