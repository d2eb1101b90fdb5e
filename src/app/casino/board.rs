//! The round being played: its question, and the sums, doors or remainders to click.

use super::play::Play;
use crate::app::parts::Ui;
use crate::casino::{Clue, Game, Referee};
use crate::message::{Message, Value};
use crate::present::picture::{Door, Piece, draw, draw_all};
use maud::{Markup, html};
use std::ops::RangeInclusive;

/// Every choice of the contest's games gets a button. Larger games get a field.
const MOST_BUTTONS: u32 = 40;

struct Round<'a> {
    clue: Clue<'a>,
    rules: Message,
    pieces: Vec<Piece>,
    question: Message,
    choices: RangeInclusive<u32>,
}

impl<'a> Round<'a> {
    fn new(game: Game, clue: Clue<'a>) -> Self {
        let (rules, pieces, question, choices) = match game {
            Game::Dice(dice) => (
                msg!("casino-rules-dice", n = dice.sides),
                vec![Piece::Die(dice.sides), Piece::Times(dice.dice)],
                msg!("casino-ask-sum"),
                dice.dice..=dice.dice * dice.sides,
            ),
            Game::Doors(doors) => (
                msg!("casino-rules-doors", k = doors.opened),
                Vec::new(),
                msg!(if clue == Clue::Nothing { "casino-ask-pick" } else { "casino-ask-door" }),
                1..=doors.doors,
            ),
            Game::Coins(coins) => (
                msg!("casino-rules-coins", n = coins.n, c1 = coins.c1, c2 = coins.c2),
                vec![
                    Piece::Coin { value: coins.c1, is_second_side: false },
                    Piece::Coin { value: coins.c2, is_second_side: true },
                    Piece::Times(coins.n),
                ],
                msg!("casino-ask-remainder", m1 = coins.m1, m2 = coins.m2)
                    .with("hint", if let Clue::Hint(hint) = clue { hint } else { 0 }),
                0..=coins.m2 - 1,
            ),
        };
        Self { clue, rules, pieces, question, choices }
    }

    fn door(&self, number: u32) -> Door {
        let (pick, opened) = if let Clue::Doors { pick, opened } = self.clue { (pick, opened) } else { (0, &[][..]) };
        Door { number, is_picked: number == pick, is_open: opened.contains(&(number as u16)), ..Door::default() }
    }
}

pub fn view(ui: &Ui<Play>, play: &Play, referee: &Referee) -> Markup {
    let (deal, played) = (referee.deal(), referee.record().played());
    let round = Round::new(deal.game, referee.record().clue(played));
    let let_robot = |moves: usize| {
        let act = move |referee: &mut Referee| {
            std::iter::from_fn(|| referee.play_best()).take(moves).for_each(drop);
            Ok(())
        };
        ui.on(move |play, cx| play.make_move(&act, cx))
    };
    let play_again = ui.on(|play, cx| {
        play.new_game(cx);
        cx.focus("#question");
    });
    html! {
        div.panel.stack #board {
            div.row.top { (draw_all(&round.pieces)) p.muted { (ui.say(&round.rules)) } }
            div.stack aria-live="polite" {
                p.row.score {
                    strong { (ui.say(&msg!("casino-round-of", round = deal.rounds.min(played + 1), rounds = deal.rounds))) }
                    span.played data-figure="hits" data-value=(referee.hits()) { (ui.say(&msg!("casino-hits", hits = referee.hits()))) }
                    @if let Some(has_hit) = play.has_hit { span.right[has_hit] { (ui.word(if has_hit { "casino-hit" } else { "casino-miss" })) } }
                }
                p #question tabindex="-1" { (ui.say(&if referee.is_waiting() { round.question.clone() } else { msg!("casino-game-over") })) }
            }
            @if !referee.is_waiting() {
                p { (ui.button("play-again", "primary", &ui.word("casino-play-again"), play_again)) }
            } @else {
                @if round.choices.end() - round.choices.start() < MOST_BUTTONS { (buttons(ui, deal.game, &round)) } @else { (field(ui, play, &round)) }
                div.row.no-print {
                    (ui.button("step", "small again", &ui.word("casino-robot-step"), let_robot(1)))
                    (ui.button("robot", "small", &ui.word("casino-robot-finish"), let_robot(usize::MAX)))
                }
            }
        }
    }
}

fn buttons(ui: &Ui<Play>, game: Game, round: &Round) -> Markup {
    html! {
        div.choices role="group" aria-labelledby="question" {
            @for choice in round.choices.clone() {
                @let say = ui.on(move |play, cx| play.make_move(&|referee| referee.answer(&choice.to_string()), cx));
                @if matches!(game, Game::Doors(_)) {
                    @let door = round.door(choice);
                    @let name = if door.is_open { "casino-door-open" } else if door.is_picked { "casino-door-picked" } else { "casino-door" };
                    button.door type="button" data-choice=(choice) aria-label=(ui.say(&msg!(name, door = choice))) data-click=(say) { (draw(Piece::Door(door))) }
                } @else {
                    button.again type="button" data-choice=(choice) data-click=(say) { (choice) }
                }
            }
        }
    }
}

fn field(ui: &Ui<Play>, play: &Play, round: &Round) -> Markup {
    let label = msg!("casino-type-choice", low = *round.choices.start(), high = *round.choices.end());
    let say = ui.on(|play, cx| {
        let typed = play.typed.clone();
        play.make_move(&|referee| referee.answer(&typed), cx);
    });
    html! {
        @if let Clue::Doors { pick, opened } = round.clue {
            p.opened-doors { (ui.say(&msg!("casino-opened", pick = pick, opened = Value::list(opened.iter().copied())))) }
        }
        form.row.bottom data-submit=(say) {
            (ui.field("text", "guess", &ui.say(&label), &play.typed, ui.on_text(|play, _, text| play.typed = text)))
            (ui.button("send", "primary", &ui.word("casino-send"), say))
        }
        @if let Some(refusal) = &play.refusal { (ui.alert(refusal)) }
    }
}
