//! Distributions and the questions about them, against figures from any textbook.

use crate::fraction;
use kocka_lib::model::Registry;
use kocka_lib::model::prelude::*;
use kocka_lib::present::formula::write_steps;
use kocka_lib::present::table::Format;
use kocka_lib::teach::worksheet::{Order, sheets};
use kocka_lib::text::Lang;
use std::rc::Rc;

const KEY: QuestionKey = QuestionKey::new("figure");

type Pair = (u32, u32);

/// Two dice, with one question.
struct TwoDice(Question);

impl Game for TwoDice {
    fn rules(&self) -> Message {
        "Two dice are thrown.".into()
    }

    fn play(&self, random: &mut dyn Random) -> Result<Trial> {
        Ok((random.between(1, 6), random.between(1, 6)).into())
    }

    fn exact(&self) -> Result<Exact> {
        let die = Distribution::uniform(1..=6u32);
        Ok(Exact::Known(die.combine(&die, |first: u32, second: u32| (first, second))))
    }

    fn questions(&self) -> Vec<Question> {
        vec![self.0.clone()]
    }
}

fn solve(question: Question) -> Solution {
    Solution::of(Rc::new(TwoDice(question.asking("?")))).unwrap()
}

#[test]
fn each_kind_of_question_has_its_exact_figure_and_an_estimate_that_agrees() {
    let (sum, first, has_six) = (|(a, b): Pair| a + b, |(a, _): Pair| a, |(a, b): Pair| a == 6 || b == 6);
    let (blind, double) = (Question::best_chance(KEY, "", sum), Question::chance(KEY, "", |(a, b): Pair| a == b));
    for (question, exact) in [
        (double.clone(), fraction(1, 6)),
        (double.clone().given(has_six), fraction(1, 11)),
        (Question::mean(KEY, "", |(a, b): Pair| a.max(b)), fraction(161, 36)),
        (Question::mean(KEY, "", sum).given(has_six), fraction(102, 11)),
        (Question::mean(KEY, "", |(a, b): Pair| Fraction::new(a as i32 - 4, b)), fraction(-49, 240)),
        (blind.clone(), fraction(1, 6)),
        (blind.clone().given(has_six), fraction(2, 11)),
        (Question::best_chance(KEY, "", first).after_hint(sum), fraction(11, 36)),
        (Question::best_chance(KEY, "", first).after_hint(sum).given(has_six), fraction(6, 11)),
        (Question::gain(KEY, "", [double, Question::chance(KEY, "", has_six)]), fraction(-5, 36)),
    ] {
        let solution = solve(question);
        assert_eq!(solution.answers(&KEY), std::slice::from_ref(&exact));
        let estimate = solution.gauge(&KEY).read(&crate::played(&solution, 1, 100_000)).unwrap();
        let (low, high) = estimate.interval.unwrap();
        assert!((estimate.value - exact.to_f64()).abs() < high - low, "{estimate:?} for {exact}");
    }
}

#[test]
fn a_best_guess_has_every_tied_answer_and_heeds_its_condition() {
    let guess = Question::best_guess(KEY, 2..=12, |(a, b): Pair| a + b);
    assert_eq!(solve(guess.clone()).answers(&KEY), [7u32.into()]);
    assert_eq!(solve(guess.given(|(a, b): Pair| a.max(b) == 3)).answers(&KEY), [4u32.into(), 5u32.into()]);
}

#[test]
fn a_condition_that_never_holds_leaves_no_figure() {
    for question in [Question::chance(KEY, "", |_: Pair| true), Question::mean(KEY, "", |(a, _): Pair| a)] {
        let solution = solve(question.given(|(a, _): Pair| a > 6));
        assert_eq!(solution.figures()[0].exact, None);
        assert_eq!(solution.gauge(&KEY).read(&crate::played(&solution, 1, 100)), None);
    }
}

#[test]
#[should_panic = "is read as bool"]
fn reading_an_outcome_as_another_type_is_named() {
    solve(Question::chance(KEY, "", |wins: bool| wins));
}

#[test]
fn only_a_game_that_asks_for_the_best_guess_has_it_as_its_headline_race_json_and_worksheet() {
    let guess = || Question::best_guess(KEY, 2..=12, |(a, b): Pair| a + b).asking("?");
    let solution = solve(guess());
    assert_eq!(Lang::En.say(&solution.answer().unwrap()), "The best guess is 7.");
    assert_eq!(solution.json()["figure"], serde_json::json!([7]));
    let race = solution.race().unwrap();
    assert_eq!([race.best, race.runner_up], [7.into(), 6.into()]);
    assert!((race.lead.unwrap().limit(solution.expected()).unwrap().0 - 1.0 / 36.0).abs() < 1e-12);

    let problem = Problem::new("two", "Two", move |_| Ok(TwoDice(guess())));
    let order = Order { seed: 1, problems: vec![problem.id.clone()], students: 1, questions: 1 };
    assert_eq!(sheets(&Registry::default().with(problem), &order).unwrap()[0][0].exact, 7u32.into());

    let no_choice = solve(Question::chance(KEY, "", |(a, b): Pair| a == b));
    assert!(no_choice.answer().is_none() && no_choice.race().is_none());
}

#[test]
fn the_usual_derivation_names_the_outcomes_that_count_and_those_that_fit() {
    let (is_high, is_double) = (|(a, b): Pair| a + b > 10, |(a, b): Pair| a == b);
    let questions = [
        Question::chance(KEY, "A double", is_double).given(is_high),
        Question::chance(KEY, "A seven", |(a, _): Pair| a == 7),
        Question::mean(KEY, "The first die", |(a, _): Pair| a).given(is_high),
        Question::gain(KEY, "The gain", [Question::chance(KEY, "", is_double), Question::chance(KEY, "", is_high)]),
    ];
    let written = questions.map(|question| {
        let steps = solve(question).why();
        Lang::ALL.map(|lang| write_steps(&steps[1..], Format::Plain, lang)).join("\n")
    });
    insta::assert_snapshot!(written.join("\n----\n"));
}

#[test]
fn a_share_from_the_leading_bits_is_the_float_of_the_whole_fraction() {
    for (sides, dice) in [(6, 4), (6, 60), (7, 400), (2, 1000), (100, 170)] {
        let sums = kocka_lib::problems::dice::Dice { sides, dice }.sums();
        for count in sums.counts().chain([&UBig::ZERO, sums.total()]) {
            let (quick, whole) = (sums.share_as_float(count), sums.share(count.clone()).to_f64());
            assert!(quick == whole || whole < 1e-300 && quick < 1e-300, "{quick} for {whole}");
        }
    }
}

#[test]
#[should_panic = "must add up to the same number"]
fn a_draw_whose_ways_do_not_add_up_is_named() {
    Distribution::uniform(1..=2u32).then(|face: u32| [(face, face)]);
}
