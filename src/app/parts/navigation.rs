//! Links between the views.

use super::{Destination, Link, Widgets};
use maud::{Markup, html};

/// The name under which the context holds whether the header's menu is open.
pub const MENU: &str = "menu";

/// A bare link to the worksheets must go on giving the sheets of their first format.
pub fn first_link(view: &str) -> &str {
    if view == "worksheet" { "worksheet?format=2" } else { view }
}

impl Widgets<'_> {
    /// Leads to a view as it was left.
    pub fn tab(&self, view: &str, class: &str, is_current: bool, content: Markup) -> Markup {
        let (address, view) = (self.address_of(Link::parse(first_link(view))), view.to_owned());
        let go = self.ask(move |cx| {
            cx.set_open(MENU, false);
            cx.destination = Some(Destination::View(view.clone()));
        });
        html! {
            a class=(class) href=(address) aria-current=[is_current.then_some("page")] data-click=(go) { (content) }
        }
    }

    /// Only the site's own page offers it. The frame has the way out.
    pub fn projector_button(&self) -> Markup {
        let project = self.ask(|cx| {
            cx.options.is_projected = true;
            cx.focus(".title");
        });
        let button = self.button("projector", "small", &self.word("projector"), project);
        html! { @if self.cx.has_header() { p.no-print.to-projector { (button) } } }
    }
}
