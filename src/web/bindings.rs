//! What the whole core and the front both give the scripts.

use crate::model::Registry;
use crate::text::Lang;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

pub type Thrown = Result<JsValue, JsValue>;

thread_local! {
    static PROBLEMS: Rc<Registry> = Rc::new(crate::problems::built_in());
}

pub fn problems() -> Rc<Registry> {
    PROBLEMS.with(Rc::clone)
}

pub fn to_js(value: &impl Serialize) -> Thrown {
    // Without this, maps and nulls would not come out as they do in JSON.
    Ok(value.serialize(&Serializer::json_compatible())?)
}

#[wasm_bindgen(js_name = provideMessages)]
pub fn provide_messages(lang: &str, source: String) {
    Lang::of_tag(lang).unwrap_or_default().provide_messages(source);
}

#[wasm_bindgen(js_name = provideLateMessages)]
pub fn provide_late_messages(lang: &str, source: String) {
    Lang::of_tag(lang).unwrap_or_default().provide_late_messages(source);
}

/// A panic ends in a trap that says nothing, so its words go to `listener` first.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(#[wasm_bindgen(unchecked_param_type = "(message: string) => void")] listener: js_sys::Function) {
    thread_local! {
        static LISTENER: std::cell::OnceCell<js_sys::Function> = const { std::cell::OnceCell::new() };
    }
    LISTENER.with(|known| drop(known.set(listener)));
    std::panic::set_hook(Box::new(|panic| {
        LISTENER
            .with(|known| drop(known.get().map(|listener| listener.call1(&JsValue::NULL, &panic.to_string().into()))));
    }));
}
