//! Conditional figures, results without a largest value, trials that never end, and bounds.

use super::{UNTIL_SIX, exact, files, kinds_of_notes, ratio, request, script, simulated, trial, values};
use dashu_ratio::RBig;
use kocka_lib::experiment::{Experiment, ExperimentReport, Reductions, RunPlan};
use kocka_lib::text::Lang;
use serde_json::{Value, json};

#[test]
fn a_result_without_a_largest_value_lists_fifty_and_the_rest() {
    let ways = [
        trial("n = 1\nwhile randint(1, 6) != 6:\n    n += 1\nreturn n"),
        trial("return 1 if randint(1, 6) == 6 else 1 + trial()"),
        trial("def go(n):\n    return n if randint(1, 6) == 6 else go(n + 1)\nreturn go(1)"),
    ];
    for source in ways {
        let (exact, miss) = (exact(&source), ratio(&json!("5/6")));
        let result = &exact["questions"]["result"];
        assert_eq!(
            (&exact["complete"], &result["mean"], ratio(&result["rest"])),
            (&json!(true), &json!("6"), miss.pow(50))
        );
        assert_eq!(values(result).len(), 50);
        for (misses, outcome) in (0..).zip(result["outcomes"].as_array().unwrap()) {
            assert_eq!(
                (ratio(&outcome["value"]), ratio(&outcome["chance"])),
                ((misses + 1).into(), miss.pow(misses) / RBig::from(6))
            );
        }
    }
}

#[test]
fn a_result_that_falls_lists_its_largest_and_one_that_wanders_only_its_mean() {
    let falling = exact(&trial("money = 10\nwhile randint(0, 1):\n    money -= 2\nreturn money"));
    let result = &falling["questions"]["result"];
    assert_eq!((values(result)[0], values(result)[49], &result["mean"]), ("-88", "10", &json!("8")));
    let wandering = exact(&trial("money = 0\nwhile randint(0, 1):\n    money += choice([-1, 3])\nreturn money"));
    assert_eq!(wandering["questions"]["result"], json!({ "outcomes": [], "rest": "1", "mean": "1" }));
    assert_eq!((&wandering["complete"], kinds_of_notes(&wandering)), (&json!(false), vec!["outcomes-not-listed"]));
}

#[test]
fn none_makes_the_mean_of_a_counter_conditional_too() {
    // Given that all throws up to the first six are even, their mean number is 3/2 and not 3.
    let body = "n = 1\nwhile (die := randint(1, 6)) != 6:\n    if die % 2:\n        return None\n    n += 1\nreturn n";
    let whole = exact(&trial(body));
    assert_eq!((&whole["counted"], &whole["questions"]["result"]["mean"]), (&json!("1/4"), &json!("3/2")));
    let within = exact(&trial(
        &body.replace("None", "{'even': False, 'n': None}").replace("return n", "return {'even': True, 'n': n}"),
    ));
    let figures = [&within["counted"], &within["questions"]["even"]["chance"], &within["questions"]["n"]["mean"]];
    assert_eq!(figures, ["1", "1/4", "3/2"]);
    assert_eq!(kinds_of_notes(&exact(&trial("randint(1, 6)"))), ["nothing-counts"]);
}

fn assert_close_bounds(figures: &Value, key: &str, truth: &str) {
    let [low, high] = ["low", "high"].map(|end| ratio(&figures[format!("{key}_{end}")]));
    let truth = ratio(&json!(truth));
    assert!(low <= truth && truth <= high && high - low < ratio(&json!("1/1000000")), "{figures}");
}

#[test]
fn a_program_that_prints_every_throw_is_told_so() {
    let source =
        "from random import *\nwhile True:\n    die = randint(1, 6)\n    print(die)\n    if die == 6:\n        break";
    let exact = exact(source);
    assert_eq!((kinds_of_notes(&exact), &exact["other_loops"]), (vec!["too-many-cases"], &json!([])));
    assert!(exact["notes"][0]["message"].as_str().unwrap().contains("Print only once"), "{exact}");
}

