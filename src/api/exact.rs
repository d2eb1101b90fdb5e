use crate::message::{Notice, Result, Value};
use crate::present::Figure;
use crate::present::table::{Aligned, Table};
use crate::problems::parameters::quoting_the_name;
use crate::problems::{Problem, Solution};
use crate::simulate::Tally;
use crate::text::Lang;
use serde_json::json;
use std::iter::{from_fn, once};

const ROWS_IN_A_PART: usize = 2000;

/// A problem's exact answer for some parameters.
pub struct Exact {
    pub solution: Box<dyn Solution>,
    pub notes: Vec<Notice>,
}

pub fn exact(problem: &str, parameters: &[(String, String)]) -> Result<Exact> {
    let setup = Problem::named(problem)?.setup(parameters).map_err(quoting_the_name)?;
    Ok(Exact { solution: setup.solve(), notes: setup.notes() })
}

impl Exact {
    pub fn worded(&self, lang: Lang) -> serde_json::Value {
        let mut json = self.solution.json();
        for figure in self.solution.figures() {
            json[&figure.key] = exact_json(&figure);
        }
        json["answer"] = lang.say(&self.solution.answer()).into();
        json["notes"] = self.notes.iter().map(|note| json!(lang.worded(note))).collect();
        json
    }

    /// The answer, the figures and the tables for a terminal, with a simulation's estimates if there is one.
    pub fn plain_text(&self, lang: Lang, tally: Option<&Tally>) -> String {
        self.plain_parts(lang, tally).collect()
    }

    /// The same text in parts of whole lines, each made only when it is asked for.
    pub fn plain_parts<'a>(&'a self, lang: Lang, tally: Option<&'a Tally>) -> impl Iterator<Item = String> + 'a {
        let tables = self.solution.tables().into_iter().enumerate();
        let tables = tables.flat_map(move |(index, table)| self.plain_table(index, table, lang, tally));
        once(self.plain_figures(lang, tally)).chain(tables)
    }

    /// The number of lines in the tables, which are nearly all of a long text.
    pub fn rows(&self) -> u64 {
        self.solution.tables().iter().map(|table| u64::from(table.length)).sum()
    }

    fn plain_table<'a>(
        &'a self,
        index: usize,
        table: Table,
        lang: Lang,
        tally: Option<&'a Tally>,
    ) -> impl Iterator<Item = String> + 'a {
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

    fn plain_figures(&self, lang: Lang, tally: Option<&Tally>) -> String {
        let mut text = lang.say(&self.solution.answer()) + "\n";
        for figure in self.solution.figures() {
            let estimate = tally.and_then(|tally| figure.gauge.read(tally));
            let exact = figure.exact.as_ref().map_or_else(
                || lang.word("figure-none"),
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
        text
    }
}

pub(super) fn exact_json(figure: &Figure) -> serde_json::Value {
    figure.exact.as_ref().map(ToString::to_string).into()
}
