//! The states that have been found, and the branches between them.

use crate::experiment::machine::{CounterTerms, Emission};
use crate::math::UBig;
use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::{BuildHasher, Hash};

/// Where a branch leads if not to a state: the trial's end, past a limit of size, or beyond the solver.
pub const END: u32 = u32::MAX;
pub const OVERSIZED: u32 = u32::MAX - 1;
pub const LOST: u32 = u32::MAX - 2;

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub to: u32,
    pub chance: u32,
    pub effect: u32,
}

/// A count and a total, as drawn and not reduced, so that the totals of like paths stay equal.
pub type EdgeChance = (UBig, UBig);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct EdgeEffect {
    /// Each counter of the next state: an offset, and multiples of this state's counters.
    pub counters: Vec<(i64, CounterTerms)>,
    pub results: Vec<Emission>,
}

/// Each node's edges, one node after another.
#[derive(Default)]
pub struct Edges {
    ends: Vec<u32>,
    pub all: Vec<Edge>,
}

impl Edges {
    pub fn nodes(&self) -> usize {
        self.ends.len()
    }

    pub fn close_node(&mut self) {
        self.ends.push(self.all.len() as u32);
    }

    pub fn span(&self, node: u32) -> std::ops::Range<usize> {
        let start = node.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        start as usize..self.ends[node as usize] as usize
    }

    pub fn of(&self, node: u32) -> &[Edge] {
        &self.all[self.span(node)]
    }

    /// Every edge, with the node that it leaves.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &Edge)> {
        (0..self.nodes() as u32).flat_map(|node| self.of(node).iter().map(move |edge| (node, edge)))
    }
}

/// Numbers the different values, of which the last one asked for is usually the next too.
pub struct Numbering<T> {
    pub values: Vec<T>,
    numbers: FxHashMap<T, u32>,
    last: u32,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self { values: Vec::new(), numbers: FxHashMap::default(), last: 0 }
    }
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    #[inline]
    pub fn number(&mut self, value: &T) -> u32 {
        if self.values.get(self.last as usize) != Some(value) {
            self.last = self.numbers.get(value).copied().unwrap_or_else(|| {
                self.numbers.insert(value.clone(), self.values.len() as u32);
                self.values.push(value.clone());
                self.values.len() as u32 - 1
            });
        }
        self.last
    }
}

/// State 0 is the start of a trial, which has no bytes.
pub struct States {
    pub bytes: Vec<u8>,
    starts: Vec<u32>,
    /// Half of each hash, and the state.
    known: HashTable<(u32, u32)>,
}

impl Default for States {
    fn default() -> Self {
        Self { bytes: Vec::new(), starts: vec![0, 0], known: HashTable::new() }
    }
}

impl States {
    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn get(&self, state: u32) -> &[u8] {
        &self.bytes[self.starts[state as usize] as usize..self.starts[state as usize + 1] as usize]
    }

    pub fn number(&mut self, bytes: &[u8]) -> u32 {
        let half = FxBuildHasher.hash_one(bytes) as u32;
        let whole = |half: u32| u64::from(half) << 32 | u64::from(half);
        if let Some(&(_, state)) = self.known.find(whole(half), |&(own, state)| own == half && self.get(state) == bytes)
        {
            return state;
        }
        let state = self.count() as u32;
        self.bytes.extend_from_slice(bytes);
        self.starts.push(self.bytes.len() as u32);
        self.known.insert_unique(whole(half), (half, state), |&(half, _)| whole(half));
        state
    }
}

/// The states are expanded in the order of their numbers, so those without edges are the last ones.
#[derive(Default)]
pub struct Graph {
    pub edges: Edges,
    pub chances: Numbering<EdgeChance>,
    pub effects: Numbering<EdgeEffect>,
}

impl Graph {
    pub fn effect(&self, edge: &Edge) -> &EdgeEffect {
        &self.effects.values[edge.effect as usize]
    }

    pub fn chance(&self, edge: &Edge) -> &EdgeChance {
        &self.chances.values[edge.chance as usize]
    }
}
