//! The steps that ask: a guess, a choice, or a number to type.

use super::effort::Effort;
use super::{Telling, exhibits};
use crate::app::panels::{ANSWER_FIELD, answer_label};
use crate::app::parts::{Context, Ui, Widgets};
use crate::message::{Message, Result, Value};
use crate::teach::answers::{Mark, mark_answer, reply_to};
use crate::teach::story::{Activity, Alternative, Illustration, Puzzle, Story};
use maud::{Markup, html};

fn label(story: &Story, step: usize, choice: &Alternative) -> Value {
    choice.value.clone().unwrap_or_else(|| story.words(step, choice.name).into())
}

fn last_chosen<'a>(effort: &Effort, choices: &'a [Alternative]) -> Option<&'a Alternative> {
    choices.get(*effort.numbers.last()? as usize)
}

fn reply(telling: &Telling, choice: &Alternative) -> Message {
    telling.words(&format!("{}-reply", choice.name))
}

/// Any guess ends its step. Otherwise only the right choice does.
pub fn choices(
    ui: &Ui<Telling>,
    telling: &Telling,
    picture: &Illustration,
    choices: &[Alternative],
    is_guess: bool,
) -> Markup {
    let effort = &telling.effort;
    let button = |(index, choice): (u32, &Alternative)| {
        let ends = is_guess || choice.is_right;
        let choose = ui.on(move |telling, cx| {
            telling.work(cx, |effort| effort.numbers = vec![index]);
            if ends {
                telling.finish(cx);
            } else {
                cx.show_reply();
            }
        });
        html! {
            button type="button" data-choice=(choice.name) aria-pressed=(effort.numbers.contains(&index))
                aria-disabled=(effort.is_done) data-click=[(!effort.is_done).then_some(choose)] {
                (ui.show(label(telling.story, telling.step, choice)))
            }
        }
    };
    let flaw = last_chosen(effort, choices).filter(|_| !effort.is_done).map(|choice| ui.say(&reply(telling, choice)));
    html! {
        (exhibits::illustration(ui, picture))
        div.alternatives.mistaken[flaw.is_some()] role="group" aria-label=(ui.word("your-guess")) {
            @for entry in (0..).zip(choices) { (button(entry)) }
        }
        p.flaw role="status" { (flaw.unwrap_or_default()) }
    }
}

fn mark(effort: &Effort, puzzle: &Puzzle) -> Option<Result<Mark>> {
    effort.is_checked.then(|| mark_answer(&effort.typed, puzzle.asked, std::slice::from_ref(&puzzle.answer)))
}

fn check(telling: &mut Telling, cx: &mut Context) {
    telling.effort.is_checked = true;
    let Activity::Answer(puzzle) = &telling.activity else { return };
    let mark = mark(&telling.effort, puzzle).and_then(Result::ok);
    telling.work(cx, |effort| effort.has_tried |= mark.is_some());
    if mark.is_some_and(Mark::is_right) {
        return telling.finish(cx);
    }
    cx.focus(ANSWER_FIELD);
    cx.show_reply();
}

pub fn puzzle(ui: &Ui<Telling>, telling: &Telling, puzzle: &Puzzle) -> Markup {
    let effort = &telling.effort;
    if effort.is_done {
        return exhibits::diagram(ui, &puzzle.solved.picture);
    }
    let on_typing = ui.on_text(|telling, cx, typed| {
        telling.work(cx, |effort| (effort.typed, effort.is_checked) = (typed, false));
    });
    let (mark, check) = (mark(effort, puzzle), ui.on(check));
    let flaw = |mark: &Mark| ui.say(&reply_to(&effort.typed, puzzle.asked, *mark, &puzzle.slips));
    html! {
        (exhibits::illustration(ui, &puzzle.help))
        form.row.bottom.answering data-submit=(check) {
            (ui.field("text", "answer", &ui.word(answer_label(puzzle.asked)), &effort.typed, on_typing))
            (ui.button("commit", "primary", &ui.word("check"), check))
        }
        @if let Some(Err(error)) = &mark { (ui.alert(error)) }
        p.flaw role="status" { @if let Some(Ok(mark)) = &mark { (flaw(mark)) } }
        @if effort.has_tried { p { (ui.button("reveal", "small", &ui.word("give-up"), ui.on(Telling::finish))) } }
    }
}

/// What a finished step says first of the reader's own answer.
pub fn verdict(ui: &Widgets, telling: &Telling) -> Markup {
    let effort = &telling.effort;
    match &telling.activity {
        Activity::Guess(_, choices) => {
            html! { @if let Some(choice) = last_chosen(effort, choices) { p { (ui.say(&reply(telling, choice))) } } }
        }
        Activity::Choose(..) => html! { p.right data-outcome="right" { strong { (ui.word("well-done")) } } },
        Activity::Answer(puzzle) => {
            let is_right = matches!(mark(effort, puzzle), Some(Ok(mark)) if mark.is_right());
            html! {
                p data-outcome=(if is_right { "right" } else { "wrong" }) {
                    @if is_right { strong.right { (ui.word("well-done")) } " " }
                    (ui.say(&msg!("exact-answer", answer = puzzle.answer.reduced())))
                }
            }
        }
        _ => html! {},
    }
}

/// How the guess of an earlier step has turned out.
pub fn guess_recalled(ui: &Widgets, story: &Story) -> Markup {
    let recall = |step: usize| {
        let Activity::Guess(_, choices) = story.activity(step) else { return None };
        let choice = last_chosen(&Effort::read(story, step, &ui.cx.store), &choices)?;
        let words = if choice.is_right { msg!("story-guessed-right") } else { msg!("story-guessed-wrong") };
        let words = ui.say(&words.with("guess", label(story, step, choice)));
        Some(html! { p.right[choice.is_right] data-guess=(choice.name) { strong { (words) } } })
    };
    story.steps.iter().position(|step| step.0 == "guess").and_then(recall).unwrap_or_default()
}
