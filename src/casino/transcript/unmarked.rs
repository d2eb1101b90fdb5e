//! A game in which nothing says who wrote each line. Every way to read it is tried, and it gets a grade only
//! if those that fit agree.

use super::first_release::Refusals;
use super::section::{Section, game_part};
use super::skipped::Skipped;
use super::{Form, ask, finish, sides};
use crate::casino::answer::answer;
use crate::casino::game::CasinoGame;
use crate::casino::grade::Grade;
use crate::casino::protocol::Side;
use crate::casino::record::Record;
use crate::casino::speech::typed_answers;
use crate::input::Block;
use crate::message::{Message, Notice, Result};

struct Interpretation {
    form: Form,
    record: Record,
    /// False if it needs a casino that breaks its rules, or leaves numbers unused.
    fits: bool,
    /// Whether any line has numbers for more than one turn.
    has_shared_lines: bool,
    /// What this reading assumes, and how to say so in the text.
    advice: Message,
}

pub fn read(section: &Section, refusals: &Refusals, skipped: &mut Skipped) -> Result<(Form, Grade)> {
    let in_turns = in_turns(section, refusals, skipped);
    if let Some(score) = section.score {
        let grade = in_turns.and_then(|reading| finish(reading.record)).ok().filter(|grade| score.agrees_with(grade));
        return Ok((Form::Raw, grade.ok_or_else(|| ask_for_marks(score.line))?));
    }
    if section.at_terminal {
        if section.was_typed_ahead {
            return Err(ask_for_marks(section.lines));
        }
        let grade = finish(in_turns?.record)?;
        // A game that was broken off has no score that would show typing ahead, so a broken rule has to.
        return match grade.record.breaches.first().filter(|_| !grade.is_complete()) {
            Some(breach) => Err(ask_for_marks(section.lines).at(breach.place)),
            None => Ok((Form::Raw, grade)),
        };
    }

    let start = section.lines.lines().next().unwrap_or(section.lines);
    let split = Split::find(section);
    let blocks = split.and_then(Split::as_blocks);
    let turns = match in_turns {
        Ok(reading) if reading.fits && !reading.has_shared_lines => Ok(vec![reading]),
        Ok(reading) => Ok([reading].into_iter().chain(run_together(section)).collect()),
        Err(error) if error.kind() == "two-readings" => run_together(section).map(|reading| vec![reading]),
        Err(error) => run_together(section).map(|reading| vec![reading]).or(Err(error)),
    };
    let readings = match (turns, blocks) {
        (Ok(turns), Some(Ok(blocks))) => turns.into_iter().chain([blocks]).collect(),
        (Ok(turns), Some(Err(_))) if turns.iter().any(|reading| reading.merit() == (true, true)) => turns,
        (_, Some(blocks)) => vec![blocks?],
        (turns, None) => turns?,
    };
    let Interpretation { form, record, advice, .. } = choose(readings, start)?;
    let mut grade = finish(record)?;
    if split.is_some_and(|split| split.output.is_none() && answer(split.input).is_ok()) {
        return Err(ask(start, advice, msg!("casino-reading-input-alone")));
    }
    if let (Form::Blocks, Some(output)) = (form, split.and_then(|split| split.output)) {
        grade.notes.push(note!("output-without-heading", line = output.line));
    }
    Ok((form, grade))
}

impl Interpretation {
    fn merit(&self) -> (bool, bool) {
        (self.record.played() > 0, self.fits)
    }
}

/// The first of the readings that fit best, if the others agree with it.
fn choose(readings: Vec<Interpretation>, start: Block) -> Result<Interpretation> {
    let best = readings.iter().map(Interpretation::merit).max();
    let mut readings = readings.into_iter().filter(|reading| Some(reading.merit()) == best);
    let first = readings.next().ok_or_else(|| ask_for_marks(start))?;
    match readings.find(|other| !have_one_grade(&first.record, &other.record)) {
        Some(other) => Err(ask(start, first.advice, other.advice)),
        None => Ok(first),
    }
}

fn have_one_grade(first: &Record, second: &Record) -> bool {
    let totals =
        |record: &Record| Grade::new(record.clone()).map(|grade| (grade.played(), grade.expected, grade.best_expected));
    first.played() == second.played() && (first.has_same_rounds(second) || totals(first) == totals(second))
}

