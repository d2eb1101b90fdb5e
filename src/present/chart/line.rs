use super::axes::{Axes, Px, box_path, label_stride, path_through};
use super::legend::{Swatch, keys};
use super::{Canvas, Line, Plotted};
use maud::html;

const HEIGHT: f64 = 210.0;

pub fn draw(line: &Line, x_label: &str, canvas: Canvas) -> Plotted {
    let (current, gauge) = &line.current;
    let estimate = gauge.read(canvas.tally);
    let mut values =
        line.points.iter().filter_map(|(_, y)| *y).chain([0.0]).chain(estimate.map(|estimate| estimate.value));
    let axes = Axes::covering(&mut values, line.unit, HEIGHT, canvas);

    let first = line.points.first().map_or(0, |(x, _)| *x);
    let slot = (axes.right - axes.left) / line.points.len() as f64;
    let place = |x: u32| axes.left + (f64::from(x - first) + 0.5) * slot;
    let stride = label_stride(current.to_string().len() + 1, slot);
    let ticks: Vec<_> =
        line.points.iter().filter(|(x, _)| x.is_multiple_of(stride)).map(|(x, _)| (place(*x), x.to_string())).collect();
    let known = || line.points.iter().filter_map(|&(x, y)| Some((x, y?)));
    let square = |(x, y): (u32, f64)| box_path(place(x) - 2.5, axes.y(y) - 2.5, 5.0, 5.0);
    let above_zero: String = known().filter(|&(_, y)| y > 0.0).map(square).collect();
    let others: String = known().filter(|&(_, y)| y <= 0.0).map(square).collect();

    let inside = html! {
        rect.hit.opened x=(Px(place(*current) - slot / 2.0)) y="4" width=(Px(slot)) height=(Px(axes.bottom - 4.0)) {}
        (axes.draw(x_label, &ticks))
        path.curve d=(path_through(&mut known().map(|(x, y)| (place(x), axes.y(y))))) {}
        path.point d=(above_zero) {}
        path.point.loss d=(others) {}
        @if let Some(estimate) = estimate { (axes.estimates(&[(place(*current), estimate)], 4.0)) }
    };
    let marks = [
        (!above_zero.is_empty(), Swatch::Point, msg!("legend-exact")),
        (!others.is_empty(), Swatch::HollowPoint, msg!("legend-zero-or-less")),
        (estimate.is_some(), Swatch::DotOnWhisker, msg!("legend-estimate-with-interval")),
    ];
    Plotted { height: HEIGHT, inside, keys: keys(canvas.lang, marks) }
}
