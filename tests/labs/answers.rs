//! Marks for typed answers.

use crate::{fraction, game, registry};
use kocka_lib::math::Fraction;
use kocka_lib::model::Asked::{self, Amount, Chance};
use kocka_lib::model::Solution;
use kocka_lib::present::Unit;
use kocka_lib::teach::answers::{Mark, check_prediction, mark_answer};
use kocka_lib::text::Lang;
use proptest::prelude::*;

const SUM: Asked = Asked::Guess { lowest: 4, highest: 40 };

fn assert_marked(texts: &[&str], asked: Asked, answer: Fraction, wanted: Mark) {
    for text in texts {
        assert_eq!(mark_answer(text, asked, std::slice::from_ref(&answer)), Ok(wanted), "{text}");
        assert!(wanted == Mark::MissingPercent || check_prediction(text, asked).is_ok(), "{text}");
    }
    assert!(Lang::ALL.iter().all(|lang| !lang.say(&wanted.message()).is_empty()));
}

#[test]
fn a_chance_may_be_a_fraction_a_decimal_or_a_percentage() {
    let dice = || fraction(146, 1296);
    assert_marked(&["146/1296", "73 / 648", "146/1,296", "146/1 296", "73/648."], Chance, dice(), Mark::Exact);
    assert_marked(&["0.11", "0,113", ".1127", "11%", "11,27 %", "11.265%"], Chance, dice(), Mark::Rounded);
    assert_marked(&["0.1"], Chance, dice(), Mark::TooRough);
    assert_marked(&["11", "11.27"], Chance, dice(), Mark::MissingPercent);
    assert_marked(&["140/1296", "1/9", "0.114", "11.25%", "0.11%", "0"], Chance, dice(), Mark::Wrong);
    assert_marked(&["2/5", "0.4", "0,400", "40%", "⅖"], Chance, fraction(2, 5), Mark::Exact);
    assert_marked(&["1", "1,000", "100%"], Chance, Fraction::ONE, Mark::Exact);
    assert_marked(&["0.12", "0.13"], Chance, fraction(1, 8), Mark::Rounded);
}

#[test]
fn an_answer_may_be_written_as_in_an_exercise_book() {
    let sixth = ["16 2/3 %", "16⅔%", "0.1(6)", "0,1666…", "16.66...%", "6/36 = 1/6", "P(7) = 1/6 ≈ 17%", "1 296/7776"];
    assert_marked(&sixth, Chance, fraction(1, 6), Mark::Exact);
    assert_marked(&["1 in 6", "6 z 36", "1 od 6", "1⁄6", "= 1/6"], Chance, fraction(1, 6), Mark::Exact);
    assert_marked(&["0.333...", "0,(3)", "⅓"], Chance, fraction(1, 3), Mark::Exact);
    assert_marked(&["½"], Chance, fraction(1, 2), Mark::Exact);
    assert_marked(&["≈ 11.27%", "~0.113", "0.1126...", "≐ 0,11"], Chance, fraction(146, 1296), Mark::Rounded);
    assert_marked(&["1 2/3", "1⅔", "5:3", "1.(6)"], Amount, fraction(5, 3), Mark::Exact);
    assert_marked(&["-1 2/3", "–1⅔"], Amount, fraction(-5, 3), Mark::Exact);
    assert_marked(&["0.1(7)", "0.1777...", "7/42 = 2/12"], Chance, fraction(1, 5), Mark::Wrong);
}

#[test]
fn bad_rounding_is_named_and_is_not_right() {
    assert_marked(&["66.6%", "0.66", "66%"], Chance, fraction(2, 3), Mark::CutOff);
    assert_marked(&["-1.66"], Amount, fraction(-5, 3), Mark::CutOff);
    assert_marked(&["1.0"], Chance, fraction(99, 100), Mark::TooRough);
    assert_marked(&["1.00", "100%"], Chance, fraction(999, 1000), Mark::TooRough);
    assert!(!Mark::CutOff.is_right() && !Mark::TooRough.is_right());
}