/// Each line is one side's, and comes in its turn. What a typed line has too much waits for the casino's replies.
fn in_turns(section: &Section, refusals: &Refusals, skipped: &mut Skipped) -> Result<Interpretation> {
    let mut record = Record::default();
    let mut typed = None;
    let mut has_shared_lines = false;
    let mut lines = section.lines.lines().filter(|line| !line.is_blank()).peekable();
    while let Some(line) = lines.next() {
        let is_past_score = section.score.is_some_and(|score| line.line > score.line.line);
        let is_slip = |part: &Block| part.has_letters() && record.protocol().announced().is_some();
        let Some(part) = game_part(line).filter(|part| !is_slip(part) && !is_past_score && !refusals.ignores(line))
        else {
            skipped.add(line);
            continue;
        };
        if record.turn() == Some(Side::Casino) {
            for word in part.words() {
                if record.turn() != Some(Side::Casino) {
                    return Err(ask_for_marks(line));
                }
                record.feed(&word)?;
            }
        } else {
            typed = typed_answers(part).map(|answers| (line, answers.enumerate(), lines.peek().copied()));
        }
        while record.turn() != Some(Side::Casino)
            && let Some((line, answers, reply)) = &mut typed
            && let Some((index, word)) = answers.next()
        {
            has_shared_lines |= index > 0;
            let has_reply = || reply.is_some_and(|reply| game_part(reply).is_none());
            match record.feed(&word) {
                Ok(()) => continue,
                Err(error) if !has_reply() && !refusals.quotes(*line) && section.score.is_none() => return Err(error),
                Err(_) => skipped.add(*line),
            }
            typed = None;
        }
    }
    let fits = record.breaches.is_empty() && typed.is_none_or(|(_, mut answers, _)| answers.next().is_none());
    let advice = msg!("casino-reading-turns", line = section.lines.line);
    Ok(Interpretation { form: Form::Raw, record, fits, has_shared_lines, advice })
}

/// The sides take turns, and line breaks mean nothing.
fn run_together(section: &Section) -> Result<Interpretation> {
    let mut record = Record::default();
    section.lines.lines().filter_map(game_part).flat_map(Block::words).try_for_each(|word| record.feed(&word))?;
    let fits = record.breaches.is_empty();
    Ok(Interpretation {
        form: Form::Raw,
        record,
        fits,
        has_shared_lines: true,
        advice: msg!("casino-reading-run-together"),
    })
}

/// The lines that would be the whole input, and the numbers below them.
#[derive(Clone, Copy)]
struct Split<'a> {
    input: Block<'a>,
    output: Option<Block<'a>>,
    /// Whether a blank line or words stand between the two.
    has_gap: bool,
}

impl<'a> Split<'a> {
    fn find(section: &Section<'a>) -> Option<Self> {
        let (game, rounds) = section.announced?;
        let doors = if let CasinoGame::Doors(doors) = game { doors.opened as usize } else { 1 };
        let mut lines = section.lines.lines().filter(|line| !line.is_blank());
        let first = lines.find_map(game_part)?;
        let (mut last, mut words) = (first, first.words().count());
        while words < game.input_length(rounds) {
            last = lines.next().filter(|line| line.is_data())?;
            words += last.words().count();
            if !words.saturating_sub(game.input_length(0)).is_multiple_of(doors) {
                return None;
            }
        }
        let rest = section.lines.starting_at(first);
        let input = lines.clone().next().map_or(rest, |below| rest.before(below));
        let output = lines.find(|line| line.is_data()).map(|line| rest.starting_at(line).up_to_prose());
        let has_gap = output.is_some_and(|output| output.line > last.line + 1);
        (words == game.input_length(rounds)).then_some(Self { input, output, has_gap })
    }

    /// Without a gap, only a flawless whole game is worth considering.
    fn as_blocks(self) -> Option<Result<Interpretation>> {
        let output = self.output?;
        let advice = msg!("casino-reading-blocks", line = output.line);
        let record = sides::blocks(self.input, output);
        let is_flawless = record.as_ref().is_ok_and(|record| record.turn().is_none() && record.breaches.is_empty());
        (self.has_gap || is_flawless).then(|| {
            record.map(|record| Interpretation {
                form: Form::Blocks,
                record,
                fits: true,
                has_shared_lines: false,
                advice,
            })
        })
    }
}

fn ask_for_marks(line: Block) -> Notice {
    let line = line.lines().next().unwrap_or(line);
    ask(line, msg!("casino-reading-typed-ahead"), msg!("casino-reading-marks"))
}
