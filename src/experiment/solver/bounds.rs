//! Proven bounds from a graph that is not whole, or whose fractions are too long.
//!
//! Chance is sent along the edges draw by draw in fixed point, always rounded down. What reaches a result is
//! surely no more than its true chance, and all the rest could belong to any result.

use super::figures::{Knowledge, OutcomeKinds, QuestionFigures};
use super::graph::{END, Graph, OVERSIZED};
use crate::experiment::limits::{BOUNDING_WORK, LISTED_OUTCOMES};
use crate::experiment::machine::{CounterTerms, Emission, Role, UNCOUNTED};
use crate::experiment::values::Answer;
use crate::math::UBig;
use dashu_ratio::RBig;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::collections::BTreeMap;

const CERTAIN: u64 = 1 << 63;
/// Bounds are given if the open cases are at most one part in this many of those that count.
const LEAST_PARTS: u64 = 20;
/// Bounds are rounded outwards to twelve decimals.
const GRID: u64 = 1_000_000_000_000;

type Counts = SmallVec<[i64; 2]>;

#[derive(Default)]
pub struct Bounds {
    ended: u64,
    oversized: u64,
    weights: FxHashMap<(u32, Answer), u64>,
}

fn worth(offset: i64, terms: &CounterTerms, counts: &Counts) -> Option<i64> {
    terms
        .iter()
        .try_fold(offset, |sum, &(counter, factor)| sum.checked_add(counts[counter as usize].checked_mul(factor)?))
}

fn between(low: RBig, high: RBig) -> Knowledge {
    let on_grid = |count| RBig::from_parts(count, GRID.into());
    Knowledge::Between(on_grid((low * UBig::from(GRID)).floor()), on_grid((high * UBig::from(GRID)).ceil()))
}

impl Bounds {
    pub fn of(graph: &Graph) -> Self {
        let mut bounds = Self::default();
        if !graph.edges.all.iter().any(|edge| edge.to >= OVERSIZED) {
            return bounds;
        }
        let fixed = |(count, total): &(UBig, UBig)| u128::try_from((count << 64) / total).unwrap_or_default();
        let chances: Vec<u128> = graph.chances.values.iter().map(fixed).collect();
        let (mut now, mut work) = (FxHashMap::from_iter([((0, Counts::new()), CERTAIN)]), 0);
        // A round is finished once begun, so the order within it cannot change the result.
        while !now.is_empty() && work < BOUNDING_WORK {
            let mut next = FxHashMap::default();
            for ((state, counts), mass) in
                now.into_iter().filter(|((state, _), _)| (*state as usize) < graph.edges.nodes())
            {
                work += 1 + graph.edges.of(state).len() as u64;
                for edge in graph.edges.of(state) {
                    let (effect, mass) =
                        (graph.effect(edge), ((u128::from(mass) * chances[edge.chance as usize]) >> 64) as u64);
                    match edge.to {
                        _ if mass == 0 => {}
                        OVERSIZED => bounds.oversized += mass,
                        END => _ = bounds.end(effect.results.iter(), &counts, mass),
                        to => {
                            let counts =
                                effect.counters.iter().map(|(offset, terms)| worth(*offset, terms, &counts)).collect();
                            if let Some(counts) = counts {
                                *next.entry((to, counts)).or_default() += mass;
                            }
                        }
                    }
                }
            }
            // So many cases at once will not come to an end within the budget either.
            now = if next.len() as u64 > BOUNDING_WORK / 10 { FxHashMap::default() } else { next };
        }
        bounds
    }

    fn end<'a>(&mut self, results: impl Iterator<Item = &'a Emission>, counts: &Counts, mass: u64) -> Option<()> {
        let outcome = |result: &Emission| match result.outcome {
            Answer::Whole(offset) => Some((result.question, Answer::Whole(worth(offset, &result.counters, counts)?))),
            ref other => Some((result.question, other.clone())),
        };
        for key in results.map(outcome).collect::<Option<SmallVec<[_; 2]>>>()? {
            let weight = self.weights.entry(key).or_default();
            *weight = weight.saturating_add(mass);
        }
        self.ended += mass;
        Some(())
    }

    /// Whether one trial in a hundred, or more, goes past a limit of size.
    pub fn is_often_oversized(&self) -> bool {
        self.oversized >= CERTAIN / 100
    }

    fn open(&self) -> u64 {
        CERTAIN - self.ended
    }

    pub fn counted_and_endless(&self) -> (Knowledge, Knowledge) {
        if self.open() > CERTAIN / LEAST_PARTS {
            return (Knowledge::Unknown, Knowledge::Unknown);
        }
        let share = |mass: u64| RBig::from_parts(mass.into(), CERTAIN.into());
        let at_most = CERTAIN - self.weights.get(&(UNCOUNTED, Answer::Whole(0))).unwrap_or(&0);
        (between(share(at_most - self.open()), share(at_most)), between(RBig::ZERO, share(self.open())))
    }

    /// `range` has the least and the greatest outcome, if every trial surely ends with one between them.
    pub fn figures(&self, question: u32, name: &str, range: Option<(RBig, RBig)>) -> Option<QuestionFigures> {
        let own = || {
            self.weights
                .iter()
                .filter(|((own, _), _)| *own == question)
                .map(|((_, outcome), weight)| (outcome, *weight))
        };
        let (total, open) = (own().map(|(_, weight)| weight).sum::<u64>(), self.open());
        if total == 0 || open > total / LEAST_PARTS {
            return None;
        }
        let (mut kinds, mut weights) = (OutcomeKinds::default(), BTreeMap::<Answer, u64>::new());
        own().for_each(|(outcome, _)| kinds.note(outcome));
        own().for_each(|(outcome, weight)| *weights.entry(kinds.merged(outcome)).or_default() += weight);
        let share = |mass: u64| RBig::from_parts(mass.into(), (total + open).into());
        let chance = |weight: u64| between(share(weight), share(weight + open));
        let mut figures = QuestionFigures::unknown(name, Role::Outcome, kinds);
        figures.chance = figures.chance.map(|_| chance(weights.get(&Answer::Truth(true)).copied().unwrap_or(0)));
        figures.mean = figures.mean.map(|unknown| match (&figures.chance, range) {
            (Some(chance), _) => chance.clone(),
            (None, Some((least, greatest))) => {
                let known = weights.iter().fold(RBig::ZERO, |sum, (outcome, &weight)| {
                    sum + outcome.exact().unwrap_or_default() * share(weight)
                });
                between(&known + least * share(open), known + greatest * share(open))
            }
            (None, None) => unknown,
        });
        figures.rest = chance(weights.values().skip(LISTED_OUTCOMES).sum());
        figures.outcomes =
            weights.into_iter().take(LISTED_OUTCOMES).map(|(outcome, weight)| (outcome, chance(weight))).collect();
        Some(figures)
    }
}
