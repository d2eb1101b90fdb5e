use super::{Layout, LazyTable, Playable, Question, QuestionKey, Race, Solution};
use crate::math::{Distribution, Fraction, Outcome, UBig};
use crate::message::{Message, Notice, Result, Value};
use crate::present::chart::Chart;
use crate::present::formula::Step;
use crate::present::picture::Scene;
use crate::random::Random;
use crate::simulate::{self, Kernel, Tally, Trial};
use serde::{Deserialize, Serialize};
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

/// A problem with its parameters chosen. Only the first four methods are needed.
///
/// Those that get a `Solution` are called only when the exact answer is known.
pub trait Game {
    fn rules(&self) -> Message;

    /// Plays one trial as a person would. It never looks at the exact answer, which it is there to check.
    fn play(&self, random: &mut dyn Random) -> Result<Trial>;

    /// The only method that may be costly. An error stands in place of every figure.
    fn exact(&self) -> Result<Exact>;

    /// The first that has a label is the main figure.
    fn questions(&self) -> Vec<Question>;

    /// A question that stands on its own, for `Question::asking`.
    fn after_rules(&self, question: impl Into<Message>) -> Message
    where
        Self: Sized,
    {
        msg!("rules-and-question", rules = self.rules(), question = question.into())
    }

    /// Whether solving takes only a small part of a frame, and without a kernel so do 10,000 trials.
    /// Otherwise workers do them.
    fn is_light(&self) -> bool {
        false
    }

    /// Where we go past the contest's bounds, or rely on our own reading of its rules.
    fn note(&self) -> Option<Notice> {
        None
    }

    fn implied(&self) -> Vec<ImpliedValue> {
        Vec::new()
    }

    /// A quicker way to play many trials. It settles which trials a seed gives.
    fn kernel(&self) -> Option<Box<dyn Kernel>> {
        None
    }

    /// Shows the trial that `play` makes of the same draws.
    fn scene(&self, _random: &mut dyn Random) -> Option<Scene> {
        None
    }

    /// The same game for a person to play on the lab's stage.
    fn stage(&self) -> Option<Rc<dyn Playable>> {
        None
    }

    /// The usual wrong answers to a question. It is asked only of a light game.
    fn slips(&self, _question: &QuestionKey) -> Vec<Slip> {
        Vec::new()
    }

    /// A figure that always equals the main one, so that a lab says the two once.
    fn twin_of_main(&self) -> Option<QuestionKey> {
        None
    }

    /// What a table and a chart call an outcome, or each part of a pair that has two axes.
    fn name(&self, outcome: &Outcome) -> Value {
        outcome.into()
    }

    fn layout(&self) -> Layout {
        Layout::default()
    }

    /// The indices of the outcomes that are the best to guess, in rising order.
    fn best(&self, exact: &Distribution) -> Vec<usize> {
        exact.peaks()
    }

    /// The headline above the figures. The usual one names the best guess, if a question asks for that.
    fn answer(&self, solution: &Solution) -> Option<Message> {
        solution.usual_answer()
    }

    /// The keys of `kocka exact --json`, beside those of the figures.
    fn json(&self, solution: &Solution) -> serde_json::Value {
        solution.usual_json()
    }

    /// The best choice and its closest rival, unless there is nothing to choose between.
    fn race(&self, solution: &Solution) -> Option<Race> {
        self.questions().iter().find_map(|question| question.race(&solution.exact))
    }

    fn charts(&self, solution: &Solution) -> Vec<Chart> {
        vec![solution.usual_chart()]
    }

    fn tables<'a>(&'a self, solution: &'a Solution) -> Vec<LazyTable<'a>> {
        vec![solution.usual_table()]
    }

