//! The round being played: its question, and the sums, doors or remainders to click.

use super::play::Play;
use super::{deal_form, dialogue};
use crate::app::parts::{Context, Draft, Panel, Ui};
use crate::casino::{CasinoGame, Clue, Referee};
use crate::message::{Message, Value};
use crate::present::picture::{Door, Piece, draw, draw_all};
use maud::{Markup, html};
use std::ops::RangeInclusive;

/// Every choice of the contest's games gets a button. Larger games get a field.
const MOST_BUTTONS: u32 = 40;

struct ShownRound<'a> {
    clue: Clue<'a>,
    rules: Message,
    pieces: Vec<Piece>,
    question: Message,
    choices: RangeInclusive<u32>,
}

impl<'a> ShownRound<'a> {
    fn new(game: CasinoGame, clue: Clue<'a>) -> Self {
        let (rules, pieces, question, choices) = match game {
            CasinoGame::Dice(dice) => (
                msg!("casino-rules-dice", n = dice.sides),
                vec![Piece::Die(dice.sides), Piece::Times(dice.dice)],
                msg!("casino-ask-sum"),
                dice.dice..=dice.dice * dice.sides,
            ),
            CasinoGame::Doors(doors) => (
                msg!("casino-rules-doors", k = doors.opened),
                Vec::new(),
                msg!(if clue == Clue::Nothing { "casino-ask-pick" } else { "casino-ask-door" }),
                1..=doors.doors,
            ),
            CasinoGame::Coins(coins) => (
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

pub fn view(ui: &Ui<Play>, play: &Play, beside_dialogue: &dyn Fn(Markup) -> Markup) -> Markup {
    let turn = |turn: fn(&mut Draft, &mut Context)| ui.on(move |play, cx| play.turn_to(turn, cx));
    let earlier = play.draft.can_undo(&ui.cx.store).then(|| turn(Draft::undo));
    let later = play.draft.can_redo(&ui.cx.store).then(|| turn(Draft::redo));
    let game = play.referee.as_ref().map(|referee| referee.deal().game);
    let other_games = dialogue::other_games(ui, earlier, later);
    html! {
        @if ui.cx.options.shows(Panel::Controls) { (deal_form::view(ui, &play.settings, game)) }
        @if let Some(error) = &play.settings_error {
            (ui.alert(error))
        } @else if let Some(referee) = &play.referee {
            (beside_dialogue(html! { div.stack { (board(ui, play, referee)) (other_games) } }))
        }
    }
}

fn board(ui: &Ui<Play>, play: &Play, referee: &Referee) -> Markup {
    let (deal, played) = (referee.deal(), referee.record().played());
    let round = ShownRound::new(deal.game, referee.record().clue(played));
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
    let question = if referee.is_waiting() { round.question.clone() } else { msg!("casino-game-over") };
    let has_few_choices = round.choices.end() - round.choices.start() < MOST_BUTTONS;
    html! {
        div.panel.stack #board {
            div.row.top { (draw_all(&round.pieces)) p.muted { (ui.say(&round.rules)) } }
            div.stack aria-live="polite" {
                (score(ui, play, referee))
                p #question tabindex="-1" { (ui.say(&question)) }
            }
            @if !referee.is_waiting() {
                p { (ui.button("play-again", "primary", &ui.word("casino-play-again"), play_again)) }
            } @else {
                @if has_few_choices { (buttons(ui, deal.game, &round)) } @else { (field(ui, play, &round)) }
                div.row.no-print {
                    (ui.button("step", "small again", &ui.word("casino-robot-step"), let_robot(1)))
                    (ui.button("robot", "small", &ui.word("casino-robot-finish"), let_robot(usize::MAX)))
                }
            }
        }
    }
}

fn score(ui: &Ui<Play>, play: &Play, referee: &Referee) -> Markup {
    let (rounds, hits) = (referee.deal().rounds, referee.hits());
    let place = msg!("casino-round-of", round = rounds.min(referee.record().played() + 1), rounds = rounds);
    let luck = play.has_hit.map(|has_hit| (has_hit, ui.word(if has_hit { "casino-hit" } else { "casino-miss" })));
    html! {
        p.row.score {
            strong { (ui.say(&place)) }
            span.played data-figure="hits" data-value=(hits) { (ui.say(&msg!("casino-hits", hits = hits))) }
            @if let Some((has_hit, word)) = luck { span.right[has_hit] { (word) } }
        }
    }
}

fn buttons(ui: &Ui<Play>, game: CasinoGame, round: &ShownRound) -> Markup {
    let button = |choice: u32| {
        let say = ui.on(move |play, cx| play.make_move(&|referee| referee.answer(&choice.to_string()), cx));
        match game {
            CasinoGame::Doors(_) => door_button(ui, round.door(choice), say),
            _ => html! { button.again type="button" data-choice=(choice) data-click=(say) { (choice) } },
        }
    };
    let buttons = round.choices.clone().map(button);
    html! { div.choices role="group" aria-labelledby="question" { @for button in buttons { (button) } } }
}

fn door_button(ui: &Ui<Play>, door: Door, say: usize) -> Markup {
    let label = match door {
        Door { is_open: true, .. } => msg!("casino-door-open"),
        Door { is_picked: true, .. } => msg!("casino-door-picked"),
        _ => msg!("casino-door"),
    };
    let label = ui.say(&label.with("door", door.number));
    html! {
        button.door type="button" data-choice=(door.number) aria-label=(label) data-click=(say) {
            (draw(Piece::Door(door)))
        }
    }
}

fn field(ui: &Ui<Play>, play: &Play, round: &ShownRound) -> Markup {
    let label = msg!("casino-type-choice", low = *round.choices.start(), high = *round.choices.end());
    let say = ui.on(|play, cx| {
        let typed = play.typed.clone();
        play.make_move(&|referee| referee.answer(&typed), cx);
    });
    let opened = match round.clue {
        Clue::Doors { pick, opened } => Some(msg!("casino-opened", pick = pick, opened = Value::list(opened.to_vec()))),
        _ => None,
    };
    html! {
        @if let Some(opened) = opened { p.opened-doors { (ui.say(&opened)) } }
        form.row.bottom data-submit=(say) {
            (ui.field("text", "guess", &ui.say(&label), &play.typed, ui.on_text(|play, _, text| play.typed = text)))
            (ui.button("send", "primary", &ui.word("casino-send"), say))
        }
        @if let Some(refusal) = &play.refusal { (ui.alert(refusal)) }
    }
}
