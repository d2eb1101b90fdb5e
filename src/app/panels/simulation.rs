//! The count of trials, the buttons that add to it, and the seed.

use crate::api::read_seed;
use crate::app::parts::Widgets;
use crate::message::Notice;
use crate::simulate::MOST_TRIALS;
use maud::{Markup, html};

const STEPS: [u64; 4] = [1, 100, 10_000, 1_000_000];

pub struct SimulationPanel<'a> {
    pub trials: u64,
    pub target: u64,
    pub seed: u64,
    /// The seed's field as it was typed, which may hold no valid seed.
    pub typed_seed: Option<&'a str>,
    pub error: Option<&'a Notice>,
    /// The trial that "+1" added last.
    pub watched: Markup,
    pub footer: Markup,
    /// Gets a number of trials.
    pub add: usize,
    pub stop: usize,
    pub reset: usize,
    pub reseed: usize,
    pub set_seed: usize,
}

impl SimulationPanel<'_> {
    pub fn view(self, ui: &Widgets) -> Markup {
        let Self { trials, target, .. } = self;
        let add = |action: &str, class: &str, label: &str, trials: u64| {
            ui.button_if(target < MOST_TRIALS, action, class, label, ui.send(self.add, trials.to_string()))
        };
        let seed = self.typed_seed.map_or_else(|| self.seed.to_string(), String::from);
        let done = (target < MOST_TRIALS).then_some(trials);
        html! {
            div.panel.stack #simulation role="group" aria-label=(ui.word("simulation")) {
                div.count {
                    strong data-trials=(trials) { span.key.played {} (ui.say(&msg!("trials-played", trials = trials))) }
                    @if trials < target { progress aria-label=(ui.word("simulation")) max=(target) value=[done] {} }
                }
                div.row {
                    @for step in STEPS { (add(&format!("add-{step}"), "again", &format!("+{}", ui.show(step)), step)) }
                    @if trials < target {
                        (ui.button("stop", "primary", &ui.word("stop"), self.stop))
                    } @else {
                        (add("keep-going", "primary", &ui.word("keep-going"), MOST_TRIALS))
                    }
                }
                @if let Some(error) = self.error { (ui.alert(error)) }
                div #watched aria-live="polite" { (self.watched) }
                div.row.seed {
                    (ui.button("reset", "small", &ui.word("reset-trials"), self.reset))
                    (ui.button("reseed", "small again", &ui.word("reseed"), self.reseed))
                    (ui.field("text", "seed", &ui.word("seed"), &seed, self.set_seed))
                }
                p.muted.small-print { (ui.word("seed-meaning")) }
                @if let Some(Err(error)) = self.typed_seed.map(read_seed) { (ui.alert(&error)) }
                (self.footer)
            }
        }
    }
}
