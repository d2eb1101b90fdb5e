//! Controls that several views use.

use super::{App, Effect, Handler, Link, Ui};
use crate::math::Fraction;
use crate::message::{Notice, Value};
use crate::present::Unit;
use crate::simulate::Estimate;
use crate::teach::hints::Program;
use maud::{Markup, html};
use std::rc::Rc;

/// A text box takes over a second for 100,000 lines, so a long text is shown by its start.
/// The whole transcript of a 2,000-round game still fits.
const MOST_BOX_LINES: usize = 6100;
const MOST_BOX_BYTES: usize = 200_000;
const EXCERPT_LINES: usize = 12;
const EXCERPT_BYTES: usize = 2000;

pub fn fits_text_box(text: &str) -> bool {
    text.len() <= MOST_BOX_BYTES && text.lines().nth(MOST_BOX_LINES).is_none()
}

/// The text, or its start if it is too long to lay out.
pub fn visible_part(text: &str) -> &str {
    if fits_text_box(text) {
        return text;
    }
    let start = &text[..text.floor_char_boundary(EXCERPT_BYTES)];
    start.match_indices('\n').nth(EXCERPT_LINES - 1).map_or(start, |(end, _)| &start[..end])
}

impl App {
    pub fn copy(&mut self, text: String) {
        self.effects.push(Effect::Copy(text));
    }

    pub fn download(&mut self, name: &str, text: String) {
        self.script("saveText", vec![name.to_owned(), text]);
    }

    /// Calls an action of `www/js/actions.js`.
    pub fn script(&mut self, action: &'static str, texts: Vec<String>) {
        self.effects.push(Effect::Script { action, texts });
    }

    pub fn focus(&mut self, selector: &str) {
        self.effects.push(Effect::Focus(selector.to_owned()));
    }

    pub fn is_open(&self, section: &str) -> bool {
        self.open_sections.contains(&section)
    }

    pub fn set_open(&mut self, section: &'static str, is_open: bool) {
        self.open_sections.retain(|open| *open != section);
        self.open_sections.extend(is_open.then_some(section));
    }
}

