//! An `App` living in a shadow root.

use super::bindings::{Thrown, problems, to_js};
use super::socket::Socket;
use super::{effects, events};
use crate::app::{App, Context, Handler, JobFailure, Store};
use gloo_events::EventListener;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::ShadowRoot;

#[wasm_bindgen(typescript_custom_section)]
const SHELL: &str = "
export interface Shell {
  draw(markup: string, link: string, title: string, visit: string): void;
  /** Writes a change of the store. */
  keep(key: string, text?: string): void;
  /** Calls `refresh` once the language is there, or else `languageFailed`. */
  loadLanguage(code: string): void;
  /** Calls `refresh` once the words of experiments are there, or else `viewFailed`. */
  loadLateWords(code: string): void;
  /** Only the front asks. It gets `handOver` once the whole core is there, or else `viewFailed`. */
  loadWholeCore(): void;
  obey(command: Command): void;
  /** Of a drop or of a file input, for the class view. */
  takeFiles(event: Event): void;
}";

#[wasm_bindgen]
extern "C" {
    /// The element's side, in `www/js/element.js`.
    #[wasm_bindgen(typescript_type = "Shell")]
    pub type Shell;

    #[wasm_bindgen(method)]
    fn draw(this: &Shell, markup: &str, link: &str, title: &str, visit: &str);

    #[wasm_bindgen(method)]
    fn keep(this: &Shell, key: &str, text: Option<&str>);

    #[wasm_bindgen(method, js_name = loadLanguage)]
    fn load_language(this: &Shell, code: &str);

    #[wasm_bindgen(method, js_name = loadLateWords)]
    fn load_late_words(this: &Shell, code: &str);

    #[wasm_bindgen(method, js_name = loadWholeCore)]
    fn load_whole_core(this: &Shell);

    #[wasm_bindgen(method)]
    pub fn obey(this: &Shell, command: JsValue);

    #[wasm_bindgen(method, js_name = takeFiles)]
    pub fn take_files(this: &Shell, event: &web_sys::Event);
}

/// What the element knows when it starts.
#[derive(serde::Deserialize)]
struct Start {
    host: crate::app::Host,
    stored: Vec<(String, String)>,
    /// The sections that are open.
    #[serde(default)]
    open: Vec<String>,
    link: String,
    visit: String,
    seed: u32,
    width: f64,
}

/// The part of a `Start` with which the whole core goes on where the front stands.
#[derive(serde::Serialize)]
struct Handover<'a> {
    stored: Vec<(String, Rc<str>)>,
    open: &'a [String],
    link: String,
    visit: &'a str,
}

pub struct Mounted {
    pub root: ShadowRoot,
    pub shell: Shell,
    pub app: RefCell<App>,
    /// Those of the markup that is on screen.
    pub handlers: RefCell<Vec<Handler>>,
    pub socket: RefCell<Option<Socket>>,
    /// Whether the last click was on a control that is meant to be clicked fast.
    pub was_click_repeatable: Cell<bool>,
    /// Whether the input that is under way takes the place of a box's whole text.
    pub replaces_all: Cell<bool>,
}

impl Mounted {
    /// Changes the state and shows the result.
    pub fn update(self: &Rc<Self>, change: impl FnOnce(&mut App)) {
        change(&mut self.app.borrow_mut());
        self.draw();
    }

    /// Nothing stays borrowed across a call into the browser, which may call back at once.
    fn draw(self: &Rc<Self>) {
        let mut app = self.app.borrow_mut();
        app.mark_place();
        let (markup, handlers) = app.render();
        let (link, title, visit) = (app.link().to_string(), app.title(), app.visit().to_owned());
        let has_failed = app.cx.error.as_ref().is_some_and(|error| error.kind() == "view-not-loaded");
        let further = app.awaited_language().filter(|_| !has_failed);
        let late = (app.awaits_late_words() && !has_failed).then_some(app.cx.lang).or(further);
        let wants_whole_core = app.awaits_whole_core() && !has_failed;
        let (lang, effects) = (app.cx.wanted_lang(), std::mem::take(&mut app.cx.effects));
        drop(app);
        self.handlers.replace(handlers);
        self.write_store();
        self.shell.draw(&markup.into_string(), &link, &title, &visit);
        for lang in [lang].into_iter().chain(further).filter(|lang| !lang.is_provided()) {
            self.shell.load_language(lang.code());
        }
        if let Some(lang) = late.filter(|lang| !lang.has_late_messages()) {
            self.shell.load_late_words(lang.code());
        }
        if wants_whole_core {
            self.shell.load_whole_core();
        }
        for effect in effects {
            effects::perform(self, effect);
        }
    }

    fn write_store(&self) {
        let changes = self.app.borrow_mut().cx.store.take_changes();
        for (key, text) in changes {
            self.shell.keep(&key, text.as_deref());
        }
    }
}

#[wasm_bindgen]
pub struct Mount {
    pub(super) mounted: Rc<Mounted>,
    _listeners: Vec<EventListener>,
}

