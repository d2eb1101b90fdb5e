//! The last lines that the two sides said.

use super::talk::SHOWN_LINES;
use super::{Casino, Seat};
use crate::app::parts::{Ui, Widgets};
use crate::casino::{Record, Side};
use maud::{Markup, html};

/// Where the game stands, and who is to say what.
pub fn turn(ui: &Widgets, record: &Record) -> String {
    let what = record.protocol().expected();
    ui.say(&match record.turn() {
        Some(Side::Casino) => msg!("casino-their-turn", what = what),
        Some(Side::Robot) => msg!("casino-our-turn", what = what),
        None => msg!("casino-game-over"),
    })
}

pub fn view(ui: &Ui<Casino>, state: &Casino) -> Markup {
    let (record, lines) = (state.seat().and_then(Seat::record), state.seat().map(Seat::lines).unwrap_or_default());
    let has_game = record.is_some_and(|record| record.protocol().announced().is_some());
    let has_rounds = record.is_some_and(|record| record.played() > 0);
    let is_graded = state.seat().is_some_and(Seat::is_settled);
    let save = ui.on(|state, cx| cx.download("casino.interaction", state.saved_game()));
    let (casino, player) = (ui.word("casino-title"), ui.word("casino-player"));
    let line = |side: Option<Side>, text: String| match side {
        Some(Side::Casino) => html! { p data-side="casino" { span.unseen { (casino) ": " } samp { (text) } } },
        Some(Side::Robot) => html! { p data-side="robot" { span.unseen { (player) ": " } samp { (text) } } },
        None => html! { p.aside data-side="aside" { (text) } },
    };
    let grade = ui.on(Casino::grade_so_far);
    html! {
        div.stack #dialogue {
            div.field {
                span.row.spread aria-hidden="true" { span { (casino) } span { (player) } }
                div.scroll.dialogue tabindex="0" role="group" aria-label=(ui.word("casino-dialogue")) {
                    div {
                        @if lines.is_empty() { p.aside { (ui.word("casino-silence")) } }
                        @if lines.len() >= SHOWN_LINES { p.aside { (ui.word("casino-last-lines")) } }
                        @for (side, text) in lines { (line(side, text)) }
                    }
                }
            }
            div.row.no-print {
                (ui.button_if(has_game, "save", "small", &ui.word("casino-save"), save))
                @if !is_graded {
                    (ui.button_if(has_rounds, "grade", "small", &ui.word("casino-grade-so-far"), grade))
                }
            }
        }
    }
}

/// The way to the games that this one has replaced, and back. Each button is there only while it leads somewhere.
pub fn other_games(ui: &Widgets, earlier: Option<usize>, later: Option<usize>) -> Markup {
    html! {
        div.row.no-print #other-games {
            @if let Some(undo) = earlier { (ui.button("undo", "small", &ui.word("casino-earlier-game"), undo)) }
            @if let Some(redo) = later { (ui.button("redo", "small", &ui.word("casino-later-game"), redo)) }
        }
    }
}
