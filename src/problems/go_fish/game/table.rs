//! The rules of one move. Each usual mistake is written beside the rule that it breaks.

use super::{Ask, Game, Mistake, PLAYERS, RANKS, SUITS};
use crate::math::in_rising_order;
use crate::message::Message;
use serde::{Deserialize, Serialize};

/// Where every card lies between two moves. Index 0 is player 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// Each in rising order.
    pub hands: [Vec<u8>; 3],
    /// From the top.
    pub deck: Vec<u8>,
    /// The ranks that each player has set aside, oldest first.
    pub pokers: [Vec<u8>; 3],
    pub turn: u8,
}

/// What a move can do: also the choices when a student predicts one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    HandedOver,
    LuckyDraw,
    TurnPasses,
    DeckEmpty,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub asker: u8,
    pub ask: Ask,
    /// Whether the asker held the rank, as the statement demands.
    pub held: bool,
    pub rule: Rule,
    /// The number of cards that the asked player handed over.
    pub received: u8,
    pub drawn: Option<u8>,
    /// The rank of the poker that the move completed.
    pub poker: Option<u8>,
    pub after: Table,
}

/// By the rules, or as a mistaken program would play.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    Right,
    Making(Mistake),
    /// The other form of [`Mistake::RefusedUnheldAsk`]: the ask fails, instead of being skipped.
    FailingUnheldAsks,
}

impl Table {
    pub(super) fn deal(game: &Game, way: Way) -> Self {
        let hands = game.hands.map(|hand| in_rising_order(hand, |&rank| rank.into()));
        let mut table = Self { hands, deck: game.deck.into(), pokers: Default::default(), turn: 1 };
        if way != Way::Making(Mistake::MissedDealtPoker) {
            table.set_aside_all(way);
        }
        table
    }

    pub fn hand(&self, player: u8) -> &[u8] {
        &self.hands[usize::from(player - 1)]
    }

    pub fn count(&self, player: u8, rank: u8) -> usize {
        self.hand(player).iter().filter(|&&card| card == rank).count()
    }

    pub(super) fn play(&self, ask: Ask, way: Way) -> Step {
        let makes = |candidate| way == Way::Making(candidate);
        let asker = self.turn;
        let held = self.count(asker, ask.rank) > 0;
        let mut step = Step {
            asker,
            ask,
            held,
            rule: Rule::HandedOver,
            received: 0,
            drawn: None,
            poker: None,
            after: self.clone(),
        };
        if !held && makes(Mistake::RefusedUnheldAsk) {
            return step;
        }
        let table = &mut step.after;
        if makes(Mistake::PokerCountedTwice) {
            table.set_aside_all(way);
        }

        // Only a mistaken replay, whose turn has gone astray, can make a player ask himself.
        let is_denied = ask.player == asker || (!held && way == Way::FailingUnheldAsks);
        let offered = if is_denied { 0 } else { table.count(ask.player, ask.rank) };
        let gained = if offered > 0 {
            let given = if makes(Mistake::OneCardOnly) { 1 } else { offered };
            if !makes(Mistake::GiverKeepsCards) {
                table.set_count(ask.player, ask.rank, offered - given);
            }
            table.set_count(asker, ask.rank, table.count(asker, ask.rank) + given);
            step.received = given as u8;
            ask.rank
        } else if table.deck.is_empty() {
            step.rule = Rule::DeckEmpty;
            return step;
        } else {
            let card = table.deck.remove(if makes(Mistake::ReversedDeck) { table.deck.len() - 1 } else { 0 });
            table.set_count(asker, card, table.count(asker, card) + 1);
            step.drawn = Some(card);
            if card == ask.rank && !makes(Mistake::LuckyDrawLosesTurn) {
                step.rule = Rule::LuckyDraw;
            } else {
                step.rule = Rule::TurnPasses;
                table.turn = if makes(Mistake::NextPlayer) { asker % PLAYERS + 1 } else { ask.player };
            }
            card
        };

        let overlooked = step.drawn.is_some() && makes(Mistake::MissedDrawnPoker);
        if !overlooked && table.set_aside(asker, gained, way) {
            step.poker = Some(gained);
        }
        step
    }

    fn set_count(&mut self, player: u8, rank: u8, count: usize) {
        let hand = &mut self.hands[usize::from(player - 1)];
        hand.retain(|&card| card != rank);
        let place = hand.partition_point(|&card| card < rank);
        (0..count).for_each(|_| hand.insert(place, rank));
    }

    fn set_aside(&mut self, player: u8, rank: u8, way: Way) -> bool {
        let complete = self.count(player, rank) >= SUITS;
        if complete {
            self.pokers[usize::from(player - 1)].push(rank);
            if way != Way::Making(Mistake::PokerCountedTwice) {
                self.set_count(player, rank, 0);
            }
        }
        complete
    }

    fn set_aside_all(&mut self, way: Way) {
        for player in 1..=PLAYERS {
            for rank in 1..=RANKS {
                self.set_aside(player, rank, way);
            }
        }
    }
}

impl Rule {
    pub const ALL: [Self; 4] = [Self::HandedOver, Self::LuckyDraw, Self::TurnPasses, Self::DeckEmpty];

    /// The rule as an answer to [`Step::question`].
    pub fn choice(self) -> Message {
        msg!(match self {
            Self::HandedOver => "fish-choice-handed-over",
            Self::LuckyDraw => "fish-choice-lucky-draw",
            Self::TurnPasses => "fish-choice-turn-passes",
            Self::DeckEmpty => "fish-choice-deck-empty",
        })
    }
}

impl Step {
    pub fn ends_game(&self) -> bool {
        self.rule == Rule::DeckEmpty || self.after.hands.iter().any(Vec::is_empty)
    }

    /// Who asks whom for what. It gives nothing away.
    pub fn request(&self) -> Message {
        self.about("fish-request")
    }

    /// Asks what the move will do, which `rule` answers.
    pub fn question(&self) -> Message {
        msg!("fish-question", request = self.request())
    }

    /// What the move did and by which rule, a sentence a message.
    pub fn explanation(&self) -> Vec<Message> {
        let mut sentences = vec![self.about(match self.rule {
            Rule::HandedOver => "fish-rule-handed-over",
            Rule::LuckyDraw => "fish-rule-lucky-draw",
            Rule::TurnPasses => "fish-rule-turn-passes",
            Rule::DeckEmpty => "fish-rule-deck-empty",
        })];
        sentences.extend(self.poker.map(|rank| msg!("fish-rule-poker", player = self.asker, rank = rank)));
        sentences.extend((!self.held).then(|| self.about("fish-rule-unheld")));
        let emptied = self.after.hands.iter().position(Vec::is_empty);
        sentences.extend(emptied.map(|index| msg!("fish-rule-hand-empty", player = index + 1)));
        sentences
    }

    /// A message that may mention anything about this move.
    pub(super) fn about(&self, key: &'static str) -> Message {
        msg!(
            key,
            asker = self.asker,
            asked = self.ask.player,
            rank = self.ask.rank,
            cards = self.received,
            drawn = self.drawn.unwrap_or_default(),
        )
    }
}
