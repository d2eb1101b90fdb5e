//! A grade is right, or it is not given.

use crate::{graded, kinds, told};
use kocka_lib::api::{self, SAMPLES};
use kocka_lib::casino::{MOST_GAMES, read_games};
use kocka_lib::message::Notice;

/// Hints 0 and 1 with the guesses 2 and 2, or hints 0 and 2 with the guesses 1 and 2.
const EITHER_WAY: &str = "C\n7 1 2 3 4\n2\n0\n2\n1\n2\n";

fn expected(text: &str) -> Vec<String> {
    let games = read_games(text).unwrap_or_else(|error| panic!("{text}\n{}", told(&error)));
    games.iter().map(|game| game.grade.expected.to_string()).collect()
}

fn question(text: &str) -> Notice {
    let error = api::grade(text).expect_err(text);
    assert_eq!(error.kind(), "two-readings", "{text}");
    error
}

fn with_line(text: &str, above: usize, line: &str) -> String {
    let mut lines: Vec<_> = text.lines().collect();
    lines.insert(above - 1, line);
    lines.join("\n")
}

/// Terminals in which the casino of Kocka 0.1 was played. It gave no receipts.
macro_rules! first_release {
    ($name:literal) => {
        include_str!(concat!("first-release/", $name, ".txt"))
    };
}

#[test]
fn an_output_under_a_gap_or_an_unknown_heading_is_read_as_the_output() {
    for gap in ["", "\n", "Answer:\n", "Ouput:\n", "\nMoj odgovor\n\n", "```\n```\n"] {
        for (sample, hits) in SAMPLES.iter().zip(["0", "0", "3/2"]) {
            assert_eq!(expected(&format!("{}{gap}{}", sample.input, sample.output)), [hits], "{gap:?}");
        }
    }
    assert_eq!(kinds(&graded(&format!("{}\n1\n4", SAMPLES[2].input)).notes), ["output-without-heading"]);
    assert_eq!(api::grade(&format!("{}\n1\n4\n0\n1", SAMPLES[2].input)).unwrap_err().kind(), "left-over");
}

#[test]
fn two_readings_get_a_question_whose_advice_settles_it() {
    let run_together = "C\n7 1 2 3 4\n2\n0\n0 1\n2\n";
    let slip = "A\n6\n4\n14\na\n13\n12\n11\n";
    let questions = [EITHER_WAY, SAMPLES[2].input, run_together, slip, first_release!("typed-ahead")].map(question);
    insta::assert_snapshot!(questions.each_ref().map(told).concat());

    for text in [EITHER_WAY.to_owned(), with_line(EITHER_WAY, 6, ""), with_line(EITHER_WAY, 6, "Answer:")] {
        question(&text);
        for heading in ["Terminal:", "Terminál:", "$ nc localhost 9948"] {
            assert_eq!(expected(&with_line(&text, 1, heading)), ["35/43"]);
        }
    }
    let marked = "<B\n<3 1\n<2\n>1\n>1\n>2\n>2\n<2\n<3\n";
    let (menu, game) = first_release!("typed-ahead").split_once("B\n3 1").unwrap();
    assert_eq!(expected(&format!("{menu}{marked}{}", &game[game.find("Your").unwrap()..])), ["2/3"]);
    assert_eq!(expected(&with_line(EITHER_WAY, 6, "Output:")), ["45/86"]);
    assert_eq!(expected(&with_line(slip, 5, "Terminal:")), ["73/648", "120/28561"]);
    assert_eq!(expected(&slip.replace("a\n", "")), ["515/1296"]);
    assert_eq!(expected(&with_line(run_together, 1, "Terminal:")), ["1/2"]);
    assert_eq!(expected(&with_line(&run_together.replace("0 1", "0\n1"), 1, "Terminal:")), ["113/86"]);
}

#[test]
fn copies_of_the_first_releases_casino_grade_as_it_scored_them() {
    assert_eq!(expected(first_release!("two-on-a-line")), ["10/3"]);
    assert_eq!(expected(first_release!("refused-words")), ["365/324"]);
    assert_eq!(expected(first_release!("three-games")), ["35/324", "2/3", "73/324"]);
    assert_eq!(expected(first_release!("no-commands")), ["143/648", "73/216"]);
    question(first_release!("typed-ahead-and-left"));
}

#[test]
fn every_game_of_a_text_is_graded_whatever_its_form() {
    let forms = [
        (SAMPLES[2].with_output(), "3/2"),
        ("Ulaz Izlaz\nA 14\n6 13\n2\n".to_owned(), "143/648"),
        ("<B\n<3 1\n<2\n>1\n<2\n>3\n".to_owned(), "2/3"),
        ("$ ./play\nWelcome. [kocka-#]\n[kocka-#] A 6 1\n14\n[kocka-#] 1 14\n$ nc a 1\n".to_owned(), "73/648"),
        ("A\n6\n3\n14\n".to_owned(), "73/648"),
        ("$ nc localhost 9948\nB\n3 1\n2\n1 1 2 2\n3\n1\n$ ls\n".to_owned(), "2/3"),
    ];
    for (first, second) in forms.iter().flat_map(|first| forms.iter().map(move |second| (first, second))) {
        let text = first.0.replace('#', "1") + &second.0.replace('#', "2");
        assert_eq!(expected(&text), [first.1, second.1], "{text}");
    }
}

#[test]
fn games_are_counted() {
    assert_eq!(expected(&"A 6 1\n14\n".repeat(MOST_GAMES)).len(), MOST_GAMES);
    let errors = [MOST_GAMES + 1, 100_000].map(|games| api::grade(&"A 6 1\n14\n".repeat(games)).unwrap_err());
    assert_eq!(errors[0], errors[1]);
    insta::assert_snapshot!(told(&errors[0]));
}

#[test]
fn receipts_that_are_missing_or_changed_are_not_graded() {
    let [game, first, second] =
        ["This is game A with n = 6. Rounds: 3.", "In round 1 you guessed 14.", "In round 2 you guessed 13."]
            .map(|words| format!("[kocka-123456] {words}\n"));
    assert_eq!(expected(&format!("{game}{first}{first}1{second}{game}")), ["143/648"]);
    let changed = question(&format!("{game}{first}{}", first.replace("14", "15")));
    let cut = [format!("{first}{second}"), format!("{game}{second}")].map(|text| api::grade(&text).unwrap_err());
    assert_eq!(kinds(&cut), ["broken-copy"; 2]);
    insta::assert_snapshot!(told(&changed) + &told(&cut[1]));
}
