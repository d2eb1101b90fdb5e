//! At each limit, and just past it.

use crate::{error_kind, graded, kinds, output, told};
use kocka_lib::api::{self, JSON_LIMIT};
use kocka_lib::input::TEXT_LIMIT;
use kocka_lib::text::Lang;

#[test]
fn parameters() {
    let cases = [
        ("A # 0", 1, 1000),
        ("A 6 #", 0, 1_000_000),
        ("B # 1 0", 3, 1000),
        ("B 1000 # 0", 1, 998),
        ("B 5 1 1 #", 1, 5),
        ("C # 1 2 3 4 0", 1, 10_000),
        ("C 7 # 2 3 4 0", 0, 1_000_000),
        ("C 7 1 # 3 4 0", 0, 1_000_000),
        ("C 7 1 2 # 4 0", 1, 100),
        ("C 7 1 2 3 # 0", 1, 100),
        ("C 7 1 2 3 4 1 #", 0, 2),
    ];
    for (pattern, low, high) in cases {
        let with = |value: i32| pattern.replace('#', &value.to_string());
        for inside in [low, high] {
            assert!(api::solve(&with(inside)).unwrap().complete, "{}", with(inside));
        }
        for outside in [low - 1, high + 1] {
            assert_eq!(error_kind(&with(outside)), "out-of-range", "{}", with(outside));
        }
    }
}

#[test]
fn the_length_of_a_text() {
    let mut text = "A 6 1".to_owned() + &" ".repeat(TEXT_LIMIT - 5);
    assert_eq!(output(&text), "14\n");
    text.push(' ');
    let error = api::solve(&text).unwrap_err();
    assert_eq!(api::grade(&text).unwrap_err(), error);
    insta::assert_snapshot!(told(&error));
}

#[test]
fn a_million_rounds_are_solved_and_graded_with_one_note() {
    let input = format!("B\n5 2\n1000000\n{}", "1 2\n".repeat(1_000_000));
    let solved = api::solve(&input).unwrap();
    assert!(solved.output == "1\n3\n".repeat(1_000_000));
    assert_eq!(kinds(&solved.notes), ["other-first-pick"]);

    let grade = graded(&format!("{input}Output:\n{}", "5\n5\n".repeat(1_000_000)));
    assert_eq!(grade.expected.to_string(), "200000");
    let numbers: Vec<_> = grade.window(999_998..1_000_005).iter().map(|round| round.number).collect();
    assert_eq!(numbers, [999_999, 1_000_000]);
}

#[test]
fn the_json_of_a_grade() {
    let graded = |rounds: usize| api::grade(&format!("C 2000 1 2 1 3 {rounds}\n{}", "0\n1\n".repeat(rounds))).unwrap();
    let length = |rounds| serde_json::to_vec(&graded(rounds).worded(Lang::En).unwrap()).unwrap().len();
    let per_round = (length(1101) - length(101)) / 1000;
    let fitting = JSON_LIMIT / per_round;
    assert!((JSON_LIMIT / 100 * 99..=JSON_LIMIT).contains(&length(fitting - 20)));
    insta::assert_snapshot!(told(&graded(fitting + 20).worded(Lang::En).unwrap_err()));
}
