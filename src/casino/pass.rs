//! Verdicts, and the hits that a game asks for.

use crate::message::Message;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// How often the best strategy may miss the pass mark.
const BAD_LUCK: f64 = 1e-6;
/// Counts of hits this much rarer than the likeliest one cannot move the mark.
const NEGLIGIBLE: f64 = 1e-30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Passed,
    TooFewHits,
    WeakGuesses,
    /// For Go Fish only: no guess in the casino is wrong.
    WrongAnswer,
    TimeLimit,
    Crashed,
    BadOutput,
    /// This and the next are for a class's files, which nobody has tried to run before.
    CompileError,
    NotAProgram,
}

impl Verdict {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name in JSON.
    pub fn code(self) -> &'static str {
        self.into()
    }

    pub fn name(self) -> Message {
        msg!(format!("casino-verdict-{}", self.code()))
    }
}

/// The largest mark that a player who hits with `chance` misses with probability at most 10⁻⁶.
///
/// Walks the binomial distribution out from its peak, each weight from its neighbour. That neither
/// underflows nor calls `exp`, so every platform gives the same mark.
pub fn pass_mark(rounds: u32, chance: f64) -> u32 {
    if chance >= 1.0 {
        return rounds;
    }
    let growth = |hits: u32| f64::from(rounds - hits) / f64::from(hits + 1) * chance / (1.0 - chance);
    let (mut mark, mut weight) = ((f64::from(rounds) * chance) as u32, 1.0);
    while mark > 0 && weight > NEGLIGIBLE {
        mark -= 1;
        weight /= growth(mark);
    }
    let weights = (mark..=rounds).scan(weight, |weight, hits| Some(std::mem::replace(weight, *weight * growth(hits))));
    let allowed = BAD_LUCK * weights.clone().sum::<f64>();
    let mut missed = 0.0;
    let affordable = weights.take_while(|weight| {
        missed += weight;
        missed <= allowed
    });
    mark + affordable.count() as u32
}
