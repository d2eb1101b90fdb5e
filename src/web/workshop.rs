//! What the workshop's scripts call: the page's side, and the Python worker's.

use super::bindings::to_js;
use super::mount::Mount;
use crate::app::{PythonEvent, PythonRun, unpack};
use crate::judge::{Conclusion, Supervisor};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Mount {
    #[wasm_bindgen(js_name = programEdited)]
    pub fn program_edited(&self, text: String) {
        self.hear(PythonEvent::Edited(text));
    }

    /// Nothing means that Python has started.
    #[wasm_bindgen(js_name = pythonLoading)]
    pub fn python_loading(&self, percent: Option<u8>) {
        self.hear(PythonEvent::Loading(percent));
    }

    #[wasm_bindgen(js_name = pythonFailed)]
    pub fn python_failed(&self) {
        self.hear(PythonEvent::Failed);
    }

    /// With no text, Python has a complaint.
    #[wasm_bindgen(js_name = programDecoded)]
    pub fn program_decoded(&self, text: Option<String>, complaint: String) {
        self.hear(PythonEvent::Decoded(text.ok_or(complaint)));
    }

    #[wasm_bindgen(js_name = programEnded)]
    pub fn program_ended(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Conclusion")] conclusion: JsValue,
        output: Vec<u8>,
        errors: String,
    ) -> Result<(), JsValue> {
        self.end(serde_wasm_bindgen::from_value(conclusion)?, output, errors);
        Ok(())
    }

    /// Its worker has died, or was ended by force.
    #[wasm_bindgen(js_name = programLost)]
    pub fn program_lost(&self, is_overdue: bool, output: Vec<u8>, errors: String) {
        self.end(Conclusion::of_lost_run(is_overdue), output, errors);
    }

    fn end(&self, Conclusion { ending, line, .. }: Conclusion, output: Vec<u8>, errors: String) {
        self.hear(PythonEvent::Ended(PythonRun { ending, output, errors, line }));
    }

    fn hear(&self, event: PythonEvent) {
        self.mounted.update(|app| app.hear_python(event));
    }
}

/// The other side of the program's input and output, which the worker calls while Python waits.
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
