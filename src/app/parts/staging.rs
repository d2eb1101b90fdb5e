//! How an author sets a view before readers, and the live preview of it.

use super::{CodeAccess, Link, Options, Panel, Widgets};
use crate::text::Lang;
use maud::{Markup, html};
use strum::VariantArray;

/// Gets a control's value.
type Restaging = Box<dyn Fn(&mut Staging, &str)>;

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
        let on = |change: Restaging| {
            let link = link.clone();
            ui.send_made(restage, move |value| {
                let mut staging = Self::of(&link);
                change(&mut staging, &value);
                staging.apply(link.clone()).to_string()
            })
        };
        let set_predicts = on(Box::new(|staging, on| staging.options.predicts = !on.is_empty()));
        let set_seed = on(Box::new(|staging, on| staging.is_seed_random = !on.is_empty()));
        let set_lang = on(Box::new(|staging, code| staging.options.lang = Lang::of_tag(code)));
        let set_theme = on(Box::new(|staging, theme| staging.options.theme = theme.parse().ok()));
        let panel_box = |panel: Panel| {
            let show = on(Box::new(move |staging, on| staging.show_panel(panel, !on.is_empty())));
            ui.checkbox(&format!("show-{}", panel.code()), &ui.word(panel.code()), options.shows(panel), show)
        };
        let predict_box = ui.checkbox("share-predict", &ui.word("predict-first"), options.predicts, set_predicts);
        let seed_box = ui.checkbox("share-seed", &ui.word("share-random-seed"), is_seed_random, set_seed);
        let lang = options.lang.map_or("", Lang::code);
        let languages = [vec![(String::new(), ui.word("share-reader-language"))], ui.languages()].concat();
        let is_experiment = link.view == "experiment";
        let is_lab = is_experiment || ui.cx.problems.knows(&link.view);
        let panels = Panel::VARIANTS
            .iter()
            .filter(|&&panel| !is_experiment || ![Panel::Exercises, Panel::Stage].contains(&panel));
        html! {
            @if is_experiment { (Self::code_choice(ui, link, restage)) }
            @if is_lab {
                fieldset.row {
                    legend { (ui.word("share-panels")) }
                    @for &panel in panels { (panel_box(panel)) }
                }
            }
            div.row {
                @if is_lab || options.predicts { (predict_box) }
                @if is_lab || link.view == "casino" { (seed_box) }
            }
            div.row {
                (ui.select("share-lang", &ui.word("language"), &languages, lang, set_lang))
                (ui.theme_select("share-theme", options.theme, set_theme))
            }
        }
    }

    fn code_choice(ui: &Widgets, link: &Link, restage: usize) -> Markup {
        let chosen =
            CodeAccess::chosen_in(link).ok().flatten().unwrap_or(CodeAccess::usual(link.get("name").is_some()));
        let choice =
            |access: &CodeAccess| (access.code().to_owned(), ui.word(&format!("share-code-{}", access.code())));
        let (choices, link) = (Vec::from_iter(CodeAccess::VARIANTS.iter().map(choice)), link.clone());
        let choose = ui.send_made(restage, move |access| link.clone().with(CodeAccess::OPTION, access).to_string());
        ui.select("share-code", &ui.word("share-code"), &choices, chosen.code(), choose)
    }

    /// The last panel stays.
    fn show_panel(&mut self, panel: Panel, is_on: bool) {
        let is_shown = |&other: &Panel| if other == panel { is_on } else { self.options.shows(other) };
        let shown: Vec<_> = Panel::VARIANTS.iter().copied().filter(is_shown).collect();
        if !shown.is_empty() {
            self.options.panels = Some(shown).filter(|shown| shown.len() < Panel::VARIANTS.len());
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
