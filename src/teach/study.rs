//! All that a lab shows of a solution, small enough to travel from a worker.

use crate::math::{Fraction, UBig};
use crate::message::Message;
use crate::model::{Case, QuestionKey, Race, Solution};
use crate::present::Figure;
use crate::present::chart::Chart;
use crate::present::formula::Step;
use crate::present::table::{Row, Table};
use serde::{Deserialize, Serialize};

pub const PAGE_ROWS: u32 = 25;
pub const PAGE_CASES: u32 = 12;

/// Which parts of the long lists are wanted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Window {
    /// By table. A table that is not listed opens at its most interesting row.
    pub pages: Vec<(usize, u32)>,
    /// An opened count, and the page of its cases.
    pub cases: Option<(u32, u32)>,
    pub has_why: bool,
    /// The question that the reader is to answer.
    pub asked: Option<QuestionKey>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Study {
    /// If not, it has only what a simulation can show.
    pub is_exact: bool,
    pub answer: Option<Message>,
    pub figures: Vec<Figure>,
    /// The right answers to the window's question.
    pub answers: Vec<Fraction>,
    pub expected: Vec<f64>,
    pub race: Option<Race>,
    pub charts: Vec<Chart>,
    pub tables: Vec<TablePage>,
    /// Whether its counts can be opened.
    pub has_cases: bool,
    pub cases: Option<CasePage>,
    pub why: Vec<Step>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TablePage {
    pub table: Table,
    pub page: u32,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CasePage {
    pub title: Message,
    pub count: UBig,
    pub list: Vec<Case>,
    pub has_more: bool,
}

impl Study {
    pub fn new(solution: &Solution, window: &Window) -> Self {
        let table_page = |(index, table): (usize, Table)| {
            let asked = window.pages.iter().find(|(table, _)| *table == index).map(|(_, page)| *page);
            let page = asked.unwrap_or(table.focus / PAGE_ROWS).min((table.length - 1) / PAGE_ROWS);
            TablePage { rows: solution.rows(index, page * PAGE_ROWS).take(PAGE_ROWS as usize).collect(), table, page }
        };
        let case_page = |(count, page): (u32, u32)| {
            let cases = solution.cases(count)?;
            let mut rest = cases.list.skip(page.saturating_mul(PAGE_CASES) as usize);
            let list = rest.by_ref().take(PAGE_CASES as usize).collect();
            Some(CasePage { title: cases.title, count: cases.count, list, has_more: rest.next().is_some() })
        };
        Self {
            is_exact: solution.is_exact(),
            answer: solution.answer(),
            figures: solution.figures().to_vec(),
            answers: window.asked.iter().flat_map(|key| solution.answers(key)).collect(),
            expected: solution.expected().to_vec(),
            race: solution.race(),
            charts: solution.charts().to_vec(),
            tables: solution.tables().into_iter().enumerate().map(table_page).collect(),
            has_cases: solution.has_cases(),
            cases: window.cases.and_then(case_page),
            why: if window.has_why { solution.why() } else { Vec::new() },
        }
    }
}
