//! The pictures of a derivation or a story. They hold the solver's own values, so tests can add them up.

mod areas;
mod bars;
mod pascal;
mod piles;
mod sum_grid;

pub use areas::{Area, AreaRow, Tone};
pub use bars::{Hill, SlidingWindow};
pub use pascal::{PascalEntry, PascalFall};

use crate::message::Message;
use crate::text::Lang;
use maud::{Markup, html};
use serde::{Deserialize, Serialize};

const WIDEST: f64 = 620.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Diagram {
    /// Every outcome of two dice, with those of one sum marked.
    SumGrid {
        sides: u32,
        marked: Option<u32>,
    },
    Window(SlidingWindow),
    Hill(Hill),
    Areas(Vec<AreaRow>),
    Pascal(PascalFall),
    /// The tails in the skulls, fewest first, and whether B − A is marked.
    Piles([u32; 3], bool),
}

impl Diagram {
    /// At most `width` pixels wide.
    pub fn draw(&self, lang: Lang, width: f64) -> Markup {
        let width = width.clamp(240.0, WIDEST).floor();
        let (name, inside) = match self {
            Self::SumGrid { sides, marked } => ("grid", sum_grid::draw(*sides, *marked, lang, width)),
            Self::Window(window) => ("window", window.draw(lang, width)),
            Self::Hill(hill) => ("hill", hill.draw(lang, width)),
            Self::Areas(rows) => ("areas", html! { @for row in rows { (row.draw(lang, width)) } }),
            Self::Pascal(fall) => ("pascal", fall.draw(lang)),
            Self::Piles(tails, is_marked) => ("piles", piles::draw(*tails, *is_marked, lang, width)),
        };
        html! { figure.diagram data-diagram=(name) data-motion { (inside) } }
    }
}

/// Screen readers skip the drawing and get its caption.
fn captioned(width: f64, height: f64, inside: Markup, caption: &Message, lang: Lang) -> Markup {
    html! {
        svg viewBox={ "0 0 " (width) " " (height) } width=(width) height=(height) aria-hidden="true" { (inside) }
        p.caption { (lang.say(caption)) }
    }
}

/// To a tenth of a pixel.
fn px(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}
