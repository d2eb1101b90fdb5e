//! A game of Go Fish, move by move.

use super::{App, Ui};
use crate::message::Value;
use crate::present::picture::{Piece, draw_all};
use crate::problems::go_fish::game::{Replay, Rule, Step, Table};
use maud::{Markup, html};

fn turn_to(app: &mut App, moves: usize, predicted: Option<Rule>) {
    (app.paste.fish.moves, app.paste.fish.predicted) = (moves, predicted);
}

pub fn view(ui: &Ui, replay: &Replay) -> Markup {
    let fish = &ui.app.paste.fish;
    let (moves, last) = (fish.moves.min(replay.steps.len()), replay.steps.len());
    let step = moves.checked_sub(1).map(|index| &replay.steps[index]);
    let to_predict = replay.steps.get(moves).filter(|_| ui.app.link.is_on("predict"));
    let position = ui.say(&msg!("replay-position", moves = moves, last = last));
    html! {
        div.panel.stack #replay tabindex="-1" role="group" aria-label=(ui.word("replay")) {
            div.row.pager {
                (ui.button_if(moves > 0, "previous-move", "", &ui.word("previous"), ui.on(move |app| turn_to(app, moves.saturating_sub(1), None))))
                @if !ui.app.link.is_on("predict") {
                    input type="range" min="0" max=(last) value=(moves) aria-label=(ui.word("replay")) aria-valuetext=(position)
                        data-input=(ui.on_text(|app, moves| turn_to(app, moves.parse().unwrap_or(0), None)));
                }
                strong data-moves=(moves) { (position) }
                @if to_predict.is_none() {
                    (ui.button_if(moves < last, "next-move", "primary", &ui.word("next"), ui.on(move |app| turn_to(app, moves + 1, None))))
                }
            }
            p.narration aria-live="polite" {
                @if let Some((predicted, step)) = fish.predicted.zip(step) {
                    strong.right[predicted == step.rule] { (ui.word(if predicted == step.rule { "well-done" } else { "not-this-time" })) } " "
                }
                @for sentence in replay.explanation(moves) { (ui.say(&sentence)) " " }
            }
            (cards(ui, replay.table(moves), step))
            @if let Some(next) = to_predict {
                p { strong { (ui.say(&next.question())) } }
                div.row #choices {
                    @for rule in Rule::ALL {
                        (ui.button("predict-move", "", &ui.say(&rule.choice()), ui.on(move |app| turn_to(app, moves + 1, Some(rule)))))
                    }
                }
            }
        }
    }
}

fn cards(ui: &Ui, table: &Table, step: Option<&Step>) -> Markup {
    let row = |ranks: &[u8], marked: Option<u8>| {
        let pieces: Vec<_> = ranks
            .iter()
            .map(|&rank| Piece::Card { rank: Some(rank.into()), is_marked: Some(rank) == marked })
            .collect();
        html! { (draw_all(&pieces)) span.unseen { (ui.show(Value::list(ranks.iter().copied()))) } }
    };
    html! {
        dl.hands {
            @for (player, pokers) in (1..).zip(&table.pokers) {
                @let gained = step.filter(|step| step.asker == player).map(|step| step.drawn.unwrap_or(step.ask.rank));
                dt {
                    (ui.say(&msg!("player", player = player)))
                    @if table.turn == player { " " span.badge { (ui.word("on-turn")) } }
                }
                dd {
                    (row(table.hand(player), gained))
                    @if !pokers.is_empty() { span.pokers { (ui.say(&msg!("pokers", count = pokers.len()))) " " (row(pokers, step.and_then(|step| step.poker))) } }
                }
            }
            dt { (ui.word("deck")) }
            dd { (row(&table.deck, None)) }
        }
    }
}
