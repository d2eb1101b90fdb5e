//! An answer as a student writes it: `6/36 = 1/6`, `P ≈ 11.27%`, `0.333...` or `1 in 6`.

use crate::input::{Typed, check_length, quoted, read_number, read_whole};
use crate::math::Fraction;
use crate::message::Result;
use crate::model::Asked;

/// The words for "1 in 6" in all three languages.
const OUT_OF: [&str; 6] = [" out of ", " of ", " in ", " z ", " zo ", " od "];

pub struct TypedAnswer {
    pub typed: Typed,
    /// It ended in dots, so its last digit need not be rounded.
    pub trails_off: bool,
    /// Its values if the dots repeat its last digits, as in `0.1666...`.
    pub repeating: Vec<Fraction>,
}

/// Of a chain such as `6/36 = 1/6 ≈ 17%`, the most precise side. The others must agree with it.
pub fn read_answer(text: &str, asked: Asked) -> Result<TypedAnswer> {
    check_length(text)?;
    if text.trim().is_empty() {
        return Err(error!("no-answer"));
    }
    let mut sides: Vec<&str> =
        text.split(['=', '≈', '≐', '~']).map(str::trim).filter(|side| !side.is_empty()).collect();
    // A name, as in `P(A) = 1/6`.
    if sides.len() > 1 && sides[0].starts_with(char::is_alphabetic) {
        sides.remove(0);
    }
    let mut best = read_side(sides.first().unwrap_or(&text), asked)?;
    for side in sides.iter().skip(1) {
        let other = read_side(side, asked)?;
        if distance(&best.typed.value, &other.typed.value) > &best.leeway() + &other.leeway() {
            return Err(error!("unequal-sides", found = quoted(text.trim())));
        }
        if other.leeway() < best.leeway() {
            best = other;
        }
    }
    Ok(best)
}

pub fn distance(one: &Fraction, other: &Fraction) -> Fraction {
    one.max(other) - one.min(other)
}

impl TypedAnswer {
    fn of(typed: Typed) -> Self {
        Self { typed, trails_off: false, repeating: Vec::new() }
    }

    fn leeway(&self) -> Fraction {
        self.typed.last_digit.clone().unwrap_or(Fraction::ZERO)
    }
}

fn read_side(text: &str, asked: Asked) -> Result<TypedAnswer> {
    let text = text.strip_suffix('.').filter(|sentence| !sentence.ends_with('.')).unwrap_or(text);
    if let Asked::Guess { lowest, highest } = asked {
        let guess = read_whole("", text, lowest.into()..=highest.into()).map_err(|error| match error.kind() {
            "ambiguous-value" => error,
            _ => error!("not-a-guess", found = quoted(text), low = lowest, high = highest),
        })?;
        return Ok(TypedAnswer::of(Typed { value: Fraction::whole(guess), last_digit: None, is_percentage: false }));
    }
    if asked == Asked::Chance {
        refuse_odds(text)?;
    }
    // In Slovak and Croatian schools a colon divides.
    let plain = OUT_OF.iter().fold(text.replace(':', "/"), |text, words| text.replace(words, "/"));
    let (body, percent) = plain.strip_suffix('%').map_or((&*plain, ""), |body| (body.trim_end(), "%"));
    let before_dots = body.strip_suffix('…').or_else(|| Some(body.strip_suffix("..")?.trim_end_matches('.')));
    let digits = before_dots.map_or(body, str::trim_end);
    // No answer is in the thousands, so `1,125` is a decimal.
    let read = |number: &str| read_number(&format!("{number}{percent}"), 0);
    let typed = read(digits).map_err(|error| match error.kind() {
        "not-a-value" => error!("not-a-value", found = quoted(text)),
        _ => error,
    })?;
    if before_dots.is_none() {
        return Ok(TypedAnswer::of(typed));
    }
    let with_period = |start: usize| read(&format!("{}({})", digits.get(..start)?, digits.get(start..)?)).ok();
    let repeating = (0..digits.len()).filter_map(with_period).map(|typed| typed.value).collect();
    Ok(TypedAnswer { typed, trails_off: true, repeating })
}

/// `1:6` may be one case in six, or one case to six others.
fn refuse_odds(text: &str) -> Result<()> {
    let whole = |text: &str| text.trim().parse::<u32>().ok().map(u64::from);
    match text.split_once(':').and_then(|(hits, others)| whole(hits).zip(whole(others))) {
        Some((hits, others)) if (1..=others).contains(&hits) => Err(error!(
            "ambiguous-ratio",
            found = quoted(text),
            quotient = format!("{hits}/{others}"),
            odds = format!("{hits}/{}", hits + others)
        )),
        _ => Ok(()),
    }
}
