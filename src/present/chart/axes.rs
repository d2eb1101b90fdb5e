//! The frame that bars, lines and the convergence plot share.

use super::Canvas;
use crate::present::Unit;
use crate::simulate::Estimate;
use maud::{Markup, Render, html};
use std::fmt;

pub const LETTER_WIDTH: f64 = 7.2;
const DIGIT_WIDTH: f64 = 8.0;

/// The `dy` that centres text on its `y`. Few programs but browsers know `dominant-baseline`.
pub const MIDDLE: &str = "0.35em";

const TOP: f64 = 12.0;
const MARGIN: f64 = 12.0;
const BELOW: f64 = 44.0;

/// A coordinate, written to a tenth of a pixel.
#[derive(Clone, Copy)]
pub struct Px(pub f64);

impl fmt::Display for Px {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tenths = (self.0 * 10.0).round() as i64;
        write!(f, "{}{}.{}", if tenths < 0 { "-" } else { "" }, tenths.abs() / 10, tenths.abs() % 10)
    }
}

impl Render for Px {
    fn render_to(&self, buffer: &mut String) {
        buffer.push_str(&self.to_string());
    }
}

pub struct Axes {
    pub left: f64,
    pub right: f64,
    pub bottom: f64,
    low: f64,
    high: f64,
    ticks: Vec<(f64, String)>,
    /// How much lower every second label of the x axis stands.
    pub stagger: f64,
}

impl Axes {
    /// Axes with round ticks that cover all of `values`, or 0 to 1 if there are none.
    pub fn covering(values: &mut dyn Iterator<Item = f64>, unit: Unit, height: f64, canvas: Canvas) -> Self {
        let (low, high) = values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        let (low, high) = if high > low {
            (low, high)
        } else if high < low || high == 0.0 {
            (0.0, 1.0)
        } else {
            (low.min(0.0), high.max(0.0))
        };
        let step = round_step((high - low) / 5.0);
        let (first, last) = ((low / step + 1e-9).floor() as i64, (high / step - 1e-9).ceil() as i64);
        let decimals = unit.decimals_for(step * 10.5);
        let tick = |index: i64| (index as f64 * step, canvas.lang.show(&unit.number(index as f64 * step, decimals)));
        let ticks: Vec<_> = (first..=last).map(tick).collect();
        let widest = ticks.iter().map(|(_, label)| label.chars().count()).max().unwrap_or(0);
        let left = widest as f64 * DIGIT_WIDTH + 14.0;
        Self {
            left,
            right: canvas.width - MARGIN,
            bottom: height - BELOW,
            low: first as f64 * step,
            high: last as f64 * step,
            ticks,
            stagger: 0.0,
        }
    }

    /// The place `share` of the way along the x axis.
    pub fn x(&self, share: f64) -> f64 {
        self.left + share * (self.right - self.left)
    }

    /// Values off the scale stick to its edge.
    pub fn y(&self, value: f64) -> f64 {
        self.bottom - ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0) * (self.bottom - TOP)
    }

    pub fn draw(&self, x_label: &str, x_ticks: &[(f64, String)]) -> Markup {
        // A title too long for the plot is centred under the whole chart.
        let title_x = if self.has_room(self.x(0.5), x_label) { self.x(0.5) } else { (self.right + MARGIN) / 2.0 };
        let x_ticks = [0.0, self.stagger].into_iter().cycle().zip(x_ticks);
        let x_ticks = x_ticks.filter(|(_, (x, label))| self.has_room(*x, label));
        html! {
            @for (value, label) in &self.ticks {
                @let y = Px(self.y(*value));
                line.rule.zero[*value == 0.0] x1=(Px(self.left)) x2=(Px(self.right)) y1=(y) y2=(y) {}
                text.tick.end x=(Px(self.left - 6.0)) y=(y) dy=(MIDDLE) { (label) }
            }
            @for (lower, (x, label)) in x_ticks {
                text.tick x=(Px(*x)) y=(Px(self.bottom + 16.0 + lower)) dy=(MIDDLE) { (label) }
            }
            text.axis x=(Px(title_x)) y=(Px(self.bottom + 35.0 + self.stagger)) dy=(MIDDLE) { (x_label) }
        }
    }

    /// The most letters of a label at `x`, when the next in its row is `spacing` away.
    pub fn room_at(&self, x: f64, spacing: f64) -> usize {
        ((spacing - 4.0).min(2.0 * x.min(self.right + MARGIN - x)) / LETTER_WIDTH) as usize
    }

    fn has_room(&self, x: f64, label: &str) -> bool {
        x + label.chars().count() as f64 * LETTER_WIDTH / 2.0 <= self.right + MARGIN
    }

    /// A dot for each estimate at its x, on a whisker for its interval.
    pub fn estimates(&self, estimates: &[(f64, Estimate)], radius: f64) -> Markup {
        let whisker = |(x, estimate): &(f64, Estimate)| {
            estimate.interval.map(|(low, high)| format!("M{} {}V{}", Px(*x), Px(self.y(low)), Px(self.y(high))))
        };
        let dot = |(x, estimate): &(f64, Estimate)| dot_path(*x, self.y(estimate.value), radius);
        html! {
            path.whisker d=(estimates.iter().filter_map(whisker).collect::<String>()) {}
            path.dot d=(estimates.iter().map(dot).collect::<String>()) {}
        }
    }
}

pub fn box_path(left: f64, top: f64, width: f64, height: f64) -> String {
    format!("M{} {}h{width}v{}h-{width}z", Px(left), Px(top), Px(height), width = Px(width))
}

pub fn dot_path(x: f64, y: f64, radius: f64) -> String {
    let radius = (radius * 10.0).round() / 10.0;
    format!(
        "M{} {}a{r} {r} 0 1 0 {d} 0a{r} {r} 0 1 0-{d} 0",
        Px(x - radius),
        Px(y),
        r = Px(radius),
        d = Px(2.0 * radius)
    )
}

/// The smallest of 1, 2, 5, 10, 20, … (or a tenth of them, and so on) that reaches `rough`.
pub fn round_step(rough: f64) -> f64 {
    let power = 10f64.powf(rough.log10().floor());
    [1.0, 2.0, 5.0].map(|digit| digit * power).into_iter().find(|&step| step >= rough).unwrap_or(10.0 * power)
}

/// Labelling every how-manieth of some places, `spacing` apart, keeps labels of this length apart.
pub fn label_stride(letters: usize, spacing: f64) -> u32 {
    round_step(((letters as f64 * LETTER_WIDTH + 7.0) / spacing).max(1.0)) as u32
}

/// SVG path data through these points.
pub fn path_through(points: &mut dyn Iterator<Item = (f64, f64)>) -> String {
    points
        .enumerate()
        .map(|(index, (x, y))| format!("{}{} {}", if index == 0 { 'M' } else { 'L' }, Px(x), Px(y)))
        .collect()
}
