//! Relay by hand: the reader carries each line between netcat and the robot.

use super::talk::{Said, Talk};
use super::{Seat, dialogue};
use crate::app::parts::{Change, Context, Draft, Link, Ui, fits_text_box, visible_part};
use crate::casino::Record;
use crate::message::{Notice, Result};
use maud::{Markup, html};

const BOX: &str = "textarea[name=line]";

pub struct ByPaste {
    /// The pastes and the box, from which the game is played again.
    draft: Draft,
    pastes: Vec<String>,
    typed: String,
    talk: Talk,
    reply: String,
    note: Option<Notice>,
    error: Option<Notice>,
    revision: u64,
}

impl ByPaste {
    pub fn open(cx: &mut Context) -> Self {
        let mut relay = Self {
            draft: Draft::open_pinned("hand", "", &mut cx.store),
            pastes: Vec::new(),
            typed: String::new(),
            talk: Talk::default(),
            reply: String::new(),
            note: None,
            error: None,
            revision: 0,
        };
        relay.resume();
        relay
    }

    fn resume(&mut self) {
        let kept = Link::parse(self.draft.text());
        self.play_again(kept.all("paste").map(str::to_owned).collect());
        self.typed = kept.get("typed").unwrap_or("").into();
    }

    fn play_again(&mut self, pastes: Vec<String>) {
        (self.pastes, self.talk, self.reply, self.note, self.error) = Default::default();
        self.revision += 1;
        self.error = pastes.iter().try_for_each(|text| self.hear(text)).err();
    }

    /// A paste that is refused changes nothing.
    fn hear(&mut self, text: &str) -> Result<()> {
        let copied = self.talk.live.hear_copied(text)?;
        self.talk.add_heard(copied.heard);
        (self.reply, self.note) = (self.talk.live.play(), copied.note);
        self.talk.add_replies(&self.reply);
        self.pastes.push(text.into());
        self.revision += 1;
        Ok(())
    }

    fn keep(&mut self, cx: &mut Context) {
        let pairs = self.pastes.iter().map(|text| ("paste".into(), text.clone())).collect();
        let record = Link { pairs, ..Link::to("hand") }.with("typed", &self.typed).to_string();
        let is_empty = self.pastes.is_empty() && self.typed.is_empty();
        self.draft.change(if is_empty { "" } else { &record }.into(), Change::Extend, cx);
    }

    /// Enter, or a paste that ends with a line break, hands the text over.
    fn on_typing(&mut self, cx: &mut Context, text: String) {
        (self.typed, self.error) = (text, None);
        if self.typed.ends_with('\n') || !fits_text_box(&self.typed) { self.take_typed(cx) } else { self.keep(cx) }
    }

    fn take_typed(&mut self, cx: &mut Context) {
        let text = std::mem::take(&mut self.typed).trim_end().to_owned();
        self.error = if text.is_empty() { None } else { self.hear(&text).err() };
        if self.error.is_some() {
            self.typed = visible_part(&text).into();
        }
        self.keep(cx);
        cx.focus(BOX);
    }

    /// Puts the last paste back in the box, to be mended.
    fn take_back(&mut self, cx: &mut Context) {
        let mut pastes = std::mem::take(&mut self.pastes);
        self.typed = visible_part(&pastes.pop().unwrap_or_default()).into();
        self.play_again(pastes);
        self.keep(cx);
        cx.focus(BOX);
    }

    fn turn_to(&mut self, turn: fn(&mut Draft, &mut Context), cx: &mut Context) {
        turn(&mut self.draft, cx);
        self.resume();
        cx.focus(BOX);
    }

    pub fn view(&self, ui: &Ui<Self>) -> Markup {
        let (has_begun, store) = (!self.pastes.is_empty(), &ui.cx.store);
        let copy = ui.on(|relay, cx| cx.copy(relay.reply.clone()));
        let turn = |turn: fn(&mut Draft, &mut Context)| ui.on(move |relay, cx| relay.turn_to(turn, cx));
        let take_back = ui.on(Self::take_back);
        let new_game = turn(|draft, cx| draft.change("".into(), Change::Replace, cx));
        let earlier = (!has_begun && self.draft.can_undo(store)).then(|| turn(Draft::undo));
        html! {
            div.stack {
                (ui.lines_field("data", "line", &ui.word("casino-said"), &self.typed, ui.on_text(Self::on_typing)))
                div.row {
                    (ui.button("send", "primary", &ui.word("casino-get-reply"), ui.on(Self::take_typed)))
                    @if earlier.is_none() { (ui.button_if(has_begun, "undo", "", &ui.word("casino-undo"), take_back)) }
                    (ui.button_if(has_begun, "new-game", "", &ui.word("casino-new-game"), new_game))
                }
                @if let Some(error) = &self.error { (ui.alert(error)) }
                (ui.notes(self.note.as_slice()))
                div.field #reply {
                    span.row.spread {
                        (ui.word("casino-reply"))
                        (ui.button_if(!self.reply.is_empty(), "copy", "small", &ui.word("copy"), copy))
                    }
                    (ui.output(&ui.word("casino-reply"), &self.reply, &ui.word("casino-no-reply")))
                }
                p.muted role="status" { (dialogue::turn(ui, self.talk.record())) }
                (dialogue::other_games(ui, earlier, self.draft.can_redo(store).then(|| turn(Draft::redo))))
            }
        }
    }
}

impl Seat for ByPaste {
    fn record(&self) -> Option<&Record> {
        Some(self.talk.record())
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn lines(&self) -> Vec<Said> {
        self.talk.lines.clone().into()
    }
}
