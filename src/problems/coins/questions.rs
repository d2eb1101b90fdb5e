use super::{Coins, blind_guess, tables, why};
use crate::math::{Reply, Strategy, pascal_row};
use crate::model::prelude::*;
use crate::model::{Guide, LazyTable, Playable, ROBOT_STARTERS, Race, json_counts};
use crate::present::chart::Chart;
use std::rc::Rc;

pub const N: Whole = Whole::new("n", 7, 1..=10_000).sliding_to(20);
pub const C1: Whole = Whole::new("c1", 1, 0..=1_000_000).sliding_to(10);
const C2: Whole = Whole::new("c2", 2, 0..=1_000_000).sliding_to(10);
pub const M1: Whole = Whole::new("m1", 3, 1..=100).sliding_to(10);
const M2: Whole = Whole::new("m2", 4, 1..=100).sliding_to(10);

const CHANCE: QuestionKey = QuestionKey::new("chance");
const BLIND: QuestionKey = QuestionKey::new("blind");
const GAIN: QuestionKey = QuestionKey::new("gain");

const MOST_GUESSES_LISTED: usize = 3;

pub fn problem() -> Problem {
    let solutions =
        programs!("solutions", "coins", ["code-coins", "code-letter", "code-comb"], ["code-coins", "code-ways"]);
    Problem::new("coins", msg!("coins-title"), set_up)
        .card(Piece::Coin { value: 2, is_second_side: false }, msg!("coins-teaser"))
        .parameter(N, msg!("coins-parameter-n"))
        .parameter(C1, msg!("coins-parameter-c1"))
        .parameter(C2, msg!("coins-parameter-c2"))
        .parameter(M1, msg!("coins-parameter-m1"))
        .parameter(M2, msg!("coins-parameter-m2"))
        .exercise(exercise(CHANCE, 2, 1, (2, 3)))
        .exercise(exercise(BLIND, 4, 1, (2, 3)))
        .exercise(exercise(CHANCE, 4, 1, (2, 3)))
        .exercise(exercise(CHANCE, 5, 1, (4, 2)))
        .exercise(exercise(CHANCE, 7, 1, (3, 4)).of_contest())
        .worksheet(worksheet_question)
        .task(ContestTask::of_casino("task-coins", "C"))
        .picture(&[Piece::Coin { value: 1, is_second_side: false }, Piece::Coin { value: 2, is_second_side: true }])
        .guide(Guide::new("hint-coins", ROBOT_STARTERS, solutions))
}

/// With coins whose sides differ by one.
fn exercise(key: QuestionKey, n: u32, c1: u32, (m1, m2): (u32, u32)) -> Exercise {
    Exercise::new(key).with(N, n).with(C1, c1).with(C2, c1 + 1).with(M1, m1).with(M2, m2)
}

fn worksheet_question(stream: &mut Stream) -> Exercise {
    let (n, c1) = (stream.between(3, 6), stream.between(1, 5));
    exercise(CHANCE, n, c1, [(2, 3), (3, 2), (3, 4), (2, 5)][stream.below(4) as usize])
}

fn set_up(settings: &Settings) -> Result<Coins> {
    let [n, c1, c2, m1, m2] = [N, C1, C2, M1, M2].map(|parameter| settings.get(parameter));
    Ok(Coins { n, c1, c2, m1, m2 })
}

impl Coins {
    pub fn piece(self, side: u32) -> Piece {
        Piece::Coin { value: [self.c1, self.c2][side as usize], is_second_side: side == 1 }
    }

    pub(super) fn describe(self, second_sides: u32) -> Message {
        let (hint, answer) = self.remainders(second_sides);
        let coins =
            msg!("coins-scene", first = self.n - second_sides, c1 = self.c1, second = second_sides, c2 = self.c2);
        coins.with("sum", self.sum(second_sides)).with("hint", hint).with("answer", answer)
    }
}

fn on_hint((hint, guess): (u32, u32)) -> Value {
    msg!("coins-on-hint", hint = hint, guess = guess).into()
}

impl Game for Coins {
    fn rules(&self) -> Message {
        msg!("coins-rules", n = self.n, c1 = self.c1, c2 = self.c2, m1 = self.m1, m2 = self.m2)
    }

    fn play(&self, random: &mut dyn Random) -> Result<Trial> {
        Ok(self.remainders(self.toss(random).iter().sum()).into())
    }

    fn exact(&self) -> Result<Exact> {
        Ok(Exact::Known(self.pairs()))
    }

    fn questions(&self) -> Vec<Question> {
        let (hint, answer) = (|(hint, _): (u32, u32)| hint, |(_, answer): (u32, u32)| answer);
        let informed = Question::best_chance(CHANCE, msg!("coins-figure-chance"), answer).after_hint(hint);
        let blind = Question::best_chance(BLIND, msg!("coins-figure-blind"), answer);
        vec![
            informed.clone().asking(msg!("coins-ask-chance", rules = self.rules())),
            blind.clone().asking(msg!("coins-ask-blind", rules = self.rules())),
            Question::gain(GAIN, msg!("coins-figure-gain"), [informed, blind]),
        ]
    }

