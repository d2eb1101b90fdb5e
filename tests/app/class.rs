//! Whose a file is, and the class view with its script's part made up.

use super::Tab;
use super::errors::alert;
use kocka_lib::app::{Command, unpack};
use kocka_lib::casino::Ending;
use kocka_lib::class::{HandedFile, check_listing, check_zip_size, name_in_zip, submissions};
use kocka_lib::judge::{PageRun, TestCase};
use kocka_lib::message::Notice;
use kocka_lib::text::Lang;

fn file(path: &str, text: &str) -> HandedFile {
    HandedFile { path: path.into(), size: text.len() as u64, bytes: Some(text.into()) }
}

fn names(paths: &[&str]) -> Vec<String> {
    submissions(paths.iter().map(|path| file(path, "1")).collect()).into_iter().map(|row| row.name).collect()
}

#[test]
fn each_layout_gives_the_pupils_names() {
    let cases: [(&[&str], &[&str]); 10] = [
        (&["Ján.py", "Eva K..cpp", "Ján.pdf", "Iva.py.txt", "Ota.docx"], &["Ján", "Eva K.", "Iva", "Ota"]),
        (&["x/3A/Ján/a.py", "x/3A/Eva/src/main.cpp", "x/3A/Eva/main.exe"], &["Ján", "Eva"]),
        (&["3A/ján.py", "3A/eva.py", "3B/ján.py", "3B/iva.py"], &["3A/ján", "3A/eva", "3B/ján", "3B/iva"]),
        (&["home/Ján/robot.py", "home/Ján/popis.pdf"], &["Ján"]),
        (&["3A/ján.py"], &["ján"]),
        (&["z/Ján K_12_assignsubmission_file_/a.py"], &["Ján K"]),
        (&["z/A_b_1_assignsubmission_file_a_1.py", "z/A_b_1_assignsubmission_file_b.py"], &["A_b", "A_b"]),
        (&["z/Ján_1_assignsubmission_file/a.py", "z/Ján_2_assignsubmission_file/a.py"], &["Ján (1)", "Ján (2)"]),
        (&["Ján_1_assignsubmission_onlinetext_/onlinetext.html", "Ján_1_assignsubmission_file_/a.py"], &["Ján"]),
        (&["z/__MACOSX/3A/._a.py", "z/3A/a.py", "z/3A/b.py", "z/3A/.git/x.py", "z/3A/Thumbs.db"], &["a", "b"]),
    ];
    for (paths, expected) in cases {
        assert_eq!(names(paths), expected);
    }
    assert_eq!(["Šimčo\\a".as_bytes(), b"\xe6im\x9fo/a"].map(name_in_zip), ["Šimčo/a"; 2]);
}

#[test]
fn what_is_refused_is_named() {
    let sized = |size| HandedFile { size, bytes: None, ..file("a.py", "") };
    let files =
        [file("a.pdf", "1"), file("a.zip", "1"), sized(262_145), sized(1), file("a.py", " \n"), file("a.py", "\0")];
    let mut errors: Vec<Notice> = files.iter().map(|file| file.program().err().unwrap()).collect();
    assert!(check_zip_size("a.zip", 100 << 20).is_ok() && check_listing(&vec![sized(262_144); 64]).is_ok());
    errors.extend(
        [check_zip_size("a.zip", (100 << 20) + 1), check_listing(&vec![sized(262_144); 65])].map(Result::unwrap_err),
    );
    errors.push(kocka_lib::error!("class-not-read"));
    let mut lines: Vec<_> = errors.iter().map(|error| format!("{}: {}", error.kind(), Lang::En.tell(error))).collect();
    let crowd = (0..1001).map(|number| file(&format!("{number}.py"), "1")).collect();
    lines.push(alert(hand_in(&mut Tab::at("class"), crowd)));
    insta::assert_snapshot!(lines.join("\n"));
}

fn hand_in(tab: &mut Tab, files: Vec<HandedFile>) -> &mut Tab {
    tab.app.tell_class(|view, cx| view.take_files(Ok(vec![files]), cx));
    tab.draw()
}

fn next_ticket(tab: &mut Tab) -> Option<u32> {
    tab.app.tell_class(|view, _| view.marking.next_pupil(&mut view.roster)).unwrap().map(|turn| turn.ticket)
}

