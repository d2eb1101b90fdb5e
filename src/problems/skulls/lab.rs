use super::{Ledger, MOST_PLAYERS, Skulls};
use crate::message::{Message, Notice, Result};
use crate::present::picture::{Piece, Scene};
use crate::problems::parameters::{Kind, Parameter, Settings};
use crate::problems::{Asked, Exercise, Problem, Setup, Solution};
use crate::random::Stream;
use crate::simulate::Game;

pub static PROBLEM: Problem = Problem {
    name: "skulls",
    emblem: Piece::Skull { tails: 3 },
    parameters: &[
        Parameter::whole("players", 6, 1..=MOST_PLAYERS, 30),
        Parameter { name: "prize", kind: Kind::Amount { default: 2, most: 1000, slider_end: 6 } },
    ],
    set_up,
    exercises: &[
        Exercise::new("players=3", "decided"),
        Exercise::new("players=4", "decided"),
        Exercise::new("players=5", "profit"),
        Exercise::new("players=6", "profit"),
        Exercise::new("players=6", "break_even"),
    ],
    worksheet_question,
};

fn set_up(settings: &Settings) -> Result<Box<dyn Setup>> {
    Ok(Box::new(Skulls { players: settings.whole("players"), prize: settings.amount("prize") }))
}

fn worksheet_question(stream: &mut Stream) -> (String, &'static str) {
    let players = stream.between(4, 8);
    match stream.below(3) {
        // This question does not mention the prize, so two prizes would pass for two questions.
        0 => (format!("players={players}"), "decided"),
        _ => (format!("players={players}&prize={}", stream.between(1, 5)), "profit"),
    }
}

impl Setup for Skulls {
    fn rules(&self) -> Message {
        msg!("skulls-rules", players = self.players, prize = self.prize.clone())
    }

    fn question(&self, key: &str) -> Message {
        match key {
            "profit" => msg!("skulls-ask-profit", rules = self.rules()),
            "break_even" => msg!("skulls-ask-break-even", rules = self.rules()),
            _ => msg!("skulls-ask-decided", players = self.players),
        }
    }

    fn asked(&self, key: &str) -> Asked {
        if key == "decided" { Asked::Chance } else { Asked::Amount }
    }

    fn prediction(&self) -> &'static str {
        "decided"
    }

    fn notes(&self) -> Vec<Notice> {
        // In a larger crowd an empty skull is rarer than one throw in a thousand.
        (3..20).contains(&self.players).then(|| note!("skulls-empty")).into_iter().collect()
    }

    fn is_light(&self) -> bool {
        self.players <= 40
    }

    fn game(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn scene(&self, draws: &[u16]) -> Scene {
        self.scene_of([0, 1, 2].map(|skull| draws.iter().filter(|&&draw| draw == skull).count() as u32))
    }

    fn solve(&self) -> Box<dyn Solution> {
        Box::new(Ledger::new(self.clone()))
    }
}
