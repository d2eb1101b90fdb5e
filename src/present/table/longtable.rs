//! A table as a LaTeX document. It breaks across pages, and its columns share the page's width.

use super::{Column, Content};
use crate::math::IBig;
use crate::message::Value;
use crate::present::latex::{self, UNBROKEN_DIGITS};
use crate::text::Lang;

pub const FOOT: &str = "\\hline\n\\end{longtable}\n\\end{document}\n";

/// A row cannot break across pages, so longer numbers are shortened as on the screen.
const LONGEST_PRINTED: usize = 100;

/// In points: the text of an A4 page either way up, a digit of the small font, and the gap between columns.
const PORTRAIT: usize = 510;
const LANDSCAPE: usize = 756;
const LETTER: usize = 5;
const GAP: usize = 12;

pub fn head(lang: Lang, title: &str, columns: &[Column]) -> String {
    let spans: Vec<Span> = columns.iter().map(|column| Span::of(lang, column)).collect();
    let gaps = GAP * columns.len();
    let is_wide = spans.iter().map(|span| span.unbroken).sum::<usize>() + gaps > PORTRAIT;
    let widths = share_out(if is_wide { LANDSCAPE } else { PORTRAIT } - gaps, &spans);
    let layout: String = widths.iter().map(|width| format!("R{{{width}pt}}")).collect();
    let headings: Vec<Value> = columns.iter().map(|column| column.heading.clone()).collect();

    let mut head = latex::begin_document("array,longtable", is_wide);
    head += "\\newcolumntype{R}[1]{>{\\raggedleft\\arraybackslash}p{#1}}\n";
    head += &format!("\\textbf{{{}}}\n\n", latex::escape(title));
    if columns.iter().any(|column| matches!(column.content, Content::Count { digits } if digits > LONGEST_PRINTED)) {
        head += &(latex::escape(&lang.word("table-shortened")) + "\n\n");
    }
    head + &format!("\\small\n\\begin{{longtable}}[l]{{{layout}}}\n{}\\hline\n\\endhead\n", row(lang, &headings))
}

pub fn row(lang: Lang, values: &[Value]) -> String {
    let cell = |value: &Value| {
        let text = if is_too_long(value) { lang.show(value) } else { lang.show_whole(value) };
        latex::escape(&text)
    };
    values.iter().map(cell).collect::<Vec<_>>().join(" & ") + " \\\\\n"
}

fn is_too_long(value: &Value) -> bool {
    let number = match value {
        Value::Big(number) => number,
        Value::Fraction(fraction) => fraction.total.as_ibig(),
        _ => return false,
    };
    *number >= IBig::from(10).pow(LONGEST_PRINTED)
}

/// The widths between which a column may lie.
struct Span {
    /// Its longest piece that cannot be broken.
    least: usize,
    /// Each of its cells on one line.
    unbroken: usize,
}

impl Span {
    fn of(lang: Lang, column: &Column) -> Self {
        const LONGEST_NUMBER: usize = 14;
        const LONGEST_TEXT: usize = 22;
        let letters = match column.content {
            Content::Number => LONGEST_NUMBER,
            Content::Text => LONGEST_TEXT,
            Content::Count { digits } => digits.min(LONGEST_PRINTED),
            Content::Fraction { digits } => 2 * digits.min(LONGEST_PRINTED) + 1,
        };
        let piece = match column.content {
            Content::Number | Content::Text => LONGEST_NUMBER,
            Content::Count { .. } | Content::Fraction { .. } => letters.min(UNBROKEN_DIGITS + 1),
        };
        let heading = lang.show(&column.heading);
        let longest_word = heading.split(' ').map(|word| word.chars().count() + 1).max().unwrap_or(0);
        let least = piece.max(longest_word) * LETTER;
        Self { least, unbroken: least.max(letters * LETTER) }
    }
}

/// Each column gets its least, and the rest of the room goes to those that would break the most.
fn share_out(room: usize, spans: &[Span]) -> Vec<usize> {
    let wanted: usize = spans.iter().map(|span| span.unbroken - span.least).sum();
    let spare = room.saturating_sub(spans.iter().map(|span| span.least).sum()).min(wanted);
    spans.iter().map(|span| span.least + (span.unbroken - span.least) * spare / wanted.max(1)).collect()
}
