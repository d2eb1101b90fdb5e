//! One door hides a prize. Point at one, see the host open some others, then guess.

mod cases;
mod charts;
mod exact;
mod kernel;
mod pictures;
mod questions;
mod slips;
mod stage;
mod why;

pub use questions::{DOORS, problem};

use crate::random::Random;

/// A round's outcome is one of these, and whether a guess at any closed door wins.
const STAY_WINS: u32 = 0;
const SWITCH_WINS: u32 = 1;
const NEITHER_WINS: u32 = 2;
const PRIZE_REVEALED: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum DoorsHost {
    /// Opens only empty doors.
    Knows,
    /// Opens any of the other doors. A round in which he shows the prize does not count.
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Doors {
    pub doors: u32,
    pub opened: u32,
    pub host: DoorsHost,
}

struct DoorsRound {
    prize: u32,
    pick: u32,
    opened: Vec<u32>,
    /// The other closed door that one would switch to.
    switch: u32,
    /// Any closed door, the pick included.
    any: u32,
}

impl Doors {
    /// Whether staying wins a round with a random pick.
    pub fn staying_wins(self, random: &mut dyn Random) -> bool {
        self.play_round(random, None).winner() == STAY_WINS
    }

    /// A person's pick takes the place of the drawn one.
    fn play_round(self, random: &mut dyn Random, pick: Option<u32>) -> DoorsRound {
        let (prize, drawn_pick) = (random.between(1, self.doors), random.between(1, self.doors));
        let pick = pick.unwrap_or(drawn_pick);
        let mut closed: Vec<u32> = (1..=self.doors).filter(|&door| door != pick).collect();
        // A knowing host passes over one door: the prize's, or a random one if the prize was picked.
        let spare = random.pick(&closed);
        let passed_over = (self.host == DoorsHost::Knows).then_some(if prize == pick { spare } else { prize });
        closed.retain(|&door| Some(door) != passed_over);
        let opened = (0..self.opened).map(|_| random.take(&mut closed)).collect();
        closed.extend(passed_over);
        closed.sort_unstable();
        let switch = random.pick(&closed);
        closed.push(pick);
        DoorsRound { prize, pick, opened, switch, any: random.pick(&closed) }
    }
}

impl DoorsRound {
    fn winner(&self) -> u32 {
        match self.prize {
            prize if self.opened.contains(&prize) => PRIZE_REVEALED,
            prize if prize == self.pick => STAY_WINS,
            prize if prize == self.switch => SWITCH_WINS,
            _ => NEITHER_WINS,
        }
    }
}
