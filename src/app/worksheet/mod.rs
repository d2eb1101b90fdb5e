//! Sheets of questions to print, their answer key, and the same questions for Moodle.

mod first_format;
mod item;
mod item_view;
mod printing;
mod set;

use super::parts::{Context, Link, Screen, ScreenKind};

pub static SCREEN: ScreenKind = ScreenKind {
    name: "worksheet",
    options: &["problems", "students", "questions", "key", "format", "item", "add"],
    open,
};

/// It covers how the variants are chosen and dealt out.
const FORMAT: &str = "2";

fn open(link: &Link, cx: &mut Context) -> Box<dyn Screen> {
    match link.get("format") {
        None | Some("1") => Box::new(first_format::Worksheet::open(link, cx)),
        Some(format) => {
            if format != FORMAT {
                cx.error = Some(error!("newer-link", format = crate::input::excerpt(format)));
            }
            Box::new(set::QuestionSet::open(link, cx))
        }
    }
}
