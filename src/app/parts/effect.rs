use super::Command;

/// What only the browser can do. `web` does it after the next drawing.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Copy(String),
    /// Moves the focus to the first match of a selector. Only a reader's own action may ask for it.
    Focus(String),
    /// Scrolls just enough to show the first match of a selector, and leaves the focus where it is.
    BringIntoSight(&'static str),
    Select(Selection),
    Print,
    /// Opens the relay's WebSocket, which reports to `App::hear_relay`.
    Connect(String),
    Send(String),
    HangUp,
    Script(Command),
}

/// A stretch of the text box with this name, in the UTF-16 units that a browser counts.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub name: &'static str,
    pub units: std::ops::Range<u32>,
    /// How far down the text it lies, from 0 to 1.
    pub depth: f64,
}
