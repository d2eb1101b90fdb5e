//! "Why?" for a game written in Python.

use super::experiments::{TEST_SCRIPT, UNTIL_SIX, lab, opened};
use super::{Tab, after, between};
use kocka_lib::classics::Classic;
use kocka_lib::experiment::{Answer, Experiment, Reductions, Request, Role, RunPlan, SlicedReply};
use kocka_lib::findings::{AnyInquiry, Inquiry, OpenTree, RowEnd, WatchProgram};
use kocka_lib::math::Fraction;
use kocka_lib::message::Result;
use kocka_lib::teach::program::Working;
use kocka_lib::text::Lang;

fn ask<I: Inquiry>(request: &Request, inquiry: I) -> I::Reply {
    let inquiry: AnyInquiry = inquiry.into();
    let mut slices = SlicedReply::new(&postcard::to_stdvec(&(request, inquiry)).unwrap());
    let bytes = std::iter::repeat_with(|| slices.advance()).flatten().next().unwrap();
    postcard::from_bytes::<Result<I::Reply>>(&bytes).unwrap().unwrap()
}

/// The words of each branch, and of each path.
fn texts(tab: &Tab) -> String {
    let words = |markup: &str| {
        let texts = markup.split('<').filter_map(|tag| tag.split_once('>')).map(|(_, text)| text.trim());
        texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" | ")
    };
    let markup = tab.markup();
    let tree = between(after(&markup, "id=\"tree\""), "<svg", "</svg>").split("<g ").skip(1);
    let paths = between(&markup, "id=\"paths\"", "section-table").split("<tr>").skip(2);
    tree.chain(paths).map(|part| words(&format!("<{part}")) + "\n").collect()
}

#[test]
fn a_cycle_loops_back_and_an_outcome_has_its_path() {
    let mut tab = lab(UNTIL_SIX, "");
    insta::assert_snapshot!(texts(tab.toggle("why").settle().fill("outcome", "3").settle()));
}

#[test]
fn a_conditional_chance_is_divided_by_the_trials_that_count() {
    insta::assert_snapshot!(texts(opened("experiment?name=medical-test").toggle("why").settle()));
}

#[test]
fn a_scripts_paths_add_to_its_counter() {
    insta::assert_snapshot!(texts(lab(TEST_SCRIPT, "&input=100&as-share=sick,positive").toggle("why").settle()));
}

#[test]
fn equal_states_join_and_a_node_opens_and_closes() {
    let mut tab = opened("experiment?name=galton-board&rows=9&chart-of=place&show=why");
    let nodes = |tab: &Tab| tab.markup().matches("id=\"node-").count();
    assert_eq!(nodes(&tab), 1 + 2 + 3 + 4);
    assert_eq!(nodes(tab.call("id=\"node-G\"", "data-click", "").settle()), 12);
    assert_eq!(nodes(tab.call("id=\"node-H\"", "data-click", "").settle()), 13);
    assert_eq!(nodes(tab.call("id=\"node-A\"", "data-click", "").settle()), 1);
    let file = tab.call("id=\"node-A\"", "data-click", "").settle().click("export-svg").saved();
    assert!(file.contains("random() &lt; p") && !file.contains("var(--") && !file.contains("data-click"));
}

#[test]
fn in_every_library_game_branches_add_up_to_one_and_paths_to_the_outcomes_chance() {
    for game in Classic::all() {
        let request = Request::of(&game.source(Lang::En));
        let exact = Experiment::load(&request).unwrap().solver(Reductions::ALL).unwrap().finish().unwrap();
        for figures in exact.questions.iter().take(2) {
            let (outcome, chance) = &figures.outcomes[figures.outcomes.len().min(4) - 1];
            let order =
                OpenTree { question: figures.name.clone(), outcome: Some(outcome.clone()), ..OpenTree::default() };
            let part = ask(&request, order);
            for rows in part.nodes.iter().filter_map(|node| node.rows.as_ref()) {
                assert_eq!(rows.iter().fold(Fraction::ZERO, |sum, row| &sum + &row.chance), Fraction::ONE);
            }
            let all = Fraction::from(chance.exact().unwrap() * figures.among.as_ref().unwrap());
            let listed = part.paths.iter().fold(Fraction::ZERO, |sum, path| &sum + &path.product());
            let is_small = ["two-dice", "better-die", "medical-test", "doors", "socks"].contains(&game.name);
            let is_right = if is_small && part.paths.len() < 10 { listed == all } else { listed <= all };
            assert!(is_right && listed.is_positive(), "{} {outcome}: {listed} of {all}", game.name);
            let steps = Working::of(figures, Some(outcome), &part.paths).steps;
            for formula in steps.iter().chain(&Working::of(figures, None, &[]).steps).flat_map(|step| &step.formula) {
                assert_eq!(formula.first.value(), formula.last().value(), "{}", game.name);
            }
            assert_eq!(
                steps.last().unwrap().formula.as_ref().unwrap().last().value(),
                chance.exact().unwrap().clone().into()
            );
        }
    }
}

#[test]
fn a_watched_trial_is_the_simulations_own_and_has_its_path_in_every_library_game() {
    for game in Classic::all() {
        let request = Request::of(&game.source(Lang::En));
        let experiment = Experiment::load(&request).unwrap();
        for seed in 0..6 {
            let (watched, plan) = (WatchProgram { seed, trial: 0 }, RunPlan { seed, trials: 1, is_chosen: true });
            let (trial, run) = (ask(&request, watched), experiment.simulate(plan).unwrap());
            let played = run
                .questions
                .iter()
                .filter(|own| own.role == Role::Outcome)
                .map(|own| (own.name.clone(), own.shares(&run).unwrap().keys().map(Answer::name).next().unwrap()));
            let results = trial.results.unwrap();
            assert_eq!(results, played.collect::<Vec<_>>(), "{}", game.name);
            let question = results.first().map_or("result".into(), |(name, _)| name.clone());
            let part = ask(&request, OpenTree { question, watched: Some(watched), ..OpenTree::default() });
            let rows = part.nodes.iter().flat_map(|node| node.rows.iter().flatten());
            let ends = rows.filter(|row| row.is_watched && !matches!(row.end, RowEnd::Node(_))).count();
            assert!(part.nodes[0].rows.iter().flatten().any(|row| row.is_watched) && ends <= 1, "{} {seed}", game.name);
        }
    }
}
