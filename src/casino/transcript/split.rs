//! Cuts a text where each game starts. What surrounds the practice casino's receipts is left out.

use super::check_count;
use super::first_release::{self, Refusals};
use super::section::{Section, game_part};
use crate::casino::receipt::Stamp;
use crate::input::{Block, Heading, Lines};
use crate::message::Result;
use std::collections::HashSet;

const CLIENTS: [&str; 5] = ["nc", "ncat", "netcat", "telnet", "socat"];
/// What a person writes above a game to say that it is a terminal's copy.
const TERMINAL_HEADINGS: [&str; 2] = ["terminal", "terminál"];

/// What is known about the lines since the last command.
#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Unknown,
    /// At the practice casino, whose receipts are read elsewhere.
    Stamped,
    /// At the first release's casino, before the choice of a game.
    Menu { has_numbers: bool },
    /// There, between its rules and its game.
    Rules { was_typed_ahead: bool },
    /// There, in a game that ends with a score in this line.
    Scored { line: u32 },
}

struct Splitter<'a, 'r> {
    whole: Block<'a>,
    refusals: &'r Refusals,
    sections: Vec<Section<'a>>,
    open: Option<Section<'a>>,
    stage: Stage,
    /// How many sections came before the last command, once there has been one.
    before_command: Option<usize>,
    stamps: HashSet<Stamp>,
}

pub fn split<'a>(whole: Block<'a>, refusals: &Refusals) -> Result<Vec<Section<'a>>> {
    let (sections, stage, stamps) = Default::default();
    let mut splitter = Splitter { whole, refusals, sections, open: None, stage, before_command: None, stamps };
    let mut lines = whole.lines();
    let mut above = None;
    while let Some(line) = lines.find(|line| !line.is_blank()) {
        splitter.take(line, above.replace(line), &lines);
        check_count(splitter.sections.len().saturating_sub(1))?;
    }
    splitter.sections.extend(splitter.open);
    Ok(splitter.sections)
}

impl<'a> Splitter<'a, '_> {
    fn take(&mut self, line: Block<'a>, above: Option<Block<'a>>, later: &Lines<'a>) {
        let is_quoted = self.refusals.quotes(line);
        if let Some(section) = self.open.as_mut().filter(|_| is_quoted) {
            section.at_terminal = true;
            section.was_typed_ahead |= self.refusals.came_late(line);
        }
        match self.stage {
            Stage::Scored { line: last } if line.line <= last => return,
            // The letter under the rules is the casino's, even if it has refused the same letter.
            Stage::Rules { .. } => {}
            _ if self.refusals.ignores(line) => return,
            _ => {}
        }
        if line.has_letters() {
            return self.take_words(line, above, later);
        }
        if let Stage::Menu { has_numbers } = &mut self.stage {
            *has_numbers |= !is_quoted;
        }
        self.open.iter_mut().for_each(|section| section.hear_numbers(line));
    }

    fn take_words(&mut self, line: Block<'a>, above: Option<Block<'a>>, later: &Lines<'a>) {
        if let Some((_, stamp, _)) = Stamp::find(line) {
            // A welcome comes right after its command, unless the player typed before it.
            if !self.stamps.insert(stamp) || above.and_then(game_part).is_some() {
                self.drop_typed_ahead(line);
            }
            self.enter(Stage::Stamped, line);
        } else if is_command(line) {
            self.enter(Stage::Unknown, line);
        } else if first_release::is_welcome(line) {
            self.enter(Stage::Menu { has_numbers: false }, line);
        } else if let (Stage::Menu { has_numbers }, true) = (self.stage, first_release::is_rules(line)) {
            self.drop_typed_ahead(line);
            self.stage = Stage::Rules { was_typed_ahead: has_numbers };
        } else if self.stage != Stage::Stamped {
            if game_part(line).is_some_and(Block::starts_with_letter) {
                self.take_letter(line, above, later);
            }
            self.open.iter_mut().for_each(|section| section.hear_words(line));
        }
    }

    fn take_letter(&mut self, letter: Block<'a>, above: Option<Block<'a>>, later: &Lines<'a>) {
        let heading = above.filter(|&above| Heading::Input.after(above).is_some() && game_part(above).is_none());
        if heading.is_none() && self.open.as_mut().is_some_and(|section| !section.ends_at(letter, later)) {
            return;
        }
        let start = heading.unwrap_or(letter);
        self.close(start);
        let mut section = Section::new(self.whole.starting_at(start), letter, later);
        section.at_terminal = self.before_command.is_some();
        if let Stage::Rules { was_typed_ahead } = self.stage {
            (section.was_typed_ahead, section.score) = (was_typed_ahead, self.refusals.next_score(later.clone()));
            self.stage = section.score.map_or(Stage::Unknown, |score| Stage::Scored { line: score.line.line });
        }
        self.open = Some(section);
    }

    fn enter(&mut self, stage: Stage, line: Block<'a>) {
        self.close(line);
        (self.stage, self.before_command) = (stage, Some(self.sections.len()));
    }

    /// What looked like games since the last command was only typed.
    fn drop_typed_ahead(&mut self, line: Block<'a>) {
        self.close(line);
        self.sections.truncate(self.before_command.unwrap_or(usize::MAX));
    }

    /// Of several lone letters, the last is enough to explain.
    fn close(&mut self, next: Block<'a>) {
        let Some(section) = self.open.take() else { return };
        if self.sections.pop_if(|last| !last.is_game()).is_some() {
            self.before_command = self.before_command.map(|count| count.min(self.sections.len()));
        }
        self.sections.push(section.end_above(next));
    }
}

/// A line that connects to a casino or breaks off, so that no game goes on past it.
fn is_command(line: Block) -> bool {
    let is_client = |word: &str| CLIENTS.contains(&word.trim_end_matches(".exe"));
    let text = line.text.trim();
    text.ends_with("^C")
        || text.split([' ', '>', '/', '\\', '\u{a0}']).rev().skip(1).any(is_client)
        || TERMINAL_HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(text.trim_end_matches(':')))
}
