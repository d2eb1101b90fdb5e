//! Controls that several views use.

use super::{CodeAccess, Draft, Link, Theme, Widgets, visible_part};
use crate::casino::Letter;
use crate::math::Fraction;
use crate::message::{Message, Notice, Value};
use crate::model::Program;
use crate::present::Unit;
use crate::present::diagram::Diagram;
use crate::present::formula::{Formula, Step, mathml};
use crate::simulate::Estimate;
use crate::text::Lang;
use maud::{Markup, html};

/// A select's values with their labels.
pub type Choices = Vec<(String, String)>;

impl Widgets<'_> {
    /// The view's heading: the first of the page, or a lesser one in someone else's.
    pub fn heading(&self, text: &str) -> Markup {
        html! {
            @if self.cx.host.is_page { h1.title tabindex="-1" { (text) } } @else { h2.title tabindex="-1" { (text) } }
        }
    }

    /// `action` names it for scripts as `data-action`. `class` may have `primary`, `small` or `quiet`, and has
    /// `again` if the button is meant to be clicked fast. Any other takes a double click as one.
    pub fn button(&self, action: &str, class: &str, label: &str, handler: usize) -> Markup {
        html! { button type="button" class=(class) data-action=(action) data-click=(handler) { (label) } }
    }

    /// A button that keeps its place, and the focus, while it has nothing to do.
    pub fn button_if(&self, is_enabled: bool, action: &str, class: &str, label: &str, handler: usize) -> Markup {
        let handler = is_enabled.then_some(handler);
        html! {
            button type="button" class=(class) data-action=(action) aria-disabled=(!is_enabled) data-click=[handler] {
                (label)
            }
        }
    }

    /// Their actions are `undo` and `redo`, and then `suffix` for a view's second pair.
    pub fn undo_buttons(&self, draft: &Draft, suffix: &str, undo: usize, redo: usize) -> Markup {
        let store = &self.cx.store;
        html! {
            span.row.undo {
                (self.button_if(draft.can_undo(store), &format!("undo{suffix}"), "small", &self.word("undo"), undo))
                (self.button_if(draft.can_redo(store), &format!("redo{suffix}"), "small", &self.word("redo"), redo))
            }
        }
    }

    pub fn unkept_warning(&self) -> Markup {
        html! { @if self.cx.is_forgetful { (self.alert(&error!("not-kept"))) } }
    }

    pub fn checkbox(&self, name: &str, label: &str, is_on: bool, handler: usize) -> Markup {
        html! {
            label.check { input type="checkbox" name=(name) checked[is_on] data-input=(handler); span { (label) } }
        }
    }

    /// Only the site's own page lets the reader turn it on and off.
    pub fn predict_checkbox(&self) -> Markup {
        let choose = self.ask_text(|cx, on| cx.choose_predicting(!on.is_empty()));
        let checkbox = self.checkbox("predict", &self.word("predict-first"), self.cx.options.predicts, choose);
        html! { @if self.cx.has_header() { (checkbox) } }
    }

    pub fn select(
        &self,
        name: &str,
        label: &str,
        choices: &[(String, String)],
        chosen: &str,
        handler: usize,
    ) -> Markup {
        html! {
            label.field {
                span { (label) }
                select name=(name) data-input=(handler) {
                    @for (value, label) in choices { option value=(value) selected[value == chosen] { (label) } }
                }
            }
        }
    }

    /// Each language under its own name for itself.
    pub fn languages(&self) -> Choices {
        let names = ["English", "Slovenčina", "Hrvatski"];
        Lang::ALL.into_iter().zip(names).map(|(lang, name)| (lang.code().into(), name.into())).collect()
    }

    pub fn theme_select(&self, name: &str, chosen: Option<Theme>, handler: usize) -> Markup {
        let themes = [("", "theme-auto"), ("light", "theme-light"), ("dark", "theme-dark")];
        let themes = themes.map(|(code, key)| (code.to_owned(), self.word(key)));
        self.select(name, &self.word("theme"), &themes, chosen.map_or("", Theme::code), handler)
    }

    /// A one-line field. `kind` is the input's type.
    pub fn field(&self, kind: &str, name: &str, label: &str, value: &str, handler: usize) -> Markup {
        html! {
            label.field {
                span { (label) }
                input type=(kind) name=(name) value=(value) autocomplete="off" data-input=(handler);
            }
        }
    }

    /// A few lines of text. `class` is `data` for what is no prose.
    pub fn lines_field(&self, class: &str, name: &str, label: &str, text: &str, handler: usize) -> Markup {
        html! {
            label.field {
                span { (label) }
                // HTML drops a first line break here, so this one protects the text's own.
                textarea class=(class) name=(name) rows="3" spellcheck=(class.is_empty()) data-input=(handler) {
                    "\n" (text)
                }
            }
        }
    }

    pub fn file_button(&self, name: &str, handler: usize) -> Markup {
        html! {
            label.button.small { (self.word("open-file")) input.unseen type="file" name=(name) data-file=(handler); }
        }
    }

    /// Text to read or copy, such as a program or a command.
    pub fn listing(&self, label: &str, text: &str) -> Markup {
        html! { pre.listing tabindex="0" role="group" aria-label=(label) { "\n" (visible_part(text)) } }
    }

    /// An answer that comes as the reader types. While there is none it shows `hint`.
    pub fn output(&self, label: &str, text: &str, hint: &str) -> Markup {
        html! {
            pre.listing.output data-output data-hint=(hint) tabindex="0" role="group"
                aria-label=(label) aria-live="polite" {
                (visible_part(text))
            }
            @if visible_part(text).len() < text.len() { p.muted { (self.word("output-excerpt")) } }
        }
    }

    pub fn copy_button(&self, action: &str, label: &str, text: String) -> Markup {
        self.button(action, "small", label, self.ask(move |cx| cx.copy(text.clone())))
    }

    pub fn download_button(&self, program: Program) -> Markup {
        let download = self.ask(move |cx| cx.download(program.file, program.text(cx.lang)));
        self.button("download", "small", &format!("↓ {}", program.file), download)
    }

    pub fn program(&self, program: Program) -> Markup {
        html! {
            div.row { strong { (program.language.to_string()) } (self.download_button(program)) }
            (self.listing(program.file, &program.text(self.lang)))
        }
    }

    /// A link to another view. In an element it moves the element, and leaves the host's address alone.
    pub fn link_to(&self, link: Link, class: &str, content: Markup) -> Markup {
        let address = self.address_of(link.clone());
        html! { a class=(class) href=(address) data-click=(self.ask(move |cx| cx.go(link.clone()))) { (content) } }
    }

    /// A listed problem's own title, or else the message `VIEW-title`.
    pub fn title_of(&self, view: &str) -> Message {
        self.cx.problems.named(view).map_or_else(|_| msg!(format!("{view}-title")), |problem| problem.title.clone())
    }

    pub fn game_name(&self, letter: Letter) -> String {
        format!("{letter} · {}", self.say(&self.title_of(letter.problem())))
    }

    pub fn lab_link(&self, link: Link, class: &str) -> Markup {
        let label = self.say(&msg!("open-lab", lab = self.title_of(&link.view)));
        self.link_to(link, class, html! { (label) " →" })
    }

    /// Leads to a copy of one experiment, and to a worksheet with another. Only the site's own page has worksheets.
    pub fn further_steps(&self, copy: Option<Link>, sheet: Option<Link>) -> Markup {
        let copy = copy.map(|link| link.with(CodeAccess::OPTION, CodeAccess::Edit.code()));
        let sheet = sheet.filter(|_| self.cx.has_header());
        let sheet = sheet.map(|link| Link::to("worksheet").with("format", 2).with("add", link.to_string()));
        let step = |link: Link, action: &str| {
            self.button(action, "", &self.word(action), self.ask(move |cx| cx.go(link.clone())))
        };
        html! {
            div.row.no-print #further {
                @if let Some(link) = copy { (step(link, "change-game")) }
                @if let Some(link) = sheet { (step(link, "add-to-worksheet")) }
            }
        }
    }

    pub fn address_of(&self, link: Link) -> String {
        let host = &self.cx.host;
        format!("{}#{}", if host.is_page { "" } else { &host.site }, self.cx.options.carried_to(link))
    }

    pub fn alert(&self, error: &Notice) -> Markup {
        html! { p.alert role="alert" tabindex="-1" data-kind=(error.kind()) { (self.lang.tell(error)) } }
    }

    pub fn waiting(&self) -> Markup {
        html! { p.waiting role="status" { (self.word("counting")) } }
    }

    /// In place of what is being downloaded.
    pub fn loading(&self) -> Markup {
        let again = self.ask(|cx| cx.error = None);
        html! {
            @if self.cx.error.as_ref().is_some_and(|error| error.kind() == "view-not-loaded") {
                p { (self.button("load-again", "", &self.word("try-again"), again)) }
            } @else {
                p.waiting role="status" { (self.word("view-loading")) }
            }
        }
    }

    pub fn notes(&self, notes: &[Notice]) -> Markup {
        let item = |note: &Notice| html! { li data-note=(note.kind()) { (self.lang.tell(note)) } };
        html! { @if !notes.is_empty() { ul.notes { @for note in notes { (item(note)) } } } }
    }

    /// A part that opens and closes. It is drawn only while open.
    pub fn section(&self, name: &str, title: &str, body: &dyn Fn() -> Markup) -> Markup {
        let is_open = self.cx.is_open(name);
        let section = name.to_owned();
        let toggle = self.ask(move |cx| cx.set_open(&section, !is_open));
        html! {
            details.section id={ "section-" (name) } open[is_open] {
                summary data-click=(toggle) { (title) }
                @if is_open { div.stack { (body()) } }
            }
        }
    }

    /// A value that copies whole on a click, if it had to be shortened.
    pub fn value(&self, value: &Value) -> Markup {
        let shown = self.lang.show(value);
        if !(matches!(value, Value::Big(_) | Value::Fraction(_)) && shown.contains('…')) {
            return html! { (shown) };
        }
        self.shortened(&shown, value.clone())
    }

    pub fn shortened(&self, shown: &str, whole: Value) -> Markup {
        let copy = self.ask(move |cx| cx.copy(cx.lang.show_whole(&whole)));
        html! { button.long type="button" title=(self.word("copy-whole")) data-click=(copy) { (shown) } }
    }

    /// `146/1296 = 73/648 ≈ 11.27%`, marked for scripts as the figure `key`.
    pub fn figure(&self, key: &str, unit: Unit, exact: &Fraction, beside: Option<&Estimate>) -> Markup {
        // Two longer ones would take a phone's line each, and their signs one more.
        const LENGTHY_FORM: usize = 24;
        html! {
            span.exact data-figure=(key) data-value=(exact.to_string()) {
                @for (sign, form) in unit.forms(exact, beside) {
                    @let value = self.value(&form);
                    span.form.lengthy[value.0.len() > LENGTHY_FORM] { (sign) (value) }
                }
            }
        }
    }

    /// A derivation. `picture` draws those of its steps.
    pub fn steps(&self, steps: &[Step], picture: &dyn Fn(&Diagram) -> Markup) -> Markup {
        html! {
            ol.steps {
                @for step in steps {
                    li {
                        p { (self.say(&step.text)) }
                        @if let Some(formula) = &step.formula { (self.formula(formula)) }
                        @if let Some(diagram) = &step.picture { (picture(diagram)) }
                    }
                }
            }
        }
    }

    pub fn formula(&self, formula: &Formula) -> Markup {
        html! { div.formula tabindex="0" role="group" aria-label=(self.word("formula")) { (mathml(formula)) } }
    }

    /// The model solutions, once the reader has said that he wants them.
    pub fn solutions(&self, task: &str, programs: &[Program]) -> Markup {
        let name = format!("solutions-of-{task}");
        let is_wanted = self.cx.is_open(&name);
        let show = self.ask(move |cx| {
            cx.set_open(&name, true);
            cx.focus("#solutions");
        });
        html! {
            div.stack #solutions tabindex="-1" {
                @if is_wanted {
                    @for &program in programs { (self.program(program)) }
                } @else {
                    p.rules { (self.word("solutions-question")) }
                    p { (self.button("show-solutions", "", &self.word("solutions-yes"), show)) }
                }
            }
        }
    }

    /// Moves through pages counted from zero, whose number `turn` gets. Where the pages are not
    /// counted, `has_more` says whether there is a next.
    pub fn pager(&self, name: &str, page: u32, pages: Option<u32>, has_more: bool, turn: usize) -> Markup {
        let to = |page: u32| self.send(turn, page.to_string());
        let back = to(page.saturating_sub(1));
        let place = match pages {
            Some(pages) => msg!("page-of", page = page + 1, pages = pages),
            None => msg!("page-number", page = page + 1),
        };
        html! {
            @if page > 0 || has_more {
                div.row.pager data-pager=(name) {
                    (self.button_if(page > 0, "previous-page", "small again", &self.word("previous"), back))
                    @if let Some(pages) = pages.filter(|&pages| pages > 3) {
                        input type="range" min="0" max=(pages - 1) value=(page)
                            aria-label=(self.word("page")) data-input=(turn);
                    }
                    span.muted { (self.say(&place)) }
                    (self.button_if(has_more, "next-page", "small again", &self.word("next"), to(page + 1)))
                }
            }
        }
    }
}
