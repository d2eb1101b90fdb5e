//! A set of questions that a teacher puts together from any games.

use super::item::SetItem;
use super::printing::{self, Printing};
use super::{FORMAT, SCREEN, item_view};
use crate::app::parts::{AnyUi, Change, Context, Draft, Link, Screen, Ui, Widgets};
use crate::classics::{CLASSICS, Classic, TOPICS};
use crate::model::Problem;
use crate::teach::program::{Variant, dealt, moodle_xml};
use crate::teach::worksheet::MOST_QUESTIONS;
use maud::{Markup, html};

/// What a teacher's first set has.
const EXAMPLES: [&str; 3] = ["two-dice", "doors", "ludo"];

pub struct QuestionSet {
    items: Vec<SetItem>,
    /// The items' link. Someone else's set becomes a version only once it is changed.
    draft: Draft,
    printing: Printing,
    /// The game that "Add" would add.
    offered: String,
}

fn game_link(name: &str) -> Link {
    SetItem::first_link(&Link::to("experiment").with("name", name))
}

fn items_link(items: impl Iterator<Item = Link>) -> Link {
    let mut link = Link::to(SCREEN.name).with("format", FORMAT);
    link.pairs.extend(items.map(|item| ("item".into(), item.to_string())));
    link
}

impl QuestionSet {
    /// A link with no questions in it opens the teacher's own.
    pub fn open(link: &Link, cx: &mut Context) -> Self {
        let examples = EXAMPLES.into_iter().filter(|_| link.get("add").is_none()).map(game_link);
        let mut draft = Draft::open_pinned(SCREEN.name, &items_link(examples).to_string(), &mut cx.store);
        if link.get("item").is_some() {
            draft.show(&items_link(link.all("item").map(Link::parse)).to_string());
        }
        let mut set = Self { items: Vec::new(), draft, printing: Printing::open(link, cx), offered: "dice".into() };
        set.read_draft();
        if let Some(game) = link.get("add") {
            set.add(SetItem::first_link(&Link::parse(game)), cx);
        }
        set
    }

    /// An item that is still there keeps what has been worked out for it.
    fn read_draft(&mut self) {
        let mut old = std::mem::take(&mut self.items);
        for link in Link::parse(self.draft.text()).all("item").take(MOST_QUESTIONS as usize).map(Link::parse) {
            let known = old.iter().position(|item| item.link == link).map(|at| old.remove(at));
            self.items.push(known.unwrap_or_else(|| SetItem::new(link)));
        }
    }

    fn edit(&mut self, change: Change, cx: &mut Context, edit: impl FnOnce(&mut Vec<SetItem>)) {
        edit(&mut self.items);
        let link = items_link(self.items.iter().map(|item| item.link.clone()));
        self.draft.change(link.to_string().into(), change, cx);
    }

    fn add(&mut self, link: Link, cx: &mut Context) {
        if self.items.len() >= MOST_QUESTIONS as usize {
            return cx.alert(error!("too-many-items", limit = MOST_QUESTIONS));
        }
        self.edit(Change::Replace, cx, |items| items.push(SetItem::new(link)));
        cx.focus(&format!("#item-{}", self.items.len()));
    }

    /// Each question's title and variants, once all are there.
    fn questions(&self, cx: &Context) -> Option<Vec<(String, Vec<Variant>)>> {
        let question = |item: &SetItem| Some((item.title(cx.lang), item.variants(cx.lang)?));
        self.items.iter().map(question).collect::<Option<Vec<_>>>().filter(|questions| !questions.is_empty())
    }

    fn save_for_moodle(&mut self, cx: &mut Context) {
        if let (Some(questions), Ok(seed)) = (self.questions(cx), self.printing.seed()) {
            cx.download("kocka-moodle.xml", moodle_xml(&format!("Kocka {seed}"), &questions, cx.lang));
        }
    }

    fn item(&self, ui: &Ui<Self>, at: usize) -> Markup {
        let relink =
            ui.on_text(move |set, cx, link| set.edit(Change::Edit, cx, |items| items[at].link = Link::parse(&link)));
        let move_up = ui.on(move |set, cx| {
            set.edit(Change::Replace, cx, |items| items.swap(at - 1, at));
            cx.focus(&format!("#item-{at}"));
        });
        let remove = ui.on(move |set, cx| {
            set.edit(Change::Replace, cx, |items| drop(items.remove(at)));
            cx.focus("[data-action=undo]");
        });
        let buttons = html! {
            @if at > 0 { (ui.button("move-up", "small", &ui.word("lesson-move-up"), move_up)) }
            (ui.button("remove-item", "small", &ui.word("lesson-remove"), remove))
        };
        item_view::view(ui, at + 1, &self.items[at], relink, buttons)
    }

