//! A game against our own casino. A deal always answers alike, so its settings and the moves are all that is stored.

use super::Seat;
use super::draws::ShownDraws;
use super::settings::DealSettings;
use super::talk::{SHOWN_LINES, Said};
use crate::app::parts::{Change, Context, Draft, Link, Seed};
use crate::app::stage::focus_after;
use crate::casino::{Deal, Record, Referee, Side};
use crate::message::{Notice, Result};

pub struct Play {
    pub settings: DealSettings,
    pub settings_error: Option<Notice>,
    /// The last game that could be dealt, which outlives a slip in a field.
    pub referee: Option<Referee>,
    pub draft: Draft,
    revision: u64,
    pub typed: String,
    pub refusal: Option<Notice>,
    pub draws: Option<ShownDraws>,
}

/// The same for any number of rounds, since a longer game starts as the shorter one does.
fn name_of(deal: Deal) -> String {
    format!("{} {} {}", deal.game.letter(), deal.game.summary(), deal.seed)
}

impl Play {
    /// A link takes up the game in progress, unless it asks for another.
    pub fn open(link: &Link, cx: &mut Context) -> Self {
        let (draft, mut settings) = (Draft::open("play", "", &cx.store), DealSettings::read(link, cx));
        let (kept, is_bookmark) = (Link::parse(draft.text()), link.get("drawn").is_some());
        if let Some(seed) = kept.number("drawn").filter(|_| !is_bookmark && !kept.is_on("over")) {
            let mut resumed =
                if DealSettings::are_named_by(link) { settings.clone() } else { DealSettings::read(&kept, cx) };
            if let Seed::Unnamed(drawn) | Seed::Random(drawn) = &mut resumed.seed {
                *drawn = seed;
            }
            if resumed.deal().ok().map(name_of).as_deref() == kept.get("deal") {
                settings = resumed;
            }
        }
        let mut play = Self {
            settings,
            settings_error: None,
            referee: None,
            draft,
            revision: 0,
            typed: String::new(),
            refusal: None,
            draws: None,
        };
        play.take_up(is_bookmark, cx);
        play
    }

    /// Follows a change of the settings.
    pub fn deal(&mut self, cx: &mut Context) {
        self.take_up(true, cx);
        if self.settings_error.is_none() && !self.draft.text().is_empty() {
            self.keep(Link::parse(self.draft.text()).get("moves").unwrap_or(""), cx);
        }
    }

    /// Deals the settings' game, and plays again the moves that were made in it. Those that fewer rounds
    /// leave no room for stay in the store until the next move.
    fn take_up(&mut self, even_if_over: bool, cx: &mut Context) {
        let deal = self.settings.deal();
        self.settings_error = deal.as_ref().err().cloned();
        let Ok(deal) = deal else { return };
        let is_this_game = |text: &str| {
            let kept = Link::parse(text);
            kept.get("deal") == Some(&name_of(deal)) && (even_if_over || !kept.is_on("over"))
        };
        if !self.draft.find(&is_this_game, &mut cx.store) {
            self.draft.show("");
        }
        let (kept, mut referee) = (Link::parse(self.draft.text()), Referee::new(deal));
        let _ = kept.get("moves").unwrap_or("").split(' ').try_for_each(|reply| referee.answer(reply));
        let mut draws = ShownDraws::new(deal);
        draws.follow(&referee);
        (self.referee, self.refusal, self.draws) = (Some(referee), None, Some(draws));
        self.revision += 1;
    }

    fn keep(&mut self, moves: &str, cx: &mut Context) {
        let Some(referee) = &self.referee else { return };
        let record = self.settings.add_to_bookmark(Link::to("play")).with("deal", name_of(referee.deal()));
        let record = record.with("moves", moves).with_flag("over", !referee.is_waiting());
        self.draft.change(record.to_string().into(), Change::Extend, cx);
    }

    pub fn new_game(&mut self, cx: &mut Context) {
        self.settings.reseed(cx.fresh_seed());
        self.deal(cx);
    }

    pub fn make_own_move(&mut self, text: &str, cx: &mut Context) {
        if text.trim().is_empty() {
            return;
        }
        self.make_move(&|referee| referee.answer(text), cx);
        let waiting = self.referee.as_ref().filter(|referee| referee.is_waiting());
        let round = self.draws.as_ref().zip(waiting).map(|(draws, referee)| draws.shown(referee).1);
        round.as_ref().and_then(focus_after).into_iter().for_each(|control| cx.focus(control));
    }

    /// Lets a person or the robot move.
    pub fn make_move(&mut self, act: &dyn Fn(&mut Referee) -> Result<()>, cx: &mut Context) {
        let Some(referee) = &mut self.referee else { return };
        self.refusal = act(referee).err();
        if self.refusal.is_some() {
            return;
        }
        referee.take_said();
        self.typed.clear();
        self.draws.iter_mut().for_each(|draws| draws.follow(referee));
        if !referee.is_waiting() {
            cx.focus("#question");
        }
        let moves: Vec<_> =
            referee.record().dialogue().filter(|line| line.side == Side::Robot).map(|line| line.text).collect();
        self.revision += 1;
        self.keep(&moves.join(" "), cx);
    }

    pub fn turn_to(&mut self, turn: fn(&mut Draft, &mut Context), cx: &mut Context) {
        turn(&mut self.draft, cx);
        self.settings = DealSettings::read(&Link::parse(self.draft.text()), cx);
        self.take_up(true, cx);
    }
}

impl Seat for Play {
    fn record(&self) -> Option<&Record> {
        self.referee.as_ref().map(Referee::record)
    }

    fn revision(&self) -> u64 {
        self.revision
    }

    fn lines(&self) -> Vec<Said> {
        let lines = self.record().map(|record| record.last_lines(SHOWN_LINES)).unwrap_or_default();
        lines.into_iter().map(|line| (Some(line.side), line.text)).collect()
    }
}
