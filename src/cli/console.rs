//! Everything that the command prints passes through here, and loses its control codes on the way.

use crate::input::printable;
use crate::message::{Message, Notice};
use crate::text::Lang;
use serde::Serialize;
use std::io::{self, ErrorKind, Write};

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

pub type Outcome<T = Status> = Result<T, Stop>;

#[derive(Clone, Copy, Default)]
pub struct Console {
    pub lang: Lang,
    pub json: bool,
}

impl Console {
    /// Prints whole lines to standard output, at once.
    pub fn print(self, text: &str) -> Outcome<()> {
        write(&harmless(text))
    }

    pub fn say(self, message: &Message) -> Outcome<()> {
        self.print(&self.lang.say(message))
    }

    pub fn print_json(self, value: &impl Serialize) -> Outcome<()> {
        let json = serde_json::to_string(value).map_err(|error| unwritable(error.into()))?;
        // JSON itself escapes only the control codes below the space.
        let mut escaped = String::with_capacity(json.len() + 1);
        for character in json.chars() {
            if character.is_control() {
                escaped += &format!("\\u{:04x}", u32::from(character));
            } else {
                escaped.push(character);
            }
        }
        write(&(escaped + "\n"))
    }

    /// Prints to standard error, which may be closed without stopping the work.
    pub fn remark(self, message: &Message) {
        let _ = io::stderr().write_all(harmless(&self.lang.say(message)).as_bytes());
    }

    pub fn notes(self, notes: &[Notice]) {
        notes.iter().for_each(|note| self.remark(&msg!("cli-note", text = self.lang.tell(note))));
    }

    /// Reports the error, if there is one, and gives the exit status.
    pub fn conclude(self, outcome: Outcome) -> Status {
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

fn harmless(text: &str) -> String {
    text.lines().map(|line| printable(line) + "\n").collect()
}

fn write(text: &str) -> Outcome<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(unwritable)
}

fn unwritable(error: io::Error) -> Stop {
    match error.kind() {
        ErrorKind::BrokenPipe => Stop::OutputClosed,
        _ => error!("cannot-write", cause = error.to_string()).into(),
    }
}
