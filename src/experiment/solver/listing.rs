//! The outcomes of a question whose results are counters, from one end.

use super::budget::{Budget, TooCostly};
use super::exact::Obstacle;
use super::graph::Graph;
use super::mass::Mass;
use super::rewards::{Listed, Rewards};
use crate::experiment::limits::{LISTED_OUTCOMES, READINGS};
use crate::experiment::machine::Emission;
use crate::experiment::reductions::CounterReading;
use crate::experiment::values::Answer;
use dashu_ratio::RBig;
use std::collections::BTreeMap;

pub type Weights = BTreeMap<Answer, Option<Mass>>;

/// The results that have one reading.
pub struct ResultSeries<'a> {
    reading: &'a CounterReading,
    rewards: Rewards<'a>,
}

impl<'a> ResultSeries<'a> {
    pub async fn all(
        graph: &'a Graph,
        question: u32,
        visits: &[Option<Mass>],
        budget: &Budget,
    ) -> Result<Vec<Self>, Obstacle> {
        let is_counter = |result: &Emission| result.question == question && !result.counters.is_empty();
        let mut all: Vec<Self> = Vec::new();
        for result in graph.effects.values.iter().flat_map(|effect| &effect.results).filter(|own| is_counter(own)) {
            let reading = &result.reading;
            if all.iter().all(|known| known.reading != reading) {
                let is_own = |own: &Emission| is_counter(own) && own.reading == *reading;
                let rewards =
                    if all.len() < READINGS { Rewards::of(graph, is_own, visits, budget).await } else { None };
                all.push(Self { reading, rewards: rewards.ok_or(Obstacle::Counters)? });
            }
        }
        Ok(all)
    }

    /// Adds the results' weight to `total`, and their weighted sum to `sum`.
    pub async fn add_up(
        &self,
        total: &mut Option<Mass>,
        sum: &mut Option<Mass>,
        budget: &Budget,
    ) -> Result<(), TooCostly> {
        let counts = self.rewards.add_up(total, budget).await?;
        counts.inspect(|counts| counts.times(&self.reading.unit()).add_to(sum, budget));
        Ok(())
    }

    /// Takes out the outcomes to which this series may have more to add.
    fn keep_known(&self, weights: &mut Weights, last: Option<RBig>, listed: Listed) -> Listed {
        let number_in = |outcome: &Answer| self.reading.count_in(outcome);
        let mut numbers: Vec<RBig> = weights.keys().filter_map(number_in).collect();
        numbers.sort();
        let numbers = numbers.into_iter();
        let kept: Vec<RBig> = match (listed, last) {
            (Listed::All, _) => return listed,
            (Listed::Smallest | Listed::Cut, Some(last)) => {
                numbers.take_while(|number| *number <= last).take(LISTED_OUTCOMES).collect()
            }
            (Listed::Largest, Some(last)) => {
                numbers.rev().take_while(|number| *number >= last).take(LISTED_OUTCOMES).collect()
            }
            _ => Vec::new(),
        };
        weights.retain(|outcome, _| number_in(outcome).is_none_or(|number| kept.contains(&number)));
        if kept.is_empty() { Listed::Nothing } else { listed }
    }
}

/// Adds the counters' outcomes to the others, and keeps only those whose weight is then whole.
pub async fn add_listed(all: &[ResultSeries<'_>], weights: &mut Weights, work: u64, budget: &Budget) -> Listed {
    let mut ends = Vec::new();
    for series in all {
        let (outcomes, listed) = series.rewards.list(&Budget::new(work / all.len() as u64)).await;
        ends.push((outcomes.last().map(|(number, _)| RBig::from(number.clone())), listed));
        for (number, mass) in outcomes {
            mass.add_to(weights.entry(series.reading.outcome_of(number)).or_default(), budget);
        }
    }
    // Two readings may give one outcome, so nothing is taken out until all is in.
    let listed = all.iter().zip(ends).map(|(series, (last, listed))| series.keep_known(weights, last, listed));
    listed.max().unwrap_or(Listed::All)
}
