//! A lesson: prepared views, each under the author's own title and plain text.
//!
//! It is a link like any other: `lesson?format=1&title=…&text=…&link=…`, with the last three once
//! for each step. A saved lesson is the one-file page with that link as its start.

use super::{App, Link, Screen, Ui};
use maud::{Markup, html};

pub static SCREEN: Screen =
    Screen { name: "lesson", options: &["format", "title", "text", "link", "edit"], open, view };

const FORMAT: &str = "1";

#[derive(Clone, Default)]
pub struct Step {
    pub title: String,
    pub text: String,
    pub link: String,
}

/// The lesson that is being built is kept apart from the one on screen, so that reading another,
/// or going back in the history, costs the author nothing.
fn draft(app: &App) -> Vec<Step> {
    steps_of(&Link::parse(&app.host.draft))
}

fn keep_draft(app: &mut App, steps: &[Step]) -> Link {
    let link = link_of(steps);
    app.host.draft = link.to_string();
    app.script("keepDraft", vec![link.to_string()]);
    link.with("edit", 1).dressed_like(&app.link)
}

fn open(app: &mut App) {
    if let Some(format) = app.link.get("format").filter(|format| *format != FORMAT) {
        app.error = Some(error!("newer-lesson", format = crate::input::excerpt(format)));
    }
    let (steps, draft) = (steps_of(&app.link), draft(app));
    if steps.is_empty() && !draft.is_empty() {
        app.link = keep_draft(app, &draft);
    } else if draft.is_empty() && is_editing(app) {
        keep_draft(app, &steps);
    }
}

fn is_editing(app: &App) -> bool {
    app.has_header() && app.link.is_on("edit")
}

fn steps_of(link: &Link) -> Vec<Step> {
    let (mut steps, mut step) = (Vec::new(), Step::default());
    for (name, value) in &link.pairs {
        match name.as_str() {
            "title" => step.title.clone_from(value),
            "text" => step.text.clone_from(value),
            "link" => steps.push(Step { link: value.clone(), ..std::mem::take(&mut step) }),
            _ => {}
        }
    }
    steps
}

fn link_of(steps: &[Step]) -> Link {
    let mut link = Link::to("lesson").with("format", FORMAT);
    let pairs = steps.iter().flat_map(|step| [("title", &step.title), ("text", &step.text), ("link", &step.link)]);
    link.pairs.extend(pairs.map(|(name, value)| (name.to_owned(), value.clone())));
    link
}

pub fn add_step(app: &mut App, mut step: Step) {
    if step.title.is_empty() {
        step.title = app.title();
    }
    let link = keep_draft(app, &[draft(app), vec![step]].concat());
    app.set_open("share", false);
    app.go(link);
}

/// A view that has no words of the author's needs no lesson around it.
pub fn save_step(app: &mut App, step: Step) {
    let view = Link::parse(&step.link);
    let is_bare = step.title.is_empty() && step.text.is_empty();
    save(app, if is_bare { view } else { link_of(&[step]).dressed_like(&view) });
}

fn save(app: &mut App, link: Link) {
    app.script("saveLesson", vec!["kocka-lesson.html".into(), link.to_string()]);
}

fn edit(app: &mut App, change: impl FnOnce(&mut Vec<Step>)) {
    let mut steps = steps_of(&app.link);
    change(&mut steps);
    app.link = keep_draft(app, &steps);
}

fn view(ui: &Ui) -> Markup {
    let (app, steps, is_editing) = (ui.app, steps_of(&ui.app.link), is_editing(ui.app));
    let save = ui.on(|app| save(app, link_of(&steps_of(&app.link)).dressed_like(&app.link)));
    let toggle = ui.on(move |app| if is_editing { app.link.remove("edit") } else { edit(app, |_| ()) });
    // The title of an only step is the lesson's.
    let own_title =
        steps.first().map(|step| &step.title).filter(|title| steps.len() == 1 && !title.is_empty() && !is_editing);
    html! {
        div.stack {
            (ui.heading(own_title.unwrap_or(&ui.word("lesson-title"))))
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
                    @if !step.title.is_empty() && own_title.is_none() { h2 { (step.title) } }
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
        (text_field(ui, &step.text, set_text))
        div.row {
            (ui.button_if(index > 0, "move-up", "small", &ui.word("lesson-move-up"), ui.on(move |app| edit(app, |steps| steps.swap(index, index - 1)))))
            (ui.button("remove-step", "small", &ui.word("lesson-remove"), ui.on(move |app| edit(app, |steps| drop(steps.remove(index))))))
        }
    }
}

pub fn text_field(ui: &Ui, text: &str, handler: usize) -> Markup {
    html! { label.field { span { (ui.word("lesson-step-text")) } textarea name="text" rows="3" data-input=(handler) { "\n" (text) } } }
}
