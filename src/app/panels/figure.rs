//! An exact figure over its estimate.

use crate::app::parts::Widgets;
use crate::present::Figure;
use crate::simulate::Tally;
use maud::{Markup, html};

/// Either of the two readings may be hidden.
pub struct FigureCard<'a> {
    pub figure: &'a Figure,
    pub is_main: bool,
    pub exact: Option<Markup>,
    pub played: Option<Markup>,
}

pub fn figure_card(
    ui: &Widgets,
    figure: &Figure,
    is_main: bool,
    exact: Option<Markup>,
    tally: Option<&Tally>,
) -> Markup {
    FigureCard { figure, is_main, exact, played: tally.map(|tally| estimate_of(ui, figure, tally)) }.view(ui)
}

impl FigureCard<'_> {
    /// The main figure says in words which reading is which, and the others follow its colours and shapes.
    pub fn view(self, ui: &Widgets) -> Markup {
        let reading = |kind: &str, value: Markup| {
            let class = if self.is_main { "kind" } else { "unseen" };
            html! { p.reading { span class={ "key " (kind) } {} span class=(class) { (ui.word(kind)) ": " } (value) } }
        };
        html! {
            div.figure.main[self.is_main] {
                p.name { (ui.say(&self.figure.label)) }
                @if let Some(exact) = self.exact { (reading("exact", exact)) }
                @if let Some(played) = self.played { (reading("played", played)) }
            }
        }
    }
}

pub fn estimate_of(ui: &Widgets, figure: &Figure, tally: &Tally) -> Markup {
    let Some(estimate) = figure.gauge.read(tally) else {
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
