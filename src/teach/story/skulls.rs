use super::{Activity, Alternative, Exhibit, Illustration, Pile, Puzzle, Sorting, Story};
use crate::model::prelude::*;
use crate::model::{Asked, Playable};
use crate::present::diagram::Diagram;
use crate::problems::skulls::{Ledger, Skulls};
use std::rc::Rc;

pub const STORY: Story = Story {
    problem: "skulls",
    steps: &[
        ("play", || Activity::Play(Rc::new(crowd(9)), 4)),
        ("guess", guess),
        ("pile", pile),
        ("cases", cases),
        ("crowd", || Activity::Play(Rc::new(crowd(1000)), 3)),
        ("formula", formula),
        ("contest", contest),
    ],
    settles_guess: "formula",
    workshop: None,
};

const PRIZE: u32 = 2;
const LARGEST_PROFIT_APART: u32 = 3;

fn crowd(players: u32) -> Skulls {
    Skulls { players, prize: Fraction::whole(PRIZE) }
}

fn before_the_drop(players: u32) -> Illustration {
    Illustration::Stage(crowd(players).round(0, 0, &[]).tableau)
}

fn guess() -> Activity {
    let choices = [("often", false), ("sometimes", false), ("never", true)];
    Activity::Guess(before_the_drop(9), choices.map(|(name, is_right)| Alternative::named(name, is_right)).into())
}

fn pile() -> Activity {
    let profits = (0..LARGEST_PROFIT_APART).map(Value::from).chain([format!("{LARGEST_PROFIT_APART}+").into()]);
    Activity::Pile(Pile {
        columns: [msg!("story-tie").into(), msg!("story-loss").into()].into_iter().chain(profits).collect(),
        axis: msg!("story-profit-axis"),
        trial: |random| {
            let game = crowd(9);
            let profit = game.payout(game.drop_tails(random)).map(|payout| payout.profit.to_f64());
            profit.map_or(0, |profit| (profit.clamp(-1.0, LARGEST_PROFIT_APART.into()) + 2.0) as usize)
        },
    })
}

fn cases() -> Activity {
    let case = |number: u8| {
        let choices = [number / 9, number / 3 % 3, number % 3];
        let tails = [0, 1, 2].map(|skull| choices.iter().filter(|&&choice| choice == skull).count() as u32);
        let end = crowd(3).payout(tails).map_or(1, |payout| if payout.profit.is_positive() { 0 } else { 2 });
        (vec![Piece::Drops(choices)], choices[0].into(), end)
    };
    Activity::Sort(Sorting::new(
        (0..27).map(case).collect(),
        (1..=3).map(|skull| msg!("story-first-player", skull = skull)).collect(),
        vec![(msg!("story-shaman-gains"), true), (msg!("story-tie"), false), (msg!("story-shaman-loses"), false)],
    ))
}

fn formula() -> Activity {
    let tails @ [a, b, c] = [3, 7, 9];
    let (first, second) = (|| Term::Letter('A', a), || Term::Letter('B', b));
    let profit = first().plus(second()).minus(number(PRIZE).times(first()));
    let slip = |value: u32, reply| Slip::new(Fraction::whole(value), reply);
    Activity::Answer(Puzzle {
        asked: Asked::Amount,
        answer: profit.value(),
        slips: vec![
            slip(a + b, msg!("slip-skulls-unpaid")),
            slip(a + b - PRIZE, msg!("slip-skulls-one-winner")),
            slip(a + b + c - PRIZE * a, msg!("slip-skulls-fullest")),
        ],
        help: Illustration::Diagram(Diagram::Piles(tails, false)),
        solved: Exhibit {
            picture: Diagram::Piles(tails, true),
            formulas: vec![profit.equals(second().minus(first())).equals(number(b - a))],
        },
    })
}

fn contest() -> Activity {
    let pays = |players: &u32| {
        let game = crowd(*players);
        Ledger::of(&game.gaps()).profit(&game.prize).is_some_and(|profit| profit.is_positive())
    };
    let fewest = (1..).find(pays);
    let from = |(name, players): (_, u32)| Alternative {
        name,
        value: Some(format!("H ≥ {players}").into()),
        is_right: Some(players) == fewest,
    };
    let choices = [("one", 1), ("two", 2), ("three", 3), ("six", 6)].map(from);
    Activity::Choose(before_the_drop(6), choices.into_iter().chain([Alternative::named("small", false)]).collect())
}
