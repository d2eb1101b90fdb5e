use super::{Lab, LabUi};
use crate::api::read_seed;
use crate::app::parts::{Context, Link, Screen, Seed};
use crate::present::picture::draw_all;
use crate::simulate::MOST_TRIALS;
use maud::{Markup, html};

const STEPS: [u64; 4] = [1, 100, 10_000, 1_000_000];

pub fn view(LabUi { ui, lab, .. }: LabUi) -> Markup {
    let (run, progress) = (&lab.run, &lab.run.progress);
    let trials = progress.tally.trials;
    let add = |action: &str, class: &str, label: &str, trials: u64| {
        ui.button_if(
            progress.target() < MOST_TRIALS,
            action,
            class,
            label,
            ui.on(move |lab, cx| lab.add_trials(trials, cx)),
        )
    };
    let reset = ui.on(|lab, cx| {
        lab.save(cx);
        lab.run.wanted = 0;
        lab.restart_run(cx);
    });
    let reseed = ui.on(|lab, cx| {
        let seed = cx.fresh_seed();
        set_seed(lab, cx, seed.to_string());
    });
    let seed = run.typed_seed.clone().unwrap_or_else(|| run.seed.number().to_string());
    let done = (!run.is_endless()).then_some(trials);
    let watched = run.watched.as_ref().and_then(|(number, scene)| Some((number, scene.value()?)));
    let offer = |kept: Link| {
        let label = ui.say(&msg!("earlier-run", trials = kept.number::<u64>("trials").unwrap_or(0)));
        ui.button("earlier-run", "small", &label, ui.on(move |lab, cx| lab.bring_back_run(&kept, cx).unwrap_or(())))
    };
    html! {
        div.panel.stack #simulation role="group" aria-label=(ui.word("simulation")) {
            div.count {
                strong data-trials=(trials) { span.key.played {} (ui.say(&msg!("trials-played", trials = trials))) }
                @if progress.is_running() {
                    progress aria-label=(ui.word("simulation")) max=(progress.target()) value=[done] {}
                }
            }
            div.row {
                @for step in STEPS { (add(&format!("add-{step}"), "again", &format!("+{}", ui.show(step)), step)) }
                @if progress.is_running() {
                    (ui.button("stop", "primary", &ui.word("stop"), ui.on(|lab, _| lab.run.stop())))
                } @else {
                    (add("keep-going", "primary", &ui.word("keep-going"), MOST_TRIALS))
                }
            }
            @if let Some(error) = &run.error { (ui.alert(error)) }
            div #watched aria-live="polite" {
                @if let Some((number, scene)) = watched {
                    div.scene id={ "trial-" (number) } { (draw_all(&scene.pieces)) p { (ui.say(&scene.caption)) } }
                }
            }
            div.row.seed {
                (ui.button("reset", "small", &ui.word("reset-trials"), reset))
                (ui.button("reseed", "small again", &ui.word("reseed"), reseed))
                (ui.field("text", "seed", &ui.word("seed"), &seed, ui.on_text(set_seed)))
            }
            p.muted.small-print { (ui.word("seed-meaning")) }
            @if let Some(Err(error)) = run.typed_seed.as_deref().map(read_seed) { (ui.alert(&error)) }
            @for kept in lab.earlier_runs(ui.cx) { p { (offer(kept)) } }
        }
    }
}

fn set_seed(lab: &mut Lab, cx: &mut Context, text: String) {
    if let Ok(seed) = read_seed(&text) {
        lab.save(cx);
        lab.run.seed = Seed::Named(seed);
        lab.run.shorten();
        lab.restart_run(cx);
    }
    lab.run.typed_seed = Some(text);
}
