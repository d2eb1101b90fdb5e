use crate::message::{Notice, Result, Value};
use crate::present::Figure;
use crate::present::table::Format;
use crate::problems::{Problem, Solution};
use crate::simulate::Tally;
use crate::text::Lang;
use serde_json::json;

/// A problem's exact answer for some parameters.
pub struct Exact {
    pub solution: Box<dyn Solution>,
    pub notes: Vec<Notice>,
}

pub fn exact(problem: &str, parameters: &[(String, String)]) -> Result<Exact> {
    let setup = Problem::named(problem)?.setup(parameters)?;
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
        for (index, table) in self.solution.tables().iter().enumerate() {
            let rows = self.solution.rows(index, 0).map(|row| row.values(tally));
            let mut rows = std::iter::once::<Vec<Value>>(table.headings(tally.is_some())).chain(rows);
            text += &format!("\n{}\n{}", lang.say(&table.title), Format::Plain.write(lang, &mut rows));
        }
        text
    }
}

pub(super) fn exact_json(figure: &Figure) -> serde_json::Value {
    figure.exact.as_ref().map(ToString::to_string).into()
}
