//! The casino: play ours, grade a transcript, or relay someone else's by hand or live.

mod board;
mod dialogue;
mod grading;
mod hand;
mod live;
mod play;
mod sheet;
mod write_up;

pub use live::leave;
pub use sheet::{Sheet, Window};

use super::{App, Screen, Ui};
use crate::problems::parameters::read_choice;
use maud::{Markup, html};

pub static SCREEN: Screen = Screen {
    name: "casino",
    options: &["mode", "game", "level", "n", "k", "c1", "c2", "m1", "m2", "rounds", "relay"],
    open,
    view,
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    #[default]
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

/// Each mode keeps its state while another is shown.
#[derive(Default)]
pub struct Casino {
    mode: Mode,
    play: play::Play,
    hand: hand::Hand,
    live: live::Relay,
    /// One for each mode.
    gradings: [grading::Grading; 4],
}

fn open(app: &mut App) {
    let asked = app.link.get("mode").map(|mode| read_choice("mode", mode, &Mode::NAMES));
    let asked = asked.and_then(|asked| app.report(asked));
    let mode = Mode::ALL.into_iter().find(|mode| Some(mode.name()) == asked).unwrap_or(match &app.link {
        link if link.get("relay").is_some() => Mode::Live,
        link if link.get("input").is_some() => Mode::Grade,
        _ => Mode::Play,
    });
    grading::open(app);
    play::open(app);
    switch_to(app, mode);
}

fn switch_to(app: &mut App, mode: Mode) {
    app.casino.mode = mode;
    app.link.set("mode", mode.name());
    if mode == Mode::Play {
        play::deal(app);
    }
}

fn view(ui: &Ui) -> Markup {
    let chosen = ui.app.casino.mode;
    html! {
        div.stack {
            (ui.heading(&ui.word("casino-title")))
            div.modes.no-print {
                @for mode in Mode::ALL {
                    button type="button" data-action={ "mode-" (mode.name()) } aria-pressed=(mode == chosen) data-click=(ui.on(move |app| switch_to(app, mode))) {
                        (ui.word(&format!("casino-mode-{}", mode.name())))
                    }
                }
            }
            @if ui.app.link.shows("rules") { p.rules { (ui.word(&format!("casino-lead-{}", chosen.name()))) } }
        }
        div.stack id={ "mode-" (chosen.name()) } {
            (match chosen {
                Mode::Play => play::view(ui),
                Mode::Grade => grading::view(ui),
                Mode::Hand => hand::view(ui),
                Mode::Live => live::view(ui),
            })
        }
        (grading::result(ui, chosen))
        @if ui.app.link.shows("why") { (write_up::sections(ui)) }
    }
}
