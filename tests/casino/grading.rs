use crate::{graded, kinds, told};
use kocka_lib::api::{self, SAMPLES};
use kocka_lib::casino::interaction;
use kocka_lib::text::Lang;
use serde_json::{Value, json};

fn json_of(text: &str) -> Value {
    json!(api::grade(text).unwrap().worded(Lang::En).unwrap())
}

#[test]
fn the_official_samples_have_their_grades() {
    for (sample, sums) in SAMPLES.iter().zip([["0", "365/648"], ["0", "2/5"], ["3/2", "3/2"]]) {
        let grade = json_of(&sample.with_output());
        assert_eq!([&grade["expected"], &grade["best_expected"]], sums);
    }
    let rounds = json!([
        {"guess": 1, "chance": "1/2", "best_chance": "1/2"},
        {"guess": 4, "chance": "1", "best_chance": "1"},
    ]);
    assert_eq!(json_of(&SAMPLES[2].with_output())["rounds"], rounds);
}

#[test]
fn go_fish_is_checked_and_diagnosed() {
    let right = json_of(&SAMPLES[4].with_output());
    assert_eq!((&right["correct"], &right["mistakes"]), (&json!(true), &json!([])));
    let wrong = format!("{}Izlaz\n3\n0 0 0\n", SAMPLES[3].input);
    assert!(json_of(&wrong)["mistakes"].as_array().unwrap().contains(&json!("whole-first-turn")));
    assert!(!api::grade(&wrong).unwrap().is_success());
}

#[test]
fn all_forms_give_one_dialogue() {
    let saved = "<B\n<5 2\n<2\n>5\n<1 2\n>2\n>1\n<3 4\n>1\n";
    let forms = [
        saved,
        "Input:\nB\n5 2\n2\n1 2\n3 4\nOutput:\n5\n2\n1\n1\n",
        "```\n<Welcome!\n>B2\n< b\r\n< 5 2\n< 2\n< 1 2\n< 3 4\n> 5\n> 2\n> 1\n> 1\n<Hits: 0\n```",
        "B\n5 2\n2\n5\n1 2\n2\n1\n3 4\n1\n",
        "Input: B 5 2 2\n5 1 2 2 1 3 4 1",
        "B\n5 2\n2\npick> 5\n1 2\n> 2\nWhich door? 1\n3 4\n1\n",
    ];
    for text in forms {
        assert_eq!(interaction(graded(text).record.dialogue()), saved, "{text}");
    }
}

#[test]
fn a_terminal_copy_skips_the_menu_the_choice_and_refused_lines() {
    for choice in ["B\nLevel?\n1", "b 1", "2", "B1", "A\n1\n3", "Game? C"] {
        let text = format!(
            "$ nc localhost 9948\nA  dice\nB  doors\n{choice}\nB\n3 1\n2\n7\nNo such door.\n1\n2\nthree\nA number, please.\n\
             3\n0\nNo such door.\n2\n1\n2\nHits: 1 of 2.\n$ "
        );
        let grade = graded(&text);
        assert_eq!(interaction(grade.record.dialogue()), "<B\n<3 1\n<2\n>1\n<2\n>3\n>2\n<1\n>2\n", "{choice}");
        assert_eq!((grade.expected.to_string(), grade.best_expected.to_string()), ("1".into(), "4/3".into()));
        assert_eq!(kinds(&grade.notes), ["skipped-lines"]);
        let skipped = 11 + choice.lines().count();
        assert!(Lang::En.tell(&grade.notes[0]).starts_with(&format!("Line 1, column 1: {skipped} lines")), "{choice}");
    }
}

#[test]
fn a_bad_pick_that_the_casino_did_not_refuse_is_an_error() {
    let error = api::grade("B\n3 1\n1\n7\n2\n3\n").unwrap_err();
    assert_eq!((error.kind(), error.place.unwrap().line), ("out-of-range", 4));
}

#[test]
fn any_integer_is_a_guess() {
    let grade = json_of("A 6 5\nOutput:\n−3\n4294967310\n+0099999999999999999999999\n4294967295\n14");
    let guesses: Vec<_> = grade["rounds"].as_array().unwrap().iter().map(|round| &round["guess"]).collect();
    assert_eq!(json!(guesses), json!([-3, 4294967310u64, "99999999999999999999999", 4294967295u64, 14]));
    assert_eq!(grade["expected"], "73/648");
    assert_eq!(json_of("B 5 2 1 2 3\nOutput:\n1 65540")["expected"], "0");
}

#[test]
fn every_guess_that_ties_is_equally_right() {
    assert!(graded("B 5 2 2\n2 3\n2 3\nOutput:\n1 4 1 5").weak_rounds.is_empty());
    assert!(graded("C 1 3 2 1 5 2\n0\n0\nOutput:\n2 3").weak_rounds.is_empty());
}

#[test]
fn each_weak_guess_has_a_plain_reason() {
    let texts =
        ["A 6 3\nOutput:\n3 13 14", "B 5 2 3\n1 2 1 2 1 2\nOutput:\n5 2 5 6 5 5", "C 7 1 2 3 4 2\n1 1\nOutput:\n0 1"];
    let mut table = String::new();
    for round in texts.iter().flat_map(|text| graded(text).window(0..10)) {
        let reasons = round.reason.map(|reason| Lang::ALL.map(|lang| lang.say(&reason)).join(" | "));
        let (guess, best) = (round.guess, round.best_guess);
        table +=
            &format!("{guess} {} / {best} {}: {}\n", round.chance, round.best_chance, reasons.unwrap_or("best".into()));
    }
    insta::assert_snapshot!(table);
}

#[test]
fn a_casino_that_breaks_its_rules_is_pointed_out_once_per_rule() {
    let doors = graded("<B\n<5 2\n<4\n>1\n<2 3\n>4\n>1\n<1 2\n>3\n>2\n<2 4\n>3\n>1\n<5 5\n>2\n");
    let coins = graded("Good luck!\nC\n2 3 1 4 5\n3\n1\n0\n");
    insta::assert_snapshot!(doors.notes.iter().chain(&coins.notes).map(told).collect::<String>());
}

#[test]
fn a_weaker_average_never_reads_the_same_as_the_best() {
    let message = json_of("<A\n<6\n<1\n>13\n")["message"].to_string();
    assert!(message.contains("has 0.108 hits") && message.contains("and 0.113 with"), "{message}");
}
