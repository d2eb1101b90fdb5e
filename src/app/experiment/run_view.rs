//! The simulation's panel, and the trial that "+1" has added.

use super::{ProgramLab, ProgramUi};
use crate::api::read_seed;
use crate::app::panels::SimulationPanel;
use crate::app::parts::{Context, Panel, Screen, Seed};
use crate::findings::ExperimentForm;
use crate::message::Value;
use maud::{Markup, html};

pub fn view(own: ProgramUi) -> Markup {
    let ProgramUi { ui, lab, results, .. } = own;
    let reseed = ui.on(|lab, cx| {
        let seed = cx.fresh_seed();
        set_seed(lab, cx, seed.to_string());
    });
    let reset = ui.on(|lab, cx| {
        lab.save(cx);
        lab.replay(0, cx);
    });
    let show_path = ui.ask(|cx| {
        cx.set_open("why", true);
        cx.focus("#tree");
    });
    let has_tree = lab.is_revealed() && ui.cx.options.shows(Panel::Why);
    let watched = watched(own).map(|trial| {
        let show_path = ui.button("show-path", "small", &ui.word("program-show-path"), show_path);
        html! { (trial) @if has_tree { p { (show_path) } } }
    });
    let panel = SimulationPanel {
        trials: results.run.tally.trials,
        target: results.run.target,
        seed: lab.wish.seed.number(),
        typed_seed: lab.wish.typed_seed.as_deref(),
        error: None,
        watched: watched.unwrap_or_default(),
        footer: html! {},
        add: ui.on_text(|lab, cx, trials| lab.add_trials(trials.parse().unwrap_or(0), cx)),
        stop: ui.on(|lab, _| lab.stop()),
        reset,
        reseed,
        set_seed: ui.on_text(set_seed),
    };
    panel.view(ui)
}

/// Its draws, and what came of them.
pub fn watched(ProgramUi { ui, results, wording, .. }: ProgramUi) -> Option<Markup> {
    let trial = results.run.watched.as_ref()?.1.value()?;
    let is_script = matches!(results.outline()?.form, ExperimentForm::Script { .. });
    let named = |(question, result): &(String, Value)| match wording.name(question).filter(|_| !is_script) {
        Some(name) => ui.say(&msg!("program-named", what = name, name = result.clone())),
        None => ui.lang.show(result),
    };
    let said = match trial.results.as_deref() {
        None => msg!("program-trial-unfinished"),
        Some([]) if is_script => msg!("program-trial-adds-nothing"),
        Some([]) => msg!("program-trial-uncounted"),
        Some(results) => msg!("program-trial-gave", results = Vec::from_iter(results.iter().map(named)).join("; ")),
    };
    Some(html! {
        div.scene {
            p.draws {
                span.muted { (ui.word("program-draws")) }
                @for (line, value) in &trial.draws {
                    " " span.draw title=(ui.say(&msg!("tree-line", line = *line))) { (value) }
                }
                @if trial.has_more_draws { " …" }
            }
            p { (ui.say(&said)) }
        }
    })
}

fn set_seed(lab: &mut ProgramLab, cx: &mut Context, text: String) {
    if let Ok(seed) = read_seed(&text) {
        lab.save(cx);
        lab.wish.seed = Seed::Named(seed);
        lab.wish.shorten();
        lab.replay(lab.wish.trials, cx);
    }
    lab.wish.typed_seed = Some(text);
}
