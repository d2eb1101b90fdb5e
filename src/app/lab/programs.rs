//! From the maths to a program: hints one at a time, then the model solutions.

use super::Lab;
use crate::app::parts::{Link, Ui};
use crate::teach::hints::{Guide, guide};
use maud::{Markup, html};

pub fn section(ui: &Ui<Lab>, lab: &Lab) -> Markup {
    html! { @if let Some(guide) = guide(lab.problem.name) { (ui.section("program", &ui.word("to-program"), &|| view(ui, lab, &guide))) } }
}

fn view(ui: &Ui<Lab>, lab: &Lab, guide: &Guide) -> Markup {
    let shown = lab.hints_shown;
    let next = ui.on(move |lab, cx| {
        lab.hints_shown = shown + 1;
        cx.focus("#hints > :last-child");
    });
    html! {
        div.row {
            span { (ui.word("starters")) }
            @for starter in guide.starters { (ui.download_button(starter)) }
            (ui.link_to(Link::to("workshop"), "", html! { (ui.word("test-in-workshop")) }))
        }
        ol.steps #hints {
            @for hint in guide.hints.iter().take(shown) { li tabindex="-1" { p { (ui.say(hint)) } } }
            @if shown > guide.hints.len() {
                li.stack tabindex="-1" { @for solution in guide.solutions { (ui.program(solution)) } }
            }
        }
        @if shown <= guide.hints.len() {
            @let label = if shown < guide.hints.len() { msg!("show-hint", number = shown + 1, hints = guide.hints.len()) } else { msg!("show-solutions") };
            p { (ui.button("next-hint", "", &ui.say(&label), next)) }
        }
    }
}
