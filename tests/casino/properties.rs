use crate::{deal, output};
use kocka_lib::api::{self, Graded, SAMPLES};
use kocka_lib::casino::{Ending, Letter, LiveGame, Referee};
use kocka_lib::message::Notice;
use kocka_lib::text::Lang;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const PIECES: &[&str] = &[
    "A",
    "b",
    "C",
    "0",
    "1",
    "2",
    "3",
    "5",
    "10",
    "000",
    "-1",
    "99999999999999999999",
    " ",
    " ",
    " ",
    "\n",
    "\n",
    "\n",
    "\r",
    ",",
    ";",
    "<",
    ">",
    "?",
    ":",
    "*",
    "```",
    "Output",
    "Výstup:",
    "Input",
    "\nUlaz Izlaz\n",
    "\n$ nc a 1\n",
    "\n[kocka-1] ",
    "\nExpected “1”\n",
    "\nHits to expect: 1\n",
    "Copy",
    "\u{200b}",
    "\u{a0}",
    "−",
    "č",
];
const OPENINGS: &[&str] = &[
    "",
    "A 6 3\n",
    "B\n5 2\n2\n",
    "C 2 3 1 4 5 3\n",
    "<B\n<4 1\n<2\n",
    SAMPLES[3].input,
    "Ulaz Izlaz\nB 1\n4 1 2\n1\n",
    "[kocka-1] B 3 1 2\n",
];

/// Text that gets far into the readers, which random characters never do.
fn nearly_input() -> impl Strategy<Value = String> {
    (select(OPENINGS), prop::collection::vec(select(PIECES), 0..30))
        .prop_map(|(opening, pieces)| opening.to_owned() + &pieces.concat())
}

fn notes(graded: Graded) -> Vec<Notice> {
    match graded {
        Graded::Casino(games) => games.into_iter().flat_map(|game| game.grade.notes).collect(),
        Graded::GoFish { notes, .. } => notes,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn
        any_text_gives_a_result_or_an_error_that_points_into_it(text in prop_oneof![1 => any::<String>(), 9 => nearly_input()]) {
        let solved = api::solve(&text).map(|solved| solved.notes);
        let graded = api::grade(&text).and_then(|graded| graded.worded(Lang::En).map(|_| notes(graded)));
        let lines = text.replace("\r\n", "\n");
        for notice in [solved, graded].into_iter().flat_map(|result| result.unwrap_or_else(|error| vec![error])) {
            prop_assert!(Lang::ALL.iter().all(|lang| !lang.tell(&notice).contains(char::is_control)));
            if let Some(place) = notice.place {
                let line = lines.split(['\n', '\r']).nth(place.line as usize - 1).unwrap();
                prop_assert!((place.column - 1 + place.length) as usize <= line.chars().count());
            }
        }
    }

    #[test]
    fn respacing_never_changes_an_answer(
        sample in select(&SAMPLES[..]),
        gaps in prop::collection::vec("[ \t\r\n,;\u{a0}][ \t\r\n,;\u{a0}\u{200b}]{0,2}", 60),
    ) {
        let text: String =
            gaps.iter().zip(sample.input.split_whitespace()).flat_map(|(gap, word)| [gap, word]).collect();
        prop_assert_eq!(output(&text), output(sample.input));
    }

    #[test]
    fn the_live_robot_does_not_mind_how_bytes_are_cut(text in nearly_input()) {
        let play = |chunk: usize| {
            let (mut live, mut heard, mut replies) = (LiveGame::default(), Vec::new(), String::new());
            for bytes in text.as_bytes().chunks(chunk) {
                heard.extend(live.hear(bytes).into_iter().map(|line| line.text));
                replies += &live.play();
            }
            (heard, replies, live.take_error())
        };
        prop_assert_eq!(play(1), play(usize::MAX));
    }

    #[test]
    fn a_refused_paste_changes_nothing(pastes in prop::collection::vec(nearly_input(), 1..4)) {
        let mut live = LiveGame::default();
        for paste in pastes {
            let before = format!("{live:?}");
            if live.hear_copied(&paste).is_err() {
                prop_assert_eq!(format!("{live:?}"), before);
            }
            live.play_one();
        }
    }

    #[test]
    fn the_referee_does_not_mind_how_bytes_are_cut(printed in "([1-5][ \n]|[1-5]\r\n){0,8}[0-9č \n]{0,3}") {
        let play = |chunk: usize| {
            let mut referee = Referee::new(deal(Letter::B, &[5, 2], 3));
            printed.as_bytes().chunks(chunk).for_each(|bytes| referee.feed(bytes));
            (referee.finish(Ending::Finished), referee.take_said())
        };
        prop_assert_eq!(play(1), play(usize::MAX));
    }
}
