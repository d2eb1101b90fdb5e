//! The practice casino's games, put together again from its receipts.

use super::{ask, check_count};
use crate::casino::dialogue::SpokenLine;
use crate::casino::receipt::{self, Stamp};
use crate::casino::record::Record;
use crate::input::{Block, Word};
use crate::message::{Notice, Result};

/// Each game with the line of its first receipt.
pub fn read(whole: Block) -> Result<Vec<(u32, Record)>> {
    if !whole.text.contains(receipt::OPENING) {
        return Ok(Vec::new());
    }
    let mut games: Vec<(Stamp, u32, Record)> = Vec::new();
    for line in whole.lines() {
        let Some((stamp, words)) = receipt::read(line) else { continue };
        match games.iter_mut().find(|(known, ..)| *known == stamp) {
            Some((.., record)) => add(record, line, &words)?,
            None => {
                check_count(games.len() + 1)?;
                games.push((stamp, line.line, announce(line, &words)?));
            }
        }
    }
    Ok(games.into_iter().map(|(_, line, record)| (line, record)).collect())
}

fn announce(line: Block, words: &[Word]) -> Result<Record> {
    let mut record = Record::default();
    let is_whole = words.iter().all(|word| record.feed(word).is_ok()) && record.protocol().announced().is_some();
    if is_whole { Ok(record) } else { Err(broken(line)) }
}

/// A receipt that comes again was pasted by the player, and changes nothing.
fn add(record: &mut Record, line: Block, words: &[Word]) -> Result<()> {
    let (first, numbers) = words.split_first().ok_or_else(|| broken(line))?;
    let next = record.played() + 1;
    let repeats = match first.text.parse::<u32>() {
        Err(_) => says(&record.opening_lines(), words),
        Ok(round) if (1..next).contains(&round) => says(&record.round_lines(round - 1), numbers),
        Ok(round) => {
            let is_whole = numbers.iter().all(|word| record.played() < next && record.feed(word).is_ok());
            return if round == next && is_whole && record.played() == next { Ok(()) } else { Err(broken(line)) };
        }
    };
    let (this, earlier) = (msg!("casino-reading-typed-receipt", line = line.line), msg!("casino-reading-true-receipt"));
    if repeats { Ok(()) } else { Err(ask(line, this, earlier)) }
}

fn says(lines: &[SpokenLine], words: &[Word]) -> bool {
    lines.iter().flat_map(|line| line.text.split(' ')).eq(words.iter().map(|word| word.text))
}

fn broken(line: Block) -> Notice {
    error!("broken-copy").at(line.place())
}
