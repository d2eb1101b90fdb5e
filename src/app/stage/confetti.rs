//! What bursts from the stage at a win.

use maud::{Markup, html};

const FLAKES: usize = 28;
const COLOURS: usize = 4;
/// Turned by this from one to the next, the flakes spread as evenly as a sunflower's seeds.
const GOLDEN_ANGLE: f64 = 2.4;

/// One drawing that grows, since each part that moves by itself delays the answer to a tap.
pub fn draw(round: u32) -> Markup {
    let flake = |index: usize| {
        let (angle, reach) = (index as f64 * GOLDEN_ANGLE, 35 + 2 * index);
        let [x, y] = [angle.cos(), angle.sin()].map(|share| (share * reach as f64) as i32);
        format!("M{x} {y}l{}", ["6 3", "-3 6", "5-5"][index % 3])
    };
    html! {
        svg.confetti id={ "confetti-" (round) } viewBox="-100 -100 200 200" aria-hidden="true" {
            @for colour in 0..COLOURS { path d=((colour..FLAKES).step_by(COLOURS).map(flake).collect::<String>()) {} }
        }
    }
}
