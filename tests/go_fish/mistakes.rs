use crate::read_text;
use kocka_lib::casino::Ending;
use kocka_lib::input::Paste;
use kocka_lib::judge::TestCase;
use kocka_lib::problems::go_fish::game::{FishGame, Mistake, samples, tests};
use kocka_lib::text::Lang;

fn findings(game: &FishGame, output: &str) -> Vec<(&'static str, Option<u32>)> {
    game.diagnose(output).findings.iter().map(|finding| (finding.mistake.kind(), finding.astray)).collect()
}

#[test]
fn every_seeds_tests_expose_each_mistake_in_the_rules() {
    let others = [Mistake::PrintedPrompts, Mistake::PrintedDecimals, Mistake::DrawnCardCounted];
    for seed in 0..20 {
        let tests = tests(seed);
        for mistake in Mistake::ALL.iter().filter(|mistake| !others.contains(mistake)) {
            let exposed = tests.iter().find_map(|test| Some((test, mistake.wrong_answer(&test.game)?)));
            let (test, answer) = exposed.unwrap_or_else(|| panic!("seed {seed} hides {mistake:?}"));
            let diagnosis = test.game.diagnose(&answer.to_string());
            assert!(diagnosis.kinds().contains(&mistake.kind()));
            for (lang, finding) in Lang::ALL.iter().flat_map(|lang| diagnosis.findings.iter().map(move |f| (lang, f))) {
                assert!(!lang.say(&finding.explanation).contains('{'));
            }
        }
    }
}

#[test]
fn findings_name_the_first_move_that_goes_astray() {
    let [first, second, _] = samples();
    assert_eq!(findings(&first, "3\n0 0 0"), [("whole-first-turn", Some(2))]);
    assert!(findings(&second, "2\n2 0 4").contains(&("poker-counted-twice", Some(1))));
    assert!(
        findings(&second, &Mistake::NextPlayer.wrong_answer(&second).unwrap().to_string())
            .contains(&("next-player", Some(2)))
    );
}

#[test]
fn a_refused_ask_is_recognised_whether_it_is_skipped_or_fails() {
    let game = &samples()[1];
    for output in ["2\n1 0 1", "2\n2 0 0"] {
        assert!(findings(game, output).contains(&("refused-unheld-ask", Some(3))), "{output}");
    }
}

#[test]
fn a_counted_drawn_card_is_recognised() {
    let text = "1 1 1 2 2 2 3 3 3 4\n4 4 4 5 5 5 6 6 6 7\n7 7 7 8 8 8 9 9 9 10\n10 10 10 1 2 3 5 6 8 9\n1\n2 1\n";
    let game = read_text(text).unwrap().game;
    assert!(game.diagnose("0\n0 0 0").correct);
    assert_eq!(findings(&game, "1\n0 0 0"), [("drawn-card-counted", Some(1))]);
}

#[test]
fn prompts_are_told_from_wrong_numbers() {
    let game = &samples()[0];
    for output in ["Hand 1: Hand 2: Moves: 1\n0 0 0", "1\n[0, 0, 0]", "Got 1\nPlayer 1: 0\nPlayer 2: 0\nPlayer 3: 0"] {
        assert_eq!(findings(game, output), [("printed-prompts", None)], "{output}");
    }
    assert_eq!(game.diagnose("Cards? 3\n0 0 0").kinds(), ["printed-prompts", "whole-first-turn"]);
}

#[test]
fn only_the_four_numbers_are_right() {
    let game = &samples()[0];
    assert!(game.diagnose(" 1 \r\n0\n0\n0").correct);
    for output in ["", "1\n0 0", "1\n0 0 0 0", "-1\n0 0 0", "1-\n0 0 0", "4294967297\n0 0 0", "1.0\n0 0", "7\n7 7 7"] {
        let diagnosis = game.diagnose(output);
        assert!(!diagnosis.correct, "{output}");
    }
    assert_eq!(game.diagnose("7\n7 7 7").summary.key, "fish-wrong-unknown");
}

#[test]
fn decimals_are_named_as_such() {
    let game = &samples()[0];
    for output in ["1.0\n0 0 0", "1\n0.0 0.00 0.0"] {
        assert_eq!(findings(game, output), [("printed-decimals", None)], "{output}");
    }
    assert_eq!(game.diagnose("3.0\n0 0 0").kinds(), ["printed-decimals", "whole-first-turn"]);
    assert_eq!(game.diagnose("1.5\n0 0 0").summary.key, "fish-wrong-unknown");
    assert_eq!(findings(game, "Got 1.\n0 0 0"), [("printed-prompts", None)]);
}

#[test]
fn a_pasted_output_gets_the_judges_verdict_whatever_its_wrapping() {
    let test = tests(0).into_iter().find(|test| test.game == samples()[1]).unwrap();
    let case = TestCase::GoFish(test.clone());
    let wrappings = [
        ("", ""),
        ("\u{feff}Izlaz:\n```\n", "\u{200b}\n```"),
        ("Output:\r\n", "\u{a0}\r\n\r\nProcess finished with exit code 0\r\n"),
        ("", "\nProcess returned 0 (0x0)   execution time : 0.016 s\nPress any key to continue.\n"),
    ];
    let right = ["2\n1 0 2", "2 1 0 2", "\u{feff}2\r\n1\t0 2 "];
    let wrong = ["2\n1, 0, 2", "2\n1;0;2", "2\n[1, 0, 2]", "2.0\n1 0 2", "+2\n1 0 2", "2\n1 0 1", "2\n1 0 2\ndone"];
    for output in right.into_iter().chain(wrong) {
        let (verdict, diagnosis) =
            (case.judge(Ending::Finished, output.as_bytes()).verdict(), test.game.diagnose(output));
        assert_eq!(diagnosis.correct, right.contains(&output), "{output:?}");
        for pasted in wrappings.map(|(above, below)| format!("{above}{output}{below}")) {
            assert_eq!(case.judge_pasted(&pasted).unwrap().verdict(), verdict, "{pasted:?}");
            assert_eq!(test.game.diagnose_pasted(Paste::output_alone(&pasted).unwrap()), diagnosis, "{pasted:?}");
        }
    }
}

#[test]
fn an_input_copied_along_with_the_output_is_named() {
    for game in samples() {
        assert_eq!(game.diagnose(&format!("{game}{}", game.answer())).summary.key, "fish-wrong-with-input");
    }
}
