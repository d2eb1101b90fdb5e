//! A box for pasted data of any size. Its text is a draft, and a long one is shown a part at a time.

use super::{Change, Context, Draft, Effect, Link, Selection, Ui};
use crate::input::{LINK_LIMIT, check_size};
use crate::message::{Notice, Place};
use maud::{Markup, html};
use std::ops::Range;
use std::rc::Rc;

/// A browser takes over a second to lay out 100,000 lines. The whole transcript of a 2,000-round game still fits.
const MOST_BOX_LINES: usize = 6100;
const MOST_BOX_BYTES: usize = 200_000;

const PART_LINES: usize = 200;
const PART_BYTES: usize = 10_000;
/// A part starts this many lines above the place that it is to show.
const LINES_ABOVE: usize = 4;

pub fn fits_text_box(text: &str) -> bool {
    text.len() <= MOST_BOX_BYTES && text.lines().nth(MOST_BOX_LINES).is_none()
}

/// The text, or its start if it is too long to lay out.
pub fn visible_part(text: &str) -> &str {
    &text[part_around(text, 0)]
}

fn part_around(text: &str, offset: usize) -> Range<usize> {
    if fits_text_box(text) {
        return 0..text.len();
    }
    let earliest = text.floor_char_boundary(offset.saturating_sub(PART_BYTES / 2));
    let start = earliest + text[earliest..offset].rmatch_indices('\n').nth(LINES_ABOVE).map_or(0, |(end, _)| end + 1);
    let rest = &text[start..text.floor_char_boundary(start + PART_BYTES)];
    start..start + rest.match_indices('\n').nth(PART_LINES - 1).map_or(rest.len(), |(end, _)| end)
}

/// How the text has changed.
#[derive(Clone, Copy, PartialEq)]
pub enum News {
    Edited,
    /// A whole text was pasted, dropped or opened.
    Arrived,
}

pub struct TextBox {
    name: &'static str,
    draft: Draft,
    default: String,
    /// The bytes that are on screen.
    part: Range<usize>,
    /// What is in the field that asks for a line.
    typed_line: Option<String>,
    news: Option<News>,
    refusal: Option<Notice>,
}

impl TextBox {
    /// Opens on the reader's own text in the slot, or else on `default`.
    pub fn open(name: &'static str, slot: &str, default: &str, cx: &mut Context) -> Self {
        let draft = Draft::open_pinned(slot, default, &mut cx.store);
        let default = default.into();
        let mut text_box = Self { name, draft, default, part: 0..0, typed_line: None, news: None, refusal: None };
        text_box.show_start(News::Edited);
        text_box
    }

    /// Shows the link's `input`, if it has one. The reader's own text is then one Undo away.
    pub fn following(mut self, link: &Link, cx: &mut Context) -> Self {
        match link.get("input") {
            Some(text) if text.len() > LINK_LIMIT => {
                cx.report::<()>(Err(error!("link-too-long", limit = LINK_LIMIT)));
            }
            Some(text) => self.draft.show(&with_plain_line_breaks(text)),
            None => {}
        }
        self.show_start(News::Edited);
        self
    }

    pub fn text(&self) -> &Rc<str> {
        self.draft.text()
    }

    pub fn take_news(&mut self) -> Option<News> {
        self.news.take()
    }

    /// For the front to tell the whole core, which calls `arrive`.
    pub fn has_just_arrived(&self) -> bool {
        self.news == Some(News::Arrived)
    }

    pub fn arrive(&mut self) {
        self.news = Some(News::Arrived);
    }

    pub fn in_link(&self) -> Option<&str> {
        let text = &**self.text();
        Some(text).filter(|_| (1..=LINK_LIMIT).contains(&text.len()))
    }

    pub fn is_untouched(&self) -> bool {
        !self.draft.is_stored() && **self.text() == *self.default
    }

    pub fn in_bookmark(&self) -> Option<&str> {
        self.in_link().filter(|_| !self.draft.is_stored() && !self.is_untouched())
    }

    pub fn replace(&mut self, text: &str, change: Change, cx: &mut Context) {
        if self.accept(&with_plain_line_breaks(text), change, cx) {
            // A first letter, or a word from a phone's keyboard, is still being typed.
            self.show_start(if text.trim().contains(char::is_whitespace) { News::Arrived } else { News::Edited });
        }
    }

    /// Selects a place, and first turns to its part if the text is long.
    pub fn select(&mut self, place: Place, cx: &mut Context) {
        let text = self.text().clone();
        let start = offset_of(&text, place.line, place.column);
        self.turn_to(start);
        let end = offset_of(&text, place.line, place.column + place.length).clamp(start, self.part.end.max(start));
        let units = |end: usize| text[self.part.start..end].encode_utf16().count() as u32;
        let lines = |end: usize| text[self.part.start..end].matches('\n').count() as f64;
        let depth = lines(start) / (lines(self.part.end) + 1.0);
        cx.effects.push(Effect::Select(Selection { name: self.name, units: units(start)..units(end), depth }));
    }

    fn edit(&mut self, cx: &mut Context, part: String) {
        let (old, start, part) = (self.text().clone(), self.part.start, with_plain_line_breaks(&part));
        if self.accept(&[&old[..start], &part, &old[self.part.end..]].concat(), Change::Edit, cx) {
            (self.part, self.news) = (start..start + part.len(), self.news.or(Some(News::Edited)));
            if !fits_text_box(&part) {
                self.turn_to(start);
            }
        }
    }

