//! What a crash in the page's Python most likely means.

use super::PythonRun;
use crate::casino::Ending;
use crate::judge::python_advice;
use crate::message::Message;

/// Signs, in the last lines of a traceback, of what an installed Python would have managed.
const PAGE_LIMITS: [(&str, &[&str]); 6] = [
    (
        "workshop-limit-threads",
        &["can't start new thread", "_multiprocessing", "does not support processes", "'_posixsubprocess'"],
    ),
    ("workshop-limit-module", &["No module named 'resource'", "No module named 'fcntl'", "No module named 'termios'"]),
    ("workshop-limit-package", &["ModuleNotFoundError"]),
    (
        "workshop-limit-bits",
        &["too large to convert to C", "index-sized integer", "C long", "C ssize_t", "is greater than maximum"],
    ),
    ("workshop-limit-depth", &["call stack", "too much recursion", "Stack overflow", "stack overflow"]),
    ("workshop-limit-memory", &["MemoryError"]),
];

/// Pyodide follows a missing module with some lines of its own advice.
const LAST_LINES: usize = 6;

pub fn advice(run: &PythonRun) -> Option<Message> {
    let errors = Some(run.errors.as_str()).filter(|_| run.ending == Ending::Crashed)?;
    // The lines of the student's code are indented, and may say anything.
    let lines = || errors.lines().rev().take(LAST_LINES).filter(|line| !line.starts_with(' '));
    let is_met = |signs: &[&str]| lines().any(|line| signs.iter().any(|sign| line.contains(sign)));
    PAGE_LIMITS.iter().find(|(_, signs)| is_met(signs)).map(|(key, _)| msg!(*key)).or_else(|| python_advice(errors))
}
