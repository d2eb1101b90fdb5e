//! Real programs with one slip each: the judge's advice names that slip, and no other.

use crate::support::{command, finish, judge};
use std::fs;

const READS_B: &str = "import sys\ninput(); n, k = map(int, input().split()); rounds = int(input())\n";
const CASINO: &str = include_str!("../../www/programs/solutions/casino.py");
const STARTER: &str = include_str!("../../www/programs/starters/robot.py");

/// The report without the command that repeats it, which quotes the program.
fn report(options: &str, program: &[&str]) -> String {
    judge(&format!("--level 1 {options}"), program).out.split_once("To repeat").unwrap().0.to_owned()
}

fn python(options: &str, source: &str) -> String {
    report(options, &["env", "-u", "PYTHONUNBUFFERED", "python3", "-c", source])
}

#[track_caller]
fn assert_says(report: &str, said: &str, unsaid: &str) {
    assert!(report.contains(said) && !report.contains(unsaid), "{report}");
}

#[test]
#[cfg(target_os = "linux")]
fn an_endless_loop_is_told_from_waiting() {
    let timed = |rest: &str| python("--game B --time-limit 3", &format!("{READS_B}{rest}"));
    assert_says(&timed("while True: pass"), "endless loop", "flush");
    assert_says(&timed("print(1); sys.stdin.readline()"), "flush=True", "endless loop");
    assert_says(&timed("print(1, end='', flush=True); input()"), "“1” with no line break", "flush");
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_a_script_started_is_seen_too() {
    let timed = |script| report("--game C --time-limit 2", &["sh", "-c", script]);
    assert_says(&timed("cat > /dev/null; exit"), "flush=True", "endless loop");
    assert_says(&timed("cat /dev/zero > /dev/null; exit"), "endless loop", "flush");
}

#[test]
fn a_program_that_does_neither_gets_both_causes() {
    let report = report("--game C --time-limit 0.5", &["sh", "-c", "sleep 600 | cat"]);
    assert!(report.contains("endless loop") && report.contains("flush=True"), "{report}");
}

#[test]
fn a_program_that_has_its_whole_input_is_never_told_to_flush() {
    for game in ["A", "go-fish"] {
        assert_says(&python(&format!("--game {game} --time-limit 1"), "while True: pass"), "endless loop", "flush");
    }
    assert_says(&python("--game go-fish", "while True: input()"), "read a line after the input had ended", "loop");
}

#[test]
fn a_print_left_from_debugging_is_named() {
    let source = CASINO.replace("play(int(input())", "print(parameters[0], flush=True)\nplay(int(input())");
    for game in ["A", "B", "C"] {
        let report = python(&format!("--game {game}"), &source);
        assert_says(&report, "an extra print", "EOFError");
        assert_says(&report, "Check whether it prints n.", "flush");
    }
    assert_says(&python("--game A", "for _ in range(2001): print(14)"), "how many times your loop runs", "prints n");
    assert_says(&python("--game A", "for _ in range(2000): print(14, end='')"), "joined together", "every round");
}

#[test]
fn a_first_pick_of_0_is_the_only_complaint() {
    let report = python("--game B", &STARTER.replace("picked = 1", "picked = 0"));
    assert_says(&report, "There is no door 0", "Error");
}

#[test]
fn pythons_commonest_errors_are_explained() {
    let cases = [
        ("int(input())", "not what the program expects"),
        ("input(); n, k = input().split()", "not what the program expects"),
        ("[][0]", "positions in a list"),
        ("print(m)", "does not know this name"),
        ("if True:\npass", "wrong indentation"),
        ("print(“A”)", "curly quotation mark"),
        ("if True:\n\u{a0}\u{a0}pass", "special space"),
        ("if True pass", "missing colon"),
    ];
    for (source, advice) in cases {
        assert_says(&python("--game A", source), advice, "signal");
    }
    assert_says(&report("--game A", &["sh", "-c", "kill -SEGV $$"]), "with signal 11", "exit status");
}

#[test]
fn several_programs_in_one_command_get_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    for file in ["ana.py", "ben.py", "eva.py", "a.txt", "b.txt"] {
        fs::write(folder.path().join(file), CASINO).unwrap();
    }
    let run = |rest: &str| {
        let arguments = format!("judge --game A --level 1 --time-limit 120 {rest}");
        finish(command(&arguments).current_dir(folder.path()), "")
    };
    let class = run("-- python3 ana.py ben.py eva.py");
    assert_eq!(class.status, 0);
    assert_says(&class.errors, "3 programs, but the result is only for “ana.py”", "ben");
    assert_eq!(run("--json -- python3 ana.py ben.py").json()["notes"][0]["kind"], "several-programs");
    assert_eq!(run("-- python3 ana.py a.txt b.txt").errors, "");
}
