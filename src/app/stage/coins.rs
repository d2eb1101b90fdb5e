use super::Hands;
use crate::message::{Message, Value};
use crate::present::art::Art;
use crate::present::picture::{Piece, draw as draw_piece};
use crate::present::round::CoinToss;
use maud::{Markup, html};

const MOST_DRAWN: u32 = 20;

pub fn draw(hands: Hands, toss: &CoinToss) -> Markup {
    let ui = hands.ui;
    let coin = |side: u32| draw_piece(Piece::Coin { value: toss.values[side as usize], is_second_side: side == 1 });
    let (drawn, is_shown) = (toss.coins.min(MOST_DRAWN) as usize, !toss.sides.is_empty());
    let [first, second] = toss.values;
    html! {
        div.toss.shown[is_shown].many[drawn > 5].heap[drawn > 12] id={ "toss-" (hands.number) } {
            div.coins aria-hidden="true" {
                @for place in 0..drawn {
                    @if let Some(&side) = toss.sides.get(place) {
                        span.flip { (coin(side)) }
                    } @else {
                        span.flip.blank {}
                    }
                }
                @if toss.coins > MOST_DRAWN { span.more { "…" } }
            }
            div.screen aria-hidden=(is_shown) {
                (Art::Curtain.draw())
                p.sign-board { (ui.word("coins-hint")) " " b { (toss.hint) } }
            }
        }
        p.stage-note { (ui.say(&msg!("stage-coins-note", n = toss.coins, c1 = first, c2 = second))) }
    }
}

/// For each guess, the sums that make it right. Empty unless they are few enough to stand on the keys.
pub fn sums_by_guess(&CoinToss { coins, values: [first, second], answers, .. }: &CoinToss) -> Vec<Option<Message>> {
    if coins != 3 || answers > 3 || first == second {
        return Vec::new();
    }
    let sums = (0..=coins).map(|seconds| (coins - seconds) * first + seconds * second);
    let listed = |guess| {
        let sums: Vec<Value> = sums.clone().filter(|sum| sum % answers == guess).map(Value::from).collect();
        (!sums.is_empty()).then(|| msg!("stage-coins-sums", sums = Value::List(sums)))
    };
    (0..answers).map(listed).collect()
}
