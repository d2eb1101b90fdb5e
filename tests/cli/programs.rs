//! The starters and model solutions that the page hands out, compiled and judged.

use crate::support::{Finished, judge};
use kocka_lib::teach::hints::{CASINO_SOLUTIONS, GO_FISH_STARTERS, Program, ROBOT_STARTERS, guide, write_up_checklist};
use kocka_lib::text::Lang;
use std::process::Command;

fn judged(program: Program, options: &str) -> Finished {
    let folder = tempfile::tempdir().unwrap();
    let (source, binary) = (folder.path().join(program.file), folder.path().join("program"));
    std::fs::write(&source, program.source).unwrap();
    let options = format!("{options} --json");
    if program.language == "Python" {
        return judge(&options, &["python3", source.to_str().unwrap()]);
    }
    assert!(Command::new("g++").args(["-std=c++11", "-o"]).args([&binary, &source]).status().unwrap().success());
    judge(&options, &[binary.to_str().unwrap()])
}

#[test]
fn each_problems_solutions_pass() {
    for (problem, points) in [("dice", 3), ("doors", 3), ("coins", 3), ("go-fish", 1)] {
        for program in guide(problem).unwrap().solutions {
            let run = judged(program, &format!("--game {problem}"));
            assert_eq!((run.status, run.json()["points"].as_u64()), (0, Some(points)), "{}: {}", program.file, run.out);
        }
    }
}

#[test]
fn the_whole_casinos_solutions_earn_nine_points() {
    for program in CASINO_SOLUTIONS {
        assert_eq!(judged(program, "").json()["points"], 9, "{}", program.file);
    }
}

#[test]
fn starters_finish_a_game_but_leave_the_strategy_open() {
    for program in ROBOT_STARTERS {
        assert_eq!(judged(program, "--level 1").verdicts(), ["too-few-hits"; 3], "{}", program.file);
    }
    for program in GO_FISH_STARTERS {
        assert_eq!(judged(program, "--game go-fish").json()["levels"][0]["failure"]["output"], "0\n0 0 0\n");
    }
}

#[test]
fn hints_and_the_checklist_are_translated() {
    let hints = ["dice", "doors", "coins", "go-fish"].into_iter().flat_map(|problem| guide(problem).unwrap().hints);
    for message in hints.chain(write_up_checklist().into_iter().map(|point| point.message)) {
        let [english, slovak, croatian] = Lang::ALL.map(|lang| lang.say(&message));
        assert!(english != slovak && english != croatian, "{}", message.key);
    }
    assert_eq!(guide("skulls"), None);
}
