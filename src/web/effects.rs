//! Does what the app asks of the browser.

use super::bindings::to_js;
use super::mount::Mounted;
use super::socket;
use crate::app::{Effect, Selection};
use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Promise;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, HtmlDocument, HtmlElement, HtmlTextAreaElement, window};

const TOAST_MILLISECONDS: i32 = 2500;

pub fn perform(mounted: &Rc<Mounted>, effect: Effect) -> Option<()> {
    match effect {
        Effect::Copy(text) => spawn_local(copy(mounted.clone(), text)),
        Effect::Focus(selector) => find::<HtmlElement>(mounted, &selector)?.focus().ok()?,
        Effect::BringIntoSight(selector) => {
            let options = web_sys::ScrollIntoViewOptions::new();
            options.set_block(web_sys::ScrollLogicalPosition::Nearest);
            find::<HtmlElement>(mounted, selector)?.scroll_into_view_with_scroll_into_view_options(&options);
        }
        Effect::Select(selection) => select(mounted, selection)?,
        Effect::Print => window()?.print().ok()?,
        Effect::Connect(address) => socket::connect(mounted, &address),
        Effect::Send(text) => socket::send(mounted, &text),
        Effect::HangUp => drop(mounted.socket.take()),
        Effect::Script(command) => mounted.shell.obey(to_js(&command).ok()?),
    }
    Some(())
}

fn find<T: JsCast>(mounted: &Mounted, selector: &str) -> Option<T> {
    mounted.root.query_selector(selector).ok()??.dyn_into().ok()
}

pub async fn wait(milliseconds: i32) {
    let timer = Promise::new(&mut |resolve, _| {
        window().map(|window| window.set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds));
    });
    let _ = JsFuture::from(timer).await;
}

async fn copy(mounted: Rc<Mounted>, text: String) {
    // Pages on plain HTTP, and most iframes, are not given the clipboard.
    let clipboard = window().map(|window| window.navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined());
    let is_copied = match clipboard {
        Some(clipboard) if JsFuture::from(clipboard.write_text(&text)).await.is_ok() => true,
        _ => copy_by_command(text).unwrap_or(false),
    };
    mounted.update(|app| app.cx.toast = Some(if is_copied { msg!("copied") } else { msg!("copy-failed") }));
    wait(TOAST_MILLISECONDS).await;
    mounted.update(|app| app.cx.toast = None);
}

fn copy_by_command(text: String) -> Option<bool> {
    let document = window()?.document()?;
    let _supplier = EventListener::new_with_options(
        &document,
        "copy",
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            event.prevent_default();
            event.unchecked_ref::<ClipboardEvent>().clipboard_data().map(|data| data.set_data("text/plain", &text));
        },
    );
    document.unchecked_ref::<HtmlDocument>().exec_command("copy").ok()
}

fn select(mounted: &Mounted, Selection { name, units, depth }: Selection) -> Option<()> {
    let area: HtmlTextAreaElement = find(mounted, &format!("textarea[name={name}]"))?;
    area.focus().ok()?;
    area.set_selection_range(units.start, units.end).ok()?;
    area.set_scroll_top((f64::from(area.scroll_height()) * depth - f64::from(area.client_height()) / 2.0) as _);
    Some(())
}
