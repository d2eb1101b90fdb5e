//! A game whose two sides are given apart: as blocks, or by a mark on each line.

use super::skipped::Skipped;
use crate::casino::protocol::{ProtocolStep, Side};
use crate::casino::record::Record;
use crate::casino::speech::protocol_part;
use crate::input::{Block, Word, excerpt};
use crate::message::Result;

pub const CASINO_MARK: char = '<';
pub const ROBOT_MARK: char = '>';

pub fn blocks(input: Block, output: Block) -> Result<Record> {
    interleave(&mut input.words(), &mut output.words())
}

/// The sides are read apart, since a casino may send its hints before the robot has answered.
pub fn marked(game: Block, skipped: &mut Skipped) -> Result<Record> {
    let casinos = |line| protocol_part(after_mark(line, CASINO_MARK)?);
    for line in game.lines() {
        if line.is_data() {
            return Err(error!("unmarked-line", found = excerpt(line.text)).at(line.place()));
        }
        if after_mark(line, ROBOT_MARK).is_none() && casinos(line).is_none() {
            skipped.add(after_mark(line, CASINO_MARK).unwrap_or(line));
        }
    }
    let mut casino = game.lines().filter_map(casinos).flat_map(Block::words);
    let mut robot = game.lines().filter_map(|line| after_mark(line, ROBOT_MARK)).flat_map(Block::words);
    interleave(&mut casino, &mut robot)
}

pub fn after_mark(line: Block, mark: char) -> Option<Block> {
    let line = line.trim_start();
    line.text.starts_with(mark).then(|| line.skip(1))
}

type Speaker<'s, 'a> = &'s mut dyn Iterator<Item = Word<'a>>;

fn interleave<'a>(casino: Speaker<'_, 'a>, robot: Speaker<'_, 'a>) -> Result<Record> {
    let mut record = Record::default();
    loop {
        let word = match record.turn() {
            Some(Side::Casino) => casino.next(),
            Some(Side::Robot) => robot.next(),
            None => casino.next().or_else(|| robot.next()),
        };
        let Some(word) = word else { break };
        record.feed(&word)?;
    }
    let expected = record.protocol().expected();
    match record.step() {
        ProtocolStep::Hint | ProtocolStep::Opening if let Some(word) = robot.next() => {
            Err(error!("answer-without-question", what = expected, found = word.quoted()).at(word.place))
        }
        _ if record.protocol().casino_is_done()
            && let Some(word) = casino.next() =>
        {
            Err(word.left_over(msg!("casino-what-input")))
        }
        _ => Ok(record),
    }
}
