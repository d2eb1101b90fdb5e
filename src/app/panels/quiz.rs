//! A question that hides the exact answer until it is settled: a prediction, or an exercise.

use crate::app::parts::{Context, Link, Panel, Ui};
use crate::math::Fraction;
use crate::message::{Message, Result, Value};
use crate::model::{Asked, Slip};
use crate::teach::answers::{Mark, check_prediction, mark_answer, reply_to, slip_in};
use maud::{Markup, html};

pub const ANSWER_FIELD: &str = "input[name=answer]";
const MOST_ANSWERS_LISTED: usize = 3;

pub fn answer_label(asked: Asked) -> &'static str {
    match asked {
        Asked::Guess { .. } => "your-guess",
        Asked::Chance => "your-answer",
        Asked::Amount => "your-amount",
    }
}

pub struct Quiz {
    question: Message,
    asked: Asked,
    /// An exercise, which has a number, is marked at once. A prediction is only noted, until the reveal.
    exercise: Option<usize>,
    /// Empty until the exact answer is known.
    answers: Vec<Fraction>,
    pub slips: Vec<Slip>,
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
    pub fn open(question: Message, asked: Asked, exercise: Option<usize>, place: String, cx: &Context) -> Self {
        let kept = Link::parse(cx.store.kept(&place).unwrap_or(""));
        Self {
            question,
            asked,
            exercise,
            answers: Vec::new(),
            slips: Vec::new(),
            place,
            attempt: Attempt {
                typed: kept.get("typed").unwrap_or("").into(),
                is_submitted: kept.is_on("submitted"),
                is_revealed: kept.is_on("revealed"),
            },
            earlier: None,
            trials: kept.number("trials").unwrap_or(0),
        }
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
        let (typed, asked) = (&self.attempt.typed, self.asked);
        self.attempt.is_submitted.then(|| match self.exercise {
            Some(_) if !self.answers.is_empty() => mark_answer(typed, asked, &self.answers).map(Some),
            _ => check_prediction(typed, asked).map(|()| None),
        })
    }

    fn submit(&mut self, cx: &mut Context) {
        self.attempt.is_submitted = true;
        let verdict = self.verdict().and_then(Result::ok);
        self.attempt.is_revealed = verdict.flatten().is_some_and(Mark::is_right);
        cx.focus(if self.is_revealed() || verdict == Some(None) { "#quiz" } else { ANSWER_FIELD });
        cx.show_reply();
    }

    fn reveal(&mut self, cx: &mut Context) {
        self.attempt.is_revealed = true;
        cx.focus("#quiz");
    }

    /// Puts a revealed attempt and its trials aside for a new one, or brings them back. Gives the trials to play.
    pub fn swap_attempts(&mut self, trials: u64, cx: &mut Context) -> u64 {
        let (attempt, wanted) = self.earlier.take().filter(|_| !self.is_revealed()).unwrap_or_default();
        self.earlier = Some((std::mem::replace(&mut self.attempt, attempt), trials));
        cx.focus(if self.is_revealed() { "#quiz" } else { ANSWER_FIELD });
        wanted
    }

    /// `swap` is to call `swap_attempts`.
    pub fn view(&self, ui: &Ui<Self>, swap: usize) -> Markup {
        let kind = ui.word(if self.exercise.is_some() { "exercise" } else { "predict-first" });
        let swap = |action, label| ui.button(action, "small", &ui.word(label), swap);
        html! {
            div.panel.quiz.stack #quiz tabindex="-1" {
                p { strong { (kind) ": " } (ui.say(&self.question)) }
                @if self.is_revealed() {
                    @if !self.answers.is_empty() { (self.outcome(ui)) }
                    p.no-print { (swap("try-again", "try-again")) }
                } @else if self.exercise.is_none() && self.allows_trials() {
                    p {
                        (ui.say(&msg!("you-predicted", typed = self.attempt.typed.as_str()))) " "
                        @if ui.cx.options.shows(Panel::Simulation) { (ui.word("now-simulate")) }
                    }
                    p { (ui.button("reveal", "primary", &ui.word("reveal"), ui.on(Self::reveal))) }
                } @else {
                    (self.form(ui))
                    @if self.earlier.is_some() { p { (swap("undo", "earlier-answer")) } }
                }
            }
        }
    }

    fn form(&self, ui: &Ui<Self>) -> Markup {
        let label = ui.word(answer_label(self.asked));
        let on_typing = ui.on_text(|quiz, _, typed| quiz.attempt = Attempt { typed, ..Attempt::default() });
        let (verdict, submit) = (self.verdict(), ui.on(Self::submit));
        let commit = ui.word(if self.exercise.is_some() { "check" } else { "commit" });
        let reply = |mark| reply_to(&self.attempt.typed, self.asked, mark, &self.slips);
        let may_give_up = self.exercise.is_some() && (!ui.cx.options.predicts || matches!(verdict, Some(Ok(_))));
        html! {
            form.row.bottom data-submit=(submit) {
                (ui.field("text", "answer", &label, &self.attempt.typed, on_typing))
                (ui.button("commit", "primary", &commit, submit))
                @if may_give_up { (ui.button("reveal", "", &ui.word("give-up"), ui.on(Self::reveal))) }
            }
            @if let Some(Err(error)) = &verdict { (ui.alert(error)) }
            p.flaw role="status" { @if let Some(Ok(Some(mark))) = verdict { (ui.say(&reply(mark))) } }
        }
    }

    fn outcome(&self, ui: &Ui<Self>) -> Markup {
        let (typed, answers) = (self.attempt.typed.as_str(), &self.answers);
        let mark = mark_answer(typed, self.asked, answers).ok();
        let is_right = mark.is_some_and(Mark::is_right);
        let flaw = slip_in(typed, self.asked, &self.slips).filter(|_| mark == Some(Mark::Wrong));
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
            @if let Some(flaw) = flaw { p.flaw { (ui.say(&flaw)) } }
        }
    }
}
