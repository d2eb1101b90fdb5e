//! Leads the browser's events to the handlers that the markup names.

use super::mount::Live;
use crate::app::{Handler, fits_text_box};
use crate::input::check_size;
use gloo_events::{EventListener, EventListenerOptions};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, DragEvent, Element, Event, File, FileReader, HtmlInputElement, HtmlTextAreaElement, KeyboardEvent,
    MouseEvent,
};

type Listener = fn(&Rc<Live>, &Event) -> Option<()>;

pub fn listen(live: &Rc<Live>) -> Vec<EventListener> {
    let listeners: [(&str, Listener); 8] = [
        ("click", click),
        ("input", input),
        ("submit", submit),
        ("paste", paste),
        ("change", choose_file),
        ("dragover", drag_over),
        ("drop", drop_file),
        ("keydown", keep_key),
    ];
    let attach = |(name, listener): (&'static str, Listener)| {
        let owner = live.clone();
        EventListener::new_with_options(
            &live.root,
            name,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                // An element inside this one, such as a lesson's step, has its own listeners.
                if target(event).is_some_and(|target| target.local_name() != "kocka-lab") {
                    listener(&owner, event);
                }
            },
        )
    };
    listeners.map(attach).into()
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn nearest(event: &Event, attribute: &str) -> Option<String> {
    target(event)?.closest(&format!("[{attribute}]")).ok()??.get_attribute(attribute)
}

fn handler(live: &Live, event: &Event, attribute: &str) -> Option<Handler> {
    live.handlers.borrow().get(nearest(event, attribute)?.parse::<usize>().ok()?).cloned()
}

fn call(live: &Rc<Live>, handler: Handler, text: String) -> Option<()> {
    live.update(|app| handler(app, text));
    Some(())
}

fn click(live: &Rc<Live>, event: &Event) -> Option<()> {
    let Some(handler) = handler(live, event, "data-click") else {
        return call(live, handler(live, event, "data-pick")?, nearest(event, "data-count")?);
    };
    // With a key held, a link is meant for a new tab.
    let mouse: &MouseEvent = event.unchecked_ref();
    if (mouse.ctrl_key() || mouse.meta_key() || mouse.shift_key()) && nearest(event, "href").is_some() {
        return None;
    }
    event.prevent_default();
    call(live, handler, String::new())
}

fn input(live: &Rc<Live>, event: &Event) -> Option<()> {
    let field = target(event)?;
    // Inputs, boxes and selects share no class that has `value`.
    let value = js_sys::Reflect::get(&field, &"value".into()).ok()?.as_string()?;
    let is_unticked = field.matches("[type=checkbox]:not(:checked)").ok()?;
    call(live, handler(live, event, "data-input")?, if is_unticked { String::new() } else { value })
}

fn submit(live: &Rc<Live>, event: &Event) -> Option<()> {
    event.prevent_default();
    call(live, handler(live, event, "data-submit")?, String::new())
}

/// A very long text goes straight to the handler, since laying it out in the box would stall the page.
fn paste(live: &Rc<Live>, event: &Event) -> Option<()> {
    let area: HtmlTextAreaElement = target(event)?.dyn_into().ok()?;
    let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok()?;
    if fits_text_box(&pasted) && !area.read_only() {
        return None;
    }
    event.prevent_default();
    let old = js_sys::JsString::from(if area.read_only() { String::new() } else { area.value() });
    let (before, after) =
        (old.slice(0, area.selection_start().ok()??), old.slice(area.selection_end().ok()??, old.length()));
    call(live, handler(live, event, "data-input")?, format!("{}{pasted}{}", String::from(before), String::from(after)))
}

fn choose_file(live: &Rc<Live>, event: &Event) -> Option<()> {
    let chooser: HtmlInputElement = target(event)?.dyn_into().ok()?;
    let file = chooser.files()?.get(0)?;
    // So that choosing the same file again, after editing it, counts as a change.
    chooser.set_value("");
    read(live, handler(live, event, "data-file")?, &file)
}

fn drag_over(_: &Rc<Live>, event: &Event) -> Option<()> {
    nearest(event, "data-file").map(|_| event.prevent_default())
}

fn drop_file(live: &Rc<Live>, event: &Event) -> Option<()> {
    let (handler, file) =
        (handler(live, event, "data-file")?, event.unchecked_ref::<DragEvent>().data_transfer()?.files()?.get(0)?);
    event.prevent_default();
    read(live, handler, &file)
}

/// `readAsText` honours a byte-order mark, so UTF-16 needs nothing more.
fn read(live: &Rc<Live>, handler: Handler, file: &File) -> Option<()> {
    if let Err(error) = check_size(file.size() as u64) {
        live.update(|app| app.error = Some(error));
        return None;
    }
    let (live, reader) = (Rc::downgrade(live), FileReader::new().ok()?);
    reader.read_as_text(file).ok()?;
    EventListener::once(&reader.clone(), "loadend", move |_| {
        let text = reader.result().ok().and_then(|text| text.as_string());
        if let Some(live) = live.upgrade() {
            live.update(|app| {
                text.map(|text| handler(app, text)).unwrap_or_else(|| app.error = Some(error!("unreadable-file")))
            });
        }
    })
    .forget();
    Some(())
}

/// A key that a control uses must not also turn the host's slides. All other keys pass.
fn keep_key(live: &Rc<Live>, event: &Event) -> Option<()> {
    let (key, target) = (event.unchecked_ref::<KeyboardEvent>().key(), target(event)?);
    let is = |selector: &str| target.matches(selector).unwrap_or(false);
    let moves = key.starts_with("Arrow") || matches!(key.as_str(), "Home" | "End");
    let is_used = if is("[type=range]") {
        moves
    } else if is("button, summary, [type=checkbox], [type=file]") {
        matches!(key.as_str(), " " | "Enter")
    } else if is("input, textarea, select, [contenteditable]") {
        moves || key.chars().count() == 1 || matches!(key.as_str(), "Enter" | "Backspace" | "Delete")
    } else {
        (is("a") && key == "Enter") || (is(".scroll, .listing, .formula") && moves)
    };
    is_used.then(|| event.stop_propagation())?;
    // A sandboxed iframe submits no form, so Enter is handled here.
    (key == "Enter" && is("form input")).then(|| submit(live, event))?
}
