//! What follows from the marks: the class's mistakes, and a note for each pupil.

use super::roster::{Pupil, Roster};
use crate::app::judging::remedy_link;
use crate::app::parts::{Effect, Widgets};
use crate::class::{Gradebook, note, remedy_of};
use crate::judge::NamedMistake;
use crate::text::Lang;
use maud::{Markup, html};

pub fn mistakes(ui: &Widgets, book: &Gradebook) -> Markup {
    let mistakes = book.mistakes();
    let item = |(mistake, names): &(NamedMistake, Vec<&str>)| {
        html! {
            li data-mistake=(mistake.kind()) data-count=(names.len()) {
                b.tally-count { (names.len()) }
                div {
                    p {
                        strong { (ui.say(&mistake.title())) ". " }
                        @if let NamedMistake::Robot(mistake) = mistake { (ui.say(&mistake.explanation())) }
                    }
                    p.muted { (names.join(", ")) }
                    @if let Some(remedy) = remedy_of(*mistake) { p.no-print { (remedy_link(ui, remedy)) } }
                }
            }
        }
    };
    html! {
        @if !mistakes.is_empty() {
            h2 { (ui.word("class-mistakes")) }
            ul #class-mistakes { @for mistake in &mistakes { (item(mistake)) } }
        }
    }
}

pub fn notes(ui: &Widgets, roster: &Roster) -> Markup {
    let marked = roster.pupils.iter().filter(|pupil| pupil.is_final);
    let print = ui.ask(|cx| cx.effects.push(Effect::Print));
    html! {
        div.row.no-print {
            (ui.button("print", "primary", &ui.word("print"), print))
            span.muted { (ui.word("class-notes-lead")) }
        }
        div.pupil-notes { @for pupil in marked { (sheet(ui, roster, pupil)) } }
    }
}

fn sheet(ui: &Widgets, roster: &Roster, pupil: &Pupil) -> Markup {
    let (wanted, place) = (pupil.lang(&ui.cx.store).unwrap_or(ui.lang), pupil.lang_place());
    let choose = ui.ask_text(move |cx, code| cx.store.put(&place, Lang::of_tag(&code).map(|lang| lang.code().into())));
    // Until its words have arrived, the note stays in the page's language.
    let lang = if wanted.is_whole() { wanted } else { ui.lang };
    let (levels, seed, site) = (&roster.levels, roster.conditions.assignment.seed, &ui.cx.host.site);
    html! {
        div.note-sheet data-note-for=(pupil.submission.name) {
            @if let Some(marks) = &pupil.marks { (note(&pupil.submission, marks, levels, seed, lang, site)) }
            div.no-print {
                (ui.select("note-language", &ui.word("class-note-language"), &ui.languages(), wanted.code(), choose))
            }
        }
    }
}
