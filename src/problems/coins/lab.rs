use super::{Coins, RemainderTable};
use crate::message::{Message, Notice, Result};
use crate::present::picture::{Piece, Scene};
use crate::problems::parameters::{Parameter, Settings};
use crate::problems::{Exercise, Problem, Setup, Solution};
use crate::random::Stream;
use crate::simulate::Game;

pub static PROBLEM: Problem = Problem {
    name: "coins",
    emblem: Piece::Coin { value: 2, is_second_side: false },
    parameters: &[
        Parameter::whole("n", 7, 1..=10_000, 20),
        Parameter::whole("c1", 1, 0..=1_000_000, 10),
        Parameter::whole("c2", 2, 0..=1_000_000, 10),
        Parameter::whole("m1", 3, 1..=100, 10),
        Parameter::whole("m2", 4, 1..=100, 10),
    ],
    set_up,
    exercises: &[
        Exercise::new("n=2&c1=1&c2=2&m1=2&m2=3", "chance"),
        Exercise::new("n=4&c1=1&c2=2&m1=2&m2=3", "blind"),
        Exercise::new("n=4&c1=1&c2=2&m1=2&m2=3", "chance"),
        Exercise::new("n=5&c1=1&c2=2&m1=4&m2=2", "chance"),
        Exercise::of_contest("n=7&c1=1&c2=2&m1=3&m2=4", "chance"),
    ],
    worksheet_question,
};

fn set_up(settings: &Settings) -> Result<Box<dyn Setup>> {
    let [n, c1, c2, m1, m2] = ["n", "c1", "c2", "m1", "m2"].map(|name| settings.whole(name));
    Ok(Box::new(Coins { n, c1, c2, m1, m2 }))
}

fn worksheet_question(stream: &mut Stream) -> (String, &'static str) {
    let (n, c1) = (stream.between(3, 6), stream.between(1, 5));
    let (m1, m2) = [(2, 3), (3, 2), (3, 4), (2, 5)][stream.below(4) as usize];
    (format!("n={n}&c1={c1}&c2={}&m1={m1}&m2={m2}", c1 + 1), "chance")
}

impl Coins {
    pub(super) fn piece(self, is_second_side: bool) -> Piece {
        Piece::Coin { value: if is_second_side { self.c2 } else { self.c1 }, is_second_side }
    }

    pub(super) fn describe(self, second_sides: u32) -> Message {
        let (hint, answer) = self.remainders(second_sides);
        let (first, sum) = (self.n - second_sides, self.sum(second_sides));
        msg!(
            "coins-scene",
            first = first,
            c1 = self.c1,
            second = second_sides,
            c2 = self.c2,
            sum = sum,
            hint = hint,
            answer = answer
        )
    }
}

impl Setup for Coins {
    fn rules(&self) -> Message {
        msg!("coins-rules", n = self.n, c1 = self.c1, c2 = self.c2, m1 = self.m1, m2 = self.m2)
    }

    fn question(&self, key: &str) -> Message {
        if key == "blind" {
            msg!("coins-ask-blind", rules = self.rules())
        } else {
            msg!("coins-ask-chance", rules = self.rules())
        }
    }

    fn prediction(&self) -> &'static str {
        "chance"
    }

    fn notes(&self) -> Vec<Notice> {
        let is_contest = [self.n, self.c1, self.c2, self.m1, self.m2].iter().all(|value| (1..=10).contains(value));
        (!is_contest).then(|| note!("coins-past-contest")).into_iter().collect()
    }

    fn is_light(&self) -> bool {
        self.n <= 100 && self.m1 * self.m2 <= 400
    }

    fn game(&self) -> Box<dyn Game> {
        Box::new(*self)
    }

    fn scene(&self, draws: &[u16]) -> Scene {
        let second_sides = draws.iter().map(|&side| u32::from(side)).sum();
        Scene::new(draws.iter().map(|&side| self.piece(side == 1)), self.describe(second_sides))
    }

    fn solve(&self) -> Box<dyn Solution> {
        Box::new(RemainderTable::new(*self))
    }
}
