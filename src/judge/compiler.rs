//! What a C++ compiler said, by line, and what the commonest of it means. Clang and GCC write alike.

use crate::message::Message;
use serde::{Deserialize, Serialize};

/// One slip often brings dozens of errors, and only the first few are worth reading.
const MOST_REMARKS: usize = 5;
const LONGEST_REMARK: usize = 300;

/// The advice for a remark that has one of these signs. The first that fits is given.
const ADVICE: [(&str, &[&str]); 21] = [
    ("cpp-odd-character", &["unexpected character", "not allowed in an identifier", "stray '", "extended character"]),
    ("cpp-semicolon", &["expected ';'", "expected ',' or ';'", "expected initializer before"]),
    (
        "cpp-bracket",
        &["expected '}'", "expected ')'", "expected ']'", "extraneous closing", "definition is not allowed"],
    ),
    ("cpp-quote", &["missing terminating"]),
    ("cpp-main-type", &["'main' must return", "'::main' must return", "a type specifier is required"]),
    ("cpp-no-main", &["undefined symbol: main", "undefined reference to `main'"]),
    ("cpp-no-body", &["undefined symbol", "undefined reference"]),
    ("cpp-no-header", &["file not found", "No such file or directory"]),
    ("cpp-unknown-name", &["undeclared identifier", "unknown type name", "no template named", "was not declared"]),
    ("cpp-only-gcc", &["no member named '_"]),
    ("cpp-freopen", &["freopen takes"]),
    (
        "cpp-scanf-address",
        &["'int *' but the argument has type 'int'", "'long long *' but the argument has type 'long long'"],
    ),
    ("cpp-format", &["format specifies type", "length modifier", "invalid conversion specifier"]),
    ("cpp-stream-arrows", &["binary expression ('istream'", "binary expression ('ostream'"]),
    ("cpp-no-such-call", &["no matching function", "too few arguments", "too many arguments"]),
    ("cpp-defined-twice", &["redefinition of", "redeclaration of", "is ambiguous"]),
    ("cpp-sized-array", &["variable-sized object may not be initialized"]),
    ("cpp-no-return", &["does not return a value"]),
    ("cpp-uninitialized", &["uninitialized"]),
    ("cpp-assignment", &["assignment as a condition"]),
    ("cpp-large-array", &["maximum memory too small", "array is too large"]),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CompilerRemark {
    /// In the student's file. The linker names none.
    pub line: Option<u32>,
    pub is_error: bool,
    pub text: String,
}

impl CompilerRemark {
    pub fn advice(&self) -> Option<Message> {
        ADVICE.iter().find(|(_, signs)| signs.iter().any(|sign| self.text.contains(sign))).map(|(key, _)| msg!(*key))
    }

    pub fn heading(&self) -> Message {
        let key = if self.is_error { "cpp-error" } else { "cpp-warning" };
        self.line.map_or(msg!(key), |line| msg!("cpp-at-line", kind = msg!(key), line = line))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compilation {
    pub has_succeeded: bool,
    /// The errors come first.
    pub remarks: Vec<CompilerRemark>,
}

impl Compilation {
    /// `file` is the student's, as the compiler was given it.
    pub fn read(file: &str, has_succeeded: bool, printed: &str) -> Self {
        let own_line = |text: &str| text.split_once(file)?.1.strip_prefix(':')?.split([':', ',']).next()?.parse().ok();
        let lines: Vec<&str> = printed.lines().collect();
        let mut remarks = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let Some((place, is_error, text)) = split_remark(line) else { continue };
            // Of an error inside the library, a note names the student's line that led there: Clang's after it,
            // and GCC's before.
            let earlier = lines[..index].iter().rev().filter(|line| line.ends_with("required from here"));
            let later = lines[index + 1..].iter().take_while(|line| split_remark(line).is_none());
            let line = own_line(place).or_else(|| earlier.chain(later).find_map(|note| own_line(note)));
            let remark = CompilerRemark { line, is_error, text: text.chars().take(LONGEST_REMARK).collect() };
            if (is_error || own_line(place).is_some()) && !remarks.contains(&remark) {
                remarks.push(remark);
            }
        }
        let (mut remarks, warnings): (Vec<_>, Vec<_>) = remarks.into_iter().partition(|remark| remark.is_error);
        remarks.extend(warnings);
        remarks.truncate(MOST_REMARKS);
        Self { has_succeeded, remarks }
    }

    /// Why there is no program. A compiler that was stopped, or ran out of memory, has said nothing.
    pub fn summary(&self) -> Message {
        msg!(if self.remarks.iter().any(|remark| remark.is_error) { "cpp-not-compiled" } else { "cpp-gave-up" })
    }

    pub fn lines(&self, of_errors: bool) -> Vec<u32> {
        self.remarks.iter().filter(|remark| remark.is_error == of_errors).filter_map(|remark| remark.line).collect()
    }
}

/// A remark's place, whether it is an error, and its text.
fn split_remark(line: &str) -> Option<(&str, bool, &str)> {
    let at = |mark: &str, is_error| line.split_once(mark).map(|(place, text)| (place, is_error, text));
    let of_gnu_linker = || line.find("undefined reference").map(|start| ("", true, &line[start..]));
    let is_only_summary = line.starts_with("collect2") || line.contains("too many errors") || line.starts_with(' ');
    (at("error: ", true).or_else(|| at("warning: ", false)).or_else(of_gnu_linker)).filter(|_| !is_only_summary)
}
