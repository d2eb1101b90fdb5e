//! The fields that choose a game against our own casino.

use super::play::Play;
use super::settings::{DealSettings, USUAL_ROUNDS};
use crate::app::parts::Ui;
use crate::casino::{CasinoGame, Letter, Level};
use maud::{Markup, html};

const OWN_PARAMETERS: &str = "own";

pub fn game_choice(ui: &Ui<Play>, level: Level) -> Markup {
    let button = |letter: Letter| {
        let choose = ui.on(move |play, cx| {
            play.settings.choose(Level { letter, ..level }, Vec::new());
            play.deal(cx);
        });
        let is_on = letter == level.letter;
        html! {
            button type="button" data-game=(letter) aria-pressed=(is_on) data-click=[(!is_on).then_some(choose)] {
                (ui.game_name(letter))
            }
        }
    };
    html! { div.modes.games-of-casino.no-print { @for letter in Letter::ALL { (button(letter)) } } }
}

/// `game` is the last that could be dealt.
pub fn view(ui: &Ui<Play>, settings: &DealSettings, game: Option<CasinoGame>) -> Markup {
    let (level @ Level { letter, number }, is_own) = (settings.level, settings.has_own_parameters());
    let mut levels: Vec<_> = (1..=3).map(|number: u8| (number.to_string(), format!("{letter}{number}"))).collect();
    levels.push((OWN_PARAMETERS.into(), ui.word("casino-own-parameters")));
    let chosen_level = if is_own { OWN_PARAMETERS.into() } else { number.to_string() };
    let choose_level = ui.on_text(move |play, cx, name| {
        match name.parse() {
            Ok(number) => play.settings.choose(Level { letter, number }, Vec::new()),
            Err(_) => play.settings.choose(level, game.map(CasinoGame::parameters).unwrap_or_default()),
        }
        play.deal(cx);
    });
    let field = |kind: &str, name: &'static str, label: &str, usual: &str| {
        let on_typing = ui.on_text(move |play, cx, text| {
            play.settings.type_into(name, text);
            play.deal(cx);
        });
        ui.field(kind, name, &ui.word(label), settings.typed.get(name).unwrap_or(usual), on_typing)
    };
    let values = game.map(CasinoGame::values).unwrap_or_default();
    let value_at = |index: usize| values.get(index).map(u32::to_string).unwrap_or_default();
    html! {
        div.row.bottom.no-print #deal {
            (ui.select("level", &ui.word("casino-level"), &levels, &chosen_level, choose_level))
            (field("number", "rounds", "casino-rounds", USUAL_ROUNDS))
            (field("text", "seed", "seed", &settings.seed.number().to_string()))
            (ui.button("new-game", "", &ui.word("casino-new-game"), ui.on(Play::new_game)))
        }
        div.row.bottom.no-print #own-parameters {
            @for (index, name) in letter.parameters().iter().enumerate().filter(|_| is_own) {
                (field("number", name, &settings.label_of(name), &value_at(index)))
            }
        }
    }
}
