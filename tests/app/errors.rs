use super::{Page, after, between};
use kocka_lib::error;
use kocka_lib::message::Value;
use kocka_lib::text::Lang;

/// The kind of the alert, and its words in each language.
fn alert(page: &mut Page) -> String {
    let mut lines = vec![between(&page.markup(), "data-kind=\"", "\"").to_owned()];
    // A broken link's reason is an error of its own.
    lines.extend(page.0.error.iter().flat_map(|error| &error.message.values).filter_map(|(_, value)| match value {
        Value::Message(reason) => Some(reason.key.to_string()),
        _ => None,
    }));
    for lang in Lang::ALL {
        page.0.link.set("lang", lang.code());
        lines.push(between(after(&page.markup(), "role=\"alert\""), ">", "</p>").to_owned());
    }
    lines.join("\n")
}

#[test]
fn a_link_to_an_unknown_view_opens_the_start() {
    let mut page = Page::at("roulette");
    assert_eq!(page.0.link.view, "solve");
    insta::assert_snapshot!(alert(&mut page));
}

#[test]
fn a_link_with_too_much_input_is_refused() {
    insta::assert_snapshot!(alert(&mut Page::at(&format!("solve?input={}", "1+".repeat(5000)))));
}

#[test]
fn a_prediction_must_be_a_chance() {
    insta::assert_snapshot!(alert(Page::at("doors?predict=1").fill("answer", "40").click("commit")));
}

#[test]
fn a_dead_worker_stops_the_run() {
    let mut page = Page::at("dice?trials=1000000000");
    let (id, _) = page.0.next_job(true).unwrap();
    page.0.finish_job(id, None);
    assert!(!page.0.has_work());
    insta::assert_snapshot!(alert(&mut page));
}

#[test]
fn a_lesson_of_a_newer_format_is_shown_with_a_warning() {
    let mut page = Page::at("lesson?format=2&title=Later&link=dice");
    assert!(page.markup().contains("Later"));
    insta::assert_snapshot!(alert(&mut page));
}

#[test]
fn a_worksheet_needs_a_problem() {
    insta::assert_snapshot!(alert(&mut Page::at("worksheet?problems=")));
}

/// Only a browser can cause these.
#[test]
fn files_that_fail_are_explained() {
    let alerts = [error!("unreadable-file"), error!("not-saved")].map(|error| {
        let mut page = Page::at("solve");
        page.0.error = Some(error);
        alert(&mut page)
    });
    insta::assert_snapshot!(alerts.join("\n\n"));
}
