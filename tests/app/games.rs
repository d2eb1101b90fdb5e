//! A game in progress, through all that could lose it.

use super::Tab;

pub fn saved(tab: &mut Tab) -> String {
    tab.unfold("dialogue").click("save").saved()
}

#[test]
fn a_game_outlives_reload_other_views_and_a_second_tab() {
    let mut tab = Tab::at("casino?game=B");
    let game = saved(tab.play(1).click("step").click("step"));
    assert_eq!(game.matches('>').count(), 3);
    assert_eq!(saved(tab.reload()), game);
    assert_eq!(saved(tab.visit("dice").back()), game);
    assert_eq!(saved(tab.unfold("modes").click("mode-grade").reload().click("mode-play")), game);
    assert_eq!(saved(&mut tab.beside("casino")), game);
}

#[test]
fn changing_the_rounds_keeps_the_moves() {
    let mut tab = Tab::at("casino?seed=1");
    for sum in [4, 5, 6] {
        tab.play(sum);
    }
    for typed in ["1", "", "2", "20"] {
        tab.fill("rounds", typed);
    }
    assert_eq!(saved(&mut tab), "<A\n<6\n<20\n>4\n>5\n>6\n");
}

#[test]
fn a_game_that_another_replaces_can_be_brought_back() {
    let replacements: [&dyn Fn(&mut Tab) -> &mut Tab; 3] = [
        &|tab| tab.unfold("deal").click("new-game"),
        &|tab| tab.call("data-game=\"C\"", "data-click", "").click("step"),
        &|tab| tab.unfold("deal").fill("seed", "77"),
    ];
    for replace in replacements {
        let mut tab = Tab::at("casino");
        let game = saved(tab.play(9));
        assert_ne!(saved(replace(&mut tab).reload()), game);
        assert_eq!(saved(tab.click("undo")), game);
    }
}

#[test]
fn a_game_copied_by_hand_outlives_a_reload_and_a_new_game() {
    let mut tab = Tab::at("casino?mode=hand");
    tab.fill("line", "B\n5 2\n2\n").fill("line", "2 4\n").fill("line", "3");
    assert_eq!(tab.reload().value("line"), "3");
    assert_eq!(saved(&mut tab), "<B\n<5 2\n<2\n>1\n<2 4\n>3\n>1\n");
    assert_eq!(saved(tab.click("new-game").click("undo")), "<B\n<5 2\n<2\n>1\n<2 4\n>3\n>1\n");
}

#[test]
fn a_slip_in_copying_gets_a_warning_and_no_reply() {
    for slip in ["o\n", "1\n3\n"] {
        let mut tab = Tab::at("casino?mode=hand");
        let game = saved(tab.fill("line", "C\n2 3 1 4 5\n3\n2\n"));
        tab.fill("line", slip);
        assert!(tab.shows("role=\"alert\"") || tab.shows("data-note"), "{slip}");
        assert!(saved(&mut tab).matches('>').count() <= game.matches('>').count() + usize::from(slip != "o\n"));
    }
}

#[test]
fn a_large_game_is_graded_by_one_job_and_paged_with_none_to_calculate() {
    let rounds: String = (0..100).map(|hint| format!("<{hint}\n>0\n")).collect();
    let mut tab = Tab::at("casino?mode=grade");
    tab.fill("input", &format!("<C\n<10000 1 2 100 99\n<100\n{rounds}"));
    assert!(!tab.shows("data-round"), "the page's own thread must not grade it");
    assert!(tab.work(1).shows("data-round=\"20\"") && !tab.app.has_work());
    assert!(tab.click("next-page").shows("data-round=\"40\"") && !tab.app.has_work());
}

#[test]
fn each_game_of_a_terminal_is_graded() {
    let mut tab = Tab::at("casino?mode=grade");
    tab.fill("input", "$ nc localhost 9948\nA\n6\n1\n14\n$ nc localhost 9948\nA\n6\n1\n4\n").work(5);
    let expected =
        |tab: &mut Tab| super::between(&tab.markup(), "data-figure=\"expected\" data-value=\"", "\"").to_owned();
    assert_eq!([expected(tab.fill("graded-game", "0")), expected(tab.fill("graded-game", "1"))], ["73/648", "1/1296"]);
}

#[test]
fn a_graded_transcript_names_the_mistake_and_leads_to_its_step() {
    let mut tab = Tab::at("casino?mode=grade");
    tab.fill("input", "Input:\nB\n3 1\n3\n2\n3\n2\nOutput:\n1 1 1 1 1 1\n").work(usize::MAX);
    assert!(tab.shows("data-mistake=\"always-stays\""));
    assert_eq!(tab.visit("story?problem=doors").link(), "story?problem=doors&step=4");
}
