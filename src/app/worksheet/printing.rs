//! What the worksheets of every format share: the class, the seed, the key and the printed page.

use crate::api::read_seed;
use crate::app::parts::{Context, Effect, Link, Ui, Widgets};
use crate::input::read_whole;
use crate::message::Result;
use crate::simulate::DEFAULT_SEED;
use crate::teach::worksheet::MOST_STUDENTS;
use maud::{Markup, html};

const DEFAULT_STUDENTS: &str = "4";

pub struct Printing {
    /// Each of these two is as it was typed, and none until then.
    students: Option<String>,
    seed: Option<String>,
    pub is_key: bool,
}

impl Printing {
    pub fn open(link: &Link, cx: &mut Context) -> Self {
        // A sheet and its key must agree, so a random seed is fixed at once.
        let seed =
            link.get("seed").map(|seed| if seed == "random" { cx.fresh_seed().to_string() } else { seed.into() });
        Self { students: link.get("students").map(Into::into), seed, is_key: link.is_on("key") }
    }

    pub fn seed(&self) -> Result<u64> {
        self.seed.as_deref().map_or(Ok(DEFAULT_SEED), read_seed)
    }

    pub fn students(&self) -> Result<u32> {
        let typed = self.students.as_deref().unwrap_or(DEFAULT_STUDENTS);
        read_whole(msg!("worksheet-students"), typed, 1..=MOST_STUDENTS.into()).map(|count| count as u32)
    }

    pub fn add_to(&self, link: Link, questions: Option<&String>) -> Link {
        (link.with_some("students", self.students.as_ref()).with_some("questions", questions))
            .with_some("seed", self.seed.as_ref())
            .with_flag("key", self.is_key)
    }

    /// With a format's own field and button.
    pub fn view(&self, ui: &Ui<Self>, field: Markup, button: Markup, has_sheets: bool) -> Markup {
        let students = self.students.as_deref().unwrap_or(DEFAULT_STUDENTS);
        let seed = self.seed.clone().unwrap_or_else(|| DEFAULT_SEED.to_string());
        let set_students = ui.on_text(|printing, _, text| printing.students = Some(text));
        let set_seed = ui.on_text(|printing, _, text| printing.seed = Some(text));
        let reseed = ui.on(|printing, cx| printing.seed = Some(cx.fresh_seed().to_string()));
        let show_key = ui.on_text(|printing, _, on| printing.is_key = !on.is_empty());
        let print = ui.ask(|cx| cx.effects.push(Effect::Print));
        html! {
            div.row.bottom {
                (ui.field("number", "students", &ui.word("worksheet-students"), students, set_students))
                (field)
                (ui.field("text", "seed", &ui.word("seed"), &seed, set_seed))
                (ui.button("reseed", "again", &ui.word("reseed"), reseed))
            }
            div.row {
                (ui.button_if(has_sheets, "print", "primary", &ui.word("print"), print))
                (button)
                (ui.checkbox("key", &ui.word("worksheet-key"), self.is_key, show_key))
            }
        }
    }
}

/// One student's questions, or their answers.
pub fn sheet(ui: &Widgets, variant: u32, seed: u64, is_key: bool, items: Vec<Markup>) -> Markup {
    let heading = if is_key { "worksheet-key-heading" } else { "worksheet-heading" };
    html! {
        div.sheet.stack.questions[!is_key] data-variant=(variant) {
            h2 { (ui.say(&msg!(heading, variant = variant, seed = seed.to_string()))) }
            @if !is_key { p.muted { (ui.word("worksheet-name")) } }
            ol { @for item in items { li { (item) } } }
        }
    }
}
