use super::{Lab, LabUi};
use crate::api::read_seed;
use crate::app::panels::SimulationPanel;
use crate::app::parts::{Context, Link, Screen, Seed};
use crate::present::picture::draw_all;
use maud::{Markup, html};

pub fn view(LabUi { ui, lab, .. }: LabUi) -> Markup {
    let (run, progress) = (&lab.run, &lab.run.progress);
    let reset = ui.on(|lab, cx| {
        lab.save(cx);
        lab.run.wanted = 0;
        lab.restart_run(cx);
    });
    let reseed = ui.on(|lab, cx| {
        let seed = cx.fresh_seed();
        set_seed(lab, cx, seed.to_string());
    });
    let watched = run.watched.as_ref().and_then(|(number, scene)| Some((number, scene.value()?)));
    let offer = |kept: Link| {
        let label = ui.say(&msg!("earlier-run", trials = kept.number::<u64>("trials").unwrap_or(0)));
        ui.button("earlier-run", "small", &label, ui.on(move |lab, cx| lab.bring_back_run(&kept, cx).unwrap_or(())))
    };
    let watched = html! {
        @if let Some((number, scene)) = watched {
            div.scene id={ "trial-" (number) } { (draw_all(&scene.pieces)) p { (ui.say(&scene.caption)) } }
        }
    };
    let panel = SimulationPanel {
        trials: progress.tally.trials,
        target: progress.target(),
        seed: run.seed.number(),
        typed_seed: run.typed_seed.as_deref(),
        error: run.error.as_ref(),
        watched,
        footer: html! { @for kept in lab.earlier_runs(ui.cx) { p { (offer(kept)) } } },
        add: ui.on_text(|lab, cx, trials| lab.add_trials(trials.parse().unwrap_or(0), cx)),
        stop: ui.on(|lab, _| lab.run.stop()),
        reset,
        reseed,
        set_seed: ui.on_text(set_seed),
    };
    panel.view(ui)
}

fn set_seed(lab: &mut Lab, cx: &mut Context, text: String) {
    if let Ok(seed) = read_seed(&text) {
        lab.save(cx);
        lab.run.seed = Seed::Named(seed);
        lab.run.shorten();
        lab.set_stage(cx);
        lab.restart_run(cx);
    }
    lab.run.typed_seed = Some(text);
}
