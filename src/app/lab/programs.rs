//! From the maths to a program: hints one at a time, then the model solutions.

use super::Lab;
use crate::app::parts::{Link, Ui};
use crate::model::Guide;
use maud::{Markup, html};

pub fn section(ui: &Ui<Lab>, lab: &Lab) -> Markup {
    let section = |guide| ui.section("program", &ui.word("to-program"), &|| view(ui, lab.hints_shown, guide));
    lab.problem.guide.as_ref().map(section).unwrap_or_default()
}

fn view(ui: &Ui<Lab>, shown: usize, guide: &Guide) -> Markup {
    let hints = guide.hints.len();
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
            @if shown > hints { li.stack tabindex="-1" { @for solution in guide.solutions { (ui.program(solution)) } } }
        }
        @if shown <= hints { p { (ui.button("next-hint", "", &ui.say(&label), next)) } }
    }
}
