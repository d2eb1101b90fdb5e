//! Everything that the command prints passes through here, and loses its control codes on the way.

use super::system;
use crate::input::printable;
use crate::message::{Message, Notice};
use crate::text::Lang;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use std::io::{self, BufWriter, ErrorKind, Write};

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Success = 0,
    FellShort = 1,
    BadInput = 2,
    Interrupted = 130,
}

#[derive(Debug)]
pub enum Stop {
    Error(Notice),
    /// Whoever read the output has seen enough, as `head` does.
    OutputClosed,
}

impl From<Notice> for Stop {
    fn from(error: Notice) -> Self {
        Self::Error(error)
    }
}

pub type CliResult<T = Status> = Result<T, Stop>;

#[derive(Clone, Copy, Default)]
pub struct Console {
    pub lang: Lang,
    pub json: bool,
}

impl Console {
    /// Prints whole lines to standard output, at once.
    pub fn print(self, text: &str) -> CliResult<()> {
        let mut out = io::stdout().lock();
        out.write_all(harmless(text).as_bytes()).and_then(|()| out.flush()).map_err(unwritable)
    }

    pub fn say(self, message: &Message) -> CliResult<()> {
        self.print(&self.lang.say(message))
    }

    /// Written as it is made, since the largest table is 167 MB of text.
    pub fn print_json(self, value: &impl Serialize) -> CliResult<()> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let written = value.serialize(&mut Serializer::with_formatter(&mut out, NoControlCodes));
        written.map_err(io::Error::from).and_then(|()| writeln!(out)).and_then(|()| out.flush()).map_err(unwritable)
    }

    /// Prints to standard error, which may be closed without stopping the work.
    pub fn remark(self, message: &Message) {
        let _ = io::stderr().write_all(harmless(&self.lang.say(message)).as_bytes());
    }

    pub fn notes(self, notes: &[Notice]) {
        notes.iter().for_each(|note| self.remark(&msg!("cli-note", text = self.lang.tell(note))));
    }

    /// Reports the error, if there is one, and gives the exit status.
    pub fn conclude(self, outcome: CliResult) -> Status {
        let error = match outcome {
            Ok(status) => return status,
            Err(Stop::OutputClosed) => return Status::Success,
            Err(Stop::Error(error)) => error,
        };
        if !self.json || self.print_json(&serde_json::json!({ "error": self.lang.worded(&error) })).is_err() {
            self.remark(&msg!("cli-error", text = self.lang.tell(&error)));
        }
        Status::BadInput
    }
}

/// JSON itself escapes only the control codes below the space.
struct NoControlCodes;

impl Formatter for NoControlCodes {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, mut text: &str) -> io::Result<()> {
        while let Some((index, code)) = text.char_indices().find(|(_, character)| character.is_control()) {
            write!(out, "{}\\u{:04x}", &text[..index], u32::from(code))?;
            text = &text[index + code.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}

fn harmless(text: &str) -> String {
    text.lines().map(|line| printable(line) + "\n").collect()
}

fn unwritable(error: io::Error) -> Stop {
    match error.kind() {
        ErrorKind::BrokenPipe => Stop::OutputClosed,
        _ => error!("cannot-write", cause = system::cause(&error)).into(),
    }
}
