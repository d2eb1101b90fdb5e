//! Why a game went as it did.

use super::{Run, advice::advice, command};
use crate::app::parts::{Link, Widgets};
use crate::casino::{Line, Report, Side, Verdict};
use crate::judge::Judged;
use crate::problems::go_fish::game::{Outcome, Test};
use maud::{Markup, html};

/// Enough of an output to see what is wrong with it.
const SHOWN_BYTES: usize = 1000;

/// A pasted output has no run.
pub fn judged(ui: &Widgets, name: &str, judged: &Judged, run: Option<&Run>) -> Markup {
    let verdict = judged.verdict();
    html! {
        p.right[verdict == Verdict::Passed] data-figure="verdict" data-value=(verdict.code()) { strong { (name) ": " (ui.say(&verdict.name())) } }
        @if let Some(advice) = run.and_then(advice) { p.advice data-advice=(advice.key) { (ui.say(&advice)) } }
        @match judged {
            Judged::Casino(report) => (casino(ui, report, run)),
            Judged::GoFish { test, output, outcome } => (go_fish(ui, test, output, outcome, run)),
        }
    }
}

fn casino(ui: &Widgets, report: &Report, run: Option<&Run>) -> Markup {
    let game = report.deal.game;
    let lab = Link::to_lab(game.letter().problem(), game.parameters());
    html! {
        p.muted { @if report.verdict == Verdict::Passed { (game.summary()) } @else { (ui.say(&report.place())) } }
        p { @for reason in report.reasons() { (ui.say(&reason)) " " } }
        div.quotes {
            @if report.dialogue_is_whole {
                (dialogue(ui, "workshop-dialogue", &report.dialogue))
            } @else if report.verdict != Verdict::Passed {
                (dialogue(ui, "workshop-dialogue-end", &report.dialogue))
            }
            (errors(ui, run))
        }
        div.row { (line_button(ui, run)) (ui.lab_link(lab, "button small")) }
    }
}

fn go_fish(ui: &Widgets, test: &Test, output: &str, outcome: &Outcome, run: Option<&Run>) -> Markup {
    let input = test.game.to_string();
    let shown = &output[..output.floor_char_boundary(SHOWN_BYTES)];
    html! {
        p.muted { (ui.say(&test.title)) }
        p { (ui.say(&outcome.summary)) }
        @for finding in outcome.diagnosis.iter().flat_map(|diagnosis| &diagnosis.findings) {
            p data-mistake=(finding.mistake.kind()) { strong { (ui.say(&finding.mistake.title())) ". " } (ui.say(&finding.explanation)) }
        }
        div.quotes {
            @if run.is_some() { (quote(ui, "input", &input)) }
            div.stack {
                (quote(ui, "workshop-expected", &test.game.answer().to_string()))
                @if run.is_some() { (quote(ui, "your-output", &[shown, if shown == output { "" } else { "…" }].concat())) }
            }
            (errors(ui, run))
        }
        div.row {
            (line_button(ui, run))
            (ui.link_to(Link::to("go-fish").with("input", &input), "button small", html! { (ui.word("show-replay")) " →" }))
        }
    }
}

pub fn dialogue(ui: &Widgets, title: &str, lines: &[Line]) -> Markup {
    html! {
        div.field data-quote="dialogue" {
            span { (ui.word(title)) }
            dl.listing.spoken tabindex="0" aria-label=(ui.word(title)) {
                @for line in lines {
                    @let is_robot = line.side == Side::Robot;
                    dt { (ui.word(if is_robot { "workshop-you" } else { "workshop-casino" })) }
                    dd { @if is_robot { strong { (line.text) } } @else { (line.text) } }
                }
            }
        }
    }
}

pub fn quote(ui: &Widgets, title: &str, text: &str) -> Markup {
    html! { div.field data-quote=(title.trim_start_matches("workshop-")) { span { (ui.word(title)) } (ui.listing(&ui.word(title), text)) } }
}

fn errors(ui: &Widgets, run: Option<&Run>) -> Markup {
    html! { @if let Some(run) = run.filter(|run| !run.errors.is_empty()) { (quote(ui, "workshop-errors", &run.errors)) } }
}

fn line_button(ui: &Widgets, run: Option<&Run>) -> Markup {
    html! {
        @if let Some(line) = run.and_then(|run| run.line) {
            (ui.button("show-line", "small", &ui.say(&msg!("workshop-show-line", line = line)), ui.ask(move |cx| command(cx, &["visit", &line.to_string()]))))
        }
    }
}
