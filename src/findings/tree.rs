//! The part of a probability tree that a reader has open.

use crate::math::Fraction;
use crate::message::Value;
use serde::{Deserialize, Serialize};

/// The branches that lead from the root to a node.
pub type NodePath = Vec<u16>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TreePart {
    /// The root first, and then by their distance from it. Equal states are one node.
    pub nodes: Vec<TreeNode>,
    /// Some paths to the chosen outcome, usually the shortest, whether or not their nodes are open.
    pub paths: Vec<PathToOutcome>,
    /// Whether a number in it stands for any that would do the same.
    pub has_stand_ins: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TreeNode {
    pub path: NodePath,
    /// The variables that tell it from others, such as `total = 7`.
    pub values: String,
    /// Of its draw.
    pub line: Option<u32>,
    /// None while it is closed.
    pub rows: Option<Vec<TreeRow>>,
}

/// A branch. It stands for all the draws that lead to the same.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TreeRow {
    pub drawn: Value,
    pub chance: Fraction,
    /// Its results, and what it adds to counters.
    pub effects: Vec<Value>,
    pub end: RowEnd,
    pub leads_to_outcome: bool,
    pub is_watched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum RowEnd {
    Node(usize),
    Result,
    Uncounted,
    /// Too many branches to draw, or one that cannot be followed.
    NotShown,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PathToOutcome {
    /// What is drawn on each branch, and its chance.
    pub steps: Vec<(Value, Fraction)>,
    /// What it adds to a script's counter, and otherwise 1.
    pub weight: Fraction,
}

impl PathToOutcome {
    pub fn product(&self) -> Fraction {
        self.steps.iter().fold(self.weight.clone(), |product, (_, chance)| &product * chance)
    }
}
