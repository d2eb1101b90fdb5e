//! Making a lesson, and changing it.

use super::Tab;
use kocka_lib::app::Command;
use kocka_lib::app::Host;

fn steps(tab: &Tab) -> Vec<String> {
    tab.app.link().all("link").map(str::to_owned).collect()
}

fn add<'t>(tab: &'t mut Tab, view: &str) -> &'t mut Tab {
    tab.call(&format!("data-view=\"{view}\""), "data-click", "")
}

fn add_from_share(tab: &mut Tab) -> &mut Tab {
    tab.toggle("share").click("add-to-lesson")
}

#[test]
fn a_lesson_is_named_and_built_inside_the_editor() {
    let mut tab = Tab::at("lesson");
    add(add(tab.fill("name", "Šance / 7.B"), "dice"), "doors");
    tab.call("<kocka-lab", "data-change", "dice?n=8&lang=en").reload();
    assert_eq!(steps(&tab), ["dice?n=8", "doors"]);
    let Some(Command::SaveLesson { name, link, title }) = tab.click("save-lesson").commands().pop() else { panic!() };
    assert_eq!([name, title], ["Šance-7-B.html", "Šance / 7.B"]);
    assert_eq!(steps(&Tab::at(&link)), ["dice?n=8", "doors"]);
}

#[test]
fn a_step_follows_the_readers_language_and_theme() {
    let mut tab = Tab::at("dice?n=8");
    assert_eq!(steps(add_from_share(tab.fill("lang", "sk").fill("theme", "dark"))), ["dice?n=8"]);
}

#[test]
fn reading_another_lesson_leaves_ones_own_alone() {
    let mut tab = Tab::at("dice");
    add_from_share(&mut tab);
    assert_eq!(steps(tab.go("lesson?link=skulls")), ["skulls"]);
    assert_eq!(steps(&tab.beside("lesson")), ["dice"]);
    assert_eq!(steps(tab.click("undo")), ["dice"]);
}

#[test]
fn a_view_is_added_to_the_lesson_that_was_open_last() {
    let mut tab = Tab::at("dice");
    add_from_share(&mut tab).go("lesson?format=1&title=Saved&link=skulls").visit("coins");
    assert_eq!(steps(add_from_share(&mut tab)), ["skulls", "coins"]);
    assert_eq!(steps(tab.click("undo").click("undo")), ["dice"]);
}

#[test]
fn going_back_in_the_history_loses_no_later_step() {
    let mut tab = Tab::at("dice");
    add_from_share(add_from_share(&mut tab).visit("doors"));
    assert_eq!(steps(tab.back().back().fill("title", "First")), ["dice", "doors"]);
}

#[test]
fn a_removed_step_and_a_whole_lesson_come_back() {
    let mut tab = Tab::at("lesson");
    add(add(&mut tab, "dice"), "doors");
    assert_eq!(steps(tab.click("remove-step")), ["doors"]);
    assert_eq!(steps(tab.click("restore-step")), ["dice", "doors"]);
    assert_eq!(steps(tab.click("new-lesson").reload()), [""; 0]);
    assert_eq!(steps(tab.click("undo")), ["dice", "doors"]);
}

#[test]
fn the_first_releases_draft_opens() {
    let draft = "lesson?format=1&title=Kocky&text=Tipuj&link=dice%3Fn%3D8&title=&text=&link=doors&edit=1";
    let mut tab = Tab::with_stored(&[("released/lesson", draft)], "lesson");
    assert_eq!(steps(tab.reload()), ["dice?n=8", "doors"]);
    assert_eq!([tab.value("title"), tab.value("text")], ["Kocky", "Tipuj"]);
}

fn preview(link: &str) -> Tab {
    Tab::on(Host { is_preview: true, is_same_origin: true, ..Host::default() }, link)
}

#[test]
fn a_change_in_the_preview_of_a_whole_lesson_is_shared() {
    let mut tab = preview("lesson?format=1&link=dice&link=doors");
    assert_eq!(steps(tab.call("<kocka-lab", "data-change", "dice?n=8&lang=en")), ["dice?n=8", "doors"]);
}

#[test]
fn a_preview_takes_no_work_that_its_link_cannot_hold() {
    let mut tab = preview("solve?input=A+6+1");
    assert!(tab.fill("input", &"14\n".repeat(3000)).shows("A link can hold at most"));
    assert_eq!(tab.link(), "solve?input=A+6+1");
    assert!(preview("workshop").shows(" inert") && !Tab::at("workshop").shows(" inert"));
}

#[test]
fn a_step_with_a_bad_number_is_named() {
    assert!(Tab::at("lesson?link=dice&link=doors%3Fn%3D2").shows("Step 2 has a number"));
    assert!(!Tab::at("lesson?link=dice%3Fpredict%3D1&link=casino").shows("bad-step"));
}

#[test]
fn a_reader_who_changed_a_step_can_go_back_to_the_authors() {
    let mut step = Tab::on(Host::default(), "dice?n=8");
    assert!(!step.shows("Forget my work"));
    assert!(step.fill("n", "9").reload().shows("Forget my work"));
}
