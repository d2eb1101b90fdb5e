//! "Why?" and "How many trials are enough?"

use super::{Bench, charts};
use crate::present::formula::{mathml, write_steps};
use crate::present::table::Format;
use crate::teach::enough;
use maud::{Markup, html};

pub fn why(Bench { ui, study, .. }: Bench) -> Markup {
    if study.why.is_empty() {
        return html! { p.waiting role="status" { (ui.word("counting")) } };
    }
    let copy = |action: &str, label: &str, format: Format| {
        let copy = ui.on(move |lab, cx| {
            if let Some(study) = lab.study.value() {
                cx.copy(write_steps(&study.why, format, cx.lang));
            }
        });
        ui.button(action, "small", label, copy)
    };
    html! {
        ol.steps {
            @for step in &study.why {
                li {
                    p { (ui.say(&step.text)) }
                    @if let Some(formula) = &step.formula {
                        div.formula tabindex="0" role="group" aria-label=(ui.word("formula")) { (mathml(formula)) }
                    }
                }
            }
        }
        div.row.no-print {
            span.muted { (ui.word("copy-as")) }
            (copy("copy-text", &ui.word("plain-text"), Format::Plain))
            (copy("copy-latex", "LaTeX", Format::Latex))
            (copy("copy-markdown", "Markdown", Format::Markdown))
        }
    }
}

pub fn enough(bench: Bench) -> Markup {
    let Bench { ui, lab, study } = bench;
    let (figure, trials) = (&study.figures[lab.followed], lab.run.progress.tally.trials);
    let options = enough::PRECISIONS
        .map(|decimals| (decimals.to_string(), format!("±{}", ui.show(enough::precision(figure.unit, decimals)))));
    let choose = ui.on_text(|lab, _, decimals| lab.precision = decimals.parse().unwrap_or(lab.precision));
    html! {
        div.row { (charts::figure_choice(bench)) (ui.select("precision", &ui.word("precision"), &options, &lab.precision.to_string(), choose)) }
        p { (ui.say(&enough::spread(figure, &study.expected, trials))) }
        @if let Some(needed) = enough::for_precision(figure, &study.expected, lab.precision) { p { (ui.say(&needed)) } }
        p { (ui.say(&enough::for_race(study.race.as_ref(), &study.expected, trials))) }
        p { strong { (ui.word("enough-never")) } }
    }
}
