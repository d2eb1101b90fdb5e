//! The casino: play ours, grade a transcript, or relay someone else's by hand or live.

mod board;
mod by_paste;
mod deal_form;
mod dialogue;
mod draws;
mod grading;
mod layout;
mod live;
mod play;
mod settings;
mod talk;
mod transcript;
mod write_up;

pub use live::RelayEvent;

use super::parts::{AnyUi, Context, Link, Screen, ScreenKind, TextBox};
use crate::casino::{Record, interaction};
use crate::input::read_choice;
use maud::Markup;

pub static SCREEN: ScreenKind = ScreenKind {
    name: "casino",
    options: &["mode", "game", "level", "n", "k", "c1", "c2", "m1", "m2", "rounds", "relay", "dialogue"],
    open: |link, cx| Box::new(Casino::open(link, cx)),
};

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Play,
    Grade,
    Hand,
    Live,
}

impl Mode {
    const ALL: [Self; 4] = [Self::Play, Self::Grade, Self::Hand, Self::Live];
    const NAMES: [&str; 4] = ["play", "grade", "hand", "live"];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// A mode in which a game is played.
trait Seat {
    fn record(&self) -> Option<&Record>;

    /// Grows with each move, after which a grade is out of date.
    fn revision(&self) -> u64;

    /// Whether no more moves will come, so that the grade is due.
    fn is_settled(&self) -> bool {
        self.record().is_some_and(|record| record.turn().is_none())
    }

    fn lines(&self) -> Vec<talk::Said>;
}

/// Each mode keeps its state while another is shown.
pub struct Casino {
    mode: Mode,
    play: play::Play,
    transcript: TextBox,
    by_paste: by_paste::ByPaste,
    live: live::Relay,
    grading: grading::Grading,
    /// The mode and its revision that `grading` is about.
    graded: Option<(Mode, u64)>,
}

impl Casino {
    fn open(link: &Link, cx: &mut Context) -> Self {
        let asked = link.get("mode").and_then(|mode| cx.report(read_choice("mode", mode, &Mode::NAMES)));
        let mode = Mode::ALL.into_iter().find(|mode| Some(mode.name()) == asked).unwrap_or(match link {
            link if link.get("relay").is_some() => Mode::Live,
            link if link.get("input").is_some() => Mode::Grade,
            _ => Mode::Play,
        });
        layout::unfold(link, cx);
        Self {
            mode,
            play: play::Play::open(link, cx),
            transcript: transcript::open(link, cx),
            by_paste: by_paste::ByPaste::open(cx),
            live: live::Relay::open(link, cx),
            grading: Default::default(),
            graded: None,
        }
    }

    pub fn hear_relay(&mut self, event: RelayEvent, cx: &mut Context) -> String {
        self.live.hear(event, cx)
    }

    fn seat(&self) -> Option<&dyn Seat> {
        match self.mode {
            Mode::Play => Some(&self.play),
            Mode::Grade => None,
            Mode::Hand => Some(&self.by_paste),
            Mode::Live => Some(&self.live),
        }
    }

    fn saved_game(&self) -> String {
        self.seat().and_then(Seat::record).map(|record| interaction(record.dialogue())).unwrap_or_default()
    }

    /// Grades the finished rounds as the transcript that they would be saved as.
    fn grade_so_far(&mut self, cx: &mut Context) {
        if self.seat().and_then(Seat::record).is_some_and(|record| record.played() > 0) {
            self.grading.grade(self.saved_game().into(), cx);
        }
    }
}

impl Screen for Casino {
    fn link(&self) -> Link {
        let link = Link::to(SCREEN.name).with("mode", self.mode.name());
        match self.mode {
            Mode::Play => self.play.settings.add_to_link(link),
            Mode::Grade => {
                link.with_some("input", self.transcript.in_link().filter(|_| !self.transcript.is_untouched()))
            }
            Mode::Hand => link,
            Mode::Live => self.live.add_to_link(link),
        }
    }

    fn bookmark(&self) -> Link {
        let link = Link::to(SCREEN.name).with("mode", self.mode.name());
        self.live
            .add_to_link(self.play.settings.add_to_bookmark(link))
            .with_some("input", self.transcript.in_bookmark())
    }

    fn advance(&mut self, cx: &mut Context) {
        let has_new_text = self.mode == Mode::Grade && self.transcript.take_news().is_some();
        let due = Some((self.mode, self.seat().map_or(0, Seat::revision)));
        if std::mem::replace(&mut self.graded, due) != due || has_new_text {
            self.grading = Default::default();
            match self.seat().map(Seat::is_settled) {
                None => self.grading.grade(self.transcript.text().clone(), cx),
                Some(true) => self.grade_so_far(cx),
                Some(false) => {}
            }
        }
        self.grading.advance();
    }

    fn save(&mut self, cx: &mut Context) {
        self.live.keep(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.live.hang_up(cx);
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        layout::view(&ui.of(), self)
    }
}
