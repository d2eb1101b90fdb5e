//! Parameters as people type them, and their limits.

use crate::{LIMITS, registry, split, try_game};
use kocka_lib::api::{self, Simulation, read_seed, read_trials};
use kocka_lib::message::Result;
use kocka_lib::model::Parameter;
use kocka_lib::text::Lang;
use proptest::prelude::*;

/// The value that a text is read as, or the kind of its error.
fn read(problem: &str, name: &str, text: &str) -> String {
    match crate::problem(problem).settings(&[(name.into(), text.into())]) {
        Ok(settings) => settings.pairs().into_iter().find(|(known, _)| known == name).unwrap().1,
        Err(error) => error.kind().into(),
    }
}

fn assert_read_as(problem: &str, name: &str, texts: &[&str], wanted: &str) {
    for text in texts {
        assert_eq!(read(problem, name, text), wanted, "{name}={text:?}");
    }
}

fn kind<T>(result: Result<T>) -> Option<String> {
    result.err().map(|error| error.kind().into())
}

#[test]
fn whole_numbers_are_read_as_people_write_them() {
    assert_read_as("dice", "n", &["6", " 6\t", "+6", "006", "6.0", "6,0", "\u{feff}6\u{200b}", "12/2"], "6");
    let grouped = ["25 000", "25\u{a0}000", "25\u{202f}000", "25_000", "25,000", "25e3", "2.5e4", "2,5E+4", "2.500e4"];
    assert_read_as("coins", "c1", &grouped, "25000");
    assert_read_as("coins", "c1", &["1,000,000", "1.000.000", "1 000 000", "1e6"], "1000000");
    assert_read_as("doors", "host", &["random", " Random "], "random");
}

#[test]
fn what_is_no_whole_number_is_never_rounded_into_one() {
    let texts =
        ["", " ", "6.5", "6,5", "1.125", "six", "6 7", "600%", "1/0", "0x10", "NaN", "--6", "1,000.500", "5e-1"];
    assert_read_as("coins", "c1", &texts, "parameter-not-whole");
    assert_read_as("dice", "n", &["-1", "−6", "4294967302", "18446744073709551622", "1e30"], "parameter-out-of-range");
}

#[test]
fn thousands_past_a_limit_are_not_read_as_units() {
    assert_read_as("dice", "n", &["2,000", "2 000"], "parameter-out-of-range");
    assert_read_as("dice", "n", &["1.000", "2.000"], "ambiguous-value");
    assert_eq!(read_trials("10,000"), Ok(10_000));
}

#[test]
fn a_prize_is_a_decimal_or_a_fraction() {
    assert_read_as(
        "skulls",
        "prize",
        &["2.5", "2,5", "5/2", " 5 / 2 ", "10/4", "2.500", "2,500", "25e-1", "2 1/2", "2½"],
        "5/2",
    );
    assert_read_as("skulls", "prize", &[".125", "0,125"], "1/8");
    assert_read_as("skulls", "prize", &["1,000", "1.000", "2 182/235"], "ambiguous-value");
    assert_read_as("skulls", "prize", &["2 3/2", "5/0", "2.5.1", "", "two"], "not-a-value");
    assert_read_as("skulls", "prize", &["-0.5", "1000.01", "250%"], "parameter-out-of-range");
}

#[test]
fn each_limit_is_allowed_and_one_past_it_is_refused() {
    for (lab, low, high) in [
        ("dice?n", 1, 1000),
        ("dice?dice", 1, 1000),
        ("dice?from", 0, 100_000),
        ("dice?to", 0, 100_000),
        ("doors?n", 3, 1000),
        ("doors?k", 1, 3),
        ("doors?n=1000&k", 1, 998),
        ("coins?n", 1, 10_000),
        ("coins?c1", 0, 1_000_000),
        ("coins?c2", 0, 1_000_000),
        ("coins?m1", 1, 100),
        ("coins?m2", 1, 100),
        ("skulls?players", 1, 1000),
        ("skulls?prize", 0, 1000),
        ("go-fish?held", 1, 3),
    ] {
        let refused = [low - 1, low, high, high + 1].map(|value| kind(try_game(&format!("{lab}={value}"))));
        let out = || Some("parameter-out-of-range".into());
        assert_eq!(refused, [out(), None, None, out()], "{lab}");
    }
    assert!(LIMITS.iter().all(|lab| try_game(lab).is_ok()));
    assert_eq!(kind(try_game("dice?n=401&dice=250")).unwrap(), "too-many-sums");
    assert_eq!(read_trials("1e12"), Ok(1_000_000_000_000));
    assert_eq!(kind(read_trials("1000000000001")).unwrap(), "parameter-out-of-range");
    assert_eq!(read_seed("18446744073709551615"), Ok(u64::MAX));
    assert_eq!(kind(read_seed("18446744073709551616")).unwrap(), "parameter-out-of-range");
}