    fn open_file(&mut self, cx: &mut Context, text: String) {
        if text.trim().is_empty() {
            self.refusal = Some(error!("empty-file"));
        } else if text.starts_with("%PDF-") || text.contains('\0') {
            self.refusal = Some(error!("not-a-text-file"));
        } else {
            self.replace(&text, Change::Replace, cx);
        }
    }

    fn accept(&mut self, text: &str, change: Change, cx: &mut Context) -> bool {
        // A preview has nothing but its link to keep a text in.
        let is_past_link = cx.host.is_preview && text.len() > LINK_LIMIT;
        self.refusal = if is_past_link {
            Some(error!("link-too-long", limit = LINK_LIMIT))
        } else {
            check_size(text.len() as u64).err()
        };
        if self.refusal.is_none() {
            cx.error = None;
            self.draft.change(text.into(), change, cx);
        }
        self.refusal.is_none()
    }

    fn step(&mut self, step: fn(&mut Draft, &mut Context), cx: &mut Context) {
        step(&mut self.draft, cx);
        self.refusal = None;
        self.show_start(News::Edited);
    }

    fn show_start(&mut self, news: News) {
        self.turn_to(0);
        self.news = Some(news);
    }

    fn turn_to(&mut self, offset: usize) {
        (self.part, self.typed_line) = (part_around(self.text(), offset), None);
    }

    fn type_line(&mut self, _: &mut Context, typed: String) {
        if let Ok(line) = typed.parse::<u32>() {
            self.turn_to(offset_of(self.text(), line.saturating_add(LINES_ABOVE as u32), 1));
        }
        self.typed_line = Some(typed);
    }

    /// The box also takes a dropped file.
    pub fn view(&self, ui: &Ui<Self>, label: &str, rows: u32) -> Markup {
        let replace = ui.on_text(|text_box, cx, text| text_box.replace(&text, Change::Replace, cx));
        let (edit, open_file) = (ui.on_text(Self::edit), ui.on_text(Self::open_file));
        html! {
            label.field data-file=(open_file) {
                span { (label) }
                textarea.data name=(self.name) rows=(rows) spellcheck="false" autocapitalize="off" autocomplete="off"
                    data-input=(edit) data-replace=(replace) {
                    // HTML drops a first line break here, so this one protects the text's own.
                    "\n" (&self.text()[self.part.clone()])
                }
            }
            @if self.part.len() < self.text().len() { (self.part_view(ui)) }
            @if let Some(refusal) = &self.refusal { (ui.alert(refusal)) }
        }
    }

    fn part_view(&self, ui: &Ui<Self>) -> Markup {
        let first_line = || (self.text()[..self.part.start].matches('\n').count() + 1).to_string();
        let line = self.typed_line.clone().unwrap_or_else(first_line);
        html! {
            div.row.text-part {
                p.muted { (ui.word("text-excerpt")) }
                (ui.field("number", "from-line", &ui.word("text-from-line"), &line, ui.on_text(Self::type_line)))
            }
        }
    }

    /// The buttons that replace the text, or bring an earlier one back. `file` names the file's input.
    pub fn tools(&self, ui: &Ui<Self>, file: &str) -> Markup {
        let clear = ui.on(|text_box, cx| {
            text_box.replace("", Change::Replace, cx);
            cx.focus(&format!("textarea[name={}]", text_box.name));
        });
        html! {
            (ui.file_button(file, ui.on_text(Self::open_file)))
            (ui.button_if(!self.text().is_empty(), "clear", "small", &ui.word("clear"), clear))
            (self.undo_buttons(ui, ""))
        }
    }

    pub fn undo_buttons(&self, ui: &Ui<Self>, suffix: &str) -> Markup {
        let undo = ui.on(|text_box, cx| text_box.step(Draft::undo, cx));
        let redo = ui.on(|text_box, cx| text_box.step(Draft::redo, cx));
        ui.undo_buttons(&self.draft, suffix, undo, redo)
    }

    pub fn place_button(ui: &Ui<Self>, place: Place) -> Markup {
        ui.button("show-place", "small", &ui.word("show-place"), ui.on(move |text_box, cx| text_box.select(place, cx)))
    }

    /// What keeps the text from the link, or from the next visit.
    pub fn warnings(&self, ui: &Ui<Self>) -> Markup {
        html! {
            @if self.text().len() > LINK_LIMIT { p.muted { (ui.word("not-in-link")) } }
            @if self.draft.is_stored() { (ui.unkept_warning()) }
        }
    }
}

/// A browser's box has only these, and would move the caret whenever it was given another kind.
fn with_plain_line_breaks(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The byte at a line and column, both counted from 1, or the nearest that there is.
fn offset_of(text: &str, line: u32, column: u32) -> usize {
    let start: usize = text.split_inclusive('\n').take((line as usize).saturating_sub(1)).map(str::len).sum();
    let letters = text[start..].chars().take_while(|&letter| letter != '\n');
    start + letters.take((column as usize).saturating_sub(1)).map(char::len_utf8).sum::<usize>()
}
