use super::{Activity, Alternative, Exhibit, Illustration, Pile, Puzzle, Slider, Sliders, Sorting, Story};
use crate::model::Asked;
use crate::model::prelude::*;
use crate::present::picture::Door;
use crate::problems::doors::{Doors, DoorsHost};
use std::rc::Rc;

pub const STORY: Story = Story {
    problem: "doors",
    steps: &[
        ("play", || Activity::Play(Rc::new(THREE), 4)),
        ("guess", guess),
        ("pile", pile),
        ("cases", cases),
        ("hundred", || Activity::Play(Rc::new(doors(100, 98)), 2)),
        ("four", || chance_of_switching(doors(4, 1))),
        ("formula", formula),
        ("contest", || chance_of_switching(doors(5, 2))),
    ],
    settles_guess: "cases",
    workshop: Some("workshop?game=B"),
};

const THREE: Doors = doors(3, 1);

const fn doors(doors: u32, opened: u32) -> Doors {
    Doors { doors, opened, host: DoorsHost::Knows }
}

/// You have pointed at the first door, and the host has opened the last ones.
fn before_the_guess(game: Doors) -> Illustration {
    let opened: Vec<u32> = (game.doors - game.opened + 1..=game.doors).collect();
    Illustration::Stage(game.round_of(0, &opened, &[1]).tableau)
}

fn guess() -> Activity {
    let choice =
        |name, count: u32, total: u32| Alternative::of_value(name, Fraction::new(count, total), &THREE.switch());
    Activity::Guess(before_the_guess(THREE), vec![choice("third", 1, 3), choice("half", 1, 2), choice("more", 2, 3)])
}

fn pile() -> Activity {
    Activity::Pile(Pile {
        columns: vec![msg!("story-staying-wins").into(), msg!("story-switching-wins").into()],
        axis: msg!("story-doors-axis"),
        trial: |random| usize::from(!THREE.staying_wins(random)),
    })
}

fn cases() -> Activity {
    let case = |pick: u32, prize: u32| {
        let door = |number| Door { number, has_prize: number == prize, is_picked: number == pick, ..Door::default() };
        ((1..=3).map(door).map(Piece::Door).collect(), pick as usize - 1, usize::from(pick != prize))
    };
    Activity::Sort(Sorting::new(
        (1..=3).flat_map(|pick| (1..=3).map(move |prize| case(pick, prize))).collect(),
        (1..=3).map(|door| msg!("story-you-point", door = door)).collect(),
        vec![(msg!("story-staying-wins"), false), (msg!("story-switching-wins"), true)],
    ))
}

fn working(game: Doors) -> Formula {
    let elsewhere = Fraction::new(game.doors - 1, game.doors);
    Term::from(&elsewhere).times(number(1).over(number(game.others()))).comes_to(&game.switch())
}

fn chance_of_switching(game: Doors) -> Activity {
    Activity::Answer(Puzzle {
        asked: Asked::Chance,
        answer: game.switch(),
        slips: game.slips(true),
        help: before_the_guess(game),
        solved: Exhibit { picture: game.shares(), formulas: vec![working(game)] },
    })
}

fn formula() -> Activity {
    let opened = Slider { below_first: Some(2), ..Slider::new("k", msg!("doors-parameter-k"), 1..=10, 1) };
    Activity::Slide(Sliders {
        sliders: vec![Slider::new("n", msg!("doors-parameter-n"), 3..=12, 8), opened],
        exhibit: |values| {
            let (game, n) = (doors(values[0], values[1]), || Term::Letter('n', values[0]));
            let closed = n().minus(number(1)).minus(Term::Letter('k', game.opened));
            let letters = n().minus(number(1)).over(n()).times(number(1).over(closed));
            Exhibit {
                picture: game.shares(),
                formulas: vec![letters.equals(working(game).first).comes_to(&game.switch())],
            }
        },
        is_goal: |values| doors(values[0], values[1]).switch() > Fraction::new(1, 2u8),
    })
}
