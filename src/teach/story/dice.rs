use super::{Activity, Alternative, Exhibit, Illustration, Pile, Puzzle, Slider, Sliders, Sorting, Story};
use crate::model::Asked;
use crate::model::prelude::*;
use crate::present::diagram::{Diagram, SlidingWindow};
use crate::problems::dice::Dice;
use std::rc::Rc;

pub const STORY: Story = Story {
    problem: "dice",
    steps: &[
        ("play", || Activity::Play(Rc::new(TWO), 5)),
        ("guess", guess),
        ("pile", pile),
        ("cases", cases),
        ("ten", ten),
        ("window", window),
        ("many", many),
        ("formula", formula),
        ("contest", contest),
    ],
    settles_guess: "cases",
    workshop: Some("workshop?game=A"),
};

const TWO: Dice = usual(2);

const fn usual(dice: u32) -> Dice {
    Dice { sides: 6, dice }
}

fn best(game: Dice) -> u32 {
    game.sums().likeliest()[0]
}

fn guess() -> Activity {
    let sum = |name, sum: u32| Alternative::of_value(name, sum, &best(TWO));
    let choices =
        vec![sum("low", 2), sum("six", 6), sum("seven", 7), sum("high", 12), Alternative::named("equal", false)];
    Activity::Guess(Illustration::Stage(TWO.round_of(&[], None).tableau), choices)
}

fn pile() -> Activity {
    Activity::Pile(Pile {
        columns: (TWO.lowest()..=TWO.highest()).map(Value::from).collect(),
        axis: msg!("story-sum-axis"),
        trial: |random| (TWO.throw(random).iter().sum::<u32>() - TWO.lowest()) as usize,
    })
}

fn cases() -> Activity {
    let case = |first, second| (vec![Piece::Pair([first, second])], first as usize - 1, (first + second - 2) as usize);
    Activity::Sort(Sorting::new(
        (1..=6).flat_map(|first| (1..=6).map(move |second| case(first, second))).collect(),
        (1..=6).map(|face| msg!("story-first-die", face = face)).collect(),
        (2..=12).map(|sum| (msg!("story-sum", sum = sum), sum == best(TWO))).collect(),
    ))
}

fn ten() -> Activity {
    let (answer, grid) = (TWO.sums().chance(10u32), |marked| Diagram::SumGrid { sides: 6, marked });
    Activity::Answer(Puzzle {
        asked: Asked::Chance,
        slips: TWO.slips(10..=10),
        help: Illustration::Diagram(grid(None)),
        solved: Exhibit { picture: grid(Some(10)), formulas: vec![Formula::of(&answer)] },
        answer,
    })
}

fn window() -> Activity {
    Activity::Slide(Sliders {
        sliders: vec![Slider::new("sum", msg!("story-sum-of-three"), 3..=18, 4)],
        exhibit: |values| Exhibit {
            picture: Diagram::Window(SlidingWindow { is_growing: true, ..usual(3).window(values[0]) }),
            formulas: Vec::new(),
        },
        is_goal: |values| values[0] == usual(3).highest(),
    })
}

fn many() -> Activity {
    Activity::Slide(Sliders {
        sliders: vec![Slider::new("dice", msg!("dice-parameter-dice"), 1..=40, 1)],
        exhibit: |values| {
            let game = usual(values[0]);
            Exhibit { picture: game.hill(&game.sums(), msg!("diagram-sums")), formulas: Vec::new() }
        },
        is_goal: |values| values[0] >= 30,
    })
}

fn formula() -> Activity {
    Activity::Slide(Sliders {
        sliders: vec![Slider::new("n", msg!("dice-parameter-n"), 2..=12, 2)],
        exhibit: |values| {
            let (game, n) = (Dice { sides: values[0], dice: 4 }, || Term::Letter('n', values[0]));
            let middle = number(4).plus(number(4).times(n())).over(number(2));
            let formula = middle.equals(number(2).times(n().plus(number(1)))).equals(number(best(game)));
            let caption = msg!("story-sums-of-four", highest = game.highest(), best = best(game));
            Exhibit { picture: game.hill(&game.sums(), caption), formulas: vec![formula] }
        },
        is_goal: |values| best(Dice { sides: values[0], dice: 4 }) == 22,
    })
}

fn contest() -> Activity {
    let (game, sum) = (usual(4), best(usual(4)));
    let (answer, window) = (game.sums().chance(sum), game.window(sum));
    let outcomes = Term::Sum(window.terms().into_iter().map(number).collect());
    let mut slips = game.slips(sum..=sum);
    slips
        .push(Slip::new(Fraction::new(answer.count.clone(), usual(3).sums().total().clone()), msg!("slip-dice-total")));
    Activity::Answer(Puzzle {
        asked: Asked::Chance,
        slips,
        help: Illustration::Diagram(Diagram::Window(SlidingWindow { after: Vec::new(), ..window.clone() })),
        solved: Exhibit {
            formulas: vec![outcomes.over(Term::Power(6, 4)).comes_to(&answer)],
            picture: Diagram::Window(window),
        },
        answer,
    })
}
