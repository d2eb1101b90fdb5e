use crate::{deal, graded, output, told};
use kocka_lib::casino::{Deal, Dealer, Ending, LONGEST_LINE, Letter, Referee, Report, Verdict, interaction};
use kocka_lib::judge::{Judged, TestCase};
use kocka_lib::text::Lang;

fn report_on_paste(deal: Deal, pasted: &str) -> Report {
    let Ok(Judged::Casino(report)) = TestCase::Casino(deal).judge_pasted(pasted) else {
        panic!("no report on {pasted}")
    };
    *report
}

fn report(deal: Deal, printed: &str, ending: Ending) -> Report {
    let mut referee = Referee::new(deal);
    referee.feed(printed.as_bytes());
    referee.finish(ending)
}

#[test]
fn each_ending_has_its_verdict_and_reason() {
    let (dice, long_dice, doors) = (deal(Letter::A, &[6], 2), deal(Letter::A, &[6], 2000), deal(Letter::B, &[5, 2], 2));
    let cases = [
        (dice, "14\r\n14", Ending::Finished, Verdict::Passed),
        (long_dice, &"13 ".repeat(2000), Ending::Finished, Verdict::WeakGuesses),
        (long_dice, &"-99999999999999999999\n".repeat(2000), Ending::Finished, Verdict::TooFewHits),
        (dice, "14\n", Ending::Finished, Verdict::BadOutput),
        (dice, "14\n14\n14\n", Ending::TimedOut, Verdict::BadOutput),
        (dice, "Guess:\u{1b}[0m 14\n", Ending::Crashed, Verdict::BadOutput),
        (dice, "14.0\n", Ending::Finished, Verdict::BadOutput),
        (dice, "14\n14\nPress Enter", Ending::Finished, Verdict::BadOutput),
        (doors, "0\n", Ending::Finished, Verdict::BadOutput),
        (dice, &"1".repeat(LONGEST_LINE + 1), Ending::TimedOut, Verdict::BadOutput),
        (doors, "1\n", Ending::Crashed, Verdict::Crashed),
        (dice, "14\n14\n", Ending::Crashed, Verdict::Crashed),
        (doors, "7\n", Ending::Finished, Verdict::BadOutput),
        (dice, "1414", Ending::Finished, Verdict::BadOutput),
        (dice, "4\n4\n", Ending::Finished, Verdict::WeakGuesses),
        (doors, "", Ending::TimedOut, Verdict::TimeLimit),
        (doors, "", Ending::Waiting, Verdict::TimeLimit),
        (doors, "", Ending::Unresponsive, Verdict::TimeLimit),
        (doors, "1", Ending::Waiting, Verdict::TimeLimit),
        (dice, "14\n", Ending::TimedOut, Verdict::TimeLimit),
        (dice, "14\n14\n", Ending::TimedOut, Verdict::TimeLimit),
    ];
    let mut shown = String::new();
    for (deal, printed, ending, verdict) in cases {
        let report = report(deal, printed, ending);
        assert_eq!(report.verdict, verdict, "{:?}", report.reason);
        assert_eq!(postcard::from_bytes(&postcard::to_stdvec(&report).unwrap()), Ok(report.clone()));
        shown +=
            &format!("{} in round {}, after {}\n", report.reason.key, report.round, report.dialogue.last().unwrap());
        for lang in Lang::ALL {
            shown += &format!("  {}: {}\n", lang.say(&verdict.name()), lang.say(&report.reason));
        }
    }
    insta::assert_snapshot!(shown);
}

#[test]
fn a_line_may_be_as_long_as_the_limit() {
    assert_eq!(
        report(deal(Letter::A, &[6], 1), &(" ".repeat(LONGEST_LINE - 2) + "14\n"), Ending::Finished).verdict,
        Verdict::Passed
    );
}

