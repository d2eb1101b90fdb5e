//! Files that are chosen or dropped.

use super::events::{handler, nearest, target};
use super::mount::Mounted;
use crate::input::check_size;
use gloo_events::EventListener;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DragEvent, Event, File, FileReader, HtmlInputElement};

pub fn choose(mounted: &Rc<Mounted>, event: &Event) -> Option<()> {
    let chooser: HtmlInputElement = target(event)?.dyn_into().ok()?;
    let file = chooser.files()?.get(0)?;
    if nearest(event, "data-files").is_some() {
        mounted.shell.take_files(event);
    }
    // So that choosing the same file again, after editing it, counts as a change.
    chooser.set_value("");
    read(mounted, event, &file)
}

pub fn drag_over(_: &Rc<Mounted>, event: &Event) -> Option<()> {
    nearest(event, "data-file").or_else(|| nearest(event, "data-files")).map(|_| event.prevent_default())
}

pub fn drop_file(mounted: &Rc<Mounted>, event: &Event) -> Option<()> {
    let file = event.unchecked_ref::<DragEvent>().data_transfer()?.files()?.get(0)?;
    event.prevent_default();
    if nearest(event, "data-files").is_some() {
        mounted.shell.take_files(event);
    }
    read(mounted, event, &file)
}

/// `readAsText` honours a byte-order mark, so UTF-16 needs nothing more.
/// Under `data-bytes` the handler gets the file's name, a slash, and a character for each byte instead.
fn read(mounted: &Rc<Mounted>, event: &Event, file: &File) -> Option<()> {
    let handler = handler(mounted, event, "data-file")?;
    if let Err(error) = check_size(file.size() as u64) {
        mounted.update(|app| app.cx.alert(error));
        return None;
    }
    let (mounted, reader) = (Rc::downgrade(mounted), FileReader::new().ok()?);
    let wants_bytes = nearest(event, "data-bytes").is_some();
    let heading = if wants_bytes { file.name() + "/" } else { String::new() };
    if wants_bytes { reader.read_as_array_buffer(file) } else { reader.read_as_text(file) }.ok()?;
    EventListener::once(&reader.clone(), "loadend", move |_| {
        let text = reader.result().ok().and_then(text_of);
        if let Some(mounted) = mounted.upgrade() {
            mounted.update(|app| match text {
                Some(text) => app.handle(&handler, heading + &text),
                None => app.cx.alert(error!("unreadable-file")),
            });
        }
    })
    .forget();
    Some(())
}

fn text_of(read: JsValue) -> Option<String> {
    let bytes = || js_sys::Uint8Array::new(&read).to_vec().into_iter().map(char::from).collect();
    read.as_string().or_else(|| (!read.is_null()).then(bytes))
}
