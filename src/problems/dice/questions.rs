use super::{Dice, cases, why};
use crate::model::prelude::*;
use crate::model::{Guide, Implied, ImpliedValue, Playable, ROBOT_STARTERS, Race};
use std::rc::Rc;

const HIGHEST_SUM: u32 = 100_000;

pub const SIDES: Whole = Whole::new("n", 6, 1..=1000).sliding_to(20);
const DICE: Whole = Whole::new("dice", 4, 1..=1000).sliding_to(12);
const FROM: Implied = Implied("from", 0..=HIGHEST_SUM);
const TO: Implied = Implied("to", 0..=HIGHEST_SUM);

const BEST: QuestionKey = QuestionKey::new("best");
const CHANCE: QuestionKey = QuestionKey::new("chance");
const RANGE: QuestionKey = QuestionKey::new("range");

pub fn problem() -> Problem {
    let solutions = programs!("solutions", "dice", ["code-dice", "code-letter"], ["code-dice"]);
    Problem::new("dice", msg!("dice-title"), set_up)
        .card(Piece::Die(5), msg!("dice-teaser"))
        .parameter(SIDES, msg!("dice-parameter-n"))
        .parameter(DICE, msg!("dice-parameter-dice"))
        .parameter(FROM, msg!("dice-parameter-from"))
        .parameter(TO, msg!("dice-parameter-to"))
        .exercise(exercise(CHANCE, 6, 2))
        .exercise(exercise(RANGE, 6, 3).with(FROM, Some(9)).with(TO, Some(9)))
        .exercise(exercise(RANGE, 6, 3).with(FROM, Some(9)).with(TO, Some(18)))
        .exercise(exercise(BEST, 10, 4))
        .exercise(exercise(CHANCE, 6, 4).of_contest())
        .worksheet(worksheet_question)
        .task(ContestTask::of_casino("task-dice", "A"))
        .picture(&[Piece::Die(3), Piece::Die(5)])
        .guide(Guide::new("hint-dice", ROBOT_STARTERS, solutions))
}

fn exercise(key: QuestionKey, sides: u32, dice: u32) -> Exercise {
    Exercise::new(key).with(SIDES, sides).with(DICE, dice)
}

fn worksheet_question(stream: &mut Stream) -> Exercise {
    let (sides, dice) = if stream.below(3) == 0 { (stream.between(3, 6), 3) } else { (stream.between(4, 12), 2) };
    let from = stream.between(dice + 1, sides * dice - 3);
    exercise(RANGE, sides, dice).with(FROM, Some(from)).with(TO, Some(from + stream.below(3)))
}

/// The dice, and a range of sums whose chance is wanted.
struct DiceGame {
    dice: Dice,
    from: u32,
    to: u32,
}

fn set_up(settings: &Settings) -> Result<DiceGame> {
    let dice = Dice { sides: settings.get(SIDES), dice: settings.get(DICE) };
    if dice.highest() > HIGHEST_SUM {
        return Err(error!("too-many-sums", found = dice.highest(), limit = HIGHEST_SUM));
    }
    let (from, to) = match (settings.get(FROM), settings.get(TO)) {
        (Some(from), Some(to)) if from > to => return Err(error!("empty-range", from = from, to = to)),
        (Some(from), Some(to)) => (from, to),
        (Some(from), None) => (from, dice.highest().max(from)),
        (None, Some(to)) => (dice.lowest().min(to), to),
        (None, None) => middle_sums(dice),
    };
    Ok(DiceGame { dice, from, to })
}

/// The lowest and the highest sum within 0.6 standard deviations of the middle.
fn middle_sums(dice: Dice) -> (u32, u32) {
    let deviation = (f64::from(dice.dice) * f64::from(dice.sides * dice.sides - 1) / 12.0).sqrt();
    let lowest = (dice.lowest() + dice.highest()) / 2 - (deviation * 0.6) as u32;
    (lowest, dice.lowest() + dice.highest() - lowest)
}

impl Game for DiceGame {
    fn rules(&self) -> Message {
        msg!("dice-rules", dice = self.dice.dice, n = self.dice.sides)
    }

    fn play(&self, random: &mut dyn Random) -> Result<Trial> {
        Ok(self.dice.throw(random).iter().sum::<u32>().into())
    }

