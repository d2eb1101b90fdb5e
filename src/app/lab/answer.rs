//! The answer in words, and each exact figure with its estimate.

use super::LabUi;
use crate::app::parts::{Panel, Widgets};
use crate::present::Figure;
use crate::simulate::{Estimate, Tally};
use maud::{Markup, html};

pub fn view(lab_ui: LabUi) -> Markup {
    let LabUi { ui, lab, study } = lab_ui;
    let is_shown = |&(index, _): &(usize, &Figure)| lab.is_revealed() || lab_ui.followed() == Some(index);
    let figures = study.figures.iter().enumerate().filter(is_shown);
    let answer = study.answer.as_ref().filter(|_| lab.is_revealed());
    html! {
        @if let Some(answer) = answer { p.verdict aria-live="polite" { (ui.say(answer)) } }
        div.figures { @for (index, figure) in figures { (card(lab_ui, figure, index == 0 || !lab.is_revealed())) } }
    }
}

fn card(lab_ui @ LabUi { ui, lab, .. }: LabUi, figure: &Figure, is_main: bool) -> Markup {
    let tally = &lab.run.progress.tally;
    let estimate = figure.gauge.read(tally);
    let has_estimate = ui.cx.options.shows(Panel::Simulation) && (figure.exact.is_some() || !lab.shows_exact());
    html! {
        div.figure.main[is_main] {
            p.name { (ui.say(&figure.label)) }
            @if lab.is_revealed() { (reading(ui, "exact", exact(lab_ui, figure, estimate.as_ref()))) }
            @if has_estimate { (reading(ui, "played", played(ui, figure, estimate, tally))) }
        }
    }
}

/// `kind` is both the colour's class and the word that says it.
fn reading(ui: &Widgets, kind: &str, value: Markup) -> Markup {
    html! { p.reading { span class={ "key " (kind) } {} span.unseen { (ui.word(kind)) ": " } (value) } }
}

fn exact(LabUi { ui, lab, study }: LabUi, figure: &Figure, estimate: Option<&Estimate>) -> Markup {
    match &figure.exact {
        Some(exact) => ui.figure(&figure.key, figure.unit, exact, estimate),
        None if study.is_exact => {
            html! { span.muted data-figure=(figure.key) data-value="" { (ui.word("figure-none")) } }
        }
        None if lab.results.is_exact_late() => html! { span.muted.waiting { (ui.word("counting")) } },
        None => html! { span.muted { (ui.word("figure-unknown")) } },
    }
}

fn played(ui: &Widgets, figure: &Figure, estimate: Option<Estimate>, tally: &Tally) -> Markup {
    let Some(estimate) = estimate else {
        let reason = ui.say(&figure.estimate_in_words(tally));
        return html! { span data-estimate=(figure.key) data-value="" { small { (reason) } } };
    };
    let (value, interval) = figure.unit.estimated(&estimate);
    let interval = interval.map(|interval| ui.show(interval));
    let counted = (estimate.counted < tally.trials).then(|| msg!("counted", counted = estimate.counted));
    html! {
        span data-estimate=(figure.key) data-value=(estimate.value.to_string()) {
            span.played { (ui.show(value)) } " "
            small {
                @if let Some(interval) = interval { span title=(ui.word("column-interval")) { "(" (interval) ")" } " " }
                @if let Some(counted) = counted { (ui.say(&counted)) }
            }
        }
    }
}