#[wasm_bindgen]
impl Mount {
    /// Does not draw.
    #[wasm_bindgen(constructor)]
    pub fn new(root: ShadowRoot, shell: Shell, start: JsValue) -> Result<Mount, JsValue> {
        let Start { host, stored, open, link, visit, seed, width } = serde_wasm_bindgen::from_value(start)?;
        let mut store = Store::default();
        stored.into_iter().for_each(|(key, text)| store.learn(&key, Some(text.into())));
        let mut cx = Context::new(host, problems(), store, seed.into());
        cx.width = width;
        cx.open_sections = open;
        let mounted = Rc::new(Mounted {
            root,
            shell,
            app: RefCell::new(App::new(cx, &link, &visit)),
            handlers: RefCell::default(),
            socket: RefCell::default(),
            was_click_repeatable: Cell::default(),
            replaces_all: Cell::default(),
        });
        Ok(Self { _listeners: events::listen(&mounted), mounted })
    }

    pub fn load(&self, fragment: &str, visit: &str) {
        self.mounted.update(|app| app.load(fragment, visit));
    }

    #[wasm_bindgen(js_name = handOver, unchecked_return_type = "{ link: string, visit: string }")]
    pub fn hand_over(&self) -> Thrown {
        let app = self.mounted.app.borrow();
        let (stored, open) = (app.cx.store.under(""), &app.cx.open_sections);
        to_js(&Handover { stored, open, link: app.link().to_string(), visit: app.visit() })
    }

    pub fn resize(&self, width: f64) {
        if self.mounted.app.borrow().cx.width != width {
            self.mounted.update(|app| app.cx.width = width);
        }
    }

    pub fn refresh(&self) {
        self.mounted.update(App::settle);
    }

    /// Stores what changes too fast to be stored at each drawing.
    pub fn save(&self) {
        self.mounted.app.borrow_mut().save();
        self.mounted.write_store();
    }

    /// Takes what another tab has stored. Does not draw.
    pub fn learn(&self, key: &str, text: Option<String>) {
        self.mounted.app.borrow_mut().cx.store.learn(key, text.map(Rc::from));
    }

    #[wasm_bindgen(js_name = reportNotKept)]
    pub fn report_not_kept(&self) {
        self.mounted.update(|app| app.cx.is_forgetful = true);
    }

    #[wasm_bindgen(js_name = reportUnsaved)]
    pub fn report_unsaved(&self) {
        self.mounted.update(|app| app.cx.alert(error!("not-saved")));
    }

    #[wasm_bindgen(js_name = languageFailed)]
    pub fn language_failed(&self) {
        self.mounted.update(App::language_failed);
    }

    /// The words of experiments, the editor or the whole core could not be loaded.
    #[wasm_bindgen(js_name = viewFailed)]
    pub fn view_failed(&self) {
        self.mounted.update(|app| app.cx.error = Some(error!("view-not-loaded")));
    }

    #[wasm_bindgen(js_name = fileFetched)]
    pub fn file_fetched(&self, address: &str, text: Option<String>) {
        self.mounted.update(|app| app.hear_file(address, text));
    }

    #[wasm_bindgen(js_name = offerToRemember)]
    pub fn offer_to_remember(&self) {
        self.mounted.update(App::offer_to_remember);
    }

    #[wasm_bindgen(js_name = hasWork)]
    pub fn has_work(&self) -> bool {
        self.mounted.app.borrow().has_work()
    }

    #[wasm_bindgen(js_name = nextJob, unchecked_return_type = "Dispatch | undefined")]
    pub fn next_job(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Vacancy")] vacancy: JsValue,
    ) -> Result<JsValue, JsValue> {
        let dispatch = self.mounted.app.borrow_mut().next_job(&serde_wasm_bindgen::from_value(vacancy)?);
        Ok(serde_wasm_bindgen::to_value(&dispatch)?)
    }

    #[wasm_bindgen(js_name = wantsJob)]
    pub fn wants_job(&self, id: u32) -> bool {
        self.mounted.app.borrow().cx.jobs.wants(id)
    }

    #[wasm_bindgen(js_name = takeJobBack)]
    pub fn take_job_back(&self, id: u32) {
        self.mounted.app.borrow_mut().cx.jobs.take_back(id);
    }

    #[wasm_bindgen(js_name = needsSolution)]
    pub fn needs_solution(&self, game: &str) -> bool {
        self.mounted.app.borrow().needs_solution(game)
    }

    /// With no result and no fault to name, the job ran out of memory.
    /// Does not draw, and returns whether drawing can wait a moment.
    #[wasm_bindgen(js_name = finishJob)]
    pub fn finish_job(&self, id: u32, result: Option<Vec<u8>>, fault: Option<String>) -> bool {
        let answer = result.ok_or_else(|| fault.map_or(JobFailure::OutOfMemory, JobFailure::Crash));
        self.mounted.app.borrow_mut().finish_job(id, answer)
    }

    /// For a job that needs the engine, which could not be loaded.
    #[wasm_bindgen(js_name = refuseJob)]
    pub fn refuse_job(&self, id: u32) {
        self.mounted.update(|app| _ = app.finish_job(id, Err(JobFailure::EngineNotLoaded)));
    }
}
