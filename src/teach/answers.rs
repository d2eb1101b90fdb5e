//! Checking what a student typed against the exact answer.

use super::reading::{TypedAnswer, distance, read_answer};
use crate::input::Typed;
use crate::math::{Fraction, IBig};
use crate::message::{Message, Result};
use crate::model::{Asked, Slip};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Exact,
    /// A decimal or a percentage, correctly rounded to two digits or more.
    Rounded,
    /// It rounds the right way, but one digit could be a lucky guess, and a chance of 1.0 claims certainty.
    TooRough,
    /// Its digits are right, but the last should have been rounded up.
    CutOff,
    /// Right, had it been followed by a percent sign.
    MissingPercent,
    Wrong,
}

impl Mark {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Exact | Self::Rounded)
    }

    pub fn message(self) -> Message {
        match self {
            Self::Exact => msg!("mark-exact"),
            Self::Rounded => msg!("mark-rounded"),
            Self::TooRough => msg!("mark-too-rough"),
            Self::CutOff => msg!("mark-cut-off"),
            Self::MissingPercent => msg!("mark-missing-percent"),
            Self::Wrong => msg!("mark-wrong"),
        }
    }
}

/// What could not answer such a question at all gets an error, and no mark.
pub fn mark_answer(text: &str, asked: Asked, answers: &[Fraction]) -> Result<Mark> {
    let reading = read_answer(text, asked)?;
    if asked == Asked::Chance && lacks_percent_sign(&reading, answers) {
        return Ok(Mark::MissingPercent);
    }
    check_kind(&reading.typed, asked)?;
    Ok(match compare(&reading, answers) {
        Mark::Rounded if asked == Asked::Chance && reading.typed.value == Fraction::ONE => Mark::TooRough,
        mark => mark,
    })
}

/// What to say to an answer: its own reply if it is a usual wrong one, and else its mark's.
pub fn reply_to(text: &str, asked: Asked, mark: Mark, slips: &[Slip]) -> Message {
    slip_in(text, asked, slips).filter(|_| mark == Mark::Wrong).unwrap_or_else(|| mark.message())
}

/// The reply to the first slip that a text states, exactly or rounded.
pub fn slip_in(text: &str, asked: Asked, slips: &[Slip]) -> Option<Message> {
    let is_stated = |slip: &&Slip| {
        let mark = mark_answer(text, asked, std::slice::from_ref(&slip.value));
        mark.is_ok_and(|mark| !matches!(mark, Mark::Wrong | Mark::TooRough))
    };
    slips.iter().find(is_stated).map(|slip| slip.reply.clone())
}

/// Refuses what could not be right. It does not know the answer, and so gives nothing away.
pub fn check_prediction(text: &str, asked: Asked) -> Result<()> {
    check_kind(&read_answer(text, asked)?.typed, asked)
}

fn is_chance(value: &Fraction) -> bool {
    (Fraction::ZERO..=Fraction::ONE).contains(value)
}

fn check_kind(typed: &Typed, asked: Asked) -> Result<()> {
    match asked {
        Asked::Chance if !is_chance(&typed.value) => Err(error!("not-a-chance")),
        Asked::Amount if typed.is_percentage => Err(error!("not-an-amount")),
        _ => Ok(()),
    }
}

fn compare(TypedAnswer { typed, trails_off, repeating }: &TypedAnswer, answers: &[Fraction]) -> Mark {
    if answers.iter().any(|answer| *answer == typed.value || repeating.contains(answer)) {
        return Mark::Exact;
    }
    let Typed { value, last_digit: Some(last_digit), .. } = typed else { return Mark::Wrong };
    let rounds = answers.iter().any(|answer| distance(answer, value) <= last_digit / &Fraction::whole(2));
    let is_cut = answers.iter().any(|answer| {
        let is_further_from_zero = if value.is_positive() { answer > value } else { answer < value };
        is_further_from_zero && distance(answer, value) < *last_digit
    });
    let has_two_digits = !(IBig::from(-9)..=IBig::from(9)).contains(&value.count);
    match (rounds || (is_cut && *trails_off), has_two_digits) {
        (true, true) => Mark::Rounded,
        (true, false) => Mark::TooRough,
        (false, true) if is_cut => Mark::CutOff,
        _ => Mark::Wrong,
    }
}

fn lacks_percent_sign(TypedAnswer { typed, .. }: &TypedAnswer, answers: &[Fraction]) -> bool {
    let leeway = typed.last_digit.clone().unwrap_or(Fraction::new(1, 2u8));
    let is_near = |answer: &Fraction| distance(&(answer * &Fraction::whole(100)), &typed.value) <= leeway;
    !typed.is_percentage && typed.value > Fraction::ONE && answers.iter().any(is_near)
}
