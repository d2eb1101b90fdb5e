//! The library: the Python files of `www/library`, whose words are the messages `game-NAME`.

use crate::input::quoted;
use crate::message::{Message, Result, Value};
use crate::present::picture::Piece;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Classic {
    pub name: &'static str,
    file: &'static str,
}

pub const CLASSICS: &[Classic] = include!(concat!(env!("OUT_DIR"), "/classics.rs"));

/// The contest's problems in Python, for changing them and for worksheets.
pub const LAB_TWINS: &[Classic] = include!(concat!(env!("OUT_DIR"), "/labs.rs"));

/// In the order of the library's page. Each has the message `topic-NAME`.
pub const TOPICS: [&str; 6] = ["dice", "surprises", "games", "waiting", "coins", "cards"];

const QUOTES: &str = "\"\"\"";

impl Classic {
    pub fn all() -> impl Iterator<Item = Self> {
        CLASSICS.iter().chain(LAB_TWINS).copied()
    }

    pub fn named(name: &str) -> Result<Self> {
        Self::all().find(|game| game.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            error!(
                "unknown-game-name",
                found = quoted(name),
                known = Value::list(CLASSICS.iter().map(|game| game.name))
            )
        })
    }

    pub fn title(self) -> Message {
        msg!(format!("game-{}", self.name))
    }

    /// Its `teaser`, `rules` or `idea`, or a parameter's label.
    pub fn words(self, part: &str) -> Message {
        msg!(format!("game-{}.{part}", self.name))
    }

    pub fn topic(self) -> &'static str {
        self.heading("topic")
    }

    /// From which age it can be understood.
    pub fn age(self) -> u32 {
        self.heading("age").parse().unwrap_or(0)
    }

    pub fn picture(self) -> Vec<Piece> {
        self.heading("picture").split(' ').filter_map(Piece::named).collect()
    }

    /// The spans of parameters that suit pencil and paper.
    pub fn sheet(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.heading("sheet").split(' ').filter_map(|span| span.split_once('='))
    }

    /// The file as a reader gets it: with the rules and the labels in his language, and without its heading.
    pub fn source(self, lang: Lang) -> String {
        let code = self.file.splitn(3, QUOTES).last().unwrap_or_default();
        let rules = code
            .lines()
            .filter_map(parameter_in)
            .fold(self.words("rules"), |rules, name| rules.with(name, format!("{{{name}}}")));
        let labelled = |line: &'static str| match parameter_in(line) {
            Some(name) => {
                let (label, (code, span)) =
                    (lang.say(&self.words(name)), line.split_once("  # ").unwrap_or((line, "")));
                format!("{code}  # {label}{}{span}\n", if span.is_empty() { "" } else { ": " })
            }
            None => format!("{line}\n"),
        };
        let (title, rules) = (lang.say(&self.title()), lang.say(&rules));
        format!("{QUOTES}{title}\n\n{rules}\n{QUOTES}") + &code.lines().map(labelled).collect::<String>()
    }

    /// From a comment at the top, such as `# age: 11`.
    fn heading(self, key: &str) -> &'static str {
        let mut comments = self.file.lines().map_while(|line| line.strip_prefix("# ")?.split_once(": "));
        comments.find(|(own, _)| *own == key).map_or("", |(_, value)| value)
    }
}

/// Each has a line of its own, such as `    people=23,`.
fn parameter_in(line: &'static str) -> Option<&'static str> {
    let (name, _) = line.strip_prefix("    ")?.split_once('=')?;
    name.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'_').then_some(name)
}
