//! All the equally likely cases, which move from where they are listed to how they end.

use super::Telling;
use crate::app::parts::Ui;
use crate::present::picture::draw;
use crate::teach::story::{Group, Sorting};
use maud::{Markup, html};

pub fn view(ui: &Ui<Telling>, telling: &Telling, sorting: &Sorting) -> Markup {
    let is_sorted = telling.effort.is_done;
    let group = |group: &Group| {
        html! {
            li.wins[group.is_win] data-cases=(group.cases.len()) {
                span.group-name { (ui.say(&group.name)) }
                span.tiles aria-hidden="true" {
                    @for &case in &group.cases {
                        span.tile id={ "case-" (case) } data-token=(case) {
                            @for &piece in &sorting.cases[case] { (draw(piece)) }
                        }
                    }
                }
                @if is_sorted {
                    b { span.unseen { (ui.word("story-cases")) " " } (group.cases.len()) }
                }
            }
        }
    };
    let groups = if is_sorted { &sorting.after } else { &sorting.before };
    html! {
        ul.board.sorting data-problem=(telling.story.problem) data-motion { @for entry in groups { (group(entry)) } }
        @if !is_sorted { p.centred { (ui.button("sort", "primary", &ui.word("story-sort"), ui.on(Telling::finish))) } }
    }
}
