//! From the maths to a program: hints, starters and model solutions.

use crate::message::Message;
use crate::text::Lang;

/// A file of `www/programs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Program {
    /// The name to save it under.
    pub file: &'static str,
    pub language: Language,
    /// With its comments in English.
    pub source: &'static str,
    /// The message of each comment, in order. A comment is a run of lines with no code on them.
    pub comments: &'static [&'static str],
    /// The command that judges it, up to the program.
    pub judge: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, serde::Serialize, serde::Deserialize)]
pub enum Language {
    Python,
    #[strum(to_string = "C++")]
    Cpp,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Python, Self::Cpp];

    /// Its name in links.
    pub fn code(self) -> &'static str {
        if self == Self::Python { "python" } else { "cpp" }
    }
}

impl Program {
    /// The program with its comments in a language.
    pub fn text(self, lang: Lang) -> String {
        let mark = if self.language == Language::Python { "#" } else { "//" };
        let is_comment = |line: &str| line.trim_start().starts_with(mark);
        let name = self.file.split('.').next().unwrap_or_default();
        let lines: Vec<_> = self.source.lines().collect();
        let mut comments = self.comments.iter();
        let mut text = String::new();
        for run in lines.chunk_by(|first, second| is_comment(first) && is_comment(second)) {
            let Some(&key) = is_comment(run[0]).then(|| comments.next()).flatten() else {
                run.iter().for_each(|line| text.extend([line, "\n"]));
                continue;
            };
            let indent = &run[0][..run[0].len() - run[0].trim_start().len()];
            let comment = lang.say(&msg!(key, name = name, judge = self.judge));
            comment.lines().for_each(|line| text.extend([indent, mark, " ", line, "\n"]));
        }
        text
    }
}

/// One program in Python and in C++, each with the messages of its comments.
#[macro_export]
macro_rules! programs {
    ($folder:literal, $name:literal, $both:expr) => {
        $crate::programs!($folder, $name, $both, $both)
    };
    ($folder:literal, $name:literal, $python:expr, $cpp:expr) => {
        [
            $crate::programs!($folder, $name, ".py", Python, $python),
            $crate::programs!($folder, $name, ".cpp", Cpp, $cpp),
        ]
    };
    ($folder:literal, $name:literal, $extension:literal, $language:ident, $comments:expr) => {
        $crate::model::Program {
            file: concat!($name, $extension),
            language: $crate::model::Language::$language,
            source: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/www/programs/",
                $folder,
                "/",
                $name,
                $extension
            )),
            comments: &$comments,
            judge: "kocka judge --",
        }
    };
}

/// They speak the casino's protocol and leave the strategy to the student.
pub const ROBOT_STARTERS: [Program; 2] = programs!(
    "starters",
    "robot",
    ["code-robot", "code-test-python", "code-guess-sum", "code-guess-door", "code-guess-remainder", "code-flush"],
    ["code-robot", "code-test-cpp", "code-guess-sum", "code-guess-door", "code-guess-remainder", "code-endl"]
);
pub const GO_FISH_STARTERS: [Program; 2] = {
    let [python, cpp] = programs!(
        "starters",
        "go_fish",
        [
            "code-fish-starter",
            "code-test-python",
            "code-hands",
            "code-deck",
            "code-received",
            "code-fours",
            "code-your-part"
        ],
        [
            "code-fish-starter",
            "code-test-cpp",
            "code-hands",
            "code-deck",
            "code-received",
            "code-fours",
            "code-your-part"
        ]
    );
    let judge = "kocka judge --game go-fish --";
    [Program { judge, ..python }, Program { judge, ..cpp }]
};
/// They play all three games, as the program handed in must.
pub const CASINO_SOLUTIONS: [Program; 2] = programs!("solutions", "casino", ["code-casino"]);

#[derive(Clone, Debug, PartialEq)]
pub struct Guide {
    /// To be opened one at a time, with the solutions last.
    pub hints: Vec<Message>,
    pub starters: [Program; 2],
    pub solutions: [Program; 2],
}

impl Guide {
    /// Its four hints are the messages `PREFIX-1` to `PREFIX-4`.
    pub fn new(prefix: &str, starters: [Program; 2], solutions: [Program; 2]) -> Self {
        Self { hints: (1..=4).map(|number| Message::new(format!("{prefix}-{number}"))).collect(), starters, solutions }
    }
}
