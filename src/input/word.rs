//! One word of pasted text, and the number that it may be.

use crate::message::{Message, Place, Result};
use std::ops::RangeInclusive;

const LONGEST_EXCERPT: usize = 24;

/// A run of characters between spaces, commas or semicolons.
#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    pub place: Place,
    /// What follows, to tell `1,000` from a list. Empty if a comma came before, as it does in a list.
    pub(super) after: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Integer {
    Small(i64),
    /// Does not fit in 64 bits.
    Huge,
}

impl<'a> Word<'a> {
    pub fn new(text: &'a str, place: Place) -> Self {
        Self { text, place, after: "" }
    }

    /// The characters that can be seen.
    pub fn chars(&self) -> impl Iterator<Item = char> + Clone {
        self.text.chars().filter(|&character| !is_invisible(character))
    }

    /// Digits, perhaps after a sign.
    pub fn integer(&self) -> Option<Integer> {
        match *self.text.as_bytes() {
            [ones @ b'0'..=b'9'] => Some(Integer::Small((ones - b'0').into())),
            [b'A'..=b'z', ..] => None,
            _ => self.text.parse().ok().map(Integer::Small).or_else(|| self.unusual_integer()),
        }
    }

    /// One that is huge, or has a Unicode minus or invisible characters.
    fn unusual_integer(&self) -> Option<Integer> {
        let mut digits = self.chars().peekable();
        let sign = match digits.next_if(|sign| matches!(sign, '+' | '-' | '−')) {
            Some('+') | None => 1,
            Some(_) => -1,
        };
        digits.peek()?;
        let mut value = Some(0i64);
        for digit in digits {
            let digit = i64::from(digit.to_digit(10)?);
            value = value.and_then(|value| value.checked_mul(10)?.checked_add(sign * digit));
        }
        Some(value.map_or(Integer::Huge, Integer::Small))
    }

    pub fn is_integer(&self) -> bool {
        self.integer().is_some()
    }

    /// An integer of any size, in ASCII and without leading zeros. Not for 0 itself.
    pub fn digits(&self) -> String {
        let sign = self.chars().next().filter(|sign| matches!(sign, '-' | '−')).map(|_| '-');
        sign.into_iter().chain(self.chars().skip_while(|digit| !matches!(digit, '1'..='9'))).collect()
    }

    /// The word in upper case, if it is one ASCII letter.
    pub fn letter(&self) -> Option<char> {
        let mut characters = self.chars();
        let letter = characters.next().filter(char::is_ascii_alphabetic)?;
        characters.next().is_none().then(|| letter.to_ascii_uppercase())
    }

    pub fn is_game_letter(&self) -> bool {
        matches!(self.letter(), Some('A'..='C'))
    }

    /// The word as a message quotes it.
    pub fn quoted(&self) -> String {
        excerpt(self.text)
    }

    /// The word as an integer of any size. An error names it by `what`, a noun phrase.
    pub fn any_integer(&self, what: impl Fn() -> Message) -> Result<Integer> {
        self.integer().ok_or_else(|| error!("not-a-number", what = what(), found = self.quoted()).at(self.place))
    }

    /// The word as a number in `range`. An error names it by `what`, a noun phrase.
    pub fn within(&self, range: RangeInclusive<u32>, what: impl Fn() -> Message) -> Result<u32> {
        let (low, high) = (*range.start(), *range.end());
        let integer = self.any_integer(&what)?;
        if let Some((joined, length)) = self.with_thousands().filter(|(joined, _)| range.contains(joined)) {
            let found = format!("{}{}", self.text, &self.after[..length]);
            let place = Place { length: found.chars().count() as u32, ..self.place };
            return Err(error!("ambiguous-number", what = what(), found = found, joined = joined.to_string()).at(place));
        }
        match integer {
            Integer::Small(number) if (i64::from(low)..=i64::from(high)).contains(&number) => Ok(number as u32),
            _ => {
                Err(error!("out-of-range", what = what(), found = self.quoted(), low = low, high = high).at(self.place))
            }
        }
    }

    /// The number that starts here if `1,500` or `2 000` is one number, and its bytes past this word.
    ///
    /// A plain space counts only before a zero, since `1 500` is how anyone writes two numbers.
    fn with_thousands(&self) -> Option<(u32, usize)> {
        if !matches!(self.after.as_bytes(), [b',' | 0x80.., ..] | [b' ', b'0', ..]) {
            return None;
        }
        let mut joined: Option<u32> = None;
        let mut rest = self.after;
        while let Some(group) = rest.strip_prefix([',', ' ', '\u{a0}', '\u{202f}']) {
            let digits = group.bytes().take(4).take_while(u8::is_ascii_digit).count();
            if digits != 3 || !(rest.starts_with(',') || group.starts_with('0')) {
                break;
            }
            let so_far = joined.or_else(|| self.text.parse().ok().filter(|_| self.could_lead_thousands()))?;
            joined = Some(so_far.checked_mul(1000)?.checked_add(group[..3].parse().ok()?)?);
            rest = &group[3..];
        }
        let list_goes_on = rest.strip_prefix(',').is_some_and(|next| next.starts_with(|c: char| c.is_ascii_digit()));
        joined.filter(|_| !list_goes_on).map(|joined| (joined, self.after.len() - rest.len()))
    }

    fn could_lead_thousands(&self) -> bool {
        self.text.len() <= 3 && !self.text.starts_with('0')
    }
}

/// Zero-width characters, direction marks, the soft hyphen and the byte-order mark.
#[inline(always)]
pub(super) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

/// Someone else's text, safe for a terminal: control codes become their pictures, such as `␛`.
pub fn printable(text: &str) -> String {
    let picture = |character: char| match character {
        '\t' => ' ',
        '\0'..='\u{1f}' => char::from_u32(0x2400 + u32::from(character)).unwrap_or(char::REPLACEMENT_CHARACTER),
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().filter(|&character| !is_invisible(character)).map(picture).collect()
}

/// The printable start of a text, short enough to quote.
pub fn excerpt(text: &str) -> String {
    excerpt_of_length(text, LONGEST_EXCERPT)
}

pub(super) fn excerpt_of_length(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((cut, _)) => printable(&text[..cut]) + "…",
        None => printable(text),
    }
}
