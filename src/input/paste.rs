//! Finds the data and the Output block among titles, headings and prose.

use super::{Block, Word};
use crate::message::Result;

/// The most bytes of text that are read.
pub const TEXT_LIMIT: usize = 32 << 20;
/// The most bytes of input that a link carries.
pub const LINK_LIMIT: usize = 8192;

/// A longer label, such as a sentence that mentions the output, is no heading.
const HEADING_WORDS: usize = 4;
const HEADING_CHARACTERS: usize = 80;
/// Beginnings of words, so that `Príklad výstupu` and `Izlazni podaci` count too.
const INPUT_STEMS: [&str; 3] = ["input", "vstup", "ulaz"];
const OUTPUT_STEMS: [&str; 3] = ["output", "vystup", "izlaz"];
const SHORTEST_STEM: usize = "ulaz".len();

/// Refuses a text of this many bytes if it is past the limit, so that a host need not load it.
pub fn check_size(bytes: u64) -> Result<()> {
    if bytes > TEXT_LIMIT as u64 { Err(error!("text-too-long", megabytes = TEXT_LIMIT >> 20)) } else { Ok(()) }
}

#[derive(Clone, Copy, Debug)]
pub struct Paste<'a> {
    /// Titles and headings above the data.
    pub above: Block<'a>,
    pub data: Block<'a>,
    /// The lines under an Output heading, up to the first line with a word.
    pub output: Option<Block<'a>>,
}

impl<'a> Paste<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        check_size(text.len() as u64)?;
        let whole = Block::new(text);
        let start = whole.lines().find_map(start_of_data).ok_or_else(|| match whole.words().next() {
            Some(word) => error!("no-data", found = word.quoted()).at(word.place),
            None => error!("empty-input"),
        })?;
        let (above, rest) = (whole.before(start), whole.starting_at(start));
        let heading = rest.lines().find_map(|line| Some((line, after_heading(line, OUTPUT_STEMS)?)));
        Ok(match heading {
            Some((line, after)) => {
                Self { above, data: rest.before(line), output: Some(up_to_prose(rest.starting_at(after))) }
            }
            None => Self { above, data: rest, output: None },
        })
    }

    /// A program's output pasted alone, perhaps under a heading.
    pub fn output_alone(text: &'a str) -> Result<Block<'a>> {
        check_size(text.len() as u64)?;
        let whole = Block::new(text);
        let first = whole.lines().find(|line| line.words().next().is_some());
        Ok(first.and_then(|line| after_heading(line, OUTPUT_STEMS)).map_or(whole, |after| whole.starting_at(after)))
    }

    /// Whether the data starts with a game's letter. If not, it can only be Go Fish.
    pub fn is_casino(&self) -> bool {
        self.data.words().next().is_some_and(|word| word.is_game_letter())
    }
}

fn start_of_data(line: Block) -> Option<Block> {
    if line.words().next()?.is_integer() || line.is_data() {
        return Some(line);
    }
    after_heading(line, INPUT_STEMS).filter(|after| after.is_data())
}

/// What follows a heading such as `**Sample Output 2:**` on its line.
fn after_heading<'a>(line: Block<'a>, stems: [&str; 3]) -> Option<Block<'a>> {
    let line = line.trim_start();
    if line.text.len() < SHORTEST_STEM || line.text.as_bytes()[0].is_ascii_digit() {
        return None;
    }
    let end = line.text.find(':').or_else(|| start_of_numbers(line)).unwrap_or(line.text.len());
    let label = Block::new(&line.text[..end]);
    if label.text.chars().nth(HEADING_CHARACTERS).is_some() {
        return None;
    }
    let has_stem = |word: Word| stems.iter().any(|stem| plain_letters(word.text).take(stem.len()).eq(stem.chars()));
    let names = label.words().filter(|word| plain_letters(word.text).next().is_some());
    if !label.words().any(has_stem) || names.count() > HEADING_WORDS {
        return None;
    }
    let rest = line.text[end..].trim_start_matches([':', '*', '_']);
    Some(line.skip(line.text.len() - rest.len()))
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

/// A rule such as `---` ends the block too, but a bad number such as `1.5` stays, to be reported.
fn up_to_prose(block: Block) -> Block {
    let is_prose = |line: &Block| {
        line.text.contains(char::is_alphabetic)
            || (!line.text.contains(|c: char| c.is_ascii_digit()) && line.words().next().is_some())
    };
    block.lines().find(is_prose).map_or(block, |prose| block.before(prose))
}
