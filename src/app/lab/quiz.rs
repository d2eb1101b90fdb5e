//! A question that hides the exact answer until it is settled: a prediction, or an exercise.

use super::Lab;
use crate::app::parts::{Context, Link, Panel, Ui};
use crate::math::Fraction;
use crate::message::{Result, Value};
use crate::model::{Asked, Exercise, Problem, Question};
use crate::teach::answers::{Mark, check_prediction, mark_answer};
use maud::{Markup, html};

const FIELD: &str = "input[name=answer]";
const MOST_ANSWERS_LISTED: usize = 3;

pub struct Quiz {
    pub question: Question,
    /// An exercise, which has a number, is marked at once. A prediction is only noted, until the reveal.
    exercise: Option<usize>,
    /// Empty until the exact answer is known.
    answers: Vec<Fraction>,
    /// Where the store keeps the attempt at this very question.
    place: String,
    attempt: Attempt,
    /// The attempt that "Try again" has put aside, and its trials.
    earlier: Option<(Attempt, u64)>,
    pub trials: u64,
}

#[derive(Default, PartialEq)]
struct Attempt {
    typed: String,
    is_submitted: bool,
    is_revealed: bool,
}

impl Quiz {
    /// The exercise, if the lab has its parameters, and else the prediction, if one is wanted.
    pub fn open(lab: &Lab, cx: &Context) -> Option<Self> {
        let (problem, (settings, game)) = (&lab.problem, lab.checked.as_ref().ok()?);
        let exercise = lab.exercise.and_then(|number| problem.exercises.get(number.checked_sub(1)?));
        let exercise = exercise.filter(|exercise| problem.settings(&exercise.parameters).as_ref() == Ok(settings));
        let question = match exercise {
            Some(exercise) => game.question(&exercise.key)?,
            None => game.prediction().filter(|_| lab.predicts)?,
        };
        let exercise = exercise.and(lab.exercise);
        let place = format!("answer-{}", lab.subject()?.link().with_some("exercise", exercise));
        let kept = Link::parse(cx.store.kept(&place).unwrap_or(""));
        Some(Self {
            question,
            exercise,
            answers: Vec::new(),
            place,
            attempt: Attempt {
                typed: kept.get("typed").unwrap_or("").into(),
                is_submitted: kept.is_on("submitted"),
                is_revealed: kept.is_on("revealed"),
            },
            earlier: None,
            trials: kept.number("trials").unwrap_or(0),
        })
    }

    pub fn keep(&self, cx: &mut Context) {
        let Attempt { typed, is_submitted, is_revealed } = &self.attempt;
        let record = Link::to("attempt").with("typed", typed).with("trials", self.trials);
        let record = record.with_flag("submitted", *is_submitted).with_flag("revealed", *is_revealed).to_string();
        let is_begun = self.attempt != Attempt::default() || self.trials > 0;
        if cx.store.kept(&self.place).map_or(is_begun, |kept| kept != record) {
            cx.store.keep(&self.place, &record);
        }
    }

    pub fn exercise_number(&self) -> Option<usize> {
        self.exercise
    }

    /// An exercise that was answered sooner is marked now.
    pub fn learn(&mut self, answers: &[Fraction]) {
        self.answers = answers.to_vec();
        self.attempt.is_revealed |= matches!(self.verdict(), Some(Ok(Some(mark))) if mark.is_right());
    }

    pub fn is_revealed(&self) -> bool {
        self.attempt.is_revealed
    }

    pub fn allows_trials(&self) -> bool {
        self.exercise.is_some() || self.is_revealed() || matches!(self.verdict(), Some(Ok(_)))
    }

    /// None until an answer is submitted. A prediction that could be right gets no mark yet.
    fn verdict(&self) -> Option<Result<Option<Mark>>> {
        let (typed, asked) = (&self.attempt.typed, self.question.asked());
        self.attempt.is_submitted.then(|| match self.exercise {
            Some(_) if !self.answers.is_empty() => mark_answer(typed, asked, &self.answers).map(Some),
            _ => check_prediction(typed, asked).map(|()| None),
        })
    }

    fn submit(&mut self, cx: &mut Context) {
        self.attempt.is_submitted = true;
        let verdict = self.verdict().and_then(Result::ok);
        self.attempt.is_revealed = verdict.flatten().is_some_and(Mark::is_right);
        cx.focus(if self.is_revealed() || verdict == Some(None) { "#quiz" } else { FIELD });
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.attempt.is_revealed = true;
        cx.focus("#quiz");
    }

