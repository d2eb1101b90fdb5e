//! How a file is understood: its form, its loop, its questions and its parameters.

use super::{exact, exact_with, kinds_of_notes, request, script_after, simulated};
use kocka_lib::experiment::{Reductions, Request};
use serde_json::{Value, json};

fn means(exact: &Value) -> Value {
    exact["questions"]
        .as_object()
        .unwrap()
        .iter()
        .map(|(name, figures)| (name.clone(), figures["mean"].clone()))
        .collect()
}

#[test]
fn a_file_is_a_function_or_else_a_script_or_else_a_program() {
    let trial = "from random import *\ndef trial(n=2):\n    return randint(1, n)\n";
    let repeat = "total = 0\nfor _ in range(5000):\n    total += trial()\n";
    let guarded = format!("{trial}if __name__ == '__main__':\n    {}", repeat.replace('\n', "\n    "));
    let cases = [
        (trial.to_owned(), "function", None),
        (guarded, "function", None),
        (format!("{trial}{repeat}"), "script", Some(5)),
        (format!("{trial}{}", repeat.replace("5000", "999")), "program", None),
        (format!("{trial}print(trial())"), "program", None),
        (format!("{}print(trial(2))", trial.replace("n=2", "n")), "program", None),
        (
            script_after(
                "squares = []\nfor n in range(2000):\n    squares.append(n * n)",
                "wins += choice(squares) < 9",
            ),
            "script",
            Some(6),
        ),
        (script_after("", "if i % 100 == 0:\n    print(i, wins / (i + 1))\nwins += randint(0, 1)"), "script", Some(4)),
        (script_after("", "for i in range(2):\n    wins += randint(0, i)"), "script", Some(4)),
        (script_after("", "wins += randint(0, 1) * (i < 1)"), "program", None),
    ];
    for (source, form, line) in cases {
        let exact = exact(&source);
        assert_eq!(
            (&exact["form"], &exact["loop"], &exact["complete"]),
            (&json!(form), &json!(line), &json!(true)),
            "{source}"
        );
    }
}

#[test]
fn the_reader_may_choose_another_loop_or_none() {
    let source = "from random import *\nn = total = 0\nwhile n < 3:\n    n += 1\n    for _ in range(1000):\n        total += randint(0, 1)\nprint(total)";
    let with = |line| means(&exact_with(&Request { chosen_loop: line, ..request(source) }, Reductions::ALL).unwrap());
    assert_eq!(with(None), json!({ "total": "1/2" }));
    assert_eq!(with(Some(3)), json!({ "n": "1", "total": "500" }));
    assert_eq!(with(Some(0)), json!({ "result": "1500" }));
}

#[test]
fn only_what_is_reached_must_be_in_the_language() {
    let before = "import time, matplotlib.pyplot as plt\nstart = time.time()\nseed(start)\ndef unused():\n    try:\n        pass\n    finally:\n        pass";
    let exact = exact(&(script_after(before, "wins += random() < 0.3") + "class Plot:\n    pass\nplt.plot([wins])"));
    assert_eq!((means(&exact), kinds_of_notes(&exact)), (json!({ "wins": "3/10" }), vec!["seed-ignored"]));
}

#[test]
fn what_one_trial_leaves_is_harmless_unless_the_next_reads_it() {
    let harmless = [
        ("deck = [0, 1, 2, 3]", "shuffle(deck)\nwins += deck[0] == 0"),
        ("deck = [0, 1, 2, 3]\nshuffle(deck)", "shuffle(deck)\nwins += deck[0] == 0"),
        ("deck = [0, 1, 2, 3]", "wins += choice(deck) == 0\nshuffle(deck)"),
        ("deck = [0, 1, 2, 3]", "shuffle(deck)\ncard = deck.pop()\nwins += card == 0\ndeck.append(card)"),
        ("", "def own():\n    wins = 0\n    wins += 1\nown()\nwins += randint(1, 4) == 1"),
        ("coins = [5, 5]", "for j in range(2):\n    coins[j] = randint(0, 1)\nwins += sum(coins) == 2"),
        ("coins = []", "coins.clear()\ncoins += [randint(0, 1), randint(0, 1)]\nwins += sum(coins) == 2"),
        ("coins = []", "coins.append(randint(0, 3))\nwins += coins[0] == 0\ncoins = []"),
        ("total = 0", "total += randint(0, 1)\ntotal += randint(0, 1)\nwins += total == 2\ntotal = 0"),
        (
            "def play():\n    global wins, last\n    last = randint(1, 4)\n    if last == 4:\n        wins += 1",
            "play()",
        ),
    ];
    for (before, body) in harmless {
        let source = script_after(before, body);
        assert_eq!(means(&exact(&source)), json!({ "wins": "1/4" }), "{source}");
        let estimate = simulated(&request(&source), 10_000, 1).unwrap()["estimates"]["wins"]["value"].as_f64().unwrap();
        assert!((estimate - 0.25).abs() < 0.02, "{source}");
    }
}

