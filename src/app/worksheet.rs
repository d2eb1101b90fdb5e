//! Sheets of questions to print, and their answer key.

use super::parts::{AnyUi, Context, Effect, Link, MakeSheets, Screen, ScreenKind, Task, Ui, Widgets};
use crate::api::read_seed;
use crate::input::read_whole;
use crate::message::Result;
use crate::model::{Problem, Registry};
use crate::simulate::DEFAULT_SEED;
use crate::teach::worksheet::{MOST_QUESTIONS, MOST_STUDENTS, Order, SheetQuestion};
use maud::{Markup, html};

pub static SCREEN: ScreenKind = ScreenKind {
    name: "worksheet",
    options: &["problems", "students", "questions", "key"],
    open: |link, cx| Box::new(Worksheet::open(link, cx)),
};

/// Not every listed problem, since a printed sheet's link must give the same sheet when more are added.
const DEFAULT_PROBLEMS: &str = "dice,doors,coins,skulls,go-fish";
const DEFAULT_STUDENTS: &str = "4";
const DEFAULT_QUESTIONS: &str = "5";

struct Worksheet {
    /// Each of these four is as it was typed, and none until then.
    problems: Option<String>,
    students: Option<String>,
    questions: Option<String>,
    seed: Option<String>,
    is_key: bool,
    /// What the sheets are made for.
    order: Option<Result<Order>>,
    sheets: Task<MakeSheets>,
}

impl Worksheet {
    fn open(link: &Link, cx: &mut Context) -> Self {
        let [problems, students, questions, seed] =
            ["problems", "students", "questions", "seed"].map(|name| link.get(name).map(str::to_owned));
        // A sheet and its key must agree, so a random seed is fixed at once.
        let seed = seed.map(|seed| if seed == "random" { cx.fresh_seed().to_string() } else { seed });
        Self { problems, students, questions, seed, is_key: link.is_on("key"), order: None, sheets: Task::default() }
    }

