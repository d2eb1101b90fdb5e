//! Leads the browser's events to the handlers that the markup names.

use super::mount::Mounted;
use super::{files, typing};
use crate::app::Handler;
use gloo_events::{EventListener, EventListenerOptions};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, Element, Event, KeyboardEvent, MouseEvent};

/// What a preview inside this element sends when its link changes, and the editor when its text does.
const NESTED_CHANGE: &str = "kocka-change";

type Listener = fn(&Rc<Mounted>, &Event) -> Option<()>;

pub fn listen(mounted: &Rc<Mounted>) -> Vec<EventListener> {
    let listeners: [(&str, Listener); 10] = [
        ("click", click),
        ("beforeinput", typing::before_input),
        ("input", typing::input),
        ("paste", typing::paste),
        ("submit", submit),
        ("change", files::choose),
        ("dragover", files::drag_over),
        ("drop", files::drop_file),
        ("keydown", keep_key),
        (NESTED_CHANGE, nested_change),
    ];
    let attach = |(name, listener): (&'static str, Listener)| {
        let owner = mounted.clone();
        EventListener::new_with_options(
            &mounted.root,
            name,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                // An element inside this one, such as a lesson's step, has its own listeners.
                if name == NESTED_CHANGE || target(event).is_some_and(|target| target.local_name() != "kocka-lab") {
                    listener(&owner, event);
                }
            },
        )
    };
    listeners.map(attach).into()
}

pub fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

pub fn nearest(event: &Event, attribute: &str) -> Option<String> {
    target(event)?.closest(&format!("[{attribute}]")).ok()??.get_attribute(attribute)
}

pub fn handler(mounted: &Mounted, event: &Event, attribute: &str) -> Option<Handler> {
    mounted.handlers.borrow().get(nearest(event, attribute)?.parse::<usize>().ok()?).cloned()
}

pub fn call(mounted: &Rc<Mounted>, handler: Handler, text: String) -> Option<()> {
    mounted.update(|app| app.handle(&handler, text));
    Some(())
}

fn click(mounted: &Rc<Mounted>, event: &Event) -> Option<()> {
    let mouse: &MouseEvent = event.unchecked_ref();
    // The first click of a double click changes the page, and the second would land on whatever is there now.
    let is_repeatable = target(event)?.closest(".again").ok()?.is_some();
    let was_repeatable = mounted.was_click_repeatable.replace(is_repeatable);
    let is_stray = mouse.detail() > 1 && !(is_repeatable && was_repeatable);
    let Some(handler) = handler(mounted, event, "data-click") else {
        return call(
            mounted,
            handler(mounted, event, "data-pick").filter(|_| !is_stray)?,
            nearest(event, "data-count")?,
        );
    };
    // With a key held, a link is meant for a new tab.
    if (mouse.ctrl_key() || mouse.meta_key() || mouse.shift_key()) && nearest(event, "href").is_some() {
        return None;
    }
    event.prevent_default();
    (!is_stray).then(|| call(mounted, handler, nearest(event, "data-move").unwrap_or_default()))?
}

fn submit(mounted: &Rc<Mounted>, event: &Event) -> Option<()> {
    event.prevent_default();
    call(mounted, handler(mounted, event, "data-submit")?, String::new())
}

fn nested_change(mounted: &Rc<Mounted>, event: &Event) -> Option<()> {
    call(mounted, handler(mounted, event, "data-change")?, event.unchecked_ref::<CustomEvent>().detail().as_string()?)
}

/// A key that a control uses must not also turn the host's slides. All other keys pass.
fn keep_key(mounted: &Rc<Mounted>, event: &Event) -> Option<()> {
    let (key, target) = (event.unchecked_ref::<KeyboardEvent>().key(), target(event)?);
    let is = |selector: &str| target.matches(selector).unwrap_or(false);
    let moves = key.starts_with("Arrow") || matches!(key.as_str(), "Home" | "End");
    let is_used = if is("[type=range]") {
        moves
    } else if is("button, summary, [type=checkbox], [type=file], [role=button]") {
        matches!(key.as_str(), " " | "Enter")
    } else if is("input, textarea, select, [contenteditable]") {
        moves || key.chars().count() == 1 || matches!(key.as_str(), "Enter" | "Backspace" | "Delete")
    } else {
        (is("a") && key == "Enter") || (is(".scroll, .listing, .formula") && moves)
    };
    is_used.then(|| event.stop_propagation())?;
    // A drawing's control is no real button.
    if is("[role=button]") {
        event.prevent_default();
        return call(mounted, handler(mounted, event, "data-click")?, String::new());
    }
    // A sandboxed iframe submits no form, so Enter is handled here.
    (key == "Enter" && is("form input")).then(|| submit(mounted, event))?
}
