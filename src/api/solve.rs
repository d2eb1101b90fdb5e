//! Any pasted contest input to the contest's output.

use crate::casino::{self, CasinoGame, Form, Letter, Transcript};
use crate::input::{Block, Paste};
use crate::message::{Notice, Result, Value};
use crate::problems::go_fish::game as go_fish;
use crate::text::{Lang, WordedNotice};
use serde::{Deserialize, Serialize};

/// An input that is off by no more numbers than this has a typo, and is no transcript.
const TYPO_NUMBERS: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    /// Exactly what the contest expects, each line ended.
    pub output: String,
    /// False for casino input that stops before its last round.
    pub complete: bool,
    pub notes: Vec<Notice>,
    pub input: Recognised,
    /// Whether the paste had an Output block, about which `grade` can say more.
    pub has_output: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Recognised {
    Casino(CasinoGame),
    GoFish(go_fish::FishGame),
}

impl Recognised {
    /// The name of the lab.
    pub fn problem(&self) -> &'static str {
        match self {
            Self::Casino(game) => game.letter().problem(),
            Self::GoFish(_) => crate::problems::go_fish::NAME,
        }
    }

    /// The lab's parameters that this input sets.
    pub fn parameters(&self) -> Vec<(&'static str, u32)> {
        match self {
            Self::Casino(game) => game.parameters(),
            Self::GoFish(_) => Vec::new(),
        }
    }
}

#[derive(Debug, Serialize)]
pub struct WordedSolution<'a> {
    pub output: &'a str,
    pub complete: bool,
    pub notes: Vec<WordedNotice>,
}

impl Solved {
    pub fn worded(&self, lang: Lang) -> WordedSolution<'_> {
        let notes = self.notes.iter().map(|note| lang.worded(note)).collect();
        WordedSolution { output: &self.output, complete: self.complete, notes }
    }
}

pub fn solve(text: &str) -> Result<Solved> {
    let solved = Paste::new(text).and_then(|mut paste| {
        paste.output = paste.output.filter(|output| !output.is_blank());
        if paste.is_casino() { solve_casino(paste) } else { solve_go_fish(paste) }
    });
    solved.map_err(|error| match casino::read_games(text) {
        Ok(games) if games.iter().any(|game| is_convincing(game, text)) => {
            // Only numbers without marks may have been meant as an input.
            let is_raw = games.iter().all(|game| game.form == Form::Raw);
            let reason = if is_raw { msg!("as-input", reason = error.message).into() } else { Value::from("") };
            Notice { place: error.place, ..error!("looks-like-transcript", reason = reason) }
        }
        _ => error,
    })
}

fn solve_casino(paste: Paste) -> Result<Solved> {
    let casino::CasinoAnswer { game, output, complete, mut notes } = casino::answer(paste.data)?;
    notes.extend(paste.output.map(|pasted| grade_in_brief(paste.data, pasted)));
    Ok(Solved { output, complete, notes, input: Recognised::Casino(game), has_output: paste.output.is_some() })
}

/// A bad Output block is only a note, since the input above it still has its answer.
fn grade_in_brief(input: Block, output: Block) -> Notice {
    match casino::read_blocks(input, output) {
        Ok(grade) if grade.is_complete() => note!("output-graded", summary = grade.summary()),
        Ok(grade) => {
            note!("output-partly-graded", played = grade.played(), rounds = grade.rounds, summary = grade.summary())
        }
        Err(error) => Notice { place: error.place, ..note!("output-unreadable", reason = error.message) },
    }
}

fn solve_go_fish(paste: Paste) -> Result<Solved> {
    let go_fish::FishInput { game, replay, mut notes } = read_go_fish(paste)?;
    if let Some(pasted) = paste.output {
        let note = if game.diagnose_pasted(pasted).correct { note!("output-correct") } else { note!("output-wrong") };
        notes.push(Notice { place: pasted.words().next().map(|word| word.place), ..note });
    }
    let (output, has_output) = (replay.answer().to_string(), paste.output.is_some());
    Ok(Solved { output, complete: true, notes, input: Recognised::GoFish(game), has_output })
}

/// Numbers that are no Go Fish input, under a lone `D`, were meant for the casino.
pub(super) fn read_go_fish(paste: Paste) -> Result<go_fish::FishInput> {
    go_fish::read(paste.data).map_err(|error| {
        let title = paste.above.last_line();
        let letter = title.and_then(|line| line.only_word().ok()?).filter(|word| word.letter().is_some());
        letter.and_then(|word| Letter::read(&word).err()).unwrap_or(error)
    })
}

/// Almost any broken input can be read as the start of a raw transcript, so an unfinished one has to show more.
fn is_convincing(Transcript { form, grade, .. }: &Transcript, text: &str) -> bool {
    match form {
        Form::Blocks => false,
        Form::Marked | Form::Receipts => true,
        Form::Raw if grade.is_complete() => true,
        Form::Raw => {
            let numbers = Paste::new(text).map_or(0, |paste| paste.data.words().count());
            numbers.abs_diff(grade.game.input_length(grade.rounds)) > TYPO_NUMBERS && grade.played() > 1
        }
    }
}
