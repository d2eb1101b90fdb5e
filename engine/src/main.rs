//! What the scripts call. For `kocka.js` JSON goes in and out as text, and for the page bytes.

use kocka_lib::experiment::{Request, RunPlan, SlicedJob, SlicedReply};
use kocka_lib::input::{read_choice, read_whole};
use kocka_lib::message::Result;
use kocka_lib::text::Lang;
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// Values come as text, so that none is rounded or wrapped on its way here.
#[derive(Deserialize)]
struct Order {
    source: String,
    names: Vec<String>,
    values: Vec<String>,
    input: String,
    r#loop: Option<String>,
    lang: String,
    exact: bool,
    /// The trials and the seed.
    run: Option<(Option<String>, Option<String>)>,
}

impl Order {
    fn start(self) -> Result<SlicedJob> {
        read_choice("lang", &self.lang, &Lang::ALL.map(Lang::code))?;
        let plan = self.run.map(|(trials, seed)| RunPlan::read(trials.as_deref(), seed.as_deref())).transpose()?;
        let line = self.r#loop.map(|line| read_whole("loop", &line, 0..=u32::MAX.into())).transpose()?;
        let parameters = self.names.into_iter().zip(self.values).collect();
        let chosen_loop = line.map(|line| line as u32);
        SlicedJob::new(&Request { source: self.source, parameters, input: self.input, chosen_loop }, self.exact, plan)
    }
}

#[wasm_bindgen]
pub struct EngineJob {
    job: Result<SlicedJob>,
    lang: Lang,
}

#[wasm_bindgen]
impl EngineJob {
    #[wasm_bindgen(constructor)]
    pub fn new(order: &str) -> Result<Self, JsError> {
        let order: Order = serde_json::from_str(order)?;
        let lang = Lang::of_tag(&order.lang).unwrap_or_default();
        Ok(Self { job: order.start(), lang })
    }

    /// Does a slice of the work. In the end it gives an object with `result` or `error`.
    pub fn advance(&mut self) -> Option<String> {
        let job = self.job.as_mut().map_err(|error| error.clone());
        let answer = match job.and_then(|job| Ok(job.advance()?.then(|| job.report().json(self.lang)))) {
            Ok(result) => json!({ "result": result? }),
            Err(error) => json!({ "error": self.lang.worded(&error) }),
        };
        Some(answer.to_string())
    }

    #[wasm_bindgen(js_name = isSolving)]
    pub fn is_solving(&self) -> bool {
        self.job.as_ref().is_ok_and(SlicedJob::is_solving)
    }

    pub fn progress(&self) -> f64 {
        self.job.as_ref().map_or(0.0, SlicedJob::progress)
    }
}

/// An `EngineJob` needs those of its language. The page words the replies itself.
#[wasm_bindgen(js_name = provideMessages)]
pub fn provide_messages(lang: &str, source: String) {
    Lang::of_tag(lang).unwrap_or_default().provide_messages(source);
}

#[wasm_bindgen]
pub struct EngineReply(SlicedReply);

#[wasm_bindgen]
impl EngineReply {
    #[wasm_bindgen(constructor)]
    pub fn new(inquiry: &[u8]) -> Self {
        Self(SlicedReply::new(inquiry))
    }

    /// Does a slice of the work.
    #[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer> | undefined")]
    pub fn advance(&mut self) -> Option<Vec<u8>> {
        self.0.advance()
    }
}

/// The module calls what is exported.
fn main() {}
