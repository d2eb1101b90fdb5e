use crate::message::Place;

/// What only the browser can do. `web` does it after the next drawing.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Copy(String),
    /// Moves the focus to the first match of a selector. Only a reader's own action may ask for it.
    Focus(String),
    /// Selects a place in the text box with this name.
    Select {
        name: &'static str,
        place: Place,
    },
    Print,
    /// Opens the relay's WebSocket, which reports to `App::relay_opened` and its kin.
    Connect(String),
    Send(String),
    HangUp,
    /// Calls an action of `www/js/actions.js` with these texts.
    Script {
        action: &'static str,
        texts: Vec<String>,
    },
}
