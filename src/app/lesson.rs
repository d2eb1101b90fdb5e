//! A lesson: prepared views, each under the author's own title and plain text.
//!
//! It is a link like any other: `lesson?format=1&title=…&text=…&link=…`, with the last three once
//! for each step. A saved lesson is the one-file page with that link as its start.

use super::{App, Link, Screen, Ui};
use maud::{Markup, html};

pub static SCREEN: Screen =
    Screen { name: "lesson", options: &["format", "title", "text", "link", "edit"], open, view };

const FORMAT: &str = "1";

#[derive(Default)]
pub struct Lesson(Vec<Step>);

#[derive(Clone, Default)]
struct Step {
    title: String,
    text: String,
    link: String,
}

fn open(app: &mut App) {
    if let Some(format) = app.link.get("format").filter(|format| *format != FORMAT) {
        app.error = Some(error!("newer-lesson", format = crate::input::excerpt(format)));
    }
    let (mut steps, mut step) = (Vec::new(), Step::default());
    for (name, value) in &app.link.pairs {
        match name.as_str() {
            "title" => step.title.clone_from(value),
            "text" => step.text.clone_from(value),
            "link" => steps.push(Step { link: value.clone(), ..std::mem::take(&mut step) }),
            _ => {}
        }
    }
    app.lesson = Lesson(steps);
}

fn link_of(steps: &[Step]) -> Link {
    let mut link = Link::to("lesson").with("format", FORMAT);
    let pairs = steps.iter().flat_map(|step| [("title", &step.title), ("text", &step.text), ("link", &step.link)]);
    link.pairs.extend(pairs.map(|(name, value)| (name.to_owned(), value.clone())));
    link
}

fn step_for(app: &App, link: Link) -> Step {
    Step { title: app.title(), text: String::new(), link: link.to_string() }
}

pub fn add_step(app: &mut App, link: Link) {
    let step = step_for(app, link);
    app.lesson.0.push(step);
    app.set_open("share", false);
    app.go(link_of(&app.lesson.0).with("edit", 1));
}

/// One prepared view needs no lesson around it.
pub fn save_view(app: &mut App, link: Link) {
    app.script("saveLesson", vec!["kocka-lesson.html".into(), link.to_string()]);
}

fn edit(app: &mut App, change: impl FnOnce(&mut Vec<Step>)) {
    change(&mut app.lesson.0);
    app.link = link_of(&app.lesson.0).with("edit", 1).dressed_like(&app.link);
}

fn view(ui: &Ui) -> Markup {
    let (app, steps) = (ui.app, &ui.app.lesson.0);
    let is_editing = app.link.is_on("edit");
    let save = ui.on(|app| save_view(app, link_of(&app.lesson.0).dressed_like(&app.link)));
    let toggle = ui.on(move |app| app.link.put("edit", (!is_editing).then(|| "1".into())));
    html! {
        div.stack {
            (ui.heading(&ui.word("lesson-title")))
            @if steps.is_empty() || is_editing { p.rules { (ui.word("lesson-how")) } }
            @if steps.is_empty() {
                p { (ui.link_to(Link::to("dice"), "button", html! { (ui.word("lesson-start")) " →" })) }
            } @else if app.has_header() {
                div.row.no-print {
                    (ui.button("save-lesson", "primary", &ui.word("lesson-save"), save))
                    (ui.button("edit-lesson", "", &ui.word(if is_editing { "lesson-done" } else { "lesson-edit" }), toggle))
                }
            }
        }
        @for (index, step) in steps.iter().enumerate() {
            div.stack.step {
                @if is_editing {
                    (editor(ui, index, step))
                } @else {
                    @if !step.title.is_empty() { h2 { (step.title) } }
                    @if !step.text.is_empty() { p.prose { (step.text) } }
                }
                kocka-lab link=(dressed(app, &step.link).to_string()) {}
            }
        }
    }
}

/// A step keeps the language and theme that its author fixed, and otherwise follows the page.
fn dressed(app: &App, link: &str) -> Link {
    let mut link = Link::parse(link);
    for name in ["lang", "theme"] {
        link.put(name, link.get(name).or(app.link.get(name)).map(str::to_owned));
    }
    link
}

fn editor(ui: &Ui, index: usize, step: &Step) -> Markup {
    let set_title = ui.on_text(move |app, title| edit(app, |steps| steps[index].title = title));
    let set_text = ui.on_text(move |app, text| edit(app, |steps| steps[index].text = text));
    html! {
        (ui.field("text", "title", &ui.say(&msg!("lesson-step-title", number = index + 1)), &step.title, set_title))
        label.field { span { (ui.word("lesson-step-text")) } textarea name="text" rows="3" data-input=(set_text) { "\n" (step.text) } }
        div.row {
            (ui.button_if(index > 0, "move-up", "small", &ui.word("lesson-move-up"), ui.on(move |app| edit(app, |steps| steps.swap(index, index - 1)))))
            (ui.button("remove-step", "small", &ui.word("lesson-remove"), ui.on(move |app| edit(app, |steps| drop(steps.remove(index))))))
        }
    }
}
