//! What a result looks like: figures, tables, charts, formulas and pictures as data, and the
//! markup and files made from them. There is no DOM here, so all of it is tested natively.

pub mod art;
pub mod chart;
pub mod diagram;
mod figure;
pub mod formula;
mod latex;
pub mod picture;
pub mod round;
pub mod table;
pub mod things;

pub use figure::{Figure, Unit};

/// XML has no way to write most control characters, which an author's words may hold.
pub fn as_xml(markup: maud::Markup) -> String {
    let is_illegal = |letter: char| matches!(letter, '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}');
    markup.0.replace(is_illegal, " ")
}
