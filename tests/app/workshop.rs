//! The student's program, with the editor's and Python's events made up.

use super::Tab;
use super::errors::alert;
use kocka_lib::app::{Command, ToolFailure, WorkshopCommand, WorkshopEvent};
use kocka_lib::casino::Ending;
use kocka_lib::judge::PageRun;

fn write<'t>(tab: &'t mut Tab, program: &str) -> &'t mut Tab {
    tab.app.hear_workshop(WorkshopEvent::Edited(program.into()));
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
    let undecodable = || Some(WorkshopEvent::Decoded(Err("invalid start byte".into())));
    let cases = [
        ("a.cpp/// \u{9a}", None),
        ("a.py/\u{9a}", undecodable()),
        ("a.py/print(1)", Some(WorkshopEvent::Failed(ToolFailure::Python))),
    ];
    let alerts = cases.map(|(file, answer)| {
        let mut tab = Tab::at("workshop");
        write(&mut tab, "print(14)").call(" name=\"program\"", "data-file", file);
        answer.into_iter().for_each(|event| tab.app.hear_workshop(event));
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
        let run = PageRun { ending: Ending::Finished, output: b"4.0\n".to_vec(), errors: String::new(), line: None };
        tab.app.hear_workshop(WorkshopEvent::Ended(run));
    }
    assert!(tab.reload().shows("data-figure=\"points\" data-value=\"0\"") && tab.shows("divide with //"));
    assert!(!tab.fill("language", "cpp").shows("divide with //"));
    assert!(tab.fill("language", "python").shows("divide with //"));
    assert!(write(&mut tab, "print(4)").reload().shows("data-note=\"outdated\""));
}

#[test]
fn cpp_that_is_pasted_over_python_moves_to_its_own_draft() {
    let (mut tab, cpp) = (Tab::at("workshop"), "#include <cstdio>\nint main() {}");
    write(&mut tab, "#include the last round\nprint(4)").click("judge");
    assert_eq!(tab.link(), "workshop");
    write(&mut tab, cpp).click("judge");
    assert!(tab.link().contains("language=cpp") && tab.shows("Compiling your program"));
    assert_eq!(shown(tab.reload()), cpp);
    assert_eq!(shown(&mut tab.beside("workshop")), cpp);
    assert_eq!(shown(tab.fill("language", "python")), "#include the last round\nprint(4)");
}

#[test]
fn a_missing_compiler_is_named_and_copy_and_paste_is_offered() {
    let alerts = [ToolFailure::NoCompiler, ToolFailure::Compiler].map(|failure| {
        let mut tab = Tab::at("workshop?language=cpp");
        tab.click("judge").app.hear_workshop(WorkshopEvent::Failed(failure));
        assert!(tab.shows("name=\"output\""));
        alert(&mut tab)
    });
    insta::assert_snapshot!(alerts.join("\n\n"));
}

#[test]
fn copy_and_paste_keeps_its_verdicts_for_the_next_visit() {
    let mut tab = Tab::at("workshop");
    tab.unfold("by-hand");
    for test in 0..5 {
        assert!(tab.shows("data-figure=\"pasted-points\" data-value=\"0\""));
        tab.fill("output", &"14\n".repeat(2000));
        if test < 4 {
            tab.click("next-test");
        }
    }
    tab.fill("level", "A3").fill("output", &"3\n".repeat(2000));
    let mut later = tab.beside("workshop");
    assert!(later.unfold("by-hand").shows("data-figure=\"pasted-points\" data-value=\"1\""));
    assert!(later.shows("data-pasted-level=\"A3\" data-verdict=\"too-few-hits\""));
    assert!(later.fill("output", "").shows("data-figure=\"pasted-points\" data-value=\"0\""));
}
