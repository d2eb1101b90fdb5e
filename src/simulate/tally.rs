use crate::math::Outcome;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub trials: u64,
    /// How often each outcome came up, and then the sum of each score.
    pub bins: Vec<u64>,
    /// What the first bins count, in rising order. A kernel's tally leaves that to the exact distribution.
    pub outcomes: Vec<Outcome>,
}

impl Tally {
    pub fn numbered(trials: u64, bins: Vec<u64>) -> Self {
        Self { trials, bins, outcomes: Vec::new() }
    }

    pub fn add(&mut self, other: &Tally) {
        self.list(&other.outcomes);
        self.trials += other.trials;
        let (counts, scores) = other.bins.split_at(other.outcomes.len());
        let mut bin = 0;
        for (outcome, count) in other.outcomes.iter().zip(counts) {
            bin += self.outcomes[bin..].iter().take_while(|listed| *listed < outcome).count();
            self.bins[bin] += count;
        }
        self.add_scores(scores.iter().copied());
    }

    pub(super) fn add_scores(&mut self, scores: impl ExactSizeIterator<Item = u64>) {
        let first = self.outcomes.len();
        self.bins.resize(self.bins.len().max(first + scores.len()), 0);
        for (sum, score) in self.bins[first..].iter_mut().zip(scores) {
            *sum += score;
        }
    }

    /// Gives an empty bin to each of these outcomes that has none. They must be in rising order.
    pub fn list(&mut self, outcomes: &[Outcome]) {
        let mut new = outcomes.iter().filter(|outcome| self.outcomes.binary_search(outcome).is_err()).peekable();
        if new.peek().is_none() {
            return;
        }
        let mut merged = Vec::new();
        for (outcome, &count) in self.outcomes.iter().zip(&self.bins) {
            merged.extend(std::iter::from_fn(|| new.next_if(|new| *new < outcome)).map(|new| (new.clone(), 0)));
            merged.push((outcome.clone(), count));
        }
        merged.extend(new.map(|new| (new.clone(), 0)));
        let scores = self.bins.split_off(self.outcomes.len());
        (self.outcomes, self.bins) = merged.into_iter().unzip();
        self.bins.extend(scores);
    }
}
