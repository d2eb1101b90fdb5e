//! What a view draws with. A handler gets only the state of the view that bound it.

use super::Context;
use crate::message::{Message, Value};
use crate::text::Lang;
use std::any::Any;
use std::cell::RefCell;
use std::ops::Deref;
use std::rc::Rc;

/// Gets the root of the state, and the control's value, a file's text, or nothing for a click.
pub type Handler = Rc<dyn Fn(&mut dyn Any, &mut Context, String)>;

/// Finds a part of the state, which may be gone by the time that a file has been read.
type Reach<S> = Rc<dyn Fn(&mut dyn Any) -> Option<&mut S>>;

type Act<S> = Box<dyn Fn(&mut S, &mut Context, String)>;

/// The controls that need no screen's state, and a place to leave handlers.
pub struct Widgets<'a> {
    pub cx: &'a Context,
    pub lang: Lang,
    handlers: RefCell<Vec<Handler>>,
}

pub struct Ui<'a, S> {
    widgets: &'a Widgets<'a>,
    reach: Reach<S>,
}

impl<'a> Widgets<'a> {
    pub fn new(cx: &'a Context) -> Self {
        Self { cx, lang: cx.lang, handlers: RefCell::default() }
    }

    pub fn root<S: Any>(&'a self) -> Ui<'a, S> {
        Ui { widgets: self, reach: Rc::new(|root| root.downcast_mut()) }
    }

    /// For a click that changes no screen's state.
    pub fn ask(&self, act: impl Fn(&mut Context) + 'static) -> usize {
        self.bind(Rc::new(move |_, cx, _| act(cx)))
    }

    pub fn ask_text(&self, act: impl Fn(&mut Context, String) + 'static) -> usize {
        self.bind(Rc::new(move |_, cx, text| act(cx, text)))
    }

    /// A click that gives another handler this text.
    pub fn send(&self, handler: usize, text: String) -> usize {
        self.send_made(handler, move |_| text.clone())
    }

    /// Gives another handler what `make` makes of the control's value.
    pub fn send_made(&self, handler: usize, make: impl Fn(String) -> String + 'static) -> usize {
        let handler = self.handlers.borrow()[handler].clone();
        self.bind(Rc::new(move |root, cx, text| handler(root, cx, make(text))))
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

    pub fn take_handlers(&self) -> Vec<Handler> {
        self.handlers.take()
    }

    fn bind(&self, handler: Handler) -> usize {
        let mut handlers = self.handlers.borrow_mut();
        handlers.push(handler);
        handlers.len() - 1
    }
}

impl<'a, S: Any> Ui<'a, S> {
    /// For `data-click` and `data-submit`.
    pub fn on(&self, act: impl Fn(&mut S, &mut Context) + 'static) -> usize {
        self.bind_act(Box::new(move |state, cx, _| act(state, cx)))
    }

    /// For `data-input` on a field, box, select or checkbox (`on` or empty), and for `data-file`
    /// on a file input or around a place where files may be dropped.
    pub fn on_text(&self, act: impl Fn(&mut S, &mut Context, String) + 'static) -> usize {
        self.bind_act(Box::new(act))
    }

    /// For the view of a part of the state.
    pub fn part<P: Any>(&self, part: fn(&mut S) -> Option<&mut P>) -> Ui<'a, P> {
        let reach = self.reach.clone();
        Ui { widgets: self.widgets, reach: Rc::new(move |root| part(reach(root)?)) }
    }

    fn bind_act(&self, act: Act<S>) -> usize {
        let reach = self.reach.clone();
        self.bind(Rc::new(move |root, cx, text| {
            if let Some(state) = reach(root) {
                act(state, cx, text);
            }
        }))
    }
}

impl<'a, S> Deref for Ui<'a, S> {
    type Target = Widgets<'a>;

    fn deref(&self) -> &Widgets<'a> {
        self.widgets
    }
}
