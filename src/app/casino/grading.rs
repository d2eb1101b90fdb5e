//! The grade that every mode ends with.

use crate::app::judging::named_mistake;
use crate::app::parts::{Context, GradeText, Link, Task, Ui, Widgets, is_light_text};
use crate::casino::{Chance, RobotMistake, Sheet, SheetRound, SheetWindow, Sum};
use crate::message::Place;
use maud::{Markup, html};
use std::rc::Rc;

/// A longer fraction says less than its decimal, and is only offered for copying.
const LONGEST_SHOWN_SUM: usize = 24;

#[derive(Default)]
pub struct Grading {
    sheets: Task<GradeText>,
    /// Which of a text's games is shown.
    game: usize,
    window: SheetWindow,
}

impl Grading {
    pub fn grade(&mut self, text: Rc<str>, cx: &mut Context) {
        *self = Self::default();
        if !text.trim().is_empty() {
            let is_light = is_light_text(&text);
            self.sheets.start(GradeText(text), is_light, &mut cx.jobs);
        }
    }

    /// Of several games, the last is the one just played.
    pub fn advance(&mut self) {
        if self.sheets.poll() {
            self.game = self.sheets.value().map_or(0, |sheets| sheets.len() - 1);
        }
    }

    pub fn error_place(&self) -> Option<Place> {
        self.sheets.error()?.place
    }

    pub fn view(&self, ui: &Ui<Self>, is_by_hand: bool, place_button: Option<Markup>) -> Markup {
        html! {
            div.stack #grade aria-busy=(self.sheets.is_working()) {
                @if let Some(sheets) = self.sheets.value() {
                    h2 { (ui.word("casino-grade")) }
                    @if sheets.len() > 1 { (self.game_choice(ui, sheets)) }
                    (totals(ui, &sheets[self.game], is_by_hand))
                    (self.rounds(ui, &sheets[self.game]))
                }
                @if let Some(error) = self.sheets.error() { (ui.alert(error)) }
                @if let Some(button) = place_button { p { (button) } }
                @if self.sheets.is_working() { (ui.waiting()) }
            }
        }
    }

    fn game_choice(&self, ui: &Ui<Self>, sheets: &[Sheet]) -> Markup {
        let game = |(index, sheet): (usize, &Sheet)| {
            let name = ui.game_name(sheet.game.letter());
            (index.to_string(), ui.say(&msg!("casino-nth-game", number = index + 1, game = name, line = sheet.line)))
        };
        let games: Vec<_> = sheets.iter().enumerate().map(game).collect();
        let choose = ui.on_text(|grading, _, index| {
            (grading.game, grading.window) = (index.parse().unwrap_or(0), SheetWindow::default());
        });
        let label = ui.say(&msg!("casino-several-games", games = sheets.len()));
        ui.select("graded-game", &label, &games, &self.game.to_string(), choose)
    }

    fn rounds(&self, ui: &Ui<Self>, sheet: &Sheet) -> Markup {
        let (SheetWindow { page, only_weak }, (rounds, pages)) = (self.window, sheet.page(self.window));
        let filter = ui.on_text(|grading, _, on| grading.window = SheetWindow { page: 0, only_weak: !on.is_empty() });
        let filter_label = ui.say(&msg!("casino-only-weak", weak = sheet.weak));
        let turn = ui.on_text(|grading, _, page| grading.window.page = page.parse().unwrap_or(0));
        let columns = ["casino-round", "casino-guess", "casino-chance", "casino-best-guess", "casino-chance"];
        html! {
            @if sheet.weak > 0 { (ui.checkbox("weak", &filter_label, only_weak, filter)) }
            div.scroll tabindex="0" role="group" aria-label=(ui.word("casino-grade")) {
                table {
                    thead {
                        tr {
                            @for column in columns { th scope="col" { (ui.word(column)) } }
                            th.reason scope="col" { (ui.word("casino-remark")) }
                        }
                    }
                    tbody {
                        @for round in &rounds {
                            tr data-round=(round.number) data-rounds=(round.count) {
                                (numbers(ui, round))
                                td { (round.guess) }
                                (chance(ui, round.chance))
                                td { (round.best_guesses) }
                                (chance(ui, round.best_chance))
                                @match &round.reason {
                                    Some(reason) => td.reason { (ui.say(reason)) },
                                    None => td.reason.right { "✓ " (ui.word("casino-a-best-guess")) },
                                }
                            }
                        }
                    }
                }
            }
            (ui.pager("rounds", page, Some(pages), page + 1 < pages, turn))
        }
    }
}

/// Such as `1–4, 7`, and how many they are.
fn numbers(ui: &Widgets, row: &SheetRound) -> Markup {
    let run = |&(first, last): &(u32, u32)| {
        if first == last { ui.show(first) } else { format!("{}–{}", ui.show(first), ui.show(last)) }
    };
    let listed: u32 = row.runs.iter().map(|(first, last)| last - first + 1).sum();
    let runs: Vec<_> = row.runs.iter().map(run).chain((listed < row.count).then(|| "…".into())).collect();
    html! {
        th scope="row" {
            (runs.join(", "))
            @if row.count > 1 {
                " " small.muted { "(" (ui.say(&msg!("casino-rounds-graded", rounds = row.count))) ")" }
            }
        }
    }
}

fn totals(ui: &Widgets, sheet: &Sheet, is_by_hand: bool) -> Markup {
    // A person who tries this and that follows no rule, and so has no unknown mistake.
    let mistake = sheet.mistake.filter(|&mistake| !is_by_hand || mistake != RobotMistake::Unknown);
    let (letter, rounds) = (sheet.game.letter(), ui.say(&msg!("casino-rounds-graded", rounds = sheet.played)));
    html! {
        p.muted { (ui.game_name(letter)) " · " (sheet.game.summary()) " · " (rounds) }
        p role="status" { (ui.say(&sheet.summary)) }
        @if let Some(mistake) = mistake { (named_mistake(ui, mistake, letter)) }
        div.figures.sums {
            (sum(ui, "expected", &ui.word("casino-expected"), &sheet.expected))
            (sum(ui, "best_expected", &ui.word("casino-best-expected"), &sheet.best_expected))
        }
        (ui.notes(&sheet.notes))
        p.no-print { (ui.lab_link(Link::to_lab(letter.problem(), sheet.game.parameters()), "")) }
    }
}

fn sum(ui: &Widgets, key: &str, label: &str, sum: &Sum) -> Markup {
    let is_short = sum.exact.len() <= LONGEST_SHOWN_SUM;
    let sign = if sum.is_rounded { " ≈ " } else { " = " };
    html! {
        div.figure {
            div.name { (label) }
            span.exact data-figure=(key) data-value=(sum.exact) {
                @if is_short { (sum.exact) }
                @if !is_short || sum.exact.contains('/') { (sign) (ui.lang.show(&sum.decimal)) }
            }
            @if !is_short { " " (ui.copy_button("copy-sum", &ui.word("copy-whole"), sum.exact.clone())) }
        }
    }
}

fn chance(ui: &Widgets, chance: &Chance) -> Markup {
    html! {
        td {
            span.exact {
                @match &chance.whole {
                    Some(whole) => (ui.shortened(&chance.fraction, whole.clone().into())),
                    None => (chance.fraction),
                }
            }
            @if let Some(percent) = chance.percent(ui.lang) { " " small.muted { "(" (percent) ")" } }
        }
    }
}
