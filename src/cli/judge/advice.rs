//! What to say about the command that should run a student's program.

use crate::cli::system::{self, PYTHON};
use crate::message::{Message, Notice};
use std::io;
use std::path::{MAIN_SEPARATOR, Path};

const PYTHON_NAMES: [&str; 3] = ["python", "python3", "py"];
const PROGRAM_EXTENSIONS: [&str; 9] = ["py", "cpp", "cc", "c", "exe", "jar", "java", "js", "sh"];
/// The status of the `python3` that Windows comes with, which only points to its shop.
pub const WINDOWS_WITHOUT_PYTHON: i32 = 9009;

pub fn not_started(name: &str, error: &io::Error) -> Notice {
    let path = Path::new(name);
    let is_missing = error.kind() == io::ErrorKind::NotFound;
    // A bare name is looked for among the system's commands, even if this folder has such a file.
    let is_bare = path.components().count() == 1;
    let key = match path.extension().and_then(|extension| extension.to_str()) {
        _ if !path.exists() && name.contains(' ') => "cli-run-unquoted",
        Some("py") => "cli-run-python",
        Some("cpp" | "cc" | "c") => "cli-run-compile",
        _ if is_missing && PYTHON_NAMES.contains(&name) => "cli-run-no-python",
        _ if is_missing && is_bare && path.is_file() => "cli-run-here",
        _ => "cli-run-check",
    };
    let advice = msg!(key, program = name, python = PYTHON, here = format!(".{MAIN_SEPARATOR}"));
    let cause = if is_missing && is_bare { msg!("cli-cause-not-a-command").into() } else { system::cause(error) };
    error!("cannot-run", program = name, cause = cause, advice = advice)
}

pub fn no_python() -> Message {
    msg!("cli-run-no-python", python = PYTHON)
}

/// Warns of a command such as `python3 robots/*.py`, which runs the first file and only names the others.
pub fn several_programs(words: &[String]) -> Option<Notice> {
    let is_alike = |first: &Path, other: &Path| match first.extension() {
        _ if !other.is_file() || other.extension() != first.extension() => false,
        Some(extension) => PROGRAM_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)),
        None => other.parent() == first.parent(),
    };
    words.iter().enumerate().filter(|(_, word)| Path::new(word).is_file()).find_map(|(index, first)| {
        let others = words[index + 1..].iter().filter(|other| is_alike(first.as_ref(), other.as_ref())).count();
        (others > 0).then(|| note!("several-programs", first = first.as_str(), programs = others + 1))
    })
}
