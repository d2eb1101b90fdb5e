//! One question of a set, as the teacher sets it up and checks its variants.

use super::item::{ASK, KEEP_ALL, SetItem};
use crate::app::parts::{Link, Widgets};
use crate::findings::{TrialParameter, TrialSetting};
use crate::teach::program::{MOST_VARIANTS, for_the_page, label_of, number_of, written};
use maud::{Markup, html};

/// `relink` gets the item's link as a control would leave it.
pub fn view(ui: &Widgets, number: usize, item: &SetItem, relink: usize, buttons: Markup) -> Markup {
    let parameters = item.outline().map_or(&[][..], |outline| &outline.parameters);
    // The spans that we chose are written out first, or typing one would take the others away.
    let spans = parameters.iter().map(|parameter| (format!("p.{}", parameter.name), item.span(parameter, ui.lang)));
    let link = spans.fold(item.link.clone(), |link, (name, span)| link.with(&name, span));
    let set = |name: String| {
        let link = link.clone();
        ui.send_made(relink, move |value| link.clone().with(&name, value).to_string())
    };
    let span_field = |parameter: &TrialParameter| {
        let name = format!("p.{}", parameter.name);
        let choices = (!parameter.choices.is_empty()).then(|| format!(" ({})", parameter.choices.join(" | ")));
        let label = label_of(parameter).to_owned() + &choices.unwrap_or_default();
        ui.field("text", &name, &label, link.get(&name).unwrap_or(""), set(name.clone()))
    };
    let quantities = item.quantities();
    let wording = item.candidates.first().and_then(|first| item.wording(&first.values, &quantities, ui.lang));
    let choices =
        wording.iter().flat_map(|wording| quantities.iter().map(|own| (own.key(), ui.say(&wording.label(own)))));
    let (choices, asked) =
        (Vec::from_iter(choices), item.quantity().map(|quantity| quantity.key()).unwrap_or_default());
    let keep_all = {
        let link = link.clone();
        ui.send_made(relink, move |on| link.clone().with_flag(KEEP_ALL, !on.is_empty()).to_string())
    };
    let is_own = item.link.get("code").is_some();
    let game = Link { view: link.view.clone(), pairs: link.picked(|name| ["code", "input", "loop"].contains(&name)) };
    let change = ui.button("change-game", "small", &ui.word("change-game"), ui.ask(move |cx| cx.go(game.clone())));
    html! {
        div.panel.stack.item id={ "item-" (number) } tabindex="-1" {
            div.row.spread {
                h2 { (number) ". " (item.title(ui.lang)) }
                span.row { @if is_own { (change) } (buttons) }
            }
            div.row.bottom.spans {
                @for parameter in parameters { (span_field(parameter)) }
                @if choices.len() > 1 { (ui.select(ASK, &ui.word("sheet-ask"), &choices, &asked, set(ASK.into()))) }
            }
            @if is_own && wording.is_some_and(|wording| wording.rules.is_empty()) {
                p.muted data-note="no-rules" { (ui.word("sheet-no-rules")) }
            }
            @if let Some(error) = item.error() {
                (ui.alert(&for_the_page(&error)))
            } @else if item.is_solved() {
                (variants(ui, number, item, parameters, keep_all))
            } @else {
                p.row role="status" {
                    span.muted { (ui.word("counting")) }
                    progress aria-label=(ui.word("counting")) max=[item.planned()] value=(item.candidates.len()) {}
                }
            }
        }
    }
}

fn variants(ui: &Widgets, number: usize, item: &SetItem, parameters: &[TrialParameter], keep_all: usize) -> Markup {
    let (answers, Some(quantity)) = (item.answers(), item.quantity()) else { return html! {} };
    let kept = answers.iter().filter(|answer| answer.2).count();
    let value =
        |value: &TrialSetting| number_of(value).map_or_else(|| value.to_string(), |number| written(&number, ui.lang));
    let title = ui.say(&msg!("sheet-variants", variants = kept));
    let table = || {
        html! {
            div.scroll tabindex="0" role="group" aria-label=(title) {
                table {
                    thead {
                        tr {
                            @for parameter in parameters { th scope="col" { (label_of(parameter)) } }
                            th scope="col" { (ui.word("answer")) }
                        }
                    }
                    tbody {
                        @for (at, answer, is_kept) in &answers {
                            tr.left-out[!is_kept] {
                                @for own in &item.candidates[*at].values { td { (value(own)) } }
                                td {
                                    @if !is_kept { (ui.word("sheet-left-out")) " " }
                                    (ui.figure(&quantity.key(), quantity.unit, answer, None))
                                }
                            }
                        }
                    }
                }
            }
        }
    };
    let (unlike, unknown) = (answers.len() - kept, item.candidates.len() - answers.len());
    let (keeps_all, is_sampled) = (item.link.is_on(KEEP_ALL), item.candidates.len() == MOST_VARIANTS);
    html! {
        @if unlike > 0 { p.muted data-note="unlike" { (ui.say(&msg!("sheet-unlike", variants = unlike))) } }
        @if unlike > 0 || keeps_all { (ui.checkbox(KEEP_ALL, &ui.word("sheet-keep-all"), keeps_all, keep_all)) }
        @if unknown > 0 { p.muted data-note="unknown" { (ui.say(&msg!("sheet-unknown", variants = unknown))) } }
        @if is_sampled { p.muted { (ui.say(&msg!("sheet-sampled", limit = MOST_VARIANTS))) } }
        div data-variants=(kept) { (ui.section(&format!("variants-{number}"), &title, &table)) }
    }
}