#[test]
fn amounts_and_tied_guesses_are_marked_too() {
    let tied = [fraction(10, 1), fraction(11, 1)];
    let marks = ["10", "s = 11", "12"].map(|text| mark_answer(text, SUM, &tied).unwrap());
    assert_eq!(marks, [Mark::Exact, Mark::Exact, Mark::Wrong]);
    assert_marked(
        &["50,500", "50 500"],
        game("dice?n=100&dice=1000").prediction().unwrap().asked(),
        fraction(50_500, 1),
        Mark::Exact,
    );
    assert_marked(&["1,125", "1.125", "9/8"], Amount, fraction(9, 8), Mark::Exact);
    assert_marked(&["−0,037", "-0.037"], Amount, fraction(-1, 27), Mark::Rounded);
    assert_marked(&["167"], Amount, fraction(5, 3), Mark::Wrong);
}

#[test]
fn what_cannot_answer_the_question_gets_an_error_and_no_mark() {
    let refusals: [(Asked, &[&str], &str); 8] = [
        (Chance, &["", " "], "no-answer"),
        (Chance, &["about half", "1/0", "=", "0.(", "..."], "not-a-value"),
        (Chance, &["-0.11", "14", "101%", "1 2/3"], "not-a-chance"),
        (Chance, &["1:6", "1 : 1"], "ambiguous-ratio"),
        (Chance, &["6/36 = 1/5", "1/6 = 0.2%"], "unequal-sides"),
        (Amount, &["167%"], "not-an-amount"),
        (Amount, &["2 182/235"], "ambiguous-value"),
        (SUM, &["2200%", "-3", "3", "41", "2,5", "10 or 11"], "not-a-guess"),
    ];
    let mut told = String::new();
    for (asked, texts, kind) in refusals {
        for text in texts {
            let error = check_prediction(text, asked).unwrap_err();
            assert_eq!(error.kind(), kind, "{text}");
            assert_eq!(mark_answer(text, asked, &[fraction(5, 3), fraction(22, 1)]), Err(error), "{text}");
        }
        // Its wording is tested with the page.
        if kind != "not-a-chance" {
            let error = check_prediction(texts[0], asked).unwrap_err();
            told += &format!("{kind}\n{}\n", Lang::ALL.map(|lang| lang.tell(&error)).join("\n"));
        }
    }
    insta::assert_snapshot!(told);
}

#[test]
fn each_question_asks_for_what_its_answer_is() {
    for problem in registry().listed() {
        let solution = crate::solve(problem.name());
        for question in solution.game.questions() {
            let unit = solution.figure(&question.key).map(|figure| figure.unit);
            assert_eq!(
                [question.asked() == Chance, question.asked() == Amount],
                [Unit::Chance, Unit::Amount].map(|kind| unit == Some(kind))
            );
        }
    }
    assert_eq!(game("dice?n=10").prediction().unwrap().asked(), SUM);
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn long_division_is_right_with_its_period_and_wrong_for_another_answer(count in 1..300u64, total in 2..60u64) {
        let (mut rests, mut digits) = (vec![count % total], String::new());
        let start = loop {
            let rest = rests[digits.len()] * 10;
            digits += &(rest / total).to_string();
            match rests.iter().position(|&earlier| earlier == rest % total) {
                Some(start) => break start,
                None => rests.push(rest % total),
            }
        };
        let (whole, (first, period)) = (count / total, digits.split_at(start));
        let mixed = format!("{whole} {}/{total}", count % total);
        for text in [format!("{whole}.{first}({period})"), format!("{whole},{digits}{period}..."), mixed] {
            prop_assert_eq!(mark_answer(&text, Amount, &[fraction(count as i64, total)]), Ok(Mark::Exact));
            prop_assert_eq!(mark_answer(&text, Amount, &[fraction(count as i64 + 2, total)]), Ok(Mark::Wrong));
        }
    }

    #[test]
    fn no_text_panics(text in r"[-0-9 .,/%e:=≈…½()é]{0,9}|\PC{0,6}") {
        for asked in [Chance, Amount, SUM] {
            let mark = mark_answer(&text, asked, &[fraction(5, 6)]);
            prop_assert!(mark.is_ok() || check_prediction(&text, asked).is_err());
        }
    }
}

#[test]
fn the_exercises_include_the_contests_three() {
    let mut answers = Vec::new();
    for problem in registry().listed() {
        for exercise in problem.exercises.iter().filter(|exercise| exercise.is_from_contest) {
            answers.extend(Solution::of(problem.game(&exercise.parameters).unwrap()).unwrap().answers(&exercise.key));
        }
    }
    assert_eq!(answers, [fraction(146, 1296), fraction(2, 5), fraction(91, 128)]);
}
