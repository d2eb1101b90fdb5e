//! The workshop: judges a student's Python program in the page, and any other by copy and paste.
//!
//! The program's text lives in the editor of `www/js/workshop`, never here or in a link. This side
//! chooses each game, asks the script to run the program on it, and judges what was printed.

mod by_hand;
mod explain;
mod python;
mod session;

pub use session::{Run, read_ticket};

use super::{App, Screen, Ui};
use crate::api::read_seed;
use crate::casino::{Deal, Letter, Level};
use crate::problems::parameters::read_choice;
use crate::teach::hints::{GO_FISH_STARTERS, Program, ROBOT_STARTERS};
use maud::{Markup, html};

pub static SCREEN: Screen = Screen { name: "workshop", options: &["game", "time-limit"], open, view };

/// The first of each is the default.
const GAMES: [&str; 5] = ["casino", "A", "B", "C", "go-fish"];
const TIME_LIMITS: [&str; 3] = ["2", "10", "60"];

const SHORT_ROUNDS: u32 = 5;

#[derive(Default)]
pub struct Workshop {
    game: &'static str,
    time_limit: &'static str,
    seed: u64,
    /// What is in the seed's field while that is no seed.
    bad_seed: Option<String>,
    session: Option<session::Session>,
    /// How much of Python has arrived, in percent, while it loads.
    loading: Option<u8>,
    /// The key of what keeps the editor or Python from working.
    trouble: Option<&'static str>,
    by_hand: by_hand::ByHand,
}

impl Workshop {
    fn is_go_fish(&self) -> bool {
        self.game == "go-fish"
    }

    fn letters(&self) -> Vec<Letter> {
        Letter::ALL.into_iter().filter(|letter| self.game == GAMES[0] || self.game == letter.to_string()).collect()
    }

    fn levels(&self) -> Vec<Level> {
        let letters = self.letters();
        Level::ALL.into_iter().filter(|level| letters.contains(&level.letter)).collect()
    }

    /// In Python and in C++.
    fn starters(&self) -> [Program; 2] {
        if self.is_go_fish() { GO_FISH_STARTERS } else { ROBOT_STARTERS }
    }
}

/// Few enough rounds to read, or to type.
fn shortened(deal: Deal) -> Deal {
    Deal { rounds: SHORT_ROUNDS, ..deal }
}

fn linked_choice(app: &mut App, name: &str, choices: &'static [&'static str]) -> &'static str {
    let chosen = app.link.get(name).map(|text| read_choice(name, text, choices));
    chosen.and_then(|chosen| app.report(chosen)).unwrap_or(choices[0])
}

fn open(app: &mut App) {
    let is_first_visit = app.workshop.game.is_empty();
    let seed = app.linked_seed().unwrap_or_else(|| if is_first_visit { app.fresh_seed() } else { app.workshop.seed });
    let game = linked_choice(app, "game", &GAMES);
    app.workshop.time_limit = linked_choice(app, "time-limit", &TIME_LIMITS);
    app.workshop.bad_seed = None;
    if (game, seed) != (app.workshop.game, app.workshop.seed) {
        session::stop(app);
        let workshop = &mut app.workshop;
        (workshop.game, workshop.seed, workshop.session) = (game, seed, None);
        by_hand::open(workshop);
    }
    if app.host.is_same_origin {
        let [starter, _] = app.workshop.starters();
        command(app, &["show", starter.file, starter.source]);
    }
}

/// Calls a method of `Bench` in `www/js/workshop/bench.js`.
fn command(app: &mut App, words: &[&str]) {
    app.script("workshop", words.iter().map(|&word| word.to_owned()).collect());
}

fn choose(app: &mut App, name: &str, value: String) {
    // With `seed=random` in the link, opening again would deal anew.
    app.link.set("seed", app.workshop.seed);
    app.link.set(name, value);
    open(app);
}

fn type_seed(app: &mut App, text: String) {
    match read_seed(&text) {
        Ok(seed) => choose(app, "seed", seed.to_string()),
        Err(_) => app.workshop.bad_seed = Some(text),
    }
}

fn view(ui: &Ui) -> Markup {
    let (workshop, host) = (&ui.app.workshop, &ui.app.host);
    let games = GAMES.map(|game| (game.to_owned(), game_name(ui, game)));
    let seed = workshop.bad_seed.clone().unwrap_or_else(|| workshop.seed.to_string());
    html! {
        div.stack {
            (ui.heading(&ui.word("workshop-heading")))
            @if host.is_same_origin {
                p.rules { (ui.word("workshop-lead")) }
            } @else {
                p.rules data-note="no-python" {
                    (ui.word("workshop-no-python")) " "
                    @if !host.site.is_empty() {
                        a href={ (host.site) "#" (ui.app.link.to_string()) } target="_blank" rel="noopener" { (ui.word("open-in-kocka")) }
                    }
                }
            }
            div.row.bottom #workshop-settings {
                (ui.select("game", &ui.word("workshop-game"), &games, workshop.game, ui.on_text(|app, game| choose(app, "game", game))))
                (ui.field("text", "seed", &ui.word("seed"), &seed, ui.on_text(type_seed)))
                @if host.is_same_origin {
                    @let limits = TIME_LIMITS.map(|limit| (limit.to_owned(), format!("{limit} s")));
                    (ui.select("time-limit", &ui.word("workshop-time-limit"), &limits, workshop.time_limit, ui.on_text(|app, limit| choose(app, "time-limit", limit))))
                }
            }
            @if let Some(Err(error)) = workshop.bad_seed.as_deref().map(read_seed) { (ui.alert(&error)) }
        }
        @if host.is_same_origin {
            (python::view(ui, workshop))
            div #sections { (ui.section("by-hand", &ui.word("workshop-by-hand"), &|| by_hand::view(ui, workshop))) }
        } @else {
            div.stack { h2 { (ui.word("workshop-by-hand")) } (by_hand::view(ui, workshop)) }
        }
    }
}

fn game_name(ui: &Ui, game: &str) -> String {
    match game.parse::<Letter>() {
        Ok(letter) => format!("{letter} · {}", ui.word(&format!("{}-title", letter.problem()))),
        Err(_) if game == GAMES[0] => ui.word("workshop-all-levels"),
        Err(_) => ui.word("go-fish-title"),
    }
}
