//! Checking what a student typed against the exact answer.

use crate::math::{Fraction, IBig};
use crate::message::{Message, Result};
use crate::problems::typed::read_number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Exact,
    /// A decimal or a percentage, correctly rounded to two digits or more.
    Rounded,
    /// It rounds the right way, but one digit could be a lucky guess.
    TooRough,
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
            Self::MissingPercent => msg!("mark-missing-percent"),
            Self::Wrong => msg!("mark-wrong"),
        }
    }
}

pub fn mark(text: &str, answers: &[Fraction]) -> Result<Mark> {
    // No answer is in the thousands, so `1,125` is a decimal.
    let typed = read_number(text, 0)?;
    let rounds_to = |value: &Fraction, last_digit: &Fraction| {
        let half = last_digit / &Fraction::whole(2);
        answers.iter().any(|answer| (&(value - &half)..=&(value + &half)).contains(&answer))
    };
    let has_two_digits = !(IBig::from(-9)..=IBig::from(9)).contains(&typed.value.count);
    let hundredth = |value: &Fraction| value / &Fraction::whole(100);
    Ok(match &typed.last_digit {
        _ if answers.contains(&typed.value) => Mark::Exact,
        Some(last_digit) if rounds_to(&typed.value, last_digit) => {
            if has_two_digits {
                Mark::Rounded
            } else {
                Mark::TooRough
            }
        }
        last_digit
            if !typed.is_percentage
                && typed.value > Fraction::ONE
                && rounds_to(&hundredth(&typed.value), &hundredth(last_digit.as_ref().unwrap_or(&Fraction::ONE))) =>
        {
            Mark::MissingPercent
        }
        _ => Mark::Wrong,
    })
}
