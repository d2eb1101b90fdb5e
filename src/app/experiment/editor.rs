//! The code: in the editor, or only to read.

use super::code::{check_file, example};
use super::{ProgramLab, script};
use crate::app::parts::{Context, Draft, Ui, file_name, visible_part};
use crate::findings::ExperimentForm;
use crate::teach::program::for_the_page;
use maud::{Markup, html};
use std::ops::RangeInclusive;

/// `www/js/editor/mirror.js` puts the editor into `#code`, and keeps it in step with these attributes.
pub fn view(ui: &Ui<ProgramLab>, lab: &ProgramLab) -> Markup {
    let (text, place) = (lab.code.text(), lab.error().and_then(|error| error.place));
    let failed = place.map(|place| format!("{} {} {}", place.line, place.column, place.length));
    let trial = trial_lines(lab).map(|lines| format!("{} {}", lines.start(), lines.end()));
    let (edit, open) = (ui.on_text(|lab, cx, text| lab.code.edit(text, cx)), ui.on_text(ProgramLab::open_file));
    let turn = |turn: fn(&mut Draft, &mut Context)| ui.on(move |lab, cx| lab.code.change(turn, cx));
    let start_anew = ui.on(|lab, cx| lab.open_file(cx, example(cx.lang)));
    let indent = |way: &str, sign: &str| {
        let label = ui.word(&format!("program-indent-{way}"));
        html! { button.small.again type="button" data-indent=(way) aria-label=(label) { (sign) } }
    };
    let error = lab.code.refusal.as_ref().or(lab.code_error());
    html! {
        div.field data-file=(open) {
            span.row.spread {
                span #editor-label { (ui.word("program-code")) }
                span.row.indents { (indent("less", "⇤")) (indent("more", "⇥")) }
            }
            div #code data-keep data-code=(text) data-failed=[failed] data-trial=[trial] data-change=(edit) {
                pre.listing { "\n" (visible_part(text)) }
            }
        }
        div #code-error { @if let Some(error) = error { (ui.alert(&for_the_page(error))) } }
        (script::view(ui, lab))
        div.row.no-print {
            (ui.file_button("experiment", open))
            (save_button(ui))
            (ui.button("starter", "small", &ui.word("program-example"), start_anew))
            (ui.undo_buttons(&lab.code.draft, "", turn(Draft::undo), turn(Draft::redo)))
        }
        @if lab.code.draft.is_stored() { (ui.unkept_warning()) }
        (ui.section("how", &ui.word("program-how"), &|| how_to(ui)))
    }
}

fn how_to(ui: &Ui<ProgramLab>) -> Markup {
    let parts = ["trial", "results", "sliders", "words", "scripts", "keys"];
    html! { ul.how { @for part in parts { li { (ui.word(&format!("program-how-{part}"))) } } } }
}

pub fn listing(ui: &Ui<ProgramLab>, lab: &ProgramLab) -> Markup {
    let (failed, trial) = (lab.error().and_then(|error| error.place).map(|place| place.line), trial_lines(lab));
    let is_in_trial = |line: u32| trial.as_ref().is_some_and(|lines| lines.contains(&line));
    html! {
        ol.listing.code-lines tabindex="0" aria-label=(ui.word("program-code")) {
            @for (line, code) in (1..).zip(visible_part(lab.code.text()).lines()) {
                li.failed-line[failed == Some(line)].trial-line[is_in_trial(line)] { (code) "\n" }
            }
        }
        p.no-print { (save_button(ui)) }
    }
}

fn save_button(ui: &Ui<ProgramLab>) -> Markup {
    let save = ui.on(|lab, cx| {
        let name = file_name(lab.outline().map_or("", |outline| &outline.title), "game", "py");
        cx.download(&name, lab.code.text().to_string());
    });
    ui.button("download-program", "small", &ui.word("save-file"), save)
}

/// Those of the loop that repeats the trial. A broken file may have moved them.
fn trial_lines(lab: &ProgramLab) -> Option<RangeInclusive<u32>> {
    let outline = lab
        .outline()
        .filter(|_| lab.current.as_ref().is_some_and(|own| own.outline().is_some() || own.error().is_none()))?;
    let ExperimentForm::Script { line } = outline.form else { return None };
    outline.loops.iter().find(|lines| *lines.start() == line).cloned()
}

impl ProgramLab {
    fn open_file(&mut self, cx: &mut Context, text: String) {
        self.code.refusal = check_file(&text).err();
        if self.code.refusal.is_none() {
            self.code.replace(&text, cx);
            self.values.clear();
            (self.followed, self.sweep.chosen, self.wish.share) = Default::default();
        }
    }
}
