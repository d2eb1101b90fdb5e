//! How an author sets a view before readers, and the live preview of it.

use super::{Link, Options, PANELS, Widgets};
use crate::problems::Problem;
use crate::text::Lang;
use maud::{Markup, html};

#[derive(Clone, Default, PartialEq)]
pub struct Staging {
    pub options: Options,
    /// Each reader gets a seed of their own.
    is_seed_random: bool,
}

impl Staging {
    pub fn of(link: &Link) -> Self {
        Self { options: Options::read(link).0, is_seed_random: link.get("seed") == Some("random") }
    }

    pub fn apply(&self, mut link: Link) -> Link {
        // A relay's address holds its secret token.
        link.remove("relay");
        link.remove("edit");
        if self.is_seed_random {
            link.set("seed", "random");
        } else if link.get("seed") == Some("random") {
            link.remove("seed");
        }
        self.options.apply(link)
    }

    /// The controls for a view's link. `restage` gets the link as each of them would leave it.
    pub fn view(ui: &Widgets, link: &Link, restage: usize) -> Markup {
        let Self { options, is_seed_random } = Self::of(link);
        let on = |change: fn(&mut Self, &str, &'static str), name: &'static str| {
            let link = link.clone();
            ui.send_made(restage, move |value| {
                let mut staging = Self::of(&link);
                change(&mut staging, &value, name);
                staging.apply(link.clone()).to_string()
            })
        };
        let set_predicts = on(|staging, on, _| staging.options.predicts = !on.is_empty(), "");
        let set_seed = on(|staging, on, _| staging.is_seed_random = !on.is_empty(), "");
        let set_lang = on(|staging, code, _| staging.options.lang = Lang::of_tag(code), "");
        let set_theme = on(|staging, theme, _| staging.options.theme = theme.parse().ok(), "");
        let languages = [vec![(String::new(), ui.word("share-reader-language"))], ui.languages()].concat();
        let is_lab = Problem::named(&link.view).is_ok();
        html! {
            @if is_lab {
                fieldset.row {
                    legend { (ui.word("share-panels")) }
                    @for panel in PANELS {
                        (ui.checkbox(&format!("show-{panel}"), &ui.word(panel), options.shows(panel), on(Self::show_panel, panel)))
                    }
                }
            }
            div.row {
                @if is_lab || options.predicts { (ui.checkbox("share-predict", &ui.word("predict-first"), options.predicts, set_predicts)) }
                @if is_lab || link.view == "casino" { (ui.checkbox("share-seed", &ui.word("share-random-seed"), is_seed_random, set_seed)) }
            }
            div.row {
                (ui.select("share-lang", &ui.word("language"), &languages, options.lang.map_or("", Lang::code), set_lang))
                (ui.theme_select("share-theme", options.theme, set_theme))
            }
        }
    }

    /// The last panel stays.
    fn show_panel(&mut self, on: &str, panel: &'static str) {
        let is_shown = |&other: &&str| if other == panel { !on.is_empty() } else { self.options.shows(other) };
        let shown: Vec<_> = PANELS.into_iter().filter(is_shown).collect();
        if !shown.is_empty() {
            self.options.panels = Some(shown).filter(|shown| shown.len() < PANELS.len());
        }
    }
}

impl Widgets<'_> {
    /// A view inside this one. It keeps the language and theme that its author fixed, and otherwise follows the page.
    pub fn nested_link(&self, link: &Link) -> String {
        let own = Options::read(link).0;
        let (lang, theme) = (own.lang.or(Some(self.lang)), own.theme.or(self.cx.theme()));
        Options { lang, theme, ..own }.apply(link.clone()).to_string()
    }

    /// A view that the author can set up by using it. `change` gets its link whenever that changes.
    pub fn preview(&self, id: Option<&str>, link: &Link, change: usize) -> Markup {
        let own = Options::read(link).0;
        let change = self.send_made(change, move |seen| {
            let seen = Link::parse(&seen);
            Options { lang: own.lang, theme: own.theme, ..Options::read(&seen).0 }.apply(seen).to_string()
        });
        html! { kocka-lab id=[id] preview link=(self.nested_link(link)) data-change=(change) {} }
    }
}
