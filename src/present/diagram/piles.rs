//! The tails of the three skulls, side by side.

use super::{captioned, px};
use crate::text::Lang;
use maud::{Markup, html};

const PILE_WIDTH: f64 = 52.0;

pub fn draw(tails @ [a, b, c]: [u32; 3], is_marked: bool, lang: Lang, width: f64) -> Markup {
    let (width, unit) = (width.min(340.0), (150.0 / f64::from(c)).min(30.0));
    let floor = px(f64::from(c) * unit) + 10.0;
    let left = |pile: usize| px(width / 3.0 * (pile as f64 + 0.5) - PILE_WIDTH / 2.0);
    let level = |tails: u32| px(floor - f64::from(tails) * unit);
    let block = |pile: usize, from: u32, to: u32, class: &str| {
        let (top, height) = (level(to), px(f64::from(to - from) * unit).max(if to > from { 2.0 } else { 0.0 }));
        let cut = |tail| format!("M{} {}h{PILE_WIDTH}", left(pile), level(tail));
        let cuts: String = (from..to).filter(|_| unit >= 4.0).map(cut).collect();
        html! {
            g class=(class) data-tails=(to - from) {
                rect.area x=(left(pile)) y=(top) width=(PILE_WIDTH) height=(height) rx="3" {}
                path.cut d=(cuts) {}
            }
        }
    };
    let inside = html! {
        (block(0, 0, a, "own")) (block(1, 0, a, "own")) (block(1, a, b, if is_marked { "best" } else { "own" }))
        (block(2, 0, c, "idle"))
        @if is_marked {
            path.level d={ "M" (left(0)) " " (level(a)) "H" (left(1)) } {}
            path.brace d={ "M" (left(1) - 3.0) " " (level(a)) "h-5V" (level(b)) "h5" } {}
            text.gap x=(left(1) - 13.0) y=((level(a) + level(b)) / 2.0 - 8.0) { "B − A = " (b - a) }
        }
        @for (pile, name) in ["A", "B", "C"].into_iter().enumerate() {
            text.head x=(left(pile) + PILE_WIDTH / 2.0) y=(floor + 14.0) { (name) " = " (tails[pile]) }
        }
    };
    let caption = if is_marked { msg!("diagram-piles-marked") } else { msg!("diagram-piles") };
    captioned(width, floor + 28.0, inside, &caption.with("a", a).with("b", b).with("c", c), lang)
}
