//! The answer in words, and each exact figure with its estimate.

use super::LabUi;
use crate::app::panels::figure_card;
use crate::app::parts::Panel;
use crate::present::Figure;
use crate::simulate::Estimate;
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
    let exact = lab.is_revealed().then(|| exact(lab_ui, figure, estimate.as_ref()));
    figure_card(ui, figure, is_main, exact, Some(tally).filter(|_| has_estimate))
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
