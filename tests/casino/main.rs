//! The reader of pasted text, the casino, and `solve` and `grade` on top of them.
#![cfg(not(target_arch = "wasm32"))]

mod broken;
mod compiling;
mod copied;
mod dealer;
mod grading;
mod levels;
mod limits;
mod live;
mod mistakes;
mod pasting;
mod properties;
mod readings;
mod referee;
mod sheets;
mod solving;
mod supervising;

use kocka_lib::api::{self, Graded};
use kocka_lib::casino::{CasinoGame, Deal, Grade, Letter};
use kocka_lib::message::Notice;

fn game(letter: Letter, values: &[u32]) -> CasinoGame {
    CasinoGame::new(letter, values).unwrap()
}

fn deal(letter: Letter, values: &[u32], rounds: u32) -> Deal {
    Deal { game: game(letter, values), rounds, seed: 7, lenient: false }
}

fn output(text: &str) -> String {
    api::solve(text).unwrap_or_else(|error| panic!("{text:?} gives {error:?}")).output
}

fn error_kind(text: &str) -> String {
    api::solve(text).expect_err(text).kind().to_owned()
}

fn graded(text: &str) -> Grade {
    match api::grade(text) {
        Ok(Graded::Casino(mut games)) if games.len() == 1 => games.remove(0).grade,
        other => panic!("{text:?} gives {other:?}"),
    }
}

fn kinds(notes: &[Notice]) -> Vec<&str> {
    notes.iter().map(Notice::kind).collect()
}

/// A notice in every language, as its snapshot shows it.
fn told(notice: &Notice) -> String {
    let lines = kocka_lib::text::Lang::ALL.map(|lang| format!("{}: {}\n", lang.code(), lang.tell(notice)));
    format!("{}\n{}", notice.kind(), lines.concat())
}
