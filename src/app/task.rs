//! A contest's whole task, in our own words.

use super::parts::Widgets;
use crate::api::SAMPLES;
use crate::model::ContestTask;
use maud::{Markup, html};

const PARTS: [&str; 4] = ["input", "output", "limits", "points"];

/// For problems of one contest. Nothing, if none of them has a task.
pub fn section(ui: &Widgets, problems: &[&str]) -> Markup {
    let tasks: Vec<_> = problems.iter().filter_map(|name| ui.cx.problems.named(name).ok()?.task).collect();
    let body = || {
        html! {
            @if let Some(preamble) = tasks[0].preamble { div.task.stack { (paragraphs(ui, preamble)) } }
            @for task in &tasks { (statement(ui, task)) }
        }
    };
    html! { @if !tasks.is_empty() { (ui.section("task", &ui.word("task"), &body)) } }
}

fn paragraphs(ui: &Widgets, key: &str) -> Markup {
    html! { @for line in ui.word(key).lines() { p { (line) } } }
}

fn statement(ui: &Widgets, ContestTask { key, sample, .. }: &ContestTask) -> Markup {
    let part = |name: &str| {
        html! { dt { (ui.word(&format!("task-part-{name}"))) } dd { (paragraphs(ui, &format!("{key}.{name}"))) } }
    };
    let side =
        |name: &str, text: &str| html! { div.field { span { (ui.word(name)) } (ui.listing(&ui.word(name), text)) } };
    html! {
        div.task.stack data-task=(key) {
            h3 { (ui.word(&format!("{key}.title"))) }
            (paragraphs(ui, key))
            dl { @for name in PARTS { (part(name)) } }
            @if let Some(sample) = SAMPLES.iter().find(|known| Some(known.name) == *sample) {
                (paragraphs(ui, &format!("{key}.sample")))
                div.task-sample { (side("input", sample.input)) (side("output", sample.output)) }
            }
        }
    }
}