    fn exact(&self) -> Result<Exact> {
        Ok(Exact::Known(self.dice.sums()))
    }

    fn questions(&self) -> Vec<Question> {
        let Self { dice, from, to } = *self;
        let ask = |question: Message| msg!("dice-ask", dice = dice.dice, n = dice.sides, question = question);
        let range = if from == to { msg!("dice-ask-sum", sum = from) } else { msg!("dice-ask-range") };
        let with_range = |message: Message| message.with("from", from).with("to", to);
        vec![
            Question::best_guess(BEST, dice.lowest()..=dice.highest(), |sum| sum).asking(ask(msg!("dice-ask-best"))),
            Question::best_chance(CHANCE, msg!("dice-figure-chance"), |sum| sum).asking(ask(msg!("dice-ask-chance"))),
            Question::chance(RANGE, with_range(msg!("dice-figure-range")), move |sum| (from..=to).contains(&sum))
                .asking(ask(with_range(range))),
        ]
    }

    fn is_light(&self) -> bool {
        self.dice.highest() <= 300
    }

    fn note(&self) -> Option<Notice> {
        let is_contest = self.dice.dice == 4 && (6..=10).contains(&self.dice.sides);
        (!is_contest).then(|| note!("dice-past-contest"))
    }

    fn implied(&self) -> Vec<ImpliedValue> {
        let sums = self.dice.lowest()..=self.dice.highest();
        vec![FROM.at(self.from, sums.clone()), TO.at(self.to, sums)]
    }

    fn kernel(&self) -> Option<Box<dyn Kernel>> {
        Some(Box::new(self.dice))
    }

    fn stage(&self) -> Option<Rc<dyn Playable>> {
        Some(Rc::new(self.dice))
    }

    fn slips(&self, question: &QuestionKey) -> Vec<Slip> {
        let middle = (self.dice.lowest() + self.dice.highest()) / 2;
        if *question == BEST {
            let reply = msg!("slip-dice-half", lowest = self.dice.lowest());
            return vec![Slip::new(Fraction::new(self.dice.highest(), 2u8), reply)];
        }
        self.dice.slips(if *question == RANGE { self.from..=self.to } else { middle..=middle })
    }

    fn scene(&self, random: &mut dyn Random) -> Option<Scene> {
        let faces = self.dice.throw(random);
        let (shown, hidden) = faces.split_at(faces.len().min(Scene::MOST_PIECES));
        let (listed, sum) = (Value::list(shown.to_vec()), faces.iter().sum::<u32>());
        let caption = msg!("dice-scene", faces = listed, sum = sum, hidden = hidden.len());
        Some(Scene::new(faces.into_iter().map(Piece::Die), caption))
    }

    fn layout(&self) -> Layout {
        let words = Layout::new(msg!("dice-axis"), msg!("dice-chart"), msg!("dice-table"), msg!("legend-best-guess"));
        Layout { marked: Some(self.from..=self.to), ..words }
    }

    fn answer(&self, solution: &Solution) -> Option<Message> {
        Some(match solution.exact.likeliest::<u32>()[..] {
            [sum] => msg!("dice-answer", sum = sum),
            [first, second] => msg!("dice-answer-two", first = first, second = second),
            _ => msg!("dice-answer-any", n = self.dice.sides),
        })
    }

    fn json(&self, Solution { exact, .. }: &Solution) -> serde_json::Value {
        let (total, best) = (exact.total().to_string(), exact.likeliest::<u32>());
        let mut json = serde_json::json!({ "total": total, "best": best, "from": self.from, "to": self.to });
        json["counts"] = self.dice.counts_in_decimal().into();
        json
    }

    fn race(&self, solution: &Solution) -> Option<Race> {
        solution.race_of_outcomes(&|sum| msg!("dice-sum", sum = sum).into())
    }

    fn cases(&self, sum: u32, solution: &Solution) -> Option<Cases<'_>> {
        Some(Cases::new(msg!("dice-cases", sum = sum), solution.exact.count(sum), cases::combinations(self.dice, sum)))
    }

    fn why(&self, solution: &Solution) -> Vec<Step> {
        why::derive(self.dice, &solution.exact)
    }
}
