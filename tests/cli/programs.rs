//! The starters and model solutions that the page hands out, compiled and judged.

use crate::support::{Finished, judge};
use kocka_lib::model::{CASINO_SOLUTIONS, GO_FISH_STARTERS, Guide, Language, Program, ROBOT_STARTERS};
use kocka_lib::teach::write_up::write_up_checklist;
use kocka_lib::text::Lang;
use std::process::Command;

fn judged_in(lang: Lang, program: Program, options: &str) -> Finished {
    let folder = tempfile::tempdir().unwrap();
    let (source, binary) = (folder.path().join(program.file), folder.path().join("program"));
    std::fs::write(&source, program.text(lang)).unwrap();
    let options = format!("{options} --json");
    if program.language == Language::Python {
        return judge(&options, &["python3", source.to_str().unwrap()]);
    }
    assert!(Command::new("g++").args(["-std=c++11", "-o"]).args([&binary, &source]).status().unwrap().success());
    judge(&options, &[binary.to_str().unwrap()])
}

/// The run in English. In the other languages, the program must do the same in the first level.
fn judged(program: Program, options: &str) -> Finished {
    let english = judged_in(Lang::En, program, options);
    let first =
        |run: &Finished| ["/verdict", "/failure/message"].map(|key| run.json()["levels"][0].pointer(key).cloned());
    for lang in [Lang::Sk, Lang::Hr] {
        let game = english.json()["levels"][0]["game"].as_str().unwrap().to_owned();
        let run = judged_in(lang, program, &format!("--game {game} --level 1"));
        assert_eq!(first(&run), first(&english), "{} in {lang:?}", program.file);
    }
    english
}

fn guide(problem: &str) -> Option<Guide> {
    kocka_lib::problems::built_in().named(problem).unwrap().guide.clone()
}

#[test]
fn only_the_comments_change_with_the_language_and_all_of_them_do() {
    let solutions = ["dice", "doors", "coins", "go-fish"].map(|problem| guide(problem).unwrap().solutions);
    for program in [ROBOT_STARTERS, GO_FISH_STARTERS, CASINO_SOLUTIONS].into_iter().chain(solutions).flatten() {
        assert_eq!(program.text(Lang::En), program.source);
        let mark = if program.language == Language::Python { "# " } else { "// " };
        let parts =
            |text: &str| -> (Vec<_>, Vec<_>) { text.lines().map(String::from).partition(|line| line.contains(mark)) };
        let (english, code) = parts(program.source);
        for lang in [Lang::Sk, Lang::Hr] {
            let (comments, other_code) = parts(&program.text(lang));
            assert_eq!(other_code, code);
            let is_command = |line: &str| line.contains("kocka judge") || line.contains("g++");
            assert!(comments.iter().all(|line| is_command(line) || !english.contains(line)), "{comments:#?}");
            assert!(comments.iter().chain(&english).all(|line| line.chars().count() <= 64), "{comments:#?}");
        }
    }
}

#[test]
fn starters_name_the_workshops_button_and_the_command() {
    for (program, lang) in
        [ROBOT_STARTERS, GO_FISH_STARTERS].concat().into_iter().flat_map(|it| Lang::ALL.map(|lang| (it, lang)))
    {
        let text = program.text(lang);
        assert!(text.contains(&lang.word("workshop-judge")) && text.contains("kocka judge"), "{text}");
    }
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
