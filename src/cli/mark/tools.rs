//! The system's Python and C++ compiler.

use crate::class::Submission;
use crate::cli::system::PYTHON;
use crate::message::Result;
use crate::model::Language;
use std::env::consts::EXE_SUFFIX;
use std::path::MAIN_SEPARATOR;
use std::process::{Command, Stdio};

pub const STACK_BYTES: u64 = 128 << 20;

const PYTHONS: [&str; 2] = [PYTHON, "python"];
const COMPILERS: [&str; 3] = ["g++", "clang++", "c++"];

/// Each is empty if no pupil needs it.
pub struct Toolchain {
    python: &'static str,
    compiler: &'static str,
}

impl Toolchain {
    /// Without one of them, its pupils would get no points through no fault of theirs.
    pub fn find(class: &[Submission]) -> Result<Self> {
        let find = |language: Language, names: &[&'static str]| {
            let is_written_in = |pupil: &Submission| pupil.file.program().is_ok_and(|file| file.language == language);
            let found = || names.iter().copied().find(|name| works(name));
            let missing = || error!("class-no-tool", language = language.to_string(), names = names.join(", "));
            if class.iter().any(is_written_in) { found().ok_or_else(missing) } else { Ok("") }
        };
        Ok(Self { python: find(Language::Python, &PYTHONS)?, compiler: find(Language::Cpp, &COMPILERS)? })
    }

    /// The command that compiles a file of the current folder, and the one that runs it.
    pub fn commands(&self, language: Language, file: &str) -> (Option<Vec<String>>, Vec<String>) {
        let words = |line: String| line.split_whitespace().map(String::from).collect();
        // With -E, no PYTHONUNBUFFERED of the teacher's hides a missing flush.
        if language == Language::Python {
            return (None, words(format!("{} -E -X utf8 {file}", self.python)));
        }
        let stack = if cfg!(windows) { format!("-Wl,--stack,{STACK_BYTES}") } else { String::new() };
        // `2a` is C++20 to older compilers too.
        let compile = format!("{} -std=gnu++2a -O2 -w -Wfatal-errors {stack} -o program {file}", self.compiler);
        (Some(words(compile)), words(format!(".{MAIN_SEPARATOR}program{EXE_SUFFIX}")))
    }
}

fn works(name: &str) -> bool {
    Command::new(name).arg("--version").stdin(Stdio::null()).output().is_ok_and(|output| output.status.success())
}
