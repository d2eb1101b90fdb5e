//! A pasted input, through all that could lose it.

use super::errors::alert;
use super::{Tab, between};
use kocka_lib::api::SAMPLES;

fn doors_input(rounds: usize) -> String {
    format!("B\n5 2\n{rounds}\n{}", "2 4\n".repeat(rounds))
}

fn open_file<'t>(tab: &'t mut Tab, text: &str) -> &'t mut Tab {
    tab.call(" name=\"file\"", "data-file", text)
}

#[test]
fn an_input_of_any_size_outlives_reload_history_and_other_views() {
    for text in [doors_input(1), doors_input(3000)] {
        let mut tab = Tab::at("solve");
        assert_eq!(tab.fill("input", &text).reload().value("input"), text);
        assert_eq!(tab.visit("dice").visit("coins").back().back().value("input"), text);
        assert_eq!(tab.forward().forward().reload().visit("solve").value("input"), text);
        assert_eq!(tab.beside("solve").value("input"), text);
    }
}

#[test]
fn two_tabs_keep_their_own_inputs() {
    let mut first = Tab::at("solve");
    first.fill("input", "A 6 1");
    let mut second = first.beside("solve");
    second.fill("input", "A 6 12");
    first.fill("input", "A 6 13");
    assert_eq!([first.reload().value("input"), second.reload().value("input")], ["A 6 13", "A 6 12"]);
}

#[test]
fn whatever_replaces_an_input_can_be_undone() {
    let replacements: [&dyn Fn(&mut Tab) -> &mut Tab; 6] = [
        &|tab| tab.click("generate"),
        &|tab| tab.click("sample").click("generate").click("sample"),
        &|tab| tab.click("clear"),
        &|tab| tab.fill("input", "x"),
        &|tab| open_file(tab, "A 7 1"),
        &|tab| tab.go("solve?input=A+8+1"),
    ];
    for (index, replace) in replacements.iter().enumerate() {
        let mut tab = Tab::at("solve");
        let replacement = replace(tab.fill("input", "my own text")).reload().value("input");
        assert_ne!(replacement, "my own text");
        assert_eq!(tab.click("undo").value("input"), "my own text", "{index}");
        assert_eq!(tab.click("redo").value("input"), replacement, "{index}");
    }
}

#[test]
fn a_file_with_no_text_changes_nothing() {
    let alerts = [" \n", "%PDF-1.7\n1 0 obj", "PK\u{3}\u{4}\0\0"].map(|file| {
        let mut tab = Tab::at("solve");
        assert_eq!(open_file(tab.fill("input", "A 6 1"), file).value("input"), "A 6 1");
        alert(&mut tab)
    });
    insta::assert_snapshot!(alerts.join("\n\n"));
}

#[test]
fn an_error_deep_in_a_long_input_is_mended_in_place_and_the_whole_output_is_saved() {
    let mut lines: Vec<_> = doors_input(99_997).lines().map(str::to_owned).collect();
    lines[50_002] = "2 9".into();
    let mut tab = Tab::at("solve");
    let part = open_file(&mut tab, &lines.join("\r\n")).work(10).value("input");
    assert!(tab.shows("Line 50,003") && part.contains("2 9") && part.len() < 1000, "{part}");
    tab.fill("input", &part.replace("2 9", "2 3")).work(10).click("save");
    let saved = tab.saved();
    assert_eq!(saved, ["1\n3\n".repeat(49_999), "1\n4\n".into(), "1\n3\n".repeat(49_997)].concat());
}

#[test]
fn a_go_fish_output_and_its_move_are_kept() {
    let mut tab = Tab::at("solve");
    tab.fill("input", SAMPLES[4].input).fill("output", "2\n1 0 1").click("next-move").click("next-move");
    let state = |tab: &mut Tab| (tab.value("output"), between(&tab.markup(), "data-moves=\"", "\"").to_owned());
    assert_eq!(state(tab.reload()), ("2\n1 0 1".into(), "2".into()));
    assert_eq!(state(tab.visit("dice").visit("solve")), ("2\n1 0 1".into(), "2".into()));
}

#[test]
fn a_language_and_a_theme_hold_through_the_history_and_the_next_visit() {
    let is_chosen = |tab: &Tab| tab.shows("lang=\"sk\" data-theme=\"dark\"");
    let mut tab = Tab::at("dice?lang=en");
    tab.visit("doors").fill("lang", "sk").fill("theme", "dark");
    assert!(is_chosen(tab.back()) && is_chosen(tab.reload()) && is_chosen(&tab.beside("coins")));
    assert!(tab.go("dice?lang=hr").shows("lang=\"hr\""), "a link means what it says");
}
