//! Programs that do not keep to the protocol. Each gets its verdict, and none outlives the judge.

use crate::support::{Finished, KOCKA, PATIENCE, command, has_control_codes, judge, start};
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use std::time::{Duration, Instant};

fn script(options: &str, script: &str) -> Finished {
    judge(&format!("{options} --level 1 --json"), &["sh", "-c", script, KOCKA])
}

fn failure(run: &Finished, key: &str) -> String {
    run.json()["levels"][0]["failure"][key].as_str().unwrap().to_owned()
}

fn is_running(id: &str) -> bool {
    test_kill_process(Pid::from_raw(id.trim().parse().unwrap()).unwrap()).is_ok()
}

#[test]
fn each_gets_its_verdict() {
    let cases = [
        ("--game B --time-limit 0.3", "sleep 600", "time-limit"),
        ("--game B --time-limit 0.3", "exec >&- <&- 2>&-; sleep 600", "time-limit"),
        ("--game A --time-limit 0.3", "yes ''", "time-limit"),
        ("--game A --time-limit 0.3", "yes >&2", "time-limit"),
        ("--game A --time-limit 1", "yes 14 | head -n 2000; sleep 600", "time-limit"),
        ("--game A", "yes 14", "bad-output"),
        ("--game B", "yes 1", "bad-output"),
        ("--game A", "yes 1 | tr -d '\\n'", "bad-output"),
        ("--game A", "echo 14", "bad-output"),
        ("--game B", "echo 0; sleep 600", "bad-output"),
        ("--game C", "echo 'Your guess:'; sleep 600", "bad-output"),
        ("--game C", "exit 3", "crashed"),
        ("--game C", "kill -SEGV $$", "crashed"),
        ("--game C", "\"$0\" robot; exit 1", "crashed"),
        ("--game A", "yes 14 | head -n 1999; printf 14", "passed"),
        ("--game go-fish --time-limit 0.3", "sleep 600", "time-limit"),
        ("--game go-fish", "yes", "bad-output"),
        ("--game go-fish", "exit 3", "crashed"),
        ("--game go-fish", "true", "wrong-answer"),
    ];
    for (options, text, verdict) in cases {
        assert_eq!(script(options, text).verdicts(), [verdict], "{options}: {text}");
    }
}

#[test]
fn only_the_end_of_a_flood_of_errors_is_kept() {
    let errors = failure(&script("--game A", "yes | head -c 20000000 >&2; echo last words >&2; exit 1"), "stderr");
    assert!(errors.len() <= 4096 && errors.ends_with("last words\n"));
}

#[test]
fn children_that_hold_the_pipes_neither_delay_a_pass_nor_survive() {
    let ids = tempfile::NamedTempFile::new().unwrap();
    let text = format!("sleep 600 & echo $! >> '{}'; exec \"$0\" robot", ids.path().display());
    assert_eq!(script("--game B", &text).verdicts(), ["passed"]);
    let ids = std::fs::read_to_string(ids.path()).unwrap();
    assert_eq!(ids.lines().map(is_running).collect::<Vec<_>>(), [false; 5]);
}

#[test]
#[cfg(target_os = "linux")]
fn children_in_sessions_of_their_own_do_not_survive() {
    let text = "for _ in $(seq 200); do setsid sleep 600 & echo $! >> \"$0\"; done\n\
                setsid sh -c 'setsid sleep 600 & echo $! >> \"$0\"; echo oops; wait' \"$0\"";
    let ids = tempfile::NamedTempFile::new().unwrap();
    let run = judge("--game A --level 1 --json", &["sh", "-c", text, ids.path().to_str().unwrap()]);
    assert_eq!(run.verdicts(), ["bad-output"]);
    let ids = std::fs::read_to_string(ids.path()).unwrap();
    assert_eq!(ids.lines().map(is_running).collect::<Vec<_>>(), [false; 201]);
}

#[test]
fn interrupting_the_judge_ends_the_program() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::QUIT] {
        let note = tempfile::NamedTempFile::new().unwrap();
        let text = "sleep 600 & echo $! > \"$0\"; wait";
        let mut judge = start(command("judge --time-limit 600 -- sh -c").arg(text).arg(note.path()));
        let began = Instant::now();
        while note.as_file().metadata().unwrap().len() == 0 && began.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&judge), signal).unwrap();
        assert_eq!(judge.wait().unwrap().code(), Some(130));
        assert!(!is_running(&std::fs::read_to_string(note.path()).unwrap()));
    }
}

#[test]
fn control_codes_from_a_program_never_reach_the_terminal() {
    let text = r"say() { printf 'a\033]0;title\007\r\302\233b\177\n'; }; say >&2; say";
    for options in ["--game A", "--game A --json", "--game go-fish", "--game go-fish --json"] {
        let run = judge(options, &["sh", "-c", text]);
        if options.contains("--json") {
            assert_eq!(failure(&run, "stderr"), "a\x1b]0;title\x07\r\u{9b}b\x7f\n");
        }
        assert!(run.out.contains("]0;title") && !has_control_codes(&(run.out + &run.errors)), "{options}");
    }
}
