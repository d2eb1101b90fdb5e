//! All that the page shows of a grade. A worker makes it once, and turning its pages takes no big numbers.

use super::game::CasinoGame;
use super::grade::{Grade, Weakness};
use super::mistakes::RobotMistake;
use super::odds::GuessClass;
use super::transcript::{Transcript, read_games};
use crate::input::excerpt;
use crate::math::Fraction;
use crate::message::{Message, Notice, Result, Value};
use crate::text::Lang;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

const PAGE_ROWS: usize = 20;
const MOST_LISTED: usize = 5;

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
    pub mistake: Option<RobotMistake>,
    pub expected: Sum,
    pub best_expected: Sum,
    pub notes: Vec<Notice>,
    rows: Vec<AlikeRounds>,
    chances: Vec<Chance>,
}

/// Rounds with the same chances and the same remark. But for the doors, they have the same guesses too.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct AlikeRounds {
    count: u32,
    /// The first few stretches of them, counted from 1.
    runs: Vec<(u32, u32)>,
    /// The first few different ones, and one more if there are more.
    guesses: Vec<String>,
    best_guesses: Vec<u32>,
    /// Where the chances of the guess and of the best guess are in the sheet's list.
    chances: [u16; 2],
    weakness: Option<Weakness>,
}

/// A row of the grade, for all the rounds that are alike.
#[derive(Clone, Debug)]
pub struct SheetRound<'a> {
    /// The first of them, counted from 1.
    pub number: u32,
    pub count: u32,
    /// The first and the last round of their first few stretches.
    pub runs: &'a [(u32, u32)],
    /// Shortened if it is long. Doors are listed.
    pub guess: String,
    pub chance: &'a Chance,
    /// In the first of them.
    pub best_guess: u32,
    pub best_guesses: String,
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
            mistake: RobotMistake::of_game(&grade),
            best_expected: if grade.weak_rounds.is_empty() { expected.clone() } else { Sum::new(&grade.best_expected) },
            expected,
            notes: grade.notes.clone(),
            rows: Vec::new(),
            chances: Vec::new(),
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
        let (mut rows, mut row_of) = (Vec::new(), FxHashMap::default());
        for (round, guess) in (0..).map_while(|round| Some((round, grade.record.guess(round)?))) {
            let ((taken, best), weakness) = (grade.classes(round), grade.weakness(round));
            let (chances, best_guess) = ([taken, best].map(&mut place_of), grade.best_guess(round));
            let guess = excerpt(&guess.to_string());
            // Which door it was says nothing, unless the remark names it.
            let is_door = matches!(grade.game, CasinoGame::Doors(_));
            let named = (!is_door || !matches!(weakness, None | Some(Weakness::Stayed))).then(|| guess.clone());
            let row =
                *row_of.entry((chances, weakness, named, (!is_door).then_some(best_guess))).or_insert_with(|| {
                    let (runs, guesses, best_guesses) = Default::default();
                    rows.push(AlikeRounds { count: 0, runs, guesses, best_guesses, chances, weakness });
                    rows.len() - 1
                });
            rows[row].add(round + 1, guess, best_guess);
        }
        self.rows = rows;
    }

    /// The rows of a page, and the number of pages.
    pub fn page(&self, window: SheetWindow) -> (Vec<SheetRound<'_>>, u32) {
        let listed = || self.rows.iter().filter(|row| !window.only_weak || row.weakness.is_some());
        let on_page = listed().skip((window.page as usize).saturating_mul(PAGE_ROWS)).take(PAGE_ROWS);
        (on_page.map(|row| self.row(row)).collect(), listed().count().div_ceil(PAGE_ROWS) as u32)
    }

    fn row<'a>(&'a self, row: &'a AlikeRounds) -> SheetRound<'a> {
        let [chance, best_chance] = row.chances.map(|place| &self.chances[usize::from(place)]);
        SheetRound {
            number: row.runs[0].0,
            count: row.count,
            runs: &row.runs,
            guess: listed(&row.guesses),
            chance,
            best_guess: row.best_guesses[0],
            best_guesses: listed(&row.best_guesses),
            best_chance,
            reason: row.weakness.map(|weakness| weakness.reason(&row.guesses[0], row.best_guesses[0])),
        }
    }
}

impl AlikeRounds {
    fn add(&mut self, number: u32, guess: String, best_guess: u32) {
        self.count += 1;
        let has_room = self.runs.len() < MOST_LISTED;
        match self.runs.last_mut() {
            Some((_, last)) if *last + 1 == number => *last = number,
            _ => self.runs.extend(has_room.then_some((number, number))),
        }
        note(&mut self.guesses, guess);
        note(&mut self.best_guesses, best_guess);
    }
}

fn note<T: PartialEq>(seen: &mut Vec<T>, item: T) {
    if seen.len() <= MOST_LISTED && !seen.contains(&item) {
        seen.push(item);
    }
}

fn listed(items: &[impl ToString]) -> String {
    let shown = items.iter().take(MOST_LISTED).map(ToString::to_string);
    shown.chain((items.len() > MOST_LISTED).then(|| "…".into())).collect::<Vec<_>>().join(", ")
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
