//! The ways to what is there for teachers.

use super::parts::Widgets;
use maud::{Markup, html};

/// Each is a file of `www/lessons` for each language, and the message `example-lesson-NAME`.
const EXAMPLE_LESSONS: [(&str, &str); 3] = [("", "casino"), ("waiting-", "waiting"), ("own-game-", "own-game")];

const TOOLS: [&str; 3] = ["worksheet", "lesson", "class"];

pub fn tools(ui: &Widgets, class: &str, current: &str) -> [Markup; 3] {
    TOOLS.map(|view| ui.tab(view, class, view == current, html! { (ui.say(&ui.title_of(view))) }))
}

pub fn links(ui: &Widgets) -> Vec<Markup> {
    let lesson = |(prefix, name): (&str, &str)| {
        html! {
            a href={ "lessons/" (prefix) (ui.lang.code()) ".html" } { (ui.word(&format!("example-lesson-{name}"))) }
        }
    };
    let mut links = Vec::new();
    if !ui.cx.host.is_one_file {
        links.extend(EXAMPLE_LESSONS.map(lesson));
    }
    links.extend(TOOLS.map(|view| ui.tab(view, "", false, html! { (ui.word(&format!("start-make-{view}"))) })));
    links
}
