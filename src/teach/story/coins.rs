use super::{Activity, Alternative, Exhibit, Illustration, Pile, Puzzle, Slider, Sliders, Sorting, Story};
use crate::math::{Strategy, pascal_row};
use crate::model::Asked;
use crate::model::prelude::*;
use crate::present::diagram::{Diagram, Hill, PascalFall};
use crate::problems::coins::Coins;
use std::rc::Rc;

pub const STORY: Story = Story {
    problem: "coins",
    steps: &[
        ("play", || Activity::Play(Rc::new(THREE), 4)),
        ("guess", guess),
        ("pile", pile),
        ("cases", cases),
        ("many", many),
        ("table", table),
        ("formula", || best_chance(Coins { n: 4, ..THREE })),
        ("contest", || best_chance(Coins { n: 7, m1: 3, m2: 4, ..THREE })),
    ],
    settles_guess: "cases",
    workshop: Some("workshop?game=C"),
};

const THREE: Coins = Coins { n: 3, c1: 1, c2: 2, m1: 2, m2: 3 };

fn guess() -> Activity {
    let (pairs, hidden) = (THREE.pairs(), THREE.round_of(&[1, 0, 0], None).tableau);
    let [four, six] = [1, 3].map(|twos| pairs.count(THREE.remainders(twos)));
    let choices = [("four", four > six), ("six", six > four), ("equal", four == six)];
    Activity::Guess(
        Illustration::Stage(hidden),
        choices.map(|(name, is_right)| Alternative::named(name, is_right)).into(),
    )
}

fn pile() -> Activity {
    Activity::Pile(Pile {
        columns: (0..=THREE.n).map(|twos| THREE.sum(twos).into()).collect(),
        axis: msg!("story-sum-axis"),
        trial: |random| THREE.toss(random).iter().sum::<u32>() as usize,
    })
}

fn cases() -> Activity {
    let strategy = Strategy::best(&THREE.pairs());
    let case = |sides: u32| {
        let coins = (0..THREE.n).rev().map(|coin| THREE.piece(sides >> coin & 1)).collect();
        (coins, (sides >> (THREE.n - 1)) as usize, sides.count_ones() as usize)
    };
    let group = |twos: u32| {
        let (hint, answer) = THREE.remainders(twos);
        let name = msg!("story-coins-group", sum = THREE.sum(twos), hint = hint, answer = answer);
        (name, strategy.guess_after(hint) == Some(answer))
    };
    Activity::Sort(Sorting::new(
        (0..1 << THREE.n).map(case).collect(),
        [THREE.c1, THREE.c2].map(|value| msg!("story-first-coin", value = value)).into(),
        (0..=THREE.n).map(group).collect(),
    ))
}

fn many() -> Activity {
    Activity::Slide(Sliders {
        sliders: vec![Slider::new("n", msg!("coins-parameter-n"), 2..=30, 3)],
        exhibit: |values| {
            let (n, row) = (values[0], Distribution::new((0u32..).zip(pascal_row(values[0]))));
            let peaks = row.peaks();
            let bar = |(index, count)| (row.share_as_float(count), peaks.contains(&index));
            let (sum, most) = (n + peaks[0] as u32, row.count_at(peaks[0]).clone());
            let caption = msg!("story-coins-hill", lowest = n, sum = sum, outcomes = most);
            let hill = Hill { first: n, shares: row.counts().enumerate().map(bar).collect(), caption };
            Exhibit { picture: Diagram::Hill(hill), formulas: Vec::new() }
        },
        is_goal: |values| values[0] >= 20,
    })
}

fn table() -> Activity {
    Activity::Slide(Sliders {
        sliders: vec![Slider::new("n", msg!("coins-parameter-n"), 1..=8, 3)],
        exhibit: |values| {
            let game = Coins { n: values[0], ..THREE };
            Exhibit {
                picture: Diagram::Pascal(PascalFall { best: Vec::new(), ..game.fall(&game.pairs()) }),
                formulas: Vec::new(),
            }
        },
        is_goal: |values| values[0] >= THREE.m1 * THREE.m2,
    })
}

fn best_chance(game: Coins) -> Activity {
    let (strategy, fall) = (Strategy::best(&game.pairs()), game.fall(&game.pairs()));
    let hits = Term::Sum(strategy.replies.iter().map(|reply| number(reply.hits.clone())).collect());
    Activity::Answer(Puzzle {
        asked: Asked::Chance,
        answer: strategy.chance(),
        slips: game.slips(true),
        help: Illustration::Diagram(Diagram::Pascal(PascalFall { best: Vec::new(), ..fall.clone() })),
        solved: Exhibit {
            picture: Diagram::Pascal(fall),
            formulas: vec![hits.over(Term::Power(2, game.n)).comes_to(&strategy.chance())],
        },
    })
}
