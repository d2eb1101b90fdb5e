//! A stretch of text that knows where it starts, read by lines or by words.

use super::clutter::{SHORTEST_CLUTTER, is_clutter};
use super::columns::TextColumn;
use super::word::{Word, excerpt, is_invisible, printable};
use crate::message::{Place, Result};

#[derive(Clone, Copy, Debug)]
pub struct Block<'a> {
    pub text: &'a str,
    pub line: u32,
    pub column: u32,
    /// Set if only a part of each line belongs to the block, so read it by `lines` or `words`.
    pub(super) cut: Option<TextColumn>,
}

impl<'a> Block<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::at_line(text, 1)
    }

    pub fn at_line(text: &'a str, line: u32) -> Self {
        Self { text, line, column: 1, cut: None }
    }

    /// Each line without its ending, which is LF, CRLF or a lone CR. Fences and other clutter are left out.
    pub fn lines(self) -> Lines<'a> {
        Lines { rest: self }
    }

    pub fn words(self) -> Words<'a> {
        Words { lines: self.lines(), line: Self { text: "", ..self } }
    }

    /// A pasted output as its program printed it: without clutter, invisible characters and blank lines at the end.
    pub fn as_printed(self) -> String {
        let lines: Vec<_> = self.lines().map(|line| printable(&line.text.replace(char::is_whitespace, " "))).collect();
        let count = lines.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1);
        lines[..count].iter().flat_map(|line| [line, "\n"]).collect()
    }

    pub fn is_blank(self) -> bool {
        !self.starts_with_digit() && self.words().next().is_none()
    }

    /// A quick test that lets a million lines of numbers pass by all that looks for words.
    pub fn has_letters(self) -> bool {
        self.text.bytes().any(|byte| byte.is_ascii_alphabetic())
    }

    /// Whether the first word is a game's letter.
    pub fn starts_with_letter(self) -> bool {
        self.words().next().is_some_and(|word| word.is_game_letter())
    }

    /// The last line that is not blank.
    pub fn last_line(self) -> Option<Self> {
        self.lines().filter(|line| !line.is_blank()).last()
    }

    /// Whether there is nothing but integers here, perhaps after a game's letter.
    pub fn is_data(self) -> bool {
        if self.starts_with_digit() && self.text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
            return true;
        }
        let mut words = self.words();
        words.next().is_some_and(|first| first.is_integer() || first.is_game_letter())
            && words.all(|word| word.is_integer())
    }

    /// The word of a line that a person typed as one answer, or none if the line is blank.
    pub fn only_word(self) -> Result<Option<Word<'a>>> {
        let mut words = self.words();
        match (words.next(), words.next()) {
            (word, None) => Ok(word),
            _ => Err(error!("several-answers", found = excerpt(self.text.trim()))),
        }
    }

    /// The place of a whole line.
    pub fn place(self) -> Place {
        Place { line: self.line, column: self.column, length: self.text.chars().count() as u32 }
    }

    /// A line without its first `bytes`.
    pub fn skip(self, bytes: usize) -> Self {
        let (skipped, text) = self.text.split_at(bytes);
        Self { text, column: self.column + skipped.chars().count() as u32, ..self }
    }

    /// A line from its first visible character on.
    pub fn trim_start(mut self) -> Self {
        let start = scan(self.text, 0, &mut self.column, |c| c.is_whitespace() || is_invisible(c));
        Self { text: &self.text[start..], ..self }
    }

    /// This block from where `part`, a piece of it, starts.
    pub fn starting_at(self, part: Self) -> Self {
        Self { text: &self.text[self.offset_of(part)..], ..part }
    }

    /// This block up to where `part`, a piece of it, starts.
    pub fn before(self, part: Self) -> Self {
        Self { text: &self.text[..self.offset_of(part)], ..self }
    }

    /// A line from one of its words on.
    pub fn at_word(self, word: &Word<'a>) -> Self {
        self.starting_at(Self { text: word.text, column: word.place.column, ..self })
    }

    /// The lines of numbers at the start. A rule such as `---` ends them too, but a bad number such as `1.5`
    /// stays, to be reported.
    pub fn up_to_prose(self) -> Self {
        let is_prose = |line: &Self| {
            !line.is_blank() && (line.text.contains(char::is_alphabetic) || !line.text.contains(char::is_numeric))
        };
        self.lines().find(is_prose).map_or(self, |prose| self.before(prose))
    }

    fn starts_with_digit(self) -> bool {
        self.cut.is_none() && self.text.as_bytes().first().is_some_and(u8::is_ascii_digit)
    }

    fn offset_of(self, part: Self) -> usize {
        part.text.as_ptr().addr() - self.text.as_ptr().addr()
    }
}

#[derive(Clone, Debug)]
pub struct Lines<'a> {
    rest: Block<'a>,
}

impl<'a> Iterator for Lines<'a> {
    type Item = Block<'a>;

    fn next(&mut self) -> Option<Block<'a>> {
        while !self.rest.text.is_empty() {
            let text = self.rest.text;
            let end = text.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(text.len());
            let ending =
                if let [b'\r', b'\n', ..] = text.as_bytes()[end..] { 2 } else { usize::from(end < text.len()) };
            let line = Block { text: &text[..end], cut: None, ..self.rest };
            self.rest =
                Block { text: &text[end + ending..], line: line.line.saturating_add(1), column: 1, ..self.rest };
            if end < SHORTEST_CLUTTER || line.starts_with_digit() || !is_clutter(line.trim_start().text) {
                return Some(self.rest.cut.as_mut().map_or(line, |column| column.take(line)));
            }
        }
        None
    }
}

#[derive(Clone, Debug)]
pub struct Words<'a> {
    lines: Lines<'a>,
    /// What is left of the current line.
    line: Block<'a>,
}

impl<'a> Words<'a> {
    fn next_in_line(&mut self) -> Option<Word<'a>> {
        let Block { text, line, mut column, .. } = self.line;
        let start = scan(text, 0, &mut column, |character| is_separator(character) || is_invisible(character));
        if start == text.len() {
            return None;
        }
        let first_column = column;
        let end = scan(text, start, &mut column, |character| !is_separator(character));
        (self.line.text, self.line.column) = (&text[end..], column);
        let in_list = start > 0 && text.as_bytes()[start - 1] == b',';
        Some(Word {
            text: &text[start..end],
            place: Place { line, column: first_column, length: column - first_column },
            after: if in_list { "" } else { self.line.text },
        })
    }
}

/// Passes the characters that `belongs` accepts, counts them into `column`, and gives the next byte.
///
/// Decoding only what is not ASCII makes a large paste several times faster in the page's build.
#[inline(always)]
fn scan(text: &str, mut byte: usize, column: &mut u32, belongs: impl Fn(char) -> bool) -> usize {
    while let Some(&first) = text.as_bytes().get(byte) {
        let character = if first.is_ascii() { first.into() } else { text[byte..].chars().next().unwrap_or_default() };
        if !belongs(character) {
            break;
        }
        byte += character.len_utf8();
        *column += 1;
    }
    byte
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        loop {
            if let Some(word) = self.next_in_line() {
                return Some(word);
            }
            self.line = self.lines.next()?;
        }
    }
}

#[inline(always)]
fn is_separator(character: char) -> bool {
    character.is_whitespace() || character == ',' || character == ';'
}
