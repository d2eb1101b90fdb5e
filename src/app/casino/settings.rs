//! All that decides the deal of a game against our own casino.

use crate::api::read_seed;
use crate::app::parts::{Context, Link, Seed};
use crate::casino::{CasinoGame, Deal, LEVEL_ROUNDS, Letter, Level};
use crate::input::{read_choice, read_whole};
use crate::math::Strategy;
use crate::message::Result;
use crate::problems::coins::blind_guess;

/// As many as a person cares to click through.
pub const USUAL_ROUNDS: &str = "10";

#[derive(Clone)]
pub struct DealSettings {
    pub level: Level,
    pub seed: Seed,
    /// The fields as they were typed, in the form of a link: the rounds, a seed that is none,
    /// and the parameters that take the place of the level's.
    pub typed: Link,
}

impl DealSettings {
    pub fn read(link: &Link, cx: &mut Context) -> Self {
        let letter = link.get("game").and_then(|game| cx.report(read_choice("game", game, &["A", "B", "C"])));
        let letter = letter.and_then(|letter| letter.parse().ok()).unwrap_or(Letter::A);
        let number = link.get("level").and_then(|level| cx.report(read_whole("level", level, 1..=3)));
        let pairs = link.picked(|name| name == "rounds" || letter.parameters().contains(&name));
        Self {
            level: Level { letter, number: number.unwrap_or(1) as u8 },
            seed: cx.read_seed(link, None),
            typed: Link { pairs, ..Link::default() },
        }
    }

    pub fn are_named_by(link: &Link) -> bool {
        let is_parameter = |name| Letter::ALL.iter().any(|letter| letter.parameters().contains(&name));
        link.pairs.iter().any(|(name, _)| ["game", "level", "rounds", "seed"].contains(&&**name) || is_parameter(name))
    }

    pub fn add_to_link(&self, link: Link) -> Link {
        let mut link = (link.with_some("game", Some(self.level.letter).filter(|&letter| letter != Letter::A)))
            .with_some("level", Some(self.level.number).filter(|&number| number != 1));
        link.pairs.extend(self.typed.picked(|name| name != "seed"));
        link.with("seed", self.seed.in_link().unwrap_or_else(|| self.seed.number().to_string()))
    }

    pub fn add_to_bookmark(&self, link: Link) -> Link {
        self.add_to_link(link).with("drawn", self.seed.number())
    }

    pub fn deal(&self) -> Result<Deal> {
        self.typed.get("seed").map(read_seed).transpose()?;
        let rounds = read_whole(msg!("casino-rounds"), self.rounds(), 1..=LEVEL_ROUNDS.into())? as u32;
        let (letter, deals) = (self.level.letter, self.level.deals(self.seed.number()));
        let dealt = deals.into_iter().find(|deal| is_worth_playing(deal.game)).unwrap_or(deals[0]);
        let mut values = Vec::new();
        for (name, usual) in dealt.game.parameters() {
            let (low, high) = letter.limits(&values).into_inner();
            values.push(match self.typed.get(name) {
                Some(text) => read_whole(msg!(self.label_of(name)), text, low.into()..=high.into())? as u32,
                None => usual.min(high),
            });
        }
        Ok(Deal { game: CasinoGame::new(letter, &values)?, rounds, ..dealt })
    }

    pub fn reseed(&mut self, seed: u64) {
        self.typed.remove("seed");
        self.seed = Seed::Named(seed);
    }

    fn rounds(&self) -> &str {
        self.typed.get("rounds").unwrap_or(USUAL_ROUNDS)
    }

    pub fn label_of(&self, parameter: &str) -> String {
        format!("{}-parameter-{parameter}", self.level.letter.problem())
    }

    pub fn has_own_parameters(&self) -> bool {
        self.level.letter.parameters().iter().any(|name| self.typed.get(name).is_some())
    }

    pub fn type_into(&mut self, name: &str, text: String) {
        match read_seed(&text) {
            Ok(seed) if name == "seed" => self.reseed(seed),
            _ => self.typed.set(name, text),
        }
    }

    /// A game or a level comes with its own parameters.
    pub fn choose(&mut self, level: Level, parameters: Vec<(&str, u32)>) {
        self.typed.pairs = self.typed.picked(|name| name == "rounds");
        parameters.into_iter().for_each(|(name, value)| self.typed.set(name, value));
        self.level = level;
    }
}

/// A level also deals coins whose hint is of no use, which would bore a person.
fn is_worth_playing(game: CasinoGame) -> bool {
    let CasinoGame::Coins(coins) = game else { return true };
    let pairs = coins.pairs();
    blind_guess(&pairs).1 < Strategy::best(&pairs).chance()
}
