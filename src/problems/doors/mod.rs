//! One door hides a prize. Point at one, see the host open some others, then guess.

mod cases;
mod exact;
mod lab;
mod study;
mod trials;
mod why;

pub use lab::PROBLEM;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Host {
    /// Opens only empty doors.
    Knows,
    /// Opens any of the other doors. A round in which he shows the prize does not count.
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Doors {
    pub doors: u32,
    pub opened: u32,
    pub host: Host,
}
