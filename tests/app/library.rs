//! The library: its cards, its words, and its answers beside CPython and an independent calculation.

use super::experiments::opened;
use super::{Tab, between};
use kocka_lib::classics::{CLASSICS, Classic, LAB_TWINS, TOPICS};
use kocka_lib::experiment::{ExactFigures, Experiment, Reductions, Request, RunPlan};
use kocka_lib::math::Fraction;
use kocka_lib::model::Solution;
use kocka_lib::problems::built_in;
use kocka_lib::random::Stream;
use kocka_lib::teach::program::Quantity;
use kocka_lib::text::Lang;
use serde_json::Value as Json;
use std::process::Command;

fn solved(game: Classic, parameters: Vec<(String, String)>) -> ExactFigures {
    let request = Request { parameters, ..Request::of(&game.source(Lang::En)) };
    let exact = Experiment::load(&request).unwrap().solver(Reductions::ALL).unwrap().finish().unwrap();
    assert!(exact.is_complete, "{} {:?}", game.name, request.parameters);
    exact
}

fn figure(exact: &ExactFigures, question: &str) -> Option<Fraction> {
    Some(exact.question(question)?.main()?.exact()?.clone().into())
}

fn python(arguments: &[&str]) -> Json {
    let program = std::env::var("KOCKA_PYTHON").unwrap_or("python3".into());
    let output = Command::new(program).arg("-B").args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn every_game_has_a_card_under_its_topic_and_the_filter_goes_by_age() {
    let mut tab = Tab::at("library");
    assert!(CLASSICS.len() >= 24);
    for game in CLASSICS {
        let card = between(&tab.markup(), &format!("href=\"#experiment?name={}\"", game.name), "</a>").to_owned();
        let file = std::fs::read_to_string(format!("www/library/{}.py", game.name)).unwrap();
        let pieces = between(&file, "# picture: ", "\n").split(' ').count();
        assert!(TOPICS.contains(&game.topic()) && [11, 14, 17].contains(&game.age()), "{}", game.name);
        assert_eq!(card.matches("<svg").count(), pieces, "{}", game.name);
        let words = [game.title(), game.words("teaser")].map(|words| Lang::En.say(&words));
        assert_eq!(between(&file, "\"\"\"", "\n\"\"\""), words.join("\n\n"));
    }
    let cards = tab.go("library?age=11").markup().matches("class=\"teaser\"").count();
    assert_eq!(cards, CLASSICS.iter().filter(|game| game.age() == 11).count());
}

#[test]
fn every_game_has_rules_labels_questions_and_an_idea_in_each_language() {
    for (game, lang) in Classic::all().flat_map(|game| Lang::ALL.map(|lang| (game, lang))) {
        let (name, source) = (game.name, game.source(lang));
        let experiment = Experiment::load(&Request::of(&source)).unwrap();
        for parameter in &experiment.parameters {
            let is_told = [format!("{{{}}}", parameter.name), format!("\n{}=", parameter.name)]
                .map(|mark| experiment.rules.contains(&mark));
            assert!(is_told.contains(&true), "{name} {lang:?}");
            assert_eq!(parameter.label, lang.say(&game.words(&parameter.name)));
        }
        let run = experiment.simulate(RunPlan { seed: 1, trials: 2000, is_chosen: true }).unwrap();
        for question in &run.questions {
            let line = experiment.rules.lines().find_map(|line| line.strip_prefix(&format!("{}: ", question.name)));
            assert!(
                line.is_some_and(|line| line.contains(". ") && line.ends_with('?')),
                "{name} {lang:?} {}",
                question.name
            );
        }
        assert!(lang.say(&game.words("idea")).len() > 150 && lang.say(&game.words("teaser")).ends_with('?'), "{name}");
    }
}

#[test]
fn every_answer_is_that_of_an_independent_calculation_over_each_span() {
    let (rows, mut checked) = (python(&["tests/library/answers.py"]), Vec::new());
    for row in rows.as_array().unwrap() {
        let game = Classic::named(row["name"].as_str().unwrap()).unwrap();
        let pairs = |key: &str| {
            let entries = row[key].as_object().unwrap().iter();
            entries.map(|(name, value)| (name.clone(), value.as_str().unwrap().to_owned())).collect::<Vec<_>>()
        };
        let exact = solved(game, pairs("parameters"));
        assert_eq!(exact.questions.len(), pairs("figures").len(), "{row}");
        for (question, expected) in pairs("figures") {
            assert_eq!(figure(&exact, &question).unwrap().to_string(), expected, "{row}");
        }
        checked.push(game);
    }
    assert!(CLASSICS.iter().all(|game| checked.contains(game)));
}

#[test]
fn every_game_runs_unchanged_in_cpython_and_both_simulations_agree_with_its_answer() {
    let folder = tempfile::tempdir().unwrap();
    for game in Classic::all() {
        std::fs::write(folder.path().join(format!("{}.py", game.name)), game.source(Lang::Sk)).unwrap();
    }
    let (theirs, mut pinned) = (python(&["tests/library/simulate.py", folder.path().to_str().unwrap()]), String::new());
    for game in Classic::all() {
        let (exact, plan) = (solved(game, Vec::new()), RunPlan { seed: 1, trials: 20_000, is_chosen: true });
        let run = Experiment::load(&Request::of(&game.source(Lang::En))).unwrap().simulate(plan).unwrap();
        for quantity in Quantity::all(Some(&exact), &run, None) {
            let (name, value) = (&quantity.question, figure(&exact, &quantity.question).unwrap().to_f64());
            let (ours, theirs) = (quantity.estimate_in(&run).unwrap(), theirs[game.name][name].as_f64().unwrap());
            // The interval is four standard errors wide, and both runs are equally long.
            let width = ours.interval.map(|(low, high)| high - low).unwrap();
            assert!([ours.value, theirs].iter().all(|own| (own - value).abs() <= width), "{} {name}", game.name);
            pinned += &format!("{} {name} {}\n", game.name, ours.value);
        }
    }
    // Links depend on a released game's draws, so only a new game may change this.
    insta::assert_snapshot!(pinned);
}

#[test]
fn each_labs_twin_has_the_labs_figures() {
    let (problems, mut stream) = (built_in(), Stream::new(1));
    for &twin in LAB_TWINS {
        let (problem, mut compared) = (problems.named(twin.name).unwrap(), 0);
        let drawn = std::iter::repeat_with(|| problem.draw_parameters(&mut stream));
        let is_small = |pairs: &Vec<(String, String)>| pairs.iter().all(|(_, value)| value.parse().unwrap_or(0) <= 14);
        for parameters in drawn.filter(is_small).take(20) {
            let (lab, exact) = (Solution::of(problem.game(&parameters).unwrap()).unwrap(), solved(twin, parameters));
            for own in lab.figures().iter().filter(|own| exact.question(&own.key).is_some()) {
                assert_eq!(figure(&exact, &own.key), own.exact, "{} {}", twin.name, own.key);
                compared += 1;
            }
        }
        assert!(compared >= 20, "{}", twin.name);
    }
}

#[test]
fn four_skulls_and_a_biased_coin_are_one_edit_away() {
    let mut tab = opened("skulls?players=7");
    let decided = tab.figure("decided");
    assert_eq!(tab.click("change-game").settle().figure("decided"), decided);
    // 4! orders of the piles 0, 1, 2 and 4, in 7!/(2!·4!) ways each, out of 4⁷.
    assert_eq!(tab.type_code(&tab.code().replace("skulls=3", "skulls=4")).figure("decided"), "315/2048");

    let mut tab = opened("coins?n=1&m1=1");
    tab.click("change-game").settle();
    assert_eq!(tab.type_code(&tab.code().replace("p=0.5", "p=0.3")).figure("chance"), "7/10");
    assert!(!opened("coins?show=answer").shows("change-game"));
}
