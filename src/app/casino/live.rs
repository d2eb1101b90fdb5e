//! Live relay: a WebSocket to someone's casino. The socket itself is in `web`.

use super::talk::{SHOWN_LINES, Said, Talk, shortened};
use super::{Seat, dialogue};
use crate::app::parts::{Change, Context, Draft, Effect, Link, Ui};
use crate::casino::{Record, Side, interaction};
use crate::input::excerpt;
use crate::message::Notice;
use maud::{Markup, html};

/// The close codes of `kocka relay`.
const CASINO_HUNG_UP: u16 = 1000;
const CASINO_UNREACHABLE: u16 = 4502;

/// A game that is no longer than this is stored at each move, and a longer one now and then.
const ROUNDS_KEPT_AT_ONCE: u32 = 100;

pub enum RelayEvent {
    Opened,
    /// The casino's text, cut anyhow.
    Heard(String),
    /// Our last lines found the connection closed.
    NotSent,
    Closed(u16),
}

#[derive(Clone, Copy, PartialEq)]
enum RelayStatus {
    Closed,
    Connecting,
    Open,
}

pub struct Relay {
    address: String,
    status: RelayStatus,
    /// This connection's, or the last one's.
    talk: Talk,
    /// The last game, which stays until a new connection has a game to show instead.
    earlier: Option<Talk>,
    /// The game as an `.interaction` text.
    draft: Draft,
    revision: u64,
    kept_revision: u64,
    is_robot_playing: bool,
    has_unsent: bool,
    typed: String,
    error: Option<Notice>,
}

impl Relay {
    pub fn open(link: &Link, cx: &mut Context) -> Self {
        let draft = Draft::open_pinned("live", "", &mut cx.store);
        Self {
            address: link.get("relay").unwrap_or("").into(),
            status: RelayStatus::Closed,
            talk: Talk::resumed(draft.text()),
            earlier: None,
            draft,
            revision: 0,
            kept_revision: 0,
            is_robot_playing: false,
            has_unsent: false,
            typed: String::new(),
            error: None,
        }
    }

    pub fn add_to_link(&self, link: Link) -> Link {
        link.with_some("relay", Some(&self.address).filter(|address| !address.is_empty()))
    }

    /// Gives what is to be sent back at once.
    pub fn hear(&mut self, event: RelayEvent, cx: &mut Context) -> String {
        match event {
            RelayEvent::Opened => self.status = RelayStatus::Open,
            RelayEvent::Heard(text) => {
                let was_over = self.talk.live.is_over();
                self.talk.hear(&text);
                let replies = self.replies();
                if !was_over {
                    self.moved(cx);
                }
                return replies;
            }
            RelayEvent::NotSent => self.has_unsent = true,
            RelayEvent::Closed(code) => {
                let last_line = self.talk.live.end_line();
                self.talk.add_heard(last_line);
                self.error = self.why_closed(code, cx).or(self.error.take());
                self.hang_up(cx);
            }
        }
        String::new()
    }

    /// In game A the casino says nothing between rounds, so only the connection tells that answers were lost.
    fn why_closed(&self, code: u16, cx: &Context) -> Option<Notice> {
        let is_barred = cx.host.is_https && self.scheme() == "ws";
        Some(match code {
            _ if self.status == RelayStatus::Connecting && is_barred => error!("relay-blocked"),
            _ if self.status == RelayStatus::Connecting => error!("relay-refused"),
            CASINO_UNREACHABLE => error!("casino-unreachable"),
            CASINO_HUNG_UP if self.talk.live.is_over() && !self.has_unsent => return None,
            _ if self.talk.live.is_over() => error!("answers-unconfirmed"),
            CASINO_HUNG_UP if !self.talk.has_game() => error!("casino-dealt-nothing"),
            CASINO_HUNG_UP => error!("casino-hung-up"),
            _ => error!("connection-lost"),
        })
    }

    fn scheme(&self) -> String {
        self.address.trim().split_once("://").map_or("", |(scheme, _)| scheme).to_ascii_lowercase()
    }

    /// What the robot says now, if it is playing. It stops when the casino breaks the protocol.
    fn replies(&mut self) -> String {
        let replies = if self.is_robot_playing { self.talk.live.play() } else { String::new() };
        self.talk.add_replies(&replies);
        while let Some(error) = self.talk.live.take_error() {
            // The core's place counts lines that the reader cannot number.
            (self.error, self.is_robot_playing) = (Some(error.unplaced()), false);
        }
        replies
    }

    fn moved(&mut self, cx: &mut Context) {
        if !self.talk.has_game() {
            return;
        }
        if self.earlier.take().is_some() {
            self.draft.show("");
        }
        self.revision += 1;
        if self.talk.record().played() <= ROUNDS_KEPT_AT_ONCE {
            self.keep(cx);
        }
    }

