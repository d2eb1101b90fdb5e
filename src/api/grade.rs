//! Grades a casino transcript, or a Go Fish input with an Output block.

use super::solve::read_go_fish;
use crate::casino::{self, Grade, Guess, GuessClass, RobotMistake, Transcript};
use crate::input::Paste;
use crate::math::Fraction;
use crate::message::{Notice, Result, Value};
use crate::problems::go_fish::game as go_fish;
use crate::text::{Lang, WordedNotice};
use serde::Serialize;
use std::rc::Rc;

/// The most bytes of JSON that a grade may take.
pub const JSON_LIMIT: usize = 64 << 20;
const ROUND_WITHOUT_VALUES: &str = r#"{"guess":,"chance":"","best_chance":""},"#;
/// JavaScript would round a larger integer.
const LARGEST_SAFE_INTEGER: u64 = (1 << 53) - 1;

#[derive(Clone, Debug)]
pub enum Graded {
    /// Each game of the text. There is at least one.
    Casino(Vec<Transcript>),
    GoFish {
        game: go_fish::FishGame,
        diagnosis: go_fish::Diagnosis,
        notes: Vec<Notice>,
    },
}

pub fn grade(text: &str) -> Result<Graded> {
    let games = casino::read_games(text)?;
    if !games.is_empty() {
        return Ok(Graded::Casino(games));
    }
    let paste = Paste::new(text)?;
    let go_fish::FishInput { game, notes, .. } = read_go_fish(paste)?;
    let diagnosis = game.diagnose_pasted(paste.output.ok_or_else(|| error!("no-output"))?);
    Ok(Graded::GoFish { game, diagnosis, notes })
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum WordedGrade {
    Casino(WordedGame),
    GoFish {
        correct: bool,
        mistakes: Vec<&'static str>,
        /// What each of the mistakes does, and how to mend it.
        explanations: Vec<String>,
        message: String,
        notes: Vec<WordedNotice>,
    },
}

#[derive(Clone, Debug, Serialize)]
pub struct WordedGame {
    game: String,
    line: u32,
    rounds: Rc<[WordedRound]>,
    expected: String,
    best_expected: String,
    complete: bool,
    mistakes: Vec<&'static str>,
    explanations: Vec<String>,
    message: String,
    notes: Vec<WordedNotice>,
    /// Every game of a text that has several. The other keys then repeat the last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    games: Vec<WordedGame>,
}

#[derive(Debug, Serialize)]
pub struct WordedRound {
    guess: JsonInteger,
    chance: Rc<str>,
    best_chance: Rc<str>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum JsonInteger {
    Number(i64),
    Digits(Box<str>),
}

impl Graded {
    /// False if a transcript stops early, or for a wrong Go Fish answer. Weak guesses are a success.
    pub fn is_success(&self) -> bool {
        match self {
            Self::Casino(games) => games.iter().all(|game| game.grade.is_complete()),
            Self::GoFish { diagnosis, .. } => diagnosis.correct,
        }
    }

    /// Refuses a grade whose JSON would be past [`JSON_LIMIT`].
    pub fn worded(&self, lang: Lang) -> Result<WordedGrade> {
        Ok(match self {
            Self::Casino(games) => WordedGrade::Casino(worded_games(games, lang)?),
            Self::GoFish { diagnosis, notes, .. } => WordedGrade::GoFish {
                correct: diagnosis.correct,
                mistakes: diagnosis.kinds(),
                explanations: diagnosis.findings.iter().map(|finding| lang.say(&finding.explanation)).collect(),
                message: lang.say(&diagnosis.summary),
                notes: notes.iter().map(|note| lang.worded(note)).collect(),
            },
        })
    }
}

fn worded_games(games: &[Transcript], lang: Lang) -> Result<WordedGame> {
    let mut bytes = 0;
    let mut last = worded_game(games.last().ok_or_else(|| error!("no-guesses"))?, lang, &mut bytes)?;
    if let [earlier @ .., _] = games
        && !earlier.is_empty()
    {
        // The last game is written twice.
        bytes *= 2;
        let mut all = earlier.iter().map(|game| worded_game(game, lang, &mut bytes)).collect::<Result<Vec<_>>>()?;
        all.push(last.clone());
        last.notes.push(lang.worded(&note!("several-games", games = all.len())));
        last.games = all;
    }
    Ok(last)
}

fn worded_game(Transcript { line, grade, .. }: &Transcript, lang: Lang, bytes: &mut usize) -> Result<WordedGame> {
    // These are in lowest terms already, and can have 300,000 digits.
    let whole = |sum: &Fraction| lang.show_whole(&Value::Fraction(sum.clone()));
    let (expected, best_expected) = (whole(&grade.expected), whole(&grade.best_expected));
    *bytes += expected.len() + best_expected.len();
    let mistake = RobotMistake::of_game(grade);
    Ok(WordedGame {
        game: grade.game.letter().to_string(),
        line: *line,
        rounds: worded_rounds(grade, bytes)?.into(),
        expected,
        best_expected,
        complete: grade.is_complete(),
        mistakes: mistake.iter().map(|mistake| mistake.kind()).collect(),
        explanations: mistake.iter().map(|mistake| lang.say(&mistake.explanation())).collect(),
        message: lang.say(&grade.summary()),
        notes: grade.notes.iter().map(|note| lang.worded(note)).collect(),
        games: Vec::new(),
    })
}

/// Rounds share the text of their chances, so the size is known long before that much is in memory.
fn worded_rounds(grade: &Grade, bytes: &mut usize) -> Result<Vec<WordedRound>> {
    let mut texts: Vec<Option<Rc<str>>> = vec![None; grade.odds().classes()];
    let mut text_of = |class: GuessClass| {
        Rc::clone(texts[class.0].get_or_insert_with(|| grade.odds().chance(class).to_string().into()))
    };
    let mut rounds = Vec::new();
    while let Some(guess) = grade.record.guess(rounds.len() as u32) {
        let (taken, best) = grade.classes(rounds.len() as u32);
        let (chance, best_chance) = (text_of(taken), text_of(best));
        let (guess, guess_bytes) = json_integer(guess);
        *bytes += ROUND_WITHOUT_VALUES.len() + guess_bytes + chance.len() + best_chance.len();
        if *bytes > JSON_LIMIT {
            return Err(error!("grade-too-large", megabytes = JSON_LIMIT >> 20));
        }
        rounds.push(WordedRound { guess, chance, best_chance });
    }
    Ok(rounds)
}

/// A guess in JSON, and its bytes there.
fn json_integer(guess: Guess) -> (JsonInteger, usize) {
    match guess {
        Guess::Plain(number) => (JsonInteger::Number(number.into()), number.max(1).ilog10() as usize + 1),
        Guess::Unusual(digits) => match digits.parse::<i64>() {
            Ok(number) if number.unsigned_abs() <= LARGEST_SAFE_INTEGER => (JsonInteger::Number(number), digits.len()),
            _ => (JsonInteger::Digits(digits.as_str().into()), digits.len() + 2),
        },
    }
}
