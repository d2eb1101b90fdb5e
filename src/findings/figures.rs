//! What the solver knows in the end.

use super::Answer;
use crate::message::Notice;
use dashu_ratio::RBig;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// At most one outcome for each trial.
    Outcome,
    /// Each outcome is an amount that was added.
    Counter,
    /// Each outcome is a key, and its weight is the amount that was added to it.
    Table,
    /// Each outcome is an item that was appended.
    Items,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Knowledge {
    Exactly(RBig),
    /// Proven bounds.
    Between(RBig, RBig),
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuestionFigures {
    pub name: String,
    pub role: Role,
    /// In rising order. A table's chance is the mean increase of that key.
    pub outcomes: Vec<(Answer, Knowledge)>,
    /// The chance of the outcomes that are not listed.
    pub rest: Knowledge,
    /// Of True, where each outcome is True or False.
    pub chance: Option<Knowledge>,
    /// Where each outcome is that or a number.
    pub mean: Option<Knowledge>,
    /// What the outcomes' chances are shares of, such as the chance that a trial counts.
    pub among: Option<RBig>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExactFigures {
    /// The chance that a trial does not return None, and the chance that it never ends.
    pub counted: Knowledge,
    pub endless: Knowledge,
    pub questions: Vec<QuestionFigures>,
    pub notes: Vec<Notice>,
    pub is_complete: bool,
}

/// Which kinds of outcome a question has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OutcomeKinds {
    pub truths: bool,
    pub numbers: bool,
    pub others: bool,
}

impl OutcomeKinds {
    #[inline]
    pub fn note(&mut self, outcome: &Answer) {
        match outcome {
            Answer::Truth(_) => self.truths = true,
            _ if outcome.is_number() => self.numbers = true,
            _ => self.others = true,
        }
    }

    pub fn has_chance(self) -> bool {
        self.truths && !self.numbers && !self.others
    }

    pub fn has_mean(self, role: Role) -> bool {
        role == Role::Counter || ((self.truths || self.numbers) && !self.others)
    }

    /// Among numbers, True is the same outcome as 1.
    pub fn merged(self, outcome: &Answer) -> Answer {
        if self.numbers { outcome.as_number() } else { outcome.clone() }
    }
}

impl Knowledge {
    pub fn exact(&self) -> Option<&RBig> {
        if let Self::Exactly(value) = self { Some(value) } else { None }
    }
}

impl QuestionFigures {
    pub fn unknown(name: &str, role: Role, kinds: OutcomeKinds) -> Self {
        let (chance, mean) =
            (kinds.has_chance().then_some(Knowledge::Unknown), kinds.has_mean(role).then_some(Knowledge::Unknown));
        Self { name: name.into(), role, outcomes: Vec::new(), rest: Knowledge::Unknown, chance, mean, among: None }
    }

    /// Its chance, or else its mean.
    pub fn main(&self) -> Option<&Knowledge> {
        self.chance.as_ref().or(self.mean.as_ref())
    }
}