#[test]
fn trials_that_depend_on_each_other_get_the_variable_named_and_no_figure() {
    let dependent = [
        ("place = 0", "place += choice([-1, 1])\nwins += place == 0", "carried-over", "place"),
        ("deck = list(range(5000))", "wins += deck.pop(randrange(2))", "carried-over", "deck"),
        ("deck = [0, 1, 2]", "wins += deck[0]\nshuffle(deck)", "carried-over", "deck"),
        ("rows = [[0], [0]]", "wins += rows[1][0]\nrows[1][0] = randint(0, 1)", "carried-over", "rows"),
        ("counts = [0, 0]\nsame = counts", "counts[randint(0, 1)] += 1\nwins += same[0]", "carried-over", "counts"),
        ("counts = [[0] * 2] * 2", "counts[randint(0, 1)][0] += 1", "carried-over", "counts"),
        (
            "def add(n, seen=[]):\n    seen.append(n)\n    return len(seen)",
            "wins += add(randint(0, 1))",
            "carried-over",
            "add",
        ),
        ("numbers = iter(range(5000))", "wins += next(numbers) * randint(0, 1)", "carried-over", "numbers"),
        ("over = False", "wins += over\nif randint(1, 50) == 1:\n    over = True", "carried-over", "over"),
        ("deck = [0, 1, 2]\nshuffle(deck)", "wins += deck[0] * randint(0, 1)", "draw-before-loop", "deck"),
        (
            "def throw():\n    return randint(1, 6)\ngoal = throw()",
            "wins += throw() == goal",
            "draw-before-loop",
            "goal",
        ),
    ];
    for (before, body, kind, name) in dependent {
        let request = request(&script_after(before, body));
        for error in
            [exact_with(&request, Reductions::ALL), simulated(&request, 1000, 1)].map(|result| result.expect_err(body))
        {
            assert_eq!(error.kind(), kind, "{body}");
            assert!(kocka_lib::text::Lang::En.tell(&error).contains(&format!("“{name}”")), "{body}: {error:?}");
        }
    }
}

#[test]
fn a_leftover_too_rare_to_be_simulated_is_still_found() {
    let source = script_after("over = False", "wins += over\nif random() < 1e-30:\n    over = True");
    assert_eq!(exact_with(&request(&source), Reductions::ALL).unwrap_err().kind(), "carried-over");
}

#[test]
fn what_a_program_prints_is_a_number_if_it_reads_as_one() {
    let cases = [
        ("print(' 007 ')", "7", json!("7")),
        ("print(1 / 3)", "1/3", json!("1/3")),
        ("print(f'{1 / 3:.2f}')", "33/100", json!("33/100")),
        ("print(1, 2, sep='', end='')", "12", json!("12")),
        ("print(int(input('Sides? ')) + 1)", "7", json!("7")),
        ("print(0.1 + 0.2 == 0.3)", "True", json!("1")),
        ("print('a third is', 1 / 3)", "a third is 0.3333333333333333", Value::Null),
        ("print({3, 1, 2})\nexit()\nprint(4)", "{1, 2, 3}", Value::Null),
    ];
    for (source, value, mean) in cases {
        let result = &exact(source)["questions"]["result"];
        assert_eq!(
            (&result["outcomes"], &result["mean"]),
            (&json!([{ "value": value, "chance": "1" }]), &mean),
            "{source}"
        );
    }
    assert_eq!(kinds_of_notes(&exact("x = 1")), ["prints-nothing"]);
}

const BIASED: &str = r#""""A biased coin

    Toss it, and
    see.
