//! A game against our own casino, on the stage.

use super::dialogue;
use super::play::Play;
use crate::app::parts::{Context, Draft, Ui};
use crate::app::stage::{StageView, focus_at_start};
use crate::casino::Referee;
use maud::{Markup, html};

pub fn view(ui: &Ui<Play>, play: &Play) -> Markup {
    let turn = |turn: fn(&mut Draft, &mut Context)| ui.on(move |play, cx| play.turn_to(turn, cx));
    let earlier = play.draft.can_undo(&ui.cx.store).then(|| turn(Draft::undo));
    let later = play.draft.can_redo(&ui.cx.store).then(|| turn(Draft::redo));
    html! {
        @if let Some(referee) = &play.referee {
            div.stack #board { (board(ui, play, referee)) (dialogue::other_games(ui, earlier, later)) }
        }
    }
}

fn board(ui: &Ui<Play>, play: &Play, referee: &Referee) -> Markup {
    let Some(draws) = &play.draws else { return html! {} };
    let (number, round) = draws.shown(referee);
    let let_robot = |moves: usize| {
        let act = move |referee: &mut Referee| {
            std::iter::from_fn(|| referee.play_best()).take(moves).for_each(drop);
            Ok(())
        };
        ui.on(move |play, cx| play.make_move(&act, cx))
    };
    let play_again = ui.on(|play, cx| {
        play.new_game(cx);
        cx.focus(focus_at_start());
    });
    let go_on = ui.on(|play, cx| {
        play.draws.iter_mut().for_each(|draws| draws.go_on());
        cx.focus(focus_at_start());
    });
    let next = html! {
        @if !referee.is_waiting() {
            (ui.button("play-again", "primary", &ui.word("casino-play-again"), play_again))
        } @else if round.moves.is_empty() {
            (ui.button("next-round", "primary", &ui.word("stage-next-round"), go_on))
        }
    };
    let stage = StageView {
        game: draws.game(),
        round: &round,
        number,
        scores: &draws.scores,
        typed: &play.typed,
        refusal: play.refusal.as_ref(),
        play: ui.on_text(|play, cx, text| play.make_own_move(&text, cx)),
        type_move: ui.on_text(|play, _, text| play.typed = text),
        next,
    };
    let (rounds, hits) = (referee.deal().rounds, referee.hits());
    html! {
        p.row.score {
            strong { (ui.say(&msg!("casino-round-of", round = number + 1, rounds = rounds))) }
            span.played data-figure="hits" data-value=(hits) { (ui.say(&msg!("casino-hits", hits = hits))) }
            span #game-over role="status" { @if !referee.is_waiting() { (ui.word("casino-game-over")) } }
        }
        (stage.view(ui))
        @if referee.is_waiting() {
            div.row.no-print.robot-moves {
                (ui.button("step", "small again", &ui.word("casino-robot-step"), let_robot(1)))
                (ui.button("robot", "small", &ui.word("casino-robot-finish"), let_robot(usize::MAX)))
            }
        }
    }
}
