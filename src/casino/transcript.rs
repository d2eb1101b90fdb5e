//! Reads both sides of a game from text, in any of three forms.

use super::grade::Grade;
use super::protocol::{Side, Step};
use super::record::Record;
use crate::input::{Block, Paste, Word, check_size, excerpt};
use crate::message::{Notice, Place, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The statement's Input and Output blocks.
    Blocks,
    /// Kattis `.interaction` lines: `<` for the casino and `>` for the robot.
    Marked,
    /// A terminal copy, in which only the protocol tells who speaks.
    Raw,
}

#[derive(Clone, Debug)]
pub struct Transcript {
    pub form: Form,
    pub grade: Grade,
}

/// Gives none if the text holds no casino game at all.
pub fn read_transcript(text: &str) -> Result<Option<Transcript>> {
    check_size(text.len() as u64)?;
    let whole = Block::new(text);
    if text.contains('<')
        && let Some(start) = whole.lines().find(|&line| marked(line, '<').is_some_and(starts_game))
    {
        return Ok(Some(Transcript { form: Form::Marked, grade: read_marked(whole, start)? }));
    }
    let (above, rest) = match Paste::new(text) {
        Ok(paste @ Paste { output: Some(output), .. }) => {
            let grade = paste.is_casino().then(|| read_blocks(paste.data, output)).transpose()?;
            return Ok(grade.map(|grade| Transcript { form: Form::Blocks, grade }));
        }
        Ok(paste) => (paste.above, paste.data),
        Err(_) => (Block::new(""), whole),
    };
    let mut lines = above.lines().chain(rest.lines()).filter(|line| line.words().next().is_some());
    if !lines.clone().filter_map(protocol_part).any(starts_game) {
        return Ok(None);
    }
    Ok(Some(Transcript { form: Form::Raw, grade: read_raw(&mut lines)? }))
}

/// Grades a robot's output against the input that it was given.
pub fn read_blocks(input: Block, output: Block) -> Result<Grade> {
    finish(interleave(&mut input.words(), &mut output.words())?, Skipped::default())
}

/// A line's numbers, perhaps after a prompt such as `guess>`. None for a banner or any other line with words.
pub(super) fn protocol_part(line: Block) -> Option<Block> {
    if line.is_data() {
        return Some(line);
    }
    Some(line.skip(line.text.rfind(['>', '?'])? + 1)).filter(|rest| rest.is_data())
}

fn starts_game(line: Block) -> bool {
    line.words().next().is_some_and(|word| word.is_game_letter()) && line.is_data()
}

fn marked(line: Block, mark: char) -> Option<Block> {
    let line = line.trim_start();
    line.text.starts_with(mark).then(|| line.skip(1))
}

/// The sides are read apart, since a casino may send its hints before the robot has answered.
fn read_marked(whole: Block, start: Block) -> Result<Grade> {
    let mut skipped = Skipped::default();
    whole.before(start).lines().for_each(|line| skipped.add(line));
    let game = whole.starting_at(start);
    for line in game.lines() {
        if line.is_data() {
            return Err(error!("unmarked-line", found = excerpt(line.text)).at(line.place()));
        }
        if marked(line, '>').is_none() && marked(line, '<').and_then(protocol_part).is_none() {
            skipped.add(marked(line, '<').unwrap_or(line));
        }
    }
    let mut casino = game.lines().filter_map(|line| protocol_part(marked(line, '<')?)).flat_map(Block::words);
    let mut robot = game.lines().filter_map(|line| marked(line, '>')).flat_map(Block::words);
    finish(interleave(&mut casino, &mut robot)?, skipped)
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
        Step::Hint | Step::Opening if let Some(word) = robot.next() => {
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

/// A choice in a menu can look like the start of a game, so until a round is played a game's letter starts anew.
fn read_raw<'a>(lines: &mut dyn Iterator<Item = Block<'a>>) -> Result<Grade> {
    let mut lines = lines.peekable();
    let mut record = Record::default();
    let mut skipped = Skipped::default();
    let mut attempt = Skipped::default();
    let mut failure = None;
    while let Some(line) = lines.next() {
        let Some(part) = protocol_part(line) else {
            skipped.add(line);
            continue;
        };
        if record.played() == 0 && starts_game(part) {
            (record, failure) = (Record::default(), None);
            skipped.merge(std::mem::take(&mut attempt));
        } else if record.step() == Step::Letter {
            skipped.add(line);
            continue;
        }
        if record.played() == 0 {
            attempt.add(line);
        }
        if failure.is_some() {
            continue;
        }
        let Err(error) = part.words().try_for_each(|word| record.feed(&word)) else { continue };
        let refused = lines.peek().is_some_and(|&reply| protocol_part(reply).is_none());
        if refused && record.turn() != Some(Side::Casino) {
            skipped.add(line);
        } else if record.played() == 0 {
            failure = Some(error);
        } else {
            return Err(error);
        }
    }
    failure.map_or_else(|| finish(record, skipped), Err)
}

fn finish(record: Record, skipped: Skipped) -> Result<Grade> {
    let expected = record.protocol().expected();
    let mut grade = Grade::new(record).ok_or_else(|| error!("missing-number", what = expected))?;
    if grade.played() == 0 {
        return Err(error!("no-guesses"));
    }
    grade.notes.extend(skipped.note());
    if !grade.is_complete() {
        grade.notes.push(note!("incomplete-transcript", played = grade.played(), rounds = grade.rounds));
    }
    Ok(grade)
}

/// The lines that were not protocol, folded into one note.
#[derive(Default)]
struct Skipped {
    first: Option<(Place, String)>,
    count: u32,
}

impl Skipped {
    fn add(&mut self, line: Block) {
        if line.words().next().is_some() {
            self.first.get_or_insert_with(|| (line.place(), excerpt(line.text)));
            self.count += 1;
        }
    }

    fn merge(&mut self, other: Self) {
        self.first = self.first.take().into_iter().chain(other.first).min_by_key(|(place, _)| place.line);
        self.count += other.count;
    }

    fn note(self) -> Option<Notice> {
        self.first.map(|(place, text)| note!("skipped-lines", count = self.count, found = text).at(place))
    }
}
