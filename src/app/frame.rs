//! What stands around every view: the header, the tabs and the footer.

use super::parts::{Command, Destination, Link, Options, Widgets};
use crate::model::Problem;
use crate::present::picture::{Piece, draw};
use crate::text::Lang;
use maud::{Markup, html};

/// Set in a tab where the reader has changed the link, so that an embed no longer shows what its author set.
pub const CHANGED: &str = "changed";

/// The views that are no labs, by where they are linked from.
pub struct Menu {
    pub start: &'static str,
    pub after_labs: &'static [&'static str],
    pub for_teachers: &'static [&'static str],
}

/// A bare link to the worksheets must go on giving the sheets of their first format.
pub fn first_link(view: &str) -> &str {
    if view == "worksheet" { "worksheet?format=2" } else { view }
}

pub struct Frame<'a> {
    pub view: &'a str,
    pub tab: &'a str,
    pub menu: &'a Menu,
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
            div.app.page[cx.has_header()].card[!cx.host.is_page] lang=(ui.lang.code()) data-theme=[theme] {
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

    /// Leads to a view as it was left.
    fn tab(&self, ui: &Widgets, view: &str, class: &str, content: Markup) -> Markup {
        let current = (class == "tab" && view == self.tab).then_some("page");
        let (address, view) = (ui.address_of(Link::parse(first_link(view))), view.to_owned());
        let go = ui.ask(move |cx| cx.destination = Some(Destination::View(view.clone())));
        html! { a class=(class) href=(address) aria-current=[current] data-click=(go) { (content) } }
    }

    fn header(&self, ui: &Widgets) -> Markup {
        let Menu { start, after_labs, .. } = *self.menu;
        let labs = ui.cx.problems.listed().iter().map(Problem::name);
        let views = std::iter::once(start).chain(labs).chain(after_labs.iter().copied());
        let tabs = views.map(|view| self.tab(ui, view, "tab", title(ui, view)));
        let choose_lang = ui.ask_text(|cx, code| {
            cx.error = None;
            cx.choose_lang(Lang::of_tag(&code).unwrap_or_default());
        });
        let choose_theme = ui.ask_text(|cx, theme| cx.choose_theme(theme.parse().ok()));
        html! {
            header {
                (self.tab(ui, start, "brand", html! { (draw(Piece::Die(5))) "Kocka" }))
                nav aria-label=(ui.word("views")) { @for tab in tabs { (tab) } }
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
                    @for view in self.menu.for_teachers { (self.tab(ui, view, "", title(ui, view))) }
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
        let whole = Options { is_embed: false, panels: None, ..cx.options.clone() }.apply((self.link)());
        let can_forget = cx.store.has_work() || cx.store.in_tab(CHANGED).is_some() || self.has_forgotten;
        let back = ui.ask(|cx| cx.destination = Some(Destination::Home));
        html! {
            p.credit {
                @if !self.is_home { (ui.button("back", "quiet", &format!("← {}", ui.word("back")), back)) }
                @if !cx.host.is_preview && can_forget { (self.forget(ui, "forget-embed")) }
                @if !cx.host.site.is_empty() {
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
