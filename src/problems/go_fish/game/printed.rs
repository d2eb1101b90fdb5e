//! Reads what a program printed.

use super::FishAnswer;

/// The numbers in an output, and whether anything else came with them.
#[derive(Default)]
pub(super) struct Printed {
    /// `None` stands for a number that can be no answer.
    pub numbers: Vec<Option<u32>>,
    /// Those that are not part of a label such as `Player 2:`.
    unlabelled: Vec<Option<u32>>,
    pub has_text: bool,
    pub has_decimals: bool,
}

impl Printed {
    pub fn read(output: &str) -> Self {
        let mut printed = Self::default();
        let mut rest = output.trim_start_matches('\u{feff}');
        while let Some(start) = rest.find(|letter: char| letter.is_ascii_digit()) {
            let (before, (digits, after)) = (&rest[..start], split_digits(&rest[start..]));
            let (decimals, after) = match after.strip_prefix('.').map(split_digits) {
                Some((decimals, after)) if !decimals.is_empty() => (decimals, after),
                _ => ("", after),
            };
            let unsigned = before.strip_suffix('-');
            let is_natural = unsigned.is_none() && decimals.bytes().all(|digit| digit == b'0');
            let number = digits.parse().ok().filter(|_| is_natural);
            printed.has_text |= !unsigned.unwrap_or(before).trim().is_empty();
            printed.has_decimals |= !decimals.is_empty();
            printed.numbers.push(number);
            printed.unlabelled.extend((!after.starts_with(':')).then_some(number));
            rest = after;
        }
        printed.has_text |= !rest.trim().is_empty();
        printed
    }

    pub fn starts_with(&self, cards: &[u8]) -> bool {
        self.numbers.iter().copied().take(cards.len()).eq(cards.iter().map(|&card| Some(card.into())))
    }

    /// Prompts come before the answer and may hold numbers, so among text only the last four count.
    pub fn shows(&self, answer: FishAnswer) -> bool {
        let wanted = answer.numbers().map(Some);
        if self.has_text {
            self.numbers.ends_with(&wanted) || self.unlabelled.ends_with(&wanted)
        } else {
            self.numbers == wanted
        }
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
