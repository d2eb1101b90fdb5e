//! A casino's lines, copied by hand from netcat.

use crate::told;
use kocka_lib::casino::{Level, LiveGame, Referee};

const COINS: &str = "C\n2 3 1 4 5\n3\n2";
const DOORS: &str = "B\n5 2\n3";

fn after(pastes: &[&str]) -> LiveGame {
    let mut live = LiveGame::default();
    for paste in pastes {
        assert_eq!(live.hear_copied(paste).unwrap().note, None, "{paste}");
        live.play();
    }
    live
}

#[test]
fn a_slip_is_refused_with_its_cause() {
    let slips: [(&[&str], &str, &str); 11] = [
        (&[COINS], "o", "mistyped-number"),
        (&[COINS], "0\n2", "ahead-of-game"),
        (&[COINS], "1", "own-reply"),
        (&[COINS], "guess> 1O", "mistyped-number"),
        (&[COINS], "1\no", "own-reply"),
        (&[COINS], "7", "out-of-range"),
        (&[DOORS], "2 l", "mistyped-number"),
        (&[DOORS], "1\n2 3\n4 5", "ahead-of-game"),
        (&[DOORS, "2 3"], "4\n1", "own-reply"),
        (&[], "A\n6\n5\n14", "ahead-of-game"),
        (&[], "A\n6\n1O", "mistyped-number"),
    ];
    let errors = slips.map(|(before, slip, kind)| {
        let error = after(before).hear_copied(slip).unwrap_err();
        assert_eq!(error.kind(), kind, "{slip}");
        told(&error)
    });
    insta::assert_snapshot!(errors[..3].concat());
}

#[test]
fn banners_and_prompts_pass() {
    let mut live =
        after(&["$ nc localhost 9948\nWelcome!\n2025\nB2", "C", "2 3 1 4 5\n3\nRound 1 of 3\n1/3\n-----\n2\n> "]);
    let heard = live.hear_copied("OK\n2. kolo\nhint> 0\nYour guess?").unwrap().heard;
    assert_eq!(heard.iter().map(|line| line.is_protocol).collect::<Vec<_>>(), [false, false, true, false]);
    assert_eq!(live.play(), "4\n");
    assert_eq!(after(&["B\n5 2\n1", "1 2"]).record().played(), 1, "the statement's sample opens the robot's pick");
}

#[test]
fn a_game_goes_the_same_way_if_every_paste_starts_with_the_robots_reply() {
    for mut deal in Level::ALL[3..].iter().flat_map(|level| level.deals(11)) {
        deal.rounds = 40;
        let (mut referee, mut live, mut reply) = (Referee::new(deal), LiveGame::default(), String::new());
        while !live.is_over() {
            let copied = live.hear_copied(&(reply.clone() + &referee.take_said())).unwrap();
            assert_eq!(copied.note.is_some(), !reply.is_empty());
            reply = live.play();
            referee.feed(reply.as_bytes());
        }
        assert!(referee.record().dialogue().eq(live.record().dialogue()));
    }
}
