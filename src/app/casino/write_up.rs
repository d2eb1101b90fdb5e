//! What a student hands in: a robot, and the write-up.

use crate::app::parts::{Link, Widgets};
use crate::teach::hints::{CASINO_SOLUTIONS, ROBOT_STARTERS, write_up_checklist};
use maud::{Markup, html};

pub fn sections(ui: &Widgets) -> Markup {
    html! {
        div #sections {
            (ui.section("robot", &ui.word("casino-own-robot"), &|| robot(ui)))
            (ui.section("write-up", &ui.word("casino-write-up"), &|| checklist(ui)))
            @if !ui.cx.options.predicts { (ui.section("solutions", &ui.word("casino-solutions"), &|| solutions(ui))) }
        }
    }
}

fn robot(ui: &Widgets) -> Markup {
    html! {
        p.rules { (ui.word("casino-own-robot-lead")) }
        div.row {
            span { (ui.word("starters")) }
            @for starter in ROBOT_STARTERS { (ui.download_button(starter)) }
            (ui.link_to(Link::to("workshop"), "", html! { (ui.word("test-in-workshop")) }))
        }
    }
}

fn checklist(ui: &Widgets) -> Markup {
    html! {
        p.rules { (ui.word("casino-write-up-lead")) }
        ol.steps {
            @for point in write_up_checklist() {
                @let link = Link::parse(point.link);
                @let label = if link.view == "workshop" { msg!("test-in-workshop") } else { msg!("open-lab", lab = msg!(format!("{}-title", link.view))) };
                li { (ui.say(&point.message)) " " (ui.link_to(link, "", html! { (ui.say(&label)) })) }
            }
        }
    }
}

fn solutions(ui: &Widgets) -> Markup {
    html! { @for solution in CASINO_SOLUTIONS { (ui.program(solution)) } }
}
