//! The start view: contest input in, the contest's output out.

use super::parts::{AnyUi, Context, Link, Screen, ScreenKind, Widgets};
use super::workspace::Workspace;
use crate::model::Problem;
use crate::present::picture::{Piece, draw, draw_all};
use crate::present::things::Thing;
use maud::{Markup, html};

pub static SCREEN: ScreenKind =
    ScreenKind { name: "solve", options: &[], open: |link, cx| Box::new(Solve(Workspace::for_any_game(link, cx))) };

struct Solve(Workspace);

impl Screen for Solve {
    fn link(&self) -> Link {
        self.0.add_to_link(Link::to(SCREEN.name))
    }

    fn bookmark(&self) -> Link {
        self.0.add_to_bookmark(Link::to(SCREEN.name))
    }

    fn advance(&mut self, cx: &mut Context) {
        self.0.advance(cx);
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        html! {
            div.stack { (ui.heading(&ui.word("solve-heading"))) p.rules { (ui.word("solve-lead")) } }
            (self.0.view(&ui.of::<Self>().part(|solve| Some(&mut solve.0))))
            @if ui.cx.has_header() && !self.0.has_game() { (lab_cards(ui)) }
        }
    }
}

fn lab_cards(ui: &Widgets) -> Markup {
    let card = |problem: &Problem| {
        let content = html! {
            (draw(problem.emblem))
            strong { (ui.say(&problem.title)) }
            @if let Some(teaser) = &problem.teaser { span { (ui.say(teaser)) } }
        };
        ui.link_to(Link::to(problem.name()), "teaser", content)
    };
    let other = |view: &str, pieces: [Piece; 3]| {
        let (title, teaser) = (ui.say(&ui.title_of(view)), ui.word(&format!("{view}-teaser")));
        ui.link_to(Link::to(view), "teaser", html! { (draw_all(&pieces)) strong { (title) } span { (teaser) } })
    };
    html! {
        div.stack #labs {
            h2 { (ui.word("or-explore")) }
            div.cards { @for problem in ui.cx.problems.listed() { (card(problem)) } }
            div.cards {
                (other("library", [Thing::Cake, Thing::Hat, Thing::Pawn].map(Piece::Thing)))
                (other("experiment", [Piece::Die(6), Piece::Ball(7), Piece::Card { rank: None, is_marked: false }]))
            }
        }
    }
}
