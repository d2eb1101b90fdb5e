//! An exact figure over its estimate.

use crate::app::parts::Widgets;
use crate::present::Figure;
use crate::simulate::{Estimate, Tally};
use maud::{Markup, html};

/// Either of the two may be hidden.
pub fn figure_card(
    ui: &Widgets,
    figure: &Figure,
    is_main: bool,
    exact: Option<Markup>,
    tally: Option<&Tally>,
) -> Markup {
    let played = tally.map(|tally| played(ui, figure, figure.gauge.read(tally), tally));
    html! {
        div.figure.main[is_main] {
            p.name { (ui.say(&figure.label)) }
            @if let Some(exact) = exact { (reading(ui, "exact", exact)) }
            @if let Some(played) = played { (reading(ui, "played", played)) }
        }
    }
}

/// `kind` is both the colour's class and the word that says it.
fn reading(ui: &Widgets, kind: &str, value: Markup) -> Markup {
    html! { p.reading { span class={ "key " (kind) } {} span.unseen { (ui.word(kind)) ": " } (value) } }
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
