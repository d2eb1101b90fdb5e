//! A table for a spreadsheet. A column is all numbers or all text, since a sum silently skips text.

use super::{Column, Content, is_missing};
use crate::math::Fraction;
use crate::message::Value;
use crate::text::Lang;

/// A spreadsheet keeps 15 digits of a number, and shows more than 11 in scientific notation.
const LONGEST_NUMBER: usize = 11;

/// A spreadsheet's numbers end near 10³⁰⁸ and 10⁻³⁰⁸.
const LONGEST_ROUNDED: usize = 300;
const SMALLEST_NUMBER: f64 = 1e-300;

/// Excel refuses a longer string inside a formula.
const LONGEST_FORMULA_STRING: usize = 255;

#[derive(Clone, Copy)]
enum CsvCell {
    Text,
    Number,
    /// Stands beside a count whose digits only text can keep.
    Rounded,
}

fn cells_of(content: Content) -> &'static [CsvCell] {
    match content {
        Content::Number | Content::Count { digits: ..=LONGEST_NUMBER } => &[CsvCell::Number],
        Content::Count { digits: ..=LONGEST_ROUNDED } => &[CsvCell::Text, CsvCell::Rounded],
        Content::Count { .. } | Content::Fraction { .. } | Content::Text => &[CsvCell::Text],
    }
}

pub fn head(lang: Lang, columns: &[Column]) -> String {
    let heading = |column: &Column, cell: &CsvCell| match cell {
        CsvCell::Rounded => text(&lang.say(&msg!("column-rounded", column = column.heading.clone()))),
        CsvCell::Text | CsvCell::Number => text(&lang.show(&column.heading)),
    };
    let cells = columns.iter().flat_map(|column| cells_of(column.content).iter().map(|cell| heading(column, cell)));
    // Without the mark, Excel does not read the file as UTF-8.
    format!("\u{feff}{}", line(lang, cells.collect()))
}

pub fn row(lang: Lang, columns: &[Column], values: &[Value]) -> String {
    let write = |value: &Value, cell: &CsvCell| match cell {
        _ if is_missing(value) => String::new(),
        CsvCell::Text => text(&lang.show_whole(value)),
        CsvCell::Number | CsvCell::Rounded => number(lang, value),
    };
    let pairs = columns.iter().zip(values);
    let cells = pairs.flat_map(|(column, value)| cells_of(column.content).iter().map(move |cell| write(value, cell)));
    line(lang, cells.collect())
}

/// Spreadsheets in countries with a decimal comma split at semicolons.
fn line(lang: Lang, cells: Vec<String>) -> String {
    cells.join(if lang == Lang::En { "," } else { ";" }) + "\r\n"
}

/// Unrounded, so that chances add up to 1, and with no percent sign, which LibreOffice takes for text.
fn number(lang: Lang, value: &Value) -> String {
    let number = match value {
        Value::Integer(number) => return number.to_string(),
        Value::Big(number) => Fraction::whole(number.clone()).to_f64(),
        Value::Chance(chance) => chance.to_f64(),
        Value::Percent(number, _) | Value::Decimal(number, _) => *number,
        other => return text(&lang.show_whole(other)),
    };
    let written = match number.abs() {
        ..SMALLEST_NUMBER => "0".to_owned(),
        1e-6..1e15 => number.to_string(),
        _ => format!("{number:E}"),
    };
    if lang == Lang::En { written } else { written.replace('.', ",") }
}

/// Whatever a spreadsheet would turn into a date, round, or run as a formula is written as `="2/5"`,
/// which it shows as that very text.
fn text(text: &str) -> String {
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
    if text.is_empty() || text.starts_with(char::is_alphabetic) {
        return quoted(text);
    }
    let letters: Vec<char> = text.chars().collect();
    let pieces: Vec<String> =
        letters.chunks(LONGEST_FORMULA_STRING).map(|piece| quoted(&piece.iter().collect::<String>())).collect();
    quoted(&format!("={}", pieces.join("&")))
}