#[test]
fn defaults_are_the_documented_ones() {
    for lab in [
        "dice?n=6&dice=4",
        "doors?n=5&k=2&host=knows",
        "coins?n=7&c1=1&c2=2&m1=3&m2=4",
        "skulls?players=6&prize=2",
        "go-fish?held=1",
    ] {
        let (problem, pairs) = split(lab);
        assert_eq!(crate::problem(problem).settings(&[]).unwrap().pairs(), pairs);
    }
}

#[test]
fn every_error_has_its_message() {
    let long = format!("skulls?prize={}", "1".repeat(201));
    for lab in [
        "roulette",
        "dice?sides=6",
        "dice?n=6&n=7",
        "doors?host=blind",
        "dice?n=6.5",
        "doors?n=5&k=4",
        "skulls?prize=two",
        "skulls?prize=1,000",
        &long,
        "dice?n=1000&dice=101",
        "dice?from=10&to=9",
    ] {
        let (name, pairs) = split(lab);
        let error =
            kocka_lib::problems::built_in().named(name).and_then(|problem| problem.game(&pairs)).err().expect(lab);
        let lines = Lang::ALL.map(|lang| format!("{}: {}\n", lang.code(), lang.tell(&error)));
        insta::assert_snapshot!(error.kind(), format!("{}\n{}", error.kind(), lines.concat()));
    }
}

#[test]
fn an_error_calls_a_parameter_by_its_label_and_a_command_also_quotes_its_name() {
    for (problem, lang) in registry().listed().iter().flat_map(|problem| Lang::ALL.map(|lang| (problem, lang))) {
        for Parameter { name, label, .. } in &problem.parameters {
            let (pairs, label) = ([(name.to_owned(), "-7".to_owned())], lang.say(label));
            let on_page = lang.tell(&problem.settings(&pairs).unwrap_err());
            assert!(on_page.contains(&label) && !on_page.contains('='), "{on_page}");
            let simulated = Simulation::new(problem, &pairs, None, None).err();
            for error in [api::exact(problem, &pairs).err(), simulated] {
                assert_eq!(lang.tell(&error.unwrap()), on_page.replace("-7", &format!("{name}=-7")));
            }
        }
    }
    assert!(Lang::Sk.tell(&read_seed("x").unwrap_err()).contains("„Číslo losovania“"));
    assert!(Lang::Hr.tell(&read_trials("x").unwrap_err()).contains("„Broj pokusa“"));
}

#[test]
fn typed_text_is_quoted_briefly_and_cannot_steer_a_terminal() {
    let text = format!("%1B[2J%0A{}", "x".repeat(150));
    for lab in ["dice?n=", "dice?", "doors?host=", "skulls?prize="] {
        let told = Lang::En.tell(&try_game(&format!("{lab}{text}")).err().unwrap());
        assert!(told.len() < 150 && !told.contains(char::is_control), "{told:?}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn no_text_panics_and_what_is_read_reads_back(text in r"[-+−0-9 .,/%eE_é½()\u{a0}]{0,9}|\PC{0,6}") {
        for (problem, name) in [("skulls", "prize"), ("coins", "c1")] {
            let value = read(problem, name, &text);
            if value.starts_with(|first: char| first.is_ascii_digit()) && value.len() <= 200 {
                prop_assert_eq!(read(problem, name, &value), value);
            }
        }
    }
}
