//! What a student hands in: a robot, and the write-up.

use crate::app::parts::{Link, Widgets};
use crate::model::{CASINO_SOLUTIONS, ROBOT_STARTERS};
use crate::teach::write_up::write_up_checklist;
use maud::{Markup, html};

pub fn sections(ui: &Widgets) -> Markup {
    html! {
        (ui.section("robot", &ui.word("casino-own-robot"), &|| robot(ui)))
        (ui.section("write-up", &ui.word("casino-write-up"), &|| checklist(ui)))
        @if !ui.cx.options.predicts { (ui.section("solutions", &ui.word("casino-solutions"), &|| solutions(ui))) }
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
    let way_to = |link: Link| {
        let is_lab = ui.cx.problems.knows(&link.view);
        let label = if is_lab { msg!("open-lab", lab = ui.title_of(&link.view)) } else { msg!("test-in-workshop") };
        ui.link_to(link, "", html! { (ui.say(&label)) })
    };
    html! {
        p.rules { (ui.word("casino-write-up-lead")) }
        ol.steps {
            @for point in write_up_checklist() { li { (ui.say(&point.message)) " " (way_to(Link::parse(point.link))) } }
        }
    }
}

fn solutions(ui: &Widgets) -> Markup {
    ui.solutions("casino", &CASINO_SOLUTIONS)
}
