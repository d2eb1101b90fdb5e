//! One game's stretch of a text, and the lines that show where a game starts.

use super::first_release::PrintedGrade;
use super::sides::{CASINO_MARK, ROBOT_MARK, after_mark};
use crate::casino::game::CasinoGame;
use crate::casino::protocol::Protocol;
use crate::casino::speech::protocol_part;
use crate::input::{Block, Heading, Lines};

pub struct Section<'a> {
    /// From the game's letter, or the Input heading above it.
    pub lines: Block<'a>,
    /// The rest of the text.
    pub below: Block<'a>,
    /// The game and its rounds, if the letter is followed by those.
    pub announced: Option<(CasinoGame, u32)>,
    pub is_marked: bool,
    pub has_output: bool,
    /// Whether anything shows that this is a terminal's copy, in which the sides take turns.
    pub at_terminal: bool,
    /// Whether anything shows that the player did not wait for the casino.
    pub was_typed_ahead: bool,
    pub score: Option<PrintedGrade<'a>>,
    /// A letter in the middle of the game, which may be a slip or the start of the next game.
    pub doubtful_letter: Option<Block<'a>>,
    /// The numbers that both sides have yet to say.
    numbers_due: usize,
}

impl<'a> Section<'a> {
    /// `lines` go on to the end of the text until the section is ended, and `later` follow its `letter`.
    pub fn new(lines: Block<'a>, letter: Block<'a>, later: &Lines<'a>) -> Self {
        let announced = announcement(letter, later);
        let numbers =
            |(game, rounds): (CasinoGame, u32)| game.values().len() + 1 + (game.clue_length() + 1) * rounds as usize;
        Self {
            lines,
            below: Block::new(""),
            announced,
            is_marked: after_mark(letter, CASINO_MARK).is_some(),
            has_output: lines.lines().next().and_then(Heading::output_on).is_some(),
            at_terminal: false,
            was_typed_ahead: false,
            score: None,
            doubtful_letter: None,
            numbers_due: announced.map_or(0, numbers),
        }
    }

    pub fn end_above(self, next: Block<'a>) -> Self {
        Self { lines: self.lines.before(next), below: self.lines.starting_at(next), ..self }
    }

    /// False for a lone letter, such as a choice in a menu.
    pub fn is_game(&self) -> bool {
        self.announced.is_some() || self.has_output || self.score.is_some()
    }

    pub fn hear_numbers(&mut self, line: Block) {
        let numbers = line.text.as_bytes().split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty());
        self.numbers_due = self.numbers_due.saturating_sub(numbers.count());
    }

    pub fn hear_words(&mut self, line: Block<'a>) {
        game_part(line).into_iter().for_each(|part| self.hear_numbers(part));
        self.has_output |= Heading::output_on(line).is_some();
        self.score = self.score.or_else(|| PrintedGrade::read(line));
    }

    /// Whether a line with a game's letter starts the next game.
    ///
    /// A casino says its letter in upper case, with the numbers right behind it. A slip is refused in words.
    pub fn ends_at(&mut self, letter: Block<'a>, later: &Lines<'a>) -> bool {
        if self.is_marked && after_mark(letter, ROBOT_MARK).is_some() {
            return false;
        }
        let mut words = game_part(letter).into_iter().flat_map(Block::words);
        let is_capital = words.next().is_some_and(|word| word.text.contains(char::is_uppercase));
        let next_line = || later.clone().find(|line| !line.is_blank()).and_then(game_part);
        let has_numbers = words.next().is_some() || next_line().is_some_and(|next| !next.starts_with_letter());
        if !self.is_game() || (is_capital && has_numbers) {
            return true;
        }
        let is_over = self.numbers_due == 0 || self.has_output || self.score.is_some();
        let announces = announcement(letter, later).is_some();
        if !is_over && announces && (is_capital || has_numbers) {
            self.doubtful_letter.get_or_insert(letter);
        }
        is_over && announces
    }
}

/// The protocol's words on a line of any form.
pub fn game_part(line: Block) -> Option<Block> {
    protocol_part(after_mark(line, CASINO_MARK).unwrap_or(line)).or_else(|| Heading::input_on(line))
}

fn announcement(letter: Block, later: &Lines) -> Option<(CasinoGame, u32)> {
    let mut protocol = Protocol::default();
    let later = later.clone().filter_map(game_part).flat_map(Block::words);
    for word in game_part(letter)?.words().chain(later) {
        protocol.feed(&word).ok()?;
        if protocol.announced().is_some() {
            break;
        }
    }
    protocol.announced()
}
