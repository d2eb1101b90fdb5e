//! "Why?" and "How many trials are enough?"

use super::{LabUi, charts};
use crate::app::panels::slider;
use crate::present::diagram::{Diagram, SlidingWindow};
use crate::present::formula::write_steps;
use crate::present::table::Format;
use crate::teach::enough;
use maud::{Markup, html};

/// What a derivation's numbering takes of the width.
const INDENT: f64 = 26.0;

pub fn why(lab_ui @ LabUi { ui, study, .. }: LabUi) -> Markup {
    if study.why.is_empty() {
        return ui.waiting();
    }
    let copy = |action: &str, label: &str, format: Format| {
        let copy = ui.on(move |lab, cx| {
            if let Some(study) = lab.results.study() {
                cx.copy(write_steps(&study.why, format, cx.lang));
            }
        });
        ui.button(action, "small", label, copy)
    };
    html! {
        (ui.steps(&study.why, &|diagram| picture(lab_ui, diagram)))
        div.row.no-print {
            span.muted { (ui.word("copy-as")) }
            (copy("copy-text", &ui.word("plain-text"), Format::Plain))
            (copy("copy-latex", "LaTeX", Format::Latex))
            (copy("copy-markdown", "Markdown", Format::Markdown))
        }
    }
}

fn picture(LabUi { ui, lab, .. }: LabUi, diagram: &Diagram) -> Markup {
    let width = ui.cx.width - INDENT;
    let Diagram::Window(window) = diagram else { return diagram.draw(ui.lang, width) };
    let (best, sums) = (i64::from(window.sum), i64::from(*window.sums().start())..=i64::from(*window.sums().end()));
    let sum = (best + lab.window_shift).clamp(*sums.start(), *sums.end());
    let slide = ui.on_text(move |lab, _, sum| lab.window_shift = sum.parse().unwrap_or(best) - best);
    let label = ui.word("diagram-slide");
    html! {
        div.story-slider.no-print {
            span aria-hidden="true" { (label) } b aria-hidden="true" { (sum) }
            (slider(&label, sums, sum, &sum.to_string(), slide))
        }
        (Diagram::Window(SlidingWindow { sum: sum as u32, ..window.clone() }).draw(ui.lang, width))
    }
}

pub fn enough(lab_ui: LabUi) -> Markup {
    let LabUi { ui, lab, study } = lab_ui;
    let (figure, trials) = (&study.figures[lab_ui.followed().unwrap_or(0)], lab.run.progress.tally.trials);
    let options = enough::PRECISIONS
        .map(|decimals| (decimals.to_string(), format!("±{}", ui.show(enough::precision(figure.unit, decimals)))));
    let choose = ui.on_text(|lab, _, decimals| lab.precision = decimals.parse().unwrap_or(lab.precision));
    // A game without a headline asks for no choice.
    let race = study.answer.is_some().then(|| enough::for_race(study.race.as_ref(), &study.expected, trials));
    let precision = ui.select("precision", &ui.word("precision"), &options, &lab.precision.to_string(), choose);
    html! {
        div.row { (charts::figure_choice(lab_ui)) (precision) }
        p { (ui.say(&enough::spread(figure, &study.expected, trials))) }
        @if let Some(needed) = enough::for_precision(figure, &study.expected, lab.precision) { p { (ui.say(&needed)) } }
        @if let Some(race) = race { p { (ui.say(&race)) } }
        p { strong { (ui.word("enough-never")) } }
    }
}
