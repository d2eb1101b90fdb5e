//! The student's program, with the editor's and Python's events made up.

use super::Tab;
use super::errors::alert;
use kocka_lib::app::{Command, PythonEvent, PythonRun, WorkshopCommand};
use kocka_lib::casino::Ending;

fn write<'t>(tab: &'t mut Tab, program: &str) -> &'t mut Tab {
    tab.app.hear_python(PythonEvent::Edited(program.into()));
    tab.draw()
}

/// What the editor was last told to show.
fn shown(tab: &mut Tab) -> String {
    let source = |command| match command {
        Command::Workshop { command: WorkshopCommand::Show { source, .. } } => Some(source),
        _ => None,
    };
    tab.commands().into_iter().rev().find_map(source).unwrap()
}

#[test]
fn a_second_tab_never_costs_the_first_its_program() {
    let mut first = Tab::at("workshop");
    let mut second = first.beside("workshop");
    let spaced_starter = shown(&mut second) + " ";
    write(&mut first, "print(14)");
    write(&mut second, &spaced_starter);
    assert_eq!([shown(first.reload()), shown(second.reload())], ["print(14)", &spaced_starter]);
}

#[test]
fn going_back_to_the_starter_can_be_undone_after_a_reload() {
    let mut tab = Tab::at("workshop");
    let starter = shown(&mut tab);
    assert_eq!(shown(write(&mut tab, "print(14)").click("starter").reload()), starter);
    assert_eq!(shown(tab.click("undo")), "print(14)");
}

#[test]
fn the_first_releases_programs_open() {
    let stored = [("released/robot.py", "print(14)"), ("released/go_fish.py", "print(0)")];
    let mut tab = Tab::with_stored(&stored, "workshop");
    assert_eq!(shown(tab.reload()), "print(14)");
    assert_eq!(shown(tab.fill("game", "go-fish")), "print(0)");
    assert!(tab.app.cx.store.under("released/").is_empty());
}

#[test]
fn only_an_untouched_starter_follows_the_language() {
    let mut tab = Tab::at("workshop");
    assert_ne!(shown(&mut tab), shown(tab.fill("lang", "sk")));
    assert_eq!(shown(write(&mut tab, "print(14)").fill("lang", "hr").reload()), "print(14)");
}

#[test]
fn a_file_that_cannot_be_opened_leaves_the_program() {
    let undecodable = || Some(PythonEvent::Decoded(Err("invalid start byte".into())));
    let cases = [("#include <iostream>", None), ("\u{9a}", undecodable()), ("print(1)", Some(PythonEvent::Failed))];
    let alerts = cases.map(|(file, answer)| {
        let mut tab = Tab::at("workshop");
        write(&mut tab, "print(14)").call(" name=\"program\"", "data-file", file);
        answer.into_iter().for_each(|event| tab.app.hear_python(event));
        let alert = alert(&mut tab);
        assert_eq!(shown(tab.reload()), "print(14)");
        alert
    });
    insta::assert_snapshot!(alerts.join("\n\n"));
}

#[test]
fn verdicts_are_there_after_a_reload() {
    let mut tab = Tab::at("workshop?game=A");
    write(&mut tab, "print(4.0)").click("judge");
    for _ in 0..3 {
        let run = PythonRun { ending: Ending::Finished, output: b"4.0\n".to_vec(), errors: String::new(), line: None };
        tab.app.hear_python(PythonEvent::Ended(run));
    }
    assert!(tab.reload().shows("data-figure=\"points\" data-value=\"0\"") && tab.shows("divide with //"));
    assert!(write(&mut tab, "print(4)").reload().shows("data-note=\"outdated\""));
}

#[test]
fn cpp_that_is_typed_into_the_editor_is_not_run_as_python() {
    let mut tab = Tab::at("workshop");
    assert!(alert(write(&mut tab, "#include <cstdio>\nint main() {}").click("judge")).contains("C or C++"));
    assert!(!write(&mut tab, "#include the last round\nprint(4)").click("judge").shows("role=\"alert\""));
}