    fn chosen_problems<'a>(&self, registry: &'a Registry) -> Result<Vec<&'a Problem>> {
        let names = self.problems.as_deref().unwrap_or(DEFAULT_PROBLEMS).split(',');
        names.filter(|name| !name.is_empty()).map(|name| registry.named(name.trim())).collect()
    }

    fn read_order(&self, registry: &Registry) -> Result<Order> {
        let count = |label, typed: &Option<String>, default, most: u32| {
            read_whole(label, typed.as_deref().unwrap_or(default), 1..=most.into()).map(|count| count as u32)
        };
        let seed = self.seed.as_deref().map_or(Ok(DEFAULT_SEED), read_seed)?;
        let problems: Vec<_> = self.chosen_problems(registry)?.iter().map(|problem| problem.id.clone()).collect();
        let students = count(msg!("worksheet-students"), &self.students, DEFAULT_STUDENTS, MOST_STUDENTS)?;
        let questions = count(msg!("worksheet-questions"), &self.questions, DEFAULT_QUESTIONS, MOST_QUESTIONS)?;
        if problems.is_empty() {
            return Err(error!("no-problems"));
        }
        Ok(Order { seed, problems, students, questions })
    }

    fn problem_box(&self, ui: &Ui<Self>, problem: &Problem) -> Markup {
        let chosen = self.chosen_problems(&ui.cx.problems).unwrap_or_default();
        let is_chosen = |name: &str| chosen.iter().any(|chosen| chosen.name() == name);
        let names = ui.cx.problems.listed().iter().map(Problem::name);
        let toggled = names.filter(|&name| is_chosen(name) != (name == problem.name())).collect::<Vec<_>>().join(",");
        let toggle = ui.on(move |sheet, _| sheet.problems = Some(toggled.clone()));
        ui.checkbox(problem.name(), &ui.say(&problem.title), is_chosen(problem.name()), toggle)
    }

    fn controls(&self, ui: &Ui<Self>) -> Markup {
        let students = self.students.as_deref().unwrap_or(DEFAULT_STUDENTS);
        let questions = self.questions.as_deref().unwrap_or(DEFAULT_QUESTIONS);
        let seed = self.seed.clone().unwrap_or_else(|| DEFAULT_SEED.to_string());
        let set_students = ui.on_text(|sheet, _, text| sheet.students = Some(text));
        let set_questions = ui.on_text(|sheet, _, text| sheet.questions = Some(text));
        let set_seed = ui.on_text(|sheet, _, text| sheet.seed = Some(text));
        let reseed = ui.on(|sheet, cx| sheet.seed = Some(cx.fresh_seed().to_string()));
        let show_key = ui.on_text(|sheet, _, on| sheet.is_key = !on.is_empty());
        html! {
            fieldset.row {
                legend { (ui.word("worksheet-problems")) }
                @for problem in ui.cx.problems.listed() { (self.problem_box(ui, problem)) }
            }
            div.row.bottom {
                (ui.field("number", "students", &ui.word("worksheet-students"), students, set_students))
                (ui.field("number", "questions", &ui.word("worksheet-questions"), questions, set_questions))
                (ui.field("text", "seed", &ui.word("seed"), &seed, set_seed))
                (ui.button("reseed", "again", &ui.word("reseed"), reseed))
            }
            div.row {
                (ui.button("print", "primary", &ui.word("print"), ui.ask(|cx| cx.effects.push(Effect::Print))))
                (ui.checkbox("key", &ui.word("worksheet-key"), self.is_key, show_key))
            }
        }
    }

    fn sheets(&self, ui: &Widgets) -> Markup {
        match (&self.order, self.sheets.error(), self.sheets.value()) {
            (Some(Err(error)), ..) | (_, Some(error), _) => ui.alert(error),
            (Some(Ok(Order { seed, .. })), _, Some(sheets)) => html! {
                div.sheets {
                    @for (variant, questions) in (1..).zip(sheets) { (self.sheet(ui, variant, *seed, questions)) }
                }
            },
            _ => ui.waiting(),
        }
    }

    fn sheet(&self, ui: &Widgets, variant: u32, seed: u64, questions: &[SheetQuestion]) -> Markup {
        let heading = if self.is_key { "worksheet-key-heading" } else { "worksheet-heading" };
        let item = |question| {
            if self.is_key {
                answer(ui, question)
            } else {
                html! { (ui.say(&question.text)) }
            }
        };
        html! {
            div.sheet.stack.questions[!self.is_key] data-variant=(variant) {
                h2 { (ui.say(&msg!(heading, variant = variant, seed = seed.to_string()))) }
                @if !self.is_key { p.muted { (ui.word("worksheet-name")) } }
                ol { @for question in questions { li { (item(question)) } } }
            }
        }
    }
}

fn answer(ui: &Widgets, SheetQuestion { exercise, label, unit, exact, .. }: &SheetQuestion) -> Markup {
    html! { (ui.say(label)) ": " (ui.figure(&exercise.key.0, *unit, exact, None)) }
}

impl Screen for Worksheet {
    fn link(&self) -> Link {
        (Link::to(SCREEN.name).with_some("problems", self.problems.as_ref()))
            .with_some("students", self.students.as_ref())
            .with_some("questions", self.questions.as_ref())
            .with_some("seed", self.seed.as_ref())
            .with_flag("key", self.is_key)
    }

    fn advance(&mut self, cx: &mut Context) {
        let order = self.read_order(&cx.problems);
        if self.order.replace(order.clone()).as_ref() != Some(&order) {
            let chosen = self.chosen_problems(&cx.problems).unwrap_or_default();
            let is_light = chosen.into_iter().all(Problem::has_small_worksheet_questions);
            self.sheets =
                order.map(|order| Task::started(MakeSheets(order), is_light, &mut cx.jobs)).unwrap_or_default();
        }
        self.sheets.poll();
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        html! {
            div.stack.no-print {
                (ui.heading(&ui.word("worksheet-title")))
                p.rules { (ui.word("worksheet-lead")) }
                (self.controls(&ui.of()))
            }
            (self.sheets(ui))
        }
    }
}
