//! A control for each of the game's parameters.

use super::ProgramLab;
use super::links::OPTIONS;
use crate::app::panels::{parameter_row, slider};
use crate::app::parts::{CodeAccess, Context, Link, Options, Ui};
use crate::findings::{Outline, TrialParameter, TrialSetting, parameter_named};
use crate::input::{Pairs, excerpt, read_number};
use crate::message::Value;
use crate::teach::program::{Positions, label_of, number_of, written};
use maud::{Markup, html};

/// In a link it keeps a parameter's name apart from the options'.
const PREFIX: &str = "p.";
const WHOLE_STEPS: u32 = 10_000;
const DECIMAL_STEPS: u32 = 100;

/// The parameters as they were typed.
#[derive(Default)]
pub struct TypedValues {
    typed: Link,
    /// Each parameter's default when the file was last read. None until it has been.
    defaults: Option<Vec<(String, TrialSetting)>>,
}

impl TypedValues {
    pub fn of(link: &Link) -> Self {
        let mut values = Self::default();
        let is_option = |name: &str| OPTIONS.contains(&name) || Options::NAMES.contains(&name);
        for (name, value) in link.pairs.iter().filter(|(name, _)| !is_option(name)) {
            values.typed.set(name.strip_prefix(PREFIX).unwrap_or(name), value);
        }
        values
    }

    pub fn pairs(&self) -> Pairs {
        self.typed.pairs.clone()
    }

    pub fn in_link(&self) -> impl Iterator<Item = (String, String)> {
        self.pairs().into_iter().map(|(name, value)| (format!("{PREFIX}{name}"), value))
    }

    pub fn clear(&mut self) {
        self.typed.pairs.clear();
    }

    /// Drops the values whose parameter has gone, or has been given another default, which the author means to see.
    pub fn follow(&mut self, Outline { parameters, defaults, .. }: &Outline, cx: &mut Context) {
        let names = || parameters.iter().map(|parameter| parameter.name.clone());
        let now: Vec<_> = names().zip(defaults.iter().cloned()).collect();
        let Some(before) = self.defaults.replace(now.clone()) else {
            for (name, value) in std::mem::take(&mut self.typed.pairs) {
                match parameter_named(parameters, &name) {
                    Some(parameter) => self.typed.set(&parameter.name, value),
                    // Hosts add attributes of their own to an element.
                    None if !cx.host.is_page => {}
                    None if parameters.is_empty() => {
                        _ = cx.report::<()>(Err(error!("no-parameters", name = excerpt(&name))))
                    }
                    None => {
                        let error = error!("unknown-parameter", name = excerpt(&name), known = Value::list(names()));
                        cx.report::<()>(Err(error));
                    }
                }
            }
            return;
        };
        self.typed.pairs.retain(|(name, _)| now.iter().any(|own| own.0 == *name && before.contains(own)));
    }
}

pub fn view(ui: &Ui<ProgramLab>, lab: &ProgramLab) -> Markup {
    let parameters = lab.outline().into_iter().flat_map(|outline| outline.parameters.iter().zip(&outline.defaults));
    let is_overruled = lab.code.access() == CodeAccess::Edit
        && lab.refusal().is_none()
        && lab.outline().is_some_and(|outline| {
            outline.parameters.iter().zip(&outline.defaults).any(|(parameter, default)| parameter.value != *default)
        });
    let reset = ui.button("own-values", "small", &ui.word("program-own-values"), ui.on(|lab, _| lab.values.clear()));
    html! {
        @for (parameter, default) in parameters {
            (control(ui, parameter, default, lab.values.typed.get(&parameter.name)))
        }
        div.row.spread { (ui.predict_checkbox()) @if is_overruled { (reset) } }
    }
}

pub fn reset_button(ui: &Ui<ProgramLab>) -> Markup {
    let reset = ui.on(|lab, _| lab.values.clear());
    html! { p { (ui.button("reset-parameters", "small", &ui.word("reset-parameters"), reset)) } }
}

fn control(ui: &Ui<ProgramLab>, parameter: &TrialParameter, default: &TrialSetting, typed: Option<&str>) -> Markup {
    let (name, label) = (parameter.name.as_str(), label_of(parameter));
    let own_name = name.to_owned();
    let set = ui.on_text(move |lab, _, text| lab.values.typed.set(&own_name, text));
    let Some(usual) = number_of(default).filter(|_| parameter.choices.is_empty()) else {
        let text = typed.map_or_else(|| default.to_string(), String::from);
        let choices = Vec::from_iter(parameter.choices.iter().map(|choice| (choice.clone(), choice.clone())));
        return match default {
            TrialSetting::Truth(_) => {
                let set = ui.send_made(set, |on| if on.is_empty() { "False" } else { "True" }.into());
                ui.checkbox(name, label, text.eq_ignore_ascii_case("true") || text == "1", set)
            }
            _ if choices.is_empty() => ui.field("text", name, label, &text, set),
            _ => {
                let alike = parameter.choices.iter().filter(|choice| choice.eq_ignore_ascii_case(&text));
                let chosen = alike.min_by_key(|choice| **choice != text);
                ui.select(name, label, &choices, chosen.map_or("", String::as_str), set)
            }
        };
    };
    let is_whole = matches!(default, TrialSetting::Whole(_));
    let text = typed.map_or_else(|| written(&usual, ui.lang), String::from);
    let value = read_number(&text, 0).map_or(usual, |typed| typed.value);
    let slider = Positions::of(parameter, if is_whole { WHOLE_STEPS } else { DECIMAL_STEPS }).map(|positions| {
        let (first, lang) = (i64::from(positions.first_integer().unwrap_or(0)), ui.lang);
        let (span, place) = (first..=first + i64::from(positions.last), first + i64::from(positions.nearest(&value)));
        let slide = move |place: String| written(&positions.at((place.parse().unwrap_or(first) - first) as u32), lang);
        slider(label, span, place, &text, ui.send_made(set, slide))
    });
    // A number field cannot hold a link's `10,000`.
    let fits_number_field = is_whole && !text.contains([',', ' ', '\u{a0}', '/']);
    let kind = if fits_number_field { "number" } else { "text" };
    let field = html! {
        input type=(kind) id={ "parameter-" (name) } name=(name) value=(text) autocomplete="off" data-input=(set);
    };
    parameter_row(name, label, slider.unwrap_or(html! { span {} }), field)
}
