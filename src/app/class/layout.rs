//! The view from top to bottom.

use super::{ClassView, NOTES, grid, summary};
use crate::app::judging;
use crate::app::parts::{Screen, Ui};
use crate::model::Language;
use maud::{Markup, html};

pub fn view(ui: &Ui<ClassView>, class: &ClassView) -> Markup {
    let heading = ui.heading(&ui.word("class-title"));
    if !ui.cx.host.is_same_origin {
        let (words, link) = (ui.word("class-not-here"), judging::site_link(ui, class.link()));
        return html! { div.stack { (heading) p.rules data-note="no-python" { (words) " " (link) } } };
    }
    let (has_pupils, book) = (!class.roster.pupils.is_empty(), class.roster.gradebook());
    // On paper there is either the grid or the notes.
    let prints_notes = ui.cx.is_open(NOTES) && has_pupils;
    html! {
        div.stack.no-print[prints_notes] data-files {
            (heading)
            p.rules.no-print { (ui.word("class-lead")) }
            (class.settings.view(&ui.part(|class| Some(&mut class.settings)), html! {}))
            (intake(ui, class))
        }
        @if has_pupils {
            div.stack.no-print[prints_notes] data-files {
                (controls(ui, class))
                @if class.roster.unmarked() == 0 && book.suggests_wrong_task() {
                    p.advice.no-print data-note="no-points" { (ui.word("class-no-points")) }
                }
                (grid::view(ui, class, &book))
            }
            div.stack.no-print[prints_notes] data-files { (summary::mistakes(ui, &book)) }
            div #sections { (ui.section(NOTES, &ui.word("class-notes"), &|| summary::notes(ui, &class.roster))) }
        }
    }
}

fn intake(ui: &Ui<ClassView>, class: &ClassView) -> Markup {
    let is_empty = class.roster.pupils.is_empty();
    let undo = ui.on(|class, cx| class.change_class(|roster, store| roster.undo(store), cx));
    html! {
        div.drop-zone.no-print.roomy[is_empty] inert[ui.cx.host.is_preview] {
            p { (ui.word(if is_empty { "class-drop" } else { "class-drop-more" })) }
            div.row {
                label.button { (ui.word("class-choose-files")) input.unseen type="file" name="programs" multiple; }
                label.button {
                    (ui.word("class-choose-folder")) input.unseen type="file" name="folder" webkitdirectory;
                }
            }
            @if is_empty { p.muted.small-print { (ui.word("class-names")) } }
        }
        p.muted.no-print #class-news role="status" tabindex="-1" {
            @if class.is_reading {
                (ui.word("class-reading"))
            } @else if let Some(news) = &class.news {
                (ui.say(news)) " "
                @if class.roster.earlier.is_some() { (ui.button("undo", "quiet", &ui.word("undo"), undo)) }
            }
        }
        @if let Some(trouble) = &class.trouble { (ui.alert(trouble)) }
        @if !is_empty { (ui.unkept_warning()) }
    }
}

fn controls(ui: &Ui<ClassView>, class: &ClassView) -> Markup {
    let (all, unmarked) = (class.roster.pupils.len(), class.roster.unmarked());
    let (is_running, done) = (class.marking.is_running(), all - unmarked);
    let mark = ui.on(|class, _| (class.is_wanted, class.trouble) = (true, None));
    let csv = ui.on(|class, cx| cx.download("class.csv", class.roster.gradebook().csv(cx.lang)));
    let show_notes = ui.ask(|cx| {
        cx.set_open(NOTES, true);
        cx.focus("[data-action=print]");
    });
    let clear = ui.on(|class, cx| class.change_class(|roster, store| roster.clear(store), cx));
    let (status, value, most) = match class.marking.loading {
        Some((Language::Python, percent)) => (msg!("workshop-loading"), percent.into(), 100),
        Some((Language::Cpp, percent)) => (msg!("cpp-loading"), percent.into(), 100),
        None if unmarked == 0 => (msg!("class-done", all = all), done, all),
        None => (msg!("class-progress", done = done, all = all), done, all),
    };
    html! {
        div.row.no-print {
            @if is_running {
                (ui.button("stop", "", &ui.word("stop"), ui.on(ClassView::stop)))
            } @else if unmarked > 0 {
                (ui.button("mark", "primary", &ui.word("class-mark"), mark))
            }
            (ui.button_if(unmarked == 0, "download-csv", "", &ui.word("class-csv"), csv))
            (ui.button_if(done > 0, "show-notes", "", &ui.word("class-notes"), show_notes))
            (ui.button("new-class", "quiet", &ui.word("class-clear"), clear))
        }
        div.row #class-status data-unmarked=(unmarked) {
            p.muted role="status" { (ui.say(&status)) }
            @if is_running { progress aria-label=(ui.say(&status)) max=(most) value=(value) {} }
        }
    }
}
