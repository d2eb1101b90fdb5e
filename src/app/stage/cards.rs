use super::Hands;
use crate::message::Value;
use crate::present::picture::{Piece, draw as draw_piece};
use crate::present::round::CardSpread;
use maud::{Markup, html};

const DECK: u8 = 0;

pub fn draw(hands: Hands, spread: &CardSpread) -> Markup {
    let order = if spread.is_own { [2, 3, DECK, 1] } else { [1, 2, 3, DECK] };
    html! { div.felt.face-up[!spread.is_own] { @for owner in order { (seat(hands, spread, owner)) } } }
}

fn card(rank: Option<u8>, is_marked: bool) -> Markup {
    draw_piece(Piece::Card { rank: rank.map(u32::from), is_marked })
}

fn seat(hands: Hands, spread: &CardSpread, owner: u8) -> Markup {
    let (ui, is_reader) = (hands.ui, spread.is_own && owner == 1);
    let player = usize::from(owner).checked_sub(1);
    let (cards, pokers) = player.map_or((&spread.deck, &[][..]), |index| (&spread.hands[index], &spread.pokers[index]));
    let name = match owner {
        DECK if spread.is_own => msg!("stage-deck"),
        DECK => msg!("deck"),
        _ if is_reader => msg!("stage-you"),
        _ => msg!("player", player = owner),
    };
    let arrival = spread.arrival.as_ref().filter(|arrival| arrival.to == owner);
    let flying = |key: usize, inside: Markup| {
        let from = arrival.map(|arrival| arrival.from.unwrap_or(DECK)).unwrap_or_default();
        let token = format!("{}-{}-{key}", hands.number, arrival.map_or(0, |arrival| arrival.number));
        html! { span.arrived data-token=(token) data-from={ "seat-" (from) } { (inside) } }
    };
    let held = |(place, &rank): (usize, &Option<u8>)| {
        let is_new = arrival.is_some_and(|arrival| arrival.places.contains(&place));
        let is_marked = is_reader && rank == spread.chosen;
        let face = if is_new { flying(place, card(rank, true)) } else { card(rank, is_marked) };
        match rank.filter(|_| is_reader && !hands.moves.is_empty()) {
            Some(rank) => hands.control(
                rank.into(),
                "held",
                Some(msg!("stage-card", rank = rank)),
                html! { span aria-hidden="true" { (face) } },
            ),
            None => html! { span.held { (face) } },
        }
    };
    let four = |(index, &rank): (usize, &u8)| {
        let is_new = index + 1 == pokers.len() && arrival.is_some_and(|arrival| arrival.places.is_empty());
        let drawn = |copy| if is_new { flying(copy, card(Some(rank), true)) } else { card(Some(rank), false) };
        html! {
            span.four role="img" aria-label=(ui.say(&msg!("stage-four", rank = rank))) {
                @for copy in 0..4 { (drawn(copy)) }
            }
        }
    };
    let is_hidden = spread.is_own && !is_reader;
    let ranks = Value::list(cards.iter().flatten().copied());
    let in_words = if is_hidden { msg!("first-ask-cards", cards = cards.len()).into() } else { ranks };
    html! {
        div.seat.hidden-hand[is_hidden].reader[is_reader].on-turn[spread.turn == owner] {
            p.seat-name {
                (ui.say(&name))
                @if spread.turn == owner { span.unseen { " (" (ui.word("on-turn")) ")" } }
                span.unseen { ": " (ui.show(in_words)) }
            }
            div.hand data-place={ "seat-" (owner) } { @for entry in cards.iter().enumerate() { (held(entry)) } }
            @if !pokers.is_empty() { div.fours { @for entry in pokers.iter().enumerate() { (four(entry)) } } }
        }
    }
}
