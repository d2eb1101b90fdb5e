use super::{ENOUGH_ROUNDS, RobotMistake, Sign};
use crate::casino::Grade;
use crate::casino::grade::Weakness;
use crate::problems::doors::Doors;

pub fn signs(doors: Doors, grade: &Grade) -> Vec<(RobotMistake, Sign)> {
    let count = |weakness| grade.weak_rounds.iter().filter(|&&round| grade.weakness(round) == Some(weakness)).count();
    let (stays, opened) = (count(Weakness::Stayed) as u64, count(Weakness::OpenDoor));
    let (rounds, closed) = (u64::from(grade.played()), u64::from(doors.doors - doors.opened));
    let is_long = grade.played() >= ENOUGH_ROUNDS;

    // A robot that takes any closed door stays once in `closed` rounds. A rare slip, or nearly always staying, is
    // something else: so it takes at least half of that share, and at most halfway from there to always.
    let keeps_to_closed_doors = stays == grade.weak_rounds.len() as u64;
    let stays_too_often = 2 * stays * closed > rounds * (closed + 1);
    let stays_often = 2 * stays * closed >= rounds;
    vec![
        (RobotMistake::OpenedDoor, Sign::new(true, opened > 0)),
        (RobotMistake::AlwaysStays, Sign::new(stays == rounds, is_long)),
        (RobotMistake::FiftyFifty, Sign::new(keeps_to_closed_doors && !stays_too_often, stays_often && stays > 1)),
    ]
}
