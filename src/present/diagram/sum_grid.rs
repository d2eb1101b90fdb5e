use super::{captioned, px};
use crate::text::Lang;
use maud::{Markup, html};

const MOST_SIDES_NUMBERED: u32 = 12;
const MOST_SIDES_RULED: u32 = 40;

pub fn draw(sides: u32, marked: Option<u32>, lang: Lang, width: f64) -> Markup {
    let is_numbered = sides <= MOST_SIDES_NUMBERED;
    let first = u32::from(!is_numbered);
    let size = width.min(if sides <= 6 { 252.0 } else { 312.0 });
    let cell = size / f64::from(sides + 1 - first);
    let edge = |place: u32| px(f64::from(place - first) * cell);
    let middle = |place: u32| px(edge(place) + cell / 2.0);
    let partner = |die: u32| Some((die, marked?.checked_sub(die).filter(|other| (1..=sides).contains(other))?));
    let cells: Vec<_> = (1..=sides).filter_map(partner).collect();
    let (start, side) = (edge(1), px(cell.max(2.0)));
    let rule = |place| format!("M{start} {at}H{size}M{at} {start}V{size}", at = edge(place));
    let rules: String = (1..=sides + 1).filter(|_| sides <= MOST_SIDES_RULED).map(rule).collect();
    let inside = html! {
        rect.field x=(start) y=(start) width=(size - start) height=(size - start) {}
        @for &(row, column) in &cells { rect.marked x=(edge(column)) y=(edge(row)) width=(side) height=(side) {} }
        path.rule d=(rules) {}
        @for row in (1..=sides).filter(|_| is_numbered) {
            text.head x=(middle(0)) y=(middle(row)) { (row) }
            text.head x=(middle(row)) y=(middle(0)) { (row) }
            @for column in 1..=sides {
                text.on-marked[Some(row + column) == marked] x=(middle(column)) y=(middle(row)) { (row + column) }
            }
        }
    };
    let caption = match marked {
        Some(sum) => msg!("diagram-grid-marked", sum = sum, cells = cells.len()),
        None => msg!("diagram-grid"),
    };
    captioned(size, size, inside, &caption, lang)
}
