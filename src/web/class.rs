//! What the class view's script calls. Only a change of the class draws: the script does that now and then.

use super::bindings::{Thrown, to_js};
use super::mount::Mount;
use super::workshop::run_of;
use crate::app::{ClassView, Context};
use crate::class::{self, HandedFile};
use crate::input::excerpt;
use crate::message::Result;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Mount {
    #[wasm_bindgen(js_name = classReading)]
    pub fn class_reading(&self) {
        self.tell_class(|view, _| view.is_reading = true);
        self.refresh();
    }

    #[wasm_bindgen(js_name = classNotLoaded)]
    pub fn class_not_loaded(&self) {
        self.tell_class(ClassView::script_failed);
        self.refresh();
    }

    /// If not, the view says why.
    #[wasm_bindgen(js_name = acceptsZip)]
    pub fn accepts_zip(&self, name: &str, size: f64) -> bool {
        self.unless_refused(class::check_zip_size(name, size as u64))
    }

    /// Whether each file is to be read. With nothing, the view says why none is.
    #[wasm_bindgen(js_name = filesToRead, unchecked_return_type = "boolean[] | undefined")]
    pub fn files_to_read(&self, #[wasm_bindgen(unchecked_param_type = "HandedFile[]")] files: JsValue) -> Thrown {
        let files: Vec<HandedFile> = from_value(files)?;
        let wanted: Vec<bool> = files.iter().map(HandedFile::is_worth_reading).collect();
        Ok(if self.unless_refused(class::check_listing(&files)) { to_js(&wanted)? } else { JsValue::UNDEFINED })
    }

    /// With no name, it was no zip that could not be read.
    #[wasm_bindgen(js_name = classUnreadable)]
    pub fn class_unreadable(&self, zip: Option<String>) {
        let of_zip = |name: String| error!("class-broken-zip", file = excerpt(&name));
        self.unless_refused(Err(zip.map_or(error!("class-not-read"), of_zip)));
    }

    #[wasm_bindgen(js_name = classRead)]
    pub fn class_read(
        &self,
        #[wasm_bindgen(unchecked_param_type = "HandedFile[][]")] batches: JsValue,
    ) -> Result<(), JsValue> {
        let batches = from_value(batches)?;
        self.tell_class(|view, cx| view.take_files(Ok(batches), cx));
        self.refresh();
        Ok(())
    }

    #[wasm_bindgen(js_name = nameInZip)]
    pub fn name_in_zip(&self, raw: &[u8]) -> String {
        class::name_in_zip(raw)
    }

    #[wasm_bindgen(js_name = nextPupil, unchecked_return_type = "PupilTurn | undefined")]
    pub fn next_pupil(&self) -> Thrown {
        let turn = self.tell_class(|view, _| view.marking.next_pupil(&mut view.roster)).flatten();
        Ok(serde_wasm_bindgen::to_value(&turn)?)
    }

    /// Nothing means that Python or the compiler has started.
    #[wasm_bindgen(js_name = pupilWaits)]
    pub fn pupil_waits(&self, ticket: u32, percent: Option<u8>) {
        self.tell_class(|view, _| view.marking.loaded(ticket, percent));
    }

    #[wasm_bindgen(js_name = pupilNotRun)]
    pub fn pupil_not_run(
        &self,
        ticket: u32,
        #[wasm_bindgen(unchecked_param_type = "ToolFailure")] failure: JsValue,
    ) -> Result<(), JsValue> {
        let failure = from_value(failure)?;
        self.tell_class(|view, _| view.tool_failed(ticket, failure));
        Ok(())
    }

    #[wasm_bindgen(js_name = pupilNotCompiled)]
    pub fn pupil_not_compiled(&self, ticket: u32, printed: &str) {
        self.tell_class(|view, _| view.marking.refuse(ticket, printed, &mut view.roster));
    }

    #[wasm_bindgen(js_name = nextTest)]
    pub fn next_test(&self, ticket: u32) -> Option<String> {
        self.tell_class(|view, cx| view.marking.next_case(ticket, &mut view.roster, &mut cx.store)).flatten()
    }

    #[wasm_bindgen(js_name = pupilRan)]
    pub fn pupil_ran(
        &self,
        ticket: u32,
        #[wasm_bindgen(unchecked_param_type = "RunReport")] report: JsValue,
    ) -> Result<(), JsValue> {
        let run = run_of(report)?;
        self.tell_class(|view, _| view.marking.record(ticket, run, &mut view.roster));
        Ok(())
    }

    fn unless_refused(&self, check: Result<()>) -> bool {
        let Err(error) = check else { return true };
        self.tell_class(|view, cx| view.take_files(Err(error), cx));
        self.refresh();
        false
    }

    fn tell_class<T>(&self, tell: impl FnOnce(&mut ClassView, &mut Context) -> T) -> Option<T> {
        self.mounted.app.borrow_mut().tell_class(tell)
    }
}
