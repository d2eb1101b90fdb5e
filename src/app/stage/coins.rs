use super::Hands;
use crate::app::parts::Widgets;
use crate::message::Value;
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

/// The words for the sums that make a guess right, if they are listed.
pub fn sums_of(ui: &Widgets, toss: &CoinToss, guess: u32) -> Option<String> {
    let sums = toss.sums.iter().filter(|&sum| sum % u64::from(toss.answers) == u64::from(guess));
    let sums: Vec<Value> = sums.map(|&sum| sum.into()).collect();
    (!sums.is_empty()).then(|| ui.say(&msg!("stage-coins-sums", sums = Value::List(sums))))
}
