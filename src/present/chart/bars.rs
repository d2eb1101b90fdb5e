use super::axes::{Axes, Px, label_stride};
use super::{Bar, Canvas};
use crate::present::Unit;
use maud::{Markup, html};

const WIDEST_BAR: f64 = 96.0;

pub fn draw(bars: &[Bar], x_label: &str, canvas: Canvas) -> (f64, Markup) {
    let height = (canvas.width * 0.48).clamp(220.0, 320.0).round();
    let exact = |bar: &Bar| Some(bar.gauge.limit(canvas.expected).filter(|_| canvas.shows_exact)?.0);
    let heights: Vec<_> = bars.iter().map(|bar| (exact(bar), bar.gauge.read(canvas.tally))).collect();
    let mut values = heights
        .iter()
        .flat_map(|(exact, estimate)| [0.0, exact.unwrap_or(0.0), estimate.map_or(0.0, |estimate| estimate.value)]);
    let axes = Axes::covering(&mut values, Unit::Chance, height, canvas);

    let slot = (axes.right - axes.left) / bars.len() as f64;
    let centre = |index: usize| axes.left + (index as f64 + 0.5) * slot;
    let width = (slot * 0.8).min(WIDEST_BAR);
    let labels: Vec<String> = bars.iter().map(|bar| canvas.lang.show(&bar.label)).collect();
    let longest = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    let stride = if bars.len() <= 4 { 1 } else { label_stride(longest, slot) as usize };
    let anchor = bars.iter().position(|bar| bar.is_best && canvas.shows_exact).unwrap_or(0);
    let ticks: Vec<_> = labels
        .into_iter()
        .enumerate()
        .filter(|(index, _)| index % stride == anchor % stride)
        .map(|(index, label)| (centre(index), label))
        .collect();

    let markup = html! {
        (axes.draw(x_label, &ticks))
        @for (index, (bar, (exact, estimate))) in bars.iter().zip(&heights).enumerate() {
            @let count = bar.count.filter(|_| canvas.shows_exact);
            g data-count=[count] {
                @if let Some(exact) = exact {
                    rect.hit.opened[count.is_some() && count == canvas.opened_count] x=(Px(centre(index) - slot / 2.0)) y="4" width=(Px(slot)) height=(Px(axes.bottom - 4.0)) {}
                    rect.bar.best[bar.is_best] x=(Px(centre(index) - width / 2.0)) y=(Px(axes.y(*exact))) width=(Px(width)) height=(Px(axes.bottom - axes.y(*exact))) {}
                    @if bar.is_marked { rect.range x=(Px(centre(index) - slot / 2.0)) y=(Px(axes.bottom + 2.0)) width=(Px(slot + 0.3)) height="3" {} }
                }
                @if let Some(estimate) = estimate { (axes.estimate(centre(index), estimate, (slot * 0.22).clamp(1.8, 5.0))) }
            }
        }
    };
    (height, markup)
}