    fn is_light(&self) -> bool {
        self.n <= 100 && self.m1 * self.m2 <= 400
    }

    fn note(&self) -> Option<Notice> {
        let is_contest = [self.n, self.c1, self.c2, self.m1, self.m2].iter().all(|value| (1..=10).contains(value));
        (!is_contest).then(|| note!("coins-past-contest"))
    }

    fn kernel(&self) -> Option<Box<dyn Kernel>> {
        Some(Box::new(*self))
    }

    fn stage(&self) -> Option<Rc<dyn Playable>> {
        Some(Rc::new(*self))
    }

    fn slips(&self, question: &QuestionKey) -> Vec<Slip> {
        Coins::slips(*self, *question == CHANCE)
    }

    fn scene(&self, random: &mut dyn Random) -> Option<Scene> {
        let sides = self.toss(random);
        Some(Scene::new(sides.iter().map(|&side| self.piece(side)), self.describe(sides.iter().sum())))
    }

    fn layout(&self) -> Layout {
        let (chart, table, highlight) = (msg!("coins-chart"), msg!("coins-table"), msg!("coins-legend-best"));
        Layout { axes: vec![msg!("coins-hint"), msg!("coins-remainder")], chart, table, highlight, marked: None }
    }

    fn best(&self, exact: &Distribution) -> Vec<usize> {
        let replies = Strategy::best(exact).replies;
        let is_best = |count: &UBig, reply: &Reply| reply.guess.is_some() && *count == reply.hits;
        let indices = 0..exact.outcomes().len();
        indices.filter(|&index| is_best(exact.count_at(index), &replies[index / self.m2 as usize])).collect()
    }

    fn answer(&self, Solution { exact, .. }: &Solution) -> Option<Message> {
        let (strategy, (guess, blind)) = (Strategy::best(exact), blind_guess(exact));
        let guesses: Vec<_> = strategy.replies.iter().filter_map(|reply| Some((reply.hint, reply.guess?))).collect();
        Some(if blind == strategy.chance() {
            msg!("coins-answer-always", guess = guess)
        } else if guesses.len() <= MOST_GUESSES_LISTED {
            msg!("coins-answer", guesses = Value::list(guesses.into_iter().map(on_hint)))
        } else {
            msg!("coins-answer-table")
        })
    }

    fn json(&self, Solution { exact, .. }: &Solution) -> serde_json::Value {
        let best: Vec<_> = Strategy::best(exact).replies.iter().map(|reply| reply.guess).collect();
        let mut json = serde_json::json!({ "total": exact.total().to_string(), "best": best });
        let row = |hint: u32| json_counts((0..self.m2).map(|answer| exact.count((hint, answer))));
        json["table"] = (0..self.m1).map(row).collect();
        json
    }

    /// The race after the commonest hint.
    fn race(&self, solution: &Solution) -> Option<Race> {
        let replies = Strategy::best(&solution.exact).replies;
        let Reply { hint, guess, .. } = replies.iter().rev().max_by_key(|reply| &reply.cases)?;
        let index = |answer: u32| self.index_of((*hint, answer)) as usize;
        let mut rivals = (0..self.m2).filter(|&answer| Some(answer) != *guess).map(index);
        solution.race_between(index((*guess)?), &mut rivals, &|pair| on_hint(pair.get()))
    }

    fn charts(&self, solution: &Solution) -> Vec<Chart> {
        vec![tables::grid(*self, solution)]
    }

    fn tables<'a>(&'a self, solution: &'a Solution) -> Vec<LazyTable<'a>> {
        let mut pairs = solution.usual_table();
        pairs.table.focus = 0;
        vec![tables::hints(*self, &solution.exact), pairs]
    }

    fn cases(&self, index: u32, solution: &Solution) -> Option<Cases<'_>> {
        let pair @ (hint, answer) = self.pair_at(index);
        let case = |(seconds, weight)| {
            let pieces = [self.piece(0), Piece::Times(self.n - seconds), self.piece(1), Piece::Times(seconds)];
            Case { scene: Scene::new(pieces, self.describe(seconds)), weight }
        };
        let throws = (0..).zip(pascal_row(self.n)).filter(move |(seconds, _)| self.remainders(*seconds) == pair);
        Some(Cases::new(
            msg!("coins-cases", hint = hint, answer = answer),
            solution.exact.count(pair),
            throws.map(case),
        ))
    }

    fn why(&self, solution: &Solution) -> Vec<Step> {
        why::derive(*self, &solution.exact)
    }
}
