//! What a worker sends back of a grade: the totals and one page of rounds.

use crate::casino::{Game, GradedRound, read_transcript};
use crate::math::Fraction;
use crate::message::{Message, Notice, Result, Value};
use crate::text::Lang;
use serde::{Deserialize, Serialize};

const PAGE_ROUNDS: usize = 20;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Window {
    pub page: u32,
    pub only_weak: bool,
}

/// A sum of chances in lowest terms. It can have 300,000 digits, so the worker writes it out.
#[derive(Serialize, Deserialize)]
pub struct Sum {
    pub exact: String,
    pub decimal: Value,
    pub is_rounded: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Sheet {
    pub game: Game,
    pub played: u32,
    pub weak: usize,
    pub summary: Message,
    pub expected: Sum,
    pub best_expected: Sum,
    pub notes: Vec<Notice>,
    pub pages: u32,
    pub rounds: Vec<GradedRound>,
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

impl Sheet {
    pub fn new(text: &str, window: Window) -> Result<Self> {
        let grade = read_transcript(text)?.ok_or_else(|| error!("no-casino-game"))?.grade;
        let listed = if window.only_weak { grade.weak_rounds.len() } else { grade.played() as usize };
        let round_at = |index: usize| if window.only_weak { grade.weak_rounds[index] } else { index as u32 };
        let on_page = (window.page as usize * PAGE_ROUNDS..listed).take(PAGE_ROUNDS);
        Ok(Self {
            game: grade.game,
            played: grade.played(),
            weak: grade.weak_rounds.len(),
            summary: grade.summary(),
            expected: Sum::new(&grade.expected),
            best_expected: Sum::new(&grade.best_expected),
            pages: listed.div_ceil(PAGE_ROUNDS) as u32,
            rounds: on_page.filter_map(|index| grade.round(round_at(index))).collect(),
            notes: grade.notes,
        })
    }
}
