use crate::told;
use kocka_lib::casino::{Ending, Level, LiveGame, Referee, Verdict, interaction};

fn replies(live: &mut LiveGame, text: &str) -> String {
    live.hear(text.as_bytes());
    live.play()
}

#[test]
fn the_robot_answers_each_line_at_once_and_not_before() {
    let mut live = LiveGame::default();
    let dialogue = [("B\n5 2\n2", ""), ("\r", "1\n"), ("\n2\n", ""), ("3", ""), ("\n", "4\n1\n"), ("4 5\n", "2\n")];
    for (heard, said) in dialogue {
        assert_eq!(replies(&mut live, heard), said, "after {heard:?}");
    }
    assert!(live.is_over());
}

#[test]
fn banners_and_prompts_are_shown_and_skipped() {
    let mut live = LiveGame::default();
    let heard = live.hear("Vitaj!\u{1b}[2J\n2025\nA\nC\n2 3 1 4 5\n2\nRound 1 of 2\n2\nguess> ".as_bytes());
    let banners: Vec<_> = heard.iter().filter(|line| !line.is_protocol).map(|line| line.text.as_str()).collect();
    assert_eq!(banners, ["Vitaj!␛[2J", "2025", "Round 1 of 2"]);
    assert_eq!((live.play(), live.unfinished_line()), ("1\n".into(), "guess> ".into()));
    assert_eq!(replies(&mut live, "0\nScore: 2\n"), "4\n");
    assert_eq!(live.take_error(), None);
}

#[test]
fn numbers_after_a_colon_count_only_if_that_prompt_was_answered() {
    let mut live = LiveGame::default();
    assert_eq!(replies(&mut live, "C\n2 3 1 4 5\n3\n2\nTvoj tip: "), "1\n");
    assert_eq!(replies(&mut live, "0\n"), "4\n");
    assert_eq!(replies(&mut live, "Round: "), "");
    assert_eq!(replies(&mut live, "3\n"), "");
    assert_eq!(replies(&mut live, "2\n"), "1\n");
}

#[test]
fn a_last_line_needs_no_line_break() {
    let mut live = LiveGame::default();
    assert_eq!(replies(&mut live, "A 6 2"), "");
    live.end_line();
    assert_eq!(live.play(), "14\n14\n");
}

#[test]
fn a_bad_line_is_reported_and_the_game_goes_on() {
    let mut live = LiveGame::default();
    assert_eq!(replies(&mut live, "C\n2 3 1 4 5\n2\n2\n9 2\n0\n"), "1\n");
    let error = live.take_error().unwrap();
    assert_eq!((error.kind(), error.place.unwrap().line), ("out-of-range", 5));
    assert_eq!(live.play(), "4\n");
}

#[test]
fn an_endless_line_is_an_error() {
    let mut live = LiveGame::default();
    live.hear(&vec![b'x'; 2 << 20]);
    assert_eq!(live.take_error().unwrap().kind(), "line-too-long");
}

#[test]
fn a_million_hints_may_wait_but_no_more() {
    let mut live = LiveGame::default();
    let heard = live.hear(format!("C\n2 3 1 4 5\n1000000\n{}", "2\n".repeat(1_000_000)).as_bytes());
    assert!((60..=1000).contains(&heard.len()));
    assert_eq!(live.take_error(), None);
    assert!(live.clone().play() == "1\n".repeat(1_000_000));

    live.hear(b"2\n2\n2\n");
    let too_many = live.take_error().unwrap();
    live.hear(b"2\n");
    assert_eq!(live.take_error(), None, "the limit is told once");

    let mut live = LiveGame::default();
    live.hear(format!("A 6 1\n{}", ("1".repeat(1 << 19) + "\n").repeat(17)).as_bytes());
    assert_eq!(live.take_error().unwrap(), too_many);
    insta::assert_snapshot!(told(&too_many));
}

#[test]
fn a_game_keeps_no_more_numbers_than_a_text_can_hold() {
    let opened: String = (3..=1000).map(|door| format!("{door} ")).collect::<String>() + "\n";
    let mut live = LiveGame::default();
    replies(&mut live, "B\n1000 998\n1000000\n");
    let error = (0..20_000).find_map(|_| replies(&mut live, &opened).is_empty().then(|| live.take_error()));
    assert_eq!(live.record().played(), (16 << 20) / 999);
    insta::assert_snapshot!(told(&error.flatten().unwrap()));
}

#[test]
fn a_person_and_the_robot_can_share_a_game() {
    let mut live = LiveGame::default();
    live.hear(b"Choose a game.\n");
    live.say("B 3").unwrap();
    live.hear(b"B\n5 2\n1\n");
    assert_eq!(live.say("6").unwrap_err().kind(), "out-of-range");
    live.say("3").unwrap();
    assert_eq!(live.say("4").unwrap_err().kind(), "answer-without-question");
    let before_the_typo = live.clone();
    assert_eq!(replies(&mut live, "1 4\n"), "2\n");
    live = before_the_typo;
    assert_eq!(replies(&mut live, "1 2\n"), "4\n");
    assert_eq!(interaction(live.record().dialogue()), "<B\n<5 2\n<1\n>3\n<1 2\n>4\n");
}

#[test]
fn the_live_robot_beats_the_referee() {
    for deal in Level::ALL.map(|level| level.deals(5)[0]) {
        let (mut referee, mut live) = (Referee::new(deal), LiveGame::default());
        for _ in 0..=deal.rounds {
            let said = referee.take_said();
            referee.feed(replies(&mut live, &said).as_bytes());
        }
        assert_eq!(referee.finish(Ending::Finished).verdict, Verdict::Passed);
        assert!(referee.record().dialogue().eq(live.record().dialogue()));
    }
}
