//! The answer in words, and each exact figure with its estimate.

use super::Bench;
use crate::present::Figure;
use maud::{Markup, html};

pub fn view(bench: Bench) -> Markup {
    let Bench { ui, lab, study } = bench;
    let is_shown = |&(index, _): &(usize, &Figure)| lab.shows_exact() || bench.followed() == Some(index);
    let figures = study.figures.iter().enumerate().filter(is_shown);
    html! {
        @if lab.shows_exact() { p.verdict aria-live="polite" { (ui.say(&study.answer)) } }
        div.figures { @for (index, figure) in figures { (card(bench, figure, index == 0 || !lab.shows_exact())) } }
    }
}

fn card(Bench { ui, lab, .. }: Bench, figure: &Figure, is_main: bool) -> Markup {
    let tally = &lab.run.progress.tally;
    let estimate = figure.gauge.read(tally);
    html! {
        div.figure.main[is_main] {
            p.name { (ui.say(&figure.label)) }
            @if lab.shows_exact() {
                p.reading {
                    span.key.exact {} span.unseen { (ui.word("exact")) ": " }
                    @match &figure.exact {
                        Some(exact) => (ui.figure(&figure.key, figure.unit, exact, estimate.as_ref())),
                        None => span.muted data-figure=(figure.key) data-value="" { (ui.word("figure-none")) },
                    }
                }
            }
            @if ui.cx.options.shows("simulation") && (figure.exact.is_some() || !lab.shows_exact()) {
                p.reading {
                    span.key.played {} span.unseen { (ui.word("played")) ": " }
                    span data-estimate=(figure.key) data-value=(estimate.map_or(String::new(), |estimate| estimate.value.to_string())) {
                        @if let Some(estimate) = estimate {
                            @let (value, interval) = figure.unit.estimated(&estimate);
                            span.played { (ui.show(value)) } " "
                            small {
                                @if let Some(interval) = interval { span title=(ui.word("column-interval")) { "(" (ui.show(interval)) ")" } " " }
                                @if estimate.counted < tally.trials { (ui.say(&msg!("counted", counted = estimate.counted))) }
                            }
                        } @else {
                            small { (ui.say(&figure.estimate_in_words(tally))) }
                        }
                    }
                }
            }
        }
    }
}
