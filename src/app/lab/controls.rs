//! A slider and a field for each parameter.

use super::Lab;
use crate::app::parts::{Context, Ui};
use crate::message::Value;
use crate::problems::parameters::{Kind, Parameter, Whole, read_whole};
use crate::problems::typed::read_number;
use maud::{Markup, html};
use std::ops::RangeInclusive;

pub fn view(ui: &Ui<Lab>, lab: &Lab) -> Markup {
    html! {
        @for parameter in lab.problem.parameters { (control(ui, lab, parameter)) }
        (ui.predict_checkbox())
        @if let Some(setup) = lab.setup() { (ui.notes(&setup.notes())) }
    }
}

pub fn reset_button(ui: &Ui<Lab>) -> Markup {
    let reset = ui.on(|lab, cx| {
        lab.typed.pairs.clear();
        lab.retype(cx);
    });
    html! { p { (ui.button("reset-parameters", "small", &ui.word("reset-parameters"), reset)) } }
}

fn control(ui: &Ui<Lab>, lab: &Lab, parameter: &'static Parameter) -> Markup {
    let (name, label) = (parameter.name, ui.say(&lab.problem.label(parameter.name)));
    let typed = lab.typed.get(name);
    let on_typing = ui.on_text(move |lab, cx, text| {
        lab.hold_other_end(name, None);
        lab.set(parameter, text, cx);
    });
    match &parameter.kind {
        Kind::Choice(choices) => {
            let option =
                |&choice: &&str| (choice.to_owned(), ui.word(&format!("{}-choice-{choice}", lab.problem.name)));
            let options: Vec<_> = choices.iter().map(option).collect();
            ui.select(name, &label, &options, &typed.unwrap_or(choices[0]).trim().to_ascii_lowercase(), on_typing)
        }
        Kind::Amount { default, slider_end, .. } => {
            let text = typed.map_or_else(|| default.to_string(), str::to_owned);
            let amount = read_number(&text, 0).map_or(0.0, |typed| typed.value.to_f64());
            // The slider moves in tenths.
            let slide = ui.on_text(move |lab, cx, tenths| {
                let tenths: u32 = tenths.parse().unwrap_or(0);
                let amount = Value::Decimal(f64::from(tenths) / 10.0, u8::from(!tenths.is_multiple_of(10)));
                lab.set(parameter, cx.lang.show(&amount), cx);
            });
            let field = html! {
                input type="text" id={ "parameter-" (name) } name=(name) value=(text) autocomplete="off" data-input=(on_typing);
            };
            row(name, &label, slider(&label, 0..=slider_end * 10, (amount * 10.0).round() as u32, &text, slide), field)
        }
        Kind::Whole(whole) => {
            // A range of sums around the best one would give a prediction away.
            let Some((fallback, span)) = lab.span(name, whole).filter(|_| whole.default.is_some() || lab.shows_exact())
            else {
                return html! {};
            };
            let value =
                typed.and_then(|text| read_whole(name, text, 0..=u32::MAX.into()).ok()).map(|value| value as u32);
            // A number field cannot hold a link's `10,000`.
            let fits_field = |text: &&str| value.is_none() || !text.contains([',', ' ', '\u{a0}', '/']);
            let value = value.unwrap_or(fallback);
            let text = typed.filter(fits_field).map_or_else(|| value.to_string(), str::to_owned);
            let slide = ui.on_text(move |lab, cx, text| {
                let Ok(value) = text.parse() else { return };
                lab.make_room(name, value);
                lab.hold_other_end(name, Some(value));
                lab.set(parameter, text, cx);
            });
            let field = html! {
                input type="number" id={ "parameter-" (name) } name=(name) value=(text) inputmode="numeric"
                    min=(whole.range.start()) max=(whole.range.end()) data-input=(on_typing);
            };
            row(name, &label, slider(&label, span, value, &text, slide), field)
        }
    }
}

/// Whether the problem works it out from the others, unless it is given.
fn is_implied(parameter: &Parameter) -> bool {
    matches!(parameter.kind, Kind::Whole(Whole { default: None, .. }))
}

impl Lab {
    /// A range of sums belongs to its dice, so what is implied is worked out anew for another game.
    fn set(&mut self, parameter: &Parameter, text: String, cx: &mut Context) {
        for implied in self.problem.parameters.iter().filter(|other| is_implied(other) && !is_implied(parameter)) {
            self.typed.remove(implied.name);
        }
        self.typed.set(parameter.name, text);
        self.retype(cx);
    }

    /// The value of a parameter that was not typed, and its slider's span.
    fn span(&self, name: &str, whole: &Whole) -> Option<(u32, RangeInclusive<u32>)> {
        let Some(default) = whole.default else {
            let implied = self.setup().and_then(|setup| setup.implied().into_iter().find(|(other, ..)| *other == name));
            let typed = self.typed.get(name).map(|_| (0, whole.range.clone()));
            return implied.map(|(_, value, span)| (value, span)).or(typed);
        };
        let above = whole.below.and_then(|(other, by)| {
            let checked = self.checked.as_ref().ok().map(|(settings, _)| settings.whole(other));
            Some(checked.or_else(|| self.typed.number(other))?.saturating_sub(by).max(*whole.range.start()))
        });
        let end = above.unwrap_or(whole.slider_end).min(whole.slider_end);
        Some((default.min(end), *whole.range.start()..=end))
    }

    /// A slider takes along the parameters that must stay below it. Typing never does.
    fn make_room(&mut self, name: &str, value: u32) {
        for parameter in self.problem.parameters {
            if let Kind::Whole(Whole { below: Some((other, by)), .. }) = parameter.kind
                && other == name
                && self.typed.number::<u32>(parameter.name).is_some_and(|old| old > value - by)
            {
                self.typed.set(parameter.name, value - by);
            }
        }
    }

    /// When one end of a range is set, the other stays where the reader saw it, unless a slider pushes it.
    fn hold_other_end(&mut self, name: &str, slid_to: Option<u32>) {
        match self.setup().map(|setup| setup.implied()).unwrap_or_default()[..] {
            [(low, ..), (high, end, _)] if low == name => self.typed.set(high, slid_to.map_or(end, |to| end.max(to))),
            [(low, start, _), (high, ..)] if high == name => {
                self.typed.set(low, slid_to.map_or(start, |to| start.min(to)))
            }
            _ => {}
        }
    }
}

fn slider(label: &str, span: RangeInclusive<u32>, value: u32, text: &str, handler: usize) -> Markup {
    html! {
        input type="range" min=(span.start()) max=(span.end()) value=(value.clamp(*span.start(), *span.end())) aria-label=(label) aria-valuetext=(text) data-input=(handler);
    }
}

fn row(name: &str, label: &str, slider: Markup, field: Markup) -> Markup {
    html! { div.parameter id={ "control-" (name) } { label for={ "parameter-" (name) } { (label) } (slider) (field) } }
}
