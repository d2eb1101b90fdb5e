//! Sheets of questions to print, and their answer key.

use super::{App, Effect, Screen, Ui};
use crate::api::read_seed;
use crate::message::Result;
use crate::problems::parameters::read_whole;
use crate::problems::{PROBLEMS, Problem};
use crate::simulate::DEFAULT_SEED;
use crate::teach::worksheet::{MOST_QUESTIONS, MOST_STUDENTS, Question, sheets};
use maud::{Markup, html};

pub static SCREEN: Screen =
    Screen { name: "worksheet", options: &["problems", "students", "questions", "key"], open, view };

const DEFAULT_STUDENTS: &str = "4";
const DEFAULT_QUESTIONS: &str = "5";

/// A sheet and its key must agree, so a random seed is fixed at once.
fn open(app: &mut App) {
    if app.link.get("seed") == Some("random") {
        reseed(app);
    }
}

fn reseed(app: &mut App) {
    let seed = app.fresh_seed();
    app.link.set("seed", seed);
}

fn chosen_problems(app: &App) -> Result<Vec<&'static Problem>> {
    let Some(names) = app.link.get("problems") else { return Ok(PROBLEMS.to_vec()) };
    names.split(',').filter(|name| !name.is_empty()).map(|name| Problem::named(name.trim())).collect()
}

fn make(app: &App) -> Result<(u64, Vec<Vec<Question>>)> {
    let count = |name, default, most: u32| {
        read_whole(name, app.link.get(name).unwrap_or(default), 1..=most.into()).map(|count| count as u32)
    };
    let seed = app.link.get("seed").map_or(Ok(DEFAULT_SEED), read_seed)?;
    let problems =
        Some(chosen_problems(app)?).filter(|problems| !problems.is_empty()).ok_or_else(|| error!("no-problems"))?;
    Ok((
        seed,
        sheets(
            seed,
            &problems,
            count("students", DEFAULT_STUDENTS, MOST_STUDENTS)?,
            count("questions", DEFAULT_QUESTIONS, MOST_QUESTIONS)?,
        ),
    ))
}

fn view(ui: &Ui) -> Markup {
    let is_key = ui.app.link.is_on("key");
    html! {
        div.stack.no-print { (ui.heading(&ui.word("worksheet-title"))) p.rules { (ui.word("worksheet-lead")) } (controls(ui, is_key)) }
        @match make(ui.app) {
            Err(error) => (ui.alert(&error)),
            Ok((seed, sheets)) => div.sheets {
                @for (variant, questions) in (1u32..).zip(&sheets) {
                    div.sheet.stack.questions[!is_key] data-variant=(variant) {
                        h2 { (ui.say(&msg!(if is_key { "worksheet-key-heading" } else { "worksheet-heading" }, variant = variant, seed = seed.to_string()))) }
                        @if !is_key { p.muted { (ui.word("worksheet-name")) } }
                        ol { @for question in questions { li { @if is_key { (answer(ui, question)) } @else { (ui.say(&question.text)) } } } }
                    }
                }
            },
        }
    }
}

fn answer(ui: &Ui, Question { answer, .. }: &Question) -> Markup {
    html! { (ui.say(&answer.label)) ": " @if let Some(exact) = &answer.exact { (ui.figure(&answer.key, answer.unit, exact, None)) } }
}

fn controls(ui: &Ui, is_key: bool) -> Markup {
    let chosen = chosen_problems(ui.app).unwrap_or_default();
    let is_chosen = |name: &str| chosen.iter().any(|problem| problem.name == name);
    let toggle = |name: &'static str| {
        let names: Vec<_> =
            PROBLEMS.iter().map(|problem| problem.name).filter(|&other| is_chosen(other) != (other == name)).collect();
        ui.on(move |app| app.link.set("problems", names.join(",")))
    };
    let field = |kind: &str, name: &'static str, label: &str, default: &str| {
        ui.field(
            kind,
            name,
            label,
            ui.app.link.get(name).unwrap_or(default),
            ui.on_text(move |app, text| app.link.set(name, text)),
        )
    };
    html! {
        fieldset.row {
            legend { (ui.word("worksheet-problems")) }
            @for problem in PROBLEMS { (ui.checkbox(problem.name, &ui.say(&problem.title()), is_chosen(problem.name), toggle(problem.name))) }
        }
        div.row.bottom {
            (field("number", "students", &ui.word("worksheet-students"), DEFAULT_STUDENTS))
            (field("number", "questions", &ui.word("worksheet-questions"), DEFAULT_QUESTIONS))
            (field("text", "seed", &ui.word("seed"), &DEFAULT_SEED.to_string()))
            (ui.button("reseed", "", &ui.word("reseed"), ui.on(reseed)))
        }
        div.row {
            (ui.button("print", "primary", &ui.word("print"), ui.on(|app| app.effects.push(Effect::Print))))
            (ui.checkbox("key", &ui.word("worksheet-key"), is_key, ui.on_text(|app, on| app.link.put("key", (!on.is_empty()).then(|| "1".into())))))
        }
    }
}
