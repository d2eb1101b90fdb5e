//! Sheets of questions to print, and their answer key.

use super::parts::{AnyUi, Context, Effect, Link, Screen, ScreenKind, Ui, Widgets};
use crate::api::read_seed;
use crate::message::Result;
use crate::problems::parameters::read_whole;
use crate::problems::{PROBLEMS, Problem};
use crate::simulate::DEFAULT_SEED;
use crate::teach::worksheet::{MOST_QUESTIONS, MOST_STUDENTS, Question, sheets};
use maud::{Markup, html};

pub static SCREEN: ScreenKind = ScreenKind {
    name: "worksheet",
    options: &["problems", "students", "questions", "key"],
    open: |link, cx| Box::new(Worksheet::open(link, cx)),
};

const DEFAULT_STUDENTS: &str = "4";
const DEFAULT_QUESTIONS: &str = "5";

/// Each is as it was typed, and none until then.
struct Worksheet {
    problems: Option<String>,
    students: Option<String>,
    questions: Option<String>,
    seed: Option<String>,
    is_key: bool,
}

impl Worksheet {
    fn open(link: &Link, cx: &mut Context) -> Self {
        let [problems, students, questions, seed] =
            ["problems", "students", "questions", "seed"].map(|name| link.get(name).map(str::to_owned));
        // A sheet and its key must agree, so a random seed is fixed at once.
        let seed = seed.map(|seed| if seed == "random" { cx.fresh_seed().to_string() } else { seed });
        Self { problems, students, questions, seed, is_key: link.is_on("key") }
    }

    fn chosen_problems(&self) -> Result<Vec<&'static Problem>> {
        let Some(names) = &self.problems else { return Ok(PROBLEMS.to_vec()) };
        names.split(',').filter(|name| !name.is_empty()).map(|name| Problem::named(name.trim())).collect()
    }

    fn make(&self) -> Result<(u64, Vec<Vec<Question>>)> {
        let count = |label, typed: &Option<String>, default, most: u32| {
            read_whole(label, typed.as_deref().unwrap_or(default), 1..=most.into()).map(|count| count as u32)
        };
        let seed = self.seed.as_deref().map_or(Ok(DEFAULT_SEED), read_seed)?;
        let problems = Some(self.chosen_problems()?).filter(|problems| !problems.is_empty());
        let students = count(msg!("worksheet-students"), &self.students, DEFAULT_STUDENTS, MOST_STUDENTS)?;
        let questions = count(msg!("worksheet-questions"), &self.questions, DEFAULT_QUESTIONS, MOST_QUESTIONS)?;
        Ok((seed, sheets(seed, &problems.ok_or_else(|| error!("no-problems"))?, students, questions)))
    }

    fn controls(&self, ui: &Ui<Self>) -> Markup {
        let chosen = self.chosen_problems().unwrap_or_default();
        let is_chosen = |name: &str| chosen.iter().any(|problem| problem.name == name);
        let toggle = |name: &'static str| {
            let names =
                PROBLEMS.iter().map(|problem| problem.name).filter(|&other| is_chosen(other) != (other == name));
            let names = names.collect::<Vec<_>>().join(",");
            ui.on(move |sheet, _| sheet.problems = Some(names.clone()))
        };
        let (students, questions) = (self.students.as_deref(), self.questions.as_deref());
        let seed = self.seed.clone().unwrap_or_else(|| DEFAULT_SEED.to_string());
        let set_students = ui.on_text(|sheet, _, text| sheet.students = Some(text));
        let set_questions = ui.on_text(|sheet, _, text| sheet.questions = Some(text));
        let reseed = ui.on(|sheet, cx| sheet.seed = Some(cx.fresh_seed().to_string()));
        let show_key = ui.on_text(|sheet, _, on| sheet.is_key = !on.is_empty());
        html! {
            fieldset.row {
                legend { (ui.word("worksheet-problems")) }
                @for problem in PROBLEMS {
                    (ui.checkbox(problem.name, &ui.say(&problem.title()), is_chosen(problem.name), toggle(problem.name)))
                }
            }
            div.row.bottom {
                (ui.field("number", "students", &ui.word("worksheet-students"), students.unwrap_or(DEFAULT_STUDENTS), set_students))
                (ui.field("number", "questions", &ui.word("worksheet-questions"), questions.unwrap_or(DEFAULT_QUESTIONS), set_questions))
                (ui.field("text", "seed", &ui.word("seed"), &seed, ui.on_text(|sheet, _, text| sheet.seed = Some(text))))
                (ui.button("reseed", "again", &ui.word("reseed"), reseed))
            }
            div.row {
                (ui.button("print", "primary", &ui.word("print"), ui.ask(|cx| cx.effects.push(Effect::Print))))
                (ui.checkbox("key", &ui.word("worksheet-key"), self.is_key, show_key))
            }
        }
    }

    fn sheet(&self, ui: &Widgets, variant: u32, seed: u64, questions: &[Question]) -> Markup {
        let heading = if self.is_key { "worksheet-key-heading" } else { "worksheet-heading" };
        html! {
            div.sheet.stack.questions[!self.is_key] data-variant=(variant) {
                h2 { (ui.say(&msg!(heading, variant = variant, seed = seed.to_string()))) }
                @if !self.is_key { p.muted { (ui.word("worksheet-name")) } }
                ol {
                    @for question in questions { li { @if self.is_key { (answer(ui, question)) } @else { (ui.say(&question.text)) } } }
                }
            }
        }
    }
}

fn answer(ui: &Widgets, Question { answer, .. }: &Question) -> Markup {
    html! {
        (ui.say(&answer.label)) ": "
        @if let Some(exact) = &answer.exact { (ui.figure(&answer.key, answer.unit, exact, None)) }
    }
}

impl Screen for Worksheet {
    fn link(&self) -> Link {
        (Link::to(SCREEN.name).with_some("problems", self.problems.as_ref()))
            .with_some("students", self.students.as_ref())
            .with_some("questions", self.questions.as_ref())
            .with_some("seed", self.seed.as_ref())
            .with_flag("key", self.is_key)
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        html! {
            div.stack.no-print {
                (ui.heading(&ui.word("worksheet-title")))
                p.rules { (ui.word("worksheet-lead")) }
                (self.controls(&ui.of()))
            }
            @match self.make() {
                Err(error) => (ui.alert(&error)),
                Ok((seed, sheets)) => div.sheets {
                    @for (variant, questions) in (1..).zip(&sheets) { (self.sheet(ui, variant, seed, questions)) }
                },
            }
        }
    }
}