    /// What a count counts. Its number is the outcome itself if they are all natural numbers, and else its index.
    fn cases(&self, _number: u32, _solution: &Solution) -> Option<Cases<'_>> {
        None
    }

    /// The derivation. Its last formula ends in the main figure.
    fn why(&self, solution: &Solution) -> Vec<Step> {
        solution.usual_why()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Exact {
    Known(Distribution),
    /// With the reason, such as too many cases. The game is simulated all the same.
    OutOfReach(Notice),
}

/// The value that an implied parameter has in this game, and its slider's span.
pub struct ImpliedValue {
    pub name: &'static str,
    pub value: u32,
    pub span: RangeInclusive<u32>,
}

/// A wrong answer that many give. The reply shows its flaw, and not the right answer.
#[derive(Clone, Debug)]
pub struct Slip {
    pub value: Fraction,
    pub reply: Message,
}

pub struct Cases<'a> {
    pub title: Message,
    /// What the weights add up to.
    pub count: UBig,
    pub list: Box<dyn Iterator<Item = Case> + 'a>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Case {
    pub scene: Scene,
    /// How many equally likely cases look like this.
    pub weight: UBig,
}

impl Exact {
    pub fn known(self) -> Result<Distribution> {
        match self {
            Self::Known(distribution) => Ok(distribution),
            Self::OutOfReach(reason) => Err(reason),
        }
    }
}

impl Slip {
    pub fn new(value: Fraction, reply: Message) -> Self {
        Self { value, reply }
    }
}

impl<'a> Cases<'a> {
    pub fn new(title: Message, count: &UBig, list: impl Iterator<Item = Case> + 'a) -> Self {
        Self { title, count: count.clone(), list: Box::new(list) }
    }
}

impl dyn Game {
    /// Plays the seed's trials with these numbers.
    pub fn run(&self, seed: u64, trials: Range<u64>) -> Result<Tally> {
        match self.kernel() {
            Some(kernel) => Ok(kernel.run(seed, trials)),
            None => simulate::run_plainly(&|random| self.play(random), seed, trials),
        }
    }

    /// A good length for the stretches given to `run`.
    pub fn step_size(&self) -> u64 {
        self.kernel().map_or(simulate::PLAIN_STEP, |kernel| kernel.step_size())
    }

    /// The draws that `run` uses for one trial.
    pub fn draws(&self, seed: u64, trial: u64) -> Box<dyn Random> {
        match self.kernel() {
            Some(kernel) => Box::new(kernel.recording(seed, trial)),
            None => Box::new(simulate::stream_of(seed, trial)),
        }
    }

    /// Shows one trial of a run. A game without pictures names its outcome.
    pub fn watch(&self, seed: u64, trial: u64) -> Result<Scene> {
        if let Some(scene) = self.scene(&mut *self.draws(seed, trial)) {
            return Ok(scene);
        }
        let outcome = self.play(&mut *self.draws(seed, trial))?.outcome;
        Ok(Scene::new([], msg!("usual-scene", outcome = self.name(&outcome))))
    }

    /// A question that can be put to a reader.
    pub fn question(&self, key: &QuestionKey) -> Option<Question> {
        self.questions().into_iter().find(|question| question.key == *key && question.text.is_some())
    }

    /// What the reader predicts first.
    pub fn prediction(&self) -> Option<Question> {
        let askable = self.questions().into_iter().filter(|question| question.text.is_some());
        askable.min_by_key(|question| !question.is_predicted)
    }

    /// Whether its trials can be read before it is solved. A kernel's bins and a best guess cannot.
    pub fn can_run_ahead(&self) -> bool {
        self.kernel().is_none() && !self.questions().iter().any(Question::needs_exact)
    }
}

impl From<&Outcome> for Value {
    fn from(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Truth(true) => msg!("outcome-yes").into(),
            Outcome::Truth(false) => msg!("outcome-no").into(),
            Outcome::Whole(number) => (*number).into(),
            Outcome::Word(word) => word.as_str().into(),
            Outcome::Tuple(parts) => Value::list(parts),
        }
    }
}
