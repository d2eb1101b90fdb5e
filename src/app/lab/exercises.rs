//! The question that a lab asks: an exercise, or a prediction.

use super::Lab;
use crate::app::panels::{ANSWER_FIELD, Quiz};
use crate::app::parts::{Context, Ui};
use crate::model::{Exercise, Problem, QuestionKey};
use maud::{Markup, html};

impl Lab {
    /// The exercise, if the lab has its parameters, and else the prediction, if one is wanted.
    pub(super) fn open_quiz(&self, cx: &Context) -> Option<(Quiz, QuestionKey)> {
        let (problem, (settings, game)) = (&self.problem, self.checked.as_ref().ok()?);
        let exercise = self.exercise.and_then(|number| problem.exercises.get(number.checked_sub(1)?));
        let exercise = exercise.filter(|exercise| problem.settings(&exercise.parameters).as_ref() == Ok(settings));
        let question = match exercise {
            Some(exercise) => game.question(&exercise.key)?,
            None => game.prediction().filter(|_| self.predicts)?,
        };
        let exercise = exercise.and(self.exercise);
        let place = format!("answer-{}", self.subject()?.link().with_some("exercise", exercise));
        let mut quiz = Quiz::open(question.text.clone()?, question.asked(), exercise, place, cx);
        if game.is_light() {
            quiz.slips = game.slips(&question.key);
        }
        Some((quiz, question.key))
    }

    pub(super) fn swap_attempts(&mut self, cx: &mut Context) {
        if let Some(quiz) = &mut self.quiz {
            self.run.wanted = quiz.swap_attempts(self.run.trials_to_restore(), cx);
            self.restart_run(cx);
        }
    }
}

pub fn view(ui: &Ui<Lab>, problem: &Problem) -> Markup {
    let item = |(number, exercise): (usize, &Exercise)| {
        let text = problem.game(&exercise.parameters).ok()?.question(&exercise.key)?.text?;
        let parameters = exercise.parameters.clone();
        let start = ui.on(move |lab, cx| {
            (lab.typed.pairs, lab.exercise) = (parameters.clone(), Some(number));
            lab.retype(cx);
            cx.focus(if lab.is_revealed() { "#quiz" } else { ANSWER_FIELD });
        });
        Some(html! {
            p { @if exercise.is_from_contest { span.badge { (ui.word("from-contest")) } " " } (ui.say(&text)) }
            p.no-print { (ui.button("exercise", "small", &ui.word("try-exercise"), start)) }
        })
    };
    let items = (1..).zip(&problem.exercises).filter_map(item);
    html! { ol.steps { @for item in items { li { (item) } } } }
}
