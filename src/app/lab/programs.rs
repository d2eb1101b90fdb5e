//! From the maths to a program: hints one at a time, then the model solutions.

use super::Lab;
use crate::app::parts::{Link, Ui};
use crate::classics::Classic;
use crate::model::Guide;
use maud::{Markup, html};

pub fn section(ui: &Ui<Lab>, lab: &Lab) -> Markup {
    let section = |guide| ui.section("program", &ui.word("to-program"), &|| view(ui, lab, guide));
    lab.problem.guide.as_ref().map(section).unwrap_or_default()
}

/// The ways to the game's twin in Python, unless the author has chosen what to show.
pub fn as_python(ui: &Ui<Lab>, lab: &Lab) -> Markup {
    let (Ok(twin), None) = (Classic::named(lab.problem.name()), &ui.cx.options.panels) else { return html! {} };
    let is_own = |name: &str| lab.problem.parameters.iter().any(|own| own.name == name && !own.is_implied());
    let mut copy = Link::to("experiment").with("name", twin.name);
    let sheet = copy.clone();
    copy.pairs.extend(lab.typed.picked(is_own).into_iter().map(|(name, value)| (format!("p.{name}"), value)));
    ui.further_steps(Some(copy), Some(sheet))
}

fn view(ui: &Ui<Lab>, lab: &Lab, guide: &Guide) -> Markup {
    let (shown, hints) = (lab.hints_shown, guide.hints.len());
    let next = ui.on(move |lab, cx| {
        lab.hints_shown = shown + 1;
        cx.focus("#hints > :last-child");
    });
    let label =
        if shown < hints { msg!("show-hint", number = shown + 1, hints = hints) } else { msg!("show-solutions") };
    html! {
        div.row {
            span { (ui.word("starters")) }
            @for starter in guide.starters { (ui.download_button(starter)) }
            (ui.link_to(Link::to("workshop"), "", html! { (ui.word("test-in-workshop")) }))
        }
        ol.steps #hints {
            @for hint in guide.hints.iter().take(shown) { li tabindex="-1" { p { (ui.say(hint)) } } }
            @if shown > hints { li tabindex="-1" { (ui.solutions(lab.problem.name(), &guide.solutions)) } }
        }
        @if shown <= hints { p { (ui.button("next-hint", "", &ui.say(&label), next)) } }
    }
}
