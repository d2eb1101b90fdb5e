//! What `www/js/kocka.js` and the workers call.

use super::bindings::{Thrown, problems, to_js};
use crate::api::{self, Simulation};
use crate::app::JobRunner;
use crate::input::{Pairs, read_choice};
use crate::message::Notice;
use crate::text::Lang;
use std::cell::Cell;
use wasm_bindgen::prelude::*;

/// Runs a call in a language. Its error becomes an `Error` with `kind`, `line` and `column`.
fn call(lang: &str, call: &dyn Fn(Lang) -> Result<Thrown, Notice>) -> Thrown {
    let known = read_choice("lang", lang, &Lang::ALL.map(Lang::code));
    let lang = Lang::of_tag(lang).unwrap_or_default();
    known.and_then(|_| call(lang)).unwrap_or_else(|error| {
        let worded = lang.worded(&error);
        let thrown = js_sys::Error::new(&worded.message);
        // Safari gives every error these two, for its place in the script.
        for key in ["line", "column"] {
            js_sys::Reflect::delete_property(&thrown, &key.into())?;
        }
        Err(js_sys::Object::assign(&thrown, &to_js(&worded)?.unchecked_into()).into())
    })
}

fn pairs(names: Vec<String>, values: Vec<String>) -> Pairs {
    names.into_iter().zip(values).collect()
}

#[wasm_bindgen]
pub fn solve(text: &str, lang: &str) -> Thrown {
    call(lang, &|lang| Ok(to_js(&api::solve(text)?.worded(lang))))
}

#[wasm_bindgen]
pub fn grade(text: &str, lang: &str) -> Thrown {
    call(lang, &|lang| Ok(to_js(&api::grade(text)?.worded(lang)?)))
}

/// Values come as text: a `u32` argument would turn both 2³² + 6 and 6.9 into 6.
#[wasm_bindgen]
pub fn exact(problem: &str, names: Vec<String>, values: Vec<String>, lang: &str) -> Thrown {
    let pairs = pairs(names, values);
    call(lang, &|lang| Ok(to_js(&api::exact(problems().named(problem)?, &pairs)?.worded(lang))))
}

#[wasm_bindgen]
pub fn simulate(
    problem: &str,
    names: Vec<String>,
    values: Vec<String>,
    trials: Option<String>,
    seed: Option<String>,
    lang: &str,
) -> Thrown {
    let pairs = pairs(names, values);
    call(lang, &|lang| {
        let problems = problems();
        let simulation = Simulation::new(problems.named(problem)?, &pairs, trials.as_deref(), seed.as_deref())?;
        Ok(to_js(&simulation.worded(&simulation.play(0..simulation.trials)?, lang)?))
    })
}

#[wasm_bindgen(js_name = runJob, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn run_job(job: &[u8]) -> Vec<u8> {
    thread_local! {
        static RUNNER: Cell<Option<JobRunner>> = const { Cell::new(None) };
    }
    // It is taken out, since a trap would leave a borrowed one borrowed for ever.
    let mut runner = RUNNER.take().unwrap_or_else(|| JobRunner::new(problems()));
    let result = runner.run_bytes(job);
    RUNNER.set(Some(runner));
    result
}
