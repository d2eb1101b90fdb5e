//! The last lines that the two sides said.

use super::{App, Mode, Ui, grading};
use crate::casino::{Heard, Live, Record, Side};
use crate::message::Notice;
use maud::{Markup, html};
use std::collections::VecDeque;

pub const SHOWN_LINES: usize = 60;
/// Room for the 998 doors that a casino may open.
const LONGEST_SHOWN_LINE: usize = 4000;

/// A banner or a prompt has no side.
pub type Said = (Option<Side>, String);

/// A game against someone else's casino, with the end of all that was said around it.
#[derive(Default)]
pub struct Talk {
    pub live: Live,
    pub lines: VecDeque<Said>,
}

impl Talk {
    pub fn hear(&mut self, text: &str) {
        for heard in self.live.hear(text.as_bytes()) {
            self.add_heard(heard);
        }
    }

    /// Takes a last line that has no line break.
    pub fn end_line(&mut self) {
        if let Some(heard) = self.live.end_line() {
            self.add_heard(heard);
        }
    }

    /// The core's place counts lines that the reader cannot number.
    pub fn take_error(&mut self) -> Option<Notice> {
        self.live.take_error().map(Notice::unplaced)
    }

    pub fn add_replies(&mut self, replies: &str) {
        let unshown = replies.lines().count().saturating_sub(SHOWN_LINES);
        for reply in replies.lines().skip(unshown) {
            self.add(Some(Side::Robot), reply);
        }
    }

    fn add_heard(&mut self, heard: Heard) {
        self.add(heard.is_protocol.then_some(Side::Casino), &heard.text);
    }

    fn add(&mut self, side: Option<Side>, text: &str) {
        if self.lines.len() == SHOWN_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back((side, shortened(text)));
    }
}

pub fn shortened(text: &str) -> String {
    let start = &text[..text.floor_char_boundary(LONGEST_SHOWN_LINE)];
    format!("{start}{}", if start.len() < text.len() { "…" } else { "" })
}

impl Mode {
    pub(super) fn record(self, app: &App) -> Option<&Record> {
        match self {
            Self::Play => app.casino.play.referee().map(|referee| referee.record()),
            Self::Grade => None,
            Self::Hand => Some(app.casino.hand.talk.live.record()),
            Self::Live => Some(app.casino.live.talk.live.record()),
        }
    }
}

/// Where the game stands, and who is to say what.
pub fn turn(ui: &Ui, record: &Record) -> String {
    let what = record.protocol().expected();
    ui.say(&match record.turn() {
        Some(Side::Casino) => msg!("casino-their-turn", what = what),
        Some(Side::Robot) => msg!("casino-our-turn", what = what),
        None => msg!("casino-game-over"),
    })
}

pub fn view(ui: &Ui, mode: Mode, lines: Vec<Said>) -> Markup {
    let record = mode.record(ui.app);
    let has_game = record.is_some_and(|record| record.protocol().announced().is_some());
    let has_rounds = record.is_some_and(|record| record.played() > 0);
    let save = ui.on(move |app| {
        let text = mode.record(app).map(grading::transcript).unwrap_or_default();
        app.download("casino.interaction", text);
    });
    let (casino, player) = (ui.word("casino-title"), ui.word("casino-player"));
    html! {
        div.stack #dialogue {
            div.field {
                span.row.spread aria-hidden="true" { span { (casino) } span { (player) } }
                div.scroll.dialogue tabindex="0" role="group" aria-label=(ui.word("casino-dialogue")) {
                    div {
                        @if lines.is_empty() { p.aside { (ui.word("casino-silence")) } }
                        @if lines.len() >= SHOWN_LINES { p.aside { (ui.word("casino-last-lines")) } }
                        @for (side, text) in lines {
                            @match side {
                                Some(Side::Casino) => p data-side="casino" { span.unseen { (casino) ": " } samp { (text) } },
                                Some(Side::Robot) => p data-side="robot" { span.unseen { (player) ": " } samp { (text) } },
                                None => p.aside data-side="aside" { (text) },
                            }
                        }
                    }
                }
            }
            div.row.no-print {
                (ui.button_if(has_game, "save", "small", &ui.word("casino-save"), save))
                (ui.button_if(has_rounds, "grade", "small", &ui.word("casino-grade-so-far"), ui.on(move |app| grading::grade_record(app, mode))))
            }
        }
    }
}

/// After a move: the grade if the game is over, and otherwise none, since an earlier one is out of date.
pub fn after_move(app: &mut App, mode: Mode) {
    if mode.record(app).is_some_and(|record| record.turn().is_none()) {
        grading::grade_record(app, mode);
    } else {
        grading::clear(app, mode);
    }
}
