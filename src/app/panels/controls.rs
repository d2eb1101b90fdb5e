//! A parameter's slider, and its row.

use maud::{Markup, html};
use std::ops::RangeInclusive;

pub fn slider(label: &str, span: RangeInclusive<i64>, value: i64, text: &str, handler: usize) -> Markup {
    let (least, most) = span.into_inner();
    html! {
        input type="range" min=(least) max=(most) value=(value.clamp(least, most))
            aria-label=(label) aria-valuetext=(text) data-input=(handler);
    }
}

pub fn parameter_row(name: &str, label: &str, slider: Markup, field: Markup) -> Markup {
    html! { div.parameter id={ "control-" (name) } { label for={ "parameter-" (name) } { (label) } (slider) (field) } }
}
