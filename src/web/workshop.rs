//! What the workshop's scripts call: the page's side, and the Python worker's.

use super::mount::Mount;
use crate::app::{Run, read_ticket};
use crate::casino::Ending;
use crate::judge;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Mount {
    /// Nothing means that Python has started.
    #[wasm_bindgen(js_name = pythonLoading)]
    pub fn python_loading(&self, percent: Option<u8>) {
        self.live.update(|app| app.python_loading(percent));
    }

    #[wasm_bindgen(js_name = pythonFailed)]
    pub fn python_failed(&self) {
        self.live.update(|app| app.python_failed());
    }

    #[wasm_bindgen(js_name = draftNotKept)]
    pub fn draft_not_kept(&self) {
        self.live.update(|app| app.draft_not_kept());
    }

    #[wasm_bindgen(js_name = programEnded)]
    pub fn program_ended(&self, ending: &str, output: Vec<u8>, errors: String, line: Option<u32>) {
        let ending = match ending {
            "finished" => Ending::Finished,
            "crashed" => Ending::Crashed,
            _ => Ending::TimedOut,
        };
        self.live.update(|app| app.program_ended(Run { ending, output, errors, line }));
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
