//! Which panels a lab shows, and where.

use super::{Bench, Lab, Quiz, answer, charts, controls, explain, programs, quiz, run_view, tables};
use crate::app::parts::Ui;
use maud::{Markup, html};

/// From this width on, the controls stand beside the results. The style sheet has the same numbers.
const TWO_COLUMNS: f64 = 860.0;
const SIDE_COLUMN: f64 = 384.0;

pub fn view(ui: &Ui<Lab>, lab: &Lab) -> Markup {
    let shows = |panel: &str| ui.cx.options.shows(panel);
    let bench = lab.study.value().map(|study| Bench { ui, lab, study });
    let playable = bench.filter(|_| lab.quiz.as_ref().is_none_or(Quiz::allows_trials));
    let is_split = ui.cx.width >= TWO_COLUMNS && shows("controls");
    let width = if is_split { ui.cx.width - SIDE_COLUMN } else { ui.cx.width };
    // A question tells the rules itself.
    let rules = lab.setup().filter(|_| shows("rules") && lab.quiz.is_none()).map(|setup| ui.say(&setup.rules()));
    // What stands above the controls keeps its height while one of them is in use: see `www/js/steady.js`.
    let intro = html! {
        div #intro .stack data-steady {
            (ui.heading(&ui.say(&lab.problem.title())))
            @if let Some(rules) = rules { p.rules { (rules) } }
        }
    };
    let answer = html! {
        div #answer .stack data-steady[!is_split] {
            @if let Err(error) = &lab.checked { (ui.alert(error)) (controls::reset_button(ui)) }
            @if let Some(quiz) = &lab.quiz { (quiz.view(ui, lab)) }
            @if let Some(bench) = playable.filter(|_| shows("answer")) { (answer::view(bench)) }
            @if let Some(error) = lab.study.error() {
                (ui.alert(error))
            } @else if bench.is_none() && lab.checked.is_ok() {
                p.waiting role="status" { (ui.word("counting")) }
            }
        }
    };
    let controls = html! { @if shows("controls") { div #controls .stack { (controls::view(ui, lab)) } } };
    let simulation =
        html! { @if let Some(bench) = playable.filter(|_| shows("simulation")) { (run_view::view(bench)) } };
    let chart = html! {
        @if let Some(bench) = playable {
            @if shows("chart") { (charts::main(bench, width)) }
            @if lab.shows_exact() { (tables::cases(bench)) }
        }
    };
    html! {
        @if is_split {
            div.split { div.lab { (intro) (controls) (simulation) } div.lab { (answer) (chart) } }
        } @else {
            div.lab { (intro) (answer) (controls) (chart) (simulation) }
        }
        @if let Some(bench) = bench.filter(|_| shows("chart") && lab.shows_exact()) { (charts::overviews(bench)) }
        div #sections {
            @if let Some(bench) = playable { (sections(bench)) }
            @if shows("exercises") {
                (ui.section("exercises", &ui.word("exercises"), &|| quiz::exercises(ui, lab.problem)))
                @if lab.shows_exact() { (programs::section(ui, lab)) }
            }
        }
        @if let Some(game) = &lab.game {
            div.stack #game { h2 { (ui.word("whole-game")) } p.rules { (ui.word("whole-game-rules")) } }
            (game.view(&ui.part(|lab| lab.game.as_mut())))
        }
    }
}

fn sections(bench: Bench) -> Markup {
    let Bench { ui, lab, .. } = bench;
    let shows = |panel: &str| ui.cx.options.shows(panel);
    let section = |name, view: fn(Bench) -> Markup| ui.section(name, &ui.word(name), &|| view(bench));
    html! {
        @if shows("why") && lab.shows_exact() { (section("why", explain::why)) }
        @if shows("table") && lab.shows_exact() { (section("table", tables::view)) }
        @if shows("simulation") {
            (section("convergence", charts::convergence))
            @if lab.shows_exact() { (section("enough", explain::enough)) }
        }
    }
}
