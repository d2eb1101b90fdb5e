//! What a chart's marks mean. Each key is drawn with the chart's own classes, so the two cannot differ.

use super::axes::{LETTER_WIDTH, MIDDLE, Px, dot_path};
use super::grid;
use crate::message::Message;
use crate::text::Lang;
use maud::{Markup, html};

const SWATCH_HEIGHT: f64 = 16.0;
const LINE_HEIGHT: f64 = 22.0;
const MARGIN: f64 = 8.0;
const BEFORE_LABEL: f64 = 6.0;
const BETWEEN_KEYS: f64 = 18.0;

/// A kind of mark in a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swatch {
    Bar,
    BestBar,
    Range,
    Shade,
    Outline,
    Figure,
    PlayedFigure { has_dot: bool },
    Dots,
    DotOnWhisker,
    Point,
    HollowPoint,
    Line,
    Band,
    Trail,
    Walked,
}

#[derive(Clone, Debug)]
pub struct Key {
    pub swatch: Swatch,
    pub label: String,
}

/// The keys of the marks that a chart has drawn.
pub fn keys<const N: usize>(lang: Lang, marks: [(bool, Swatch, Message); N]) -> Vec<Key> {
    let drawn = marks.into_iter().filter(|(is_drawn, ..)| *is_drawn);
    drawn.map(|(_, swatch, label)| Key { swatch, label: lang.say(&label) }).collect()
}

impl Swatch {
    fn width(self) -> f64 {
        match self {
            Self::PlayedFigure { has_dot: true } => 46.0,
            Self::Figure | Self::PlayedFigure { .. } => 34.0,
            _ => 16.0,
        }
    }

    fn draw(self) -> Markup {
        const SQUARE: &str = "M2 2h12v12h-12z";
        const POINT: &str = "M5.5 5.5h5v5h-5z";
        let centre = self.width() / 2.0;
        html! {
            @match self {
                Self::Bar => path.bar d=(SQUARE) {},
                Self::BestBar => path.bar.best d=(SQUARE) {},
                Self::Range => path.range d="M0 7h16v3h-16z" {},
                Self::Shade => path.heat fill-opacity="0.4" d=(SQUARE) {},
                Self::Outline => path.outline d=(SQUARE) {},
                Self::Figure => text.cell x=(Px(centre)) y="8" dy=(MIDDLE) { "…%" },
                Self::PlayedFigure { has_dot } => (grid::played_figure(centre, 8.0, "…%", has_dot)),
                Self::Dots => path.dots d=(dot_path(8.0, 8.0, 4.0)) {},
                Self::DotOnWhisker => {
                    path.whisker d="M8 0V16" {}
                    path.dot d=(dot_path(8.0, 8.0, 4.0)) {}
                },
                Self::Point => path.point d=(POINT) {},
                Self::HollowPoint => path.point.loss d=(POINT) {},
                Self::Line => path.curve d="M0 8H16" {},
                Self::Band => path.band d=(SQUARE) {},
                Self::Trail => path.trail d="M0 11L5 4L10 11L16 6" {},
                Self::Walked => path.walked d="M3 8H13" {},
            }
        }
    }
}

pub fn for_page(keys: &[Key]) -> Markup {
    html! {
        @for Key { swatch, label } in keys {
            span {
                svg.swatch width=(Px(swatch.width())) height=(Px(SWATCH_HEIGHT)) aria-hidden="true" { (swatch.draw()) }
                (label)
            }
        }
    }
}

/// The keys set in lines of this width, and the height of those lines.
pub fn for_file(keys: &[Key], width: f64) -> (f64, Markup) {
    let (mut x, mut y) = (MARGIN, 0.0);
    let mut place = |key: &Key| {
        let length = key.swatch.width() + BEFORE_LABEL + key.label.chars().count() as f64 * LETTER_WIDTH;
        if x > MARGIN && x + length > width - MARGIN {
            (x, y) = (MARGIN, y + LINE_HEIGHT);
        }
        let shift = format!("translate({} {})", Px(x), Px(y));
        x += length + BETWEEN_KEYS;
        shift
    };
    let markup = html! {
        @for key in keys {
            g transform=(place(key)) {
                (key.swatch.draw())
                text.start x=(Px(key.swatch.width() + BEFORE_LABEL)) y="8" dy=(MIDDLE) { (key.label) }
            }
        }
    };
    (y + LINE_HEIGHT, markup)
}
