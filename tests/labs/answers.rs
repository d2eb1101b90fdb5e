//! Marks for typed answers.

use crate::{fraction, setup};
use kocka_lib::math::Fraction;
use kocka_lib::problems::PROBLEMS;
use kocka_lib::teach::answers::{Mark, mark};
use kocka_lib::text::Lang;

fn assert_marked(texts: &[&str], answers: &[Fraction], wanted: Mark) {
    for text in texts {
        assert_eq!(mark(text, answers), Ok(wanted), "{text}");
    }
    assert!(Lang::ALL.iter().all(|lang| !lang.say(&wanted.message()).is_empty()));
}

#[test]
fn a_chance_may_be_a_fraction_a_decimal_or_a_percentage() {
    let dice = [fraction(146, 1296)];
    assert_marked(&["146/1296", "73 / 648", "146/1,296", "146/1 296"], &dice, Mark::Exact);
    assert_marked(&["0.11", "0,113", ".1127", "11%", "11,27 %", "11.265%"], &dice, Mark::Rounded);
    assert_marked(&["0.1"], &dice, Mark::TooRough);
    assert_marked(&["11", "11.27"], &dice, Mark::MissingPercent);
    assert_marked(&["140/1296", "1/9", "0.112", "11.26%", "0.11%", "-0.11", "0", "14"], &dice, Mark::Wrong);
    assert_marked(&["2/5", "0.4", "0,400", "40%"], &[fraction(2, 5)], Mark::Exact);
}

#[test]
fn a_half_may_be_rounded_either_way() {
    assert_marked(&["0.12", "0.13"], &[fraction(1, 8)], Mark::Rounded);
}

#[test]
fn amounts_and_tied_guesses_are_marked_too() {
    assert_marked(&["10", "11"], &[fraction(10, 1), fraction(11, 1)], Mark::Exact);
    assert_marked(&["10.5", "12"], &[fraction(10, 1), fraction(11, 1)], Mark::Wrong);
    assert_marked(&["1,125", "1.125", "9/8"], &[fraction(9, 8)], Mark::Exact);
    assert_marked(&["1", "1,000", "100%"], &[Fraction::ONE], Mark::Exact);
    assert_marked(&["−0,037", "-0.037"], &[fraction(-1, 27)], Mark::Rounded);
}

#[test]
fn what_is_no_number_gets_an_error_and_no_mark() {
    for text in ["", "about half", "1/0", "1:2"] {
        assert_eq!(mark(text, &[fraction(1, 2)]).unwrap_err().kind(), "not-a-value");
    }
}

#[test]
fn the_exercises_include_the_contests_three() {
    let mut answers = Vec::new();
    for problem in PROBLEMS {
        for exercise in problem.exercises.iter().filter(|exercise| exercise.is_from_contest) {
            answers.extend(setup(&format!("{}?{}", problem.name, exercise.parameters)).solve().answers(exercise.key));
        }
    }
    assert_eq!(answers, [fraction(146, 1296), fraction(2, 5), fraction(91, 128)]);
}
