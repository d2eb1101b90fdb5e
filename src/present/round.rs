//! A round that a person plays, as data. It holds only what that person may know by now, so no view can give more away.

use crate::math::Fraction;
use crate::message::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub tableau: Tableau,
    /// What has happened and what to do, a sentence a message.
    pub words: Vec<Message>,
    /// The numbers that the player may choose now: doors, sums, remainders, skulls or ranks.
    pub moves: Vec<u32>,
    /// Further moves, which need words.
    pub buttons: Vec<(u32, Message)>,
    pub result: Option<RoundResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundResult {
    pub luck: Luck,
    /// The line of the tally that the round goes to.
    pub strategy: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Won,
    Lost,
    /// The round does not count.
    Void,
}

/// What lies on the stage.
#[derive(Clone, Debug, PartialEq)]
pub enum Tableau {
    Doors(DoorRow),
    Dice(DiceThrow),
    Coins(CoinToss),
    Skulls(SkullRow),
    Cards(CardSpread),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DoorRow {
    pub doors: u32,
    pub pick: Option<u32>,
    /// By the host.
    pub opened: Vec<u32>,
    pub guess: Option<u32>,
    pub prize: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DiceThrow {
    pub dice: u32,
    pub sides: u32,
    /// Empty until they are thrown.
    pub faces: Vec<u32>,
    pub guess: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CoinToss {
    pub coins: u32,
    pub values: [u32; 2],
    pub hint: u32,
    /// How many remainders there are to guess from.
    pub answers: u32,
    /// Which of the two values each coin shows. Empty while they lie behind the screen.
    pub sides: Vec<u32>,
    pub guess: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SkullRow {
    pub players: u32,
    pub choice: Option<u32>,
    pub tails: [u32; 3],
    /// None before the drop, and after a tie.
    pub payout: Option<Payout>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Payout {
    /// The places of the emptiest, the middle and the fullest skull.
    pub order: [usize; 3],
    /// For all the winners together.
    pub winnings: Fraction,
    pub profit: Fraction,
}

/// A card without a rank lies face down. Index 0 is player 1.
#[derive(Clone, Debug, PartialEq)]
pub struct CardSpread {
    pub hands: [Vec<Option<u8>>; 3],
    pub deck: Vec<Option<u8>>,
    pub pokers: [Vec<u8>; 3],
    pub turn: u8,
    /// Whether the reader is player 1.
    pub is_own: bool,
    /// The rank that he is about to ask for.
    pub chosen: Option<u8>,
    pub arrival: Option<CardArrival>,
}

/// The cards that the last move brought.
#[derive(Clone, Debug, PartialEq)]
pub struct CardArrival {
    /// Counts the moves.
    pub number: usize,
    pub to: u8,
    /// None is the deck.
    pub from: Option<u8>,
    /// Their places in the hand. There are none if they made four of a kind.
    pub places: std::ops::Range<usize>,
}

impl Round {
    pub fn asking(tableau: Tableau, question: Message, moves: impl IntoIterator<Item = u32>) -> Self {
        Self { tableau, words: vec![question], moves: moves.into_iter().collect(), buttons: Vec::new(), result: None }
    }

    pub fn ended(tableau: Tableau, words: Message, luck: Luck, strategy: u32) -> Self {
        Self { result: Some(RoundResult { luck, strategy }), ..Self::asking(tableau, words, []) }
    }

    pub fn allows(&self, chosen: u32) -> bool {
        self.moves.contains(&chosen) || self.buttons.iter().any(|(number, _)| *number == chosen)
    }
}

impl Luck {
    pub fn of(has_won: bool) -> Self {
        if has_won { Self::Won } else { Self::Lost }
    }
}
