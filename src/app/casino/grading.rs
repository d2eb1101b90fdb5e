//! The box for a transcript, and the grade that every mode ends with.

use super::sheet::{Sheet, Sum, Window};
use super::{App, Mode, Ui};
use crate::api::SAMPLES;
use crate::app::{Effect, Job, Link, fits_text_box, paste};
use crate::casino::{Letter, Record, interaction};
use crate::input::{LINK_LIMIT, check_size};
use crate::math::Fraction;
use crate::message::{Result, Value};
use maud::{Markup, html};

const LIGHT_BYTES: usize = 20_000;
/// A longer fraction says less than its decimal, and is only offered for copying.
const LONGEST_SHOWN_SUM: usize = 24;

#[derive(Default)]
pub struct Grading {
    text: String,
    window: Window,
    sheet: Option<Result<Sheet>>,
}

pub fn open(app: &mut App) {
    // The paste view hands over a text of any length. No other link may carry that much.
    let text = match app.link.get("input") {
        Some(text) if text == app.paste.text() => Some(text.to_owned()),
        _ => paste::linked_input(app),
    };
    app.link.remove("input");
    match text {
        Some(text) => set_text(app, text),
        None if app.casino.gradings[Mode::Grade as usize].text.is_empty() => {
            grade(app, Mode::Grade, SAMPLES[1].with_output())
        }
        None => {}
    }
}

fn set_text(app: &mut App, text: String) {
    if let Err(error) = check_size(text.len() as u64) {
        app.error = Some(error);
        return;
    }
    app.link.put("input", (1..=LINK_LIMIT).contains(&text.len()).then(|| text.clone()));
    grade(app, Mode::Grade, text);
}

fn empty_box(app: &mut App) {
    set_text(app, String::new());
    app.focus("textarea[name=input]");
}

/// Grades a mode's finished rounds as the transcript that it would save.
pub fn grade_record(app: &mut App, mode: Mode) {
    let played = mode.record(app).filter(|record| record.played() > 0);
    grade(app, mode, played.map(transcript).unwrap_or_default());
}

pub fn transcript(record: &Record) -> String {
    interaction(record.dialogue())
}

pub fn clear(app: &mut App, mode: Mode) {
    grade(app, mode, String::new());
}

fn grade(app: &mut App, mode: Mode, text: String) {
    app.casino.gradings[mode as usize] = Grading { text, ..Grading::default() };
    show_window(app, mode, Window::default());
}

fn show_window(app: &mut App, mode: Mode, window: Window) {
    app.cancel(mode.name());
    let grading = &mut app.casino.gradings[mode as usize];
    grading.window = window;
    let text = grading.text.clone();
    // Even a short game is slow to grade if it has thousands of coins.
    let is_light =
        text.len() <= LIGHT_BYTES && text.split(|letter: char| !letter.is_ascii_digit()).all(|digits| digits.len() < 4);
    if !text.trim().is_empty() {
        app.work(mode.name(), Job::Grade(text, window), is_light, move |app, sheet| {
            app.casino.gradings[mode as usize].sheet = Some(sheet);
        });
    }
}

pub fn view(ui: &Ui) -> Markup {
    let grading = &ui.app.casino.gradings[Mode::Grade as usize];
    let on_input = ui.on_text(|app, text| {
        app.error = None;
        set_text(app, text);
    });
    html! {
        (ui.text_box("input", &ui.word("casino-transcript"), &grading.text, 9, on_input))
        div.row.no-print {
            span.muted { (ui.word("samples")) }
            @for (letter, sample) in Letter::ALL.into_iter().zip(SAMPLES) {
                (ui.button("sample", "small", &game_name(ui, letter), ui.on(move |app| set_text(app, sample.with_output()))))
            }
            (ui.file_button("file", &ui.word("open-file"), on_input))
            @if fits_text_box(&grading.text) { (ui.button("clear", "small", &ui.word("clear"), ui.on(empty_box))) }
        }
        @if grading.text.len() > LINK_LIMIT { p.muted { (ui.word("not-in-link")) } }
    }
}

pub fn game_name(ui: &Ui, letter: Letter) -> String {
    format!("{letter} · {}", ui.word(&format!("{}-title", letter.problem())))
}

