//! Programs that keep to the protocol, and play well or badly.

use crate::support::{KOCKA, finish, in_english, judge};

const CASINO: &str = include_str!("../../www/programs/solutions/casino.py");
const GO_FISH: &str = include_str!("../../www/programs/solutions/go_fish.py");

/// A model solution with one thing changed.
fn spoilt(source: &str, right: &str, wrong: &str) -> String {
    assert!(source.contains(right), "the solution has no {right:?}");
    source.replace(right, wrong)
}

#[test]
fn our_robot_earns_nine_points() {
    let run = judge("--json", &[KOCKA, "robot"]);
    assert_eq!((run.status, run.json()["points"].as_u64()), (0, Some(9)));
    let level = &run.json()["levels"][5];
    assert_eq!((level["game"].as_str(), level["level"].as_u64()), (Some("B"), Some(3)));
}

#[test]
fn staying_fails_all_of_b() {
    let stayer = spoilt(CASINO, "min(door for door in range(2, n + 1) if door not in opened)", "1");
    let run = judge("--game B --json", &["python3", "-c", &stayer]);
    assert_eq!((run.status, run.json()["points"].as_u64(), run.verdicts().len()), (1, Some(0), 3));
    assert!(run.verdicts().iter().all(|verdict| verdict == "too-few-hits" || verdict == "weak-guesses"));
}

#[test]
fn the_best_guess_without_the_hint_fails_all_of_c() {
    let blind = spoilt(CASINO, "row = throws[int(input())]", "input(); row = [sum(column) for column in zip(*throws)]");
    let run = judge("--game C --json", &["python3", "-c", &blind]);
    assert_eq!(run.verdicts().len(), 3);
    assert!(run.verdicts().iter().all(|verdict| verdict == "too-few-hits" || verdict == "weak-guesses"));
}

#[test]
fn guessing_13_fails_the_first_level() {
    let run = judge("--game A --level 1", &["sh", "-c", "echo thinking >&2; yes 13 | head -n 2000"]);
    assert_eq!(run.status, 1);
    let quoted = shlex::try_quote(KOCKA).unwrap();
    insta::assert_snapshot!(run.out.replace(&*quoted, "kocka"));
}

#[test]
fn the_repeat_command_repeats_whatever_the_arguments() {
    let program =
        ["sh", "-c", "printf '%s|' \"$@\" >&2\nexit 3", "sh", "it's", "$HOME `id` \"x\" *", "", "\x1b[2J\t!", "ž"];
    let first = judge("--game C --level 3 --lang sk", &program);
    let repeat = first.out.split_once("príkazom:\n").unwrap().1.split_once("\n\n").unwrap().0;
    assert!(first.out.contains("it's|$HOME `id` \"x\" *||␛[2J !|ž|"), "{}", first.out);
    assert_eq!(finish(in_english("bash").args(["-c", repeat]), "").out, first.out);
}

#[test]
fn real_mistakes_in_go_fish_are_named() {
    let mistakes = [
        ("lucky-draw-loses-turn", "if drawn != rank:", "if True:"),
        ("next-player", "turn = asked", "turn = turn % 3 + 1"),
        ("one-card-only", "held[asked][rank] = 0", "held[asked][rank] -= 1"),
        ("missed-drawn-poker", "take(turn, drawn, 1)", "held[turn][drawn] += 1"),
        ("missed-dealt-poker", "take(player, rank, 1)", "held[player][rank] += 1"),
        ("refused-unheld-ask", "cards = held[asked][rank]", "cards = held[asked][rank] * (held[turn][rank] > 0)"),
        ("reversed-deck", "deck.pop(0)", "deck.pop()"),
        ("giver-keeps-cards", "held[asked][rank] = 0", "pass"),
        ("poker-counted-twice", "pokers[player] += 1", "pokers[player] += 2"),
        ("printed-prompts", "range(int(input()))", "range(int(input('Moves: ')))"),
    ];
    for (kind, right, wrong) in mistakes {
        let mut source = spoilt(GO_FISH, right, wrong);
        if kind == "one-card-only" {
            source = spoilt(&source, "cards = held[asked][rank]", "cards = min(1, held[asked][rank])");
        }
        let run = judge("--game go-fish --json", &["python3", "-c", &source]);
        assert_eq!((run.status, run.verdicts()), (1, vec!["wrong-answer".to_owned()]), "{kind}");
        let failure = &run.json()["levels"][0]["failure"];
        assert!(failure["mistakes"].as_array().unwrap().contains(&kind.into()), "{kind}: {failure}");
    }
}

#[test]
fn a_go_fish_failure_shows_the_game_and_the_diagnosis() {
    let whole_turn = spoilt(GO_FISH, "    if move == 0:\n        print(cards)", "    got += cards * first");
    let whole_turn = spoilt(&whole_turn, "turn = 1\n", "turn, got, first = 1, 0, True\n");
    let whole_turn = spoilt(&whole_turn, "turn = asked", "turn, first = asked, False");
    let whole_turn = spoilt(&whole_turn, "print(pokers[1]", "print(got)\nprint(pokers[1]");
    let run = judge("--game go-fish", &["python3", "-c", &whole_turn]);
    insta::assert_snapshot!(run.out.split_once("  To repeat").unwrap().0);
}
