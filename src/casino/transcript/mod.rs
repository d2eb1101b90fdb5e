//! Reads both sides of every game in a text.
//!
//! The practice casino's games are read from its [`receipts`]. The rest of the text is [`split`] into a
//! [`section`] for each game, whose [`sides`] are either told apart by marks or headings, or else [`unmarked`].

mod first_release;
mod receipts;
mod section;
mod sides;
mod skipped;
mod split;
mod unmarked;

use super::grade::Grade;
use super::record::Record;
use crate::input::{Block, Paste, check_size};
use crate::message::{Message, Notice, Result};
use first_release::Refusals;
use section::Section;
use skipped::Skipped;

/// A game of 10,000 coins keeps 10 MB of counts.
pub const MOST_GAMES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The statement's Input and Output blocks.
    Blocks,
    /// Kattis `.interaction` lines: `<` for the casino and `>` for the robot.
    Marked,
    /// A terminal copy, in which only the protocol tells who speaks.
    Raw,
    /// A terminal copy of a game against the practice casino.
    Receipts,
}

#[derive(Clone, Debug)]
pub struct Transcript {
    pub form: Form,
    /// Where the game starts in the text.
    pub line: u32,
    pub grade: Grade,
}

/// Every game that has a guess, in the text's order. Empty if the text holds no casino game at all.
pub fn read_games(text: &str) -> Result<Vec<Transcript>> {
    check_size(text.len() as u64)?;
    let whole = Block::new(text);
    let refusals = Refusals::find(whole);
    let mut games = Vec::new();
    // A game without guesses, or a menu choice that looks like a game's start, matters only if there is no other.
    let mut false_start = None;
    for (line, record) in receipts::read(whole)? {
        match finish(record) {
            Ok(grade) => games.push(Transcript { form: Form::Receipts, line, grade }),
            Err(error) => false_start = Some(error),
        }
    }
    let sections = split::split(whole, &refusals)?;
    if games.is_empty() && sections.first().is_some_and(|first| is_under_go_fish(first, whole)) {
        return Ok(games);
    }
    let mut unread = whole;
    for (index, section) in sections.iter().enumerate() {
        let mut skipped = Skipped::default();
        match read_section(section, &refusals, &mut skipped) {
            Ok((form, mut grade)) => {
                unread.before(section.lines).lines().for_each(|line| skipped.add(line));
                unread = section.below;
                if index + 1 == sections.len() {
                    unread.lines().for_each(|line| skipped.add(line));
                }
                grade.notes.extend(skipped.note().filter(|_| form != Form::Blocks));
                games.push(Transcript { form, line: section.lines.line, grade });
            }
            Err(error) if is_false_start(section, &error) => false_start = Some(error),
            Err(error) => return Err(error),
        }
    }
    check_count(games.len())?;
    for Transcript { grade, .. } in games.iter_mut().filter(|game| !game.grade.is_complete()) {
        grade.notes.push(note!("incomplete-transcript", played = grade.played(), rounds = grade.rounds));
    }
    games.sort_by_key(|game| game.line);
    false_start.filter(|_| games.is_empty()).map_or(Ok(games), Err)
}

/// Grades a robot's output against the input that it was given.
pub fn read_blocks(input: Block, output: Block) -> Result<Grade> {
    finish(sides::blocks(input, output)?)
}

fn read_section(section: &Section, refusals: &Refusals, skipped: &mut Skipped) -> Result<(Form, Grade)> {
    if let Some(letter) = section.doubtful_letter {
        let slip = msg!("casino-reading-slip", line = letter.line, found = letter.text.trim());
        return Err(ask(letter, slip, msg!("casino-reading-new-game", line = letter.line)));
    }
    if section.is_marked {
        return Ok((Form::Marked, finish(sides::marked(section.lines, skipped)?)?));
    }
    if section.has_output
        && section.score.is_none()
        && let Paste { data, output: Some(output), .. } = Paste::within(section.lines)?
    {
        return Ok((Form::Blocks, read_blocks(data, output)?));
    }
    unmarked::read(section, refusals, skipped)
}

/// The prose around a Go Fish sample may have a line that looks like a game's letter.
fn is_under_go_fish(first: &Section, whole: Block) -> bool {
    !first.at_terminal
        && Paste::within(whole.before(first.lines)).is_ok()
        && Paste::within(whole).is_ok_and(|paste| paste.output.is_some() && !paste.is_casino())
}

fn is_false_start(section: &Section, error: &Notice) -> bool {
    match error.kind() {
        "no-guesses" => true,
        "two-readings" => false,
        _ => !section.is_game(),
    }
}

fn finish(record: Record) -> Result<Grade> {
    let expected = record.protocol().expected();
    let grade = Grade::new(record).ok_or_else(|| error!("missing-number", what = expected))?;
    if grade.played() == 0 { Err(error!("no-guesses")) } else { Ok(grade) }
}

fn check_count(games: usize) -> Result<()> {
    if games > MOST_GAMES { Err(error!("too-many-games", limit = MOST_GAMES)) } else { Ok(()) }
}

/// Each reading is a sentence that says what it assumes, and what to type if that is so.
fn ask(line: Block, first: Message, second: Message) -> Notice {
    error!("two-readings", first = first, second = second).at(line.place())
}
