use super::{FirstAsk, HAND, UNSEEN};
use crate::model::prelude::*;
use crate::model::{GO_FISH_STARTERS, Guide, Playable, Race};
use std::rc::Rc;

pub const NAME: &str = "go-fish";

const HELD: Whole = Whole::new("held", 1, 1..=3);

const CHANCE: QuestionKey = QuestionKey::new("chance");
const POKER: QuestionKey = QuestionKey::new("poker");
const MEAN: QuestionKey = QuestionKey::new("mean");

/// Which rank is asked for changes nothing, so the pictures ask for sevens.
const WANTED_CARD: Piece = Piece::Card { rank: Some(7), is_marked: true };
const OTHER_CARD: Piece = Piece::Card { rank: None, is_marked: false };

pub fn problem() -> Problem {
    let solutions = programs!("solutions", "go_fish", ["code-fish", "code-fours", "code-take"]);
    Problem::new(NAME, msg!("go-fish-title"), |settings| Ok(FirstAsk { held: settings.get(HELD) }))
        .card(WANTED_CARD, msg!("go-fish-teaser"))
        .parameter(HELD, msg!("go-fish-parameter-held"))
        .exercise(Exercise::new(CHANCE).with(HELD, 3))
        .exercise(Exercise::new(MEAN).with(HELD, 2))
        .exercise(Exercise::new(CHANCE).with(HELD, 2))
        .exercise(Exercise::new(CHANCE).with(HELD, 1))
        .exercise(Exercise::new(POKER).with(HELD, 1))
        .worksheet(worksheet_question)
        .task(ContestTask { key: "task-go-fish", preamble: None, sample: Some("Go Fish 2") })
        .picture(&[OTHER_CARD, WANTED_CARD, OTHER_CARD])
        .guide(Guide::new("hint-go-fish", GO_FISH_STARTERS, solutions))
        .with_card_game()
}

fn worksheet_question(stream: &mut Stream) -> Exercise {
    let held = stream.between(1, 3);
    Exercise::new([CHANCE, MEAN, POKER][stream.below(3) as usize].clone()).with(HELD, held)
}

impl FirstAsk {
    pub fn slips_of_chance(self) -> Vec<Slip> {
        vec![
            Slip::new(Fraction::new(1, 2u8), msg!("slip-fish-half")),
            Slip::new(Fraction::new(HAND * self.wanted(), UNSEEN), msg!("slip-fish-added")),
            Slip::new(Fraction::new(HAND, UNSEEN), msg!("slip-fish-one")),
            Slip::new(Fraction::new(HAND, UNSEEN + HAND), msg!("slip-fish-forty")),
        ]
    }
}

impl Game for FirstAsk {
    fn rules(&self) -> Message {
        msg!("first-ask-rules", held = self.held)
    }

    fn play(&self, random: &mut dyn Random) -> Result<Trial> {
        Ok(self.deal(random).iter().sum::<u32>().into())
    }

    fn exact(&self) -> Result<Exact> {
        Ok(Exact::Known(self.hands()))
    }

    fn questions(&self) -> Vec<Question> {
        let wanted = self.wanted();
        vec![
            Question::chance(CHANCE, msg!("first-ask-figure-chance"), |cards: u32| cards > 0)
                .asking(msg!("first-ask-ask-chance", rules = self.rules())),
            Question::chance(POKER, msg!("first-ask-figure-poker"), move |cards: u32| cards == wanted)
                .asking(msg!("first-ask-ask-poker", rules = self.rules())),
            Question::mean(MEAN, msg!("first-ask-figure-mean"), |cards: u32| cards)
                .asking(msg!("first-ask-ask-mean", rules = self.rules())),
        ]
    }

    fn is_light(&self) -> bool {
        true
    }

    fn kernel(&self) -> Option<Box<dyn Kernel>> {
        Some(Box::new(*self))
    }

    fn stage(&self) -> Option<Rc<dyn Playable>> {
        Some(Rc::new(*self))
    }

    fn slips(&self, question: &QuestionKey) -> Vec<Slip> {
        if *question == CHANCE { self.slips_of_chance() } else { Vec::new() }
    }

    fn scene(&self, random: &mut dyn Random) -> Option<Scene> {
        let hand = self.deal(random);
        let pieces = hand.iter().map(|&card| [OTHER_CARD, WANTED_CARD][card as usize]);
        Some(Scene::new(pieces, msg!("first-ask-scene", cards = hand.iter().sum::<u32>())))
    }

    fn layout(&self) -> Layout {
        Layout::new(msg!("first-ask-axis"), msg!("first-ask-chart"), msg!("first-ask-table"), msg!("legend-likeliest"))
    }

    fn answer(&self, solution: &Solution) -> Option<Message> {
        Some(msg!("first-ask-answer", cards = solution.exact.likeliest::<u32>()[0]))
    }

    fn json(&self, solution: &Solution) -> serde_json::Value {
        solution.json_of_counts()
    }

    fn race(&self, solution: &Solution) -> Option<Race> {
        solution.race_of_outcomes(&|cards| msg!("first-ask-cards", cards = cards).into())
    }

    fn cases(&self, cards: u32, solution: &Solution) -> Option<Cases<'_>> {
        let case = move |chosen: u32| {
            let which = (1..=self.wanted()).filter(|card| chosen >> (card - 1) & 1 == 1);
            let pieces = which.clone().map(|_| WANTED_CARD).chain([OTHER_CARD, Piece::Times(HAND - cards)]);
            let (which, rest, others) = (Value::list(which), HAND - cards, UNSEEN - self.wanted());
            let caption = msg!("first-ask-case", cards = cards, which = which, rest = rest, others = others);
            Case { scene: Scene::new(pieces, caption), weight: self.fillings(cards) }
        };
        let choices = (0..1u32 << self.wanted()).filter(move |chosen| chosen.count_ones() == cards);
        Some(Cases::new(msg!("first-ask-cases", cards = cards), solution.exact.count(cards), choices.map(case)))
    }

    fn why(&self, Solution { exact, .. }: &Solution) -> Vec<Step> {
        let (wanted, others) = (self.wanted(), UNSEEN - self.wanted());
        let (all, with) = (|| number(exact.total().clone()), |cards: u32| number(exact.count(cards).clone()));
        let with_one = Term::Choose(wanted, 1).times(Term::Choose(others, HAND - 1));
        let chance = all().minus(with(0)).over(all()).comes_to(&exact.share(exact.total() - exact.count(0)));
        let none = msg!("first-ask-why-none", wanted = wanted, others = others);
        vec![
            Step::shows(msg!("first-ask-why-hands"), Term::Choose(UNSEEN, HAND).equals(all())),
            Step::shows(none, Term::Choose(others, HAND).equals(with(0))),
            Step::shows(msg!("first-ask-why-one", others = others), with_one.equals(with(1))),
            Step::shows(msg!("first-ask-why-chance"), chance).beside(self.shares()),
        ]
    }
}
