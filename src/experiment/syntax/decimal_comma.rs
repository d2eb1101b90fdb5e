//! `0,3` for `0.3`, as Slovak and Croatian write it. To Python it is two numbers.

use super::Source;
use super::names::{expressions_in, statements_in};
use crate::message::{Message, Notice};
use ruff_python_ast::{Expr, Stmt};
use ruff_text_size::{Ranged, TextRange, TextSize};

/// The number around the comma at this position, if there is one.
pub fn number_around(text: &str, comma: TextSize) -> Option<TextRange> {
    let (before, after) = text.split_at_checked(comma.into())?;
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (start, end) = (before.trim_end_matches(is_digit), after.strip_prefix(',')?.trim_start_matches(is_digit));
    let is_apart = !start.ends_with(|letter: char| letter.is_alphanumeric() || "._".contains(letter));
    let has_digits = start.len() < before.len() && end.len() + 1 < after.len();
    (is_apart && has_digits && !end.starts_with('.'))
        .then(|| TextRange::new(TextSize::of(start), TextSize::of(text) - TextSize::of(end)))
}

pub fn advice(number: &str) -> Message {
    msg!("experiment-decimal-comma", found = number, number = number.replace(',', "."))
}

/// Where the program can be read, and such a comma ends a comparison or makes a pair that is not taken apart.
pub fn likely_slip(source: &Source) -> Option<Notice> {
    let first_of_pair = |statement: &Stmt| {
        let value = match statement {
            Stmt::Assign(assign) if assign.targets.iter().all(Expr::is_name_expr) => &assign.value,
            _ => statement.as_return_stmt()?.value.as_ref()?,
        };
        value.as_tuple_expr().filter(|pair| !pair.parenthesized && pair.len() == 2).map(|pair| pair.elts[0].end())
    };
    let pairs = statements_in(source.body()).into_iter().filter_map(first_of_pair);
    let comparisons = expressions_in(source.body()).into_iter().filter_map(Expr::as_compare_expr).map(Ranged::end);
    let mut numbers = comparisons.chain(pairs).filter_map(|comma| number_around(&source.text, comma));
    let number = numbers.find(|number| !source.text_of(number).ends_with(",0"))?;
    Some(note!("decimal-comma", advice = advice(source.text_of(number))).at(source.place(number)))
}
