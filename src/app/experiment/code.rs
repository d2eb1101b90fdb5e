//! The game's Python: where it comes from, and how it is to be understood.

use super::links::FORMAT;
use crate::app::parts::{Change, CodeAccess, Command, Context, Draft, Link};
use crate::classics::Classic;
use crate::findings::Request;
use crate::findings::limits::SOURCE_BYTES;
use crate::input::{LINK_LIMIT, Pairs, quoted, read_whole};
use crate::message::{Notice, Result};
use crate::text::Lang;
use std::rc::Rc;

const VIEW: &str = "experiment";

/// Where a text comes from until the reader changes it.
#[derive(Clone, PartialEq)]
enum CodeOrigin {
    Example,
    Library(Classic),
    /// With whether it has arrived.
    File(String, bool),
    Given,
    Missing(Notice),
}

pub struct GameCode {
    pub draft: Draft,
    origin: CodeOrigin,
    /// The language in which our own text was written.
    lang: Option<Lang>,
    /// None unless the link chooses.
    pub chosen_access: Option<CodeAccess>,
    pub input: String,
    pub chosen_loop: Option<u32>,
    /// Why the last file was not opened.
    pub refusal: Option<Notice>,
}

impl GameCode {
    /// A link with no game in it opens the reader's own.
    pub fn open(link: &Link, cx: &mut Context) -> Self {
        let mut draft = Draft::open_pinned(VIEW, "", &mut cx.store);
        let origin = match (link.get("code"), link.get("name"), link.get("src").filter(|_| !cx.host.is_page)) {
            (Some(code), ..) if let Err(error) = check_length(code) => CodeOrigin::Missing(error),
            (Some(code), ..) => {
                draft.show(&plain(code));
                CodeOrigin::Given
            }
            (_, Some(name), _) => Classic::named(name).map_or_else(CodeOrigin::Missing, CodeOrigin::Library),
            (.., Some(address)) => {
                cx.command(Command::Fetch { address: address.into() });
                CodeOrigin::File(address.into(), false)
            }
            _ if link.get("src").is_some() => CodeOrigin::Missing(error!("src-in-link")),
            _ if draft.is_stored() => CodeOrigin::Given,
            _ => CodeOrigin::Example,
        };
        if origin != CodeOrigin::Given {
            draft.show("");
        }
        let chosen_loop = link.get("loop").and_then(|line| cx.report(read_whole("loop", line, 0..=u32::MAX.into())));
        Self {
            draft,
            origin,
            lang: None,
            chosen_access: cx.report(CodeAccess::chosen_in(link)).flatten(),
            input: link.get("input").unwrap_or("").into(),
            chosen_loop: chosen_loop.map(|line| line as u32),
            refusal: None,
        }
    }

    pub fn text(&self) -> &Rc<str> {
        self.draft.text()
    }

    pub fn classic(&self) -> Option<Classic> {
        if let CodeOrigin::Library(game) = self.origin { Some(game) } else { None }
    }

    pub fn access(&self) -> CodeAccess {
        self.chosen_access.unwrap_or(CodeAccess::usual(self.classic().is_some()))
    }

    pub fn error(&self) -> Option<&Notice> {
        if let CodeOrigin::Missing(error) = &self.origin { Some(error) } else { None }
    }

    /// Our own texts follow the reader's language.
    pub fn advance(&mut self, cx: &Context) {
        let is_new_lang = self.lang.replace(cx.lang) != Some(cx.lang);
        match self.origin {
            CodeOrigin::Example if is_new_lang => self.draft.show(&example(cx.lang)),
            CodeOrigin::Library(game) if is_new_lang => self.draft.show(&game.source(cx.lang)),
            _ => {}
        }
    }

    pub fn hear_file(&mut self, address: &str, text: Option<String>) {
        if self.origin == CodeOrigin::File(address.into(), false) {
            let text = text.ok_or_else(|| error!("src-not-loaded", address = quoted(address)));
            let shown = text.and_then(|text| check_file(&text).map(|()| self.draft.show(&plain(&text))));
            self.origin = shown.map_or_else(CodeOrigin::Missing, |()| CodeOrigin::File(address.into(), true));
        }
    }

