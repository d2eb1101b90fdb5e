//! Turns the current view into a link, an iframe, an element or a step of a lesson.

use super::frame::{language_options, theme_options};
use super::link::PANELS;
use super::{App, Link, Ui, lesson};
use crate::problems::Problem;
use maud::{Markup, html};

/// The author's choices. Each overrides the same option of the current view.
#[derive(Default)]
pub struct Share {
    choices: Vec<(&'static str, Option<String>)>,
    /// Where the site is hosted, for a page opened from disk.
    site: String,
    /// The author's words for a lesson.
    title: String,
    text: String,
}

fn choose(app: &mut App, name: &'static str, value: String) {
    app.share.choices.retain(|(chosen, _)| *chosen != name);
    app.share.choices.push((name, Some(value).filter(|value| !value.is_empty())));
}

fn prepared(app: &App) -> Link {
    let mut link = app.link.clone();
    // A relay's address holds its secret token.
    link.remove("relay");
    link.remove("edit");
    for (name, value) in &app.share.choices {
        if app.lab.is_some() || matches!(*name, "lang" | "theme") {
            link.put(name, value.clone());
        }
    }
    if link.get("seed") == Some("own") {
        link.put("seed", app.link.get("seed").filter(|seed| *seed != "random").map(str::to_owned));
    }
    link
}

pub fn section(ui: &Ui) -> Markup {
    html! { div.no-print #share { (ui.section("share", &ui.word("share"), &|| view(ui))) } }
}

fn view(ui: &Ui) -> Markup {
    let link = prepared(ui.app);
    let choices = html! {
        @if Problem::named(&link.view).is_ok() { (lab_choices(ui, &link)) }
        div.row {
            @let languages = [vec![(String::new(), ui.word("share-reader-language"))], language_options()].concat();
            (ui.select("share-lang", &ui.word("language"), &languages, link.get("lang").unwrap_or(""), ui.on_text(|app, code| choose(app, "lang", code))))
            (ui.select("share-theme", &ui.word("theme"), &theme_options(ui), link.get("theme").unwrap_or(""), ui.on_text(|app, theme| choose(app, "theme", theme))))
        }
        @if ui.app.host.site.is_empty() {
            (ui.field("url", "site", &ui.word("share-site"), &ui.app.share.site, ui.on_text(|app, site| app.share.site = site)))
        }
        @match site(ui.app) {
            Some(site) => (snippets(ui, &site, &link)),
            None => p.muted { (ui.word("share-site-needed")) },
        }
        @if link.view != "lesson" { (as_lesson(ui)) }
    };
    html! {
        div.columns {
            div.stack { (choices) }
            div.stack { strong { (ui.word("preview")) } kocka-lab #preview link=(link.to_string()) {} }
        }
    }
}

fn step(app: &App) -> lesson::Step {
    let Share { title, text, .. } = &app.share;
    lesson::Step { title: title.trim().into(), text: text.trim_end().into(), link: prepared(app).to_string() }
}

fn as_lesson(ui: &Ui) -> Markup {
    let add = |app: &mut App| {
        lesson::add_step(app, step(app));
        app.share.title.clear();
        app.share.text.clear();
    };
    html! {
        div.panel.stack {
            strong { (ui.word("share-as-lesson")) }
            (ui.field("text", "title", &ui.word("lesson-own-title"), &ui.app.share.title, ui.on_text(|app, title| app.share.title = title)))
            (lesson::text_field(ui, &ui.app.share.text, ui.on_text(|app, text| app.share.text = text)))
            div.row {
                (ui.button("save-lesson", "", &ui.word("lesson-save"), ui.on(|app| lesson::save_step(app, step(app)))))
                (ui.button("add-to-lesson", "", &ui.word("lesson-add"), ui.on(add)))
            }
        }
    }
}

fn lab_choices(ui: &Ui, link: &Link) -> Markup {
    let toggle = |panel: &'static str| {
        ui.on_text(move |app, on| {
            let link = prepared(app);
            let shown: Vec<_> = PANELS
                .into_iter()
                .filter(|&other| if other == panel { !on.is_empty() } else { link.shows(other) })
                .collect();
            if !shown.is_empty() {
                choose(app, "show", if shown.len() == PANELS.len() { String::new() } else { shown.join(",") });
            }
        })
    };
    html! {
        fieldset.row {
            legend { (ui.word("share-panels")) }
            @for panel in PANELS { (ui.checkbox(&format!("show-{panel}"), &ui.word(panel), link.shows(panel), toggle(panel))) }
        }
        div.row {
            (ui.checkbox("share-predict", &ui.word("predict-first"), link.is_on("predict"), ui.on_text(|app, on| choose(app, "predict", on.replace("on", "1")))))
            (ui.checkbox("share-seed", &ui.word("share-random-seed"), link.get("seed") == Some("random"), ui.on_text(|app, on| {
                choose(app, "seed", if on.is_empty() { "own" } else { "random" }.into());
            })))
        }
    }
}

/// The site's folder, from an address typed with or without its scheme, its page or a fragment.
fn site(app: &App) -> Option<String> {
    if !app.host.site.is_empty() {
        return Some(app.host.site.clone());
    }
    let typed = app.share.site.trim().split(['#', '?']).next()?;
    let (scheme, rest) = typed.split_once("://").unwrap_or(("https", typed));
    let rest = rest.trim_end_matches("index.html").trim_end_matches("kocka.html").trim_end_matches('/');
    (matches!(scheme, "http" | "https") && !rest.is_empty() && !rest.contains(char::is_whitespace))
        .then(|| format!("{scheme}://{rest}/"))
}

fn snippets(ui: &Ui, site: &str, link: &Link) -> Markup {
    let framed = format!("{site}#{}", link.clone().with("embed", 1));
    let iframe = html! { iframe src=(framed) title={ "Kocka: " (ui.app.title()) } width="100%" height="760" allow="clipboard-write" {} };
    let script = html! { script src={ (site) "embed.js" } {} };
    let texts = [
        ("link", ui.word("share-link"), format!("{site}#{link}")),
        ("iframe", ui.word("share-iframe"), iframe.into_string()),
        ("element", ui.word("share-element"), format!("{}\n{}", script.into_string(), element(link))),
    ];
    html! {
        @for (kind, label, text) in texts {
            div.field data-snippet=(kind) {
                span.row.spread { (label) (ui.copy_button(&format!("copy-{kind}"), &ui.word("copy"), text.clone())) }
                (ui.listing(&label, &text))
            }
        }
    }
}

/// Markdown and site templates read these signs even inside an attribute, and a blank line ends the element.
fn attribute(name: &str, value: &str) -> String {
    let escape = |letter: char| {
        if "&\"<>\n\r\t`*_[]\\{}$~|".contains(letter) { format!("&#{};", u32::from(letter)) } else { letter.into() }
    };
    format!(" {name}=\"{}\"", value.chars().map(escape).collect::<String>())
}

fn element(link: &Link) -> String {
    // A lesson repeats its names, which attributes cannot.
    if link.view == "lesson" {
        return format!("<kocka-lab{}></kocka-lab>", attribute("link", &link.to_string()));
    }
    let options: String = link.pairs.iter().map(|(name, value)| attribute(name, value)).collect();
    format!("<kocka-lab{}{options}></kocka-lab>", attribute("view", &link.view))
}
