//! `exact` and `simulate`.

use crate::support::{Finished, KOCKA, finish, in_english, kocka};
use serde_json::json;

#[test]
fn exact_gives_the_contests_three_chances() {
    for (problem, chance) in [("dice", "73/648"), ("doors n=5 k=2", "2/5"), ("coins n=7 c1=1 c2=2 m1=3 m2=4", "91/128")]
    {
        assert_eq!(kocka(&format!("exact {problem} --json"), "").json()["chance"], chance);
        let plain = kocka(&format!("exact {problem}"), "");
        assert!(plain.status == 0 && plain.out.contains(chance), "{}", plain.out);
    }
}

#[test]
fn parameters_may_be_typed_as_a_statement_prints_them() {
    for typed in ["n=7 k=3", "n = 7, k = 3", "k= 3 n =7"] {
        assert_eq!(kocka(&format!("exact doors {typed} --json"), "").json()["switch"], "2/7", "{typed}");
    }
}

#[test]
fn a_table_printed_in_parts_has_every_row_in_line() {
    let run = kocka("exact dice n=100 dice=101", "");
    let rows: Vec<&str> = run.out.lines().skip_while(|line| !line.contains("Fraction")).collect();
    let sums =
        rows[1..].iter().map(|row| row.split_whitespace().next().unwrap().replace(',', "").parse::<u32>().unwrap());
    assert!((101..=10_100u32).eq(sums));
    assert!(rows.iter().all(|row| row.chars().count() == rows[0].chars().count()));
}

#[test]
fn an_error_gives_the_label_and_quotes_the_setting() {
    let errors = kocka("exact dice n=6 dice=1001 --lang sk", "").errors;
    assert!(errors.contains("„Počet kociek“") && errors.contains("„dice=1001“"), "{errors}");
}

#[test]
fn threads_do_not_change_a_run() {
    // Each is several stretches long, and ends inside a block.
    let runs = [
        ("dice dice=100", 700_001),
        ("doors host=random", 9_000_001),
        ("coins n=1000", 900_001),
        ("skulls players=100", 700_001),
        ("go-fish held=2", 4_000_001),
    ];
    for (problem, trials) in runs {
        let run = |options: &str| kocka(&format!("simulate {problem} --trials {trials} --json {options}"), "").json();
        let alone = run("--seed 42 --threads 1");
        assert_eq!((&alone["trials"], &alone["seed"]), (&json!(trials), &json!("42")));
        assert_eq!(alone, run("--seed 42 --threads 3"), "{problem}");
        assert_ne!(alone["estimates"], run("--seed 43")["estimates"], "{problem}");
    }
}

#[test]
fn a_run_on_threads_is_the_librarys_run_in_one_piece() {
    let parameters = [("dice".to_owned(), "100".to_owned())];
    let dice = kocka_lib::problems::dice::problem();
    let simulation = kocka_lib::api::Simulation::new(&dice, &parameters, Some("700001"), None).unwrap();
    assert!(simulation.trials > 2 * simulation.step_size);
    let whole = simulation.worded(&simulation.play(0..simulation.trials).unwrap(), Default::default()).unwrap();
    assert_eq!(
        kocka("simulate dice dice=100 --trials 700001 --threads 3 --json", "").out.trim_end(),
        whole.to_string()
    );
}

#[test]
fn no_trials_give_no_estimate() {
    assert_eq!(kocka("simulate doors --trials 0 --json", "").json()["estimates"]["chance"]["value"], json!(null));
}

#[test]
fn numbers_past_a_limit_are_refused() {
    let past = [
        "exact dice n=1001",
        "exact dice n=4294967302",
        "exact cards",
        "simulate dice --trials 1000000000001",
        "simulate dice --trials -1",
        "simulate dice --threads 0",
        "simulate dice --seed 18446744073709551616",
        "generate go-fish --seed 18446744073709551616",
        "casino --port 0 --seed -1",
    ];
    for arguments in past {
        let run = kocka(arguments, "");
        assert_eq!((run.status, run.out.as_str(), run.errors.starts_with("error: ")), (2, "", true), "{arguments}");
    }
}

/// `cargo test` builds the examples beside the command.
fn with_birthdays(arguments: &str) -> Finished {
    let example = std::path::Path::new(KOCKA).with_file_name("examples").join("birthdays");
    finish(in_english(example.to_str().unwrap()).args(arguments.split_whitespace()), "")
}

#[test]
fn a_problem_in_one_file_gets_the_commands() {
    let exact = with_birthdays("exact birthdays people=3 days=7 --json").json();
    assert_eq!([&exact["shared"], &exact["different"], &exact["total"]], ["19/49", "127/49", "343"]);
    assert_eq!([&exact["outcomes"], &exact["counts"]], [&json!([1, 2, 3]), &json!(["7", "126", "210"])]);
    let on_threads = |threads| with_birthdays(&format!("simulate birthdays --trials 200000 --threads {threads}")).out;
    assert_eq!(on_threads(1), on_threads(3));
    assert!(on_threads(2).contains("≈ 50.73%"));
    assert!(with_birthdays("exact --help").out.contains("birthdays people=23 days=365"));
}

#[test]
fn every_problem_is_answered_and_simulated_by_the_command() {
    for problem in kocka_lib::problems::built_in().listed() {
        let [exact, run] =
            ["exact", "simulate"].map(|command| kocka(&format!("{command} {} --json", problem.name()), "").json());
        let estimates = run["estimates"].as_object().unwrap();
        assert!(!estimates.is_empty() && estimates.iter().all(|(key, estimate)| estimate["exact"] == exact[key]));
    }
}
