//! Lines that a site or an editor puts around an input or an output, and that belong to neither.

/// The labels of the button beside a sample.
const COPY_BUTTONS: [&str; 11] = [
    "copy",
    "copy code",
    "copy to clipboard",
    "copied",
    "kopírovať",
    "kopíruj",
    "skopírovať",
    "skopírované",
    "kopiraj",
    "kopirati",
    "kopirano",
];

/// How PyCharm, Code::Blocks, Dev-C++, Visual Studio, VS Code, Sublime Text and online editors end a run.
const END_OF_RUN: [&str; 10] = [
    "process finished with exit code",
    "process returned",
    "process exited",
    "program finished with exit code",
    "press any key to",
    "press enter to exit",
    "code execution successful",
    "done] exited with code",
    "finished in ",
    "program exited with code",
];
/// Dev-C++ draws this above its last words.
const DEV_CPP_RULE: &str = "--------------------------------";
pub(super) const SHORTEST_CLUTTER: usize = "```".len();
const LONGEST_CLUTTER: usize = 400;

/// `line` starts with a visible character.
pub(super) fn is_clutter(line: &str) -> bool {
    if matches!(line.as_bytes(), [b'<' | b'>', ..]) {
        return false;
    }
    if line.starts_with("```") || line.starts_with("~~~") || line.trim_end() == DEV_CPP_RULE {
        return true;
    }
    let words = line.trim_matches(|character: char| !character.is_alphanumeric());
    if !words.starts_with(char::is_alphabetic) || words.len() < "copy".len() || line.len() > LONGEST_CLUTTER {
        return false;
    }
    let words = words.to_lowercase();
    COPY_BUTTONS.contains(&words.as_str())
        || END_OF_RUN.iter().any(|phrase| words.starts_with(phrase))
        || is_python_command(&words)
}

/// PyCharm shows the command above the output.
fn is_python_command(line: &str) -> bool {
    line.ends_with(".py") && (line.contains("\\python.exe") || line.contains("/bin/python"))
}

/// A prompt of IDLE, PowerShell, cmd or a Unix shell, perhaps with its command. In a transcript these mean something.
pub(super) fn is_prompt(line: &str) -> bool {
    let line = line.trim();
    let is_windows = line.trim_start_matches("PS ").get(1..3) == Some(":\\") && line.contains('>');
    let is_unix = line.split_once(['$', '%']).is_some_and(|(user, _)| user.contains('@'));
    is_windows || is_unix || line == ">>>" || line.starts_with("$ ") || line.contains("= RESTART: ")
}
