//! All that the page shows of a grade. A worker makes it once, and turning its pages takes no big numbers.

use super::game::CasinoGame;
use super::grade::{Grade, Weakness};
use super::odds::GuessClass;
use super::record::Guess;
use super::transcript::{Transcript, read_games};
use crate::input::excerpt;
use crate::math::Fraction;
use crate::message::{Message, Notice, Result, Value};
use crate::text::Lang;
use serde::{Deserialize, Serialize};

const PAGE_ROUNDS: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetWindow {
    /// Counted from 0.
    pub page: u32,
    pub only_weak: bool,
}

/// A sum of chances in lowest terms. It can have 300,000 digits, so the worker writes it out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sum {
    pub exact: String,
    pub decimal: Value,
    pub is_rounded: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chance {
    /// As counted, with the middle of a long number left out.
    pub fraction: String,
    /// All of a fraction that was shortened, for copying.
    pub whole: Option<Fraction>,
    /// In the order of [`Lang::ALL`], and none for a chance of 0.
    percents: Option<[String; 3]>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sheet {
    pub game: CasinoGame,
    /// Where the game starts in the text.
    pub line: u32,
    pub played: u32,
    pub weak: usize,
    pub summary: Message,
    pub expected: Sum,
    pub best_expected: Sum,
    pub notes: Vec<Notice>,
    rows: Vec<PackedRound>,
    chances: Vec<Chance>,
    /// The guesses that are negative or huge, by their round.
    unusual_guesses: Vec<(u32, String)>,
}

/// A round in about seven bytes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct PackedRound {
    guess: u32,
    best_guess: u16,
    /// Where the chances of the guess and of the best guess are in the sheet's list.
    chances: [u16; 2],
    weakness: Option<Weakness>,
}

#[derive(Clone, Debug)]
pub struct SheetRound<'a> {
    /// Counted from 1.
    pub number: u32,
    /// Shortened if it is long.
    pub guess: String,
    pub chance: &'a Chance,
    pub best_guess: u32,
    pub best_chance: &'a Chance,
    /// Why the guess is worse than the best, if it is.
    pub reason: Option<Message>,
}

/// A sheet for each game of a transcript. There is at least one.
pub fn sheets(text: &str) -> Result<Vec<Sheet>> {
    let games = read_games(text)?;
    if games.is_empty() { Err(error!("no-casino-game")) } else { Ok(games.into_iter().map(Sheet::new).collect()) }
}

impl Sheet {
    fn new(Transcript { line, grade, .. }: Transcript) -> Self {
        let expected = Sum::new(&grade.expected);
        let mut sheet = Self {
            game: grade.game,
            line,
            played: grade.played(),
            weak: grade.weak_rounds.len(),
            summary: grade.summary(),
            best_expected: if grade.weak_rounds.is_empty() { expected.clone() } else { Sum::new(&grade.best_expected) },
            expected,
            notes: grade.notes.clone(),
            rows: Vec::new(),
            chances: Vec::new(),
            unusual_guesses: Vec::new(),
        };
        sheet.add_rows(&grade);
        sheet
    }

    fn add_rows(&mut self, grade: &Grade) {
        let mut places = vec![None; grade.odds().classes()];
        let mut place_of = |class: GuessClass| {
            *places[class.0].get_or_insert_with(|| {
                self.chances.push(Chance::new(grade.odds().chance(class)));
                self.chances.len() as u16 - 1
            })
        };
        for (round, guess) in (0..).map_while(|round| Some((round, grade.record.guess(round)?))) {
            if let Guess::Unusual(digits) = &guess {
                self.unusual_guesses.push((round, excerpt(digits)));
            }
            let (taken, best) = grade.classes(round);
            self.rows.push(PackedRound {
                guess: guess.plain().unwrap_or(0),
                best_guess: grade.best_guess(round) as u16,
                chances: [taken, best].map(&mut place_of),
                weakness: grade.weakness(round),
            });
        }
    }

    /// The rounds of a page, and the number of pages.
    pub fn page(&self, window: SheetWindow) -> (Vec<SheetRound<'_>>, u32) {
        let listed = (0..).zip(&self.rows).filter(|(_, row)| !window.only_weak || row.weakness.is_some());
        let on_page = listed.skip((window.page as usize).saturating_mul(PAGE_ROUNDS)).take(PAGE_ROUNDS);
        let pages = (if window.only_weak { self.weak } else { self.rows.len() }).div_ceil(PAGE_ROUNDS);
        (on_page.map(|(round, row)| self.round(round, row)).collect(), pages as u32)
    }

    fn round(&self, round: u32, row: &PackedRound) -> SheetRound<'_> {
        let unusual = self.unusual_guesses.binary_search_by_key(&round, |(round, _)| *round);
        let guess = unusual.map_or_else(|_| row.guess.to_string(), |index| self.unusual_guesses[index].1.clone());
        let [chance, best_chance] = row.chances.map(|place| &self.chances[usize::from(place)]);
        let best_guess = row.best_guess.into();
        let reason = row.weakness.map(|weakness| weakness.reason(&guess, best_guess));
        SheetRound { number: round + 1, guess, chance, best_guess, best_chance, reason }
    }
}

impl Sum {
    fn new(sum: &Fraction) -> Self {
        Self {
            exact: Lang::En.show_whole(&sum.clone().into()),
            decimal: Value::Decimal(sum.to_f64(), 2),
            is_rounded: u8::try_from(&sum.total).map_or(true, |total| 100 % total != 0),
        }
    }
}

impl Chance {
    fn new(chance: Fraction) -> Self {
        let fraction = Lang::En.show(&chance.clone().into());
        let percent = Value::Chance(chance.clone());
        let percents = (!chance.is_zero()).then(|| Lang::ALL.map(|lang| lang.show(&percent)));
        Self { whole: fraction.contains('…').then_some(chance), fraction, percents }
    }

    pub fn percent(&self, lang: Lang) -> Option<&str> {
        self.percents.as_ref().map(|percents| percents[lang as usize].as_str())
    }
}
