//! What the practice casino of Kocka 0.1 said in words. It gave no receipts, so its refusals and its score are
//! all that tells what it counted. These phrases are frozen, and do not follow `www/text`.

use crate::casino::grade::Grade;
use crate::casino::receipt::Stamp;
use crate::casino::speech::typed_answers;
use crate::input::{Block, Lines, excerpt};
use std::collections::{HashMap, HashSet};

const WELCOMES: [&str; 3] = ["Welcome to Kocka’s", "Vitaj v cvičnom kasíne Kocka", "Dobro došli u Kockin"];
const RULES: [&str; 3] = ["I say the game’s letter", "Poviem písmeno hry", "Reći ću slovo igre"];
const REFUSALS: [&str; 6] = ["Expected ", "There is no game ", "Na rade je ", "Hra „", "Na redu je ", "Igra „"];
const SCORES: [&str; 3] = ["Hits to expect:", "Očakávaný počet zásahov:", "Očekivani broj pogodaka:"];
const QUOTES: [char; 3] = ['“', '”', '„'];

pub fn is_welcome(line: Block) -> bool {
    starts_with(line, &WELCOMES)
}

pub fn is_rules(line: Block) -> bool {
    starts_with(line, &RULES)
}

fn starts_with(line: Block, phrases: &[&str]) -> bool {
    let text = line.trim_start().text;
    phrases.iter().any(|phrase| text.starts_with(phrase))
}

/// The typed lines that the casino quoted back, by their numbers.
#[derive(Default)]
pub struct Refusals {
    /// With the line of the refusal.
    quoted: HashMap<u32, u32>,
    /// The refusals too, but not the lines of numbers, whose first answers may have counted.
    ignored: HashSet<u32>,
}

impl Refusals {
    /// A refusal belongs to the nearest line above it with the quoted text.
    pub fn find(whole: Block) -> Self {
        let mut refusals = Self::default();
        if !whole.text.contains('“') && !whole.text.contains('„') {
            return refusals;
        }
        let mut waiting: HashMap<&str, Vec<Block>> =
            whole.lines().filter_map(quotation).map(|text| (text, Vec::new())).collect();
        let mut lines = whole.lines().peekable();
        while let Some(line) = lines.next() {
            let start = excerpt(line.text.trim());
            let was_pasted = lines.peek().and_then(|&next| quotation(next)) == Some(&start);
            if let Some(text) = quotation(line).filter(|_| !was_pasted) {
                refusals.ignored.insert(line.line);
                waiting.get_mut(text).and_then(Vec::pop).into_iter().for_each(|typed| refusals.add(typed, line));
            }
            waiting.get_mut(start.as_str()).into_iter().for_each(|lines| lines.push(line));
        }
        refusals
    }

    fn add(&mut self, typed: Block, refusal: Block) {
        self.quoted.insert(typed.line, refusal.line);
        if typed_answers(typed).is_none() || (typed.words().count() == 1 && !self.came_late(typed)) {
            self.ignored.insert(typed.line);
        }
    }

    /// Whether other lines stand between this line and its refusal.
    pub fn came_late(&self, line: Block) -> bool {
        self.quoted.get(&line.line).is_some_and(|&refusal| refusal > line.line + 1)
    }

    /// The score of the game that is under way, unless it was broken off.
    pub fn next_score<'a>(&self, lines: Lines<'a>) -> Option<PrintedGrade<'a>> {
        let words = lines.filter(|&line| line.has_letters() && !self.ignores(line));
        words.take_while(|&line| !is_welcome(line) && Stamp::find(line).is_none()).find_map(PrintedGrade::read)
    }

    pub fn quotes(&self, line: Block) -> bool {
        self.quoted.contains_key(&line.line)
    }

    /// Whether nothing on the line counted.
    pub fn ignores(&self, line: Block) -> bool {
        self.ignored.contains(&line.line)
    }
}

fn quotation(line: Block<'_>) -> Option<&str> {
    let text = starts_with(line, &REFUSALS).then_some(line.text)?;
    Some(text.split_once(QUOTES)?.1.rsplit_once(QUOTES)?.0)
}

/// The casino's own grade of a game.
#[derive(Clone, Copy, Debug)]
pub struct PrintedGrade<'a> {
    pub line: Block<'a>,
    /// The hits to expect with these guesses and with the best guesses, in hundredths.
    hundredths: [u64; 2],
}

impl<'a> PrintedGrade<'a> {
    pub fn read(line: Block<'a>) -> Option<Self> {
        let (_, figures) = SCORES.iter().find_map(|phrase| line.text.split_once(phrase))?;
        let mut figures = figures.split_whitespace().filter_map(|word| word.replace(['.', ','], "").parse().ok());
        let expected = figures.next()?;
        Some(Self { line, hundredths: [expected, figures.next().unwrap_or(expected)] })
    }

    pub fn agrees_with(self, grade: &Grade) -> bool {
        [&grade.expected, &grade.best_expected].map(|hits| (hits.to_f64() * 100.0).round() as u64) == self.hundredths
    }
}
