use crate::message::Message;
use crate::present::round::Round;

/// A game that a person can play on a stage, a round at a time.
pub trait Playable {
    /// What the player's moves so far have made of a seed's round, counted from 0. Each was allowed when it was made.
    fn round(&self, seed: u64, number: u32, moves: &[u32]) -> Round;

    /// What the tally calls a round's strategy.
    fn strategy(&self, strategy: u32) -> Message;

    /// Those that the tally lists before anyone has tried them.
    fn usual_strategies(&self) -> Vec<u32> {
        Vec::new()
    }
}
