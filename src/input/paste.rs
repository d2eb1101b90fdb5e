//! Finds the data and the Output block among titles, headings and prose.

use super::clutter::is_prompt;
use super::{Block, Heading, columns};
use crate::message::Result;

/// The most bytes of text that are read.
pub const TEXT_LIMIT: usize = 32 << 20;
/// The most bytes of input that a link carries.
pub const LINK_LIMIT: usize = 8192;

/// Numbers that are too few to be any input, such as those of a page and a task.
const STRAY_NUMBERS: usize = 2;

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
        Self::within(Block::new(text))
    }

    pub fn within(whole: Block<'a>) -> Result<Self> {
        let start = start_of_data(whole).ok_or_else(|| match whole.words().next() {
            Some(word) => error!("no-data", found = word.quoted()).at(word.place),
            None => error!("empty-input"),
        })?;
        let (above, rest) = (whole.before(start), whole.starting_at(start));
        let (data, output) = if above.last_line().is_some_and(heads_two_columns)
            && let Some((input, output)) = columns::split(rest)
        {
            (input, Some(output))
        } else if let Some((heading, after)) = rest.lines().find_map(Heading::output_on) {
            (rest.before(heading), Some(rest.starting_at(after).up_to_prose()))
        } else {
            (rest, None)
        };
        Ok(Self { above, data, output })
    }

    /// A program's output pasted alone, perhaps under a heading or between a console's prompts.
    pub fn output_alone(text: &'a str) -> Result<Block<'a>> {
        check_size(text.len() as u64)?;
        let whole = Block::new(text);
        let is_printed = |line: &Block| !line.is_blank() && !is_prompt(line.text);
        let Some(first) = whole.lines().find(is_printed) else { return Ok(whole) };
        let output = whole.starting_at(Heading::Output.after(first).unwrap_or(first));
        let mut from_prompt = output.lines().skip_while(|line| !is_prompt(line.text));
        let end = from_prompt.next().filter(|_| !from_prompt.any(|line| is_printed(&line)));
        Ok(end.map_or(output, |prompt| output.before(prompt)))
    }

    /// Whether the data starts with a game's letter. If not, it can only be Go Fish.
    pub fn is_casino(&self) -> bool {
        self.data.starts_with_letter()
    }
}

/// The first line of numbers, unless it is a stray one above an Input heading or a game's letter.
fn start_of_data(whole: Block) -> Option<Block> {
    let mut first = None;
    let mut numbers = 0;
    let mut is_under_heading = false;
    for line in whole.lines().filter(|line| !line.is_blank()) {
        let Some(data) = Heading::input_on(line).or_else(|| is_mistyped_data(line).then_some(line)) else {
            is_under_heading = Heading::Input.after(line).is_some();
            continue;
        };
        if is_under_heading || data.starts_with_letter() || Heading::Input.after(line).is_some() {
            return Some(data);
        }
        first = first.or(Some(data));
        numbers += data.words().take(STRAY_NUMBERS + 1).count();
        if numbers > STRAY_NUMBERS {
            break;
        }
    }
    first
}

/// A line that starts with a number is data, unless it is a title such as `70 bodova`.
fn is_mistyped_data(line: Block) -> bool {
    let (numbers, words) = (line.words().filter(|word| word.is_integer()).count(), line.words().count());
    line.words().next().is_some_and(|word| word.is_integer()) && 2 * numbers > words
}

fn heads_two_columns(line: Block) -> bool {
    Heading::output_on(line).is_some_and(|(heading, _)| Heading::Input.after(heading).is_some())
}
