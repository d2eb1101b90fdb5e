//! From the maths to a program: hints, model solutions, starters and the write-up's checklist.

use crate::message::Message;

/// A file of `www/programs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Program {
    /// The name to save it under.
    pub file: &'static str,
    /// `Python` or `C++`.
    pub language: &'static str,
    pub source: &'static str,
}

/// One program in Python and in C++.
macro_rules! programs {
    ($folder:literal, $name:literal) => {
        [programs!($folder, $name, ".py", "Python"), programs!($folder, $name, ".cpp", "C++")]
    };
    ($folder:literal, $name:literal, $extension:literal, $language:literal) => {
        Program {
            file: concat!($name, $extension),
            language: $language,
            source: include_str!(concat!("../../www/programs/", $folder, "/", $name, $extension)),
        }
    };
}

/// They speak the casino's protocol and leave the strategy to the student.
pub const ROBOT_STARTERS: [Program; 2] = programs!("starters", "robot");
pub const GO_FISH_STARTERS: [Program; 2] = programs!("starters", "go_fish");
/// They play all three games, as the program handed in must.
pub const CASINO_SOLUTIONS: [Program; 2] = programs!("solutions", "casino");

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
            programs!("solutions", "dice"),
        ),
        "doors" => (
            ["hint-doors-1", "hint-doors-2", "hint-doors-3", "hint-doors-4"],
            ROBOT_STARTERS,
            programs!("solutions", "doors"),
        ),
        "coins" => (
            ["hint-coins-1", "hint-coins-2", "hint-coins-3", "hint-coins-4"],
            ROBOT_STARTERS,
            programs!("solutions", "coins"),
        ),
        "go-fish" => (
            ["hint-go-fish-1", "hint-go-fish-2", "hint-go-fish-3", "hint-go-fish-4"],
            GO_FISH_STARTERS,
            programs!("solutions", "go_fish"),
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
