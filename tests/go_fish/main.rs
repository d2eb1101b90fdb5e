//! The contest's game of Go Fish.
#![cfg(not(target_arch = "wasm32"))]

mod generated;
mod mistakes;
mod pupils;
mod reading;
mod real_programs;

use kocka_lib::input::Paste;
use kocka_lib::message::Result;
use kocka_lib::problems::go_fish::game::{FishInput, read};

fn read_text(text: &str) -> Result<FishInput> {
    read(Paste::new(text)?.data)
}