    pub fn view(&self, ui: &Ui<Lab>) -> Markup {
        let kind = ui.word(if self.exercise.is_some() { "exercise" } else { "predict-first" });
        let question = self.question.text.as_ref().map(|text| ui.say(text)).unwrap_or_default();
        let own = ui.part(|lab| lab.quiz.as_mut());
        let swap = |action, label| ui.button(action, "small", &ui.word(label), ui.on(swap_attempts));
        html! {
            div.panel.quiz.stack #quiz tabindex="-1" {
                p { strong { (kind) ": " } (question) }
                @if self.is_revealed() {
                    @if !self.answers.is_empty() { (self.outcome(&own)) }
                    p.no-print { (swap("try-again", "try-again")) }
                } @else if self.exercise.is_none() && self.allows_trials() {
                    p {
                        (ui.say(&msg!("you-predicted", typed = self.attempt.typed.as_str()))) " "
                        @if ui.cx.options.shows(Panel::Simulation) { (ui.word("now-simulate")) }
                    }
                    p { (ui.button("reveal", "primary", &ui.word("reveal"), own.on(Self::reveal))) }
                } @else {
                    (self.form(&own))
                    @if self.earlier.is_some() { p { (swap("undo", "earlier-answer")) } }
                }
            }
        }
    }

    fn form(&self, ui: &Ui<Self>) -> Markup {
        let label = ui.word(match self.question.asked() {
            Asked::Guess { .. } => "your-guess",
            Asked::Chance => "your-answer",
            Asked::Amount => "your-amount",
        });
        let on_typing = ui.on_text(|quiz, _, typed| quiz.attempt = Attempt { typed, ..Attempt::default() });
        let (verdict, submit) = (self.verdict(), ui.on(Self::submit));
        let commit = ui.word(if self.exercise.is_some() { "check" } else { "commit" });
        let may_give_up = self.exercise.is_some() && (!ui.cx.options.predicts || matches!(verdict, Some(Ok(_))));
        html! {
            form.row.bottom data-submit=(submit) {
                (ui.field("text", "answer", &label, &self.attempt.typed, on_typing))
                (ui.button("commit", "primary", &commit, submit))
                @if may_give_up { (ui.button("reveal", "", &ui.word("give-up"), ui.on(Self::reveal))) }
            }
            @if let Some(Err(error)) = &verdict { (ui.alert(error)) }
            p role="status" { @if let Some(Ok(Some(mark))) = verdict { (ui.say(&mark.message())) } }
        }
    }

    fn outcome(&self, ui: &Ui<Self>) -> Markup {
        let (typed, answers) = (self.attempt.typed.as_str(), &self.answers);
        let mark = mark_answer(typed, self.question.asked(), answers).ok();
        let is_right = mark.is_some_and(Mark::is_right);
        let mut exact: Vec<Value> =
            answers.iter().take(MOST_ANSWERS_LISTED).map(|answer| answer.reduced().into()).collect();
        exact.extend(answers.get(MOST_ANSWERS_LISTED).map(|_| "…".into()));
        html! {
            p.right[is_right] data-outcome=(if is_right { "right" } else { "wrong" }) {
                @if mark.is_some() { (ui.say(&msg!("you-predicted", typed = typed))) " " }
                (ui.say(&msg!("exact-answer", answer = Value::List(exact)))) " "
                @if is_right {
                    strong { (ui.word("well-done")) }
                } @else if ui.cx.options.shows(Panel::Why) {
                    (ui.word("see-why"))
                }
            }
        }
    }
}

/// Puts a revealed attempt aside for a new one, or brings it back.
fn swap_attempts(lab: &mut Lab, cx: &mut Context) {
    let Some(quiz) = &mut lab.quiz else { return };
    let (attempt, trials) = quiz.earlier.take().filter(|_| !quiz.is_revealed()).unwrap_or_default();
    quiz.earlier = Some((std::mem::replace(&mut quiz.attempt, attempt), lab.run.trials_to_restore()));
    cx.focus(if quiz.is_revealed() { "#quiz" } else { FIELD });
    lab.run.wanted = trials;
    lab.restart_run(cx);
}

pub fn exercises(ui: &Ui<Lab>, problem: &Problem) -> Markup {
    let item = |(number, exercise): (usize, &Exercise)| {
        let text = problem.game(&exercise.parameters).ok()?.question(&exercise.key)?.text?;
        let parameters = exercise.parameters.clone();
        let start = ui.on(move |lab, cx| {
            (lab.typed.pairs, lab.exercise) = (parameters.clone(), Some(number));
            lab.retype(cx);
            cx.focus(if lab.is_revealed() { "#quiz" } else { FIELD });
        });
        Some(html! {
            p { @if exercise.is_from_contest { span.badge { (ui.word("from-contest")) } " " } (ui.say(&text)) }
            p.no-print { (ui.button("exercise", "small", &ui.word("try-exercise"), start)) }
        })
    };
    let items = (1..).zip(&problem.exercises).filter_map(item);
    html! { ol.steps { @for item in items { li { (item) } } } }
}
