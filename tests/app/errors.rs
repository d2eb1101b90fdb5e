use super::{Tab, after, between};
use kocka_lib::app::JobFailure;
use kocka_lib::error;
use kocka_lib::message::Value;
use kocka_lib::text::Lang;

/// The kind of the alert, and its words in each language.
pub fn alert(tab: &mut Tab) -> String {
    let mut lines = vec![between(&tab.markup(), "data-kind=\"", "\"").to_owned()];
    // A broken link's reason is an error of its own.
    lines.extend(tab.app.cx.error.iter().flat_map(|error| &error.message.values).filter_map(
        |(_, value)| match value {
            Value::Message(reason) => Some(reason.key.to_string()),
            _ => None,
        },
    ));
    for lang in Lang::ALL {
        tab.app.cx.lang = lang;
        lines.push(between(after(&tab.markup(), "role=\"alert\""), ">", "</p>").to_owned());
    }
    lines.join("\n")
}

#[test]
fn a_link_to_an_unknown_view_opens_the_start() {
    let mut tab = Tab::at("roulette");
    assert_eq!(tab.app.link().view, "solve");
    insta::assert_snapshot!(alert(&mut tab));
}

#[test]
fn a_link_with_too_much_input_is_refused() {
    insta::assert_snapshot!(alert(&mut Tab::at(&format!("solve?input={}", "1+".repeat(5000)))));
}

#[test]
fn a_prediction_must_be_a_chance() {
    insta::assert_snapshot!(alert(Tab::at("doors?predict=1").fill("answer", "40").click("commit")));
}

fn fail_next_job(tab: &mut Tab, failure: JobFailure) {
    let id = tab.take_job().unwrap().id;
    tab.app.finish_job(id, Err(failure));
}

#[test]
fn a_dead_worker_stops_the_run() {
    let mut tab = Tab::at("dice?trials=1000000000");
    fail_next_job(&mut tab, JobFailure::OutOfMemory);
    assert!(!tab.app.has_work());
    insta::assert_snapshot!(alert(&mut tab));
}

#[test]
fn a_failed_calculation_names_its_cause_in_place_of_the_waiting() {
    let large_game = "casino?input=<C%0A<10000+0+1+97+89%0A<1%0A<3%0A>0";
    for link in ["coins?n=5000", large_game] {
        let mut tab = Tab::at(link);
        assert!(tab.shows("Working it out"), "{link}");
        fail_next_job(&mut tab, JobFailure::Crash("division by zero".into()));
        assert!(tab.shows("division by zero") && !tab.shows("Working it out"), "{link}");
    }
    let mut tab = Tab::at("coins?n=5000");
    fail_next_job(&mut tab, JobFailure::Crash("division by zero".into()));
    insta::assert_snapshot!(alert(&mut tab));
    assert!(tab.fill("n", "7").shows("91/128"));
}

#[test]
fn a_lesson_of_a_newer_format_is_shown_with_a_warning() {
    let mut tab = Tab::at("lesson?format=2&title=Later&link=dice");
    assert!(tab.shows("Later"));
    insta::assert_snapshot!(alert(&mut tab));
}

#[test]
fn a_worksheet_needs_a_problem() {
    insta::assert_snapshot!(alert(&mut Tab::at("worksheet?problems=")));
}

#[test]
fn a_parameter_is_called_by_its_label() {
    let tab = Tab::at("dice?dice=1001&lang=sk");
    assert!(between(&tab.markup(), "role=\"alert\"", "</p>").contains(&Lang::Sk.word("dice-parameter-dice")));
}

/// Only a browser can cause these.
#[test]
fn files_that_fail_are_explained() {
    let errors = [error!("unreadable-file"), error!("not-saved"), error!("language-not-loaded"), error!("not-kept")];
    let alerts = errors.map(|error| {
        let mut tab = Tab::at("solve");
        tab.app.cx.error = Some(error);
        alert(&mut tab)
    });
    insta::assert_snapshot!(alerts.join("\n\n"));
}
