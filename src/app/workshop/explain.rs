//! Why a game went as it did.

use super::{PythonRun, advice::advice};
use crate::app::parts::{Link, Widgets, WorkshopCommand};
use crate::casino::{Report, Side, SpokenLine, Verdict};
use crate::judge::{FishReport, Judged};
use crate::problems::go_fish::{self, game::Finding};
use maud::{Markup, html};

/// Enough of an output to see what is wrong with it.
const SHOWN_BYTES: usize = 1000;

/// A pasted output has no run.
pub fn judged(ui: &Widgets, name: &str, judged: &Judged, run: Option<&PythonRun>) -> Markup {
    let verdict = judged.verdict();
    html! {
        p.right[verdict == Verdict::Passed] data-figure="verdict" data-value=(verdict.code()) {
            strong { (name) ": " (ui.say(&verdict.name())) }
        }
        @if let Some(advice) = run.and_then(advice) { p.advice data-advice=(advice.key) { (ui.say(&advice)) } }
        @match judged {
            Judged::Casino(report) => (casino(ui, report, run)),
            Judged::GoFish(report) => (go_fish(ui, report, run)),
        }
    }
}

fn casino(ui: &Widgets, report: &Report, run: Option<&PythonRun>) -> Markup {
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

fn go_fish(ui: &Widgets, report: &FishReport, run: Option<&PythonRun>) -> Markup {
    let FishReport { test, expected, output, summary, diagnosis, .. } = report;
    let input = test.game.to_string();
    let shown = &output[..output.floor_char_boundary(SHOWN_BYTES)];
    let shown = [shown, if shown == output { "" } else { "…" }].concat();
    let replay = Link::to(go_fish::NAME).with("input", &input);
    html! {
        p.muted { (ui.say(&test.title)) }
        p { (ui.say(summary)) }
        @for Finding { mistake, explanation, .. } in diagnosis.iter().flat_map(|diagnosis| &diagnosis.findings) {
            p data-mistake=(mistake.kind()) { strong { (ui.say(&mistake.title())) ". " } (ui.say(explanation)) }
        }
        div.quotes {
            @if run.is_some() { (quote(ui, "input", &input)) }
            div.stack {
                (quote(ui, "workshop-expected", expected))
                @if run.is_some() { (quote(ui, "your-output", &shown)) }
            }
            (errors(ui, run))
        }
        div.row {
            (line_button(ui, run))
            (ui.link_to(replay, "button small", html! { (ui.word("show-replay")) " →" }))
        }
    }
}

pub fn dialogue(ui: &Widgets, title: &str, lines: &[SpokenLine]) -> Markup {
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
    let (name, title) = (title.trim_start_matches("workshop-"), ui.word(title));
    html! { div.field data-quote=(name) { span { (title) } (ui.listing(&title, text)) } }
}

fn errors(ui: &Widgets, run: Option<&PythonRun>) -> Markup {
    run.filter(|run| !run.errors.is_empty()).map(|run| quote(ui, "workshop-errors", &run.errors)).unwrap_or_default()
}

fn line_button(ui: &Widgets, run: Option<&PythonRun>) -> Markup {
    let Some(line) = run.and_then(|run| run.line) else { return html! {} };
    let visit = ui.ask(move |cx| cx.command(WorkshopCommand::Visit { line }));
    ui.button("show-line", "small", &ui.say(&msg!("workshop-show-line", line = line)), visit)
}
