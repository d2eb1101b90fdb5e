//! A run inside the page, and what a crash there most likely means.

use super::{Aftermath, Judged, TestCase, python_advice};
use crate::casino::Ending;
use crate::message::Message;
use crate::model::Language;

type Signs = (&'static str, &'static [&'static str]);

/// Signs, in the last lines of a traceback, of what an installed Python would have managed.
const PYTHON_LIMITS: [Signs; 7] = [
    (
        "workshop-limit-threads",
        &["can't start new thread", "_multiprocessing", "does not support processes", "'_posixsubprocess'"],
    ),
    ("workshop-limit-module", &["No module named 'resource'", "No module named 'fcntl'", "No module named 'termios'"]),
    ("workshop-limit-module", &["halted; None in sys.modules"]),
    ("workshop-limit-package", &["ModuleNotFoundError"]),
    (
        "workshop-limit-bits",
        &["too large to convert to C", "index-sized integer", "C long", "C ssize_t", "is greater than maximum"],
    ),
    ("workshop-limit-depth", &["call stack", "too much recursion", "Stack overflow", "stack overflow"]),
    ("workshop-limit-memory", &["MemoryError"]),
];

/// What the library prints before it aborts, and each browser's words for a trap.
const CPP_CRASHES: [Signs; 9] = [
    ("workshop-limit-memory", &["bad_alloc"]),
    ("cpp-crash-threads", &["thread constructor failed"]),
    ("cpp-crash-exception", &["exception thrown", "-fno-exceptions mode"]),
    ("cpp-crash-assertion", &["Assertion failed"]),
    ("cpp-crash-zero", &["by zero"]),
    ("cpp-crash-depth", &["call stack exhausted"]),
    ("cpp-crash-memory", &["ut of bounds", "null function", "indirect call", "signature mismatch"]),
    ("cpp-crash-return", &["nreachable"]),
    ("cpp-crash-status", &["exit status"]),
];

/// Pyodide follows a missing module with some lines of its own advice.
const LAST_LINES: usize = 6;

/// What came of one start of the program.
pub struct PageRun {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The end of its standard error, with the traceback.
    pub errors: String,
    /// The student's line at which it crashed or was stopped.
    pub line: Option<u32>,
}

impl PageRun {
    pub fn judge(self, case: &TestCase, language: Language) -> (Judged, Aftermath) {
        let Self { ending, output, errors, line } = self;
        let advice = (ending == Ending::Crashed).then(|| advice(&errors, language)).flatten();
        (case.judge(ending, &output), Aftermath { ending, errors, line, exit: None, advice })
    }
}

fn advice(errors: &str, language: Language) -> Option<Message> {
    // The lines of the student's code are indented, and may say anything.
    let lines = || errors.lines().rev().take(LAST_LINES).filter(|line| !line.starts_with(' '));
    let is_met = |(_, signs): &&Signs| lines().any(|line| signs.iter().any(|sign| line.contains(sign)));
    let first_of = |known: &[Signs]| known.iter().find(is_met).map(|(key, _)| msg!(*key));
    match language {
        Language::Python => first_of(&PYTHON_LIMITS).or_else(|| python_advice(errors)),
        Language::Cpp => first_of(&CPP_CRASHES),
    }
}
