//! A game of Go Fish, move by move.

use super::fish::Fish;
use crate::app::parts::{Ui, Widgets};
use crate::message::Value;
use crate::present::picture::{Piece, draw_all};
use crate::problems::go_fish::game::{CardTable, FishMove, Rule};
use maud::{Markup, html};

pub fn view(ui: &Ui<Fish>, fish: &Fish, offers_predicting: bool) -> Markup {
    let (replay, moves, predicts) = (&fish.replay, fish.moves, ui.cx.options.predicts);
    let last = replay.steps.len();
    let step = moves.checked_sub(1).map(|index| &replay.steps[index]);
    let to_predict = replay.steps.get(moves).filter(|_| predicts);
    let position = ui.say(&msg!("replay-position", moves = moves, last = last));
    let turn_to = |moves: usize, predicted: Option<Rule>| ui.on(move |fish, cx| fish.turn_to(moves, predicted, cx));
    let (back, on) = (turn_to(moves.saturating_sub(1), None), turn_to(moves + 1, None));
    let slide = ui.on_text(|fish, cx, moves| fish.turn_to(moves.parse().unwrap_or(0), None, cx));
    let was_right = fish.predicted.zip(step).map(|(predicted, step)| predicted == step.rule);
    html! {
        div.panel.stack #replay tabindex="-1" role="group" aria-label=(ui.word("replay")) {
            div.row.pager {
                (ui.button_if(moves > 0, "previous-move", "again", &ui.word("previous"), back))
                @if !predicts {
                    input type="range" min="0" max=(last) value=(moves) aria-label=(ui.word("replay"))
                        aria-valuetext=(position) data-input=(slide);
                }
                strong data-moves=(moves) { (position) }
                @if to_predict.is_none() {
                    (ui.button_if(moves < last, "next-move", "primary again", &ui.word("next"), on))
                }
            }
            p.narration aria-live="polite" {
                @if let Some(is_right) = was_right {
                    strong.right[is_right] { (ui.word(if is_right { "well-done" } else { "not-this-time" })) } " "
                }
                @for sentence in replay.explanation(moves) { (ui.say(&sentence)) " " }
            }
            (cards(ui, replay.table(moves), step))
            @if let Some(next) = to_predict {
                p { strong { (ui.say(&next.question())) } }
                div.row #choices {
                    @for rule in Rule::ALL {
                        (ui.button("predict-move", "", &ui.say(&rule.choice()), turn_to(moves + 1, Some(rule))))
                    }
                }
            }
            @if offers_predicting { (ui.predict_checkbox()) }
        }
    }
}

fn cards(ui: &Widgets, table: &CardTable, step: Option<&FishMove>) -> Markup {
    let row = |ranks: &[u8], marked: Option<u8>| {
        let pieces: Vec<_> = ranks
            .iter()
            .map(|&rank| Piece::Card { rank: Some(rank.into()), is_marked: Some(rank) == marked })
            .collect();
        html! { (draw_all(&pieces)) span.unseen { (ui.show(Value::list(ranks.iter().copied()))) } }
    };
    let gained = |player| step.filter(|step| step.asker == player).map(|step| step.drawn.unwrap_or(step.ask.rank));
    let new_poker = step.and_then(|step| step.poker);
    html! {
        dl.hands {
            @for (player, pokers) in (1..).zip(&table.pokers) {
                dt {
                    (ui.say(&msg!("player", player = player)))
                    @if table.turn == player { " " span.badge { (ui.word("on-turn")) } }
                }
                dd {
                    (row(table.hand(player), gained(player)))
                    @if !pokers.is_empty() {
                        span.pokers { (ui.say(&msg!("pokers", count = pokers.len()))) " " (row(pokers, new_poker)) }
                    }
                }
            }
            dt { (ui.word("deck")) }
            dd { (row(&table.deck, None)) }
        }
    }
}
