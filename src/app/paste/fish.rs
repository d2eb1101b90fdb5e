//! What the page offers for a pasted game of Go Fish: its replay, and finding a student's mistake.

use super::{App, Paste, Ui, fill_box, on_input, replay, workspace};
use crate::api::{Recognised, SAMPLES, Sample};
use crate::input::{self};
use crate::problems::go_fish::game::{Diagnosis, Game, Rule, generate};
use maud::{Markup, html};

#[derive(Default)]
pub struct Fish {
    /// How many moves the replay has played.
    pub moves: usize,
    /// What the reader said that the move just played would do.
    pub predicted: Option<Rule>,
    /// The student's output, if it was typed in its own box.
    pub output: String,
}

impl Paste {
    pub(super) fn game(&self) -> Option<&Game> {
        match &self.solved.as_ref()?.as_ref().ok()?.input {
            Recognised::GoFish(game) => Some(game),
            Recognised::Casino(_) => None,
        }
    }
}

fn samples() -> Vec<Sample> {
    SAMPLES.into_iter().filter(|sample| sample.name.starts_with("Go Fish")).collect()
}

pub fn open_game(app: &mut App) {
    fill_box(app, true, samples()[1].input);
}

pub fn game_view(ui: &Ui) -> Markup {
    html! { div.stack #game { h2 { (ui.word("whole-game")) } p.rules { (ui.word("whole-game-rules")) } } (workspace(ui, &samples())) }
}

pub fn generate_game(app: &mut App) {
    let seed = app.fresh_seed();
    on_input(app, generate(seed).to_string());
}

/// Under predict-first, the output waits until the replay has got there.
pub fn hides_answer(app: &App) -> bool {
    app.link.is_on("predict") && app.paste.game().is_some_and(|game| app.paste.fish.moves < game.replay().steps.len())
}

pub fn tools(ui: &Ui, game: &Game) -> Markup {
    html! {
        (replay::view(ui, &game.replay()))
        @if !hides_answer(ui.app) { (mistake_finder(ui, game)) }
    }
}

fn mistake_finder(ui: &Ui, game: &Game) -> Markup {
    let paste = &ui.app.paste;
    let output = &paste.fish.output;
    let block = if output.trim().is_empty() {
        input::Paste::new(&paste.text).ok().and_then(|pasted| pasted.output).map(Ok)
    } else {
        Some(input::Paste::output_alone(output))
    };
    html! {
        div.stack #mistake {
            h2 { (ui.word("find-mistake")) }
            div.columns {
                (ui.text_box("output", &ui.word("your-output"), output, 3, ui.on_text(|app, text| app.paste.fish.output = text)))
                div.stack aria-live="polite" {
                    @match block {
                        Some(Ok(block)) => (diagnosis(ui, &game.diagnose_pasted(block))),
                        Some(Err(error)) => (ui.alert(&error)),
                        None => p.muted.beside-box { (ui.word("find-mistake-hint")) },
                    }
                }
            }
        }
    }
}

fn diagnosis(ui: &Ui, diagnosis: &Diagnosis) -> Markup {
    let replay_button = |label: &str, moves: usize| {
        let show = move |app: &mut App| {
            (app.paste.fish.moves, app.paste.fish.predicted) = (moves, None);
            app.focus("#replay");
        };
        html! { p { (ui.button("show-move", "small", label, ui.on(show))) } }
    };
    html! {
        p.beside-box.right[diagnosis.correct] data-figure="correct" data-value=(diagnosis.correct) { strong { (ui.say(&diagnosis.summary)) } }
        @for finding in &diagnosis.findings {
            div.panel.stack data-mistake=(finding.mistake.kind()) {
                strong { (ui.say(&finding.mistake.title())) }
                p { (ui.say(&finding.explanation)) }
                @if let Some(moves) = finding.astray { (replay_button(&ui.word("show-move"), moves as usize)) }
            }
        }
        @if !diagnosis.correct && diagnosis.findings.is_empty() { (replay_button(&ui.word("show-replay"), 0)) }
    }
}
