//! `solve`, `grade`, `generate` and `robot`.

use crate::support::{command, finish, has_control_codes, kocka, start};
use kocka_lib::api::SAMPLES;
use serde_json::json;
use std::io::{BufRead, BufReader, Write};

#[test]
fn solve_prints_only_the_contests_output() {
    let solved = SAMPLES.map(|sample| kocka("solve", sample.input));
    let outputs = ["14\n14\n14\n14\n14\n", "1\n3\n", "1\n4\n", "1\n0 0 0\n", "2\n1 0 2\n", "3\n2 0 1\n"];
    assert_eq!(solved.each_ref().map(|run| run.out.as_str()), outputs);
    assert_eq!(solved.each_ref().map(|run| run.status), [0; 6]);
    assert_eq!(solved.map(|run| run.errors.starts_with("note: ")), [false, true, false, false, true, true]);
}

#[test]
fn files_saved_on_windows_are_read() {
    let text = "\u{feff}Príklad:\r\nC\r\n2 3 1 4 5\r\n2\r\n2\r\n0\r\n";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big] {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(bytes).unwrap();
        assert_eq!(finish(command("solve").arg(file.path()), "").out, "1\n4\n");
        assert_eq!(kocka("solve -", bytes).out, "1\n4\n");
    }
}

#[test]
fn exit_statuses_tell_falling_short_from_bad_input() {
    let go_fish = SAMPLES[3].input;
    let cases = [
        ("solve", "C\n2 3 1 4 5\n2\n2\n".to_owned(), 1),
        ("solve", "C\n2 3 x".to_owned(), 2),
        ("grade", SAMPLES[0].with_output(), 0),
        ("grade", format!("{go_fish}Output:\n1\n0 0 0\n"), 0),
        ("grade", format!("{go_fish}Output:\n3\n0 0 0\n"), 1),
        ("grade", go_fish.to_owned(), 2),
        ("robot", "C\n2 3 1 4 5\n2\n2\n0".to_owned(), 0),
        ("robot", "C\n2 3 1 4 5\n2\n2\n".to_owned(), 1),
        ("robot", "C\n2 3 1 4 5\n2\n9\n".to_owned(), 2),
        ("robot", String::new(), 2),
        ("solve --lang de", String::new(), 2),
        ("--help", String::new(), 0),
    ];
    for (arguments, input, status) in cases {
        assert_eq!(kocka(arguments, &input).status, status, "{arguments} on {input:?}");
        assert_eq!(kocka(&format!("--json {arguments}"), &input).status, status, "--json {arguments} on {input:?}");
    }
}

#[test]
fn json_has_the_promised_keys() {
    assert_eq!(
        kocka("solve --json", SAMPLES[2].input).json(),
        json!({"output": "1\n4\n", "complete": true, "notes": []})
    );
    let grade = kocka("grade --json", SAMPLES[1].with_output()).json();
    assert_eq!((&grade["expected"], &grade["best_expected"]), (&json!("0"), &json!("2/5")));
    let wrong = kocka("grade --json", format!("{}Output:\n3\n0 0 0\n", SAMPLES[3].input)).json();
    assert_eq!((&wrong["correct"], &wrong["mistakes"]), (&json!(false), &json!(["whole-first-turn"])));
    let error = &kocka("solve --json", "A\n6\n  x").json()["error"];
    assert_eq!([&error["kind"], &error["line"], &error["column"]], [&json!("not-a-number"), &json!(3), &json!(3)]);
}

#[test]
fn grades_read_well() {
    let doors = "<B\n<5 2\n<3\n>5\n<1 2\n>2\n>1\n<3 4\n>1\n>1\n<2 3\n>4\n";
    let go_fish = format!("{}Output:\n3\n0 0 0\n", SAMPLES[3].input);
    let runs = [kocka("grade", doors), kocka("grade --lang sk", doors), kocka("grade --lang hr", &go_fish)];
    insta::assert_snapshot!(runs.map(|run| run.out).join("\n"));
}

#[test]
fn each_game_of_a_text_is_graded() {
    let text = "$ nc localhost 9948\nA\n6\n5\n13\n^C\n$ nc localhost 9948\nB\n3 1\n1\n1 1\n2\n$ ";
    let table = kocka("grade", text);
    assert_eq!(table.status, 1, "the first game stops early");
    insta::assert_snapshot!(table.out);

    let json = kocka("grade --json", text).json();
    let games = json["games"].as_array().unwrap().iter();
    let games: Vec<_> =
        games.map(|game| json!([game["game"], game["line"], game["expected"], game["complete"]])).collect();
    assert_eq!(games, [json!(["A", 2, "35/324", false]), json!(["B", 8, "1/3", true])]);
    assert_eq!((&json["expected"], &json["rounds"]), (&json!("1/3"), &json["games"][1]["rounds"]));
    assert_eq!(json["notes"].as_array().unwrap().last().unwrap()["kind"], "several-games");
}

#[test]
fn the_robot_answers_a_million_hints_sent_at_once() {
    let run = kocka("robot", format!("C\n2 3 1 4 5\n1000000\n{}", "2\r\n".repeat(1_000_000)));
    assert!(run.status == 0 && run.out == "1\n".repeat(1_000_000), "{}", run.errors);
}

#[test]
fn a_generated_game_solves_without_notes() {
    let game = kocka("generate go-fish --seed 18446744073709551615", "").out;
    let generated = kocka("generate go-fish --seed 18446744073709551615 --json", "").json();
    assert_eq!(generated["input"], game);
    assert_eq!(
        kocka("solve --json", game).json(),
        json!({"output": generated["output"], "complete": true, "notes": []})
    );
    assert_ne!(kocka("generate go-fish", "").out, kocka("generate go-fish", "").out);
}

#[test]
fn the_robot_answers_each_line_before_the_next_and_leaves_after_the_last() {
    let mut robot = start(&mut command("robot"));
    let mut input = robot.stdin.take().unwrap();
    let mut replies = BufReader::new(robot.stdout.take().unwrap()).lines().map(Result::unwrap);
    for (said, expected) in [("B\n5 2\n2\n", &["1"][..]), ("2 3\n", &["4", "1"]), ("4 5\n", &["2"])] {
        input.write_all(said.as_bytes()).unwrap();
        assert_eq!(replies.by_ref().take(expected.len()).collect::<Vec<_>>(), expected);
    }
    assert!(robot.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut solve = start(&mut command("solve"));
    drop(solve.stdout.take());
    solve.stdin.take().unwrap().write_all(b"A 6 1000000").unwrap();
    let output = solve.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn control_codes_in_an_input_never_reach_the_terminal() {
    let transcript = "\x1b]0;title\x07\u{9b}2J welcome\nA\n6\n1\n14\n";
    let runs =
        [("grade", transcript), ("grade --json", transcript), ("solve", "A 6 \x1b[2J"), ("robot", "A 6 1 \x1b[2J")];
    for (arguments, input) in runs {
        let run = kocka(arguments, input);
        let shown = run.out + &run.errors;
        assert!(!shown.is_empty() && !has_control_codes(&shown), "{shown:?}");
    }
}
