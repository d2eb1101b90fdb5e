use crate::message::{Message, Notice, Result};
use crate::present::picture::{Piece, Scene};
use crate::problems::parameters::{Parameter, Settings};
use crate::problems::{Asked, Exercise, Problem, Setup, Solution};
use crate::random::Stream;
use crate::simulate::Game;

pub static PROBLEM: Problem = Problem {
    name: "go-fish",
    emblem: WANTED_CARD,
    parameters: &[Parameter::whole("held", 1, 1..=3, 3)],
    set_up,
    exercises: &[
        Exercise::new("held=3", "chance"),
        Exercise::new("held=2", "mean"),
        Exercise::new("held=2", "chance"),
        Exercise::new("held=1", "chance"),
        Exercise::new("held=1", "poker"),
    ],
    worksheet_question,
};

/// Which rank is asked for changes nothing, so the pictures ask for sevens.
pub(super) const WANTED_CARD: Piece = Piece::Card { rank: Some(7), is_marked: true };
pub(super) const OTHER_CARD: Piece = Piece::Card { rank: None, is_marked: false };

/// The cards that player 1 cannot see, and how many of them the asked opponent holds.
pub(super) const UNSEEN: u32 = 30;
pub(super) const HAND: u32 = 10;

/// Player 1's first ask.
#[derive(Clone, Copy)]
pub(super) struct FirstAsk {
    pub held: u32,
}

impl FirstAsk {
    /// The unseen cards of the rank that he asks for.
    pub fn wanted(self) -> u32 {
        4 - self.held
    }
}

fn set_up(settings: &Settings) -> Result<Box<dyn Setup>> {
    Ok(Box::new(FirstAsk { held: settings.whole("held") }))
}

fn worksheet_question(stream: &mut Stream) -> (String, &'static str) {
    (format!("held={}", stream.between(1, 3)), ["chance", "mean", "poker"][stream.below(3) as usize])
}

impl Setup for FirstAsk {
    fn rules(&self) -> Message {
        msg!("first-ask-rules", held = self.held)
    }

    fn question(&self, key: &str) -> Message {
        match key {
            "mean" => msg!("first-ask-ask-mean", rules = self.rules()),
            "poker" => msg!("first-ask-ask-poker", rules = self.rules()),
            _ => msg!("first-ask-ask-chance", rules = self.rules()),
        }
    }

    fn asked(&self, key: &str) -> Asked {
        if key == "mean" { Asked::Amount } else { Asked::Chance }
    }

    fn prediction(&self) -> &'static str {
        "chance"
    }

    fn notes(&self) -> Vec<Notice> {
        Vec::new()
    }

    fn is_light(&self) -> bool {
        true
    }

    fn game(&self) -> Box<dyn Game> {
        Box::new(*self)
    }

    fn scene(&self, draws: &[u16]) -> Scene {
        let mut received = 0;
        let mut deal = |&place: &u16| {
            let is_wanted = u32::from(place) < self.wanted() - received;
            received += u32::from(is_wanted);
            if is_wanted { WANTED_CARD } else { OTHER_CARD }
        };
        let hand: Vec<Piece> = draws.iter().map(&mut deal).collect();
        Scene::new(hand, msg!("first-ask-scene", cards = received))
    }

    fn solve(&self) -> Box<dyn Solution> {
        Box::new(*self)
    }
}
