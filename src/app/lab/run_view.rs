use super::{App, Bench, run};
use crate::api::read_seed;
use crate::present::picture::draw_all;
use crate::simulate::MOST_TRIALS;
use maud::{Markup, html};

const STEPS: [u64; 4] = [1, 100, 10_000, 1_000_000];

pub fn view(Bench { ui, lab, .. }: Bench) -> Markup {
    let (run, progress) = (&lab.run, &lab.run.progress);
    let trials = progress.tally.trials;
    let has_room = progress.target() < MOST_TRIALS;
    let stop = |app: &mut App| {
        run::stop(app);
        run::write_link(app);
    };
    let reseed = |app: &mut App| {
        let seed = app.fresh_seed();
        set_seed(app, seed.to_string());
    };
    html! {
        div.panel.stack #simulation role="group" aria-label=(ui.word("simulation")) {
            div.count {
                strong data-trials=(trials) { span.key.played {} (ui.say(&msg!("trials-played", trials = trials))) }
                @if progress.is_running() {
                    progress aria-label=(ui.word("simulation")) max=(progress.target()) value=[(!run.is_endless()).then_some(trials)] {}
                }
            }
            div.row {
                @for step in STEPS {
                    (ui.button_if(has_room, &format!("add-{step}"), "", &format!("+{}", ui.show(step)), ui.on(move |app| run::add(app, step))))
                }
                @if progress.is_running() {
                    (ui.button("stop", "primary", &ui.word("stop"), ui.on(stop)))
                } @else {
                    (ui.button_if(has_room, "keep-going", "primary", &ui.word("keep-going"), ui.on(|app| run::add(app, MOST_TRIALS))))
                }
            }
            div #watched aria-live="polite" {
                @if let Some((number, scene)) = &run.watched {
                    div.scene id={ "trial-" (number) } { (draw_all(&scene.pieces)) p { (ui.say(&scene.caption)) } }
                }
            }
            div.row.seed {
                (ui.button("reset", "small", &ui.word("reset-trials"), ui.on(|app| run::set_wanted(app, 0))))
                (ui.button("reseed", "small", &ui.word("reseed"), ui.on(reseed)))
                (ui.field("text", "seed", &ui.word("seed"), &run.typed_seed.clone().unwrap_or_else(|| run.seed.to_string()), ui.on_text(set_seed)))
            }
            @if let Some(Err(error)) = run.typed_seed.as_deref().map(read_seed) { (ui.alert(&error)) }
        }
    }
}

fn set_seed(app: &mut App, text: String) {
    let seed = read_seed(&text);
    app.change_lab(|lab| lab.run.typed_seed = Some(text));
    if let Ok(seed) = seed {
        app.link.set("seed", seed);
        app.change_lab(|lab| {
            lab.run.seed = seed;
            lab.run.shorten();
        });
        run::restart(app);
    }
}
