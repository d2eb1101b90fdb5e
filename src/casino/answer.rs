//! The best robot's output for the casino's side of a game.

use super::game::CasinoGame;
use super::protocol::{Fault, ProtocolStep, Side};
use super::record::{Breach, Record};
use crate::input::{Block, Reader};
use crate::message::{Notice, Result};
use std::fmt::Write;

#[derive(Clone, Debug)]
pub struct CasinoAnswer {
    pub game: CasinoGame,
    pub output: String,
    /// False if the input stops before its last round.
    pub complete: bool,
    pub notes: Vec<Notice>,
}

/// Answers every whole round of `input`, in time and memory linear in the input and the output.
pub fn answer(input: Block) -> Result<CasinoAnswer> {
    let mut reader = Reader::new(input);
    let mut record = Record::default();
    let mut output = String::new();
    let mut whole_rounds_end = 0;
    loop {
        if let Some(reply) = record.best_move() {
            let ends_round = record.step() == ProtocolStep::Guess;
            record.advance(reply);
            let _ = writeln!(output, "{reply}");
            if ends_round {
                whole_rounds_end = output.len();
            }
        } else if let Some(word) = reader.next() {
            record.feed(&word)?;
            if let Some(breach) = record.breaches.iter().find(|breach| breach.fault == Fault::RepeatedDoor) {
                return Err(error!("repeated-door", round = breach.round, door = breach.number).at(breach.place));
            }
        } else {
            break;
        }
    }
    output.truncate(whole_rounds_end);

    let protocol = record.protocol();
    let (game, rounds) = protocol.announced().ok_or_else(|| reader.missing(protocol.expected()))?;
    let complete = record.turn() != Some(Side::Casino);
    let mut notes = record.beyond_contest.clone();
    notes.extend(record.breaches.iter().map(|&breach| explain(breach)));
    if !complete {
        notes.push(note!("incomplete-input", played = record.played(), rounds = rounds).at(reader.place()));
    }
    Ok(CasinoAnswer { game, output, complete, notes })
}

/// An input that opens our robot's pick was recorded against another robot, so the casino is not to blame.
fn explain(breach: Breach) -> Notice {
    match breach.fault {
        Fault::OpenedPick => {
            note!("other-first-pick", round = breach.round, door = breach.number, count = breach.count).at(breach.place)
        }
        _ => breach.note(),
    }
}