"""
from random import random
def trial(
    tosses=2,  # 1..10 Number of tosses
    p=1/3,  # Chance of heads: 0.1 .. 0.9
    shift=-4, twice=False,  # Count them twice
    side="heads",  # Side that counts (heads or tails)
    prizes=(1, 2),
):
    heads = sum(random() < p for _ in range(tosses))
    return (heads if side == "heads" else tosses - heads) * (1 + twice) + shift
"#;

#[test]
fn the_docstring_and_the_comments_describe_a_game() {
    let exact = exact(BIASED);
    assert_eq!((&exact["title"], &exact["rules"]), (&json!("A biased coin"), &json!("Toss it, and\nsee.")));
    let described = exact["parameters"].as_array().unwrap().iter();
    let described = described
        .map(|own| Value::from_iter(["name", "label", "value", "low", "high", "choices"].map(|key| own[key].clone())));
    let expected = json!([
        ["tosses", "Number of tosses", "2", "1", "10", []],
        ["p", "Chance of heads", "1/3", "1/10", "9/10", []],
        ["shift", "", "-4", "-8", "8", []],
        ["twice", "Count them twice", "False", null, null, []],
        ["side", "Side that counts", "heads", null, null, ["heads", "tails"]],
    ]);
    assert_eq!(Value::from_iter(described), expected);
}

#[test]
fn a_span_may_have_decimal_commas() {
    let own = &exact("def trial(\n    p=0.5,  # Chance: 0,1..0,9\n):\n    return p")["parameters"][0];
    assert_eq!(["label", "low", "high"].map(|key| own[key].as_str().unwrap()), ["Chance", "1/10", "9/10"]);
}

#[test]
fn parameters_are_read_as_people_type_them() {
    for p in ["0.25", "0,25", "1/4", "25%", " .25 "] {
        let given = [("tosses", "1e2"), ("p.p", p), ("shift", "-1"), ("twice", "true"), ("side", "Tails")];
        let parameters = given.map(|(name, value)| (name.into(), value.into())).into();
        assert_eq!(
            means(&exact_with(&Request { parameters, ..request(BIASED) }, Reductions::ALL).unwrap()),
            json!({ "result": "149" })
        );
    }
}

#[test]
fn a_likely_slip_gets_a_note() {
    let slips = [
        ("def trial(n):\n    return randint(1, n)", vec!["trial-needs-defaults", "prints-nothing"]),
        ("def trial():\n    return randint(1, 6)\nprint(trial())", vec!["trial-not-used"]),
        ("def trial():\n    if randint(1, 6) == 6:\n        return True", vec!["only-true"]),
        ("for _ in range(1000):\n    wins = +randint(0, 1)", vec!["no-questions"]),
        ("n = x = 0\nwhile n < 5000:\n    n += 1\n    x += random() ** 2", vec!["inexact", "one-trial"]),
        ("print('Sum:', randint(1, 6) + randint(1, 6))", vec!["prints-words"]),
        ("print(randint(1, 6), randint(1, 6))", vec![]),
        ("wins = 0\nfor _ in range(100):\n    wins += randint(0, 1)\nprint('Wins:', wins)", vec!["one-trial"]),
        ("def trial():\n    return random()<0,3", vec!["decimal-comma"]),
        ("print(random() < 0,25)", vec!["decimal-comma"]),
        ("def trial():\n    return 0,5 * randint(1,6)", vec!["decimal-comma"]),
        ("a,b = 1,2\nat = 0,0\nx1 = (1,5)\nx = x1,2\nprint(max(a < 0.5,1, randint(1,6)))", vec![]),
        ("print(randint(1, int(input())))\ninput('Press Enter')", vec![]),
    ];
    for (source, kinds) in slips {
        assert_eq!(kinds_of_notes(&exact(&format!("from random import *\n{source}"))), kinds, "{source}");
    }
}

#[test]
fn a_loop_that_runs_more_than_once_says_which_run_it_is_and_which_others_there_are() {
    let inner = "        hits = 0\n        for _ in range(1000):\n            for m in [n]:\n                hits += throw(m) == goal\n";
    let throw = "def throw(n):\n    for _ in range(1):\n        return randint(1, n)\n";
    let later = "for _ in range(1000):\n    random()";
    let exact = exact(&format!(
        "from random import *\n{throw}def sweep(goal):\n    for n in (4, 5):\n{inner}sweep(2)\n{later}"
    ));
    assert_eq!((&exact["context"], &exact["other_loops"]), (&json!({ "goal": "2", "n": "4" }), &json!([12])));
    assert_eq!(means(&exact), json!({ "hits": "1/4" }));
}

#[test]
fn a_line_of_progress_may_read_the_clock() {
    let progress = "if i % 100 == 0:\n    print(i, time.time() - start)\ntime.sleep(0.1)\nwins += randint(0, 1)";
    assert_eq!(means(&exact(&script_after("import time\nstart = time.time()", progress))), json!({ "wins": "1/2" }));
}
