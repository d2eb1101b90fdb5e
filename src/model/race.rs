use super::Solution;
use crate::math::Outcome;
use crate::message::Value;
use crate::simulate::Gauge;
use serde::{Deserialize, Serialize};

/// The best choice and its closest rival, for "How many trials are enough?".
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Race {
    pub best: Value,
    pub runner_up: Value,
    /// Measures the best one's lead. None when they tie.
    pub lead: Option<Gauge>,
}

impl Solution {
    /// The likeliest outcome against the next likeliest, and of several such the first that follows it.
    pub fn race_of_outcomes(&self, name: &dyn Fn(&Outcome) -> Value) -> Option<Race> {
        let best = *self.exact.peaks().first()?;
        self.race_between(best, &mut (best + 1..self.exact.outcomes().len()).chain(0..best), name)
    }

    /// The outcome at an index against the first of its likeliest rivals.
    pub fn race_between(
        &self,
        best: usize,
        rivals: &mut dyn Iterator<Item = usize>,
        name: &dyn Fn(&Outcome) -> Value,
    ) -> Option<Race> {
        let (count, outcomes) = (|index| self.exact.count_at(index), self.exact.outcomes());
        let rival = rivals.min_by_key(|&rival| std::cmp::Reverse(count(rival)))?;
        let lead = Gauge::lead(best as u32, rival as u32, 0..outcomes.len() as u32);
        let lead = (count(best) != count(rival)).then_some(lead);
        Some(Race { best: name(&outcomes[best]), runner_up: name(&outcomes[rival]), lead })
    }
}
