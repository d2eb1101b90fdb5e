//! `kocka robot`: the best strategy, live.

use super::console::{CliResult, Console};
use super::{files, status};
use crate::casino::LiveGame;
use std::io::{self, BufRead};

/// Answers whatever has arrived before waiting for more, and stops after the last round.
pub fn play(console: Console) -> CliResult {
    let mut live = LiveGame::default();
    let mut input = io::stdin().lock();
    let mut input_ended = false;
    while !live.is_over() && !input_ended {
        let bytes = input.fill_buf().map_err(files::unreadable_input)?;
        let length = bytes.len();
        live.hear(bytes);
        input.consume(length);
        input_ended = length == 0;
        if input_ended {
            live.end_line();
        }
        console.print(&live.play())?;
        if let Some(error) = live.take_error() {
            return Err(error.into());
        }
    }

    let record = live.record();
    let Some((_, rounds)) = record.protocol().announced() else {
        return Err(error!("missing-number", what = record.protocol().expected()).into());
    };
    console.notes(&record.notes());
    if !live.is_over() {
        console.notes(&[note!("incomplete-input", played = record.played(), rounds = rounds)]);
    }
    status(live.is_over())
}
