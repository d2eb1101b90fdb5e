use super::axes::{MIDDLE, Px, box_path, dot_path, label_stride};
use super::legend::{Swatch, keys};
use super::{Canvas, Cell, Grid, Plotted};
use crate::message::{Message, Value};
use maud::{Markup, html};

const LEFT: f64 = 56.0;
const TOP: f64 = 44.0;
const SHADES: usize = 8;

/// With more cells than this, they are too small to point at; the table still opens each.
pub const MOST_CLICKABLE: usize = 400;

pub fn draw(grid: &Grid, x_label: &str, highlight: Message, canvas: Canvas) -> Plotted {
    let width = ((canvas.width - LEFT - 4.0) / grid.columns.len() as f64).min(170.0);
    let height =
        (460.0 / grid.rows.len() as f64).min(width.max(36.0)).min(if grid.rows.len() > 5 { 38.0 } else { 64.0 });
    let x = |column: u32| LEFT + f64::from(column - grid.columns.start) * width;
    let y = |row: u32| TOP + f64::from(row - grid.rows.start) * height;
    let gap = (width.min(height) * 0.05).min(1.5);
    let outline =
        |cell: &Cell| box_path(x(cell.column) + gap, y(cell.row) + gap, width - 2.0 * gap, height - 2.0 * gap);
    let has_text = width >= 44.0 && height >= 34.0;
    let estimate = |cell: &Cell| {
        Some(cell.gauge.as_ref()?.read(canvas.tally)?.value).filter(|&value| value > 0.0 || canvas.shows_exact)
    };
    let top = grid
        .cells
        .iter()
        .filter_map(|cell| if canvas.shows_exact { Some(cell.chance) } else { estimate(cell) })
        .fold(f64::MIN_POSITIVE, f64::max);
    let exact_cells = if canvas.shows_exact { &grid.cells[..] } else { &[] };

    // One path for each shade, since ten thousand elements would stall the page.
    let mut shades = [const { String::new() }; SHADES];
    for cell in exact_cells.iter().filter(|cell| cell.chance / top > 1e-4 || exact_cells.len() <= MOST_CLICKABLE) {
        shades[((cell.chance / top * SHADES as f64) as usize).min(SHADES - 1)] += &outline(cell);
    }
    let mut dots = String::new();
    for (cell, value) in grid
        .cells
        .iter()
        .filter(|_| !has_text)
        .filter_map(|cell| Some((cell, estimate(cell).filter(|&value| value > 0.0)?)))
    {
        let radius = ((value / top).min(1.0).sqrt() * width.min(height) * 0.28).max(0.5);
        dots += &dot_path(x(cell.column) + width / 2.0, y(cell.row) + height / 2.0, radius);
    }
    let percent = |share: f64| match share {
        0.0 | 0.001.. => canvas.lang.show(&Value::Percent(share, u8::from(width >= 56.0 || share < 0.1))),
        _ => format!("<{}", canvas.lang.show(&Value::Percent(0.001, 1))),
    };
    let outlines: String = exact_cells.iter().filter(|cell| cell.is_outlined).map(outline).collect();
    let (column_stride, row_stride) =
        (label_stride(grid.columns.end.to_string().len(), width), label_stride(1, height));
    let upright = format!("translate(10 {}) rotate(-90)", Px((TOP + y(grid.rows.end)) / 2.0));
    let has_dot = width >= 64.0;

    let inside = html! {
        path.field d=(box_path(LEFT, TOP, x(grid.columns.end) - LEFT, y(grid.rows.end) - TOP)) {}
        text.axis x=(Px((LEFT + x(grid.columns.end)) / 2.0)) y="10" dy=(MIDDLE) { (x_label) }
        text.axis transform=(upright) dy=(MIDDLE) { (canvas.lang.say(&grid.y_label)) }
        @for column in grid.columns.clone().filter(|column| column.is_multiple_of(column_stride)) {
            text.tick x=(Px(x(column) + width / 2.0)) y=(Px(TOP - 11.0)) dy=(MIDDLE) { (column) }
        }
        @for row in grid.rows.clone().filter(|row| row.is_multiple_of(row_stride)) {
            text.tick.end x=(Px(LEFT - 7.0)) y=(Px(y(row) + height / 2.0)) dy=(MIDDLE) { (row) }
        }
        @for (shade, cells) in shades.iter().enumerate().filter(|(_, cells)| !cells.is_empty()) {
            path.heat fill-opacity={ "0." (10 + shade * 6) } d=(cells) {}
        }
        path.outline.thin[height < 12.0] d=(outlines) {}
        path.dots d=(dots) {}
        @for cell in grid.cells.iter().filter(|_| has_text) {
            @let (centre, middle) = (x(cell.column) + width / 2.0, y(cell.row) + height / 2.0);
            @let estimate = estimate(cell);
            @let shift = if estimate.is_some() && canvas.shows_exact { 8.0 } else { 0.0 };
            @if canvas.shows_exact { text.cell x=(Px(centre)) y=(Px(middle - shift)) dy=(MIDDLE) {
                @if let Some(ways) = cell.ways.filter(|_| width >= 100.0) { (ways) " → " }
                (percent(cell.chance))
            } }
            @if let Some(value) = estimate { (played_figure(centre, middle + shift, &percent(value), has_dot)) }
        }
        @for cell in exact_cells.iter().filter(|cell| cell.count.is_some() && exact_cells.len() <= MOST_CLICKABLE) {
            path.hit.opened[cell.count == canvas.opened_count] data-count=[cell.count] d=(outline(cell)) {}
        }
    };
    let has_ways = width >= 100.0 && exact_cells.iter().any(|cell| cell.ways.is_some());
    let figures = if has_ways { msg!("legend-count-and-chance") } else { msg!("legend-exact") };
    let has_estimates = grid.cells.iter().any(|cell| estimate(cell).is_some());
    let marks = [
        (canvas.shows_exact && has_text, Swatch::Figure, figures),
        (has_estimates && has_text, Swatch::PlayedFigure { has_dot }, msg!("legend-estimate")),
        (canvas.shows_exact, Swatch::Shade, msg!("legend-shade")),
        (!dots.is_empty(), Swatch::Dots, msg!("legend-dots")),
        (!outlines.is_empty(), Swatch::Outline, highlight),
    ];
    Plotted { height: (y(grid.rows.end) + 6.0).round().max(120.0), inside, keys: keys(canvas.lang, marks) }
}

/// Orange letters would be hard to read on blue, so only the dot before them is orange.
pub fn played_figure(x: f64, y: f64, figure: &str, has_dot: bool) -> Markup {
    html! { text.cell.played x=(Px(x)) y=(Px(y)) dy=(MIDDLE) { @if has_dot { tspan.dots { "●\u{a0}" } } (figure) } }
}
