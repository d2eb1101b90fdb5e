//! The tests for a student's program.

use super::generate::game_of;
use super::{CONTEST_MOVES, FishGame, Mistake, samples};
use crate::message::Message;
use crate::random::Stream;
use serde::{Deserialize, Serialize};

/// The mistakes that a generated game can expose. Prompts show in every game, and a counted
/// drawn card in none, since the statement does not clearly forbid it.
const GENERATED: [Mistake; 8] = [
    Mistake::WholeFirstTurn,
    Mistake::LuckyDrawLosesTurn,
    Mistake::NextPlayer,
    Mistake::OneCardOnly,
    Mistake::MissedDrawnPoker,
    Mistake::ReversedDeck,
    Mistake::GiverKeepsCards,
    Mistake::PokerCountedTwice,
];
const GAMES_PER_MISTAKE: usize = 2;
/// Full-length games, for the mistakes that nobody foresaw.
const LONG_GAMES: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    /// Where the game comes from.
    pub title: Message,
    pub game: FishGame,
}

/// A seed's tests, shortest first, so that the first failure is the easiest to follow.
pub fn tests(seed: u64) -> Vec<Test> {
    let titled = |title, game| Test { title, game };
    let mut tests: Vec<_> =
        (1u8..).zip(samples()).map(|(number, game)| titled(msg!("fish-test-sample", number = number), game)).collect();

    let stream = &mut Stream::new(seed);
    let mut generated: Vec<_> = (0..LONG_GAMES).map(|_| game_of(CONTEST_MOVES, stream)).collect();
    for mistake in GENERATED {
        generated.extend((0..GAMES_PER_MISTAKE).map(|_| exposing(mistake, stream)));
    }
    tests.extend(generated.into_iter().map(|game| titled(msg!("fish-test-generated"), game)));
    tests.push(titled(msg!("fish-test-dealt-poker"), samples::dealt_poker()));
    tests.push(titled(msg!("fish-test-unheld-ask"), samples::unheld_ask()));
    tests.sort_by_key(|test| test.game.moves.len());
    tests
}

/// A random game that the mistake gets wrong, cut off as soon as that shows.
fn exposing(mistake: Mistake, stream: &mut Stream) -> FishGame {
    loop {
        let game = game_of(CONTEST_MOVES, stream);
        let beginning = |moves| FishGame { moves: game.moves[..moves].to_vec(), ..game.clone() };
        let exposes = |game: &FishGame| mistake.wrong_answer(game).is_some();
        if exposes(&game) {
            return (1..game.moves.len()).map(beginning).find(exposes).unwrap_or_else(|| game.clone());
        }
    }
}
