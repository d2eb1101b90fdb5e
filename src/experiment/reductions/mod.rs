//! The ways in which the solver keeps the states few. Each has a switch, and no switch changes a result.
//!
//! | Reduction | Is in |
//! |---|---|
//! | Cycles, and calls in tail position as jumps | `solver::chain`, `machine::calls` |
//! | Counters as rewards | `counters`, `marks`, `wording`, `reading`, `solver::rewards` |
//! | Folds | `compile::folds` |
//! | Lists whose order is never seen | `order` |
//! | Lazy shuffles | `cards` |
//! | Interchangeable values | `labels` |
//!
//! Counters, order and labels rest on an [`Assumption`]. The solver makes every one that it can, and starts
//! again without any that the program turns out to break.

mod cards;
mod counters;
mod labels;
mod marks;
mod order;
mod reading;
mod wording;

pub use counters::{PROMISED, add_scaled, counter_site};
pub use reading::CounterReading;

use super::values::Assumption;
use labels::LabelRange;
use marks::CounterMark;
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reductions {
    pub cycles: bool,
    pub counters: bool,
    pub folds: bool,
    pub order: bool,
    pub shuffles: bool,
    pub labels: bool,
}

impl Reductions {
    pub const ALL: Self = Self { cycles: true, counters: true, folds: true, order: true, shuffles: true, labels: true };
    pub const NONE: Self =
        Self { cycles: false, counters: false, folds: false, order: false, shuffles: false, labels: false };
}

#[derive(Clone, Debug)]
pub struct Assumptions {
    pub reductions: Reductions,
    withdrawn: FxHashSet<Assumption>,
    ranges: Vec<LabelRange>,
    /// By the counter's site.
    marks: FxHashMap<u32, CounterMark>,
    /// The site of each counter of the current state.
    pub counter_sites: Vec<u32>,
    /// The range of each label of the current state, and a number that it could stand for.
    pub labels: Vec<(u32, i64)>,
    /// Whether a card has been dealt face down since the solver began.
    pub has_cards: bool,
}

impl Assumptions {
    pub fn new(reductions: Reductions) -> Self {
        let (withdrawn, ranges, marks, counter_sites, labels) = Default::default();
        Self { reductions, withdrawn, ranges, marks, counter_sites, labels, has_cards: false }
    }

    #[inline]
    pub fn holds(&self, assumption: Assumption) -> bool {
        let is_switched_on = match assumption {
            Assumption::Unordered(_) => self.reductions.order,
            Assumption::Counter(_) => self.reductions.counters,
            Assumption::Labels(_) => self.reductions.labels,
            Assumption::Independent(_) | Assumption::Reshuffled(_) => false,
        };
        is_switched_on && !self.withdrawn.contains(&assumption)
    }

    /// Tells whether it was one that the solver can do without.
    pub fn withdraw(&mut self, assumption: Assumption) -> bool {
        self.holds(assumption) && self.withdrawn.insert(assumption)
    }
}
