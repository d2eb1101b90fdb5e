//! What a student hands in: a robot, and the write-up.

use super::Ui;
use crate::app::Link;
use crate::teach::hints::{CASINO_SOLUTIONS, ROBOT_STARTERS, write_up_checklist};
use maud::{Markup, html};

pub fn sections(ui: &Ui) -> Markup {
    html! {
        div #sections {
            (ui.section("robot", &ui.word("casino-own-robot"), &|| robot(ui)))
            (ui.section("write-up", &ui.word("casino-write-up"), &|| checklist(ui)))
            @if !ui.app.link.is_on("predict") { (ui.section("solutions", &ui.word("casino-solutions"), &|| solutions(ui))) }
        }
    }
}

/// A link that keeps predict-first on.
pub fn lab_link(ui: &Ui, link: Link, content: Markup) -> Markup {
    ui.link_to(if ui.app.link.is_on("predict") { link.with("predict", 1) } else { link }, "", content)
}

fn robot(ui: &Ui) -> Markup {
    html! {
        p.rules { (ui.word("casino-own-robot-lead")) }
        div.row {
            span { (ui.word("starters")) }
            @for starter in ROBOT_STARTERS { (ui.download_button(starter)) }
            (lab_link(ui, Link::to("workshop"), html! { (ui.word("test-in-workshop")) }))
        }
    }
}

fn checklist(ui: &Ui) -> Markup {
    html! {
        p.rules { (ui.word("casino-write-up-lead")) }
        ol.steps {
            @for point in write_up_checklist() {
                @let link = Link::parse(point.link);
                @let label = if link.view == "workshop" { msg!("test-in-workshop") } else { msg!("open-lab", lab = msg!(format!("{}-title", link.view))) };
                li { (ui.say(&point.message)) " " (lab_link(ui, link, html! { (ui.say(&label)) })) }
            }
        }
    }
}

fn solutions(ui: &Ui) -> Markup {
    html! {
        @for solution in CASINO_SOLUTIONS {
            div.row { strong { (solution.language) } (ui.download_button(solution)) }
            (ui.listing(solution.file, solution.source))
        }
    }
}
