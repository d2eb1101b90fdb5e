//! Round after round of one game, outside the casino. A seed and the moves decide all, so only they are stored.

use super::{Scores, StageView, focus_after, focus_at_start};
use crate::app::parts::{Context, Link, Ui};
use crate::input::read_whole;
use crate::message::Notice;
use crate::model::Playable;
use crate::present::round::Round;
use maud::{Markup, html};
use std::rc::Rc;

pub struct FreePlay {
    game: Rc<dyn Playable>,
    /// Its key in the store.
    place: String,
    seed: u64,
    number: u32,
    moves: Vec<u32>,
    round: Round,
    scores: Scores,
    typed: String,
    refusal: Option<Notice>,
}

impl FreePlay {
    /// Goes on where the reader left off, unless `seed` asks for other luck.
    pub fn open(game: Rc<dyn Playable>, place: String, seed: Option<u64>, cx: &mut Context) -> Self {
        let kept = Link::parse(cx.store.kept(&place).unwrap_or(""));
        let seed = seed.or(kept.number("seed")).unwrap_or_else(|| cx.fresh_seed());
        let kept = if kept.number("seed") == Some(seed) { kept } else { Link::default() };
        let number = kept.number("round").unwrap_or(0);
        let mut play = Self {
            round: game.round(seed, number, &[]),
            scores: Scores::from_numbers(&kept.numbers("scores")),
            moves: Vec::new(),
            typed: String::new(),
            refusal: None,
            game,
            place,
            seed,
            number,
        };
        for made in kept.numbers("moves") {
            if play.round.result.is_none() && play.round.allows(made) {
                play.take(made);
            }
        }
        play
    }

    pub fn rounds_played(&self) -> u32 {
        self.number + u32::from(self.has_result())
    }

    pub fn has_result(&self) -> bool {
        self.round.result.is_some()
    }

    /// Clears a result away.
    pub fn go_on(&mut self) {
        if self.has_result() {
            (self.number, self.moves) = (self.number + 1, Vec::new());
            self.round = self.game.round(self.seed, self.number, &[]);
        }
    }

    fn take(&mut self, made: u32) {
        self.moves.push(made);
        self.round = self.game.round(self.seed, self.number, &self.moves);
    }

    fn play(&mut self, cx: &mut Context, text: String) {
        let moves = &self.round.moves;
        let made =
            text.parse().ok().filter(|&made| self.round.allows(made)).map_or_else(|| read_move(&text, moves), Ok);
        self.refusal = made.as_ref().err().cloned();
        let Ok(made) = made else { return };
        self.go_on();
        self.take(made);
        self.typed.clear();
        self.round.result.into_iter().for_each(|result| self.scores.add(result));
        focus_after(&self.round).into_iter().for_each(|control| cx.focus(control));
        self.keep(cx);
    }

    fn keep(&self, cx: &mut Context) {
        let record = Link::to("play").with("seed", self.seed).with("round", self.number);
        let record = record.with_numbers("moves", &self.moves).with_numbers("scores", &self.scores.to_numbers());
        cx.store.keep(&self.place, &record.to_string());
    }

    pub fn view(&self, ui: &Ui<Self>) -> Markup {
        let go_on = ui.on(|play, cx| {
            play.go_on();
            play.keep(cx);
            cx.focus(focus_at_start());
        });
        let next = ui.button("next-round", "primary", &ui.word("stage-next-round"), go_on);
        let stage = StageView {
            game: &*self.game,
            round: &self.round,
            number: self.number,
            scores: &self.scores,
            typed: &self.typed,
            refusal: self.refusal.as_ref(),
            play: ui.on_text(Self::play),
            type_move: ui.on_text(|play, _, text| play.typed = text),
            next: html! { @if self.round.moves.is_empty() { (next) } },
        };
        stage.view(ui)
    }
}

fn read_move(text: &str, moves: &[u32]) -> Result<u32, Notice> {
    if text.trim().is_empty() {
        return Err(error!("no-answer"));
    }
    let [low, high] = [moves.first(), moves.last()].map(|end| u64::from(end.copied().unwrap_or(0)));
    let made = read_whole(msg!("your-guess"), text, low..=high)? as u32;
    if moves.contains(&made) { Ok(made) } else { Err(error!("door-is-open", door = made)) }
}
