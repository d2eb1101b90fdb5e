//! A lab's run and its prediction.

use super::{Tab, between};

fn trials(tab: &Tab) -> u64 {
    between(&tab.markup(), "data-trials=\"", "\"").parse().unwrap()
}

#[test]
fn a_run_that_is_left_keeps_its_trials_without_playing_them_again() {
    let leavings: [&dyn Fn(&mut Tab) -> &mut Tab; 2] = [&Tab::reload, &|tab| tab.visit("doors").back()];
    for leave in leavings {
        let mut tab = Tab::at("dice");
        let played = trials(tab.work(10).click("keep-going").work(3));
        assert!(played > 10_000);
        assert_eq!(trials(leave(&mut tab)), played);
        let mut replayed = Tab::at(&format!("dice?trials={played}"));
        let chart =
            |tab: &Tab| between(&tab.markup(), "id=\"chart\"", "</svg>").split("<svg").last().unwrap().to_owned();
        assert_eq!(chart(&tab), chart(replayed.work(1000)));
    }
}

#[test]
fn a_long_run_can_be_brought_back() {
    let replacements: [&dyn Fn(&mut Tab) -> &mut Tab; 2] = [&|tab| tab.click("reset"), &|tab| tab.click("reseed")];
    for replace in replacements {
        let mut tab = Tab::at("dice");
        replace(tab.work(10).click("add-1000000").work(1000));
        assert_eq!(trials(tab.reload().click("earlier-run")), 1_010_000);
    }
}

#[test]
fn a_prediction_is_kept_at_each_stage() {
    let mut tab = Tab::at("doors?predict=1");
    assert_eq!(tab.fill("answer", "1/").reload().value("answer"), "1/");
    assert_eq!(trials(tab.fill("answer", "1/2").click("commit").click("add-100").reload().work(10)), 100);
    assert!(!tab.shows("data-figure"));
    let is_revealed = |tab: &Tab| tab.shows("data-outcome=\"wrong\"") && tab.shows("You said 1/2");
    assert!(is_revealed(tab.click("reveal").reload()) && is_revealed(&tab.beside("doors?predict=1")));
    assert!(!tab.click("try-again").shows("data-figure"));
    assert!(is_revealed(tab.click("undo")));
}

#[test]
fn predict_first_holds_in_the_next_lab() {
    let mut tab = Tab::at("dice");
    assert!(!tab.fill("predict", "on").visit("coins").shows("data-figure"));
    assert!(tab.fill("predict", "").back().shows("data-figure"));
}

#[test]
fn a_range_of_sums_follows_its_dice() {
    let mut tab = Tab::at("dice?from=10&to=12");
    assert_eq!(tab.fill("dice", "5").fill("n", "20").link(), "dice?dice=5&n=20");
}

#[test]
fn no_sentence_points_to_a_panel_that_is_hidden() {
    let mut tab = Tab::at("doors?predict=1&show=controls,answer");
    assert!(!tab.fill("answer", "1/2").click("commit").shows("trials"));
    assert!(!tab.click("reveal").shows("Why?"));
}

#[test]
fn an_explanation_cannot_be_copied_before_it_is_ready() {
    let mut tab = Tab::at("coins?n=5000");
    assert!(!tab.work(1).toggle("why").shows("data-action=\"copy-latex\""));
    assert!(tab.work(20).shows("data-action=\"copy-latex\""));
}

#[test]
fn a_short_run_does_not_push_out_the_longest() {
    let mut tab = Tab::at("dice");
    tab.work(10).click("add-1000000").work(1000).click("reseed").click("reset").click("add-10000").click("add-1");
    assert_eq!(trials(tab.work(100).reload().click("earlier-run")), 1_010_000);
    assert!(tab.shows("earlier trials (10,001)"));
}

#[test]
fn an_exercise_comes_back_with_its_parameters() {
    let mut tab = Tab::at("dice?n=6&dice=2&exercise=1");
    assert!(!tab.fill("answer", "1/").fill("n", "7").shows("id=\"quiz\""));
    assert!(!tab.fill("n", "6").shows("data-figure"));
    assert_eq!(tab.value("answer"), "1/");
}
