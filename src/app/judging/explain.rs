//! Why a game went as it did.

use super::named_mistake;
use crate::app::parts::{Link, Widgets};
use crate::casino::{Report, RobotMistake, Side, SpokenLine, Verdict};
use crate::judge::{Aftermath, Compilation, Examination, FishReport, Judged, Series};
use crate::problems::go_fish::{self, game::Finding};
use maud::{Markup, html};

/// Enough of an output to see what is wrong with it.
const SHOWN_BYTES: usize = 1000;

/// Points to a line of the program.
type LineMark<'a> = &'a dyn Fn(u32) -> Markup;

/// The last run of a level.
pub fn row(ui: &Widgets, examination: &Examination, row: &Series, at_line: LineMark) -> Markup {
    let Some((last, run)) = &row.last else { return html! {} };
    judged(ui, &row.name, last, examination.robot_mistake(row), Some(run), run.line.map(at_line).unwrap_or_default())
}

/// An output that was carried by hand.
pub fn pasted(ui: &Widgets, name: &str, output: &Judged) -> Markup {
    let lost = output.casino().filter(|report| report.losing_round().is_some());
    judged(ui, name, output, lost.and_then(|report| RobotMistake::of(&[&report.habit])), None, html! {})
}

pub fn compilation(ui: &Widgets, compilation: &Compilation, at_line: LineMark) -> Markup {
    html! {
        @if compilation.has_succeeded {
            p { strong { (ui.word("cpp-warnings")) } }
        } @else {
            p data-figure="verdict" data-value=(Verdict::CompileError.code()) {
                strong { (ui.say(&compilation.summary())) }
            }
        }
        @for remark in &compilation.remarks {
            div.remark.warning[!remark.is_error] data-line=[remark.line] {
                p { strong { (ui.say(&remark.heading())) } " " code lang="en" { (remark.text) } }
                @if let Some(advice) = remark.advice() { p data-advice=(advice.key) { (ui.say(&advice)) } }
                @if let Some(line) = remark.line { (at_line(line)) }
            }
        }
    }
}

fn judged(
    ui: &Widgets,
    name: &str,
    judged: &Judged,
    mistake: Option<RobotMistake>,
    run: Option<&Aftermath>,
    line: Markup,
) -> Markup {
    let (verdict, advice) = (judged.verdict(), run.and_then(|run| run.advice.as_ref()));
    html! {
        p.right[verdict == Verdict::Passed] data-figure="verdict" data-value=(verdict.code()) {
            strong { (name) ": " (ui.say(&verdict.name())) }
        }
        @if let Some(advice) = advice { p.advice data-advice=(advice.key) { (ui.say(advice)) } }
        @match judged {
            Judged::Casino(report) => {
                @if let Some(mistake) = mistake { (named_mistake(ui, mistake, report.habit.letter())) }
                (casino(ui, report, run, line))
            }
            Judged::GoFish(report) => (go_fish(ui, report, run, line)),
        }
    }
}

fn casino(ui: &Widgets, report: &Report, run: Option<&Aftermath>, line: Markup) -> Markup {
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
        div.row { (line) (ui.lab_link(lab, "button small")) }
    }
}

fn go_fish(ui: &Widgets, report: &FishReport, run: Option<&Aftermath>, line: Markup) -> Markup {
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
            (line)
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

fn errors(ui: &Widgets, run: Option<&Aftermath>) -> Markup {
    run.filter(|run| !run.errors.is_empty()).map(|run| quote(ui, "workshop-errors", &run.errors)).unwrap_or_default()
}
