//! What stands around every view: the header, the tabs and the footer.

use super::{Link, SCREENS, Ui, share};
use crate::present::picture::{Piece, draw};
use crate::problems::PROBLEMS;
use crate::text::Lang;
use maud::{Markup, html};

/// Views for teachers, which the footer links to.
const IN_FOOTER: [&str; 2] = ["worksheet", "lesson"];

pub fn around(ui: &Ui, view: Markup) -> Markup {
    let app = ui.app;
    let content = html! {
        @if let Some(error) = &app.error { (ui.alert(error)) }
        div.view id={ "view-" (app.link.view) } { (view) }
    };
    html! {
        div.app.page[app.has_header()].card[!app.host.is_page] lang=(ui.lang.code()) data-theme=[app.link.get("theme")] {
            @if app.has_header() {
                (header(ui))
                main { (content) (share::section(ui)) }
                (footer(ui))
            } @else if app.host.is_page {
                main { (content) (credit(ui)) }
            } @else {
                (content) (credit(ui))
            }
            div.toast role="status" { @if let Some(toast) = &app.toast { span { (ui.say(toast)) } } }
        }
    }
}

/// A view as it was left.
fn last_link(ui: &Ui, view: &str) -> Link {
    let last = std::iter::once(&ui.app.link).chain(&ui.app.visited).find(|link| link.view == view);
    last.cloned().unwrap_or_else(|| Link::to(view))
}

fn tab(ui: &Ui, view: &str, class: &str) -> Markup {
    ui.link_to(last_link(ui, view), class, html! { (ui.word(&format!("{view}-title"))) })
}

fn header(ui: &Ui) -> Markup {
    let others = SCREENS[1..].iter().map(|screen| screen.name).filter(|view| !IN_FOOTER.contains(view));
    let views = std::iter::once(SCREENS[0].name).chain(PROBLEMS.iter().map(|problem| problem.name)).chain(others);
    html! {
        header {
            (ui.link_to(last_link(ui, SCREENS[0].name), "brand", html! { (draw(Piece::Die(5))) "Kocka" }))
            nav aria-label=(ui.word("views")) { @for view in views { (tab(ui, view, "tab")) } }
            div.settings {
                (ui.select("lang", &ui.word("language"), &language_options(), ui.lang.code(), ui.on_text(|app, code| app.link.set("lang", code))))
                (ui.select("theme", &ui.word("theme"), &theme_options(ui), ui.app.link.get("theme").unwrap_or(""), ui.on_text(|app, theme| {
                    app.link.put("theme", Some(theme).filter(|theme| !theme.is_empty()));
                })))
            }
        }
    }
}

/// Each language under its own name for itself.
pub fn language_options() -> Vec<(String, String)> {
    Lang::ALL
        .into_iter()
        .zip(["English", "Slovenčina", "Hrvatski"])
        .map(|(lang, name)| (lang.code().into(), name.into()))
        .collect()
}

pub fn theme_options(ui: &Ui) -> Vec<(String, String)> {
    vec![
        (String::new(), ui.word("theme-auto")),
        ("light".into(), ui.word("theme-light")),
        ("dark".into(), ui.word("theme-dark")),
    ]
}

fn footer(ui: &Ui) -> Markup {
    html! {
        footer {
            p.row {
                strong { (ui.word("for-teachers")) }
                @for view in IN_FOOTER { (tab(ui, view, "")) }
                @if !ui.app.host.is_one_file {
                    a href={ "lessons/" (ui.lang.code()) ".html" } { (ui.word("example-lesson")) }
                    a href="kocka.html" download { (ui.word("offline-file")) }
                }
            }
            p { (ui.word("privacy")) }
        }
    }
}

/// Under an embedded view: the way back to what the author chose, and to the whole site.
fn credit(ui: &Ui) -> Markup {
    let app = ui.app;
    let mut whole = app.link.clone();
    whole.remove("embed");
    whole.remove("show");
    html! {
        p.credit {
            @if app.link.view != app.home.view { (ui.link_to(app.home.clone(), "", html! { "← " (ui.word("back")) })) }
            @if !app.host.site.is_empty() {
                a.away href={ (app.host.site) "#" (whole.to_string()) } target="_blank" rel="noopener" { (ui.word("open-in-kocka")) }
            }
        }
    }
}
