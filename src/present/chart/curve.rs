//! A figure over a parameter's span.

use super::axes::{Axes, LETTER_WIDTH, Px, box_path, path_through, round_step};
use super::legend::{Swatch, keys};
use super::{Canvas, Drawing};
use crate::message::Value;
use crate::present::Unit;
use crate::simulate::Estimate;
use maud::html;

const HEIGHT: f64 = 240.0;

#[derive(Clone)]
pub struct Curve {
    pub title: String,
    pub x_label: String,
    pub unit: Unit,
    /// In rising order, and at least two. A value that is not known leaves a gap.
    pub points: Vec<(f64, Option<f64>)>,
    /// Where the parameter stands, and what the simulation gives there.
    pub current: (f64, Option<Estimate>),
}

impl Curve {
    pub fn draw(&self, canvas: Canvas) -> Drawing {
        let (first, last) = (self.points[0].0, self.points[self.points.len() - 1].0);
        let current = Some(self.current).filter(|(x, _)| (first..=last).contains(x));
        let estimate = current.and_then(|(x, estimate)| Some((x, estimate?)));
        let known = || self.points.iter().filter_map(|&(x, y)| Some((x, y?)));
        let mut values = known().map(|(_, y)| y).chain([0.0]).chain(estimate.map(|(_, estimate)| estimate.value));
        let axes = Axes::covering(&mut values, self.unit, HEIGHT, canvas);
        let place = |x: f64| axes.x(0.03 + 0.94 * (x - first) / (last - first));

        let letters = format!("{:.0}", first.abs().max(last.abs())).len() as f64 + 3.0;
        let room = (last - first) * (letters * LETTER_WIDTH + 12.0) / (axes.right - axes.left);
        let step = round_step(room.max(self.points[1].0 - first) * 0.999);
        let decimals = (-step.log10().floor()).clamp(0.0, 9.0) as u8;
        let tick = |index: i64| index as f64 * step;
        let ticks = ((first / step - 1e-9).ceil() as i64..=(last / step + 1e-9).floor() as i64).take(40).map(tick);
        let ticks: Vec<_> = ticks.map(|x| (place(x), canvas.lang.show(&Value::Decimal(x, decimals)))).collect();

        let size = ((axes.right - axes.left) / self.points.len() as f64 * 0.6).clamp(2.5, 6.0);
        let square = |(x, y): (f64, f64)| box_path(place(x) - size / 2.0, axes.y(y) - size / 2.0, size, size);
        let inside = html! {
            @if let Some((x, _)) = current {
                rect.hit.opened x=(Px(place(x) - 6.0)) y="4" width="12" height=(Px(axes.bottom - 4.0)) {}
            }
            (axes.draw(&self.x_label, &ticks))
            path.curve.thin d=(path_through(&mut known().map(|(x, y)| (place(x), axes.y(y))))) {}
            path.point data-points=(known().count()) d=(known().map(square).collect::<String>()) {}
            @if let Some((x, estimate)) = estimate { (axes.estimates(&[(place(x), estimate)], 4.5)) }
        };
        let marks = [
            (true, Swatch::Point, msg!("legend-exact")),
            (estimate.is_some(), Swatch::DotOnWhisker, msg!("legend-estimate-with-interval")),
        ];
        Drawing {
            width: canvas.width,
            height: HEIGHT,
            keys: keys(canvas.lang, marks),
            name: self.title.clone(),
            inside,
        }
    }
}
