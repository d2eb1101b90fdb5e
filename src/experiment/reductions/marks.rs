//! A counter that only grows, and is compared with a number, stays in the states until it has passed that mark.
//!
//! From there on it is a `Sum` that is known to be above the mark, which settles every such comparison.
//! So `throws > 10` takes a dozen states, and not one for each number of throws.

use crate::experiment::limits::{MARK_MOVES, MARKING_WORK};
use crate::experiment::machine::{CounterTerms, Flow, Halt, Machine};
use crate::experiment::values::{Assumption, Id};

#[derive(Clone, Copy, Debug)]
pub struct CounterMark {
    number: i64,
    moves: u32,
}

impl Machine {
    pub fn mark_of(&self, site: u32) -> Option<i64> {
        self.assumptions.marks.get(&site).map(|mark| mark.number)
    }

    /// Whether the sum is above the number, whatever its counters have gathered.
    pub fn is_surely_above(&self, (offset, terms): &(i64, CounterTerms), number: i64) -> bool {
        let least = terms.iter().try_fold(*offset, |least, &(counter, factor)| {
            let mark = self.mark_of(self.assumptions.counter_sites[counter as usize]).filter(|_| factor > 0)?;
            least.checked_add(mark.checked_add(1)?.checked_mul(factor)?)
        });
        least.is_some_and(|least| least > number)
    }

    /// For a comparison of the two. Unless the sum is above, the solver must start again: with a higher mark,
    /// while that is cheap, or else with the counter in its states.
    pub fn require_above(&mut self, sum: Id, number: i64) -> Flow<()> {
        let (site, parts) = (self.heap[sum].site, self.parts_of_sum(sum));
        if self.is_surely_above(&parts, number) {
            return Ok(());
        }
        let moves = self.assumptions.marks.get(&site).map_or(0, |mark| mark.moves + 1);
        let is_own = |counter: u32| self.assumptions.counter_sites[counter as usize] == site;
        let has_only_grown = parts.0 >= 0 && matches!(parts.1[..], [(counter, 1)] if is_own(counter));
        if !has_only_grown || moves > MARK_MOVES || self.heap.work.get() > MARKING_WORK {
            return Err(Halt::Observed(Assumption::Counter(site)));
        }
        self.assumptions.marks.insert(site, CounterMark { number, moves });
        Err(Halt::Learned)
    }
}
