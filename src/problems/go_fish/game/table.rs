//! The rules of one move.

use super::{Ask, FishGame, PLAYERS, RANKS, SUITS};
use crate::message::Message;
use serde::{Deserialize, Serialize};

/// Where every card lies between two moves. Index 0 is player 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardTable {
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
pub struct FishMove {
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
    pub after: CardTable,
}

impl CardTable {
    pub fn deal(game: &FishGame) -> Self {
        let mut hands = game.hands.map(Vec::from);
        hands.iter_mut().for_each(|hand| hand.sort());
        let mut table = Self { hands, deck: game.deck.into(), pokers: Default::default(), turn: 1 };
        for player in 1..=PLAYERS {
            for rank in 1..=RANKS {
                table.take(player, rank, 0);
            }
        }
        table
    }

    pub fn hand(&self, player: u8) -> &[u8] {
        &self.hands[usize::from(player - 1)]
    }

    pub fn count(&self, player: u8, rank: u8) -> usize {
        self.hand(player).iter().filter(|&&card| card == rank).count()
    }

    pub fn play(&self, ask: Ask) -> FishMove {
        let (asker, mut after) = (self.turn, self.clone());
        let received = self.count(ask.player, ask.rank);
        let drawn = (received == 0 && !self.deck.is_empty()).then(|| after.deck.remove(0));
        let (rule, poker) = match drawn {
            None if received == 0 => (Rule::DeckEmpty, None),
            None => {
                after.set_count(ask.player, ask.rank, 0);
                (Rule::HandedOver, after.take(asker, ask.rank, received))
            }
            Some(card) if card == ask.rank => (Rule::LuckyDraw, after.take(asker, card, 1)),
            Some(card) => {
                after.turn = ask.player;
                (Rule::TurnPasses, after.take(asker, card, 1))
            }
        };
        let held = self.count(asker, ask.rank) > 0;
        FishMove { asker, ask, held, rule, received: received as u8, drawn, poker, after }
    }

    /// Adds cards to a hand. If that makes a poker, sets it aside and gives its rank.
    fn take(&mut self, player: u8, rank: u8, cards: usize) -> Option<u8> {
        let count = self.count(player, rank) + cards;
        let poker = (count == SUITS).then_some(rank);
        self.set_count(player, rank, count % SUITS);
        self.pokers[usize::from(player - 1)].extend(poker);
        poker
    }

    fn set_count(&mut self, player: u8, rank: u8, count: usize) {
        let hand = &mut self.hands[usize::from(player - 1)];
        hand.retain(|&card| card != rank);
        let place = hand.partition_point(|&card| card < rank);
        (0..count).for_each(|_| hand.insert(place, rank));
    }
}

impl Rule {
    pub const ALL: [Self; 4] = [Self::HandedOver, Self::LuckyDraw, Self::TurnPasses, Self::DeckEmpty];

    /// The rule as an answer to [`FishMove::question`].
    pub fn choice(self) -> Message {
        msg!(match self {
            Self::HandedOver => "fish-choice-handed-over",
            Self::LuckyDraw => "fish-choice-lucky-draw",
            Self::TurnPasses => "fish-choice-turn-passes",
            Self::DeckEmpty => "fish-choice-deck-empty",
        })
    }
}

impl FishMove {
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
    pub fn about(&self, key: &'static str) -> Message {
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
