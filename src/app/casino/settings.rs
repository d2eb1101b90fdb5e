//! All that decides the deal of a game against our own casino.

use super::play::Play;
use crate::api::read_seed;
use crate::app::parts::{Context, Link, Seed, Ui};
use crate::casino::{Deal, Game, LEVEL_ROUNDS, Letter, Level};
use crate::message::Result;
use crate::problems::coins::RemainderTable;
use crate::problems::parameters::{read_choice, read_whole};
use maud::{Markup, html};

/// As many as a person cares to click through.
const USUAL_ROUNDS: &str = "10";
const OWN_PARAMETERS: &str = "own";

#[derive(Clone)]
pub struct Settings {
    level: Level,
    pub seed: Seed,
    /// The fields as they were typed, in the form of a link: the rounds, a seed that is none,
    /// and the parameters that take the place of the level's.
    typed: Link,
}

impl Settings {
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
        Ok(Deal { game: Game::new(letter, &values)?, rounds, ..dealt })
    }

    pub fn reseed(&mut self, seed: u64) {
        self.typed.remove("seed");
        self.seed = Seed::Named(seed);
    }

    fn rounds(&self) -> &str {
        self.typed.get("rounds").unwrap_or(USUAL_ROUNDS)
    }

    fn label_of(&self, parameter: &str) -> String {
        format!("{}-parameter-{parameter}", self.level.letter.problem())
    }

    fn has_own_parameters(&self) -> bool {
        self.level.letter.parameters().iter().any(|name| self.typed.get(name).is_some())
    }

    fn type_into(&mut self, name: &str, text: String) {
        match read_seed(&text) {
            Ok(seed) if name == "seed" => self.reseed(seed),
            _ => self.typed.set(name, text),
        }
    }

    /// A game or a level comes with its own parameters.
    fn choose(&mut self, level: Level, parameters: Vec<(&str, u32)>) {
        self.typed.pairs = self.typed.picked(|name| name == "rounds");
        parameters.into_iter().for_each(|(name, value)| self.typed.set(name, value));
        self.level = level;
    }

    /// `game` is the last that could be dealt.
    pub fn view(&self, ui: &Ui<Play>, game: Option<Game>) -> Markup {
        let (level @ Level { letter, number }, is_own) = (self.level, self.has_own_parameters());
        let games = Letter::ALL.map(|letter| (letter.to_string(), ui.game_name(letter)));
        let mut levels: Vec<_> = (1..=3).map(|number: u8| (number.to_string(), format!("{letter}{number}"))).collect();
        levels.push((OWN_PARAMETERS.into(), ui.word("casino-own-parameters")));
        let chosen_level = if is_own { OWN_PARAMETERS.into() } else { number.to_string() };
        let choose_game = ui.on_text(move |play, cx, name| {
            play.settings.choose(Level { letter: name.parse().unwrap_or(letter), number }, Vec::new());
            play.deal(cx);
        });
        let choose_level = ui.on_text(move |play, cx, name| {
            match name.parse() {
                Ok(number) => play.settings.choose(Level { letter, number }, Vec::new()),
                Err(_) => play.settings.choose(level, game.map(Game::parameters).unwrap_or_default()),
            }
            play.deal(cx);
        });
        let field = |kind: &str, name: &'static str, label: &str, usual: &str| {
            let on_typing = ui.on_text(move |play, cx, text| {
                play.settings.type_into(name, text);
                play.deal(cx);
            });
            ui.field(kind, name, &ui.word(label), self.typed.get(name).unwrap_or(usual), on_typing)
        };
        let values = game.map(Game::values).unwrap_or_default();
        html! {
            div.row.bottom.no-print #deal {
                (ui.select("game", &ui.word("casino-game"), &games, &letter.to_string(), choose_game))
                (ui.select("level", &ui.word("casino-level"), &levels, &chosen_level, choose_level))
                (field("number", "rounds", "casino-rounds", USUAL_ROUNDS))
                (field("text", "seed", "seed", &self.seed.number().to_string()))
                (ui.button("new-game", "", &ui.word("casino-new-game"), ui.on(Play::new_game)))
            }
            div.row.bottom.no-print #own-parameters {
                @for (index, name) in letter.parameters().iter().enumerate().filter(|_| is_own) {
                    (field("number", name, &self.label_of(name), &values.get(index).map(u32::to_string).unwrap_or_default()))
                }
            }
        }
    }
}

/// A level also deals coins whose hint is of no use, which would bore a person.
fn is_worth_playing(game: Game) -> bool {
    let Game::Coins(coins) = game else { return true };
    let table = RemainderTable::new(coins);
    table.blind().1 < table.chance()
}
