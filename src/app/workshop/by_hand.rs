//! Judging a program that runs elsewhere: the student carries its input and output.

use super::{App, Ui, Workshop, explain, shortened};
use crate::casino::{Ending, GAMES_PER_LEVEL, Level, Referee};
use crate::input::Paste;
use crate::judge::{Case, Judged};
use crate::message::{Notice, Result};
use crate::problems::go_fish::game::tests;
use maud::{Markup, html};

#[derive(Default)]
pub struct ByHand {
    /// None for Go Fish.
    level: Option<Level>,
    cases: Vec<Case>,
    index: usize,
    input: String,
    /// The casino of game B, which has to answer each pick.
    live: Option<Referee>,
    typed: String,
    judged: Option<Judged>,
    error: Option<Notice>,
}

pub fn open(workshop: &mut Workshop) {
    choose_level(workshop, workshop.levels().first().copied());
}

fn choose_level(workshop: &mut Workshop, level: Option<Level>) {
    workshop.by_hand.level = level;
    workshop.by_hand.cases = match level {
        Some(level) => level.deals(workshop.seed).map(Case::Casino).into(),
        None => tests(workshop.seed).into_iter().map(Case::GoFish).collect(),
    };
    workshop.by_hand.turn_to(0);
}

impl ByHand {
    fn turn_to(&mut self, index: usize) {
        *self = Self { level: self.level, cases: std::mem::take(&mut self.cases), index, ..Self::default() };
        self.input = match &self.cases[index] {
            Case::GoFish(test) => test.game.to_string(),
            Case::Casino(deal) => Referee::whole_input(*deal)
                .unwrap_or_else(|| self.live.insert(Referee::new(shortened(*deal))).take_said()),
        };
    }

    fn paste(&mut self, text: String) {
        let judged = (!text.trim().is_empty()).then(|| self.judge(&text)).transpose();
        (self.judged, self.error) = judged.map_or_else(|error| (None, Some(error)), |judged| (judged, None));
        self.typed = text;
    }

    fn judge(&self, text: &str) -> Result<Judged> {
        Ok(match &self.cases[self.index] {
            Case::Casino(deal) => {
                let mut referee = Referee::new(*deal);
                referee.feed_pasted(text)?;
                Judged::finish(&mut referee, Ending::Finished)
            }
            Case::GoFish(test) => {
                let outcome = Box::new(test.game.diagnose_pasted(Paste::output_alone(text)?).into());
                Judged::GoFish { test: test.clone(), output: String::new(), outcome }
            }
        })
    }

    /// Takes the guess of one round and the pick of the next together too, as a program prints them.
    fn answer(&mut self) {
        let Some(mut referee) = self.live.clone() else { return };
        self.error = self.typed.split_whitespace().try_for_each(|word| referee.answer(word)).err();
        if self.error.is_none() && !self.typed.trim().is_empty() {
            self.input = referee.take_said();
            self.judged = (!referee.is_waiting()).then(|| Judged::finish(&mut referee, Ending::Finished));
            self.live = Some(referee);
            self.typed.clear();
        }
    }
}

pub fn view(ui: &Ui, workshop: &Workshop) -> Markup {
    let by_hand = &workshop.by_hand;
    let name = by_hand.level.map_or("Go Fish".into(), |level| level.to_string());
    let levels: Vec<_> = workshop.levels().iter().map(|level| (level.to_string(), level.to_string())).collect();
    let set_level = |app: &mut App, name: String| {
        choose_level(&mut app.workshop, Level::ALL.into_iter().find(|level| level.to_string() == name));
    };
    let (index, count) = (by_hand.index, by_hand.cases.len());
    let turn_to = |index: usize| ui.on(move |app| app.workshop.by_hand.turn_to(index));
    let rules = match by_hand.live {
        Some(_) => msg!("workshop-live-rules"),
        None if by_hand.level.is_some() => msg!("workshop-level-rules", games = GAMES_PER_LEVEL),
        None => msg!("workshop-paste-rules"),
    };
    html! {
        p.rules { (ui.say(&rules)) }
        div.row { span.muted { (ui.word("starters")) } @for starter in workshop.starters() { (ui.download_button(starter)) } }
        div.row.bottom {
            @if by_hand.level.is_some() { (ui.select("level", &ui.word("workshop-level"), &levels, &name, ui.on_text(set_level))) }
            div.row {
                (ui.button_if(index > 0, "previous-test", "", &ui.word("previous"), turn_to(index.saturating_sub(1))))
                span aria-live="polite" { (ui.say(&msg!("workshop-test", test = index + 1, tests = count))) }
                (ui.button_if(index + 1 < count, "next-test", "", &ui.word("next"), turn_to(index + 1)))
            }
        }
        div.columns #by-hand {
            div.stack {
                (explain::quote(ui, "workshop-give", &by_hand.input))
                div.row {
                    (ui.button("copy-input", "small", &ui.word("workshop-copy-input"), ui.on(|app| app.copy(app.workshop.by_hand.input.clone()))))
                    @if by_hand.live.is_none() {
                        (ui.button("download-input", "small", "↓ input.txt", ui.on(|app| app.download("input.txt", app.workshop.by_hand.input.clone()))))
                    }
                }
            }
            div.stack {
                @if let Some(referee) = &by_hand.live {
                    (live(ui, by_hand, referee))
                } @else {
                    (ui.text_box("output", &ui.word("your-output"), &by_hand.typed, 5, ui.on_text(|app, text| app.workshop.by_hand.paste(text))))
                }
                @if let Some(error) = &by_hand.error { (ui.alert(error)) }
                div #pasted-verdict aria-live="polite" {
                    @if let Some(judged) = &by_hand.judged { div.panel.stack { (explain::judged(ui, &name, judged, None)) } }
                }
            }
        }
    }
}

fn live(ui: &Ui, by_hand: &ByHand, referee: &Referee) -> Markup {
    let index = by_hand.index;
    let send = ui.on(|app| {
        app.workshop.by_hand.answer();
        app.focus("[name=answer], [data-action=restart]");
    });
    let restart = ui.on(move |app| {
        app.workshop.by_hand.turn_to(index);
        app.focus("[name=answer]");
    });
    html! {
        form.row.bottom data-submit=(send) {
            @if referee.is_waiting() {
                @let label = ui.say(&msg!("workshop-answer", what = referee.record().protocol().expected()));
                (ui.field("text", "answer", &label, &by_hand.typed, ui.on_text(|app, text| app.workshop.by_hand.typed = text)))
                (ui.button("send", "primary", &ui.word("workshop-send"), send))
            }
            (ui.button("restart", "", &ui.word("workshop-restart"), restart))
        }
        @if referee.is_waiting() { (explain::dialogue(ui, "workshop-dialogue", &referee.record().last_lines(usize::MAX))) }
    }
}
