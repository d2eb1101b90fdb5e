//! The start view: three doors to tap, the ways to everything else, and the paste box.

use super::parts::{AnyUi, Context, Link, Screen, ScreenKind, Ui, Widgets};
use super::stage::FreePlay;
use super::story::{opening_game, story_cards, story_link};
use super::teachers;
use super::workspace::Workspace;
use crate::present::picture::{Piece, draw_all};
use crate::present::things::Thing;
use crate::teach::story::STORIES;
use maud::{Markup, html};

pub static SCREEN: ScreenKind =
    ScreenKind { name: "solve", options: &[], open: |link, cx| Box::new(Solve::open(link, cx)) };

/// From this width on, the paste box stands beside the doors.
const TWO_COLUMNS: f64 = 900.0;

struct Solve {
    workspace: Workspace,
    /// Only the site's own page has more than the paste box.
    doors: Option<FreePlay>,
    /// A link with an input opens on its answer.
    is_paste_first: bool,
}

impl Solve {
    fn open(link: &Link, cx: &mut Context) -> Self {
        let seed = link.get("seed").and_then(|seed| crate::api::read_seed(seed).ok());
        let mut doors = cx.has_header().then(|| opening_game(&STORIES[0], seed, cx)).flatten();
        doors.iter_mut().for_each(FreePlay::go_on);
        let is_paste_first = link.get("paste").map_or(link.get("input").is_some(), |_| link.is_on("paste"));
        Self { workspace: Workspace::for_any_game(link, cx), doors, is_paste_first }
    }

    fn paste_box(&self, ui: &Ui<Self>, heading: Markup) -> Markup {
        html! {
            div #paste {
                div.stack { (heading) p.rules { (ui.word("solve-lead")) } }
                (self.workspace.view(&ui.part(|solve| Some(&mut solve.workspace))))
            }
        }
    }
}

impl Screen for Solve {
    fn link(&self) -> Link {
        self.workspace.add_to_link(Link::to(SCREEN.name))
    }

    fn bookmark(&self) -> Link {
        self.workspace.add_to_bookmark(Link::to(SCREEN.name)).with("paste", u8::from(self.is_paste_first))
    }

    fn advance(&mut self, cx: &mut Context) {
        self.workspace.advance(cx);
    }

    fn needs_whole_core(&self) -> bool {
        self.workspace.has_text()
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        let (ui, title) = (&ui.of::<Self>(), ui.word("solve-heading"));
        let Some(doors) = &self.doors else { return self.paste_box(ui, ui.heading(&title)) };
        if self.is_paste_first {
            return html! { (self.paste_box(ui, ui.heading(&title))) (ways_in(ui)) };
        }
        let (is_wide, paste_box) = (ui.cx.width >= TWO_COLUMNS, self.paste_box(ui, html! { h2 { (title) } }));
        let why = html! { (ui.word("start-why")) " →" };
        html! {
            div.welcome.wide[is_wide] {
                div.stack #invitation {
                    (ui.heading(&ui.word("start-heading")))
                    (doors.view(&ui.part(|solve| solve.doors.as_mut())))
                    @if doors.rounds_played() > 0 { (ui.link_to(story_link(&STORIES[0]), "button why", why)) }
                }
                @if is_wide { (paste_box) }
            }
            (ways_in(ui))
            @if !is_wide { (paste_box) }
        }
    }
}

fn ways_in(ui: &Widgets) -> Markup {
    let other = |view: &str, title: &str, pieces: [Piece; 3]| {
        let teaser = ui.word(&format!("{view}-teaser"));
        ui.link_to(
            Link::to(view),
            "teaser",
            html! { (draw_all(&pieces)) strong { (ui.word(title)) } span { (teaser) } },
        )
    };
    let card = Piece::Card { rank: None, is_marked: false };
    html! {
        div.stack #ways-in {
            h2 { (ui.word("start-problems")) }
            (story_cards(ui))
            div.cards {
                (other("experiment", "start-own-game", [Piece::Die(6), Piece::Ball(7), card]))
                (other("library", "library-title", [Thing::Cake, Thing::Hat, Thing::Pawn].map(Piece::Thing)))
            }
        }
        div.panel.stack #teachers {
            h2 { (ui.word("start-teachers")) }
            p.rules { (ui.word("start-teachers-lead")) }
            ul.teacher-links { @for link in teachers::links(ui) { li { (link) } } }
        }
    }
}
