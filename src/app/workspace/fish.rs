//! What the page offers for a pasted game of Go Fish: its replay, and finding a student's mistake.

use crate::app::parts::{Context, Link, TextBox, Ui, slot_for};
use crate::input::Paste;
use crate::message::Result;
use crate::problems::go_fish::game::{Diagnosis, FishGame, Replay, Rule};
use maud::{Markup, html};
use std::rc::Rc;

pub struct Fish {
    game: FishGame,
    pub replay: Replay,
    /// The whole paste, which may have an Output block.
    pasted: Rc<str>,
    /// Where the store keeps how far this game has been replayed.
    place: String,
    /// How many moves the replay has played.
    pub moves: usize,
    /// What the reader said that the move just played would do.
    pub predicted: Option<Rule>,
    predicts: bool,
    /// The student's output for this game.
    output: TextBox,
    diagnosis: Option<Result<Diagnosis>>,
}

impl Fish {
    pub fn open(game: &FishGame, pasted: &Rc<str>, cx: &mut Context) -> Self {
        let slot = |kind| slot_for(kind, &game.to_string());
        let mut fish = Self {
            game: game.clone(),
            replay: game.replay(),
            pasted: pasted.clone(),
            place: slot("replay"),
            moves: 0,
            predicted: None,
            predicts: cx.options.predicts,
            output: TextBox::open("output", &slot("output"), "", cx),
            diagnosis: None,
        };
        fish.resume(cx);
        fish
    }

    /// A replay that was only watched must not count as predicted, so each way has its own place.
    fn kept_place(&self) -> String {
        [self.place.as_str(), if self.predicts { "-predicted" } else { "" }].concat()
    }

    fn resume(&mut self, cx: &Context) {
        let kept = Link::parse(cx.store.kept(&self.kept_place()).unwrap_or(""));
        self.moves = kept.number("moves").unwrap_or(0).min(self.replay.steps.len());
        self.predicted = kept.number("predicted").and_then(|index: usize| Rule::ALL.get(index).copied());
    }

    pub fn turn_to(&mut self, moves: usize, predicted: Option<Rule>, cx: &mut Context) {
        (self.moves, self.predicted) = (moves.min(self.replay.steps.len()), predicted);
        let predicted = Rule::ALL.iter().position(|&rule| Some(rule) == predicted);
        let record = Link::to("replay").with("moves", self.moves).with_some("predicted", predicted);
        cx.store.keep(&self.kept_place(), &record.to_string());
    }

    pub fn advance(&mut self, cx: &Context) {
        if std::mem::replace(&mut self.predicts, cx.options.predicts) != self.predicts {
            self.resume(cx);
        }
        if self.output.take_news().is_some() {
            let block = match &**self.output.text() {
                typed if typed.trim().is_empty() => {
                    Paste::new(&self.pasted).ok().and_then(|paste| paste.output).map(Ok)
                }
                typed => Some(Paste::output_alone(typed)),
            };
            self.diagnosis = block.map(|block| block.map(|block| self.game.diagnose_pasted(block)));
        }
    }

    /// Under predict-first, the output waits until the replay has got there.
    pub fn hides_answer(&self, cx: &Context) -> bool {
        cx.options.predicts && self.moves < self.replay.steps.len()
    }

    pub fn mistake_finder(&self, ui: &Ui<Self>) -> Markup {
        let output = ui.part(|fish| Some(&mut fish.output));
        html! {
            div.stack #mistake {
                h2 { (ui.word("find-mistake")) }
                div.columns {
                    div.stack {
                        (self.output.view(&output, &ui.word("your-output"), 3))
                        div.row.no-print { (self.output.undo_buttons(&output, "-output")) }
                    }
                    div.stack aria-live="polite" {
                        @match &self.diagnosis {
                            Some(Ok(diagnosis)) => (findings(ui, diagnosis)),
                            Some(Err(error)) => (ui.alert(error)),
                            None => p.muted.beside-box { (ui.word("find-mistake-hint")) },
                        }
                    }
                }
            }
        }
    }
}

fn findings(ui: &Ui<Fish>, diagnosis: &Diagnosis) -> Markup {
    let replay_button = |label: &str, moves: usize| {
        let show = ui.on(move |fish, cx| {
            fish.turn_to(moves, None, cx);
            cx.focus("#replay");
        });
        html! { p { (ui.button("show-move", "small", &ui.word(label), show)) } }
    };
    html! {
        p.beside-box.right[diagnosis.correct] data-figure="correct" data-value=(diagnosis.correct) {
            strong { (ui.say(&diagnosis.summary)) }
        }
        @for finding in &diagnosis.findings {
            div.panel.stack data-mistake=(finding.mistake.kind()) {
                strong { (ui.say(&finding.mistake.title())) }
                p { (ui.say(&finding.explanation)) }
                @if let Some(moves) = finding.astray { (replay_button("show-move", moves as usize)) }
            }
        }
        @if !diagnosis.correct && diagnosis.findings.is_empty() { (replay_button("show-replay", 0)) }
    }
}
