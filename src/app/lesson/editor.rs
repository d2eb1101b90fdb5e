//! A lesson is edited as it is seen: each step is its live lab, and what the lab shows is what the step holds.

use super::Lesson;
use crate::app::parts::{Change, Context, Draft, LessonStep, Link, Staging, Ui};
use crate::model::Problem;
use maud::{Markup, html};

/// The views that a step may be, after the labs.
const OTHER_VIEWS: [&str; 5] = ["library", "experiment", "casino", "solve", "workshop"];

pub fn view(ui: &Ui<Lesson>, lesson: &Lesson) -> Markup {
    let set_name = ui.on_text(|lesson, cx, name| lesson.edit(Change::Edit, cx, |plan| plan.name = name));
    let gap = |index: usize| html! { @if lesson.gap == Some(index) { (removed(ui)) } };
    html! {
        div.lesson-name { (ui.field("text", "name", &ui.word("lesson-name"), &lesson.plan.name, set_name)) }
        @for (index, step) in lesson.plan.steps.iter().enumerate() { (gap(index)) (step_view(ui, lesson, index, step)) }
        (gap(lesson.plan.steps.len()))
        (adder(ui))
    }
}

/// The handler that gives a step the link that its lab has come to.
pub fn relink(ui: &Ui<Lesson>, index: usize) -> usize {
    ui.on_text(move |lesson, cx, link| {
        lesson.edit(Change::Edit, cx, |plan| plan.steps[index].link = Link::parse(&link))
    })
}

fn removed(ui: &Ui<Lesson>) -> Markup {
    let undo = ui.on(|lesson, cx| lesson.turn_to(Draft::undo, cx));
    html! {
        p.panel.row #removed role="status" tabindex="-1" {
            (ui.word("lesson-removed")) (ui.button("restore-step", "small", &ui.word("undo"), undo))
        }
    }
}

fn step_view(ui: &Ui<Lesson>, lesson: &Lesson, index: usize, step: &LessonStep) -> Markup {
    let set = |set: fn(&mut LessonStep, String)| {
        ui.on_text(move |lesson, cx, text| lesson.edit(Change::Edit, cx, |plan| set(&mut plan.steps[index], text)))
    };
    let set_link = relink(ui, index);
    let is_staged = lesson.staged_step == Some(index);
    let toggle = ui.on(move |lesson, _| lesson.staged_step = (!is_staged).then_some(index));
    let move_to = |place: usize| ui.on(move |lesson, cx| swap(lesson, index, place, cx));
    let remove = ui.on(move |lesson, cx| {
        lesson.edit(Change::Replace, cx, |plan| drop(plan.steps.remove(index)));
        (lesson.gap, lesson.staged_step) = (Some(index), None);
        cx.focus("#removed");
    });
    let (title_label, is_last) =
        (ui.say(&msg!("lesson-step-title", number = index + 1)), index + 1 == lesson.plan.steps.len());
    html! {
        div.stack.step id={ "step-" (index + 1) } {
            (ui.field("text", "title", &title_label, &step.title, set(|step, title| step.title = title)))
            (ui.lines_field("", "text", &ui.word("lesson-step-text"), &step.text, set(|step, text| step.text = text)))
            div.row {
                button.small type="button" data-action="stage-step" aria-expanded=(is_staged) data-click=(toggle) {
                    (ui.word("lesson-step-settings"))
                }
                (ui.button_if(index > 0, "move-up", "small", &ui.word("lesson-move-up"), move_to(index.max(1) - 1)))
                (ui.button_if(!is_last, "move-down", "small", &ui.word("lesson-move-down"), move_to(index + 1)))
                (ui.button("remove-step", "small", &ui.word("lesson-remove"), remove))
            }
            div.stack.panel[is_staged] { @if is_staged { (Staging::view(ui, &step.link, set_link)) } }
            (ui.preview(None, &step.link, set_link))
        }
    }
}

fn swap(lesson: &mut Lesson, index: usize, place: usize, cx: &mut Context) {
    lesson.edit(Change::Replace, cx, |plan| plan.steps.swap(index, place));
    lesson.staged_step = None;
    cx.focus(&format!("#step-{} [data-action=move-{}]", place + 1, if place < index { "up" } else { "down" }));
}

fn adder(ui: &Ui<Lesson>) -> Markup {
    let button = |view: &str| {
        let (link, title) = (Link::to(view), ui.say(&ui.title_of(view)));
        let add = ui.on(move |lesson, cx| lesson.add(LessonStep { link: link.clone(), ..LessonStep::default() }, cx));
        html! { button type="button" data-action="add-step" data-view=(view) data-click=(add) { (title) } }
    };
    let views = ui.cx.problems.listed().iter().map(Problem::name).chain(OTHER_VIEWS);
    html! {
        fieldset.row.step #add-step {
            legend { (ui.word("lesson-add-step")) }
            @for view in views { (button(view)) }
        }
    }
}
