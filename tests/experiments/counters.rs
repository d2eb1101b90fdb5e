//! Counters without a bound: scaled, compared, printed with words, and passed on by calls.

use super::{UNTIL_SIX, exact, ratio, script, trial, values};
use dashu_ratio::RBig;
use serde_json::{Value, json};

#[test]
fn counters_may_be_added_together_scaled_or_doubled() {
    let phases = "total = 0\nfor left in range(6, 0, -1):\n    n = 1\n    while randint(1, 6) > left:\n        n += 1\n    total += n\nreturn 10 * total - 7";
    assert_eq!(exact(&trial(phases))["questions"]["result"]["mean"], "140");
    // St Petersburg has no mean, and none may be given.
    let doubled = exact(&trial("prize = 1\nwhile randint(0, 1):\n    prize += prize\nreturn prize"));
    assert_eq!((&doubled["complete"], &doubled["questions"]["result"]["mean"]), (&json!(false), &Value::Null));
}

#[test]
fn a_counter_without_a_bound_may_be_compared_with_numbers() {
    let miss = ratio(&json!("5/6"));
    let chance = |source: &str| ratio(&exact(source)["questions"]["result"]["chance"]);
    for mark in [0, 1, 2, 10, 50, 51, 300] {
        assert_eq!(chance(&trial(&format!("{UNTIL_SIX}return n > {mark}"))), miss.pow(mark));
        let counted = exact(&script(&format!("{UNTIL_SIX}if {mark} < n:\n    wins += 1")));
        assert_eq!(ratio(&counted["questions"]["wins"]["mean"]), miss.pow(mark));
    }
    assert_eq!(chance(&trial(&format!("{UNTIL_SIX}return 3 <= n < 7"))), miss.pow(2) - miss.pow(6));
    assert_eq!(chance(&trial(&format!("{UNTIL_SIX}return n in (1, 3)"))), ratio(&json!("61/216")));
    let mean =
        |ending: &str| exact(&trial(&format!("{UNTIL_SIX}return {ending}")))["questions"]["result"]["mean"].take();
    assert_eq!([mean("min(n, 2)"), mean("max(n, 2)"), mean("n if n > 10 else None")], ["11/6", "37/6", "16"]);
    let shifted = ["n - 1 >= 10", "2 * n > 20", "n > 10.5", "10 - n < 0", "n not in range(11)", "not max(0, 11 - n)"];
    for test in shifted {
        assert_eq!(chance(&trial(&format!("{UNTIL_SIX}return {test}"))), miss.pow(10), "{test}");
    }
    let moving = |step: &str| trial(&format!("money = 5\nwhile randint(0, 1):\n    money += {step}\nreturn money > 2"));
    assert_eq!(chance(&moving("-1")), ratio(&json!("7/8")));
    // One that goes both ways may come back over its mark.
    let wandering = &exact(&moving("choice([-1, 1])"))["questions"]["result"];
    assert!(wandering["chance"].is_null() && ratio(&wandering["chance_high"]) < RBig::ONE, "{wandering}");
    assert_eq!(
        chance(&trial("n = 0\nfor _ in range(3):\n    n += randint(0, 1)\nreturn random() * 4 < n")),
        ratio(&json!("3/8"))
    );
}

#[test]
fn a_counter_may_count_in_decimals() {
    let ways = [
        trial(&format!("{UNTIL_SIX}return n / 2")),
        trial(&format!("{UNTIL_SIX}return 0.5 * n")),
        trial(&format!("{}return n", UNTIL_SIX.replace("= 1", "= 0.5"))),
        format!("from random import *\n{}print(n)", UNTIL_SIX.replace("= 1", "= 0.5")),
    ];
    for source in ways {
        let result = &exact(&source)["questions"]["result"];
        assert_eq!((&values(result)[..3], &result["mean"]), (&["1/2", "1", "3/2"][..], &json!("3")), "{source}");
        assert_eq!((&result["outcomes"][1]["chance"], values(result).len()), (&json!("5/36"), 50), "{source}");
    }
    let prices = "cost = 0\nwhile randint(0, 1):\n    cost += choice([1, 0.25, 0.1])\nwins += cost";
    assert_eq!(exact(&script(prices))["questions"]["wins"]["mean"], "9/20");
}

#[test]
fn a_call_as_a_functions_last_statement_is_a_jump_unless_it_returns_something() {
    let printed = |source: &str| exact(&format!("from random import *\n{source}"))["questions"]["result"].take();
    let ways = [
        "def play(n):\n    if randint(1, 6) == 6:\n        print(n)\n    else:\n        play(n + 1)\nplay(1)",
        "def play(n):\n    if randint(1, 6) < 6:\n        again(n)\n        return\n    print(n)\ndef again(n):\n    play(n + 1)\nplay(1)",
    ];
    ways.into_iter().for_each(|source| assert_eq!(printed(source)["mean"], "6", "{source}"));
    let forgetful = "def die():\n    return randint(1, 6)\ndef play():\n    die()\nprint(play())";
    assert_eq!(values(&printed(forgetful)), ["None"]);
}

#[test]
fn a_counter_may_be_printed_with_words() {
    let program = |ending: &str| exact(&format!("from random import *\n{UNTIL_SIX}{ending}"));
    let plain = program("print(n)");
    assert_eq!(program("print(f' {n}')"), plain);
    let mut expected = plain["questions"]["result"].clone();
    expected.as_object_mut().unwrap().remove("mean");
    for outcome in expected["outcomes"].as_array_mut().unwrap() {
        outcome["value"] = format!("Throws: {}", outcome["value"].as_str().unwrap()).into();
    }
    let endings = [
        "print('Throws:', n)",
        "print(f'Throws: {n}')",
        "print('Throws: ' + str(n))",
        "print('Throws', end=': ')\nprint(n)",
    ];
    for ending in endings {
        let worded = program(ending);
        assert_eq!((&worded["questions"]["result"], &worded["complete"]), (&expected, &json!(true)), "{ending}");
    }
    let either = program("print(choice(['Won', 'Lost']), 'after', n)");
    let result = &either["questions"]["result"];
    assert_eq!((values(result)[9], values(result)[50], values(result).len()), ("Lost after 10", "Won after 1", 100));
    assert_eq!((&result["outcomes"][50]["chance"], &result["rest"]), (&json!("1/12"), &expected["rest"]));
    let padded = program("print('Throws: %d' % n)");
    assert_eq!(values(&padded["questions"]["result"]), values(&expected));
}
