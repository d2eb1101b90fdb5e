//! Tables as files and as terminal text.

use crate::message::Value;
use crate::text::Lang;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Csv,
    Markdown,
    Latex,
    /// Aligned columns, with long numbers shortened.
    Plain,
}

/// A spreadsheet keeps 15 digits of a number, and shows more than 11 in scientific notation.
const LONGEST_SPREADSHEET_NUMBER: usize = 11;

/// Excel refuses a longer string inside a formula.
const LONGEST_FORMULA_STRING: usize = 255;

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Markdown => "md",
            Self::Latex => "tex",
            Self::Plain => "txt",
        }
    }

    /// Writes a table whose first row holds the headings.
    pub fn write(self, lang: Lang, rows: &mut dyn Iterator<Item = Vec<Value>>) -> String {
        if self == Self::Plain {
            return aligned(rows.map(|row| row.iter().map(|value| lang.show(value)).collect()).collect());
        }
        let head = self.head(lang, &rows.next().unwrap_or_default());
        rows.fold(head, |text, row| text + &self.row(lang, &row)) + self.foot()
    }

    /// A table too large for one string is its head, its rows and its foot.
    pub fn head(self, lang: Lang, headings: &[Value]) -> String {
        let row = self.row(lang, headings);
        match self {
            Self::Markdown => format!("{row}|{}\n", "---:|".repeat(headings.len())),
            Self::Latex => format!("\\begin{{tabular}}{{{}}}\n{row}\\hline\n", "r".repeat(headings.len())),
            // Without the mark, Excel does not read the file as UTF-8.
            Self::Csv => format!("\u{feff}{row}"),
            Self::Plain => row,
        }
    }

    pub fn row(self, lang: Lang, values: &[Value]) -> String {
        let cells: Vec<String> = values.iter().map(|value| self.cell(lang, value)).collect();
        match self {
            Self::Markdown => format!("| {} |\n", cells.join(" | ")),
            Self::Latex => cells.join(" & ") + " \\\\\n",
            // Spreadsheets in countries with a decimal comma split at semicolons.
            Self::Csv => cells.join(if lang == Lang::En { "," } else { ";" }) + "\r\n",
            Self::Plain => cells.join("\t") + "\n",
        }
    }

    pub fn foot(self) -> &'static str {
        if self == Self::Latex { "\\end{tabular}\n" } else { "" }
    }

    fn cell(self, lang: Lang, value: &Value) -> String {
        let text = lang.show_whole(value);
        match self {
            Self::Csv => csv_cell(value, &text),
            _ => self.escape(&text),
        }
    }

    /// Makes text stand for itself in Markdown or LaTeX.
    pub fn escape(self, text: &str) -> String {
        const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
        let mut escaped = String::with_capacity(text.len());
        for letter in text.chars() {
            match (self, letter) {
                (Self::Markdown, '\\' | '|' | '*' | '_' | '`' | '[' | ']' | '<' | '$')
                | (Self::Latex, '%' | '&' | '$' | '#' | '_' | '{' | '}') => escaped.extend(['\\', letter]),
                (Self::Latex, '\\') => escaped += "\\textbackslash{}",
                (Self::Latex, '^' | '~') => escaped += &format!("\\{letter}{{}}"),
                (Self::Latex, '<' | '>' | '|') => escaped.extend(['$', letter, '$']),
                (Self::Latex, '\u{a0}') => escaped.push('~'),
                (Self::Latex, '−') => escaped += "$-$",
                (Self::Latex, '×') => escaped += "$\\times$",
                (Self::Latex, '≈') => escaped += "$\\approx$",
                (Self::Latex, '≤') => escaped += "$\\le$",
                (Self::Latex, '≥') => escaped += "$\\ge$",
                (Self::Latex, '⁻') => escaped += "\\textsuperscript{$-$}",
                (Self::Latex, '⁰'..='⁹' | '¹' | '²' | '³') => {
                    escaped += &format!(
                        "\\textsuperscript{{{}}}",
                        RAISED.chars().position(|digit| digit == letter).unwrap_or(0)
                    );
                }
                _ => escaped.push(letter),
            }
        }
        escaped
    }
}

/// Numbers stay numbers. Whatever a spreadsheet would turn into a date, round, or run as a formula
/// is written as `="2/5"`, which it shows as that very text.
fn csv_cell(value: &Value, text: &str) -> String {
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\""));
    let plain = text.replace('−', "-").replace('\u{a0}', "");
    let is_number = plain
        .trim_start_matches('-')
        .trim_end_matches('%')
        .replace(',', ".")
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b'.');
    let is_short = matches!(value, Value::Percent(..) | Value::Decimal(..) | Value::Chance(_))
        || plain.len() <= LONGEST_SPREADSHEET_NUMBER;
    if is_number && is_short && !matches!(value, Value::List(_) | Value::Text(_)) {
        plain
    } else if text.starts_with(char::is_alphabetic) {
        quoted(text)
    } else {
        let letters: Vec<char> = text.chars().collect();
        let pieces: Vec<String> =
            letters.chunks(LONGEST_FORMULA_STRING).map(|piece| quoted(&piece.iter().collect::<String>())).collect();
        quoted(&format!("={}", pieces.join("&")))
    }
}

fn aligned(rows: Vec<Vec<String>>) -> String {
    let mut widths = vec![0; rows.first().map_or(0, Vec::len)];
    for row in &rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.chars().count().max(*width);
        }
    }
    let line = |row: &Vec<String>| {
        row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}")).collect::<Vec<_>>().join("  ")
    };
    rows.iter().map(|row| line(row) + "\n").collect()
}
