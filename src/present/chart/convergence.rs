use super::axes::{Axes, Px, path_through};
use super::legend::{Swatch, keys};
use super::{Canvas, Drawing};
use crate::present::{Figure, Unit};
use crate::simulate::Z_95;
use maud::html;

const HEIGHT: f64 = 260.0;
const BAND_POINTS: u32 = 60;

/// The plot spans this many powers of ten, so that it zooms in as the run goes on.
const DECADES: f64 = 4.0;

/// An estimate against the number of trials, in the band where it lies 95 times in 100.
pub fn draw_convergence(figure: &Figure, history: &[(u64, f64)], canvas: Canvas) -> Drawing {
    let last = (canvas.tally.trials.max(100) as f64).log10();
    let first = (last - DECADES).max(0.0);
    let points: Vec<(f64, f64)> = history
        .iter()
        .map(|&(trials, value)| ((trials as f64).log10(), value))
        .filter(|&(power, _)| power >= first)
        .collect();
    let limit = figure.gauge.limit(canvas.expected).filter(|_| canvas.shows_exact);
    let margin = |sigma: f64, power: f64| Z_95 * sigma / 10f64.powf(power / 2.0);

    // The scale ignores the first quarter, whose wild swings would flatten the rest.
    let settled = first + (last - first) / 4.0;
    let band_ends =
        limit.into_iter().flat_map(|(exact, sigma)| [exact - margin(sigma, settled), exact + margin(sigma, settled)]);
    let mut values = points
        .iter()
        .filter(|&&(power, _)| power >= settled)
        .map(|&(_, value)| value)
        .chain(band_ends.map(|end| if figure.unit == Unit::Chance { end.clamp(0.0, 1.0) } else { end }));
    let axes = Axes::covering(&mut values, figure.unit, HEIGHT, canvas);
    let x = |power: f64| axes.x((power - first) / (last - first) * 0.95);
    let tick = |power: u32| {
        (x(power.into()), canvas.lang.say(&msg!("power-of-ten", power = power, number = 10u64.pow(power))))
    };
    let ticks: Vec<_> = (first.ceil() as u32..=last as u32).map(tick).collect();

    let inside = html! {
        (axes.draw(&canvas.lang.word("axis-trials"), &ticks))
        @if let Some((exact, sigma)) = limit {
            @let edge = |step: u32, side: f64| {
                let power = first + (last - first) * f64::from(step) / f64::from(BAND_POINTS);
                (x(power), axes.y(exact + side * margin(sigma, power)))
            };
            @let upper = (0..=BAND_POINTS).map(|step| edge(step, 1.0));
            @let lower = (0..=BAND_POINTS).rev().map(|step| edge(step, -1.0));
            path.band d=(path_through(&mut upper.chain(lower))) {}
            line.curve x1=(Px(axes.left)) x2=(Px(x(last))) y1=(Px(axes.y(exact))) y2=(Px(axes.y(exact))) {}
        }
        path.trail d=(path_through(&mut points.iter().map(|&(power, value)| (x(power), axes.y(value))))) {}
        @if let Some(&(power, value)) = points.last() {
            circle.dot cx=(Px(x(power))) cy=(Px(axes.y(value))) r="4" {}
        }
    };
    let marks = [
        (limit.is_some(), Swatch::Line, msg!("legend-exact")),
        (!points.is_empty(), Swatch::Trail, msg!("legend-estimate")),
        (limit.is_some_and(|(_, sigma)| sigma > 0.0), Swatch::Band, msg!("legend-band")),
    ];
    Drawing {
        width: canvas.width,
        height: HEIGHT,
        keys: keys(canvas.lang, marks),
        name: canvas.lang.say(&msg!("convergence-title", figure = figure.label.clone())),
        inside,
    }
}
