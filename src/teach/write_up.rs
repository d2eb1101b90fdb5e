//! The checklist for the casino's write-up.

use crate::message::Message;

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
