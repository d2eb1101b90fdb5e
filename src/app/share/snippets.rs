//! A view as a link, an iframe and an element, ready to copy.

use crate::app::parts::{Link, Widgets};
use maud::{Markup, html};

/// The site's folder, from an address typed with or without its scheme, its page or a fragment.
pub fn typed_site(typed: &str) -> Option<String> {
    let typed = typed.trim().split(['#', '?']).next()?;
    let (scheme, rest) = typed.split_once("://").unwrap_or(("https", typed));
    let rest = rest.trim_end_matches("index.html").trim_end_matches("kocka.html").trim_end_matches('/');
    (matches!(scheme, "http" | "https") && !rest.is_empty() && !rest.contains(char::is_whitespace))
        .then(|| format!("{scheme}://{rest}/"))
}

pub fn view(ui: &Widgets, site: &str, link: &Link, title: &str) -> Markup {
    let framed = format!("{site}#{}", link.clone().with("embed", 1));
    let iframe = html! {
        iframe src=(framed) title={ "Kocka: " (title) } width="100%" height="760" style="border: 0"
            allow="clipboard-write" {}
    };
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
    // Attributes cannot repeat a name, as a lesson does, and HTML allows them few letters.
    let is_plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || "._-".contains(letter);
    let fits = |(name, _): &(String, String)| name.chars().all(is_plain) && link.all(name).count() == 1;
    if link.view == "lesson" || !link.pairs.iter().all(fits) {
        return format!("<kocka-lab{}></kocka-lab>", attribute("link", &link.to_string()));
    }
    let options: String = link.pairs.iter().map(|(name, value)| attribute(name, value)).collect();
    format!("<kocka-lab{}{options}></kocka-lab>", attribute("view", &link.view))
}
