//! The games in `games`. Each ends with its answers, which were worked out without Kocka.

use super::{assert_none, exact_with, files, is_thorough, ratio, request, simulated, without_each};
use kocka_lib::experiment::{Experiment, Reductions};
use serde_json::Value;

fn outcome<'a>(figures: &'a Value, value: &str) -> Option<&'a Value> {
    figures["outcomes"].as_array()?.iter().find(|outcome| outcome["value"] == value)
}

fn float(fraction: &Value) -> f64 {
    ratio(fraction).to_f64().value()
}

#[test]
fn each_game_has_its_known_answers() {
    for (name, source) in files("games") {
        let exact = exact_with(&request(&source), Reductions::ALL).unwrap_or_else(|error| panic!("{name}: {error:?}"));
        assert_eq!(exact["complete"], true, "{name}: {}", exact["notes"]);
        let answers: Vec<_> =
            source.lines().filter_map(|line| line.strip_prefix("# answer: ")?.split_once(" = ")).collect();
        assert!(!answers.is_empty(), "{name}");
        for (figure, expected) in answers {
            let (question, figure) = figure.split_once(' ').unwrap();
            let figures = &exact["questions"][question];
            let found = figure
                .strip_prefix("outcome ")
                .map_or(&figures[figure], |value| &outcome(figures, value).unwrap()["chance"]);
            assert_eq!(found, expected, "{name}: {question} {figure}");
        }
    }
}

/// A game that grows too large without a reduction is passed over, but each reduction must change some game's states.
#[test]
fn switching_a_reduction_off_changes_the_states_but_no_figure() {
    let work = if is_thorough() { 200_000_000 } else { 3_000_000 };
    let mut compared = [0; 6];
    for (name, source) in files("games") {
        let experiment = Experiment::load(&request(&source)).unwrap();
        let mut solver = experiment.solver(Reductions::ALL).unwrap();
        let expected = solver.finish().unwrap();
        for (index, (off, reductions)) in without_each().into_iter().enumerate() {
            let mut other = experiment.solver(reductions).unwrap();
            let Some(figures) = other.advance(work).unwrap() else { continue };
            if figures.is_complete {
                assert_eq!(figures, expected, "{name} without {off}");
            }
            compared[index] += usize::from(other.states() != solver.states() || !figures.is_complete);
        }
    }
    assert!(!compared.contains(&0), "{compared:?}");
}

/// The outcomes whose simulated share is more than five standard deviations from their exact chance, and such means.
fn disagreements(exact: &Value, run: &Value) -> Vec<String> {
    let mut found = Vec::new();
    for (name, figures) in exact["questions"].as_object().unwrap() {
        let estimate = &run["estimates"][name];
        let number = |key: &str| estimate[key].as_f64().unwrap();
        if figures["mean"].is_string()
            && (number("value") - float(&figures["mean"])).abs() > 1.3 * (number("high") - number("low")) + 1e-9
        {
            found.push(format!("{name}: {} is far from {}", estimate["value"], figures["mean"]));
        }
        for entry in figures["outcomes"].as_array().unwrap() {
            let share =
                outcome(estimate, entry["value"].as_str().unwrap()).map_or(0.0, |own| own["share"].as_f64().unwrap());
            let (chance, trials) = (float(&entry["chance"]), number("counted"));
            // The last term is for the outcomes that are too rare for a normal curve.
            if (share - chance).abs() > 5.0 * (chance * (1.0 - chance) / trials).sqrt() + 4.0 / trials {
                found.push(format!("{name}: {entry} came up with {share}"));
            }
        }
    }
    found
}

#[test]
fn each_simulation_agrees_with_its_exact_answer() {
    assert_none(files("games").into_iter().flat_map(|(name, source)| {
        let trials = if name == "ruin-50" { 4000 } else { 100_000 };
        let (exact, run) = (exact_with(&request(&source), Reductions::ALL), simulated(&request(&source), trials, 7));
        disagreements(&exact.unwrap(), &run.unwrap()).into_iter().map(move |fault| format!("{name}: {fault}"))
    }));
}

/// Each pair is a game, and the game that a wrong reduction would solve in its place.
#[test]
fn the_answer_of_a_wrong_reduction_would_not_agree() {
    let pairs = [
        (
            "d = [randint(1, 6) for _ in range(2)]; print(d[0])",
            "d = sorted(randint(1, 6) for _ in range(2)); print(d[0])",
        ),
        ("d = sample(range(30), 5); print(len(set(d)) < 5)", "d = choices(range(30), k=5); print(len(set(d)) < 5)"),
        (
            "print(len({randint(1, 365) for _ in range(23)}) < 23)",
            "print(len({randint(1, 365) for _ in range(22)}) < 22)",
        ),
    ];
    for (game, mistaken) in pairs {
        let [game, mistaken] = [game, mistaken].map(|source| request(&format!("from random import *\n{source}")));
        let run = simulated(&game, 100_000, 7).unwrap();
        assert_eq!(disagreements(&exact_with(&game, Reductions::ALL).unwrap(), &run), [""; 0]);
        assert!(!disagreements(&exact_with(&mistaken, Reductions::ALL).unwrap(), &run).is_empty());
    }
}
