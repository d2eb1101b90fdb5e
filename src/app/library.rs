//! The library's index: a card for each game, by topic and age.

use super::parts::{AnyUi, Context, Link, Screen, ScreenKind, Widgets};
use crate::classics::{CLASSICS, Classic, TOPICS};
use crate::input::read_whole;
use crate::present::picture::draw_all;
use maud::{Markup, html};

pub static SCREEN: ScreenKind =
    ScreenKind { name: "library", options: &["age"], open: |link, cx| Box::new(Library::open(link, cx)) };

const AGES: [u32; 2] = [11, 14];

struct Library {
    /// Games for older readers are left out.
    age: Option<u32>,
}

impl Library {
    fn open(link: &Link, cx: &mut Context) -> Self {
        let age = link.get("age").and_then(|age| cx.report(read_whole("age", age, AGES[0].into()..=99)));
        Self { age: age.map(|age| age as u32) }
    }

    /// The easiest first.
    fn games(&self, topic: &str) -> Vec<Classic> {
        let mut games: Vec<Classic> = Vec::new();
        for &game in
            CLASSICS.iter().filter(|game| game.topic() == topic && self.age.is_none_or(|age| game.age() <= age))
        {
            games.insert(games.partition_point(|easier| easier.age() <= game.age()), game);
        }
        games
    }
}

impl Screen for Library {
    fn link(&self) -> Link {
        Link::to(SCREEN.name).with_some("age", self.age)
    }

    fn needs_late_words(&self) -> bool {
        true
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        let ui = ui.of::<Self>();
        let filter = |age: Option<u32>| {
            let label = age.map_or(msg!("library-all"), |age| msg!("library-for-age", age = age));
            let choose = ui.on(move |library, _| library.age = age);
            html! {
                button.small type="button" data-action="filter-age" aria-pressed=(self.age == age) data-click=(choose) {
                    (ui.say(&label))
                }
            }
        };
        let topics = TOPICS.map(|topic| (topic, self.games(topic)));
        html! {
            div.stack {
                (ui.heading(&ui.word("library-title")))
                p.rules { (ui.word("library-lead")) }
                div.row.filters.no-print { (filter(None)) @for age in AGES { (filter(Some(age))) } }
            }
            @for (topic, games) in topics.iter().filter(|(_, games)| !games.is_empty()) {
                div.stack id={ "topic-" (topic) } {
                    h2 { (ui.word(&format!("topic-{topic}"))) }
                    div.cards.games { @for &game in games { (card(&ui, game)) } }
                }
            }
        }
    }
}

fn card(ui: &Widgets, game: Classic) -> Markup {
    let content = html! {
        (draw_all(&game.picture()))
        strong { (ui.say(&game.title())) }
        span { (ui.say(&game.words("teaser"))) }
        span.badge { (ui.say(&msg!("library-from-age", age = game.age()))) }
    };
    ui.link_to(Link::to("experiment").with("name", game.name), "teaser", content)
}
