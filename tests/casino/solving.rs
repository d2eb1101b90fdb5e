use crate::{error_kind, kinds, output, told};
use kocka_lib::api::{self, Recognised, SAMPLES};
use kocka_lib::problems::go_fish::game::samples;
use kocka_lib::text::Lang;
use serde_json::json;

#[test]
fn the_official_samples_are_answered() {
    let answers = ["14\n14\n14\n14\n14\n", "1\n3\n", "1\n4\n", "1\n0 0 0\n", "2\n1 0 2\n", "3\n2 0 1\n"];
    assert_eq!(SAMPLES.map(|sample| output(sample.input)), answers);
    for (sample, game) in SAMPLES[3..].iter().zip(samples()) {
        assert_eq!(api::solve(sample.input).unwrap().input, Recognised::GoFish(game));
    }
}

#[test]
fn the_json_and_the_link_to_the_lab() {
    let solved = api::solve(SAMPLES[1].input).unwrap();
    assert_eq!((solved.input.problem(), solved.input.parameters()), ("doors", vec![("n", 5), ("k", 2)]));
    let message = Lang::En.say(&solved.notes[0].message);
    let note = json!({"kind": "other-first-pick", "message": message, "line": 4, "column": 1});
    assert_eq!(json!(solved.worded(Lang::En)), json!({"output": "1\n3\n", "complete": true, "notes": [note]}));
}

#[test]
fn input_that_stops_early_is_answered_through_its_last_whole_round() {
    for (text, answer) in [("B 5 2 3\n2 3\n4", "1\n4\n"), ("B 5 2 3", ""), ("C 2 3 1 4 5 9\n2", "1\n")] {
        let solved = api::solve(text).unwrap();
        assert_eq!((solved.output.as_str(), solved.complete), (answer, false));
        assert_eq!(kinds(&solved.notes), ["incomplete-input"]);
    }
}

#[test]
fn a_tie_takes_the_lowest_guess_and_an_impossible_hint_takes_zero() {
    assert_eq!(output("C 1 3 2 1 5 1 0"), "2\n");
    assert_eq!(output("C 2 3 1 4 5 2 1 0"), "0\n4\n");
}

#[test]
fn notes_are_folded_and_worded() {
    let wrong_go_fish = format!("{}Output:\n2\n0 0 0", SAMPLES[3].input);
    let texts = [
        "C 12 3 1 4 5 9\n1\n3\n1\n0\nOutput:\n0\n1",
        "B 5 2 1\n1 2\nOutput:\n5\n2.5",
        &SAMPLES[0].with_output(),
        &SAMPLES[3].with_output(),
        &wrong_go_fish,
    ];
    let notes = texts.iter().flat_map(|text| api::solve(text).unwrap().notes);
    insta::assert_snapshot!(notes.map(|note| told(&note)).collect::<String>());
}

#[test]
fn a_transcript_is_recognised() {
    let transcripts = [
        "<A\n<6\n<5\n>14\n",
        "$ nc localhost 9948\nB\n5 2\n1\n5\n1 2\n2\nYou hit 0 of 1.\n",
        "C\n2 3 1 4 5\n2\n2\n1\n0\n4\n",
        "A\n6\n2000\n14\n14\n14\n",
        "C\n2 3 1 4 5\n2000\n2\n1\n0\n4\n",
    ];
    for text in transcripts {
        assert_eq!(error_kind(text), "looks-like-transcript", "{text}");
    }
}

#[test]
fn a_typo_in_an_input_is_not_taken_for_a_transcript() {
    let with_hints = |hints: &str| format!("C\n2 3 1 4 5\n8\n{}", hints.replace(' ', "\n"));
    assert_eq!(error_kind(&with_hints("2 0 2 0 2 x 2 0")), "not-a-number");
    assert_eq!(error_kind(&with_hints("2 0 2 0 2 7 2 0")), "out-of-range");
    assert_eq!(error_kind(&with_hints("2 0 2 0 2 0 2 0 2")), "left-over");
}
