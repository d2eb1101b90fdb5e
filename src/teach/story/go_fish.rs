use super::{Activity, Alternative, Exhibit, Illustration, Pile, Puzzle, Slider, Sliders, Sorting, Story};
use crate::model::prelude::*;
use crate::model::{Asked, Playable};
use crate::present::diagram::{Area, AreaRow, Diagram, Tone};
use crate::present::round::Tableau;
use crate::problems::go_fish::game::{FishAnswer, FishGame, samples};
use crate::problems::go_fish::{FirstAsk, HAND, RaceToFour, RuleQuiz, UNSEEN, spread};
use std::rc::Rc;

pub const STORY: Story = Story {
    problem: "go-fish",
    steps: &[
        ("play", || Activity::Play(Rc::new(RaceToFour), 1)),
        ("guess", guess),
        ("pile", pile),
        ("cases", cases),
        ("hand", hand),
        ("formula", formula),
        ("rules", || Activity::Play(Rc::new(RuleQuiz), 3)),
        ("contest", contest),
    ],
    settles_guess: "cases",
    workshop: Some("workshop?game=go-fish"),
};

const ONE_MISSING: FirstAsk = FirstAsk { held: 3 };

fn before_asking(game: FirstAsk) -> Illustration {
    Illustration::Stage(game.round(1, 0, &[]).tableau)
}

fn guess() -> Activity {
    let right = ONE_MISSING.hands().chance(1u32);
    let choice = |(name, total): (_, u32)| Alternative::of_value(name, Fraction::new(1, total), &right);
    let choices = [("thirtieth", 30), ("quarter", 4), ("third", 3), ("half", 2)].map(choice);
    Activity::Guess(before_asking(ONE_MISSING), choices.into())
}

fn pile() -> Activity {
    Activity::Pile(Pile {
        columns: vec![msg!("story-he-lacks").into(), msg!("story-he-has").into()],
        axis: msg!("story-fish-axis"),
        trial: |random| ONE_MISSING.deal(random).iter().sum::<u32>() as usize,
    })
}

fn cases() -> Activity {
    let card = Piece::Card { rank: None, is_marked: false };
    let case = |place: u32| (vec![card], (place / HAND) as usize, usize::from(place >= HAND));
    Activity::Sort(Sorting::new(
        (0..UNSEEN).map(case).collect(),
        vec![msg!("player", player = 2), msg!("player", player = 3), msg!("stage-deck")],
        vec![(msg!("story-he-has"), true), (msg!("story-he-lacks"), false)],
    ))
}

fn hand() -> Activity {
    Activity::Slide(Sliders {
        sliders: vec![Slider::new("cards", msg!("story-cards-held"), 1..=UNSEEN, 3)],
        exhibit: |values| {
            let area = |name, parts, tone| Area { name, parts, each: Fraction::new(1, UNSEEN), tone };
            let held = area(msg!("story-his-cards"), values[0], Tone::Best);
            let areas = vec![held, area(msg!("story-other-cards"), UNSEEN - values[0], Tone::Idle)];
            let picture = Diagram::Areas(vec![AreaRow { title: msg!("story-unseen-cards"), areas }]);
            Exhibit { picture, formulas: vec![Formula::of(&Fraction::new(values[0], UNSEEN))] }
        },
        is_goal: |values| values[0] == UNSEEN,
    })
}

fn formula() -> Activity {
    let game = FirstAsk { held: 2 };
    let answer = (&Fraction::ONE - &game.hands().chance(0u32)).reduced();
    let elsewhere = |placed: u32| number(UNSEEN - HAND - placed).over(number(UNSEEN - placed));
    let mut slips = game.slips_of_chance();
    slips.push(Slip::new(game.hands().chance(0u32), msg!("slip-fish-neither")));
    let neither_if_alike = elsewhere(0).times(elsewhere(0)).value();
    slips.extend(
        [&Fraction::ONE - &neither_if_alike, neither_if_alike].map(|value| Slip::new(value, msg!("slip-fish-alike"))),
    );
    let formula = number(1).minus(elsewhere(0).times(elsewhere(1))).comes_to(&answer);
    let solved = Exhibit { picture: game.shares(), formulas: vec![formula] };
    Activity::Answer(Puzzle { asked: Asked::Chance, answer, slips, help: before_asking(game), solved })
}

/// The first two moves of the second sample.
fn contest() -> Activity {
    let [_, sample, _] = samples();
    let game = FishGame { moves: sample.moves[..2].to_vec(), ..sample };
    let output = |(name, received, pokers): (_, u32, u32)| Alternative {
        name,
        value: Some(msg!("story-fish-output", received = received, pokers = pokers).into()),
        is_right: game.answer() == FishAnswer { received, pokers: [pokers, 0, 0] },
    };
    let choices = [("turn", 3, 1), ("cards", 2, 4), ("right", 2, 1), ("held", 4, 1)].map(output);
    Activity::Choose(Illustration::Stage(Tableau::Cards(spread(&game.replay().start, None, false))), choices.into())
}
