//! A question that hides the exact answer until it is settled: a prediction, or an exercise.

use super::{App, Ui, controls, run};
use crate::math::Fraction;
use crate::message::{Result, Value};
use crate::problems::parameters::Settings;
use crate::problems::typed::read_number;
use crate::problems::{Exercise, Problem, Setup, pairs_of};
use crate::teach::answers::{Mark, mark};
use crate::teach::study::Study;
use maud::{Markup, html};

const FIELD: &str = "input[name=answer]";

#[derive(Default)]
pub struct Quiz {
    /// An exercise is marked at once. A prediction is only noted, until the reveal.
    exercise: Option<(&'static Exercise, Vec<Fraction>)>,
    typed: String,
    submitted: Option<Result<Mark>>,
    pub is_revealed: bool,
}

impl Quiz {
    pub fn key(&self, setup: &dyn Setup) -> &'static str {
        self.exercise.as_ref().map_or_else(|| setup.prediction(), |(exercise, _)| exercise.key)
    }

    pub fn allows_trials(&self) -> bool {
        self.exercise.is_some() || matches!(self.submitted, Some(Ok(_)))
    }

    pub fn view(&self, ui: &Ui, setup: &dyn Setup, study: Option<&Study>) -> Markup {
        let key = self.key(setup);
        let answers = self.exercise.as_ref().map(|(_, answers)| answers).or(study.map(|study| &study.predicted));
        let is_committed = self.exercise.is_none() && self.allows_trials();
        let reveal = ui.on(|app| {
            change(app, |quiz| quiz.is_revealed = true);
            app.focus("#quiz");
        });
        html! {
            div.panel.quiz.stack #quiz tabindex="-1" {
                p { strong { (ui.word(if self.exercise.is_some() { "exercise" } else { "predict-first" })) ": " } (ui.say(&setup.question(key))) }
                @if let Some(answers) = answers.filter(|_| self.is_revealed) {
                    (self.outcome(ui, answers))
                } @else if is_committed {
                    p { (ui.say(&msg!("you-predicted", typed = self.typed.as_str()))) " " (ui.word("now-simulate")) }
                    p { (ui.button("reveal", "primary", &ui.word("reveal"), reveal)) }
                } @else {
                    form.row.bottom data-submit=(ui.on(submit)) {
                        @let label = ui.word(if key == "best" { "your-guess" } else { "your-answer" });
                        (ui.field("text", "answer", &label, &self.typed, ui.on_text(|app, text| change(app, |quiz| (quiz.typed, quiz.submitted) = (text, None)))))
                        (ui.button("commit", "primary", &ui.word(if self.exercise.is_some() { "check" } else { "commit" }), ui.on(submit)))
                        @if self.exercise.is_some() && (!ui.app.link.is_on("predict") || matches!(self.submitted, Some(Ok(_)))) { (ui.button("reveal", "", &ui.word("give-up"), reveal)) }
                    }
                    @if let Some(Err(error)) = &self.submitted { (ui.alert(error)) }
                    p role="status" { @if let Some(Ok(mark)) = &self.submitted { (ui.say(&mark.message())) } }
                }
            }
        }
    }

    fn outcome(&self, ui: &Ui, answers: &[Fraction]) -> Markup {
        const MOST_LISTED: usize = 3;
        let mark = mark(&self.typed, answers).ok();
        let is_right = mark.is_some_and(Mark::is_right);
        let mut exact: Vec<Value> = answers.iter().take(MOST_LISTED).map(|answer| answer.reduced().into()).collect();
        exact.extend(answers.get(MOST_LISTED).map(|_| "…".into()));
        html! {
            p.right[is_right] data-outcome=(if is_right { "right" } else { "wrong" }) {
                @if mark.is_some() { (ui.say(&msg!("you-predicted", typed = self.typed.as_str()))) " " }
                (ui.say(&msg!("exact-answer", answer = Value::List(exact)))) " "
                @if is_right { strong { (ui.word("well-done")) } } @else { (ui.word("see-why")) }
            }
        }
    }
}

fn change(app: &mut App, change: impl FnOnce(&mut Quiz)) {
    if let Some(quiz) = app.lab.as_mut().and_then(|lab| lab.quiz.as_mut()) {
        change(quiz);
    }
}

fn submit(app: &mut App) {
    let Some(lab) = &mut app.lab else { return };
    let (Some(quiz), Ok((_, setup))) = (&mut lab.quiz, &lab.checked) else { return };
    let marked = match &quiz.exercise {
        Some((_, answers)) => mark(&quiz.typed, answers),
        None => check_prediction(&quiz.typed, setup.prediction()).map(|()| Mark::Wrong),
    };
    quiz.is_revealed = quiz.exercise.is_some() && marked.as_ref().is_ok_and(|mark| mark.is_right());
    let is_settled = quiz.is_revealed || (quiz.exercise.is_none() && marked.is_ok());
    quiz.submitted = Some(marked);
    app.focus(if is_settled { "#quiz" } else { FIELD });
}

fn check_prediction(typed: &str, key: &str) -> Result<()> {
    let value = read_number(typed, 0)?.value;
    let is_possible = key == "best" || (Fraction::ZERO..=Fraction::ONE).contains(&value);
    is_possible.then_some(()).ok_or_else(|| error!("not-a-chance"))
}

pub fn exercises(ui: &Ui, problem: &'static Problem) -> Markup {
    html! {
        ol.steps {
            @for (number, exercise) in (1..).zip(problem.exercises) {
                @if let Ok(setup) = problem.setup(&pairs_of(exercise.parameters)) {
                    li {
                        p { @if exercise.is_from_contest { span.badge { (ui.word("from-contest")) } " " } (ui.say(&setup.question(exercise.key))) }
                        p.no-print { (ui.button("exercise", "small", &ui.word("try-exercise"), ui.on(move |app| start(app, number, exercise)))) }
                    }
                }
            }
        }
    }
}

fn start(app: &mut App, number: usize, exercise: &Exercise) {
    controls::replace_parameters(app, pairs_of(exercise.parameters));
    app.link.set("exercise", number);
    app.link.remove("trials");
    resume(app);
    run::set_wanted(app, 0);
    app.focus(FIELD);
}

/// Sets the exercise that the link names, if the lab has that exercise's parameters.
pub fn resume(app: &mut App) {
    let Some(lab) = &mut app.lab else { return };
    let problem = lab.problem;
    let named = app
        .link
        .get("exercise")
        .and_then(|number| problem.exercises.get(number.parse::<usize>().ok()?.checked_sub(1)?));
    match (named, &lab.checked) {
        (Some(exercise), Ok((settings, setup)))
            if Settings::read(problem.parameters, &pairs_of(exercise.parameters)).as_ref() == Ok(settings) =>
        {
            lab.quiz =
                Some(Quiz { exercise: Some((exercise, setup.solve().answers(exercise.key))), ..Quiz::default() });
        }
        _ => app.link.remove("exercise"),
    }
}
