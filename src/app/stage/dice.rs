use super::Hands;
use crate::present::picture::{Piece, UNKNOWN_FACE, draw as draw_piece};
use crate::present::round::DiceThrow;
use maud::{Markup, html};

const MOST_DRAWN: u32 = 12;

pub fn draw(hands: Hands, throw: &DiceThrow) -> Markup {
    let (drawn, is_thrown) = (throw.dice.min(MOST_DRAWN) as usize, !throw.faces.is_empty());
    let face = |die: usize| throw.faces.get(die).copied().unwrap_or(UNKNOWN_FACE);
    let sum = if is_thrown { hands.ui.show(throw.faces.iter().sum::<u32>()) } else { "?".into() };
    html! {
        div.dice.thrown[is_thrown].many[drawn > 4].pair[drawn <= 2] id={ "throw-" (hands.number) "-" (is_thrown) }
            aria-hidden="true" {
            @for die in 0..drawn { @if die > 0 { span.sign { "+" } } span.die { (draw_piece(Piece::Die(face(die)))) } }
            @if throw.dice > MOST_DRAWN { span.sign { "+ …" } }
            span.total { span.sign { "=" } b { (sum) } }
        }
    }
}
