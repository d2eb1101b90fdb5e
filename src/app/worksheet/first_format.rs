//! The worksheets of a link without a format. They stay as they are, since printed sheets have such links.

use super::SCREEN;
use super::printing::{self, Printing};
use crate::app::parts::{AnyUi, Context, Link, MakeSheets, Screen, Task, Ui, Widgets};
use crate::input::read_whole;
use crate::message::Result;
use crate::model::{Problem, Registry};
use crate::teach::worksheet::{MOST_QUESTIONS, Order, SheetQuestion};
use maud::{Markup, html};

/// Not every listed problem, since a printed sheet's link must give the same sheet when more are added.
const DEFAULT_PROBLEMS: &str = "dice,doors,coins,skulls,go-fish";
const DEFAULT_QUESTIONS: &str = "5";

pub struct Worksheet {
    /// Each of these two is as it was typed, and none until then.
    problems: Option<String>,
    questions: Option<String>,
    printing: Printing,
    /// What the sheets are made for.
    order: Option<Result<Order>>,
    sheets: Task<MakeSheets>,
}

impl Worksheet {
    pub fn open(link: &Link, cx: &mut Context) -> Self {
        let [problems, questions] = ["problems", "questions"].map(|name| link.get(name).map(str::to_owned));
        Self { problems, questions, printing: Printing::open(link, cx), order: None, sheets: Task::default() }
    }

    fn chosen_problems<'a>(&self, registry: &'a Registry) -> Result<Vec<&'a Problem>> {
        let names = self.problems.as_deref().unwrap_or(DEFAULT_PROBLEMS).split(',');
        names.filter(|name| !name.is_empty()).map(|name| registry.named(name.trim())).collect()
    }

    fn read_order(&self, registry: &Registry) -> Result<Order> {
        let seed = self.printing.seed()?;
        let problems: Vec<_> = self.chosen_problems(registry)?.iter().map(|problem| problem.id.clone()).collect();
        let (students, questions) = (self.printing.students()?, self.questions.as_deref().unwrap_or(DEFAULT_QUESTIONS));
        let questions = read_whole(msg!("worksheet-questions"), questions, 1..=MOST_QUESTIONS.into())? as u32;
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
        let questions = self.questions.as_deref().unwrap_or(DEFAULT_QUESTIONS);
        let set_questions = ui.on_text(|sheet, _, text| sheet.questions = Some(text));
        let questions = ui.field("number", "questions", &ui.word("worksheet-questions"), questions, set_questions);
        let has_sheets = matches!(self.order, Some(Ok(_))) && self.sheets.error().is_none();
        let newer = Link::to(SCREEN.name).with("format", super::FORMAT);
        html! {
            p { (ui.link_to(newer, "", html! { (ui.word("worksheet-newer")) " →" })) }
            fieldset.row {
                legend { (ui.word("worksheet-problems")) }
                @for problem in ui.cx.problems.listed() { (self.problem_box(ui, problem)) }
            }
            (self.printing.view(&ui.part(|sheet| Some(&mut sheet.printing)), questions, html! {}, has_sheets))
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
        let is_key = self.printing.is_key;
        let item = |question: &SheetQuestion| {
            if is_key {
                answer(ui, question)
            } else {
                html! { (ui.say(&question.text)) }
            }
        };
        printing::sheet(ui, variant, seed, is_key, questions.iter().map(item).collect())
    }
}

fn answer(ui: &Widgets, SheetQuestion { exercise, label, unit, exact, .. }: &SheetQuestion) -> Markup {
    html! { (ui.say(label)) ": " (ui.figure(&exercise.key.0, *unit, exact, None)) }
}

impl Screen for Worksheet {
    fn link(&self) -> Link {
        let link = Link::to(SCREEN.name).with_some("problems", self.problems.as_ref());
        self.printing.add_to(link, self.questions.as_ref())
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