#[test]
fn a_script_gets_bounds_if_a_trial_adds_a_known_amount_at_most() {
    let body = format!("wins += 2\n{UNTIL_SIX}counts[n % 2] += 1\nif n % 2:\n    wins += 3");
    let questions = &exact(&script(&body))["questions"];
    assert_close_bounds(&questions["wins"], "mean", "40/11");
    assert_close_bounds(&questions["counts"]["outcomes"][0], "chance", "5/11");
    assert_close_bounds(&questions["counts"]["outcomes"][1], "chance", "6/11");
    let bet = script(&format!("{UNTIL_SIX}if n % 2:\n    wins -= 3\nelse:\n    wins += 5"));
    let experiment = Experiment::load(&request(&bet)).unwrap();
    let figures = experiment.solver(Reductions::ALL).unwrap().finish().unwrap();
    let plan = RunPlan { seed: 1, trials: 10, is_chosen: true };
    let mut report = ExperimentReport { experiment: &experiment, exact: Some(&figures), run: None };
    assert_close_bounds(&report.json(Lang::En)["questions"]["wins"], "mean", "7/11");
    let tally = experiment.simulate(plan).unwrap();
    report.run = Some((&tally, plan));
    assert!(report.text(Lang::En).contains("between 0.636363"), "{}", report.text(Lang::En));
    for unbounded in ["wins += n * n", "for _ in range(n):\n    wins += 1"] {
        let figures = &exact(&script(&format!("{UNTIL_SIX}{unbounded}")))["questions"]["wins"];
        assert!(figures["mean"].is_null() && figures["mean_high"].is_null(), "{unbounded}: {figures}");
    }
}

#[test]
fn the_chance_of_never_ending_stays_in_the_denominator() {
    let source = trial(
        "die = randint(1, 6)\nwhile die > 4:\n    for _ in range(3):\n        random()\nif die > 1:\n    return {'two': die == 2, 'die': die}",
    );
    let exact = exact(&source);
    assert_eq!([&exact["endless"], &exact["counted"], &exact["questions"]["two"]["chance"]], ["1/3", "5/6", "1/5"]);
    assert_eq!((&exact["questions"]["die"]["mean"], &exact["complete"]), (&Value::Null, &json!(false)));
    assert_eq!((kinds_of_notes(&exact), &exact["notes"][0]["line"]), (vec!["endless"], &json!(5)));
    let run = simulated(&request(&source), 60, 1).unwrap();
    let (unfinished, two) = (run["unfinished"].as_u64().unwrap(), &run["estimates"]["two"]);
    assert!((10..=30).contains(&unfinished) && run["trials"] == 60, "{run}");
    assert_eq!(two["counted"], run["estimates"]["die"]["counted"].as_u64().unwrap() + unfinished);
    assert_eq!((kinds_of_notes(&run), &run["notes"][0]["line"]), (vec!["unfinished"], &json!(5)));
}

#[test]
fn a_trial_may_take_a_million_steps() {
    let source = trial("n = 0\nfor i in range(1_000_000):\n    n += i % 3\nreturn n + randint(0, 2)");
    assert_eq!(exact(&source)["questions"]["result"]["mean"], "1000000");
    assert_eq!(simulated(&request(&source), 2, 1).unwrap()["unfinished"], 0);
}

#[test]
fn a_game_may_have_a_million_states() {
    let source = trial("a = randrange(1000)\nb = randrange(1000)\nreturn (a + randint(0, 1)) % 7 > b % 2");
    let mut solver = Experiment::load(&request(&source)).unwrap().solver(Reductions::ALL).unwrap();
    assert!(solver.finish().unwrap().is_complete && solver.states() > 1_000_000);
}

