//! The paste box: contest input in, the contest's output out.

mod fish;
mod replay;

pub use fish::{game_view, open_game};

use super::widgets::{fits_text_box, visible_part};
use super::{App, Effect, Job, Link, Screen, Ui};
use crate::api::{Recognised, SAMPLES, Sample, Solved};
use crate::input::{LINK_LIMIT, check_size};
use crate::message::{Notice, Place, Result};
use crate::present::picture::draw;
use crate::problems::PROBLEMS;
use maud::{Markup, html};

pub static SCREEN: Screen = Screen { name: "solve", options: &[], open, view };

/// A contest's input has at most 2,000 short lines.
const LIGHT_BYTES: usize = 20_000;

/// Text that grows by this much at once was pasted. Selecting an error while someone types would cost him his text.
const PASTED_BYTES: usize = 4;

#[derive(Default)]
pub struct Paste {
    text: String,
    /// None while the box is empty, or the answer is being worked out.
    solved: Option<Result<Solved>>,
    fish: fish::Fish,
    /// The Go Fish lab has a box of its own. While either is shown, the other's text waits here.
    other_text: String,
    is_in_lab: bool,
}

impl Paste {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn rewind(&mut self) {
        (self.fish.moves, self.fish.predicted) = (0, None);
    }
}

fn open(app: &mut App) {
    fill_box(app, false, "");
}

/// Opens the box on the link's text, or else on `default`.
fn fill_box(app: &mut App, is_in_lab: bool, default: &str) {
    let paste = &mut app.paste;
    if std::mem::replace(&mut paste.is_in_lab, is_in_lab) != is_in_lab {
        std::mem::swap(&mut paste.text, &mut paste.other_text);
    }
    // A long text is in no link, and must not be lost on the way back to it.
    let long = Some(std::mem::take(&mut paste.text)).filter(|text| text.len() > LINK_LIMIT);
    let linked = linked_input(app);
    let is_linked = linked.is_some();
    set_text(app, linked.or(long).unwrap_or_else(|| default.to_owned()), false);
    app.paste.fish.output.clear();
    if !is_linked {
        app.link.remove("input");
    }
}

/// The link's `input`, unless it is past the limit, which is reported.
pub fn linked_input(app: &mut App) -> Option<String> {
    let text = app.link.get("input")?.to_owned();
    app.report(if text.len() > LINK_LIMIT { Err(error!("link-too-long", limit = LINK_LIMIT)) } else { Ok(text) })
}

fn set_text(app: &mut App, text: String, selects_error: bool) {
    app.link.put("input", (1..=LINK_LIMIT).contains(&text.len()).then(|| text.clone()));
    app.paste.solved = None;
    app.paste.rewind();
    app.cancel("solve");
    if !text.trim().is_empty() {
        app.work("solve", Job::Solve(text.clone()), text.len() <= LIGHT_BYTES, move |app, solved: Result<Solved>| {
            if let Some(place) = solved.as_ref().err().and_then(|error| error.place).filter(|_| selects_error) {
                select(app, place);
            }
            app.paste.solved = Some(solved);
        });
    }
    app.paste.text = text;
}

fn on_input(app: &mut App, text: String) {
    app.error = check_size(text.len() as u64).err();
    if app.error.is_none() {
        let old = &app.paste.text;
        let same_start = old.bytes().zip(text.bytes()).take_while(|(a, b)| a == b).count();
        let same_end = old.bytes().rev().zip(text.bytes().rev()).take_while(|(a, b)| a == b).count();
        let is_pasted = text.len().saturating_sub(same_start + same_end) >= PASTED_BYTES;
        if is_pasted {
            app.paste.fish.output.clear();
        }
        set_text(app, text, is_pasted);
    }
}

fn select(app: &mut App, place: Place) {
    app.effects.push(Effect::Select { name: "input", place });
}

fn view(ui: &Ui) -> Markup {
    html! {
        div.stack {
            (ui.heading(&ui.word("solve-heading")))
            p.rules { (ui.word("solve-lead")) }
        }
        (workspace(ui, &SAMPLES))
        @if ui.app.has_header() && ui.app.paste.game().is_none() { (lab_cards(ui)) }
    }
}

