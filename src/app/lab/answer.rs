//! The answer in words, and each exact figure with its estimate.

use super::LabUi;
use crate::app::panels::{FigureCard, estimate_of};
use crate::app::parts::Panel;
use crate::present::Figure;
use maud::{Markup, html};

/// The answer and the main figure. Before a reveal, only the estimate of the figure that is asked for.
pub fn headline(lab_ui: LabUi) -> Markup {
    let LabUi { ui, lab, study } = lab_ui;
    let main = if lab.is_revealed() { Some(0) } else { lab_ui.followed() };
    let twin = twin(lab_ui).filter(|_| lab.is_revealed());
    html! {
        @if let Some(answer) = study.answer.as_ref().filter(|_| lab.is_revealed()) {
            p.verdict aria-live="polite" { (ui.say(answer)) }
        }
        @if let Some(main) = main.and_then(|index| study.figures.get(index)) {
            (card(lab_ui, twin.unwrap_or(main), true, twin.and(Some(main))))
        }
    }
}

pub fn further_figures(lab_ui: LabUi) -> Markup {
    let LabUi { ui, lab, study } = lab_ui;
    let is_twin = |figure: &&Figure| twin(lab_ui).is_some_and(|twin| twin.key == figure.key);
    let figures = study.figures.iter().skip(1).filter(|figure| !is_twin(figure));
    html! {
        @if lab.is_revealed() {
            div.figures #figures { @for figure in figures { (card(lab_ui, figure, false, None)) } }
            @if let Some(answer) = &lab.problem.task_answer { p.task-answer data-task-answer { (ui.say(answer)) } }
        }
    }
}

fn twin<'a>(LabUi { lab, study, .. }: LabUi<'a>) -> Option<&'a Figure> {
    let key = lab.game()?.twin_of_main()?;
    study.figures.iter().find(|figure| figure.key == key.0)
}

/// Scripts find it under the key of `alias` too.
fn card(lab_ui @ LabUi { ui, lab, .. }: LabUi, figure: &Figure, is_main: bool, alias: Option<&Figure>) -> Markup {
    let tally = &lab.run.progress.tally;
    let has_estimate = ui.cx.options.shows(Panel::Simulation) && (figure.exact.is_some() || !lab.shows_exact());
    let mut exact = lab.is_revealed().then(|| exact(lab_ui, figure));
    let mut played = has_estimate.then(|| estimate_of(ui, figure, tally));
    if let Some(alias) = alias {
        let value = alias.exact.as_ref().map(ToString::to_string).unwrap_or_default();
        let estimate = alias.gauge.read(tally).map(|estimate| estimate.value.to_string()).unwrap_or_default();
        exact = exact.map(|exact| html! { span data-figure=(alias.key) data-value=(value) { (exact) } });
        played = played.map(|played| html! { span data-estimate=(alias.key) data-value=(estimate) { (played) } });
    }
    FigureCard { figure, is_main, exact, played }.view(ui)
}

fn exact(LabUi { ui, lab, study }: LabUi, figure: &Figure) -> Markup {
    match &figure.exact {
        Some(exact) => ui.figure(&figure.key, figure.unit, exact, figure.gauge.read(&lab.run.progress.tally).as_ref()),
        None if study.is_exact => {
            html! { span.muted data-figure=(figure.key) data-value="" { (ui.word("figure-none")) } }
        }
        None if lab.results.is_exact_late() => html! { span.muted.waiting { (ui.word("counting")) } },
        None => html! { span.muted { (ui.word("figure-unknown")) } },
    }
}
