//! Relay by hand: the reader carries each line between netcat and the robot.

use super::dialogue::{self, Talk};
use super::{App, Mode, Ui};
use crate::app::widgets::visible_part;
use crate::input::check_size;
use crate::message::Notice;
use maud::{Markup, html};

const BOX: &str = "textarea[name=line]";

#[derive(Default)]
pub struct Hand {
    pub talk: Talk,
    typed: String,
    /// All that was taken, so that undoing can play it again without the last.
    pastes: Vec<String>,
    reply: String,
    error: Option<Notice>,
}

impl Hand {
    fn hear(&mut self, text: String) {
        self.talk.hear(&text);
        self.talk.end_line();
        self.reply = self.talk.live.play();
        self.talk.add_replies(&self.reply);
        self.error = self.talk.take_error();
        self.pastes.push(text);
    }

    /// Puts the last paste back in the box, to be mended.
    fn undo(&mut self) {
        let mut pastes = std::mem::take(self).pastes;
        self.typed = pastes.pop().unwrap_or_default();
        pastes.into_iter().for_each(|text| self.hear(text));
    }

    /// A line that the protocol refuses changes nothing.
    fn take_typed(&mut self) {
        let text = std::mem::take(&mut self.typed).trim_end().to_owned();
        if text.is_empty() {
            return;
        }
        self.hear(text);
        if let Some(error) = self.error.take() {
            self.undo();
            self.error = Some(error);
        }
    }
}

fn change(app: &mut App, act: fn(&mut Hand)) {
    act(&mut app.casino.hand);
    dialogue::after_move(app, Mode::Hand);
    app.focus(BOX);
}

/// Enter, or a paste that ends with a line break, hands the text over.
fn on_typing(app: &mut App, text: String) {
    let hand = &mut app.casino.hand;
    hand.error = check_size(text.len() as u64).err();
    if hand.error.is_none() {
        hand.typed = text;
        if hand.typed.ends_with('\n') {
            change(app, Hand::take_typed);
        }
    }
}

pub fn view(ui: &Ui) -> Markup {
    let hand = &ui.app.casino.hand;
    let has_begun = !hand.pastes.is_empty();
    let on = |act: fn(&mut Hand)| ui.on(move |app| change(app, act));
    let copy = ui.on(|app| app.copy(app.casino.hand.reply.clone()));
    html! {
        div.beside-dialogue {
            div.stack {
                (ui.text_box("line", &ui.word("casino-said"), &hand.typed, 3, ui.on_text(on_typing)))
                div.row {
                    (ui.button("send", "primary", &ui.word("casino-get-reply"), on(Hand::take_typed)))
                    (ui.button_if(has_begun, "undo", "", &ui.word("casino-undo"), on(Hand::undo)))
                    (ui.button_if(has_begun, "new-game", "", &ui.word("casino-new-game"), on(|hand| *hand = Hand::default())))
                }
                @if let Some(error) = &hand.error { (ui.alert(error)) }
                div.field #reply {
                    span.row.spread { (ui.word("casino-reply")) (ui.button_if(!hand.reply.is_empty(), "copy", "small", &ui.word("copy"), copy)) }
                    pre.listing.output data-output data-hint=(ui.word("casino-no-reply")) tabindex="0" role="group" aria-label=(ui.word("casino-reply")) aria-live="polite" {
                        (visible_part(&hand.reply))
                    }
                }
                @if visible_part(&hand.reply).len() < hand.reply.len() { p.muted { (ui.word("output-excerpt")) } }
                p.muted role="status" { (dialogue::turn(ui, hand.talk.live.record())) }
            }
            (dialogue::view(ui, Mode::Hand, hand.talk.lines.clone().into()))
        }
    }
}
