use super::axes::{Axes, LETTER_WIDTH, box_path, label_stride};
use super::legend::{Swatch, keys};
use super::{Bar, Canvas, Plotted};
use crate::message::{Message, Value};
use crate::present::Unit;
use maud::html;

const WIDEST_BAR: f64 = 96.0;
const LINE_HEIGHT: f64 = 15.0;

/// Up to this many bars that have words for names are each named.
const MOST_NAMED: usize = 12;

pub fn draw(bars: &[Bar], unit: Unit, x_label: &str, highlight: Message, canvas: Canvas) -> Plotted {
    let height = (canvas.width * 0.48).clamp(220.0, 320.0).round();
    let exact = |bar: &Bar| Some(bar.gauge.limit(canvas.expected).filter(|_| canvas.shows_exact)?.0);
    let heights: Vec<_> = bars.iter().map(|bar| (exact(bar), bar.gauge.read(canvas.tally))).collect();
    let mut values = heights
        .iter()
        .flat_map(|(exact, estimate)| [0.0, exact.unwrap_or(0.0), estimate.map_or(0.0, |estimate| estimate.value)]);
    let mut axes = Axes::covering(&mut values, unit, height, canvas);

    let slot = (axes.right - axes.left) / bars.len() as f64;
    let left = axes.left;
    let centre = |index: usize| left + (index as f64 + 0.5) * slot;
    let width = (slot * 0.8).min(WIDEST_BAR);
    let mut labels: Vec<String> = bars.iter().map(|bar| canvas.lang.show(&bar.label)).collect();
    let are_words = bars.len() <= MOST_NAMED && !bars.iter().any(|bar| matches!(bar.label, Value::Integer(_)));
    let touch = |pair: &[String]| pair.concat().chars().count() as f64 * LETTER_WIDTH > 2.0 * slot;
    if are_words && labels.windows(2).any(touch) {
        axes.stagger = LINE_HEIGHT;
        for (index, label) in labels.iter_mut().enumerate() {
            shorten(label, axes.room_at(centre(index), 2.0 * slot));
        }
    }
    let longest = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let stride = if bars.len() <= 4 || are_words { 1 } else { label_stride(longest, slot) as usize };
    let anchor = bars.iter().position(|bar| bar.is_best && canvas.shows_exact).unwrap_or(0);
    let ticks: Vec<_> = labels
        .into_iter()
        .enumerate()
        .filter(|(index, _)| index % stride == anchor % stride)
        .map(|(index, label)| (centre(index), label))
        .collect();

    // A few long paths, since hundreds of elements would not keep up with a slider.
    let (mut plain, mut best, mut range) = (String::new(), String::new(), String::new());
    for (index, (bar, (exact, _))) in bars.iter().zip(&heights).enumerate() {
        let Some(exact) = exact else { continue };
        let shape = box_path(centre(index) - width / 2.0, axes.y(*exact), width, axes.y(0.0) - axes.y(*exact));
        *(if bar.is_best { &mut best } else { &mut plain }) += &shape;
        if bar.is_marked {
            range += &box_path(centre(index) - slot / 2.0, axes.bottom + 2.0, slot + 0.3, 3.0);
        }
    }
    let estimates: Vec<_> =
        heights.iter().enumerate().filter_map(|(index, (_, estimate))| Some((centre(index), (*estimate)?))).collect();

    let column = |index: usize| box_path(centre(index) - slot / 2.0, 4.0, slot, axes.bottom - 4.0);

    let inside = html! {
        (axes.draw(x_label, &ticks))
        @if canvas.shows_exact { path.bar d=(plain) {} path.bar.best d=(best) {} path.range d=(range) {} }
        (axes.estimates(&estimates, (slot * 0.22).clamp(1.8, 5.0)))
        @for (index, bar) in bars.iter().enumerate().filter(|(_, bar)| bar.count.is_some() && canvas.shows_exact) {
            path.hit.opened[bar.count == canvas.opened_count] data-count=[bar.count] d=(column(index)) {}
        }
    };
    let marks = [
        (!plain.is_empty(), Swatch::Bar, msg!("legend-exact")),
        (!best.is_empty(), Swatch::BestBar, highlight),
        (!range.is_empty(), Swatch::Range, msg!("legend-range")),
        (!estimates.is_empty(), Swatch::DotOnWhisker, msg!("legend-estimate-with-interval")),
    ];
    Plotted { height: height + axes.stagger, inside, keys: keys(canvas.lang, marks) }
}

fn shorten(label: &mut String, letters: usize) {
    if label.chars().count() > letters {
        *label = label.chars().take(letters.saturating_sub(1)).chain(['…']).collect();
    }
}
