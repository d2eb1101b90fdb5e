//! Which panels a lab shows, and where.

use super::{Lab, LabUi, answer, charts, controls, exercises, explain, programs, run_view, tables};
use crate::app::panels::{Quiz, SIDE_COLUMN, TWO_COLUMNS};
use crate::app::parts::{Panel, Ui};
use maud::{Markup, html};

pub fn view(ui: &Ui<Lab>, lab: &Lab) -> Markup {
    let shows = |panel: Panel| ui.cx.options.shows(panel);
    let lab_ui = lab.results.study().map(|study| LabUi { ui, lab, study });
    let playable = lab_ui.filter(|_| lab.quiz.as_ref().is_none_or(Quiz::allows_trials));
    let is_split = ui.cx.width >= TWO_COLUMNS && shows(Panel::Controls);
    let width = if is_split { ui.cx.width - SIDE_COLUMN } else { ui.cx.width };
    // A question tells the rules itself.
    let rules = lab.game().filter(|_| shows(Panel::Rules) && lab.quiz.is_none()).map(|game| ui.say(&game.rules()));
    // What stands above the controls keeps its height while one of them is in use: see `www/js/steady.js`.
    let intro = html! {
        div #intro .stack data-steady {
            (ui.heading(&ui.say(&lab.problem.title)))
            @if let Some(rules) = rules { p.rules { (rules) } }
        }
    };
    let answer = html! {
        div #answer .stack data-steady[!is_split] {
            @if let Err(error) = &lab.checked { (ui.alert(error)) (controls::reset_button(ui)) }
            @if let Some(quiz) = &lab.quiz { (quiz.view(&ui.part(|lab| lab.quiz.as_mut()), ui.on(Lab::swap_attempts))) }
            @if let Some(lab_ui) = playable.filter(|_| shows(Panel::Answer)) { (answer::view(lab_ui)) }
            @if let Some(error) = lab.results.error() {
                (ui.alert(error))
            } @else if lab_ui.is_none() && lab.checked.is_ok() {
                (ui.waiting())
            } @else if let Some(reason) = lab.results.out_of_reach() {
                (ui.notes(std::slice::from_ref(reason)))
            }
        }
    };
    let controls = html! { @if shows(Panel::Controls) { div #controls .stack { (controls::view(ui, lab)) } } };
    let simulation =
        html! { @if let Some(lab_ui) = playable.filter(|_| shows(Panel::Simulation)) { (run_view::view(lab_ui)) } };
    let chart = html! {
        @if let Some(lab_ui) = playable {
            @if shows(Panel::Chart) { (charts::main(lab_ui, width)) }
            @if lab.shows_exact() { (tables::cases(lab_ui)) }
        }
    };
    let exercises = || exercises::view(ui, &lab.problem);
    let overviews = lab_ui.filter(|_| shows(Panel::Chart) && lab.shows_exact()).map(charts::overviews);
    html! {
        @if is_split {
            div.split { div.lab { (intro) (controls) (simulation) } div.lab { (answer) (chart) } }
        } @else {
            div.lab { (intro) (answer) (controls) (chart) (simulation) }
        }
        (overviews.unwrap_or_default())
        @if lab.is_revealed() { (programs::as_python(ui, lab)) }
        div #sections {
            @if let Some(lab_ui) = playable { (sections(lab_ui)) }
            @if shows(Panel::Exercises) {
                @if !lab.problem.exercises.is_empty() { (ui.section("exercises", &ui.word("exercises"), &exercises)) }
                @if lab.is_revealed() { (programs::section(ui, lab)) }
            }
        }
        @if let Some(game) = &lab.card_game {
            div.stack #game { h2 { (ui.word("whole-game")) } p.rules { (ui.word("whole-game-rules")) } }
            (game.view(&ui.part(|lab| lab.card_game.as_mut())))
        }
    }
}

fn sections(lab_ui: LabUi) -> Markup {
    let LabUi { ui, lab, study } = lab_ui;
    let shows = |panel: Panel| ui.cx.options.shows(panel);
    let section = |name, view: fn(LabUi) -> Markup| ui.section(name, &ui.word(name), &|| view(lab_ui));
    html! {
        @if shows(Panel::Why) && lab.shows_exact() { (section("why", explain::why)) }
        @if shows(Panel::Table) && lab.is_revealed() { (section("table", tables::view)) }
        @if shows(Panel::Simulation) && !study.figures.is_empty() {
            (section("convergence", charts::convergence))
            @if lab.shows_exact() { (section("enough", explain::enough)) }
        }
    }
}
