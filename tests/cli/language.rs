//! The command speaks the system's language to a person, and always the same to a script.

use crate::support::{Finished, Server, command, finish, kocka};
use kocka_lib::api::SAMPLES;

const COMMANDS: [&str; 10] =
    ["", "solve", "exact", "simulate", "generate", "grade", "robot", "judge", "casino", "relay"];

/// The variables are written as for a shell, such as `LANG=sk_SK`.
fn under(variables: &str, arguments: &str, input: &str) -> Finished {
    let variables = variables.split_whitespace().map(|variable| variable.split_once('=').unwrap());
    finish(command(arguments).env_remove("LC_ALL").envs(variables), input)
}

#[test]
fn the_locale_chooses_the_language_unless_the_flag_does() {
    let cases = [
        ("", "", "error"),
        ("LANG=sk_SK.UTF-8", "", "chyba"),
        ("LANG=hr_HR", "", "pogreška"),
        ("LANG=de_DE.UTF-8", "", "error"),
        ("LANG=C.UTF-8 LC_MESSAGES=hr_HR.UTF-8", "", "pogreška"),
        ("LANG=sk_SK LC_MESSAGES=sk_SK LC_ALL=hr_HR", "", "pogreška"),
        ("LANG=sk_SK LC_ALL=", "", "chyba"),
        ("LANG=sk_SK LANGUAGE=sk LC_ALL=C", "", "error"),
        ("LANG=en_US.UTF-8 LANGUAGE=sk:en", "", if cfg!(target_os = "linux") { "chyba" } else { "error" }),
        ("LANG=sk_SK", "--lang en", "error"),
        ("LANG=sk_SK", "--lang=hr", "pogreška"),
    ];
    for (variables, flag, word) in cases {
        for mistake in ["no-such-file", "--no-such-flag"] {
            let errors = under(variables, &format!("solve {mistake} {flag}"), "").errors;
            assert!(errors.starts_with(word), "{variables} {flag}: {errors}");
        }
    }
}

#[test]
fn what_a_script_reads_does_not_follow_the_locale() {
    let runs = [
        ("solve", SAMPLES[1].input),
        ("solve --json", SAMPLES[1].input),
        ("robot", SAMPLES[2].input),
        ("generate go-fish --seed 3", ""),
        ("exact doors --json", ""),
        ("solve --json --no-such-flag", ""),
        ("judge --json --seed 3 --game A --time-limit 120 -- true", ""),
    ];
    for (arguments, input) in runs {
        let slovak = under("LANG=sk_SK.UTF-8", arguments, input).out;
        assert!(!slovak.is_empty() && slovak == kocka(arguments, input).out, "{arguments}: {slovak}");
    }
    let casino = Server::start(command("casino").env("LC_ALL", "sk_SK.UTF-8"));
    assert!(casino.first_line.starts_with("listening on 127.0.0.1:"));
}

#[test]
fn the_repeat_command_keeps_a_language_that_overruled_the_locale() {
    assert!(under("LANG=sk_SK", "judge --game A --lang en -- true", "").out.contains(" --lang en -- true"));
}

#[test]
fn every_line_of_help_is_translated() {
    let mut shown = String::new();
    for name in COMMANDS {
        let [english, slovak, croatian] = ["en", "sk", "hr"].map(|lang| kocka(&format!("{name} --lang {lang} -h"), ""));
        assert_eq!([english.status, slovak.status, croatian.status], [0; 3], "{name}: {}", english.errors);
        let is_code = |line: &str| line.trim().is_empty() || line.starts_with("  kocka") || line.contains('=');
        for line in english.out.lines().filter(|line| !is_code(line)) {
            assert!([&slovak, &croatian].iter().all(|run| run.out.lines().all(|other| other != line)), "{line}");
        }
        assert_eq!(under("LANG=sk_SK", &format!("help {name}"), "").out, slovak.out);
        shown += &english.out;
    }
    insta::assert_snapshot!(shown);
}

#[test]
fn the_bare_command_shows_its_help_and_the_version_flag_its_version() {
    let bare = under("LANG=hr_HR", "", "");
    assert_eq!((bare.status, bare.errors), (2, kocka("--help --lang hr", "").out));
    assert_eq!(kocka("--version", "").out, concat!("kocka ", env!("CARGO_PKG_VERSION"), "\n"));
}
