//! Live relay: a WebSocket to someone's casino. The socket itself is in `web`.

use super::dialogue::{self, Talk};
use super::{App, Mode, Ui, grading};
use crate::app::Effect;
use crate::casino::Side;
use crate::input::excerpt;
use crate::message::Notice;
use maud::{Markup, html};

/// The close codes of `kocka relay`.
const CASINO_HUNG_UP: u16 = 1000;
const CASINO_UNREACHABLE: u16 = 4502;

#[derive(Clone, Copy, Default, PartialEq)]
enum Status {
    #[default]
    Closed,
    Connecting,
    Open,
}

#[derive(Default)]
pub struct Relay {
    pub talk: Talk,
    status: Status,
    /// Where the socket leads.
    address: String,
    /// The last game stays until the new connection has something to show instead.
    has_new_talk: bool,
    is_robot_playing: bool,
    typed: String,
    error: Option<Notice>,
}

impl Relay {
    fn talk(&mut self) -> &mut Talk {
        if !std::mem::replace(&mut self.has_new_talk, true) {
            self.talk = Talk::default();
        }
        &mut self.talk
    }

    /// What the robot says now, if it is playing. It stops when the casino breaks the protocol.
    fn replies(&mut self) -> String {
        let replies = if self.is_robot_playing && self.has_new_talk { self.talk.live.play() } else { String::new() };
        self.talk.add_replies(&replies);
        while let Some(error) = self.talk.take_error() {
            (self.error, self.is_robot_playing) = (Some(error), false);
        }
        replies
    }
}

impl App {
    pub fn relay_opened(&mut self) {
        self.casino.live.status = Status::Open;
    }

    /// Takes the casino's text, cut anyhow, and gives what is to be sent back at once.
    pub fn relay_heard(&mut self, text: &str) -> String {
        let relay = &mut self.casino.live;
        let was_over = relay.talk().live.is_over();
        relay.talk.hear(text);
        let replies = relay.replies();
        if !was_over {
            dialogue::after_move(self, Mode::Live);
        }
        replies
    }

    pub fn relay_closed(&mut self, code: u16) {
        let relay = &mut self.casino.live;
        relay.talk.end_line();
        let error = match code {
            _ if relay.status == Status::Connecting => Some(error!("relay-refused")),
            CASINO_UNREACHABLE => Some(error!("casino-unreachable")),
            _ if relay.has_new_talk && relay.talk.live.is_over() => None,
            CASINO_HUNG_UP => Some(error!("casino-hung-up")),
            _ => Some(error!("connection-lost")),
        };
        relay.error = error.or(relay.error.take());
        hang_up(self);
    }
}

fn linked_address(app: &App) -> &str {
    app.link.get("relay").unwrap_or("").trim()
}

/// A connection ends with the view, or when a link names another relay.
pub fn leave(app: &mut App) {
    if app.link.view != super::SCREEN.name || linked_address(app) != app.casino.live.address {
        hang_up(app);
    }
}

fn hang_up(app: &mut App) {
    let relay = &mut app.casino.live;
    relay.is_robot_playing = false;
    if std::mem::take(&mut relay.status) != Status::Closed {
        if !relay.talk.live.is_over() {
            grading::grade_record(app, Mode::Live);
        }
        app.effects.push(Effect::HangUp);
    }
}

fn connect(app: &mut App) {
    let address = linked_address(app).to_owned();
    let relay = &mut app.casino.live;
    if relay.status != Status::Closed {
        return;
    }
    let scheme = address.split_once("://").map_or("", |(scheme, _)| scheme).to_ascii_lowercase();
    if !matches!(scheme.as_str(), "ws" | "wss") {
        relay.error = Some(if address.is_empty() {
            error!("no-relay")
        } else {
            error!("not-a-relay", found = excerpt(&address))
        });
        return;
    }
    (relay.status, relay.has_new_talk, relay.error) = (Status::Connecting, false, None);
    relay.address = address.clone();
    app.effects.push(Effect::Connect(address));
}

/// Sends our own lines, and whatever the robot has to add.
fn send(app: &mut App, mut lines: String) {
    let relay = &mut app.casino.live;
    relay.error = None;
    relay.talk.add_replies(&lines);
    lines += &relay.replies();
    if !lines.is_empty() {
        app.effects.push(Effect::Send(lines));
        dialogue::after_move(app, Mode::Live);
    }
}

fn send_typed(app: &mut App) {
    let relay = &mut app.casino.live;
    if relay.status != Status::Open {
        return;
    }
    let line = relay.typed.clone();
    relay.error = relay.talk().live.say(&line).err();
    if relay.error.is_none() {
        relay.typed.clear();
        send(app, line + "\n");
    }
}

fn step(app: &mut App) {
    if let Some(reply) = app.casino.live.talk().live.play_one() {
        send(app, format!("{reply}\n"));
    }
}

fn start_robot(app: &mut App) {
    app.casino.live.is_robot_playing = true;
    send(app, String::new());
}

pub fn view(ui: &Ui) -> Markup {
    let relay = &ui.app.casino.live;
    let is_closed = relay.status == Status::Closed;
    let (connect, on_address) = (ui.on(connect), ui.on_text(|app, address| app.link.set("relay", address)));
    let mut lines: Vec<_> = relay.talk.lines.clone().into();
    let prompt = relay.talk.live.unfinished_line();
    lines.extend((!prompt.is_empty()).then(|| (None, dialogue::shortened(&prompt))));
    html! {
        div.beside-dialogue {
            div.stack {
                form.row.bottom data-submit=(connect) {
                    (ui.field("text", "relay", &ui.word("casino-address"), ui.app.link.get("relay").unwrap_or(""), on_address))
                    (ui.button_if(is_closed, "connect", "primary", &ui.word("casino-connect"), connect))
                    (ui.button_if(!is_closed, "disconnect", "", &ui.word("casino-disconnect"), ui.on(hang_up)))
                }
                (controls(ui, relay))
                @if let Some(error) = &relay.error { (ui.alert(error)) }
            }
            (dialogue::view(ui, Mode::Live, lines))
        }
    }
}

fn controls(ui: &Ui, relay: &Relay) -> Markup {
    let (is_open, record) = (relay.status == Status::Open, relay.talk.live.record());
    let is_our_turn = is_open && relay.has_new_talk && record.turn() == Some(Side::Robot);
    let (status, send) = (["closed", "connecting", "open"][relay.status as usize], ui.on(send_typed));
    let stop = ui.on(|app| app.casino.live.is_robot_playing = false);
    html! {
        div.panel.stack #controls-live {
            p {
                strong role="status" data-status=(status) { (ui.word(&format!("casino-status-{status}"))) } " "
                @if is_open && relay.has_new_talk { span.muted { (dialogue::turn(ui, record)) } }
            }
            div.row {
                (ui.button_if(is_open, "robot", "primary", &ui.word("casino-robot-play"), ui.on(start_robot)))
                (ui.button_if(is_our_turn, "step", "", &ui.word("casino-robot-step"), ui.on(step)))
                (ui.button_if(relay.is_robot_playing, "stop", "", &ui.word("casino-robot-stop"), stop))
            }
            form.row.bottom data-submit=(send) {
                (ui.field("text", "line", &ui.word("casino-your-line"), &relay.typed, ui.on_text(|app, text| app.casino.live.typed = text)))
                (ui.button_if(is_open, "send", "", &ui.word("casino-send"), send))
            }
        }
    }
}