/// Plays all of a pupil's games of A, rightly or not at all.
fn play(tab: &mut Tab, ticket: u32, ending: Ending) {
    while let Some(case) =
        tab.app.tell_class(|view, cx| view.marking.next_case(ticket, &mut view.roster, &mut cx.store)).unwrap()
    {
        let Some(TestCase::Casino(deal)) = unpack(&case) else { panic!() };
        let rounds = if ending == Ending::Finished { 2000 } else { 0 };
        let output = format!("{}\n", 2 * deal.game.values()[0] + 2).repeat(rounds).into();
        let run = PageRun { ending, output, errors: String::new(), line: None };
        tab.app.tell_class(|view, _| view.marking.record(ticket, run, &mut view.roster));
    }
    tab.draw();
}

#[test]
fn a_time_limit_counts_only_once_the_program_has_had_the_computer_to_itself() {
    let mut tab = Tab::at("class?game=A");
    assert_eq!(hand_in(&mut tab, vec![file("a.py", "1"), file("b.py", "2")]).commands(), [Command::MarkClass]);
    let (a, b) = (next_ticket(&mut tab).unwrap(), next_ticket(&mut tab).unwrap());
    play(&mut tab, a, Ending::TimedOut);
    assert!(next_ticket(&mut tab).is_none() && !tab.shows("data-points"));
    play(&mut tab, b, Ending::TimedOut);
    for ending in [Ending::Finished, Ending::TimedOut] {
        let again = next_ticket(&mut tab).unwrap();
        assert!(next_ticket(&mut tab).is_none());
        play(&mut tab, again, ending);
    }
    assert!(tab.shows("data-pupil=\"a\" data-points=\"3\"") && tab.shows("data-pupil=\"b\" data-points=\"0\""));
    assert_eq!(tab.commands(), [Command::StopClass]);
}

#[test]
fn marks_belong_to_their_seed_and_are_not_lost_by_trying_another() {
    let mut tab = Tab::at("class?game=A&seed=7");
    let ticket = next_ticket(hand_in(&mut tab, vec![file("a.py", "1")])).unwrap();
    play(&mut tab, ticket, Ending::Finished);
    assert!(!tab.fill("seed", "8").shows("data-points") && tab.shows("data-action=\"mark\""));
    assert!(tab.fill("seed", "7").shows("data-points=\"3\""));
    let other = tab.beside("class");
    assert!(other.shows("data-points=\"3\"") && other.link() == "class?game=A&seed=7");
}

#[test]
fn a_second_tab_adds_to_the_class_of_the_first() {
    let mut first = Tab::at("class?seed=7");
    let mut second = first.beside("class?seed=7");
    hand_in(&mut first, vec![file("a.pdf", "1")]);
    hand_in(second.fill("seed", "7"), vec![file("b.pdf", "1")]);
    assert!(first.reload().shows("data-pupil=\"a\"") && first.shows("data-pupil=\"b\""));
}

#[test]
fn a_stored_class_opens() {
    let stored = "\u{1}\u{3}Eva\u{4}a.py\u{8}\u{1}\u{8}print(1)";
    assert!(Tab::with_stored(&[("class/programs", stored)], "class").shows("data-pupil=\"Eva\""));
}

#[test]
fn a_late_write_up_or_a_nameless_file_replaces_no_program() {
    let mut tab = Tab::at("class");
    hand_in(&mut tab, vec![file("Jana.py", "1"), file("Eva.pdf", "1"), file("robot.py", "1")]);
    hand_in(&mut tab, vec![file("Jana.pdf", "1"), file("Eva.py", "1"), file("robot.py", "2")]);
    assert!(tab.shows("Jana.py") && tab.shows("Eva.py") && !tab.shows(".pdf") && tab.shows("these pupils: Eva."));
    assert_eq!(tab.markup().matches("data-pupil=\"robot\"").count(), 2);
}

#[test]
fn a_class_with_no_point_at_all_is_asked_about_its_task() {
    for (ending, is_asked) in [(Ending::Crashed, true), (Ending::Finished, false)] {
        let mut tab = Tab::at("class?game=A");
        hand_in(&mut tab, vec![file("a.py", "1"), file("b.py", "2")]);
        for ending in [Ending::Crashed, ending] {
            let ticket = next_ticket(&mut tab).unwrap();
            play(&mut tab, ticket, ending);
        }
        assert_eq!(tab.shows("data-note=\"no-points\""), is_asked);
    }
}
