//! An `App` living in a shadow root.

use super::socket::Socket;
use super::{effects, events};
use crate::app::{App, Handler};
use gloo_events::EventListener;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

#[wasm_bindgen(typescript_custom_section)]
const SHELL: &str = "
export interface Shell {
  draw(markup: string, link: string, title: string): void;
  /** Draws again once the language is there. */
  loadLanguage(code: string): void;
  act(action: string, texts: string[]): void;
}";

#[wasm_bindgen]
extern "C" {
    /// The element's side, in `www/js/element.js`.
    #[wasm_bindgen(typescript_type = "Shell")]
    pub type Shell;

    #[wasm_bindgen(method)]
    fn draw(this: &Shell, markup: &str, link: &str, title: &str);

    #[wasm_bindgen(method, js_name = loadLanguage)]
    fn load_language(this: &Shell, code: &str);

    #[wasm_bindgen(method)]
    pub fn act(this: &Shell, action: &str, texts: Vec<String>);
}

pub struct Live {
    pub root: ShadowRoot,
    pub shell: Shell,
    pub app: RefCell<App>,
    /// Those of the markup that is on screen.
    pub handlers: RefCell<Vec<Handler>>,
    pub socket: RefCell<Option<Socket>>,
}

impl Live {
    /// Changes the state and shows the result.
    pub fn update(self: &Rc<Self>, change: impl FnOnce(&mut App)) {
        change(&mut self.app.borrow_mut());
        self.draw();
    }

    /// Nothing stays borrowed across a call into the browser, which may call back at once.
    fn draw(self: &Rc<Self>) {
        let mut app = self.app.borrow_mut();
        let lang = app.lang();
        if !lang.is_provided() {
            return self.shell.load_language(lang.code());
        }
        let (markup, handlers) = app.render();
        let (link, title, effects) = (app.link.to_string(), app.title(), std::mem::take(&mut app.effects));
        drop(app);
        self.handlers.replace(handlers);
        self.shell.draw(&markup.into_string(), &link, &title);
        for effect in effects {
            effects::perform(self, effect);
        }
    }
}

#[wasm_bindgen]
pub struct Mount {
    pub(super) live: Rc<Live>,
    _listeners: Vec<EventListener>,
}

#[wasm_bindgen]
impl Mount {
    #[wasm_bindgen(constructor)]
    pub fn new(root: ShadowRoot, shell: Shell, host: JsValue, seed: u32, width: f64) -> Result<Mount, JsValue> {
        let mut app = App::new(serde_wasm_bindgen::from_value(host)?, seed.into());
        app.width = width;
        let live = Rc::new(Live {
            root,
            shell,
            app: RefCell::new(app),
            handlers: RefCell::default(),
            socket: RefCell::default(),
        });
        Ok(Self { _listeners: events::listen(&live), live })
    }

    pub fn load(&self, fragment: &str) {
        self.live.update(|app| app.load(fragment));
    }

    pub fn resize(&self, width: f64) {
        if self.live.app.borrow().width != width {
            self.live.update(|app| app.width = width);
        }
    }

    pub fn draw(&self) {
        self.live.draw();
    }

    #[wasm_bindgen(js_name = reportUnsaved)]
    pub fn report_unsaved(&self) {
        self.live.update(|app| {
            app.error = Some(error!("not-saved"));
            app.focus("[role=alert]");
        });
    }

    #[wasm_bindgen(js_name = hasWork)]
    pub fn has_work(&self) -> bool {
        self.live.app.borrow().has_work()
    }

    /// A job's number and its bytes.
    #[wasm_bindgen(js_name = nextJob, unchecked_return_type = "[number, Uint8Array<ArrayBuffer>] | undefined")]
    pub fn next_job(&self, worker_is_idle: bool) -> JsValue {
        let job = self.live.app.borrow_mut().next_job(worker_is_idle);
        job.map_or(JsValue::UNDEFINED, |(id, bytes)| {
            js_sys::Array::of2(&id.into(), &js_sys::Uint8Array::from(&bytes[..])).into()
        })
    }

    /// Does not draw. Returns whether drawing can wait a moment.
    #[wasm_bindgen(js_name = finishJob)]
    pub fn finish_job(&self, id: u32, result: Option<Vec<u8>>) -> bool {
        self.live.app.borrow_mut().finish_job(id, result.as_deref())
    }
}
