//! Games written in Python.
#![cfg(not(target_arch = "wasm32"))]

mod against_cpython;
mod counters;
mod cycles;
mod errors;
mod forms;
mod known_answers;
mod results;
mod tree;

use dashu_ratio::RBig;
use kocka_lib::experiment::{Experiment, ExperimentReport, Reductions, Request, RunPlan};
use kocka_lib::message::Result;
use kocka_lib::text::Lang;
use serde_json::Value;

const UNTIL_SIX: &str = "n = 1\nwhile randint(1, 6) != 6:\n    n += 1\n";

fn trial(body: &str) -> String {
    format!("from random import *\nimport math\ndef trial():\n    {}", body.replace('\n', "\n    "))
}

/// A script whose trials' results go to `wins`.
fn script_after(before: &str, body: &str) -> String {
    let body = body.replace('\n', "\n    ");
    format!("from random import *\nwins = 0\n{before}\nfor i in range(1000):\n    {body}\n")
}

fn script(body: &str) -> String {
    script_after("counts = [0, 0]", body)
}

fn values(figures: &Value) -> Vec<&str> {
    figures["outcomes"].as_array().unwrap().iter().map(|outcome| outcome["value"].as_str().unwrap()).collect()
}

fn request(source: &str) -> Request {
    Request { input: "6".into(), ..Request::of(source) }
}

fn exact_with(request: &Request, reductions: Reductions) -> Result<Value> {
    let experiment = Experiment::load(request)?;
    let exact = experiment.solver(reductions)?.finish()?;
    Ok(ExperimentReport { experiment: &experiment, exact: Some(&exact), run: None }.json(Lang::En))
}

fn exact(source: &str) -> Value {
    exact_with(&request(source), Reductions::ALL).unwrap_or_else(|error| panic!("{source}\n{}", Lang::En.tell(&error)))
}

fn ratio(fraction: &Value) -> RBig {
    fraction.as_str().unwrap_or_else(|| panic!("{fraction} is no fraction")).parse().unwrap()
}

fn kinds_of_notes(result: &Value) -> Vec<&str> {
    result["notes"].as_array().unwrap().iter().map(|note| note["kind"].as_str().unwrap()).collect()
}

/// The headings and programs of a file that holds many.
fn sections(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("### ").filter_map(|section| section.split_once('\n'))
}

fn simulated(request: &Request, trials: u64, seed: u64) -> Result<Value> {
    let (experiment, plan) = (Experiment::load(request)?, RunPlan { seed, trials, is_chosen: true });
    let tally = experiment.simulate(plan)?;
    Ok(ExperimentReport { experiment: &experiment, exact: None, run: Some((&tally, plan)) }.json(Lang::En))
}

/// All the reductions but one, for each of them.
fn without_each() -> [(&'static str, Reductions); 6] {
    let all = Reductions::ALL;
    [
        ("cycles", Reductions { cycles: false, ..all }),
        ("counters", Reductions { counters: false, ..all }),
        ("folds", Reductions { folds: false, ..all }),
        ("order", Reductions { order: false, ..all }),
        ("shuffles", Reductions { shuffles: false, ..all }),
        ("labels", Reductions { labels: false, ..all }),
    ]
}

/// The names and texts of the Python files in a folder of these tests.
fn files(folder: &str) -> Vec<(String, String)> {
    let entries = std::fs::read_dir(format!("tests/experiments/{folder}")).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| {
        (path.file_stem().unwrap().display().to_string(), std::fs::read_to_string(&path).unwrap())
    };
    let mut files: Vec<_> = entries.map(read).collect();
    files.sort();
    assert!(!files.is_empty());
    files
}

fn is_thorough() -> bool {
    std::env::var_os("KOCKA_ALL").is_some()
}

fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect();
    assert!(faults.is_empty(), "{} faults:\n\n{}", faults.len(), faults[..faults.len().min(12)].join("\n\n"));
}
