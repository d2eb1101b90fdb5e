use super::study::DiceStudy;
use super::{Dice, SumTable};
use crate::message::{Message, Notice, Result, Value};
use crate::present::picture::{Piece, Scene};
use crate::problems::parameters::{Parameter, Settings};
use crate::problems::{Asked, Exercise, Problem, Setup, Solution};
use crate::random::Stream;
use crate::simulate::Game;
use std::ops::RangeInclusive;

const HIGHEST_SUM: u32 = 100_000;

pub static PROBLEM: Problem = Problem {
    name: "dice",
    emblem: Piece::Die(5),
    parameters: &[
        Parameter::whole("n", 6, 1..=1000, 20),
        Parameter::whole("dice", 4, 1..=1000, 12),
        Parameter::optional("from", 0..=HIGHEST_SUM),
        Parameter::optional("to", 0..=HIGHEST_SUM),
    ],
    set_up,
    exercises: &[
        Exercise::new("n=6&dice=2", "chance"),
        Exercise::new("n=6&dice=3&from=9&to=9", "range"),
        Exercise::new("n=6&dice=3&from=9&to=18", "range"),
        Exercise::new("n=10&dice=4", "best"),
        Exercise::of_contest("n=6&dice=4", "chance"),
    ],
    worksheet_question,
};

/// The dice, and a range of sums whose chance is wanted.
#[derive(Clone, Copy)]
pub(super) struct DiceLab {
    pub dice: Dice,
    pub from: u32,
    pub to: u32,
}

fn set_up(settings: &Settings) -> Result<Box<dyn Setup>> {
    let dice = Dice { sides: settings.whole("n"), dice: settings.whole("dice") };
    if dice.highest() > HIGHEST_SUM {
        return Err(error!("too-many-sums", found = dice.highest(), limit = HIGHEST_SUM));
    }
    let (from, to) = match (settings.optional("from"), settings.optional("to")) {
        (Some(from), Some(to)) if from > to => return Err(error!("empty-range", from = from, to = to)),
        (Some(from), Some(to)) => (from, to),
        (Some(from), None) => (from, dice.highest().max(from)),
        (None, Some(to)) => (dice.lowest().min(to), to),
        (None, None) => dice.sums_within(0.6),
    };
    Ok(Box::new(DiceLab { dice, from, to }))
}

fn worksheet_question(stream: &mut Stream) -> (String, &'static str) {
    let (sides, dice) = if stream.below(3) == 0 { (stream.between(3, 6), 3) } else { (stream.between(4, 12), 2) };
    let from = stream.between(dice + 1, sides * dice - 3);
    (format!("n={sides}&dice={dice}&from={from}&to={}", from + stream.below(3)), "range")
}

impl Dice {
    /// The lowest and highest sum within this many standard deviations of the middle.
    pub(super) fn sums_within(self, deviations: f64) -> (u32, u32) {
        let deviation = (f64::from(self.dice) * f64::from(self.sides * self.sides - 1) / 12.0).sqrt();
        let lowest =
            ((self.lowest() + self.highest()) / 2).saturating_sub((deviation * deviations) as u32).max(self.lowest());
        (lowest, self.lowest() + self.highest() - lowest)
    }
}

impl Setup for DiceLab {
    fn rules(&self) -> Message {
        msg!("dice-rules", dice = self.dice.dice, n = self.dice.sides)
    }

    fn question(&self, key: &str) -> Message {
        let question = match key {
            "best" => msg!("dice-ask-best"),
            "range" if self.from == self.to => msg!("dice-ask-sum", sum = self.from),
            "range" => msg!("dice-ask-range", from = self.from, to = self.to),
            _ => msg!("dice-ask-chance"),
        };
        msg!("dice-ask", dice = self.dice.dice, n = self.dice.sides, question = question)
    }

    fn asked(&self, key: &str) -> Asked {
        match key {
            "best" => Asked::Guess { lowest: self.dice.lowest(), highest: self.dice.highest() },
            _ => Asked::Chance,
        }
    }

    fn prediction(&self) -> &'static str {
        "best"
    }

    fn notes(&self) -> Vec<Notice> {
        let is_contest = self.dice.dice == 4 && (6..=10).contains(&self.dice.sides);
        (!is_contest).then(|| note!("dice-past-contest")).into_iter().collect()
    }

    fn implied(&self) -> Vec<(&'static str, u32, RangeInclusive<u32>)> {
        let sums = self.dice.lowest()..=self.dice.highest();
        vec![("from", self.from, sums.clone()), ("to", self.to, sums)]
    }

    fn is_light(&self) -> bool {
        self.dice.highest() <= 300
    }

    fn game(&self) -> Box<dyn Game> {
        Box::new(self.dice)
    }

    fn scene(&self, draws: &[u16]) -> Scene {
        let faces = || draws.iter().map(|&draw| u32::from(draw) + 1);
        let caption = msg!(
            "dice-scene",
            faces = Value::list(faces().take(Scene::MOST_PIECES)),
            sum = faces().sum::<u32>(),
            hidden = draws.len().saturating_sub(Scene::MOST_PIECES)
        );
        Scene::new(faces().map(Piece::Die), caption)
    }

    fn solve(&self) -> Box<dyn Solution> {
        Box::new(DiceStudy { lab: *self, table: SumTable::new(self.dice) })
    }
}
