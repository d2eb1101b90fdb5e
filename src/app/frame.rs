//! What stands around every view: the header, the tabs and the footer.

use super::parts::{Command, Destination, Link, MENU, Options, Widgets, first_link};
use super::teachers;
use crate::present::picture::{Piece, draw};
use crate::text::Lang;
use maud::{Markup, html};

/// Set in a tab where the reader has changed the link, so that an embed no longer shows what its author set.
pub const CHANGED: &str = "changed";

/// The tabs before the labs, and after them.
const FIRST_TABS: [&str; 1] = ["story"];
const LAST_TABS: [&str; 4] = ["library", "experiment", "casino", "workshop"];
const START: &str = "solve";

pub struct Frame<'a> {
    pub view: &'a str,
    pub tab: &'a str,
    pub link: &'a dyn Fn() -> Link,
    /// Whether this is the view that the host asked for.
    pub is_home: bool,
    pub has_forgotten: bool,
}

impl Frame<'_> {
    pub fn around(&self, ui: &Widgets, view: Markup, share: &dyn Fn() -> Markup) -> Markup {
        let cx = ui.cx;
        let content = html! {
            @if let Some(error) = &cx.error { (ui.alert(error)) }
            div.view id={ "view-" (self.view) } { (view) }
        };
        let theme = cx.theme().map(|theme| theme.code());
        html! {
            div.app.page[cx.has_header()].card[!cx.host.is_page].projected[cx.options.is_projected]
                lang=(ui.lang.code()) data-theme=[theme] {
                @if cx.has_header() {
                    (self.header(ui))
                    main { (content) div.no-print #share { (ui.section("share", &ui.word("share"), share)) } }
                    (self.footer(ui))
                } @else if cx.host.is_page {
                    main { (content) (self.credit(ui)) }
                } @else {
                    (content) (self.credit(ui))
                }
                div.toast role="status" { @if let Some(toast) = &cx.toast { span { (ui.say(toast)) } } }
            }
        }
    }

    /// The tabs stand in one row where they fit, and otherwise in a menu.
    fn header(&self, ui: &Widgets) -> Markup {
        let tab = |view: &str, class: &str, label: Markup| ui.tab(view, class, view == self.tab, label);
        let labs = ui.cx.problems.listed().iter().map(|problem| tab(problem.name(), "tab", title(ui, problem.name())));
        let is_open = ui.cx.is_open(MENU);
        let toggle = ui.ask(move |cx| cx.set_open(MENU, !is_open));
        let choose_lang = ui.ask_text(|cx, code| {
            cx.error = None;
            cx.choose_lang(Lang::of_tag(&code).unwrap_or_default());
        });
        let choose_theme = ui.ask_text(|cx, theme| cx.choose_theme(theme.parse().ok()));
        html! {
            header.unfolded[is_open] {
                (ui.tab(START, "brand", false, html! { (draw(Piece::Die(5))) "Kocka" }))
                button.menu.again type="button" data-action="menu" aria-expanded=(is_open) aria-controls="views"
                    data-click=(toggle) { (ui.word("menu")) }
                nav #views aria-label=(ui.word("views")) {
                    (tab(START, "tab in-menu", html! { (ui.word("start")) }))
                    @for view in FIRST_TABS { (tab(view, "tab", title(ui, view))) }
                    span.group { (ui.word("menu-labs")) }
                    @for lab in labs { (lab) }
                    span.group { (ui.word("menu-more")) }
                    @for view in LAST_TABS { (tab(view, "tab", title(ui, view))) }
                    span.group { (ui.word("start-teachers")) }
                    @for tool in teachers::tools(ui, "tab in-menu", self.tab) { (tool) }
                }
                div.settings {
                    (ui.select("lang", &ui.word("language"), &ui.languages(), ui.cx.wanted_lang().code(), choose_lang))
                    (ui.theme_select("theme", ui.cx.theme(), choose_theme))
                }
            }
        }
    }

    fn footer(&self, ui: &Widgets) -> Markup {
        let is_one_file = ui.cx.host.is_one_file;
        let licences = ui.ask(|cx| cx.command(Command::SaveNotices));
        html! {
            footer {
                p.row {
                    strong { (ui.word("for-teachers")) }
                    @for tool in teachers::tools(ui, "", "") { (tool) }
                    @if !is_one_file {
                        a href={ "lessons/" (ui.lang.code()) ".html" } { (ui.word("example-lesson")) }
                        a href="kocka.html" download { (ui.word("offline-file")) }
                    }
                }
                p.row {
                    span { (ui.word("privacy")) }
                    (self.forget(ui, "forget"))
                    a href="NOTICES.txt" data-click=[is_one_file.then_some(licences)] { (ui.word("licences")) }
                }
            }
        }
    }

    /// The page starts afresh afterwards: the site on its bare view, and an embed as its author set it.
    fn forget(&self, ui: &Widgets, label: &str) -> Markup {
        let start = Link::parse(first_link(self.view)).with("lang", ui.lang.code()).to_string();
        let forget = ui.ask(move |cx| cx.command(Command::Forget { link: start.clone() }));
        let remember = ui.ask(|cx| cx.command(Command::Remember));
        html! {
            @if self.has_forgotten && !ui.cx.store.has_work() {
                span #forgotten role="status" tabindex="-1" {
                    (ui.word("forgotten")) " " (ui.button("remember", "quiet", &ui.word("undo"), remember))
                }
            } @else {
                (ui.button("forget", "quiet", &ui.word(label), forget))
            }
        }
    }

    /// Under an embedded view: the way back to what the author chose, and to the whole site.
    fn credit(&self, ui: &Widgets) -> Markup {
        let cx = ui.cx;
        let whole =
            Options { is_embed: false, is_projected: false, panels: None, ..cx.options.clone() }.apply((self.link)());
        let can_forget = cx.store.has_work() || cx.store.in_tab(CHANGED).is_some() || self.has_forgotten;
        let leave = ui.ask(|cx| {
            cx.options.is_projected = false;
            cx.focus(".title");
        });
        let is_classroom = cx.options.is_projected && cx.host.is_page && !cx.options.is_embed;
        let back = ui.ask(|cx| cx.destination = Some(Destination::Home));
        html! {
            p.credit {
                @if is_classroom {
                    (ui.button("leave-projector", "quiet", &ui.word("leave-projector"), leave))
                } @else if !self.is_home { (ui.button("back", "quiet", &format!("← {}", ui.word("back")), back)) }
                @if !cx.host.is_preview && !is_classroom && can_forget { (self.forget(ui, "forget-embed")) }
                @if !cx.host.site.is_empty() && !is_classroom {
                    a.away href={ (cx.host.site) "#" (whole.to_string()) } target="_blank" rel="noopener" {
                        (ui.word("open-in-kocka"))
                    }
                }
            }
        }
    }
}

fn title(ui: &Widgets, view: &str) -> Markup {
    html! { (ui.say(&ui.title_of(view))) }
}
