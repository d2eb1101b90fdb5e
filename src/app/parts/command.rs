//! What the core asks of its scripts. The scripts are checked against the types that `tsify` writes from these.

use serde::{Deserialize, Serialize};

/// Done by `www/js/commands.js`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Command {
    SaveText {
        name: String,
        text: String,
    },
    SavePng {
        name: String,
        svg: String,
    },
    /// Begins a file that is too large for one string.
    StartFile {
        text: String,
    },
    ExtendFile {
        text: String,
    },
    FinishFile {
        name: String,
        text: String,
    },
    /// Saves the one-file page, starting at a link.
    SaveLesson {
        name: String,
        link: String,
        title: String,
    },
    SaveNotices,
    /// Reads a Python file of the host's own site, and reports to `App::hear_file`.
    Fetch {
        address: String,
    },
    /// Empties the store, and starts afresh at a link.
    Forget {
        link: String,
    },
    Remember,
    /// Starts the lanes, which ask the class view for its pupils.
    MarkClass,
    StopClass,
    Workshop {
        command: WorkshopCommand,
    },
}

/// Done by `www/js/workshop/tools.js`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum WorkshopCommand {
    Show {
        name: String,
        source: String,
    },
    /// Has Python read a file, which has a character for each byte.
    Decode {
        file: String,
    },
    Download,
    /// Marks a line, or none for 0.
    Mark {
        line: u32,
    },
    /// Marks the lines of the compiler's remarks.
    Flag {
        errors: Vec<u32>,
        warnings: Vec<u32>,
    },
    /// Marks a line, and puts the caret there.
    Visit {
        line: u32,
    },
    /// Takes the program that the next runs start, and compiles it if it is C++.
    Begin {
        name: String,
        source: String,
    },
    /// Runs it on a packed `TestCase`.
    Run {
        case: String,
        seconds: u32,
    },
    End,
}

/// What the scripts could not start.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ToolFailure {
    Python,
    /// The site was put up without its folder.
    NoCompiler,
    Compiler,
}

impl From<WorkshopCommand> for Command {
    fn from(command: WorkshopCommand) -> Self {
        Self::Workshop { command }
    }
}
