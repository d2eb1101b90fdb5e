//! What the stories show agrees with the solver, and with what their words say.

use crate::{figure, fraction, solve};
use kocka_lib::math::Fraction;
use kocka_lib::present::formula::{Formula, Relation, Term};
use kocka_lib::teach::story::{Activity, Pile, STORIES, Story};

fn activity(problem: &str, name: &str) -> Activity {
    let story = Story::of(problem).unwrap();
    story.activity(story.steps.iter().position(|step| step.0 == name).unwrap())
}

fn activities() -> impl Iterator<Item = Activity> {
    STORIES.iter().flat_map(|story| (0..story.steps.len()).map(|step| story.activity(step)))
}

fn fallen(problem: &str, seed: u64, trials: u32) -> Vec<u32> {
    let Activity::Pile(pile) = activity(problem, "pile") else { panic!() };
    let mut counts = vec![0; pile.columns.len()];
    pile.trials(seed).iter().take(trials as usize).for_each(|&column| counts[column] += 1);
    counts
}

#[test]
fn each_story_goes_from_playing_to_the_contests_question() {
    for story in &STORIES {
        let names: Vec<_> = story.steps.iter().map(|step| step.0).collect();
        assert!((6..=9).contains(&names.len()) && names.starts_with(&["play", "guess", "pile", "cases"]));
        assert!(names.contains(&"formula") && names.ends_with(&["contest"]));
    }
}

#[test]
fn the_sorted_cases_are_all_the_cases_and_the_wins_are_the_labs_chance() {
    let labs = [
        ("doors", "doors?n=3&k=1", "switch"),
        ("dice", "dice?n=6&dice=2", "chance"),
        ("coins", "coins?n=3&c1=1&c2=2&m1=2&m2=3", "chance"),
        ("skulls", "skulls?players=3", "decided"),
        ("go-fish", "go-fish?held=3", "chance"),
    ];
    for (problem, lab, key) in labs {
        let Activity::Sort(sorting) = activity(problem, "cases") else { panic!() };
        for groups in [&sorting.before, &sorting.after] {
            let mut cases: Vec<usize> = groups.iter().flat_map(|group| group.cases.clone()).collect();
            cases.sort_unstable();
            assert!(cases.into_iter().eq(0..sorting.cases.len()), "{problem}");
        }
        let wins: usize = sorting.after.iter().filter(|group| group.is_win).map(|group| group.cases.len()).sum();
        assert_eq!(Some(fraction(wins as i64, sorting.cases.len() as u64)), figure(lab, key).exact, "{problem}");
    }
}

#[test]
fn the_piles_grow_as_the_exact_chances_say() {
    let chances = |lab: &str| {
        let exact = solve(lab).exact;
        exact.counts().map(|count| exact.share_as_float(count)).collect::<Vec<_>>()
    };
    let piles = [
        ("doors", vec![1.0 / 3.0, 2.0 / 3.0]),
        ("dice", chances("dice?n=6&dice=2")),
        ("coins", vec![0.125, 0.375, 0.375, 0.125]),
        ("go-fish", chances("go-fish?held=3")),
    ];
    for (problem, chances) in piles {
        let runs: Vec<_> = (0..40).map(|seed| fallen(problem, seed, Pile::MOST_TRIALS)).collect();
        for (column, chance) in chances.into_iter().enumerate() {
            let share = f64::from(runs.iter().map(|run| run[column]).sum::<u32>()) / 40_000.0;
            assert!((share - chance).abs() < 0.01, "{problem} {column}: {share}");
        }
    }
}

#[test]
fn what_a_pile_is_said_to_show_holds_for_any_seed() {
    for seed in 0..300 {
        let [doors, coins, skulls] = ["doors", "coins", "skulls"].map(|name| fallen(name, seed, Pile::ENOUGH_TRIALS));
        assert!(doors[1] > doors[0] && coins[1] > coins[3] && coins[2] > coins[0], "{seed}");
        assert_eq!(skulls[1..3], [0, 0], "no loss, and no profit of 0");
    }
}

#[test]
fn the_answers_to_type_are_the_labs() {
    let answers = [
        ("doors", "four", "doors?n=4&k=1", "switch"),
        ("doors", "contest", "doors?n=5&k=2", "chance"),
        ("dice", "ten", "dice?n=6&dice=2&from=10&to=10", "range"),
        ("dice", "contest", "dice?n=6&dice=4", "chance"),
        ("coins", "formula", "coins?n=4&c1=1&c2=2&m1=2&m2=3", "chance"),
        ("coins", "contest", "coins?n=7&c1=1&c2=2&m1=3&m2=4", "chance"),
        ("go-fish", "formula", "go-fish?held=2", "chance"),
    ];
    for (problem, step, lab, key) in answers {
        let Activity::Answer(puzzle) = activity(problem, step) else { panic!("{problem} {step}") };
        assert_eq!(Some(puzzle.answer), figure(lab, key).exact, "{problem} {step}");
    }
}

#[test]
fn each_choice_has_one_right_answer_each_slider_a_goal_and_each_formula_holds() {
    let holds = |formulas: &[Formula]| -> Vec<Fraction> {
        for formula in formulas {
            let is_equal = |(relation, term): &(Relation, Term)| {
                *relation == Relation::Equals && formula.first.value() == term.value()
            };
            assert!(formula.rest.iter().all(is_equal), "{formula:?}");
        }
        formulas.iter().map(|formula| formula.first.value()).collect()
    };
    for activity in activities() {
        match activity {
            Activity::Guess(_, choices) | Activity::Choose(_, choices) => {
                assert_eq!(choices.iter().filter(|choice| choice.is_right).count(), 1);
            }
            Activity::Answer(puzzle) => assert_eq!(holds(&puzzle.solved.formulas), [puzzle.answer]),
            Activity::Slide(sliders) => {
                let places = (0..=40).flat_map(|first| (0..=10).map(move |second| [first, second]));
                let places: Vec<_> = places.map(|wanted| sliders.fitted(&wanted)).collect();
                assert!(!(sliders.is_goal)(&sliders.fitted(&[])) && places.iter().any(|at| (sliders.is_goal)(at)));
                places.iter().for_each(|values| drop(holds(&(sliders.exhibit)(values).formulas)));
            }
            _ => {}
        }
    }
}
