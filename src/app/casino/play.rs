//! A game against our own casino. The link holds all that decides the deal.

use super::dialogue::{self, SHOWN_LINES};
use super::{App, Mode, Ui, board, grading};
use crate::api::read_seed;
use crate::app::Link;
use crate::casino::{Deal, Game, LEVEL_ROUNDS, Letter, Level, Referee};
use crate::message::{Notice, Result};
use crate::problems::coins::RemainderTable;
use crate::problems::parameters::{read_choice, read_whole};
use maud::{Markup, html};

/// As many as a person cares to click through.
const USUAL_ROUNDS: &str = "10";
const OWN_PARAMETERS: &str = "own";

#[derive(Default)]
pub struct Play {
    /// The last game that could be dealt, which outlives a slip in a field.
    referee: Option<Referee>,
    settings_error: Option<Notice>,
    /// Used unless the link has a number for a seed.
    spare_seed: u64,
    pub typed: String,
    pub refusal: Option<Notice>,
    /// Whether the last move was a guess that hit, one that missed, or no guess.
    pub has_hit: Option<bool>,
}

impl Play {
    pub fn referee(&self) -> Option<&Referee> {
        self.referee.as_ref()
    }
}

pub fn open(app: &mut App) {
    if app.casino.play.referee.is_none() {
        app.casino.play.spare_seed = app.fresh_seed();
    }
}

/// Starts the link's game, unless it is the one being played.
pub fn deal(app: &mut App) {
    if app.link.get("seed").is_none() {
        app.link.set("seed", app.casino.play.spare_seed);
    }
    let play = &mut app.casino.play;
    let deal = read_deal(&app.link, play.spare_seed);
    play.settings_error = deal.as_ref().err().cloned();
    if let Ok(deal) = deal
        && play.referee().map(Referee::deal) != Some(deal)
    {
        *play = Play { referee: Some(Referee::new(deal)), spare_seed: play.spare_seed, ..Play::default() };
        grading::clear(app, Mode::Play);
    }
}

fn read_letter(link: &Link) -> Result<Letter> {
    Ok(read_choice("game", link.get("game").unwrap_or("A"), &["A", "B", "C"])?.parse().unwrap_or(Letter::A))
}

fn has_own_parameters(link: &Link, letter: Letter) -> bool {
    letter.parameters().iter().any(|name| link.get(name).is_some())
}

/// A level also deals coins whose hint is of no use, which would bore a person.
fn is_worth_playing(game: Game) -> bool {
    let Game::Coins(coins) = game else { return true };
    let table = RemainderTable::new(coins);
    table.blind().1 < table.chance()
}

/// A parameter in the link takes the place of the level's.
fn read_deal(link: &Link, spare_seed: u64) -> Result<Deal> {
    let seed = link.get("seed").filter(|&seed| seed != "random").map_or(Ok(spare_seed), read_seed)?;
    let letter = read_letter(link)?;
    let number = read_whole("level", link.get("level").unwrap_or("1"), 1..=3)? as u8;
    let rounds = read_whole("rounds", link.get("rounds").unwrap_or(USUAL_ROUNDS), 1..=LEVEL_ROUNDS.into())? as u32;
    let deals = Level { letter, number }.deals(seed);
    let dealt = deals.into_iter().find(|deal| is_worth_playing(deal.game)).unwrap_or(deals[0]);
    let mut values = Vec::new();
    for (name, usual) in dealt.game.parameters() {
        let (low, high) = letter.limits(&values).into_inner();
        values.push(match link.get(name) {
            Some(text) => read_whole(name, text, low.into()..=high.into())? as u32,
            None => usual.min(high),
        });
    }
    Ok(Deal { game: Game::new(letter, &values)?, rounds, ..dealt })
}

fn set(app: &mut App, name: &str, value: String) {
    app.link.set(name, value);
    deal(app);
}

/// A game or a level comes with its own parameters.
fn choose(app: &mut App, name: &str, value: String) {
    for parameter in Letter::ALL.iter().flat_map(|letter| letter.parameters()) {
        app.link.remove(parameter);
    }
    if value != OWN_PARAMETERS {
        return set(app, name, value);
    }
    for (name, value) in app.casino.play.referee().map(|referee| referee.deal().game.parameters()).unwrap_or_default() {
        app.link.set(name, value);
    }
    deal(app);
}

pub fn new_game(app: &mut App) {
    let seed = app.fresh_seed();
    set(app, "seed", seed.to_string());
}

/// Lets a person or the robot move. The hit is told for one guess only.
pub fn make_move(app: &mut App, act: &dyn Fn(&mut Referee) -> Result<()>) {
    let play = &mut app.casino.play;
    let Some(referee) = &mut play.referee else { return };
    let (played, hits) = (referee.record().played(), referee.hits());
    play.refusal = act(referee).err();
    if play.refusal.is_some() {
        return;
    }
    referee.take_said();
    play.typed.clear();
    play.has_hit = (referee.record().played() == played + 1).then_some(referee.hits() > hits);
    if !referee.is_waiting() {
        app.focus("#question");
    }
    dialogue::after_move(app, Mode::Play);
}

pub fn view(ui: &Ui) -> Markup {
    let play = &ui.app.casino.play;
    html! {
        @if ui.app.link.shows("controls") { (settings(ui, play)) }
        @if let Some(error) = &play.settings_error {
            (ui.alert(error))
        } @else if let Some(referee) = play.referee() {
            @let lines = referee.record().last_lines(SHOWN_LINES);
            div.beside-dialogue {
                (board::view(ui, play, referee))
                (dialogue::view(ui, Mode::Play, lines.iter().map(|line| (Some(line.side), line.text.clone())).collect()))
            }
        }
    }
}

fn settings(ui: &Ui, play: &Play) -> Markup {
    let link = &ui.app.link;
    let letter = read_letter(link).unwrap_or(Letter::A);
    let is_own = has_own_parameters(link, letter);
    let games = Letter::ALL.map(|letter| (letter.to_string(), grading::game_name(ui, letter)));
    let mut levels: Vec<_> = (1..=3).map(|number: u8| (number.to_string(), format!("{letter}{number}"))).collect();
    levels.push((OWN_PARAMETERS.into(), ui.word("casino-own-parameters")));
    let level = if is_own { OWN_PARAMETERS } else { link.get("level").unwrap_or("1") };
    let values = play.referee().map(|referee| referee.deal().game.values()).unwrap_or_default();
    let field = |kind: &str, name: &'static str, label: &str, usual: &str| {
        let on_typing = ui.on_text(move |app, text| set(app, name, text));
        ui.field(kind, name, &ui.word(label), link.get(name).unwrap_or(usual), on_typing)
    };
    html! {
        div.row.bottom.no-print #deal {
            (ui.select("game", &ui.word("casino-game"), &games, &letter.to_string(), ui.on_text(|app, game| choose(app, "game", game))))
            (ui.select("level", &ui.word("casino-level"), &levels, level, ui.on_text(|app, level| choose(app, "level", level))))
            (field("number", "rounds", "casino-rounds", USUAL_ROUNDS))
            (field("text", "seed", "seed", ""))
            (ui.button("new-game", "", &ui.word("casino-new-game"), ui.on(new_game)))
        }
        div.row.bottom.no-print #own-parameters {
            @for (index, name) in letter.parameters().iter().enumerate().filter(|_| is_own) {
                @let usual = values.get(index).map(u32::to_string).unwrap_or_default();
                (field("number", name, &format!("{}-parameter-{name}", letter.problem()), &usual))
            }
        }
    }
}