pub fn result(ui: &Ui, mode: Mode) -> Markup {
    let grading = &ui.app.casino.gradings[mode as usize];
    let is_working = ui.app.is_working(mode.name());
    html! {
        div.stack #grade aria-busy=(is_working) {
            @match &grading.sheet {
                Some(Ok(sheet)) => { (totals(ui, sheet)) (rounds(ui, mode, sheet, grading.window)) }
                Some(Err(error)) => {
                    (ui.alert(error))
                    @if let Some(place) = error.place.filter(|_| mode == Mode::Grade) {
                        @let select = ui.on(move |app| app.effects.push(Effect::Select { name: "input", place }));
                        p { (ui.button("show-place", "small", &ui.word("show-place"), select)) }
                    }
                }
                None => {}
            }
            @if is_working { p.waiting { (ui.word("counting")) } }
        }
    }
}

fn totals(ui: &Ui, sheet: &Sheet) -> Markup {
    let letter = sheet.game.letter();
    let lab = Link::to(letter.problem());
    let lab = sheet.game.parameters().into_iter().fold(lab, |link, (name, value)| link.with(name, value));
    let lab_name = msg!("open-lab", lab = msg!(format!("{}-title", letter.problem())));
    html! {
        h2 { (ui.word("casino-grade")) }
        p.muted { (game_name(ui, letter)) " · " (sheet.game.summary()) " · " (ui.say(&msg!("casino-rounds-graded", rounds = sheet.played))) }
        p role="status" { (ui.say(&sheet.summary)) }
        div.figures.sums {
            (sum(ui, "expected", &ui.word("casino-expected"), &sheet.expected))
            (sum(ui, "best_expected", &ui.word("casino-best-expected"), &sheet.best_expected))
        }
        (ui.notes(&sheet.notes))
        p.no-print { (super::write_up::lab_link(ui, lab, html! { (ui.say(&lab_name)) " →" })) }
    }
}

fn sum(ui: &Ui, key: &str, label: &str, sum: &Sum) -> Markup {
    let is_short = sum.exact.len() <= LONGEST_SHOWN_SUM;
    html! {
        div.figure {
            div.name { (label) }
            span.exact data-figure=(key) data-value=(sum.exact) {
                @if is_short { (sum.exact) }
                @if !is_short || sum.exact.contains('/') { (if sum.is_rounded { " ≈ " } else { " = " }) (ui.lang.show(&sum.decimal)) }
            }
            @if !is_short { " " (ui.copy_button("copy-sum", &ui.word("copy-whole"), sum.exact.clone())) }
        }
    }
}

fn rounds(ui: &Ui, mode: Mode, sheet: &Sheet, window: Window) -> Markup {
    let filter = ui.on_text(move |app, on| show_window(app, mode, Window { page: 0, only_weak: !on.is_empty() }));
    let turn = move |app: &mut App, page| show_window(app, mode, Window { page, ..window });
    let chance = |chance: &Fraction| {
        html! {
            td {
                span.exact { (ui.value(&chance.clone().into())) }
                @if !chance.is_zero() { " " small.muted { "(" (ui.show(Value::Chance(chance.clone()))) ")" } }
            }
        }
    };
    let columns = ["casino-round", "casino-guess", "casino-chance", "casino-best-guess", "casino-chance"];
    html! {
        @if sheet.weak > 0 { (ui.checkbox("weak", &ui.say(&msg!("casino-only-weak", weak = sheet.weak)), window.only_weak, filter)) }
        div.scroll tabindex="0" role="group" aria-label=(ui.word("casino-grade")) {
            table {
                thead { tr { @for column in columns { th scope="col" { (ui.word(column)) } } th.reason scope="col" { (ui.word("casino-remark")) } } }
                tbody {
                    @for round in &sheet.rounds {
                        tr data-round=(round.number) {
                            th scope="row" { (ui.show(round.number)) }
                            td { (crate::input::excerpt(&round.guess.to_string())) }
                            (chance(&round.chance))
                            td { (round.best_guess) }
                            (chance(&round.best_chance))
                            @match &round.reason {
                                Some(reason) => td.reason { (ui.say(reason)) },
                                None => td.reason.right { "✓ " (ui.word("casino-a-best-guess")) },
                            }
                        }
                    }
                }
            }
        }
        (ui.pager("rounds", window.page, Some(sheet.pages), window.page + 1 < sheet.pages, turn))
    }
}
