use super::{Doors, Host, cases::Round};
use crate::message::{Message, Notice, Result};
use crate::present::picture::{Door, Piece, Scene};
use crate::problems::parameters::{Kind, Parameter, Settings, Whole};
use crate::problems::{Exercise, Problem, Setup, Solution};
use crate::random::Stream;
use crate::simulate::Game;

pub static PROBLEM: Problem = Problem {
    name: "doors",
    emblem: Piece::Door(Door { number: 1, is_open: false, has_prize: false, is_picked: false, is_switched_to: false }),
    parameters: &[
        Parameter::whole("n", 5, 3..=1000, 12),
        Parameter {
            name: "k",
            kind: Kind::Whole(Whole { default: Some(2), range: 1..=998, slider_end: 998, below: Some(("n", 2)) }),
        },
        Parameter { name: "host", kind: Kind::Choice(&["knows", "random"]) },
    ],
    set_up,
    exercises: &[
        Exercise::new("n=3&k=1", "stay"),
        Exercise::new("n=3&k=1", "switch"),
        Exercise::new("n=100&k=98", "switch"),
        Exercise::new("n=3&k=1&host=random", "switch"),
        Exercise::of_contest("n=5&k=2", "switch"),
    ],
    worksheet_question,
};

fn set_up(settings: &Settings) -> Result<Box<dyn Setup>> {
    let host = if settings.choice("host") == "knows" { Host::Knows } else { Host::Random };
    Ok(Box::new(Doors { doors: settings.whole("n"), opened: settings.whole("k"), host }))
}

fn worksheet_question(stream: &mut Stream) -> (String, &'static str) {
    let doors = stream.between(4, 12);
    (format!("n={doors}&k={}", stream.between(1, doors - 2)), "switch")
}

impl Doors {
    fn host_message(self) -> Message {
        match self.host {
            Host::Knows => msg!("doors-host-knows", k = self.opened),
            Host::Random => msg!("doors-host-random", k = self.opened),
        }
    }
}

impl Setup for Doors {
    fn rules(&self) -> Message {
        msg!("doors-rules", n = self.doors, host = self.host_message())
    }

    fn question(&self, key: &str) -> Message {
        let question = if key == "stay" { msg!("doors-ask-stay") } else { msg!("doors-ask-switch") };
        msg!("doors-ask", n = self.doors, host = self.host_message(), question = question)
    }

    fn prediction(&self) -> &'static str {
        "switch"
    }

    fn notes(&self) -> Vec<Notice> {
        let is_contest = self.doors <= 10 && self.host == Host::Knows;
        (!is_contest).then(|| note!("doors-past-contest")).into_iter().collect()
    }

    fn is_light(&self) -> bool {
        true
    }

    fn game(&self) -> Box<dyn Game> {
        Box::new(*self)
    }

    fn scene(&self, draws: &[u16]) -> Scene {
        let round = Round::of_draws(*self, draws);
        let (pick, prize, switch) = (round.pick, round.prize, round.switch);
        let caption = match () {
            () if round.opened.contains(&prize) => msg!("doors-scene-revealed", pick = pick, prize = prize),
            () if prize == pick => msg!("doors-scene-stay", pick = pick, switch = switch),
            () if prize == switch => msg!("doors-scene-switch", pick = pick, switch = switch),
            () => msg!("doors-scene-neither", pick = pick, switch = switch, prize = prize),
        };
        round.scene(*self, caption)
    }

    fn solve(&self) -> Box<dyn Solution> {
        Box::new(*self)
    }
}
