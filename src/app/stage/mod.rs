//! The game itself, large and playable. The stories, the labs, the start view and the casino all show this one stage.

mod cards;
mod coins;
mod confetti;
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
use maud::{Markup, PreEscaped, html};

pub const NEXT_ROUND: &str = "[data-action=next-round]";
const FIRST_MOVE: &str = "[data-stage] [data-move]:not([aria-disabled=true])";
/// Every choice of the contest's games gets a key. Larger games get a field.
const MOST_KEYS: usize = 40;
/// Tells `www/js/patch.js` where the stage begins and ends.
const EDGE: PreEscaped<&str> = PreEscaped("<!--stage-->");

pub struct StageView<'a> {
    pub game: &'a dyn Playable,
    pub round: &'a Round,
    /// Counted from 0. What is drawn for another number is drawn anew, and so moves again.
    pub number: u32,
    pub scores: &'a Scores,
    pub typed: &'a str,
    pub refusal: Option<&'a Notice>,
    /// Gets a move, from its `data-move` or as it was typed. One for all keeps the numbers of later handlers still.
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
    /// A label is read before the words that are seen, and not in their place, so that speech input finds those.
    fn control(self, chosen: u32, class: &str, label: Option<Message>, inside: Markup) -> Markup {
        let inside = html! { @if let Some(label) = label { span.unseen { (self.ui.say(&label)) " " } } (inside) };
        self.named_control(chosen, class, None, inside)
    }

    /// It stays a button while it is no move, so that it keeps its place and the focus.
    fn named_control(self, chosen: u32, class: &str, name: Option<String>, inside: Markup) -> Markup {
        if self.play.is_none() {
            return html! { span class=(class) role=[name.is_some().then_some("img")] aria-label=[name] { (inside) } };
        }
        let handler = self.play.filter(|_| self.moves.contains(&chosen));
        html! {
            button type="button" class=(class) aria-label=[name] data-move=(chosen) aria-disabled=(handler.is_none())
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
        let offers = if let Tableau::Doors(row) = tableau { &doors::offers(row, moves) } else { buttons };
        let button = |(chosen, label): &(u32, _)| {
            html! { button type="button" data-move=(chosen) data-click=(self.play) { (ui.say(label)) } }
        };
        html! {
            (EDGE)
            div.stage #stage data-stage=(name_of(tableau)) data-luck=[verdict.as_ref().map(|verdict| verdict.0)]
                data-motion role="group" aria-label=(ui.word("stage")) {
                p.stage-words #question aria-live="polite" aria-atomic="true" tabindex="-1" {
                    @if let Some((_, verdict)) = &verdict { strong { (verdict) } " " }
                    @for sentence in words { (ui.say(sentence)) " " }
                    @if result.is_some() && !moves.is_empty() { (ui.word("stage-guess-again")) }
                }
                div.scenery {
                    (hands.draw(tableau))
                    @if luck == Some(Luck::Won) { (confetti::draw(self.number)) }
                }
                (self.keys(hands))
                div.stage-foot {
                    div.stage-buttons { @for offer in offers { (button(offer)) } @if result.is_some() { (self.next) } }
                    (self.scores.view(ui, self.game))
                }
            }
            (EDGE)
        }
    }

    /// For the moves that are no part of the picture.
    fn keys(&self, hands: Hands) -> Markup {
        let (ui, round) = (hands.ui, self.round);
        let (span, guess, sums) = match &round.tableau {
            Tableau::Dice(throw) => (throw.dice..=throw.dice * throw.sides, throw.guess, Vec::new()),
            Tableau::Coins(toss) => (0..=toss.answers - 1, toss.guess, coins::sums_by_guess(toss)),
            Tableau::Doors(row) if !doors::are_all_drawn(row) => (1..=row.doors, None, Vec::new()),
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
            let sums = sums.get(number as usize).and_then(Option::as_ref).map(|sums| ui.say(sums));
            hands.control(number, class, None, html! { (number) @if let Some(sums) = sums { " " small { (sums) } } })
        };
        html! {
            div.keys.with-sums[!sums.is_empty()] role="group" aria-labelledby="question" {
                @for number in span { (key(number)) }
            }
        }
    }
}
