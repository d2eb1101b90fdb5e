//! The game itself, large and playable. The stories, the labs, the start view and the casino all show this one stage.

mod cards;
mod coins;
mod dice;
mod doors;
mod free_play;
mod scores;
mod skulls;

pub use free_play::FreePlay;
pub use scores::Scores;

use super::parts::Widgets;
use crate::message::{Message, Notice};
use crate::model::Playable;
use crate::present::round::{Luck, Round, Tableau};
use maud::{Markup, html};

pub const NEXT_ROUND: &str = "[data-action=next-round]";
const FIRST_MOVE: &str = "[data-stage] [data-move]:not([aria-disabled=true])";
/// Every choice of the contest's games gets a key. Larger games get a field.
const MOST_KEYS: usize = 40;
const CONFETTI: usize = 18;

pub struct StageView<'a> {
    pub game: &'a dyn Playable,
    pub round: &'a Round,
    /// Counted from 0. What is drawn for another number is drawn anew, and so moves again.
    pub number: u32,
    pub scores: &'a Scores,
    pub typed: &'a str,
    pub refusal: Option<&'a Notice>,
    /// Gets a move, as its number or as it was typed.
    pub play: usize,
    pub type_move: usize,
    /// What follows a result.
    pub next: Markup,
}

/// What a tableau is drawn with.
#[derive(Clone, Copy)]
struct Hands<'a> {
    ui: &'a Widgets<'a>,
    number: u32,
    moves: &'a [u32],
    /// None in a picture that is only looked at.
    play: Option<usize>,
}

impl Hands<'_> {
    /// It stays a button while it is no move, so that it keeps its place and the focus.
    fn control(self, chosen: u32, class: &str, label: Option<Message>, inside: Markup) -> Markup {
        // A label is read before the words that are seen, and not in their place, so that speech input finds those.
        let inside = html! { @if let Some(label) = label { span.unseen { (self.ui.say(&label)) " " } } (inside) };
        let Some(play) = self.play else {
            return html! { span class=(class) { (inside) } };
        };
        // Made even if it is not used, so that the handlers after it keep their numbers and need no redrawing.
        let handler = Some(self.ui.send(play, chosen.to_string())).filter(|_| self.moves.contains(&chosen));
        html! {
            button type="button" class=(class) data-move=(chosen) aria-disabled=(handler.is_none())
                data-click=[handler] { (inside) }
        }
    }

    fn draw(self, tableau: &Tableau) -> Markup {
        match tableau {
            Tableau::Doors(row) => doors::draw(self, row),
            Tableau::Dice(throw) => dice::draw(self, throw),
            Tableau::Coins(toss) => coins::draw(self, toss),
            Tableau::Skulls(row) => skulls::draw(self, row),
            Tableau::Cards(spread) => cards::draw(self, spread),
        }
    }
}

fn name_of(tableau: &Tableau) -> &'static str {
    match tableau {
        Tableau::Doors(_) => "doors",
        Tableau::Dice(_) => "dice",
        Tableau::Coins(_) => "coins",
        Tableau::Skulls(_) => "skulls",
        Tableau::Cards(_) => "go-fish",
    }
}

/// A stage to look at, with nothing to press.
pub fn still(ui: &Widgets, tableau: &Tableau) -> Markup {
    let hands = Hands { ui, number: 0, moves: &[], play: None };
    html! { div.stage.still data-stage=(name_of(tableau)) { div.scenery { (hands.draw(tableau)) } } }
}

/// Where the focus goes after a move, unless the control that made it is still of use.
pub fn focus_after(round: &Round) -> Option<&'static str> {
    match &round.tableau {
        _ if round.result.is_some() => round.moves.is_empty().then_some(NEXT_ROUND),
        Tableau::Cards(_) if round.buttons.is_empty() => Some(FIRST_MOVE),
        Tableau::Cards(_) => Some(".stage-buttons [data-move]"),
        _ => None,
    }
}

/// Where it goes when a round begins.
pub fn focus_at_start() -> &'static str {
    "[data-stage] :is(input, [data-move]:not([aria-disabled=true]))"
}

impl StageView<'_> {
    pub fn view(self, ui: &Widgets) -> Markup {
        let Round { tableau, words, moves, buttons, result } = self.round;
        let hands = Hands { ui, number: self.number, moves, play: Some(self.play) };
        let luck = result.map(|result| result.luck);
        let verdict = luck.map(|luck| match luck {
            Luck::Won => ("won", ui.word("stage-won")),
            Luck::Lost => ("lost", ui.word("stage-lost")),
            Luck::Void => ("void", String::new()),
        });
        let button = |(chosen, label): &(u32, _)| {
            let play = ui.send(self.play, chosen.to_string());
            html! { button type="button" data-move=(chosen) data-click=(play) { (ui.say(label)) } }
        };
        html! {
            div.stage #stage data-stage=(name_of(tableau)) data-luck=[verdict.as_ref().map(|verdict| verdict.0)]
                data-motion
                role="group" aria-label=(ui.word("stage")) {
                p.stage-words #question aria-live="polite" aria-atomic="true" tabindex="-1" {
                    @if let Some((_, verdict)) = &verdict { strong { (verdict) } " " }
                    @for sentence in words { (ui.say(sentence)) " " }
                    @if result.is_some() && !moves.is_empty() { (ui.word("stage-guess-again")) }
                }
                div.scenery {
                    (hands.draw(tableau))
                    @if luck == Some(Luck::Won) {
                        span.confetti id={ "confetti-" (self.number) } aria-hidden="true" {
                            @for _ in 0..CONFETTI { i {} }
                        }
                    }
                }
                (self.keys(hands))
                div.stage-foot {
                    div.stage-buttons { @for offer in buttons { (button(offer)) } @if result.is_some() { (self.next) } }
                    (self.scores.view(ui, self.game))
                }
            }
        }
    }

    /// For the moves that are no part of the picture.
    fn keys(&self, hands: Hands) -> Markup {
        let (ui, round) = (hands.ui, self.round);
        let (span, guess) = match &round.tableau {
            Tableau::Dice(throw) => (throw.dice..=throw.dice * throw.sides, throw.guess),
            Tableau::Coins(toss) => (0..=toss.answers - 1, toss.guess),
            Tableau::Doors(row) if !doors::are_all_drawn(row) => (1..=row.doors, None),
            _ => return html! {},
        };
        if span.clone().count() > MOST_KEYS {
            let label = ui.say(&msg!("casino-type-choice", low = *span.start(), high = *span.end()));
            let (send, is_open) = (ui.send(self.play, self.typed.into()), !round.moves.is_empty());
            return html! {
                form.row.bottom.stage-field data-submit=[is_open.then_some(send)] {
                    (ui.field("text", "guess", &label, self.typed, self.type_move))
                    button.primary type="button" data-action="send" data-move aria-disabled=(!is_open)
                        data-click=[is_open.then_some(send)] { (ui.word("casino-send")) }
                }
                @if let Some(refusal) = self.refusal { (ui.alert(refusal)) }
            };
        }
        let key = |number: u32| {
            let class = if guess == Some(number) { "again chosen" } else { "again" };
            let sums = if let Tableau::Coins(toss) = &round.tableau { coins::sums_of(ui, toss, number) } else { None };
            hands.control(number, class, None, html! { (number) @if let Some(sums) = sums { " " small { (sums) } } })
        };
        let has_sums = matches!(&round.tableau, Tableau::Coins(toss) if !toss.sums.is_empty());
        html! {
            div.keys.with-sums[has_sums] role="group" aria-labelledby="question" {
                @for number in span { (key(number)) }
            }
        }
    }
}
