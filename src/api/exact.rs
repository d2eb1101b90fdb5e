use crate::message::{Notice, Result, Value};
use crate::model::{Problem, Solution, quoting_the_name};
use crate::present::Figure;
use crate::present::table::{Aligned, Table};
use crate::simulate::Tally;
use crate::text::Lang;
use serde_json::json;
use std::iter::{from_fn, once};

const ROWS_IN_A_PART: usize = 2000;

/// What `exact` and `simulate` have to say about a game.
pub struct LabReport {
    pub solution: Solution,
    pub notes: Vec<Notice>,
    /// That of a simulation, with the solution's bins.
    pub tally: Option<Tally>,
}

pub fn exact(problem: &Problem, parameters: &[(String, String)]) -> Result<LabReport> {
    let game = problem.game(parameters).map_err(quoting_the_name)?;
    Ok(LabReport { notes: Vec::from_iter(game.note()), solution: Solution::of(game)?, tally: None })
}

impl LabReport {
    pub fn worded(&self, lang: Lang) -> serde_json::Value {
        let mut json = self.solution.json();
        for figure in self.solution.figures() {
            json[&figure.key] = exact_json(figure);
        }
        json["answer"] = self.solution.answer().map(|answer| lang.say(&answer)).into();
        json["notes"] = self.worded_notes(lang);
        json
    }

    pub(super) fn worded_notes(&self, lang: Lang) -> serde_json::Value {
        self.notes.iter().map(|note| json!(lang.worded(note))).collect()
    }

    /// The answer, the figures and the tables for a terminal, with a simulation's estimates if there is one.
    pub fn plain_text(&self, lang: Lang) -> String {
        self.plain_parts(lang).collect()
    }

    /// The same text in parts of whole lines, each made only when it is asked for.
    pub fn plain_parts(&self, lang: Lang) -> impl Iterator<Item = String> {
        let tables = self.solution.tables().into_iter().enumerate();
        let tables = tables.flat_map(move |(index, table)| self.plain_table(index, table, lang));
        once(self.plain_figures(lang)).chain(tables)
    }

    /// The number of lines in the tables, which are nearly all of a long text.
    pub fn rows(&self) -> u64 {
        self.solution.tables().iter().map(|table| u64::from(table.length)).sum()
    }

    fn plain_table(&self, index: usize, table: Table, lang: Lang) -> impl Iterator<Item = String> {
        let tally = self.tally.as_ref();
        let shown = move |values: Vec<Value>| values.iter().map(|value| lang.show(value)).collect::<Vec<_>>();
        let rows_from = move |first: u32| self.solution.rows(index, first).map(move |row| shown(row.values(tally)));
        let mut aligned = Aligned::default();
        // The widest cells that the first part lacks are in these rows.
        for cells in [table.focus, table.length - 1].into_iter().filter_map(|first| rows_from(first).next()) {
            aligned.make_room(&cells);
        }
        let mut rows = once(shown(table.headings(tally.is_some()))).chain(rows_from(0));
        let next_part = move || {
            let part: Vec<_> = rows.by_ref().take(ROWS_IN_A_PART).collect();
            (!part.is_empty()).then(|| aligned.lines(&part))
        };
        once(format!("\n{}\n", lang.say(&table.title))).chain(from_fn(next_part))
    }

    fn plain_figures(&self, lang: Lang) -> String {
        let tally = self.tally.as_ref();
        let mut text = self.solution.answer().map(|answer| lang.say(&answer) + "\n").unwrap_or_default();
        for figure in self.solution.figures() {
            let estimate = tally.and_then(|tally| figure.gauge.read(tally));
            let exact = figure.exact.as_ref().map_or_else(
                || if self.solution.is_exact() { lang.word("figure-none") } else { lang.word("figure-unknown") },
                |exact| {
                    let forms = figure.unit.forms(exact, estimate.as_ref());
                    forms.iter().map(|(sign, form)| format!("{sign}{}", lang.show(form))).collect()
                },
            );
            text += &format!("\n{}\n  {}: {exact}\n", lang.say(&figure.label), lang.word("exact"));
            if let Some(tally) = tally {
                text += &format!("  {}: {}\n", lang.word("played"), lang.say(&figure.estimate_in_words(tally)));
            }
        }
        text.trim_start().into()
    }
}

pub(super) fn exact_json(figure: &Figure) -> serde_json::Value {
    figure.exact.as_ref().map(ToString::to_string).into()
}