    pub fn keep(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.kept_revision, self.revision) != self.revision && self.talk.has_game() {
            self.draft.change(interaction(self.talk.record().dialogue()).into(), Change::Extend, cx);
        }
    }

    pub fn hang_up(&mut self, cx: &mut Context) {
        self.is_robot_playing = false;
        if std::mem::replace(&mut self.status, RelayStatus::Closed) != RelayStatus::Closed {
            self.revision += u64::from(!self.talk.live.is_over());
            self.keep(cx);
            cx.effects.push(Effect::HangUp);
        }
    }

    fn connect(&mut self, cx: &mut Context) {
        let address = self.address.trim().to_owned();
        self.error = match self.scheme().as_str() {
            _ if self.status != RelayStatus::Closed => return,
            "ws" | "wss" => None,
            _ if address.is_empty() => Some(error!("no-relay")),
            _ => Some(error!("not-a-relay", found = excerpt(&address))),
        };
        if self.error.is_none() {
            self.earlier = Some(std::mem::take(&mut self.talk)).filter(Talk::has_game).or(self.earlier.take());
            (self.status, self.has_unsent) = (RelayStatus::Connecting, false);
            cx.effects.push(Effect::Connect(address));
        }
    }

    /// Sends our own lines, and whatever the robot has to add.
    fn send(&mut self, mut lines: String, cx: &mut Context) {
        self.error = None;
        self.talk.add_replies(&lines);
        lines += &self.replies();
        if !lines.is_empty() {
            cx.effects.push(Effect::Send(lines));
            self.moved(cx);
        }
    }

    fn send_typed(&mut self, cx: &mut Context) {
        if self.status == RelayStatus::Open {
            self.error = self.talk.live.say(&self.typed).err();
            if self.error.is_none() {
                let line = std::mem::take(&mut self.typed) + "\n";
                self.send(line, cx);
            }
        }
    }

    fn step(&mut self, cx: &mut Context) {
        if let Some(reply) = self.talk.live.play_one() {
            self.send(format!("{reply}\n"), cx);
        }
    }

    fn start_robot(&mut self, cx: &mut Context) {
        self.is_robot_playing = true;
        self.send(String::new(), cx);
    }

    fn turn_to(&mut self, turn: fn(&mut Draft, &mut Context), cx: &mut Context) {
        turn(&mut self.draft, cx);
        (self.talk, self.earlier, self.error) = (Talk::resumed(self.draft.text()), None, None);
        self.revision += 1;
    }

    pub fn view(&self, ui: &Ui<Self>) -> Markup {
        let (is_closed, store) = (self.status == RelayStatus::Closed, &ui.cx.store);
        let (connect, on_address) = (ui.on(Self::connect), ui.on_text(|relay, _, address| relay.address = address));
        let turn = |is_possible: bool, turn: fn(&mut Draft, &mut Context)| {
            (is_closed && is_possible).then(|| ui.on(move |relay, cx| relay.turn_to(turn, cx)))
        };
        let (earlier, later) =
            (turn(self.draft.can_undo(store), Draft::undo), turn(self.draft.can_redo(store), Draft::redo));
        html! {
            div.stack {
                form.row.bottom data-submit=(connect) {
                    (ui.field("text", "relay", &ui.word("casino-address"), &self.address, on_address))
                    (ui.button_if(is_closed, "connect", "primary", &ui.word("casino-connect"), connect))
                    (ui.button_if(!is_closed, "disconnect", "", &ui.word("casino-disconnect"), ui.on(Self::hang_up)))
                }
                (self.controls(ui))
                @if let Some(error) = &self.error { (ui.alert(error)) }
                (dialogue::other_games(ui, earlier, later))
            }
        }
    }

    fn controls(&self, ui: &Ui<Self>) -> Markup {
        let (is_open, record) = (self.status == RelayStatus::Open, self.talk.record());
        let is_our_turn = is_open && record.turn() == Some(Side::Robot);
        let (status, send) = (["closed", "connecting", "open"][self.status as usize], ui.on(Self::send_typed));
        let stop = ui.on(|relay, _| relay.is_robot_playing = false);
        let on_typing = ui.on_text(|relay, _, text| relay.typed = text);
        html! {
            div.panel.stack #controls-live {
                p {
                    strong role="status" data-status=(status) { (ui.word(&format!("casino-status-{status}"))) } " "
                    @if is_open { span.muted { (dialogue::turn(ui, record)) } }
                }
                div.row {
                    (ui.button_if(is_open, "robot", "primary", &ui.word("casino-robot-play"), ui.on(Self::start_robot)))
                    (ui.button_if(is_our_turn, "step", "again", &ui.word("casino-robot-step"), ui.on(Self::step)))
                    (ui.button_if(self.is_robot_playing, "stop", "", &ui.word("casino-robot-stop"), stop))
                }
                form.row.bottom data-submit=(send) {
                    (ui.field("text", "line", &ui.word("casino-your-line"), &self.typed, on_typing))
                    (ui.button_if(is_open, "send", "", &ui.word("casino-send"), send))
                }
            }
        }
    }
}

impl Seat for Relay {
    fn record(&self) -> Option<&Record> {
        Some(self.earlier.as_ref().unwrap_or(&self.talk).record())
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn is_settled(&self) -> bool {
        self.status == RelayStatus::Closed || self.talk.live.is_over()
    }

    fn lines(&self) -> Vec<Said> {
        let mut lines: Vec<_> = self.earlier.iter().chain([&self.talk]).flat_map(|talk| talk.lines.clone()).collect();
        lines.drain(..lines.len().saturating_sub(SHOWN_LINES));
        let prompt = self.talk.live.unfinished_line();
        lines.extend((!prompt.is_empty()).then(|| (None, shortened(&prompt))));
        lines
    }
}
