//! A counter that moves one way, and is compared with a number, stays in the states until it has passed that mark.
//!
//! From there on it is a `Sum` that is known to be past the mark, which settles every such comparison.
//! So `throws > 10` takes a dozen states, and not one for each number of throws.

use crate::experiment::limits::{MARK_MOVES, MARKING_WORK};
use crate::experiment::machine::{CounterTerms, Flow, Halt, Machine};
use crate::experiment::values::{Assumption, Id};
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug)]
pub struct CounterMark {
    number: i64,
    /// 1 for a counter that rises, and -1 for one that falls.
    direction: i64,
    moves: u32,
}

impl Machine {
    pub fn has_mark(&self, site: u32) -> bool {
        self.assumptions.marks.contains_key(&site)
    }

    /// Whether a counter with this value may leave the states.
    pub fn is_past_mark(&self, site: u32, count: i64) -> bool {
        self.assumptions.marks.get(&site).is_none_or(|mark| count.cmp(&mark.number) as i64 == mark.direction)
    }

    /// Whether the sum lies beyond the number in this direction, whatever its counters have gathered.
    fn is_surely_beyond(&self, (offset, terms): &(i64, CounterTerms), number: i64, direction: i64) -> bool {
        let nearest = terms.iter().try_fold(*offset, |nearest, &(counter, factor)| {
            let mark = self.assumptions.marks.get(&self.assumptions.counter_sites[counter as usize])?;
            let first_past = mark.number.checked_add(mark.direction)?;
            nearest
                .checked_add(first_past.checked_mul(factor).filter(|_| factor.signum() * mark.direction == direction)?)
        });
        nearest.is_some_and(|nearest| nearest.cmp(&number) as i64 == direction)
    }

    /// When a state is taken. A counter is first taken to rise, and gets one more try as one that falls.
    pub fn check_past_mark(&mut self, site: u32, sum: &(i64, CounterTerms)) -> Flow<()> {
        match self.assumptions.marks.get(&site) {
            Some(mark) if self.is_surely_beyond(sum, mark.number, mark.direction) => Ok(()),
            Some(&CounterMark { number, direction: 1, .. }) => Err(self.move_mark(site, Some(number), -1)),
            Some(_) => Err(Halt::Observed(Assumption::Counter(site))),
            None => Ok(()),
        }
    }

    /// How a sum compares with all the numbers from `low` to `high`, if it is past them.
    pub fn side_of(&mut self, sum: Id, low: i64, high: i64) -> Flow<Ordering> {
        let (site, parts) = (self.heap[sum].site, self.parts_of_sum(sum));
        if self.is_surely_beyond(&parts, high, 1) {
            return Ok(Ordering::Greater);
        }
        if self.is_surely_beyond(&parts, low, -1) {
            return Ok(Ordering::Less);
        }
        let direction = self.assumptions.marks.get(&site).map_or(1, |mark| mark.direction);
        let needed = match parts.1[..] {
            [(counter, factor)] if self.assumptions.counter_sites[counter as usize] == site => {
                let last = if factor.signum() == direction { high } else { low };
                last.checked_sub(parts.0).and_then(|gap| gap.checked_div(factor))
            }
            _ => None,
        };
        Err(self.move_mark(site, needed, direction))
    }

    /// The solver starts again: with the new mark while that is cheap, and else with the counter in its states.
    fn move_mark(&mut self, site: u32, number: Option<i64>, direction: i64) -> Halt {
        let moves = self.assumptions.marks.get(&site).map_or(0, |mark| mark.moves + 1);
        match number.filter(|_| moves <= MARK_MOVES && self.heap.work.get() <= MARKING_WORK) {
            Some(number) => _ = self.assumptions.marks.insert(site, CounterMark { number, direction, moves }),
            None => return Halt::Observed(Assumption::Counter(site)),
        }
        Halt::Learned
    }
}
