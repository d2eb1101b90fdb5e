//! A slider and a field for each parameter.

use super::Lab;
use crate::app::panels::{parameter_row, slider};
use crate::app::parts::{Context, Ui};
use crate::input::{read_number, read_whole};
use crate::message::Value;
use crate::model::{Domain, ImpliedValue, Limits, Parameter};
use maud::{Markup, html};
use std::ops::RangeInclusive;

pub fn view(ui: &Ui<Lab>, lab: &Lab) -> Markup {
    html! {
        @for parameter in &lab.problem.parameters { (control(ui, lab, parameter)) }
        (ui.predict_checkbox())
        (ui.notes(lab.game().and_then(|game| game.note()).as_slice()))
    }
}

pub fn reset_button(ui: &Ui<Lab>) -> Markup {
    let reset = ui.on(|lab, cx| {
        lab.typed.pairs.clear();
        lab.retype(cx);
    });
    html! { p { (ui.button("reset-parameters", "small", &ui.word("reset-parameters"), reset)) } }
}

fn control(ui: &Ui<Lab>, lab: &Lab, parameter: &Parameter) -> Markup {
    let (name, label) = (parameter.name.as_str(), ui.say(&parameter.label));
    let typed = lab.typed.get(name);
    let on_typing = on(ui, parameter, |lab, parameter, text, cx| {
        lab.hold_other_end(&parameter.name, None);
        lab.set(parameter, text, cx);
    });
    match &parameter.domain {
        Domain::Choice(choices) => {
            let options: Vec<_> = choices.iter().map(|(choice, label)| (choice.clone(), ui.say(label))).collect();
            let chosen =
                choices.iter().find(|(choice, _)| typed.is_none_or(|text| choice.eq_ignore_ascii_case(text.trim())));
            ui.select(name, &label, &options, chosen.map_or("", |(choice, _)| choice), on_typing)
        }
        Domain::Amount { default, slider_end, .. } => {
            let text = typed.map_or_else(|| default.to_string(), str::to_owned);
            let tenths = read_number(&text, 0).map_or(0.0, |typed| typed.value.to_f64() * 10.0).round() as i64;
            let slider =
                slider(&label, 0..=i64::from(slider_end * 10), tenths, &text, on(ui, parameter, Lab::slide_amount));
            let field = html! {
                input type="text" id={ "parameter-" (name) } name=(name) value=(text) autocomplete="off"
                    data-input=(on_typing);
            };
            parameter_row(name, &label, slider, field)
        }
        Domain::Whole(limits) => {
            // A range of sums around the best one would give a prediction away.
            let is_shown = !parameter.is_implied() || lab.is_revealed();
            let Some((fallback, span)) = lab.span(name, limits).filter(|_| is_shown) else { return html! {} };
            let value =
                typed.and_then(|text| read_whole(name, text, 0..=u32::MAX.into()).ok()).map(|value| value as u32);
            // A number field cannot hold a link's `10,000`.
            let fits_field = |text: &&str| value.is_none() || !text.contains([',', ' ', '\u{a0}', '/']);
            let value = value.unwrap_or(fallback);
            let text = typed.filter(fits_field).map_or_else(|| value.to_string(), str::to_owned);
            let field = html! {
                input type="number" id={ "parameter-" (name) } name=(name) value=(text) inputmode="numeric"
                    min=(limits.range.start()) max=(limits.range.end()) data-input=(on_typing);
            };
            let (span, slide) = ((*span.start()).into()..=(*span.end()).into(), on(ui, parameter, Lab::slide_whole));
            parameter_row(name, &label, slider(&label, span, value.into(), &text, slide), field)
        }
    }
}

fn on(ui: &Ui<Lab>, parameter: &Parameter, act: fn(&mut Lab, &Parameter, String, &mut Context)) -> usize {
    let parameter = parameter.clone();
    ui.on_text(move |lab, cx, text| act(lab, &parameter, text, cx))
}

impl Lab {
    /// A range of sums belongs to its dice, so what is implied is worked out anew for another game.
    fn set(&mut self, parameter: &Parameter, text: String, cx: &mut Context) {
        for implied in self.problem.parameters.iter().filter(|other| other.is_implied() && !parameter.is_implied()) {
            self.typed.remove(&implied.name);
        }
        self.typed.set(&parameter.name, text);
        self.retype(cx);
    }

    fn slide_whole(&mut self, parameter: &Parameter, text: String, cx: &mut Context) {
        let Ok(value) = text.parse() else { return };
        self.make_room(&parameter.name, value);
        self.hold_other_end(&parameter.name, Some(value));
        self.set(parameter, text, cx);
    }

    /// Its slider moves in tenths.
    fn slide_amount(&mut self, parameter: &Parameter, tenths: String, cx: &mut Context) {
        let tenths: u32 = tenths.parse().unwrap_or(0);
        let amount = Value::Decimal(f64::from(tenths) / 10.0, u8::from(!tenths.is_multiple_of(10)));
        self.set(parameter, cx.lang.show(&amount), cx);
    }

    fn implied(&self) -> Vec<ImpliedValue> {
        self.game().map(|game| game.implied()).unwrap_or_default()
    }

    /// The value of a parameter that was not typed, and its slider's span.
    fn span(&self, name: &str, limits: &Limits) -> Option<(u32, RangeInclusive<u32>)> {
        let Some(default) = limits.default else {
            let implied = self.implied().into_iter().find(|implied| implied.name == name);
            let typed = self.typed.get(name).map(|_| (0, limits.range.clone()));
            return implied.map(|implied| (implied.value, implied.span)).or(typed);
        };
        let above = limits.below.and_then(|(other, by)| {
            let checked = self.checked.as_ref().ok().and_then(|(settings, _)| settings.named(other)?.whole());
            Some(checked.or_else(|| self.typed.number(other))?.saturating_sub(by).max(*limits.range.start()))
        });
        let end = above.unwrap_or(limits.slider_end).min(limits.slider_end);
        Some((default.min(end), *limits.range.start()..=end))
    }

    /// A slider takes along the parameters that must stay below it. Typing never does.
    fn make_room(&mut self, name: &str, value: u32) {
        for parameter in &self.problem.parameters {
            if let Domain::Whole(Limits { below: Some((other, by)), .. }) = parameter.domain
                && other == name
                && self.typed.number::<u32>(&parameter.name).is_some_and(|old| old > value.saturating_sub(by))
            {
                self.typed.set(&parameter.name, value.saturating_sub(by));
            }
        }
    }

    /// When one end of a range is set, the other stays where the reader saw it, unless a slider pushes it.
    fn hold_other_end(&mut self, name: &str, slid_to: Option<u32>) {
        match &self.implied()[..] {
            [low, high] if low.name == name => self.typed.set(high.name, high.value.max(slid_to.unwrap_or(0))),
            [low, high] if high.name == name => self.typed.set(low.name, low.value.min(slid_to.unwrap_or(u32::MAX))),
            _ => {}
        }
    }
}
