//! The keys and types that scripts rely on, and the terminal's text.

use crate::{exact_json, problem, small_labs, solve, split};
use kocka_lib::api::Simulation;
use kocka_lib::text::Lang;
use serde_json::{Value, json};

fn simulated(lab: &str, trials: Option<&str>, seed: Option<&str>) -> Value {
    let (name, pairs) = split(lab);
    let problem = problem(name);
    let simulation = Simulation::new(&problem, &pairs, trials, seed).unwrap();
    simulation.worded(&simulation.play(0..simulation.trials).unwrap(), Lang::En).unwrap()
}

#[test]
fn exact_answers_have_the_documented_keys() {
    let answers = [
        ("dice?n=2&dice=3", json!({"total": "8", "counts": ["1", "3", "3", "1"], "best": [4, 5], "chance": "3/8"})),
        ("dice?n=1", json!({"total": "1", "counts": ["1"], "best": [4], "chance": "1"})),
        ("doors", json!({"stay": "1/5", "switch": "2/5", "chance": "2/5"})),
        ("doors?host=random", json!({"stay": "1/3", "switch": "1/3", "chance": "1/3"})),
        (
            "coins?n=1&c1=1&c2=2&m1=3&m2=2",
            json!({"total": "2", "table": [["0", "0"], ["0", "1"], ["1", "0"]], "best": [null, 1, 0], "chance": "1"}),
        ),
        ("skulls?players=2", json!({"decided": "0", "profit": null, "worthwhile": false})),
        ("skulls?players=3", json!({"decided": "2/3", "profit": "1", "worthwhile": true})),
        ("skulls?prize=4", json!({"decided": "2/3", "profit": "-8/27", "worthwhile": false})),
        ("go-fish?held=3", json!({"total": "30045015", "counts": ["20030010", "10015005"], "chance": "1/3"})),
    ];
    for (lab, wanted) in answers {
        let answer = exact_json(lab);
        for (key, value) in wanted.as_object().unwrap() {
            assert_eq!(answer.get(key), Some(value), "{key} of {lab}");
        }
    }
}

#[test]
fn going_past_the_contest_or_relying_on_our_reading_gives_a_note() {
    for (lab, kind) in [
        ("dice?n=10", None),
        ("dice?n=11", Some("dice-past-contest")),
        ("dice?dice=5", Some("dice-past-contest")),
        ("doors?n=10&k=8", None),
        ("doors?n=11", Some("doors-past-contest")),
        ("doors?host=random", Some("doors-past-contest")),
        ("coins?n=10", None),
        ("coins?c1=0", Some("coins-past-contest")),
        ("skulls?players=3", Some("skulls-empty")),
        ("skulls?players=2", None),
    ] {
        assert_eq!(exact_json(lab)["notes"][0]["kind"].as_str(), kind, "{lab}");
    }
}

#[test]
fn each_estimate_stands_under_its_exact_figures_key() {
    for lab in &small_labs().collect::<Vec<_>>() {
        let (run, exact) = (simulated(lab, None, None), exact_json(lab));
        assert_eq!((&run["trials"], &run["seed"]), (&json!(10_000), &json!("1")));
        let (solution, name) = (solve(lab), split(lab).0);
        let main = if name == "skulls" { "decided" } else { "chance" };
        assert!(!crate::CONTEST_LABS.contains(&name) || run["estimates"].get(main).is_some(), "{lab}");
        assert_eq!(run["estimates"].as_object().unwrap().len(), solution.figures().len(), "{lab} repeats a key");
        for key in solution.figures().iter().map(|figure| figure.key.as_str()) {
            assert!(
                solution.json().get(key).is_none() && !["answer", "notes"].contains(&key),
                "{key} of {lab} is taken"
            );
        }
        for (key, estimate) in run["estimates"].as_object().unwrap() {
            assert_eq!(estimate.get("exact"), exact.get(key), "{key} of {lab}");
            let [low, value, high] = ["low", "value", "high"].map(|key| estimate.get(key).unwrap().as_f64());
            assert!(low <= value && value <= high, "{key} of {lab}: {estimate}");
            assert_eq!(
                value.is_none(),
                exact[key].is_null() || !crate::CONTEST_LABS.contains(&name) && estimate["counted"] == 0,
                "{key} of {lab}"
            );
        }
    }
}

#[test]
fn the_largest_seed_is_not_rounded_and_no_trials_give_no_estimate() {
    let run = simulated("dice", Some("0"), Some("18446744073709551615"));
    assert_eq!(run["seed"], "18446744073709551615");
    let nothing = json!({"exact": "73/648", "value": null, "low": null, "high": null, "counted": 0});
    assert_eq!(run["estimates"]["chance"], nothing);
}

#[test]
fn the_terminal_shows_figures_and_tables_in_each_language() {
    let problem = problem("doors");
    let simulation = Simulation::new(&problem, &split("doors?host=random").1, Some("1000"), None).unwrap();
    let report = simulation.report(&simulation.play(0..1000).unwrap()).unwrap();
    let texts = Lang::ALL.map(|lang| report.plain_text(lang));
    insta::assert_snapshot!(texts.join("\n\n"));
}
