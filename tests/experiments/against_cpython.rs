//! Generated programs, each of which real CPython has run over every sequence of draws.

use super::{assert_none, exact_with, is_thorough, simulated, without_each};
use kocka_lib::experiment::{Reductions, Request};
use kocka_lib::text::Lang;
use serde_json::{Map, Value, json};
use std::process::Command;

fn oracle(arguments: &[&str]) -> String {
    let output = Command::new("python3").args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// In the oracle's shape.
fn figures(exact: &Value) -> Value {
    let question = |figures: &Value| {
        let outcomes = figures["outcomes"].as_array().unwrap().iter();
        let outcomes = outcomes.map(|outcome| (outcome["value"].as_str().unwrap().into(), outcome["chance"].clone()));
        json!({ "outcomes": Map::from_iter(outcomes), "mean": figures["mean"] })
    };
    let questions = exact["questions"].as_object().unwrap().iter();
    let questions = Map::from_iter(questions.map(|(name, figures)| (name.clone(), question(figures))));
    json!({ "counted": exact["counted"], "questions": questions })
}

fn exact_fault(request: &Request, reductions: Reductions, expected: &Value) -> Option<String> {
    match (exact_with(request, reductions), expected["error_lines"].as_array()) {
        (Ok(exact), _) => (figures(&exact) != *expected).then(|| format!("{} {}", figures(&exact), exact["notes"])),
        (Err(error), Some(lines)) if lines.contains(&error.place.unwrap().line.into()) => None,
        (Err(error), _) => Some(Lang::En.tell(&error)),
    }
}

/// The plain interpreter must never come to an outcome, or an error, that CPython cannot.
fn simulation_fault(request: &Request, expected: &Value) -> Option<String> {
    let run = match (simulated(request, 50, 1), expected["error_lines"].as_array()) {
        (Ok(run), None) => run,
        (Ok(_), Some(_)) => return None,
        (Err(error), Some(lines)) if lines.contains(&error.place.unwrap().line.into()) => return None,
        (Err(error), _) => return Some(Lang::En.tell(&error)),
    };
    run["estimates"].as_object().unwrap().iter().find_map(|(name, estimate)| {
        let possible = &expected["questions"][name]["outcomes"];
        // So few trials may miss the numbers among which True is 1, and a table's amounts may cancel.
        let is_possible = |value: &str| {
            let as_number = value.replace("True", "1").replace("False", "0");
            possible.get(value).or(possible.get(as_number)).is_some() || run["form"] == "script"
        };
        let mut values = estimate["outcomes"].as_array()?.iter().map(|outcome| outcome["value"].as_str().unwrap());
        values.find(|value| !is_possible(value)).map(|value| format!("simulated {name} = {value}"))
    })
}

fn fault(case: &Value) -> Option<String> {
    let (source, expected) = (case["source"].as_str().unwrap(), &case["expected"]);
    let request = Request { input: case["input"].as_str().unwrap().into(), ..Request::of(source) };
    let mut switches = [("nothing", Reductions::ALL), ("all", Reductions::NONE)].into_iter().chain(without_each());
    let exact = switches.find_map(|(off, reductions)| {
        Some(format!("with {off} off: {}", exact_fault(&request, reductions, expected)?))
    });
    let found = exact.or_else(|| simulation_fault(&request, expected))?;
    Some(format!("{}\n{source}\n{found}\nexpected {expected}", case["name"]))
}

/// `KOCKA_PROGRAMS="5000 100"` takes the hundred programs from number 5,000 on.
#[test]
fn the_fractions_are_those_of_cpython_with_any_reduction_off() {
    let usual = if is_thorough() { "0 8000" } else { "0 800" };
    let chosen = std::env::var("KOCKA_PROGRAMS").unwrap_or(usual.into());
    let (first, count) = chosen.split_once(' ').unwrap();
    let lines = oracle(&["tests/experiments/oracle/main.py", first, count]);
    assert_eq!(lines.lines().count().to_string(), count);
    assert_none(lines.lines().filter_map(|line| fault(&serde_json::from_str(line).unwrap())));
}

/// Each operator, function and method with odd arguments too: Kocka must print the same, or fail where CPython does.
#[test]
fn each_call_does_what_it_does_in_cpython() {
    let lines = oracle(&["tests/experiments/oracle/calls.py", "3000"]);
    assert!(lines.lines().count() > 10_000);
    let faults = lines.lines().filter_map(|line| {
        let (source, expected): (String, Option<String>) = serde_json::from_str(line).unwrap();
        let run = simulated(&Request::of(&source), 1, 1);
        let printed =
            run.as_ref().ok().map(|run| run["estimates"]["result"]["outcomes"][0]["value"].as_str().unwrap_or("?"));
        (printed != expected.as_deref()).then(|| {
            format!("{}: {printed:?}, not {expected:?}", source.lines().skip(3).collect::<Vec<_>>().join("; "))
        })
    });
    assert_none(faults);
}

/// The same calls, with counters in place of an integer, a decimal and a part of a text.
#[test]
fn no_call_can_tell_a_counter_from_its_number() {
    let counting = "from random import randint\nn = 1\nn += randint(1, 2)\nrandint(1, 2)\n";
    let lines = oracle(&["tests/experiments/oracle/calls.py", "3000"]);
    let sources = lines.lines().filter_map(|line| {
        let (source, _): (String, Value) = serde_json::from_str(line).unwrap();
        let counters = [("2", "n"), ("0.5", "n / 4"), ("'-12'", "f'-1{n}'")];
        let changed = counters.iter().fold(source.clone(), |source, (value, counter)| {
            source.replace(&format!(" = {value}\n"), &format!(" = {counter}\n"))
        });
        // Printing `a` would end the reduction, and so hide what the call has done with it.
        (changed != source).then(|| format!("{counting}{}", changed.replace(", a])", "])")))
    });
    let sources: Vec<String> = sources.collect();
    assert!(sources.len() > 1000);
    assert_none(sources.into_iter().filter_map(|source| {
        let [with, without] = [true, false].map(|counters| {
            let exact = exact_with(&Request::of(&source), Reductions { counters, ..Reductions::ALL });
            exact.map_err(|error| Lang::En.tell(&error))
        });
        (with != without).then(|| format!("{source}\n{with:?}\n{without:?}"))
    }));
}

#[test]
fn the_oracle_itself_gives_known_answers() {
    oracle(&["tests/experiments/oracle/test_runner.py"]);
}

#[test]
fn a_wrong_fraction_would_be_noticed() {
    let source = "from random import randint\nprint(randint(1, 3) > 1)";
    let case = |chance| {
        let result = json!({ "outcomes": { "False": "1/3", "True": chance }, "mean": "2/3" });
        json!({ "source": source, "input": "", "expected": { "counted": "1", "questions": { "result": result } } })
    };
    assert!(fault(&case("2/3")).is_none() && fault(&case("1/2")).is_some());
}
