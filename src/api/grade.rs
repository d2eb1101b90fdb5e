//! Grades a casino transcript, or a Go Fish input with an Output block.

use super::solve::read_go_fish;
use crate::casino::{self, Grade, Guess, Prospect};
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
    Casino(Box<Grade>),
    GoFish { game: go_fish::Game, diagnosis: go_fish::Diagnosis, notes: Vec<Notice> },
}

pub fn grade(text: &str) -> Result<Graded> {
    if let Some(transcript) = casino::read_transcript(text)? {
        return Ok(Graded::Casino(Box::new(transcript.grade)));
    }
    let paste = Paste::new(text)?;
    let go_fish::Reading { game, notes, .. } = read_go_fish(paste)?;
    let diagnosis = game.diagnose_pasted(paste.output.ok_or_else(|| error!("no-output"))?);
    Ok(Graded::GoFish { game, diagnosis, notes })
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum WordedGrade {
    Casino {
        rounds: Vec<WordedRound>,
        expected: String,
        best_expected: String,
        complete: bool,
        message: String,
        notes: Vec<WordedNotice>,
    },
    GoFish {
        correct: bool,
        mistakes: Vec<&'static str>,
        /// What each of the mistakes does, and how to mend it.
        explanations: Vec<String>,
        message: String,
        notes: Vec<WordedNotice>,
    },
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
    pub fn notes(&self) -> &[Notice] {
        match self {
            Self::Casino(grade) => &grade.notes,
            Self::GoFish { notes, .. } => notes,
        }
    }

    /// False for a transcript that stops early or a wrong Go Fish answer. Weak guesses are a success.
    pub fn is_success(&self) -> bool {
        match self {
            Self::Casino(grade) => grade.is_complete(),
            Self::GoFish { diagnosis, .. } => diagnosis.correct,
        }
    }

    /// Refuses a grade whose JSON would be past [`JSON_LIMIT`].
    pub fn worded(&self, lang: Lang) -> Result<WordedGrade> {
        let notes = self.notes().iter().map(|note| lang.worded(note)).collect();
        Ok(match self {
            Self::Casino(grade) => {
                // These are in lowest terms already, and can have 300,000 digits.
                let whole = |sum: &Fraction| lang.show_whole(&Value::Fraction(sum.clone()));
                let (expected, best_expected) = (whole(&grade.expected), whole(&grade.best_expected));
                WordedGrade::Casino {
                    rounds: worded_rounds(grade, expected.len() + best_expected.len())?,
                    expected,
                    best_expected,
                    complete: grade.is_complete(),
                    message: lang.say(&grade.summary()),
                    notes,
                }
            }
            Self::GoFish { diagnosis, .. } => WordedGrade::GoFish {
                correct: diagnosis.correct,
                mistakes: diagnosis.kinds(),
                explanations: diagnosis.findings.iter().map(|finding| lang.say(&finding.explanation)).collect(),
                message: lang.say(&diagnosis.summary),
                notes,
            },
        })
    }
}

/// Rounds share the text of their chances, so the size is known long before that much is in memory.
fn worded_rounds(grade: &Grade, mut bytes: usize) -> Result<Vec<WordedRound>> {
    let mut texts: Vec<Option<Rc<str>>> = vec![None; grade.odds().prospects()];
    let mut text_of = |prospect: Prospect| {
        Rc::clone(texts[prospect.0].get_or_insert_with(|| grade.odds().chance(prospect).to_string().into()))
    };
    let mut rounds = Vec::new();
    while let Some(guess) = grade.record.guess(rounds.len() as u32) {
        let (taken, best) = grade.prospects(rounds.len() as u32);
        let (chance, best_chance) = (text_of(taken), text_of(best));
        let (guess, guess_bytes) = json_integer(guess);
        bytes += ROUND_WITHOUT_VALUES.len() + guess_bytes + chance.len() + best_chance.len();
        if bytes > JSON_LIMIT {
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
