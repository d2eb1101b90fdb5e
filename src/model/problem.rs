use super::{Choice, Declared, Domain, Game, Guide, Parameter, ProblemId, QuestionKey, Settings};
use crate::input::Pairs;
use crate::message::{Message, Result};
use crate::present::picture::Piece;
use crate::random::{Random, Stream};
use serde::{Deserialize, Serialize};
use std::rc::Rc;
use std::sync::Arc;

type SetUp = dyn Fn(&Settings) -> Result<Rc<dyn Game>> + Send + Sync;

/// A game for any values of its parameters, and what the site says about it.
#[derive(Clone)]
pub struct Problem {
    pub id: ProblemId,
    pub title: Message,
    /// The question on its card in the start view.
    pub teaser: Option<Message>,
    pub emblem: Piece,
    /// Stands on its card in place of the emblem.
    pub picture: Vec<Piece>,
    pub parameters: Vec<Parameter>,
    pub exercises: Vec<Exercise>,
    pub guide: Option<Guide>,
    pub task: Option<ContestTask>,
    /// The answer to that task, if it is not about one choice of the parameters.
    pub task_answer: Option<Message>,
    /// Whether the contest's card game stands under its lab, to paste and replay.
    pub has_card_game: bool,
    worksheet_question: Option<fn(&mut Stream) -> Exercise>,
    set_up: Arc<SetUp>,
}

/// Where the words of the contest's whole task are.
#[derive(Clone, Copy)]
pub struct ContestTask {
    /// A message with the attributes `title`, `input`, `output`, `limits` and `points`, and `sample` if it has one.
    pub key: &'static str,
    /// A message that several tasks begin with.
    pub preamble: Option<&'static str>,
    /// The name of one of the statements' samples.
    pub sample: Option<&'static str>,
}

impl ContestTask {
    pub fn of_casino(key: &'static str, letter: &'static str) -> Self {
        Self { key, preamble: Some("task-casino"), sample: Some(letter) }
    }
}

/// One of a game's questions, for some parameters.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub key: QuestionKey,
    pub parameters: Pairs,
    pub is_from_contest: bool,
}

impl Problem {
    /// `name` stands in links and commands. `set_up` also checks what the parameters' own limits cannot.
    pub fn new<G: Game + 'static>(
        name: &str,
        title: impl Into<Message>,
        set_up: impl Fn(&Settings) -> Result<G> + Send + Sync + 'static,
    ) -> Self {
        Self::of_any_game(name, title.into(), Arc::new(move |settings| Ok(Rc::new(set_up(settings)?))))
    }

    fn of_any_game(name: &str, title: Message, set_up: Arc<SetUp>) -> Self {
        Self {
            id: ProblemId::listed(name),
            title,
            teaser: None,
            emblem: Piece::Die(5),
            picture: Vec::new(),
            parameters: Vec::new(),
            exercises: Vec::new(),
            guide: None,
            task: None,
            task_answer: None,
            has_card_game: false,
            worksheet_question: None,
            set_up,
        }
    }

    pub fn card(self, emblem: Piece, teaser: impl Into<Message>) -> Self {
        Self { emblem, teaser: Some(teaser.into()), ..self }
    }

    pub fn picture(self, pieces: &[Piece]) -> Self {
        Self { picture: pieces.to_vec(), ..self }
    }

    pub fn parameter(mut self, declared: impl Declared, label: impl Into<Message>) -> Self {
        self.parameters.push(Parameter {
            name: declared.name().into(),
            label: label.into(),
            domain: declared.domain(),
        });
        self
    }

    /// A choice whose values have labels of their own.
    pub fn choice<T>(mut self, choice: Choice<T>, label: impl Into<Message>, labels: Vec<Message>) -> Self {
        let choices = choice.1.iter().map(|&(name, _)| name.into()).zip(labels).collect();
        self.parameters.push(Parameter { name: choice.0.into(), label: label.into(), domain: Domain::Choice(choices) });
        self
    }

    pub fn exercise(mut self, exercise: Exercise) -> Self {
        self.exercises.push(exercise);
        self
    }

    /// Draws a question that is small enough for pencil and paper. Printed sheets depend on its every draw.
    pub fn worksheet(self, draw: fn(&mut Stream) -> Exercise) -> Self {
        Self { worksheet_question: Some(draw), ..self }
    }

    pub fn guide(self, guide: Guide) -> Self {
        Self { guide: Some(guide), ..self }
    }

    pub fn task(self, task: ContestTask) -> Self {
        Self { task: Some(task), ..self }
    }

    pub fn task_answer(self, answer: Message) -> Self {
        Self { task_answer: Some(answer), ..self }
    }

    pub fn with_card_game(self) -> Self {
        Self { has_card_game: true, ..self }
    }

    pub fn name(&self) -> &str {
        &self.id.name
    }

    /// An error calls a parameter by its label.
    pub fn settings(&self, pairs: &[(String, String)]) -> Result<Settings> {
        Settings::read(&self.parameters, pairs)
    }

    pub fn set_up(&self, settings: &Settings) -> Result<Rc<dyn Game>> {
        (self.set_up)(settings)
    }

    pub fn game(&self, pairs: &[(String, String)]) -> Result<Rc<dyn Game>> {
        self.set_up(&self.settings(pairs)?)
    }

    pub fn has_small_worksheet_questions(&self) -> bool {
        self.worksheet_question.is_some()
    }

    /// Unless the problem draws its own, any question that has a text, with each slider near its start.
    /// None if that makes no game, or the game asks nothing.
    pub fn draw_exercise(&self, stream: &mut Stream) -> Option<Exercise> {
        if let Some(draw) = self.worksheet_question {
            return Some(draw(stream));
        }
        let parameters = self.draw_parameters(&mut NearStart(stream));
        let mut questions = self.game(&parameters).ok()?.questions();
        questions.retain(|question| question.text.is_some());
        let index = (!questions.is_empty()).then(|| stream.below(questions.len() as u32))?;
        Some(Exercise { parameters, ..Exercise::new(questions.remove(index as usize).key) })
    }

    /// Any position of the sliders.
    pub fn draw_parameters(&self, random: &mut dyn Random) -> Pairs {
        let mut pairs = Pairs::new();
        for parameter in self.parameters.iter().filter(|parameter| !parameter.is_implied()) {
            let text = match &parameter.domain {
                Domain::Whole(limits) => {
                    let most = limits.most(&self.settings(&pairs).unwrap_or_default()).min(limits.slider_end);
                    random.between(*limits.range.start(), most.max(*limits.range.start())).to_string()
                }
                Domain::Choice(choices) => random.pick(choices).0,
                Domain::Amount { slider_end, .. } => random.between(0, *slider_end).to_string(),
            };
            pairs.push((parameter.name.clone(), text));
        }
        pairs
    }
}

/// Keeps the numbers small enough for pencil and paper.
struct NearStart<'a>(&'a mut Stream);

impl Random for NearStart<'_> {
    fn below(&mut self, bound: u32) -> u32 {
        self.0.below(bound.min(6))
    }
}

impl Exercise {
    pub fn new(key: QuestionKey) -> Self {
        Self { key, parameters: Pairs::new(), is_from_contest: false }
    }

    pub fn with<D: Declared>(mut self, parameter: D, value: D::Value) -> Self {
        self.parameters.extend(parameter.write(value).map(|setting| (parameter.name().into(), setting.to_string())));
        self
    }

    pub fn of_contest(self) -> Self {
        Self { is_from_contest: true, ..self }
    }
}
