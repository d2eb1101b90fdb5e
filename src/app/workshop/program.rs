//! The student's program, and the editor that shows it.

use super::Workshop;
use crate::app::parts::{Change, Context, Draft, Ui, WorkshopCommand};
use crate::judge::{is_plain_text, looks_like_cpp, split_name};
use crate::message::Result;
use crate::model::{Language, Program};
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
    pub fn open(starter: Program, cx: &Context) -> Self {
        let draft = Draft::open(starter.file, &starter.text(cx.lang), &cx.store);
        Self { starter, lang: cx.lang, draft, in_editor: None, is_opening: false }
    }

    pub fn text(&self) -> &Rc<str> {
        self.draft.text()
    }

    pub fn file(&self) -> &'static str {
        self.starter.file
    }

    pub fn language(&self) -> Language {
        self.starter.language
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
        let label = if starter.language == Language::Python { "workshop-program" } else { "cpp-program" };
        html! {
            div.stack data-bytes inert[ui.cx.host.is_preview] {
                div.field data-file=(open) {
                    span #editor-label { (ui.word(label)) }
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
    /// `file` is its name, a slash, and a character for each byte.
    fn open_file(&mut self, cx: &mut Context, file: String) {
        let (name, characters) = file.split_once('/').unwrap_or(("", &file));
        let bytes: Vec<u8> = characters.chars().map(|byte| byte as u8).collect();
        let named = split_name(name).1.unwrap_or(Language::Python);
        if bytes.trim_ascii().is_empty() {
            self.trouble = Some(error!("empty-file"));
        } else if looks_like_cpp(&bytes) || named == Language::Cpp {
            let text = String::from_utf8(bytes).map(|text| text.trim_start_matches('\u{feff}').replace("\r\n", "\n"));
            self.take_file(text.map_err(|_| error!("not-utf-8")), Language::Cpp, cx);
        } else {
            // Only Python knows how it would read the bytes. Meanwhile the button may be pressed for them.
            let wanted = self.wanted_plan();
            self.stop(cx);
            (self.session, self.trouble, self.program.is_opening) = (None, None, true);
            cx.command(WorkshopCommand::Decode { file: characters.into() });
            wanted.into_iter().for_each(|plan| self.start(plan, cx));
        }
    }

    pub(super) fn take_file(&mut self, text: Result<String>, language: Language, cx: &mut Context) {
        let wanted = self.wanted_plan();
        self.stop(cx);
        self.session = None;
        match text {
            Ok(text) if !is_plain_text(text.as_bytes()) => self.trouble = Some(error!("not-a-text-file")),
            Ok(text) => {
                self.choose_language(language, cx);
                self.replace_program(text, cx);
                self.program.advance(cx);
                wanted.into_iter().for_each(|plan| self.start(plan, cx));
            }
            Err(error) => self.trouble = Some(error),
        }
    }

    /// For C++ that was pasted over the Python program, which gets its earlier text back.
    pub(super) fn move_to_cpp(&mut self, cx: &mut Context) {
        let text = self.program.text().to_string();
        self.program.draft.undo(cx);
        self.choose_language(Language::Cpp, cx);
        self.replace_program(text, cx);
        self.program.advance(cx);
    }

    fn replace_program(&mut self, text: String, cx: &mut Context) {
        self.stop(cx);
        (self.session, self.trouble) = (None, None);
        self.program.draft.change(text.into(), Change::Replace, cx);
    }
}
