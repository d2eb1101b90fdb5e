//! Each named mistake in two real programs of different styles.

use super::support::{judge, kocka};
use kocka_lib::casino::RobotMistake;
use serde_json::json;
use std::process::Command;

#[test]
fn each_mistake_is_recognised_in_python_and_in_cpp() {
    let folder = tempfile::tempdir().unwrap();
    let compiled = folder.path().join("slips").display().to_string();
    assert!(Command::new("g++").args(["tests/cli/robots/slips.cpp", "-o", &compiled]).status().unwrap().success());
    for program in [vec!["python3", "tests/cli/robots/slips.py"], vec![&compiled]] {
        let judged =
            |options: &str, slip| judge(&format!("--json {options}"), &[&program[..], &[slip]].concat()).json();
        for mistake in RobotMistake::ALL {
            let Some(letter) = mistake.letter() else { continue };
            let json = judged(&format!("--game {letter}"), mistake.kind());
            assert_eq!(json["mistakes"], json!([mistake.kind()]), "{program:?}");
        }
        let right = judged("", "none");
        assert_eq!([&right["points"], &right["mistakes"]], [&json!(9), &json!([])]);
    }
}

#[test]
fn the_judge_and_a_grade_name_the_mistake_and_its_step() {
    let judged = judge("--game B --level 1", &["python3", "www/programs/starters/robot.py"]).out;
    let transcript = "Input:\nB\n3 1\n3\n2\n3\n2\nOutput:\n1 1 1 1 1 1\n";
    for text in [judged, kocka("grade", transcript).out] {
        assert!(text.contains("* Always staying. ") && text.contains("#story?problem=doors&step=4"), "{text}");
    }
    assert_eq!(kocka("grade --json", transcript).json()["mistakes"], json!(["always-stays"]));
}
