//! The student's program, and the editor that shows it.

use super::Workshop;
use crate::app::parts::{Change, Context, Draft, Ui, WorkshopCommand};
use crate::judge::Exam;
use crate::message::Notice;
use crate::model::Program;
use crate::text::Lang;
use maud::{Markup, html};
use std::rc::Rc;

pub struct OwnProgram {
    starter: Program,
    /// The language of the starter's comments.
    lang: Lang,
    draft: Draft,
    /// What the editor holds.
    in_editor: Option<Rc<str>>,
    /// While Python is reading a file's bytes.
    pub is_opening: bool,
}

impl OwnProgram {
    pub fn open(exam: Exam, cx: &Context) -> Self {
        let [starter, _] = exam.starters();
        let draft = Draft::open(starter.file, &starter.text(cx.lang), &cx.store);
        Self { starter, lang: cx.lang, draft, in_editor: None, is_opening: false }
    }

    pub fn text(&self) -> &Rc<str> {
        self.draft.text()
    }

    pub fn file(&self) -> &'static str {
        self.starter.file
    }

    pub fn edited(&mut self, text: String, cx: &mut Context) {
        self.draft.change(text.into(), Change::Edit, cx);
        self.in_editor = Some(self.text().clone());
    }

    pub fn advance(&mut self, cx: &mut Context) {
        if std::mem::replace(&mut self.lang, cx.lang) != cx.lang && !self.draft.is_stored() {
            self.draft.show(&self.starter.text(cx.lang));
        }
        self.draft.follow(&cx.store);
        if cx.host.is_same_origin && self.in_editor.as_ref() != Some(self.text()) {
            self.in_editor = Some(self.text().clone());
            cx.command(WorkshopCommand::Show { name: self.file().into(), source: self.text().to_string() });
        }
    }

    pub fn view(&self, ui: &Ui<Workshop>) -> Markup {
        let open = ui.on_text(Workshop::open_file);
        let turn =
            |turn: fn(&mut Draft, &mut Context)| ui.on(move |workshop, cx| turn(&mut workshop.program.draft, cx));
        let download = ui.ask(|cx| cx.command(WorkshopCommand::Download));
        let starter = self.starter;
        let start_anew = ui.on(move |workshop, cx| workshop.replace_program(starter.text(cx.lang), cx));
        html! {
            div.stack data-bytes inert[ui.cx.host.is_preview] {
                div.field data-file=(open) {
                    span #editor-label { (ui.word("workshop-program")) }
                    div #editor data-keep {}
                }
                div.row {
                    (ui.file_button("program", open))
                    (ui.button("download-program", "small", &format!("↓ {}", self.file()), download))
                    (ui.button("starter", "small", &ui.word("workshop-starter"), start_anew))
                    (ui.undo_buttons(&self.draft, "", turn(Draft::undo), turn(Draft::redo)))
                }
                @if self.draft.is_stored() && ui.cx.is_forgetful { (ui.unkept_warning()) }
                @if !ui.cx.host.is_preview { ul.notes { li { (ui.word("workshop-editor-note")) } } }
            }
        }
    }
}

impl Workshop {
    /// `bytes` has a character for each byte. Only Python knows how it would read them.
    fn open_file(&mut self, cx: &mut Context, bytes: String) {
        self.trouble = refuse_cpp(bytes.trim_start_matches("ï»¿"), cx)
            .or_else(|| bytes.trim().is_empty().then(|| error!("empty-file")));
        if self.trouble.is_none() {
            // A file is read in the background, so the button may have been pressed for it already.
            let wanted = self.session.as_ref().filter(|session| session.is_running).map(|session| session.plan);
            self.stop(cx);
            (self.session, self.program.is_opening) = (None, true);
            cx.command(WorkshopCommand::Decode { file: bytes });
            wanted.into_iter().for_each(|plan| self.start(plan, cx));
        }
    }

    pub(super) fn take_file(&mut self, text: Result<String, String>, cx: &mut Context) {
        let wanted = self.session.take().filter(|session| session.is_running).map(|session| session.plan);
        self.program.is_opening = false;
        match text {
            Ok(text) if text.starts_with("%PDF-") || text.contains('\0') => {
                self.trouble = Some(error!("not-a-text-file"))
            }
            Ok(text) => {
                self.replace_program(text, cx);
                self.program.advance(cx);
                wanted.into_iter().for_each(|plan| self.start(plan, cx));
            }
            Err(cause) => self.trouble = Some(error!("undecodable-program", cause = cause)),
        }
    }

    fn replace_program(&mut self, text: String, cx: &mut Context) {
        self.stop(cx);
        (self.session, self.trouble) = (None, None);
        self.program.draft.change(text.into(), Change::Replace, cx);
    }
}

/// Points a C or C++ program to the way that can test it.
pub fn refuse_cpp(source: &str, cx: &mut Context) -> Option<Notice> {
    let mut included = source.lines().filter_map(|line| line.strip_prefix("#include"));
    included.any(|header| header.trim_start().starts_with(['<', '"'])).then(|| {
        cx.set_open("by-hand", true);
        error!("not-python")
    })
}