#[test]
fn bounds_hold_the_true_chance_where_little_is_unexplored() {
    let tosses =
        "tosses = ''\nwhile not tosses.endswith(('HH', 'TH')):\n    tosses += choice('HT')\nreturn tosses[-2:] == 'HH'";
    let read = "n = 1\nwhile randint(1, 6) != 6:\n    n += 1\nreturn n % 2 == 1";
    for (body, truth) in [(tosses, "1/4"), (read, "6/11")] {
        let exact = exact(&trial(body));
        let result = &exact["questions"]["result"];
        assert_close_bounds(result, "chance", truth);
        assert_eq!((&result["chance"], &exact["complete"]), (&Value::Null, &json!(false)));
    }
}

#[test]
fn a_cycle_too_large_to_solve_gets_bounds_on_its_mean() {
    // By symmetry, the walk leaves the cube at a mean x of 0.
    let body = "p = [0, 0, 0]\nwhile max(map(abs, p)) < 8:\n    p[randrange(3)] += choice([-1, 1])\nreturn p[0]";
    let result = &exact(&trial(body))["questions"]["result"];
    let (low, high) = (ratio(&result["mean_low"]), ratio(&result["mean_high"]));
    assert!(result["mean"].is_null() && low <= RBig::ZERO && RBig::ZERO <= high && high - low < RBig::ONE, "{result}");
}

#[test]
fn beyond_reach_the_line_is_named_and_the_simulation_still_runs() {
    let cases = [
        ("x = random()\nreturn x * x < 0.25", "inexact", 5, 0.5),
        ("x = random()\nreturn x < random()", "inexact", 5, 0.5),
        ("return randint(1, 4) < math.sqrt(5)", "inexact", 4, 0.5),
        ("return randint(1, 10 ** 30) % 4 == 0", "draw-too-wide", 4, 0.25),
        (
            "dice = []\nfor _ in range(40):\n    dice.append(randint(1, 6))\nreturn dice[0] < dice[-1]",
            "too-many-cases",
            6,
            15.0 / 36.0,
        ),
    ];
    for (body, kind, line, truth) in cases {
        let (exact, run) = (exact(&trial(body)), simulated(&request(&trial(body)), 10_000, 1).unwrap());
        assert_eq!((kinds_of_notes(&exact), &exact["notes"][0]["line"]), (vec![kind], &json!(line)), "{body}");
        assert_eq!(exact["questions"]["result"], json!({ "outcomes": [], "rest": null, "chance": null, "mean": null }));
        assert!((run["estimates"]["result"]["value"].as_f64().unwrap() - truth).abs() < 0.02, "{body}");
        assert_eq!(exact["notes"][0]["message"].as_str().unwrap().contains("“dice”"), kind == "too-many-cases");
    }
}

#[test]
fn the_step_from_the_edge_gets_no_wrong_figure() {
    for (name, source) in files("beyond") {
        let (exact, run) = (exact(&source), simulated(&request(&source), 20, 1).unwrap());
        assert_eq!(exact["complete"], false, "{name}");
        assert!(exact["questions"].as_object().unwrap().values().all(|figures| figures["mean"].is_null()), "{name}");
        assert!(run["trials"] == 20 && (3..=17).contains(&run["unfinished"].as_u64().unwrap()), "{name}: {run}");
    }
}

#[test]
fn a_hundred_dice_are_summed_however_they_are_drawn() {
    let ways = ["return sum(randint(1, 6) for _ in range(100))", "return sum(choices(range(1, 7), k=100))"];
    let [folded, dealt] = ways.map(|body| exact(&trial(body))["questions"]["result"].take());
    assert_eq!((values(&folded).len(), &folded["mean"], &folded), (501, &json!("350"), &dealt));
}

#[test]
fn a_distribution_too_long_to_list_keeps_its_mean_and_says_so() {
    let exact = exact(&trial("return sum(randint(0, 1) * 2 ** place for place in range(40))"));
    let result = &exact["questions"]["result"];
    assert_eq!((values(result).len(), &result["mean"]), (50, &json!("1099511627775/2")));
    assert_eq!((&exact["complete"], kinds_of_notes(&exact)), (&json!(false), vec!["outcomes-not-listed"]));
}
