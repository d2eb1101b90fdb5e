//! A step's pictures and formulas, and the sliders that change them.

use super::Telling;
use crate::app::panels::slider;
use crate::app::parts::{PROJECTED_WIDTH, Ui, Widgets};
use crate::app::stage::still;
use crate::present::diagram::Diagram;
use crate::teach::story::{Activity, Illustration, Slider, Sliders};
use maud::{Markup, html};

/// From this width on, the activity stands beside the words and takes this share. The style sheet has the same numbers.
const TWO_COLUMNS: f64 = 820.0;
const ACTIVITY_SHARE: f64 = 0.56;
const BOARD_PADDING: f64 = 26.0;

/// The room inside a step's board.
pub fn board_width(ui: &Widgets) -> f64 {
    let width = ui.cx.width;
    if ui.cx.options.is_projected {
        return width.min(PROJECTED_WIDTH);
    }
    (if width >= TWO_COLUMNS { width * ACTIVITY_SHARE } else { width }) - BOARD_PADDING
}

pub fn diagram(ui: &Widgets, diagram: &Diagram) -> Markup {
    html! { div.board { (diagram.draw(ui.lang, board_width(ui))) } }
}

pub fn illustration(ui: &Widgets, picture: &Illustration) -> Markup {
    match picture {
        Illustration::Stage(tableau) => still(ui, tableau),
        Illustration::Diagram(picture) => diagram(ui, picture),
    }
}

/// They stand above their picture, which may change its height.
pub fn sliders(ui: &Ui<Telling>, telling: &Telling, sliders: &Sliders) -> Markup {
    let values = sliders.fitted(&telling.effort.numbers);
    let control = |(index, own): (usize, &Slider)| {
        let slide = ui.on_text(move |telling, cx, text| {
            let Activity::Slide(sliders) = &telling.activity else { return };
            let mut values = sliders.fitted(&telling.effort.numbers);
            values[index] = text.parse().unwrap_or(values[index]);
            let values = sliders.fitted(&values);
            let is_goal = (sliders.is_goal)(&values);
            telling.work(cx, |effort| (effort.numbers, effort.is_done) = (values, effort.is_done || is_goal));
        });
        let (label, value, (low, high)) = (ui.say(&own.label), values[index], own.span_beside(&values).into_inner());
        html! {
            div.story-slider data-slider=(own.name) {
                span aria-hidden="true" { (label) } b aria-hidden="true" { (value) }
                (slider(&label, low.into()..=high.into(), value.into(), &value.to_string(), slide))
            }
        }
    };
    html! {
        @for entry in sliders.sliders.iter().enumerate() { (control(entry)) }
        (diagram(ui, &(sliders.exhibit)(&values).picture))
    }
}

/// For a step that is done.
pub fn formulas(ui: &Widgets, telling: &Telling) -> Markup {
    let formulas = match &telling.activity {
        Activity::Slide(sliders) => (sliders.exhibit)(&sliders.fitted(&telling.effort.numbers)).formulas,
        Activity::Answer(puzzle) => puzzle.solved.formulas.clone(),
        _ => Vec::new(),
    };
    html! { @for formula in &formulas { (ui.formula(formula)) } }
}
