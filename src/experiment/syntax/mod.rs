//! Python's syntax tree, from Ruff's parser, and what can be told from it without running it.

pub mod adding;
pub mod decimal_comma;
pub mod heading;
pub mod names;
mod nesting;
pub mod order_free;
pub mod purity;
pub mod script;

use super::limits;
use crate::message::{Notice, Place, Result};
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::{ModModule, Stmt};
use ruff_python_parser::{LexicalErrorType, ParseError, ParseErrorType, Parsed};
use ruff_text_size::{Ranged, TextRange, TextSize};

pub struct Source {
    pub text: String,
    line_starts: Vec<usize>,
    parsed: Parsed<ModModule>,
}

impl Source {
    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > limits::SOURCE_BYTES {
            return Err(error!("program-too-long", size = text.len(), limit = limits::SOURCE_BYTES));
        }
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let line_starts: Vec<_> = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        if nesting::is_too_deep(&text) {
            let line = line_starts.partition_point(|&start| !nesting::is_too_deep(&text[..start])) as u32;
            return Err(error!("nested-too-deep", limit = limits::NESTING).at(Place { line, column: 1, length: 1 }));
        }
        match ruff_python_parser::parse_module(&text) {
            Ok(parsed) => Ok(Self { text, line_starts, parsed }),
            Err(error) => {
                // The parser stops at such a comma, or just after it.
                let mut commas = [0, 1].into_iter().filter_map(|back| error.location.start().checked_sub(back.into()));
                if let Some(number) = commas.find_map(|comma| decimal_comma::number_around(&text, comma)) {
                    let error = error!("python-decimal-comma", advice = decimal_comma::advice(&text[number]));
                    return Err(error.at(place_in(&text, &line_starts, number)));
                }
                let place = place_in(&text, &line_starts, error.location);
                let line = text.lines().nth(place.line as usize - 1).unwrap_or_default();
                let marked = text.get(error.location.start().into()..error.location.end().into());
                Err(explain(&error, line, marked).at(place))
            }
        }
    }

    pub fn body(&self) -> &[Stmt] {
        &self.parsed.syntax().body
    }

    pub fn place(&self, node: impl Ranged) -> Place {
        place_in(&self.text, &self.line_starts, node.range())
    }

    pub fn text_of(&self, node: impl Ranged) -> &str {
        &self.text[node.range()]
    }

    /// The comment that ends the line of this position, without its `#`, and where it is.
    pub fn comment_after(&self, position: TextSize) -> Option<(&str, TextRange)> {
        let rest = self.parsed.tokens().iter().skip_while(|token| token.start() < position);
        let mut line = rest.take_while(|token| !token.kind().is_any_newline());
        line.find(|token| token.kind() == TokenKind::Comment).map(|token| (&self.text_of(token)[1..], token.range()))
    }
}

fn place_in(text: &str, line_starts: &[usize], range: TextRange) -> Place {
    let start = text.floor_char_boundary(range.start().into());
    let line = line_starts.partition_point(|&line_start| line_start <= start);
    let marked = text[start..text.floor_char_boundary(range.end().into())].lines().next().unwrap_or_default();
    let column = text[line_starts[line - 1]..start].chars().count() + 1;
    Place { line: line as u32, column: column as u32, length: marked.chars().count().max(1) as u32 }
}

/// The commonest slips have their own advice.
fn explain(error: &ParseError, line: &str, marked: Option<&str>) -> Notice {
    let is_old_print = |part: &str| {
        let rest = part.trim_start().strip_prefix("print").unwrap_or("(");
        rest.starts_with([' ', '"', '\'']) && !rest.trim_start().starts_with(['(', '='])
    };
    match &error.error {
        ParseErrorType::Lexical(LexicalErrorType::UnrecognizedToken { tok }) => {
            error!("python-character", found = *tok, code = format!("U+{:04X}", u32::from(*tok)))
        }
        _ if line.split([':', ';']).any(is_old_print) => error!("python-2-print"),
        ParseErrorType::UnexpectedIndentation | ParseErrorType::Lexical(LexicalErrorType::IndentationError) => {
            error!("python-indentation")
        }
        ParseErrorType::OtherError(cause) if cause.contains("indented block") => error!("python-indentation"),
        ParseErrorType::Lexical(LexicalErrorType::UnicodeError) => error!("python-escape"),
        ParseErrorType::Lexical(LexicalErrorType::UnclosedStringError) => error!("python-open-text"),
        ParseErrorType::ExpectedToken { expected: TokenKind::Colon, found: TokenKind::Newline } => {
            error!("python-colon")
        }
        ParseErrorType::Lexical(LexicalErrorType::Eof)
        | ParseErrorType::ExpectedToken {
            expected: TokenKind::Rpar | TokenKind::Rsqb | TokenKind::Rbrace | TokenKind::Comma,
            ..
        } => {
            error!("python-open-bracket")
        }
        _ if marked == Some("=") => error!("python-single-equals"),
        _ => error!("python-syntax"),
    }
}