    fn adder(&self, ui: &Ui<Self>) -> Markup {
        let choose = ui.on_text(|set, _, name| set.offered = name);
        let labs = ui.cx.problems.listed().iter().map(Problem::name).filter_map(|name| Classic::named(name).ok());
        let of_topic = |topic: &str| CLASSICS.iter().copied().filter(|game| game.topic() == topic).collect();
        let topics = TOPICS.map(|topic| (format!("topic-{topic}"), of_topic(topic)));
        let groups = std::iter::once(("topic-contest".to_owned(), Vec::from_iter(labs))).chain(topics);
        let option = |game: Classic| {
            html! { option value=(game.name) selected[game.name == self.offered] { (ui.say(&game.title())) } }
        };
        let add = ui.on(|set, cx| set.add(game_link(&set.offered), cx));
        let turn = |turn: fn(&mut Draft, &mut Context)| {
            ui.on(move |set, cx| {
                turn(&mut set.draft, cx);
                set.read_draft();
            })
        };
        html! {
            div.row.bottom {
                label.field {
                    span { (ui.word("sheet-game")) }
                    select name="game" data-input=(choose) {
                        @for (label, games) in groups {
                            optgroup label=(ui.word(&label)) { @for game in games { (option(game)) } }
                        }
                    }
                }
                (ui.button("add-item", "", &ui.word("sheet-add"), add))
                (ui.undo_buttons(&self.draft, "", turn(Draft::undo), turn(Draft::redo)))
            }
            p.muted.rules { (ui.word("sheet-own-game")) }
        }
    }

    fn sheets(&self, ui: &Widgets) -> Markup {
        let (seed, students) = match self.printing.seed().and_then(|seed| Ok((seed, self.printing.students()?))) {
            Ok(class) => class,
            Err(error) => return ui.alert(&error),
        };
        let Some(questions) = self.questions(ui.cx) else {
            let is_stuck = self.items.is_empty() || self.items.iter().any(|item| item.error().is_some());
            return if is_stuck {
                html! { p.muted { (ui.word("sheet-not-ready")) } }
            } else {
                ui.waiting()
            };
        };
        let deal =
            |(at, (_, variants)): (usize, &(String, Vec<Variant>))| dealt(variants.len(), students as usize, seed, at);
        let (deals, is_key): (Vec<_>, _) = (questions.iter().enumerate().map(deal).collect(), self.printing.is_key);
        let sheet = |student: usize| {
            let own = questions.iter().zip(&deals).map(|((_, variants), deal)| &variants[deal[student]]);
            let items = own.map(|variant| if is_key { answer(ui, variant) } else { question(variant) });
            printing::sheet(ui, student as u32 + 1, seed, is_key, items.collect())
        };
        html! { div.sheets { @for student in 0..students as usize { (sheet(student)) } } }
    }
}

fn question(Variant { rules, code, question, .. }: &Variant) -> Markup {
    html! { @if let Some(code) = code { pre.program { (code) } } (rules.join(" ")) " " strong { (question) } }
}

fn answer(ui: &Widgets, Variant { label, unit, exact, .. }: &Variant) -> Markup {
    html! { (label) ": " (ui.figure("answer", *unit, exact, None)) }
}

impl Screen for QuestionSet {
    fn link(&self) -> Link {
        self.printing.add_to(Link::parse(self.draft.text()), None)
    }

    fn bookmark(&self) -> Link {
        if self.draft.is_stored() { self.printing.add_to(items_link(std::iter::empty()), None) } else { self.link() }
    }

    fn advance(&mut self, cx: &mut Context) {
        if let Ok(seed) = self.printing.seed() {
            self.items.iter_mut().for_each(|item| item.advance(seed, cx));
        }
    }

    fn can_wait(&self) -> bool {
        self.items.iter().any(SetItem::is_working)
    }

    fn needs_late_words(&self) -> bool {
        true
    }

    fn view(&self, ui: &AnyUi) -> Markup {
        let ui = &ui.of::<Self>();
        let is_solved = |item: &SetItem| item.is_solved() && item.error().is_none();
        let has_questions = !self.items.is_empty() && self.items.iter().all(is_solved) && self.printing.seed().is_ok();
        let has_sheets = has_questions && self.printing.students().is_ok();
        let is_ready = has_questions && self.items.iter().all(SetItem::is_explained);
        let moodle = ui.button_if(is_ready, "save-moodle", "", &ui.word("moodle-save"), ui.on(Self::save_for_moodle));
        html! {
            div.stack.no-print {
                (ui.heading(&ui.word("sheet-heading")))
                p.rules { (ui.word("sheet-lead")) }
                @for at in 0..self.items.len() { (self.item(ui, at)) }
                (self.adder(ui))
            }
            div.stack.no-print {
                p.rules { (ui.word("worksheet-lead")) }
                (self.printing.view(&ui.part(|set| Some(&mut set.printing)), html! {}, moodle, has_sheets))
                p.muted.rules { (ui.word("moodle-import")) }
            }
            (self.sheets(ui))
        }
    }
}
