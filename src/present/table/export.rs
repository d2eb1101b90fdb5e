//! A table as a file. It is written in parts, since the largest does not fit in one string.

use super::{Column, Content, Format, Table, csv, is_missing, longtable};
use crate::message::Value;
use crate::text::Lang;
use serde::{Deserialize, Serialize};

/// All that writing any part of a file needs, so that a worker may write some of its rows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Export {
    pub format: Format,
    pub lang: Lang,
    title: String,
    columns: Vec<Column>,
}

impl Export {
    pub fn new(format: Format, lang: Lang, table: &Table, with_estimates: bool) -> Self {
        Self { format, lang, title: lang.say(&table.title), columns: table.all_columns(with_estimates) }
    }

    /// The file of a small table that is all at hand, headings first.
    pub fn whole(format: Format, lang: Lang, title: &str, rows: &[Vec<Value>]) -> String {
        let export = Self::of_rows(format, lang, title, rows);
        rows[1..].iter().fold(export.head(), |text, row| text + &export.row(row)) + export.foot()
    }

    fn of_rows(format: Format, lang: Lang, title: &str, rows: &[Vec<Value>]) -> Self {
        let is_number = |value: &Value| match value {
            // A spreadsheet keeps 15 digits.
            Value::Integer(number) => number.unsigned_abs() < 10u64.pow(15),
            _ => matches!(value, Value::Chance(_) | Value::Percent(..) | Value::Decimal(..)),
        };
        let column = |(index, heading): (usize, &Value)| {
            let has_numbers = rows[1..].iter().all(|row| is_number(&row[index]) || is_missing(&row[index]));
            Column { heading: heading.clone(), content: if has_numbers { Content::Number } else { Content::Text } }
        };
        Self { format, lang, title: title.to_owned(), columns: rows[0].iter().enumerate().map(column).collect() }
    }

    pub fn head(&self) -> String {
        let headings = || self.columns.iter().map(|column| column.heading.clone()).collect::<Vec<_>>();
        match self.format {
            Format::Csv => csv::head(self.lang, &self.columns),
            Format::Latex => longtable::head(self.lang, &self.title, &self.columns),
            Format::Markdown => format!("{}|{}\n", self.row(&headings()), "---:|".repeat(self.columns.len())),
            Format::Plain => self.row(&headings()),
        }
    }

    pub fn row(&self, values: &[Value]) -> String {
        let cells = || values.iter().map(|value| self.format.escape(&self.lang.show_whole(value))).collect::<Vec<_>>();
        match self.format {
            Format::Csv => csv::row(self.lang, &self.columns, values),
            Format::Latex => longtable::row(self.lang, values),
            Format::Markdown => format!("| {} |\n", cells().join(" | ")),
            Format::Plain => cells().join("\t") + "\n",
        }
    }

    pub fn foot(&self) -> &'static str {
        if self.format == Format::Latex { longtable::FOOT } else { "" }
    }
}
