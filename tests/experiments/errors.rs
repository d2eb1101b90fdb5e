//! What is said about a program that is wrong, in each language.

use super::{exact_with, request, sections, simulated};
use kocka_lib::experiment::{Reductions, Request};
use kocka_lib::message::Notice;
use kocka_lib::text::Lang;

fn told(error: &Notice) -> String {
    let told = Lang::ALL.map(|lang| lang.tell(error));
    assert!(told[0] != told[1] && told[1] != told[2] && told[0] != told[2], "{told:?}");
    format!("{}: {}\n", error.kind(), told[0])
}

#[test]
fn each_broken_program_is_refused_at_its_line() {
    let mut all = String::new();
    for (kind, source) in sections(include_str!("broken.txt")) {
        let error = exact_with(&request(source), Reductions::ALL).expect_err(source);
        assert_eq!((error.kind(), error.place.is_some()), (kind, true), "{source}");
        all += &format!("{source}→ {}\n", told(&error));
    }
    insta::assert_snapshot!(all);
}

#[test]
fn a_simulation_meets_the_same_errors() {
    // A trial that goes too deep is only unfinished, and one of these errors is too rare to come up.
    let is_met = |(kind, source): &(&str, &str)| *kind != "calls-too-deep" && !source.contains("0.000000000001");
    for (kind, source) in sections(include_str!("broken.txt")).filter(is_met) {
        assert_eq!(simulated(&request(source), 1000, 1).expect_err(source).kind(), kind, "{source}");
    }
}

#[test]
fn a_simulated_error_names_the_draws_of_its_own_trial() {
    let source = "from random import *\na = randint(1, 6)\nb = choice('HT')\nprint(1 / (a - 4) if b == 'T' else 0)";
    let error = simulated(&request(source), 1000, 1).unwrap_err();
    assert!(told(&error).ends_with("This happens after these draws: 4 (line 2), 'T' (line 3).\n"), "{}", told(&error));
}

#[test]
fn a_wrong_request_is_explained() {
    let function = "def trial(sides=6, p=0.5, swap=False, host='knows'  # knows | guesses\n):\n    return sides";
    let with = |source: &str, name: &str, value: &str| Request {
        parameters: vec![(name.into(), value.into())],
        ..request(source)
    };
    let requests = [
        with("print(1)", "sides", "6"),
        with(function, "side", "6"),
        with(function, "sides", "2.5"),
        with(function, "sides", "six"),
        with(function, "p", "half"),
        with(function, "swap", "maybe"),
        with(function, "host", "know"),
        Request { parameters: vec![("p".into(), "1".into()), ("p.p".into(), "0".into())], ..request(function) },
        Request { chosen_loop: Some(1), ..request("print(1)") },
        Request { chosen_loop: Some(1), ..request("for _ in []:\n    pass") },
        Request { chosen_loop: Some(1), ..request("for i in range(9):\n    print(i + 1 + 0 * len([].copy()))") },
        with("from random import *\ndef trial(n=2):\n    return randint(1, n)\nprint(trial())", "n", "3"),
        request(&"x = 1\n".repeat(6000)),
        request(&format!("x = 1\nprint({}1{})", "(".repeat(300), ")".repeat(300))),
    ];
    insta::assert_snapshot!(requests.map(|request| told(&exact_with(&request, Reductions::ALL).unwrap_err())).concat());
}
