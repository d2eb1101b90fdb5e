use super::Hands;
use crate::math::Fraction;
use crate::present::art::{Art, bunch_of_tails};
use crate::present::round::{Payout, SkullRow};
use maud::{Markup, html};

const MOST_TAILS: u32 = 8;
const MOST_PLAYERS: u32 = 12;

pub fn draw(hands: Hands, row: &SkullRow) -> Markup {
    html! {
        div.skulls { @for place in 0..3 { (skull(hands, row, place)) } }
        @if let Some(payout) = &row.payout { (ledger(hands, row, payout)) } @else { (crowd(hands, row)) }
    }
}

fn skull(hands: Hands, row: &SkullRow, place: usize) -> Markup {
    let (ui, number, tails) = (hands.ui, place as u32 + 1, row.tails[place]);
    let (is_own, is_filled) = (row.choice == Some(number), row.choice.is_some());
    let is_winner = row.payout.as_ref().is_some_and(|payout| payout.order[0] == place) && tails > 0;
    let name = msg!("stage-skull", skull = number);
    let tag = if is_own { ui.word("stage-your-skull") } else { ui.say(&name) };
    let label = is_filled.then(|| msg!("stage-skull-tails", skull = name, tails = tails));
    let inside = html! {
        span.tails data-place={ "skull-" (place) } { @if tails > 0 { (bunch_of_tails(tails.min(MOST_TAILS))) } }
        (Art::Skull.draw())
        @if is_filled { b.tail-count aria-hidden="true" { (tails) } }
        span.tag aria-hidden=(is_filled && !is_own) { (tag) }
    };
    let class = ["pot", if is_own { " own" } else { "" }, if is_winner { " winner" } else { "" }].concat();
    hands.control(number, &class, label, inside)
}

fn crowd(hands: Hands, row: &SkullRow) -> Markup {
    html! {
        div.camp aria-hidden="true" {
            span.crowd-of {
                @for _ in 0..row.players.min(MOST_PLAYERS) { (Art::Player.draw()) }
                @if row.players > MOST_PLAYERS { span.more { "… " (hands.ui.show(row.players)) } }
            }
            (Art::Shaman.draw())
        }
    }
}

fn ledger(hands: Hands, row: &SkullRow, Payout { order, winnings, profit }: &Payout) -> Markup {
    let ui = hands.ui;
    let side = |art: Art, name: &str, amount: &Fraction, from: usize| {
        let tails = amount.to_f64().clamp(0.0, MOST_TAILS.into()) as u32;
        let sign = if amount.is_positive() { "+" } else { "" };
        html! {
            p.purse {
                (art.draw())
                span {
                    (ui.word(name)) " " b { (sign) (ui.show(amount.reduced())) }
                    span.paid {
                        @if tails > 0 {
                            span data-token={ (name) (hands.number) } data-from={ "skull-" (from) } data-late {
                                (bunch_of_tails(tails))
                            }
                        }
                    }
                }
            }
        }
    };
    let winners = if row.tails[order[0]] > 0 { "stage-winners" } else { "stage-no-winners" };
    html! {
        div.camp {
            (side(Art::Player, winners, winnings, order[2])) (side(Art::Shaman, "stage-shaman", profit, order[1]))
        }
    }
}
