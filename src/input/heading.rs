//! The headings above an input and an output, in three languages.

use super::{Block, Word};

/// A longer label, such as a sentence that mentions the output, is no heading.
const HEADING_WORDS: usize = 4;
const HEADING_CHARACTERS: usize = 80;
const SHORTEST_STEM: usize = "ulaz".len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Input,
    Output,
}

impl Heading {
    /// What follows a heading such as `**Sample Output 2:**` on its line.
    pub fn after(self, line: Block) -> Option<Block> {
        let line = line.trim_start();
        if line.text.len() < SHORTEST_STEM || line.text.as_bytes()[0].is_ascii_digit() {
            return None;
        }
        let end = line.text.find(':').or_else(|| start_of_numbers(line)).unwrap_or(line.text.len());
        let label = Block::new(&line.text[..end]);
        if label.text.chars().nth(HEADING_CHARACTERS).is_some() {
            return None;
        }
        let names = label.words().filter(|word| plain_letters(word.text).next().is_some());
        if !label.words().any(|word| self.is_named_by(&word)) || names.count() > HEADING_WORDS {
            return None;
        }
        let rest = line.text[end..].trim_start_matches([':', '*', '_']);
        Some(line.skip(line.text.len() - rest.len()))
    }

    /// The input on a line that holds nothing else but headings and an output, as in `Input: A 6 1 Output: 14`.
    pub fn input_on(line: Block) -> Option<Block> {
        let line = Self::output_word(line).map_or(line, |output| line.before(output));
        Some(line).filter(|line| line.is_data()).or_else(|| Self::Input.after(line).filter(|after| after.is_data()))
    }

    /// Where an Output heading starts, at the start of a line or after the input on it, and what follows it.
    pub fn output_on(line: Block) -> Option<(Block, Block)> {
        let word = Self::output_word(line)?;
        let start = if Self::input_on(line).is_some() { word } else { line };
        Some((start, Self::Output.after(start)?))
    }

    /// The line from its first word that names the output.
    fn output_word(line: Block) -> Option<Block> {
        if line.text.len() < SHORTEST_STEM || !line.has_letters() {
            return None;
        }
        line.words().find(|word| Self::Output.is_named_by(word)).map(|word| line.at_word(&word))
    }

    /// Beginnings of words count, as in `Príklad výstupu` and `Izlazni podaci`.
    fn is_named_by(self, word: &Word) -> bool {
        let stems = match self {
            Self::Input => ["input", "vstup", "ulaz"],
            Self::Output => ["output", "vystup", "izlaz"],
        };
        stems.iter().any(|stem| plain_letters(word.text).take(stem.len()).eq(stem.chars()))
    }
}

/// Where the data starts in `Output 1 4`. A single number, as in `Output 1`, belongs to the heading.
fn start_of_numbers(line: Block) -> Option<usize> {
    let start = line.text.find(char::is_whitespace)?;
    let rest = line.skip(start);
    (rest.words().nth(1).is_some() && rest.is_data()).then_some(start)
}

/// Lower-case ASCII letters only. A file in an old Windows encoding has lost the `ý` of `Výstup`.
fn plain_letters(word: &str) -> impl Iterator<Item = char> {
    let plain = |letter: char| match letter {
        'ý' | 'Ý' | char::REPLACEMENT_CHARACTER => Some('y'),
        _ => letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase()),
    };
    word.chars().filter_map(plain)
}