    /// None while there is nothing to run.
    pub fn request(&self, parameters: Pairs) -> Option<Request> {
        let (source, input) = (self.text().to_string(), self.input.clone());
        (!source.trim().is_empty()).then_some(Request { source, parameters, input, chosen_loop: self.chosen_loop })
    }

    pub fn is_on_its_way(&self) -> bool {
        matches!(self.origin, CodeOrigin::File(_, false))
    }

    pub fn edit(&mut self, text: String, cx: &mut Context) {
        self.chosen_loop = self.chosen_loop.map(|line| moved_line(self.text(), &text, line));
        self.change(|draft, cx| draft.change(text.into(), Change::Edit, cx), cx);
    }

    /// With another game, to which the choices about this one do not apply.
    pub fn replace(&mut self, text: &str, cx: &mut Context) {
        self.chosen_loop = None;
        self.change(|draft, cx| draft.change(plain(text).into(), Change::Replace, cx), cx);
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Draft, &mut Context), cx: &mut Context) {
        change(&mut self.draft, cx);
        (self.origin, self.refusal, cx.error) = (CodeOrigin::Given, None, None);
    }

    /// A library game goes by its name, so that it speaks each reader's language.
    pub fn link(&self) -> Link {
        let link = Link::to(VIEW);
        self.with_choices(match &self.origin {
            CodeOrigin::Library(game) => link.with("name", game.name),
            CodeOrigin::File(address, false) => link.with("src", address),
            _ if self.text().is_empty() || self.text().len() > SOURCE_BYTES => link,
            _ => link.with("format", FORMAT).with("code", self.text()),
        })
    }

    pub fn bookmark(&self) -> Link {
        match &self.origin {
            CodeOrigin::File(address, _) => self.with_choices(Link::to(VIEW).with("src", address)),
            CodeOrigin::Example => self.with_choices(Link::to(VIEW)),
            _ if self.draft.is_stored() => self.with_choices(Link::to(VIEW)),
            _ => self.link(),
        }
    }

    fn with_choices(&self, link: Link) -> Link {
        link.with_some("input", Some(&self.input).filter(|input| (1..=LINK_LIMIT).contains(&input.len())))
            .with_some("loop", self.chosen_loop)
            .with_some(CodeAccess::OPTION, self.chosen_access.map(CodeAccess::code))
    }
}

pub fn example(lang: Lang) -> String {
    let [title, rules, sides] = ["title", "rules", "sides"].map(|part| lang.word(&format!("program-example-{part}")));
    let code = include_str!("../../../www/programs/starters/game.py");
    code.replace("TITLE", &title).replace("RULES", &rules).replace("SIDES", &sides)
}

pub fn check_file(text: &str) -> Result<()> {
    match text {
        _ if text.trim().is_empty() => Err(error!("empty-file")),
        _ if text.starts_with("%PDF-") || text.contains('\0') => Err(error!("not-a-text-file")),
        _ if text.contains('\u{fffd}') => Err(error!("not-utf8-program")),
        _ => check_length(text),
    }
}

fn check_length(text: &str) -> Result<()> {
    let too_long = error!("program-too-long", size = text.len(), limit = SOURCE_BYTES);
    if text.len() > SOURCE_BYTES { Err(too_long) } else { Ok(()) }
}

/// As the editor would hold it.
fn plain(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Where a line is after an edit. One inside the edit keeps its number.
fn moved_line(old: &str, new: &str, line: u32) -> u32 {
    let same_end = old.lines().rev().zip(new.lines().rev()).take_while(|(a, b)| a == b).count();
    let (before, after) = (old.lines().count(), new.lines().count());
    if line > 0 && line as usize > before - same_end { (line as usize + after - before) as u32 } else { line }
}
