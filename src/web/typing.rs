//! Text on its way into fields and boxes.

use super::events::{call, handler, target};
use super::mount::Mounted;
use crate::app::fits_text_box;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, HtmlDocument, HtmlTextAreaElement, InputEvent, window};

/// A phone's keyboard pastes by typing, and Chromium lays the box out anew after each typed line.
const MOST_TYPED_LINES: usize = 50;

pub fn before_input(mounted: &Rc<Mounted>, event: &Event) -> Option<()> {
    let field = target(event)?;
    mounted.replaces_all.set(field.dyn_ref().and_then(is_all_selected).unwrap_or(false));
    let input = event.dyn_ref::<InputEvent>()?;
    let typed = input.data()?;
    if input.input_type() == "insertText" && typed.lines().nth(MOST_TYPED_LINES).is_some() {
        return insert_unseen(mounted, event, typed);
    }
    // A number field drops these marks, which would turn 2,5 into 25. As 2.5 it is refused.
    (typed.contains([',', '/', ':']) && field.matches("[type=number]").ok()?).then(|| event.prevent_default())?;
    let document: HtmlDocument = window()?.document()?.unchecked_into();
    document
        .exec_command_with_show_ui_and_value("insertText", false, &typed.replace([',', '/', ':'], "."))
        .ok()
        .map(drop)
}

pub fn input(mounted: &Rc<Mounted>, event: &Event) -> Option<()> {
    let field = target(event)?;
    // Inputs, boxes and selects share no class that has `value`.
    let value = js_sys::Reflect::get(&field, &"value".into()).ok()?.as_string()?;
    let is_unticked = field.matches("[type=checkbox]:not(:checked)").ok()?;
    take_text(mounted, event, mounted.replaces_all.take(), if is_unticked { String::new() } else { value })
}

pub fn paste(mounted: &Rc<Mounted>, event: &Event) -> Option<()> {
    let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok()?;
    insert_unseen(mounted, event, Some(pasted).filter(|pasted| !fits_text_box(pasted))?)
}

/// Takes a long text straight to the handler, since laying it out in the box would stall the page.
fn insert_unseen(mounted: &Rc<Mounted>, event: &Event, inserted: String) -> Option<()> {
    let area: HtmlTextAreaElement = target(event)?.dyn_into().ok()?;
    event.prevent_default();
    let old = js_sys::JsString::from(area.value());
    let before = String::from(old.slice(0, area.selection_start().ok()??));
    let after = String::from(old.slice(area.selection_end().ok()??, old.length()));
    take_text(mounted, event, is_all_selected(&area)?, [before, inserted, after].concat())
}

/// A box that shows only a part of its text has a handler of its own for being replaced whole.
fn take_text(mounted: &Rc<Mounted>, event: &Event, replaces_all: bool, text: String) -> Option<()> {
    let replace = handler(mounted, event, "data-replace").filter(|_| replaces_all);
    call(mounted, replace.or_else(|| handler(mounted, event, "data-input"))?, text)
}

fn is_all_selected(area: &HtmlTextAreaElement) -> Option<bool> {
    Some(area.selection_start().ok()?? == 0 && area.selection_end().ok()?? == area.text_length())
}
