//! From the maths to a program: hints, model solutions, starters and the write-up's checklist.

use crate::message::Message;
use crate::text::Lang;

/// A file of `www/programs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Program {
    /// The name to save it under.
    pub file: &'static str,
    /// `Python` or `C++`.
    pub language: &'static str,
    /// With its comments in English.
    pub source: &'static str,
    /// The message of each comment, in order. A comment is a run of lines with no code on them.
    comments: &'static [&'static str],
}

impl Program {
    /// The program with its comments in a language.
    pub fn text(self, lang: Lang) -> String {
        let mark = if self.language == "Python" { "#" } else { "//" };
        let is_comment = |line: &str| line.trim_start().starts_with(mark);
        let name = self.file.split('.').next().unwrap_or_default();
        let options = if name == "go_fish" { " --game go-fish" } else { "" };
        let lines: Vec<_> = self.source.lines().collect();
        let mut comments = self.comments.iter();
        let mut text = String::new();
        for run in lines.chunk_by(|first, second| is_comment(first) && is_comment(second)) {
            let Some(&key) = is_comment(run[0]).then(|| comments.next()).flatten() else {
                run.iter().for_each(|line| text.extend([line, "\n"]));
                continue;
            };
            let indent = &run[0][..run[0].len() - run[0].trim_start().len()];
            let comment = lang.say(&msg!(key, name = name, judge = format!("kocka judge{options} --")));
            comment.lines().for_each(|line| text.extend([indent, mark, " ", line, "\n"]));
        }
        text
    }
}

/// What starts Python in a terminal. On Windows, `python3` only opens a shop.
pub const fn python_command(is_windows: bool) -> &'static str {
    if is_windows { "py" } else { "python3" }
}

/// One program in Python and in C++, each with the messages of its comments.
macro_rules! programs {
    ($folder:literal, $name:literal, $both:expr) => {
        programs!($folder, $name, $both, $both)
    };
    ($folder:literal, $name:literal, $python:expr, $cpp:expr) => {
        [programs!($folder, $name, ".py", "Python", $python), programs!($folder, $name, ".cpp", "C++", $cpp)]
    };
    ($folder:literal, $name:literal, $extension:literal, $language:literal, $comments:expr) => {
        Program {
            file: concat!($name, $extension),
            language: $language,
            source: include_str!(concat!("../../www/programs/", $folder, "/", $name, $extension)),
            comments: &$comments,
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
pub const GO_FISH_STARTERS: [Program; 2] = programs!(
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
    ["code-fish-starter", "code-test-cpp", "code-hands", "code-deck", "code-received", "code-fours", "code-your-part"]
);
/// They play all three games, as the program handed in must.
pub const CASINO_SOLUTIONS: [Program; 2] = programs!("solutions", "casino", ["code-casino"]);

#[derive(Clone, Debug, PartialEq)]
pub struct Guide {
    /// To be opened one at a time, with the solutions last.
    pub hints: Vec<Message>,
    pub starters: [Program; 2],
    pub solutions: [Program; 2],
}

/// The guide to a problem, by its name, if the contest asks for a program.
pub fn guide(problem: &str) -> Option<Guide> {
    let (hints, starters, solutions) = match problem {
        "dice" => (
            ["hint-dice-1", "hint-dice-2", "hint-dice-3", "hint-dice-4"],
            ROBOT_STARTERS,
            programs!("solutions", "dice", ["code-dice", "code-letter"], ["code-dice"]),
        ),
        "doors" => (
            ["hint-doors-1", "hint-doors-2", "hint-doors-3", "hint-doors-4"],
            ROBOT_STARTERS,
            programs!("solutions", "doors", ["code-doors", "code-letter"], ["code-doors"]),
        ),
        "coins" => (
            ["hint-coins-1", "hint-coins-2", "hint-coins-3", "hint-coins-4"],
            ROBOT_STARTERS,
            programs!("solutions", "coins", ["code-coins", "code-letter", "code-comb"], ["code-coins", "code-ways"]),
        ),
        "go-fish" => (
            ["hint-go-fish-1", "hint-go-fish-2", "hint-go-fish-3", "hint-go-fish-4"],
            GO_FISH_STARTERS,
            programs!("solutions", "go_fish", ["code-fish", "code-fours", "code-take"]),
        ),
        _ => return None,
    };
    Some(Guide { hints: hints.map(Message::new).into(), starters, solutions })
}

/// One thing that the casino's write-up must contain. It gives no answer away.
#[derive(Clone, Debug, PartialEq)]
pub struct Point {
    pub message: Message,
    /// The view that shows it, as a link's fragment without the `#`.
    pub link: &'static str,
}

pub fn write_up_checklist() -> Vec<Point> {
    let points = [
        ("write-up-dice-strategy", "dice"),
        ("write-up-dice-chance", "dice?n=6&dice=4"),
        ("write-up-doors-strategy", "doors?n=3&k=1"),
        ("write-up-doors-chance", "doors?n=5&k=2"),
        ("write-up-coins-strategy", "coins?n=2&c1=3&c2=1&m1=4&m2=5"),
        ("write-up-coins-chance", "coins?n=7&c1=1&c2=2&m1=3&m2=4"),
        ("write-up-exact", "dice?n=6&dice=4&trials=100"),
        ("write-up-program", "workshop"),
    ];
    points.map(|(key, link)| Point { message: msg!(key), link }).into()
}
