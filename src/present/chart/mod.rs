//! Charts as data, and their SVG. Exact values are blue areas and lines; simulated ones are orange dots.

mod axes;
mod bars;
mod convergence;
mod curve;
mod drawing;
mod grid;
mod legend;
mod line;

pub use axes::{LETTER_WIDTH, MIDDLE, Px};
pub use convergence::draw_convergence;
pub use curve::Curve;
pub use drawing::Drawing;
pub use legend::{Key, Swatch, keys};

use super::Unit;
use super::table::or_dash;
use crate::message::{Message, Value};
use crate::simulate::{Gauge, Tally};
use crate::text::Lang;
use maud::Markup;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Chart {
    pub title: Message,
    pub x_label: Message,
    pub plot: Plot,
    /// What the legend calls the dark bars, or the outlined cells.
    pub highlight: Option<Message>,
    /// Spans other parameters than the current ones, so no table of the study lists its values.
    pub is_overview: bool,
    /// Of its bars.
    pub unit: Unit,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Plot {
    Bars(Vec<Bar>),
    Grid(Grid),
    Line(Line),
}

/// A chance, whose height is the value that its gauge tends to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bar {
    pub label: Value,
    pub gauge: Gauge,
    pub is_best: bool,
    /// Underlined, as part of a chosen range.
    pub is_marked: bool,
    pub count: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Grid {
    pub y_label: Message,
    pub rows: std::ops::Range<u32>,
    pub columns: std::ops::Range<u32>,
    /// Only those that are not empty.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cell {
    pub row: u32,
    pub column: u32,
    pub chance: f64,
    /// The count behind the chance, where it is small enough to print.
    pub ways: Option<u16>,
    pub is_outlined: bool,
    pub gauge: Option<Gauge>,
    pub count: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Line {
    pub unit: Unit,
    pub points: Vec<(u32, Option<f64>)>,
    /// The point that is being simulated.
    pub current: (u32, Gauge),
}

/// What drawing needs besides the chart.
#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    pub lang: Lang,
    pub width: f64,
    pub tally: &'a Tally,
    pub expected: &'a [f64],
    /// False while the reader has yet to predict it.
    pub shows_exact: bool,
    pub opened_count: Option<u32>,
}

/// What each kind of plot gives.
struct Plotted {
    height: f64,
    inside: Markup,
    keys: Vec<Key>,
}

impl Cell {
    pub fn new(row: u32, column: u32, chance: f64) -> Self {
        Self { row, column, chance, ways: None, is_outlined: false, gauge: None, count: None }
    }
}

impl Chart {
    pub fn new(title: Message, x_label: Message, plot: Plot) -> Self {
        Self { title, x_label, plot, highlight: None, is_overview: false, unit: Unit::Chance }
    }

    pub fn overview(title: Message, x_label: Message, plot: Plot) -> Self {
        Self { is_overview: true, ..Self::new(title, x_label, plot) }
    }

    pub fn highlighting(self, highlight: Message) -> Self {
        Self { highlight: Some(highlight), ..self }
    }

    pub fn draw(&self, canvas: Canvas) -> Drawing {
        let x_label = canvas.lang.say(&self.x_label);
        let highlight = self.highlight.clone().unwrap_or_else(|| msg!("legend-exact"));
        let Plotted { height, inside, keys } = match &self.plot {
            Plot::Bars(bars) => bars::draw(bars, self.unit, &x_label, highlight, canvas),
            Plot::Grid(grid) => grid::draw(grid, &x_label, highlight, canvas),
            Plot::Line(line) => line::draw(line, &x_label, canvas),
        };
        Drawing { width: canvas.width, height, keys, name: canvas.lang.say(&self.title), inside }
    }

    /// Whether a click on it can open a count.
    pub fn opens_counts(&self) -> bool {
        match &self.plot {
            Plot::Bars(bars) => bars.iter().any(|bar| bar.count.is_some()),
            Plot::Grid(grid) => grid.cells.len() <= grid::MOST_CLICKABLE,
            Plot::Line(_) => false,
        }
    }

    /// An overview's values as a table, headings first.
    pub fn overview_rows(&self) -> Vec<Vec<Value>> {
        let x = Value::from(self.x_label.clone());
        match &self.plot {
            Plot::Line(line) => {
                let row = |&(x, y): &(u32, Option<f64>)| vec![x.into(), or_dash(y.map(|y| line.unit.number(y, 3)))];
                std::iter::once(vec![x, self.title.clone().into()]).chain(line.points.iter().map(row)).collect()
            }
            Plot::Grid(grid) => {
                let row = |cell: &Cell| vec![cell.row.into(), cell.column.into(), Value::Percent(cell.chance, 2)];
                let headings = vec![grid.y_label.clone().into(), x, msg!("column-chance").into()];
                std::iter::once(headings).chain(grid.cells.iter().map(row)).collect()
            }
            Plot::Bars(_) => Vec::new(),
        }
    }
}
