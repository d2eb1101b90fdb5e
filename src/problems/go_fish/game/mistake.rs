//! The usual mistakes: what a program that makes one would print, and where it leaves the rules.

use super::table::Way;
use super::{Answer, Game, Replay, Rule, Table};
use crate::message::Message;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    WholeFirstTurn,
    LuckyDrawLosesTurn,
    NextPlayer,
    OneCardOnly,
    MissedDrawnPoker,
    MissedDealtPoker,
    RefusedUnheldAsk,
    ReversedDeck,
    GiverKeepsCards,
    PokerCountedTwice,
    PrintedPrompts,
    DrawnCardCounted,
}

/// One way in which a mistake plays out in a game.
pub(super) struct Detour {
    pub answer: Answer,
    /// The first move that it gets wrong, where 0 is the deal.
    pub astray: usize,
}

impl Mistake {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The stable name, such as `whole-first-turn`.
    pub fn kind(self) -> &'static str {
        self.into()
    }

    pub fn title(self) -> Message {
        msg!(self.keys().0)
    }

    /// The keys of the title and of the explanation.
    pub(super) fn keys(self) -> (&'static str, &'static str) {
        match self {
            Self::WholeFirstTurn => ("fish-whole-first-turn", "fish-whole-first-turn-why"),
            Self::LuckyDrawLosesTurn => ("fish-lucky-draw-loses-turn", "fish-lucky-draw-loses-turn-why"),
            Self::NextPlayer => ("fish-next-player", "fish-next-player-why"),
            Self::OneCardOnly => ("fish-one-card-only", "fish-one-card-only-why"),
            Self::MissedDrawnPoker => ("fish-missed-drawn-poker", "fish-missed-drawn-poker-why"),
            Self::MissedDealtPoker => ("fish-missed-dealt-poker", "fish-missed-dealt-poker-why"),
            Self::RefusedUnheldAsk => ("fish-refused-unheld-ask", "fish-refused-unheld-ask-why"),
            Self::ReversedDeck => ("fish-reversed-deck", "fish-reversed-deck-why"),
            Self::GiverKeepsCards => ("fish-giver-keeps-cards", "fish-giver-keeps-cards-why"),
            Self::PokerCountedTwice => ("fish-poker-counted-twice", "fish-poker-counted-twice-why"),
            Self::PrintedPrompts => ("fish-printed-prompts", "fish-printed-prompts-why"),
            Self::DrawnCardCounted => ("fish-drawn-card-counted", "fish-drawn-card-counted-why"),
        }
    }

    /// The wrong numbers that this mistake can give for a game: none if the game does not expose it.
    pub fn wrong_answers(self, game: &Game) -> Vec<Answer> {
        self.detours(game, &game.replay()).into_iter().map(|detour| detour.answer).collect()
    }

    pub(super) fn detours(self, game: &Game, right: &Replay) -> Vec<Detour> {
        let answer = right.answer();
        let mut detours: Vec<_> = match self {
            Self::PrintedPrompts => Vec::new(),
            Self::WholeFirstTurn => whole_first_turn(right).into_iter().collect(),
            Self::DrawnCardCounted => {
                let drew = right.steps.first().is_some_and(|step| step.drawn.is_some());
                drew.then_some(Detour { answer: Answer { received: 1, ..answer }, astray: 1 }).into_iter().collect()
            }
            // Cards left in the hand are counted again after every move, or once more at the end.
            Self::PokerCountedTwice => (replayed(Way::Making(self), game, right).into_iter())
                .flat_map(|recounted| {
                    let doubled = Answer { pokers: answer.pokers.map(|pokers| 2 * pokers), ..answer };
                    [Detour { answer: doubled, ..recounted }, recounted]
                })
                .collect(),
            Self::RefusedUnheldAsk => [Way::Making(self), Way::FailingUnheldAsks]
                .into_iter()
                .filter_map(|way| replayed(way, game, right))
                .collect(),
            _ => replayed(Way::Making(self), game, right).into_iter().collect(),
        };
        detours.retain(|detour| detour.answer != answer);
        detours
    }
}

fn replayed(way: Way, game: &Game, right: &Replay) -> Option<Detour> {
    let played = Game { moves: game.moves[..right.steps.len()].to_vec(), ..game.clone() };
    let wrong = played.replay_in(way);
    // The decks are left out: drawing from the wrong end does no harm until it gives another card.
    let differ = |a: &Table, b: &Table| a.hands != b.hands || a.pokers != b.pokers || a.turn != b.turn;
    let astray = (0..=right.steps.len()).find(|&moves| differ(right.table(moves), wrong.table(moves)))?;
    Some(Detour { answer: wrong.answer(), astray })
}

fn whole_first_turn(right: &Replay) -> Option<Detour> {
    let turn = || right.steps.iter().take_while(|step| step.rule != Rule::TurnPasses);
    let astray = turn().skip(1).position(|step| step.received > 0)? + 2;
    let received = turn().map(|step| u32::from(step.received)).sum();
    Some(Detour { answer: Answer { received, ..right.answer() }, astray })
}