impl Ui<'_> {
    /// The view's heading: the first of the page, or a lesser one in someone else's.
    pub fn heading(&self, text: &str) -> Markup {
        html! { @if self.app.host.is_page { h1.title tabindex="-1" { (text) } } @else { h2.title tabindex="-1" { (text) } } }
    }

    /// `class` is `primary`, `small` or empty, and `action` names it for scripts as `data-action`.
    pub fn button(&self, action: &str, class: &str, label: &str, handler: usize) -> Markup {
        html! { button type="button" class=(class) data-action=(action) data-click=(handler) { (label) } }
    }

    /// A button that keeps its place, and the focus, while it has nothing to do.
    pub fn button_if(&self, is_enabled: bool, action: &str, class: &str, label: &str, handler: usize) -> Markup {
        html! {
            button type="button" class=(class) data-action=(action) aria-disabled=(!is_enabled) data-click=[is_enabled.then_some(handler)] { (label) }
        }
    }

    pub fn checkbox(&self, name: &str, label: &str, is_on: bool, handler: usize) -> Markup {
        html! { label.check { input type="checkbox" name=(name) checked[is_on] data-input=(handler); span { (label) } } }
    }

    /// `options` are values with their labels.
    pub fn select(
        &self,
        name: &str,
        label: &str,
        options: &[(String, String)],
        chosen: &str,
        handler: usize,
    ) -> Markup {
        html! {
            label.field {
                span { (label) }
                select name=(name) data-input=(handler) {
                    @for (value, label) in options { option value=(value) selected[value == chosen] { (label) } }
                }
            }
        }
    }

    /// A one-line field. `kind` is the input's type.
    pub fn field(&self, kind: &str, name: &str, label: &str, value: &str, handler: usize) -> Markup {
        html! { label.field { span { (label) } input type=(kind) name=(name) value=(value) autocomplete="off" data-input=(handler); } }
    }

    /// A box for pasted data, which also takes a dropped file. A very long text is kept out of it.
    pub fn text_box(&self, name: &str, label: &str, text: &str, rows: u32, handler: usize) -> Markup {
        let is_whole = fits_text_box(text);
        html! {
            label.field data-file=(handler) {
                span { (label) }
                textarea.data name=(name) rows=(rows) spellcheck="false" autocapitalize="off" autocomplete="off" readonly[!is_whole] data-input=(handler) {
                    // HTML drops a first line break here, so this one protects the text's own.
                    "\n" (visible_part(text))
                }
            }
            @if !is_whole {
                p.muted {
                    (self.word("text-excerpt")) " "
                    button.small type="button" data-action="clear" data-click=(handler) { (self.word("clear")) }
                }
            }
        }
    }

    pub fn file_button(&self, name: &str, label: &str, handler: usize) -> Markup {
        html! { label.button.small { (label) input.unseen type="file" name=(name) data-file=(handler); } }
    }

    /// Text to read or copy, such as a program or a command.
    pub fn listing(&self, label: &str, text: &str) -> Markup {
        html! { pre.listing tabindex="0" role="group" aria-label=(label) { "\n" (visible_part(text)) } }
    }

    pub fn copy_button(&self, action: &str, label: &str, text: String) -> Markup {
        self.button(action, "small", label, self.on(move |app| app.copy(text.clone())))
    }

    pub fn download_button(&self, program: Program) -> Markup {
        self.button(
            "download",
            "small",
            &format!("↓ {}", program.file),
            self.on(move |app| app.download(program.file, program.source.into())),
        )
    }

    /// A link to another view. In an element it moves the element, and leaves the host's address alone.
    pub fn link_to(&self, link: Link, class: &str, content: Markup) -> Markup {
        let address = self.address_of(&link.clone().dressed_like(&self.app.link));
        let current = (class == "tab" && link.view == self.app.link.view).then_some("page");
        html! { a class=(class) href=(address) aria-current=[current] data-click=(self.on(move |app| app.go(link.clone()))) { (content) } }
    }

    pub fn address_of(&self, link: &Link) -> String {
        format!("{}#{link}", if self.app.host.is_page { "" } else { &self.app.host.site })
    }

    pub fn alert(&self, error: &Notice) -> Markup {
        html! { p.alert role="alert" tabindex="-1" data-kind=(error.kind()) { (self.lang.tell(error)) } }
    }

    pub fn notes(&self, notes: &[Notice]) -> Markup {
        html! { @if !notes.is_empty() { ul.notes { @for note in notes { li data-note=(note.kind()) { (self.lang.tell(note)) } } } } }
    }

    /// A part that opens and closes. It is drawn only while open.
    pub fn section(&self, name: &'static str, title: &str, body: &dyn Fn() -> Markup) -> Markup {
        let is_open = self.app.is_open(name);
        let toggle = self.on(move |app| {
            app.set_open(name, !is_open);
            super::lab::section_toggled(app, name);
        });
        html! { details.section id={ "section-" (name) } open[is_open] { summary data-click=(toggle) { (title) } @if is_open { div.stack { (body()) } } } }
    }

    /// A value that copies whole on a click, if it had to be shortened.
    pub fn value(&self, value: &Value) -> Markup {
        let shown = self.lang.show(value);
        if !(matches!(value, Value::Big(_) | Value::Fraction(_)) && shown.contains('…')) {
            return html! { (shown) };
        }
        let (value, lang) = (value.clone(), self.lang);
        html! { button.long type="button" title=(self.word("copy-whole")) data-click=(self.on(move |app| app.copy(lang.show_whole(&value)))) { (shown) } }
    }

    /// `146/1296 = 73/648 ≈ 11.27%`, marked for scripts as the figure `key`.
    pub fn figure(&self, key: &str, unit: Unit, exact: &Fraction, beside: Option<&Estimate>) -> Markup {
        html! {
            span.exact data-figure=(key) data-value=(exact.to_string()) {
                @for (sign, form) in unit.forms(exact, beside) { (sign) span.form { (self.value(&form)) } }
            }
        }
    }

    /// Moves through pages counted from zero. Without a known number of pages, `has_more` says whether there is a next.
    pub fn pager(
        &self,
        name: &str,
        page: u32,
        pages: Option<u32>,
        has_more: bool,
        turn: impl Fn(&mut App, u32) + 'static,
    ) -> Markup {
        self.pager_of(name, page, pages, has_more, Rc::new(move |app, page| turn(app, page.parse().unwrap_or(0))))
    }

    fn pager_of(&self, name: &str, page: u32, pages: Option<u32>, has_more: bool, turn: Handler) -> Markup {
        let to = |page: u32| {
            let turn = turn.clone();
            self.on(move |app| turn(app, page.to_string()))
        };
        html! {
            @if page > 0 || has_more {
                div.row.pager data-pager=(name) {
                    (self.button_if(page > 0, "previous-page", "small", &self.word("previous"), to(page.saturating_sub(1))))
                    @if let Some(pages) = pages.filter(|&pages| pages > 3) {
                        input type="range" min="0" max=(pages - 1) value=(page) aria-label=(self.word("page")) data-input=(self.bind(turn.clone()));
                    }
                    span.muted {
                        (self.say(&pages.map_or(msg!("page-number", page = page + 1), |pages| msg!("page-of", page = page + 1, pages = pages))))
                    }
                    (self.button_if(has_more, "next-page", "small", &self.word("next"), to(page + 1)))
                }
            }
        }
    }
}
