//! Random games that obey every rule and need none of our readings.

use super::{Ask, CONTEST_MOVES, CardTable, DEALT, FishGame, PLAYERS, RANKS, SUITS};
use crate::random::{Random, Stream};
use std::array;

pub fn generate(seed: u64) -> FishGame {
    let mut stream = Stream::new(seed);
    let moves = stream.between(1, CONTEST_MOVES);
    game_of(moves, &mut stream)
}

/// A game of so many moves, each of whose beginnings is a good game too.
pub(super) fn game_of(moves: u32, stream: &mut Stream) -> FishGame {
    loop {
        if let Some(game) = attempt(moves, stream) {
            return game;
        }
    }
}

/// Deals and plays at random, and gives up where the statement would leave room for doubt.
fn attempt(moves: u32, stream: &mut Stream) -> Option<FishGame> {
    let mut pack: Vec<u8> = (1..=RANKS).flat_map(|rank| [rank; SUITS]).collect();
    stream.shuffle(&mut pack);
    let [first, second, third, deck] = array::from_fn(|row| array::from_fn(|card| pack[row * DEALT + card]));
    let mut game = FishGame { hands: [first, second, third], deck, moves: Vec::new() };

    let mut table = CardTable::deal(&game);
    if table.pokers.iter().any(|ranks| !ranks.is_empty()) {
        return None;
    }
    for _ in 0..moves {
        let hand = table.hand(table.turn);
        let rank = hand[stream.below(hand.len() as u32) as usize];
        let ask = Ask { player: (table.turn + stream.below(2) as u8) % PLAYERS + 1, rank };
        let step = table.play(ask);
        let first_ask_failed = game.moves.is_empty() && step.received == 0;
        if first_ask_failed || step.ends_game() || step.after.deck.is_empty() {
            return None;
        }
        game.moves.push(ask);
        table = step.after;
    }
    Some(game)
}
