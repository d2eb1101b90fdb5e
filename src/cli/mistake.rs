//! A robot's mistake in a terminal.

use crate::casino::{Letter, RobotMistake};
use crate::message::Message;
use crate::teach::story::Remedy;

/// The command does not know where the page is, so it gives the end of the address.
pub fn lines(mistake: RobotMistake, letter: Letter) -> [Message; 2] {
    let remedy = Remedy::of(mistake, letter);
    [
        msg!("cli-finding", title = mistake.title(), why = mistake.explanation()),
        msg!("cli-story", invitation = remedy.invitation(), link = format!("#{}", remedy.link())),
    ]
}
