//! "How many trials are enough?", against textbook formulas and against playing that many.

use crate::{figure, integer_of, run, solve, value_of};
use kocka_lib::message::{Message, Value};
use kocka_lib::teach::enough::{for_precision, for_race, spread};
use kocka_lib::text::Lang;

const RUNS: u64 = 1000;

fn needed(message: &Message) -> u64 {
    let Value::Message(about) = value_of(message, "needed") else { panic!("{message:?}") };
    integer_of(about, "trials") as u64
}

fn race(lab: &str, trials: u64) -> Message {
    let solution = solve(lab);
    for_race(solution.race().as_ref(), solution.expected(), trials)
}

#[test]
fn the_dice_match_the_textbook_formulas() {
    let (chance, expected) = (figure("dice", "chance"), solve("dice").expected().to_vec());
    // With p = 146/1296: 1.96·√(p(1 − p)/10,000) = 0.0062, and 1.96²·p(1 − p)/0.001² = 384,007.
    assert!(Lang::En.say(&spread(&chance, &expected, 10_000)).contains("±0.62 percentage points"));
    assert_eq!(needed(&for_precision(&chance, &expected, 3).unwrap()), 390_000);
    // With q = 140/1296: 1.645²·(p + q − (p − q)²)/(p − q)² = 27,853, and ties add 1/(p − q) = 216.
    assert_eq!(needed(&race("dice", 0)), 29_000);
    assert!(Lang::En.say(&race("dice", 100)).contains("may lead by luck"));
    assert!(Lang::En.say(&race("dice", 29_000)).contains("You have played that many"));
}

#[test]
fn a_margin_is_promised_only_where_it_holds_about_95_times_in_100() {
    for (lab, key) in [("dice", "chance"), ("dice?from=24", "range"), ("doors", "switch"), ("go-fish", "poker")] {
        let (figure, expected) = (figure(lab, key), solve(lab).expected().to_vec());
        let (chance, mut promises) = (figure.exact.as_ref().unwrap().to_f64(), 0);
        for trials in (1..8000).filter(|&trials| spread(&figure, &expected, trials).key == "enough-spread").take(200) {
            let n = trials as f64;
            let margin = 1.96 * (chance * (1.0 - chance) / n).sqrt();
            let (mut of_hits, mut within) = ((1.0 - chance).powf(n), 0.0);
            for hits in (0..=trials).map(|hits| hits as f64) {
                within += if (hits / n - chance).abs() <= margin { of_hits } else { 0.0 };
                of_hits *= (n - hits) / (hits + 1.0) * chance / (1.0 - chance);
            }
            assert!(within > 0.915, "{lab} with {trials} trials: {within}");
            promises += 1;
        }
        assert_eq!(promises, 200, "{lab}");
    }
}

#[test]
fn that_many_trials_reach_the_precision_about_95_times_in_100() {
    for lab in ["dice", "doors?host=random", "coins", "skulls", "go-fish"] {
        let (game, solution) = (crate::game(lab), solve(lab));
        for figure in solution.figures() {
            let trials = needed(&for_precision(figure, solution.expected(), 2).unwrap());
            let exact = figure.exact.as_ref().unwrap().to_f64();
            let error = |seed| figure.gauge.read(&run(&game, seed, 0..trials)).unwrap().value - exact;
            let reached = (0..RUNS).filter(|&seed| error(seed).abs() <= 0.01).count();
            assert!((925..=980).contains(&reached), "{} of {lab}: {reached} with {trials}", figure.key);
        }
    }
}

#[test]
fn that_many_trials_put_the_best_ahead_about_95_times_in_100() {
    let few = ["doors", "doors?n=3", "doors?n=10&k=8", "coins?m1=2", "skulls", "skulls?players=4", "go-fish?held=3"];
    for lab in ["dice", "doors?n=10&k=1", "coins?n=9", "skulls?prize=4", "go-fish"].into_iter().chain(few) {
        let (game, solution) = (crate::game(lab), solve(lab));
        let (lead, trials) = (solution.race().unwrap().lead.unwrap(), needed(&race(lab, 0)));
        let sign = lead.limit(solution.expected()).unwrap().0.signum();
        let is_ahead = |seed| lead.read(&run(&game, seed, 0..trials)).is_some_and(|lead| lead.value * sign > 0.0);
        let ahead = (0..RUNS).filter(|&seed| is_ahead(seed)).count();
        assert!(ahead >= 925 && (ahead <= 975 || trials < 100), "{lab}: {ahead} with {trials}");
    }
}

#[test]
fn ties_lone_choices_and_hopeless_races_are_named() {
    for lab in ["dice?dice=3", "dice?dice=1", "doors?host=random", "coins?n=1&m1=1"] {
        assert_eq!(race(lab, 0).key, "enough-tie", "{lab}");
    }
    for lab in ["dice?n=1", "coins?m2=1", "skulls?players=2"] {
        assert_eq!(race(lab, 0).key, "enough-no-rival", "{lab}");
    }
    for lab in ["dice?n=1000&dice=100", "coins?n=10000"] {
        assert!(Lang::En.say(&race(lab, 0)).contains("more than 1,000,000,000,000 trials"), "{lab}");
    }
}

#[test]
fn only_a_certain_figure_is_said_to_leave_nothing_to_chance() {
    for (lab, key, message) in [
        ("dice?n=1", "chance", "enough-no-spread"),
        ("dice?from=4", "range", "enough-no-spread"),
        ("coins?m1=8&m2=4", "chance", "enough-no-spread"),
        ("skulls?players=3", "profit", "enough-no-spread"),
        ("skulls?players=4&prize=1000", "profit", "enough-no-spread"),
        ("dice?dice=24&from=143", "range", "enough-one-sided"),
        ("dice?dice=24&to=142", "range", "enough-one-sided"),
    ] {
        let (figure, expected) = (figure(lab, key), solve(lab).expected().to_vec());
        assert_eq!(spread(&figure, &expected, 100).key, message, "{lab}");
        assert_eq!(for_precision(&figure, &expected, 2), None, "{lab}");
    }
}
