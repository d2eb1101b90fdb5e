//! Stands in the front for a view that only the whole core has.

use super::parts::{AnyUi, Link, Screen};
use crate::message::Message;
use maud::{Markup, html};

pub struct Elsewhere(pub Link);

impl Screen for Elsewhere {
    fn link(&self) -> Link {
        self.0.clone()
    }

    fn title(&self) -> Option<Message> {
        Some(msg!("view-loading"))
    }

    fn needs_whole_core(&self) -> bool {
        true
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        html! { (ui.heading("Kocka")) (ui.loading()) }
    }
}
