use crate::message::Message;

/// Explains the error that a crashed Python program's standard error ends with, if it is a common one.
pub fn python_advice(errors: &str) -> Option<Message> {
    let last_line = errors.trim_end().lines().last()?;
    Some(msg!(match last_line.split_once(':')? {
        ("EOFError", _) => "python-end-of-input",
        ("ValueError", cause) if cause.contains("int()") || cause.contains("unpack") => "python-misread-line",
        ("IndexError" | "KeyError", _) => "python-no-such-item",
        ("NameError", _) => "python-unknown-name",
        ("IndentationError" | "TabError", _) => "python-indentation",
        ("SyntaxError", cause) if cause.contains("U+") => "python-odd-character",
        ("SyntaxError", _) => "python-syntax",
        _ => return None,
    }))
}
