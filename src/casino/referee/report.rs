//! How a game went.

use crate::casino::{Deal, GradedRound, Habit, SpokenLine, Verdict};
use crate::math::Fraction;
use crate::message::Message;
use serde::{Deserialize, Serialize};

/// How the player stopped, which only the host can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// Exit status 0, or the end of a pasted output or of a game by hand.
    Finished,
    /// Any other status, a signal or an exception.
    Crashed,
    /// It was still computing when its time ran out.
    TimedOut,
    /// It was stopped while it waited for input that cannot come.
    Waiting,
    /// Its time ran out, and the host cannot tell whether it was computing or waiting.
    Unresponsive,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub deal: Deal,
    pub verdict: Verdict,
    pub reason: Message,
    /// What most likely led to that.
    pub likely_cause: Option<Message>,
    /// The rounds that were finished.
    pub played: u32,
    /// The round, counted from 1, in which the game stopped.
    pub round: u32,
    pub hits: u32,
    pub pass_mark: u32,
    pub expected: Fraction,
    pub best_expected: Fraction,
    pub first_weak_round: Option<GradedRound>,
    pub habit: Habit,
    /// All of a short game. Of a long one, the last lines up to its `telling_round`.
    pub dialogue: Vec<SpokenLine>,
    pub dialogue_is_whole: bool,
}

impl Report {
    /// The first weak guess, if the program kept to the protocol and lost by its guesses alone.
    pub fn losing_round(&self) -> Option<&GradedRound> {
        self.first_weak_round.as_ref().filter(|_| matches!(self.verdict, Verdict::TooFewHits | Verdict::WeakGuesses))
    }

    /// The round to look at: the first weak guess, or the one in which the game broke off.
    pub fn telling_round(&self) -> u32 {
        self.losing_round().map_or(self.round, |round| round.number)
    }

    pub fn place(&self) -> Message {
        msg!("casino-report-place", parameters = self.deal.game.summary(), round = self.telling_round())
    }

    pub fn reasons(&self) -> Vec<Message> {
        let weak = |round: &GradedRound| {
            Some(msg!("casino-report-first-weak", round = round.number, reason = round.reason.clone()?))
        };
        let reasons = [Some(self.reason.clone()), self.likely_cause.clone(), self.losing_round().and_then(weak)];
        reasons.into_iter().flatten().collect()
    }
}
