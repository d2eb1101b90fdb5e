//! What the workshop's scripts call: the page's side, and the Python worker's.

use super::mount::Mount;
use crate::app::{PythonEvent, Run, read_ticket};
use crate::casino::Ending;
use crate::judge;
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
    pub fn program_ended(&self, ending: &str, output: Vec<u8>, errors: String, line: Option<u32>) {
        let ending = match ending {
            "finished" => Ending::Finished,
            "crashed" => Ending::Crashed,
            "waiting" => Ending::Waiting,
            _ => Ending::TimedOut,
        };
        self.hear(PythonEvent::Ended(Run { ending, output, errors, line }));
    }

    fn hear(&self, event: PythonEvent) {
        self.live.update(|app| app.hear_python(event));
    }
}

/// The other side of the program's input and output, which the worker calls while Python waits.
#[wasm_bindgen]
pub struct Partner(Box<dyn judge::Partner>);

#[wasm_bindgen]
impl Partner {
    #[wasm_bindgen(constructor)]
    pub fn new(ticket: &str) -> Self {
        Self(read_ticket(ticket).expect("the app writes the tickets").partner())
    }

    #[wasm_bindgen(js_name = takeInput)]
    pub fn take_input(&mut self) -> Vec<u8> {
        self.0.take_input().into_bytes()
    }

    #[wasm_bindgen(js_name = isDone)]
    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }

    /// Returns whether the program may go on.
    pub fn hear(&mut self, output: &[u8]) -> bool {
        self.0.hear(output);
        !self.0.has_heard_enough()
    }
}
