//! The value of one setting in a form, a link or a command.

use super::number::{Typed, read_number};
use super::word::excerpt_of_length;
use crate::math::Fraction;
use crate::message::{Result, Value};
use std::ops::RangeInclusive;

/// Names and values as they were typed.
pub type Pairs = Vec<(String, String)>;

/// Splits `n=6&dice=4` as a link would.
pub fn pairs_of(query: &str) -> Pairs {
    form_urlencoded::parse(query.as_bytes()).into_owned().collect()
}

/// A setting is quoted at more length than a word of a pasted text, since it has no place to point at.
pub fn quoted(text: &str) -> String {
    excerpt_of_length(text, 40)
}

/// An error calls the value by `name`, which may be its label.
pub fn read_whole(name: impl Into<Value>, text: &str, range: RangeInclusive<u64>) -> Result<u64> {
    let (name, low, high) = (name.into(), *range.start(), *range.end());
    let not_whole = || error!("parameter-not-whole", name = name.clone(), found = quoted(text), low = low, high = high);
    // No limit settles `2,000`: reading it as 2 where thousands are too many would hide the mistake.
    let Typed { value, is_percentage, .. } = match read_number(text, u64::MAX) {
        Err(error) if error.kind() == "not-a-value" => Err(not_whole()),
        // Nobody writes a whole number with a comma and three decimals.
        Err(error) if error.kind() == "ambiguous-value" => read_number(&text.replace(',', ""), u64::MAX),
        read => read,
    }?;
    let value = value.reduced();
    if is_percentage || !value.total.is_one() {
        return Err(not_whole());
    }
    let within = u64::try_from(value.count).ok().filter(|value| range.contains(value));
    within.ok_or_else(|| error!("parameter-out-of-range", name = name, found = quoted(text), low = low, high = high))
}

pub fn read_choice<'a>(name: impl Into<Value>, text: &str, choices: &[&'a str]) -> Result<&'a str> {
    let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(text.trim()));
    choice.copied().ok_or_else(|| {
        error!("unknown-choice", name = name, found = quoted(text), known = Value::list(choices.iter().copied()))
    })
}

/// The same for values that have names.
pub fn read_one_of<T: Copy>(name: &str, text: &str, values: &[T], name_of: fn(T) -> &'static str) -> Result<T> {
    let names: Vec<_> = values.iter().map(|&value| name_of(value)).collect();
    let chosen = read_choice(name, text, &names)?;
    Ok(values[names.iter().take_while(|&&name| name != chosen).count()])
}

pub fn read_amount(name: Value, text: &str, most: u32) -> Result<Fraction> {
    let Typed { value, is_percentage, .. } = read_number(text, most.into())?;
    if is_percentage || value < Fraction::ZERO || value > Fraction::whole(most) {
        return Err(error!("parameter-out-of-range", name = name, found = quoted(text), low = 0, high = most));
    }
    // It must also read back from the form in which links and workers get it.
    read_number(&value.to_string(), 0).map(|typed| typed.value)
}
