//! A file, or standard input, as text.

use super::console::Console;
use super::system;
use crate::input::{TEXT_LIMIT, check_size};
use crate::message::{Notice, Result};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

/// No path, or `-`, means standard input.
pub fn read(path: Option<&Path>, console: Console) -> Result<String> {
    let Some(path) = path.filter(|&path| path != "-") else {
        if io::stdin().is_terminal() {
            console.remark(&msg!("cli-paste", keys = if cfg!(windows) { "Ctrl+Z, Enter" } else { "Ctrl+D" }));
        }
        return decode(io::stdin(), unreadable_input);
    };
    let unreadable = |error: io::Error| unreadable(path, &error);
    let file = File::open(path).map_err(unreadable)?;
    check_size(file.metadata().map_err(unreadable)?.len())?;
    decode(file, unreadable)
}

pub fn unreadable(path: &Path, error: &(dyn std::error::Error + 'static)) -> Notice {
    let file = path.display().to_string();
    match error.downcast_ref().map(io::Error::kind) {
        Some(io::ErrorKind::NotFound) => error!("no-such-file", file = file),
        _ => error!("cannot-read", file = file, cause = system::cause(error)),
    }
}

pub fn unreadable_input(error: io::Error) -> Notice {
    error!("cannot-read", file = "-", cause = system::cause(&error))
}

/// A pipe does not tell its size, so reading stops one byte past the limit.
fn decode(source: impl Read, unreadable: impl Fn(io::Error) -> Notice) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(TEXT_LIMIT as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    check_size(bytes.len() as u64)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