#[test]
fn the_casino_speaks_only_in_its_turn() {
    let mut coins = Referee::new(deal(Letter::C, &[1, 3, 3, 2, 5], 2));
    assert_eq!((coins.take_said(), coins.has_said_everything()), ("C\n1 3 3 2 5\n2\n1\n".into(), false));
    coins.feed(b"3");
    assert_eq!(coins.take_said(), "");
    coins.feed(b"\n");
    assert_eq!((coins.take_said(), coins.has_said_everything(), coins.is_waiting()), ("1\n".into(), true, true));
    coins.feed(b"4\n");
    assert_eq!((coins.take_said(), coins.is_waiting(), coins.hits()), (String::new(), false, 1));

    assert!(Referee::new(deal(Letter::A, &[6], 9)).has_said_everything());
    let mut doors = Referee::new(deal(Letter::B, &[3, 1], 1));
    assert!(!doors.has_said_everything());
    doors.feed(b"2\n");
    assert!(doors.has_said_everything());
}

#[test]
fn hits_are_the_guesses_that_match_the_draws() {
    let deal = deal(Letter::A, &[6], 500);
    let mut dealer = Dealer::new(deal.game, deal.seed);
    let mut peek = || {
        dealer.start_round();
        format!("{}\n", dealer.secret())
    };
    let report = report(deal, &(0..500).map(|_| peek()).collect::<String>(), Ending::Finished);
    assert_eq!((report.hits, report.verdict), (500, Verdict::WeakGuesses), "luck is not skill");
}

#[test]
fn a_report_keeps_a_short_dialogue_whole_and_the_end_of_a_long_one() {
    let short = report(deal(Letter::B, &[5, 2], 3), "1 1 2 2 3 3", Ending::Finished);
    assert!(short.dialogue_is_whole);
    assert_eq!(graded(&interaction(short.dialogue)).expected.to_string(), "3/5");

    let long = report(deal(Letter::A, &[6], 2000), &format!("{}15\noops\n", "14\n".repeat(99)), Ending::Finished);
    assert_eq!((long.dialogue_is_whole, long.round), (false, 101));
    assert_eq!(interaction(long.dialogue), ">14\n".repeat(9) + ">15\n>oops\n");
    assert_eq!(long.first_weak_round.unwrap().number, 100);
}

#[test]
fn a_game_can_be_played_by_copy_and_paste() {
    assert_eq!(Referee::whole_input(deal(Letter::B, &[5, 2], 2)), None);
    for deal in [deal(Letter::A, &[8], 2000), deal(Letter::C, &[7, 1, 2, 3, 4], 2000)] {
        let printed = output(&Referee::whole_input(deal).unwrap());
        let report = report_on_paste(deal, &format!("Output:\n```\n{}```", printed.replace('\n', "\u{a0}\r\n")));
        assert_eq!((report.verdict, &report.expected), (Verdict::Passed, &report.best_expected));
    }
}

#[test]
fn a_pasted_output_gets_the_judges_report() {
    let deal = deal(Letter::A, &[6], 2);
    for printed in ["14\n14", "14 14", "14, 14", "14;14", "14.0\n14", "14\n14\ndone", "6\n14\n14", "14"] {
        for pasted in [printed.into(), format!("Output:\n```\n{printed}\n\nProcess finished with exit code 0\n```")] {
            assert_eq!(report_on_paste(deal, &pasted), report(deal, printed, Ending::Finished), "{pasted:?}");
        }
    }
}

#[test]
fn a_person_may_try_again() {
    let mut referee = Referee::new(deal(Letter::B, &[5, 2], 1));
    let refusals = ["6", "two", "1 2"].map(|line| told(&referee.answer(line).unwrap_err()));
    for line in ["", " 2\r", "2"] {
        referee.answer(line).unwrap();
    }
    assert_eq!(referee.finish(Ending::Finished).expected.to_string(), "1/5");
    insta::assert_snapshot!(refusals.concat());
}