/// The box and the answer, and for a game of Go Fish its replay.
fn workspace(ui: &Ui, samples: &[Sample]) -> Markup {
    let paste = &ui.app.paste;
    html! {
        div.row.no-print #samples {
            span.muted { (ui.word("samples")) }
            @for &sample in samples {
                (ui.button("sample", "small", &sample_name(ui, sample), ui.on(move |app| on_input(app, sample.input.into()))))
            }
        }
        div.columns #workspace {
            div.stack {
                (ui.text_box("input", &ui.word("input"), &paste.text, 10, ui.on_text(on_input)))
                div.row.no-print {
                    (ui.file_button("file", &ui.word("open-file"), ui.on_text(on_input)))
                    (ui.button("generate", "small", &ui.word("generate-game"), ui.on(fish::generate_game)))
                }
                @if paste.text.len() > LINK_LIMIT { p.muted { (ui.word("not-in-link")) } }
            }
            div.stack { (answer(ui, paste)) }
        }
        @if let Some(game) = paste.game() { (fish::tools(ui, game)) }
    }
}

fn sample_name(ui: &Ui, sample: Sample) -> String {
    match sample.name {
        "A" => format!("A · {}", ui.word("dice-title")),
        "B" => format!("B · {}", ui.word("doors-title")),
        "C" => format!("C · {}", ui.word("coins-title")),
        name => name.to_owned(),
    }
}

fn answer(ui: &Ui, paste: &Paste) -> Markup {
    let solved = paste.solved.as_ref().and_then(|solved| solved.as_ref().ok()).filter(|_| !fish::hides_answer(ui.app));
    let copy = ui.on(|app| {
        if let Some(Ok(solved)) = &app.paste.solved {
            app.copy(solved.output.clone());
        }
    });
    let hint = match &paste.solved {
        _ if ui.app.is_working("solve") => "counting",
        Some(Ok(_)) => "output-hidden",
        Some(Err(_)) => "output-none",
        None => "output-empty",
    };
    html! {
        div.field {
            span.row.spread { (ui.word("output")) @if solved.is_some() { (ui.button("copy", "quiet", &ui.word("copy"), copy)) } }
            pre.listing.output data-output data-hint=(ui.word(hint)) tabindex="0" role="group" aria-label=(ui.word("output")) aria-live="polite" {
                (solved.map_or("", |solved| visible_part(&solved.output)))
            }
        }
        @if let Some(Err(error)) = &paste.solved { (problem(ui, error)) }
        @if let Some(solved) = solved {
            @if visible_part(&solved.output).len() < solved.output.len() { p.muted { (ui.word("output-excerpt")) } }
            (ui.notes(&solved.notes))
            div.row {
                @if solved.input.problem() != ui.app.link.view { (lab_link(ui, &solved.input)) }
                @if solved.has_output && matches!(solved.input, Recognised::Casino(_)) { (grade_button(ui)) }
            }
        }
    }
}

fn problem(ui: &Ui, error: &Notice) -> Markup {
    html! {
        (ui.alert(error))
        div.row {
            @if error.kind() == "looks-like-transcript" {
                (grade_button(ui))
            } @else if let Some(place) = error.place.filter(|_| fits_text_box(&ui.app.paste.text)) {
                (ui.button("show-place", "small", &ui.word("show-place"), ui.on(move |app| select(app, place))))
            }
        }
    }
}

fn grade_button(ui: &Ui) -> Markup {
    ui.button(
        "grade",
        "primary",
        &ui.word("grade-this"),
        ui.on(|app| app.go(Link::to("casino").with("mode", "grade").with("input", &app.paste.text))),
    )
}

fn lab_link(ui: &Ui, input: &Recognised) -> Markup {
    let link =
        input.parameters().into_iter().fold(Link::to(input.problem()), |link, (name, value)| link.with(name, value));
    let game = ui.app.link.get("input").filter(|_| matches!(input, Recognised::GoFish(_)));
    let link = game.into_iter().fold(link, |link, text| link.with("input", text));
    let label = msg!("open-lab", lab = msg!(format!("{}-title", input.problem())));
    ui.link_to(link, "button", html! { (ui.say(&label)) " →" })
}

fn lab_cards(ui: &Ui) -> Markup {
    html! {
        div.stack #labs {
            h2 { (ui.word("or-explore")) }
            div.cards {
                @for problem in PROBLEMS {
                    (ui.link_to(Link::to(problem.name), "teaser", html! {
                        (draw(problem.emblem))
                        strong { (ui.say(&problem.title())) }
                        span { (ui.word(&format!("{}-teaser", problem.name))) }
                    }))
                }
            }
        }
    }
}
