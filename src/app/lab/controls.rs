//! A slider and a field for each parameter. What was typed lives in the link.

use super::{App, Lab, Ui, parameters_changed};
use crate::message::Value;
use crate::problems::parameters::{Kind, Parameter, Whole, read_whole};
use crate::problems::typed::read_number;
use maud::{Markup, html};
use std::ops::RangeInclusive;

pub fn view(ui: &Ui, lab: &Lab) -> Markup {
    let predict = |app: &mut App, on: String| {
        app.link.put("predict", (!on.is_empty()).then(|| "1".into()));
        app.link.remove("trials");
        app.paste.rewind();
        parameters_changed(app);
    };
    html! {
        @for parameter in lab.problem.parameters { (control(ui, lab, parameter)) }
        @if ui.app.has_header() { (ui.checkbox("predict", &ui.word("predict-first"), ui.app.link.is_on("predict"), ui.on_text(predict))) }
        @if let Ok((_, setup)) = &lab.checked { (ui.notes(&setup.notes())) }
    }
}

pub fn reset_button(ui: &Ui) -> Markup {
    html! { p { (ui.button("reset-parameters", "small", &ui.word("reset-parameters"), ui.on(|app| replace_parameters(app, Vec::new())))) } }
}

pub fn replace_parameters(app: &mut App, pairs: Vec<(String, String)>) {
    for parameter in app.lab.iter().flat_map(|lab| lab.problem.parameters) {
        app.link.remove(parameter.name);
    }
    app.link.pairs.splice(0..0, pairs);
    parameters_changed(app);
}

fn control(ui: &Ui, lab: &Lab, parameter: &'static Parameter) -> Markup {
    let name = parameter.name;
    let label = ui.word(&format!("{}-parameter-{name}", lab.problem.name));
    let typed = ui.app.link.get(name);
    let on_typing = ui.on_text(move |app, text| {
        hold_other_end(app, name, None);
        set(app, name, text);
    });
    match &parameter.kind {
        Kind::Choice(choices) => {
            let options: Vec<_> = choices
                .iter()
                .map(|&choice| (choice.to_owned(), ui.word(&format!("{}-choice-{choice}", lab.problem.name))))
                .collect();
            ui.select(name, &label, &options, &typed.unwrap_or(choices[0]).trim().to_ascii_lowercase(), on_typing)
        }
        Kind::Amount { default, slider_end, .. } => {
            let text = typed.map_or_else(|| default.to_string(), str::to_owned);
            let amount = read_number(&text, 0).map_or(0.0, |typed| typed.value.to_f64());
            let lang = ui.lang;
            // The slider moves in tenths.
            let slide = ui.on_text(move |app, tenths| {
                let tenths: u32 = tenths.parse().unwrap_or(0);
                set(
                    app,
                    name,
                    lang.show(&Value::Decimal(f64::from(tenths) / 10.0, u8::from(!tenths.is_multiple_of(10)))),
                );
            });
            let field = html! { input type="text" id={ "parameter-" (name) } name=(name) value=(text) autocomplete="off" data-input=(on_typing); };
            row(name, &label, slider(&label, 0..=slider_end * 10, (amount * 10.0).round() as u32, &text, slide), field)
        }
        Kind::Whole(whole) => {
            // A range of sums around the best one would give a prediction away.
            let Some((fallback, span)) =
                span(ui.app, lab, name, whole).filter(|_| whole.default.is_some() || lab.shows_exact())
            else {
                return html! {};
            };
            let value =
                typed.and_then(|text| read_whole(name, text, 0..=u32::MAX.into()).ok()).map(|value| value as u32);
            // A number field cannot hold a link's `10,000`.
            let fits_field = |text: &&str| value.is_none() || !text.contains([',', ' ', '\u{a0}', '/']);
            let value = value.unwrap_or(fallback);
            let text = typed.filter(fits_field).map_or_else(|| value.to_string(), str::to_owned);
            let problem = lab.problem;
            let slide = ui.on_text(move |app, text| {
                let Ok(value) = text.parse() else { return };
                make_room(app, problem.parameters, name, value);
                hold_other_end(app, name, Some(value));
                set(app, name, text);
            });
            let field = html! {
                input type="number" id={ "parameter-" (name) } name=(name) value=(text) min=(whole.range.start()) max=(whole.range.end()) inputmode="numeric" data-input=(on_typing);
            };
            row(name, &label, slider(&label, span, value, &text, slide), field)
        }
    }
}

/// The value of a parameter that the link does not give, and its slider's span.
fn span(app: &App, lab: &Lab, name: &str, whole: &Whole) -> Option<(u32, RangeInclusive<u32>)> {
    let checked = lab.checked.as_ref().ok();
    let Some(default) = whole.default else {
        let implied = checked.and_then(|(_, setup)| setup.implied().into_iter().find(|(implied, ..)| *implied == name));
        return implied
            .map(|(_, value, span)| (value, span))
            .or_else(|| app.link.get(name).map(|_| (0, whole.range.clone())));
    };
    let above = whole.below.and_then(|(other, by)| {
        let other = checked.map(|(settings, _)| settings.whole(other)).or_else(|| app.link.get(other)?.parse().ok())?;
        Some(other.saturating_sub(by).max(*whole.range.start()))
    });
    let end = above.unwrap_or(whole.slider_end).min(whole.slider_end);
    Some((default.min(end), *whole.range.start()..=end))
}

/// A slider takes along the parameters that must stay below it. Typing never does.
fn make_room(app: &mut App, parameters: &[Parameter], name: &str, value: u32) {
    for parameter in parameters {
        if let Kind::Whole(Whole { below: Some((other, by)), .. }) = parameter.kind
            && other == name
            && app
                .link
                .get(parameter.name)
                .and_then(|text| text.parse::<u32>().ok())
                .is_some_and(|old| old > value - by)
        {
            app.link.set(parameter.name, value - by);
        }
    }
}

/// When one end of a range is set, the other stays where the reader saw it, unless a slider pushes it.
fn hold_other_end(app: &mut App, name: &str, slid_to: Option<u32>) {
    let implied: Vec<_> = app.lab.iter().flat_map(|lab| &lab.checked).flat_map(|(_, setup)| setup.implied()).collect();
    match implied[..] {
        [(low, ..), (high, end, _)] if low == name => app.link.set(high, slid_to.map_or(end, |value| end.max(value))),
        [(low, start, _), (high, ..)] if high == name => {
            app.link.set(low, slid_to.map_or(start, |value| start.min(value)))
        }
        _ => {}
    }
}

fn set(app: &mut App, name: &str, text: String) {
    app.link.set(name, text);
    parameters_changed(app);
}

fn slider(label: &str, span: RangeInclusive<u32>, value: u32, text: &str, handler: usize) -> Markup {
    html! {
        input type="range" min=(span.start()) max=(span.end()) value=(value.clamp(*span.start(), *span.end())) aria-label=(label) aria-valuetext=(text) data-input=(handler);
    }
}

fn row(name: &str, label: &str, slider: Markup, field: Markup) -> Markup {
    html! { div.parameter id={ "control-" (name) } { label for={ "parameter-" (name) } { (label) } (slider) (field) } }
}
