//! What the workshop and the class view share: the choice of tests, and the explanation of a verdict.

pub mod explain;
mod settings;

pub use settings::JudgeSettings;

use super::parts::{Link, ToolFailure, Widgets};
use crate::casino::{Letter, RobotMistake};
use crate::message::Notice;
use crate::teach::story::Remedy;
use maud::{Markup, html};

pub fn tool_error(failure: ToolFailure) -> Notice {
    match failure {
        ToolFailure::Python => error!("python-not-loaded"),
        ToolFailure::NoCompiler => error!("no-compiler"),
        ToolFailure::Compiler => error!("compiler-not-loaded"),
    }
}

pub fn named_mistake(ui: &Widgets, mistake: RobotMistake, letter: Letter) -> Markup {
    html! {
        div.advice.stack.mistake data-mistake=(mistake.kind()) {
            p { strong { (ui.say(&mistake.title())) ". " } (ui.say(&mistake.explanation())) }
            p.no-print { (remedy_link(ui, Remedy::of(mistake, letter))) }
        }
    }
}

pub fn remedy_link(ui: &Widgets, remedy: Remedy) -> Markup {
    ui.link_to(Link::parse(&remedy.link()), "", html! { (ui.say(&remedy.invitation())) })
}

/// Where programs cannot run: the way to the same view on the site.
pub fn site_link(ui: &Widgets, link: Link) -> Markup {
    let site = &ui.cx.host.site;
    let address = format!("{site}#{}", link.with_some("lang", ui.cx.options.lang.map(|lang| lang.code())));
    html! { @if !site.is_empty() { a href=(address) target="_blank" rel="noopener" { (ui.word("open-in-kocka")) } } }
}
