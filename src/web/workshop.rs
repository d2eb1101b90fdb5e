//! What the workshop's scripts call: the page's side, and that of the workers that run programs.

use super::bindings::to_js;
use super::mount::Mount;
use crate::app::{WorkshopEvent, unpack};
use crate::judge::{Conclusion, PageRun, Supervisor};
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

/// What a script saw of one run.
#[derive(serde::Deserialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunReport {
    /// None if its worker has died, or was ended by force.
    #[tsify(optional)]
    conclusion: Option<Conclusion>,
    is_overdue: bool,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    output: Vec<u8>,
    errors: String,
}

pub fn run_of(report: JsValue) -> Result<PageRun, JsValue> {
    let RunReport { conclusion, is_overdue, output, errors } = from_value(report)?;
    let Conclusion { ending, line, .. } = conclusion.unwrap_or(Conclusion::of_lost_run(is_overdue));
    Ok(PageRun { ending, output, errors, line })
}

#[wasm_bindgen]
impl Mount {
    #[wasm_bindgen(js_name = programEdited)]
    pub fn program_edited(&self, text: String) {
        self.hear(WorkshopEvent::Edited(text));
    }

    /// Nothing means that Python or the compiler has started.
    #[wasm_bindgen(js_name = toolLoading)]
    pub fn tool_loading(&self, percent: Option<u8>) {
        self.hear(WorkshopEvent::Loading(percent));
    }

    #[wasm_bindgen(js_name = toolFailed)]
    pub fn tool_failed(
        &self,
        #[wasm_bindgen(unchecked_param_type = "ToolFailure")] failure: JsValue,
    ) -> Result<(), JsValue> {
        self.hear(WorkshopEvent::Failed(from_value(failure)?));
        Ok(())
    }

    /// With no text, Python has a complaint.
    #[wasm_bindgen(js_name = programDecoded)]
    pub fn program_decoded(&self, text: Option<String>, complaint: String) {
        self.hear(WorkshopEvent::Decoded(text.ok_or(complaint)));
    }

    #[wasm_bindgen(js_name = programCompiled)]
    pub fn program_compiled(&self, has_succeeded: bool, printed: String) {
        self.hear(WorkshopEvent::Compiled { has_succeeded, printed });
    }

    #[wasm_bindgen(js_name = programEnded)]
    pub fn program_ended(
        &self,
        #[wasm_bindgen(unchecked_param_type = "RunReport")] report: JsValue,
    ) -> Result<(), JsValue> {
        self.hear(WorkshopEvent::Ended(run_of(report)?));
        Ok(())
    }

    fn hear(&self, event: WorkshopEvent) {
        self.mounted.update(|app| app.hear_workshop(event));
    }
}

/// The other side of the program's input and output, which the worker calls while the program waits.
#[wasm_bindgen(js_name = Supervisor)]
pub struct BoundSupervisor(Supervisor);

#[wasm_bindgen(js_class = Supervisor)]
impl BoundSupervisor {
    #[wasm_bindgen(constructor)]
    pub fn new(packed_case: &str) -> Self {
        Self(Supervisor::new(&unpack(packed_case).expect("the app packs the cases")))
    }

    pub fn read(&mut self, most: usize) -> Vec<u8> {
        self.0.read(most)
    }

    pub fn write(&mut self, output: &[u8]) -> usize {
        self.0.write(output)
    }

    #[wasm_bindgen(js_name = endTime)]
    pub fn end_time(&mut self) {
        self.0.end_time();
    }

    #[wasm_bindgen(js_name = isStopped)]
    pub fn is_stopped(&self) -> bool {
        self.0.is_stopped()
    }

    #[wasm_bindgen(unchecked_return_type = "Conclusion")]
    pub fn conclude(&self, has_crashed: bool, is_overdue: bool, line: Option<u32>) -> Result<JsValue, JsValue> {
        to_js(&self.0.conclude(has_crashed, is_overdue, line))
    }
}
