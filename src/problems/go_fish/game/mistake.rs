//! The usual mistakes, and the forms that each takes in a program.

use super::imitation::{Bug, Imitation};
use super::style::Style;
use super::{FishAnswer, FishGame};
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
    PrintedDecimals,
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
            Self::PrintedDecimals => ("fish-printed-decimals", "fish-printed-decimals-why"),
        }
    }

    /// The plainest form comes first. The mistakes in printing have none.
    pub(super) fn bugs(self) -> &'static [Bug] {
        use Bug::*;
        match self {
            Self::WholeFirstTurn => &[CountsFirstTurn, CountsFirstTurnWithDraws, CountsEveryTurn],
            Self::LuckyDrawLosesTurn => &[LuckyDrawLosesTurn],
            Self::NextPlayer => &[NextPlayer],
            Self::OneCardOnly => &[MovesOneCard, CountsAllButMovesOne, SkipsCards, SkipsSortedCards],
            Self::MissedDrawnPoker => &[NoSearchAfterDraw, NoSearchIfTurnPasses, SearchesAfterTurnPasses],
            Self::MissedDealtPoker => &[NoSearchAfterDeal],
            Self::RefusedUnheldAsk => &[SkipsUnheldAsk, FailsUnheldAsk],
            Self::ReversedDeck => &[ReversedDeck],
            Self::GiverKeepsCards => &[GiverKeepsAll, GiverLosesOne],
            Self::PokerCountedTwice => &[CountsFourTwice, FourStayInHand],
            Self::DrawnCardCounted => &[CountsFirstDraw],
            Self::PrintedPrompts | Self::PrintedDecimals => &[],
        }
    }

    /// What the plainest form of this mistake prints, if the game exposes it.
    pub fn wrong_answer(self, game: &FishGame) -> Option<FishAnswer> {
        let answer = |bug| Imitation::new(game, Style::PLAIN, bug).answer();
        Some(answer(Some(*self.bugs().first()?))).filter(|&wrong| wrong != answer(None))
    }
}
