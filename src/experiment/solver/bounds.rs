//! Proven bounds from a graph that is not whole, or whose fractions are too long.
//!
//! Chance is sent along the edges draw by draw in fixed point, always rounded down. What reaches a result is
//! surely no more than its true chance, and all the rest could belong to any result.

use super::budget::Budget;
use super::graph::{END, Graph, LOST, OVERSIZED};
use crate::experiment::limits::{BOUNDING_WORK, LISTED_OUTCOMES};
use crate::experiment::machine::{CounterTerms, Emission, Role, UNCOUNTED};
use crate::experiment::values::Answer;
use crate::findings::{Knowledge, OutcomeKinds, QuestionFigures};
use crate::math::{IBig, UBig};
use dashu_ratio::RBig;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::collections::BTreeMap;
use std::rc::Rc;

const CERTAIN: u64 = 1 << 63;
/// Bounds are given if the open cases are at most one part in this many of those that count.
const LEAST_PARTS: u64 = 20;
/// Bounds are rounded outwards to twelve decimals.
const GRID: u64 = 1_000_000_000_000;

const EDGE_WORK: usize = 20;

type Counts = SmallVec<[i64; 2]>;

#[derive(Default)]
pub struct Bounds {
    ended: u64,
    oversized: u64,
    /// By question and outcome. A script's are what has been added, each time multiplied by its chance.
    weights: FxHashMap<(u32, Answer), i128>,
}

fn worth(offset: i64, terms: &CounterTerms, counts: &Counts) -> Option<i64> {
    terms
        .iter()
        .try_fold(offset, |sum, &(counter, factor)| sum.checked_add(counts[counter as usize].checked_mul(factor)?))
}

fn chance_of(mass: impl Into<IBig>) -> RBig {
    RBig::from_parts(mass.into(), CERTAIN.into())
}

fn between(low: RBig, high: RBig) -> Knowledge {
    let on_grid = |count| RBig::from_parts(count, GRID.into());
    Knowledge::Between(on_grid((low * UBig::from(GRID)).floor()), on_grid((high * UBig::from(GRID)).ceil()))
}

/// The chance of True, of each outcome and of the rest.
fn fill(figures: &mut QuestionFigures, weights: &BTreeMap<Answer, i128>, chance: impl Fn(i128) -> Knowledge) {
    figures.chance = figures.chance.take().map(|_| chance(weights.get(&Answer::Truth(true)).copied().unwrap_or(0)));
    figures.rest = chance(weights.values().skip(LISTED_OUTCOMES).sum());
    let listed = weights.iter().take(LISTED_OUTCOMES);
    figures.outcomes = listed.map(|(outcome, &weight)| (outcome.clone(), chance(weight))).collect();
}

impl Bounds {
    pub async fn of(graph: Rc<Graph>, questions: Vec<(String, Role)>) -> Self {
        let mut bounds = Self::default();
        if !graph.edges.all.iter().any(|edge| edge.to >= OVERSIZED) {
            return bounds;
        }
        let fixed = |(count, total): &(UBig, UBig)| u128::try_from((count << 64) / total).unwrap_or_default();
        let chances: Vec<u128> = graph.chances.values.iter().map(fixed).collect();
        let (mut now, budget) = (FxHashMap::from_iter([((0, Counts::new()), CERTAIN)]), Budget::new(BOUNDING_WORK));
        // A round is finished once begun, so the order within it cannot change the result.
        while !now.is_empty() && budget.check().await.is_ok() {
            let mut next = FxHashMap::default();
            for ((state, counts), mass) in
                now.into_iter().filter(|((state, _), _)| (*state as usize) < graph.edges.nodes())
            {
                budget.spend(EDGE_WORK * (1 + graph.edges.of(state).len()));
                _ = budget.check().await;
                for edge in graph.edges.of(state) {
                    let (effect, mass) =
                        (graph.effect(edge), ((u128::from(mass) * chances[edge.chance as usize]) >> 64) as u64);
                    match edge.to {
                        _ if mass == 0 => {}
                        OVERSIZED => bounds.oversized += mass,
                        LOST => {}
                        _ if bounds.weigh(&effect.results, &questions, &counts, mass).is_none() => {}
                        END => bounds.ended += mass,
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
            now = if (next.len() * EDGE_WORK) as u64 > BOUNDING_WORK / 10 { FxHashMap::default() } else { next };
        }
        bounds
    }

    /// None if a counter has grown too large to follow.
    fn weigh(&mut self, results: &[Emission], questions: &[(String, Role)], counts: &Counts, mass: u64) -> Option<()> {
        let outcome = |result: &Emission| Some(result.outcome_with(worth(0, &result.counters, counts)?));
        for (result, outcome) in results.iter().zip(results.iter().map(outcome).collect::<Option<SmallVec<[_; 2]>>>()?)
        {
            let (key, amount) = match questions.get(result.question as usize) {
                Some((_, Role::Counter)) => (Answer::Whole(0), &outcome),
                _ => (outcome.clone(), &result.weight),
            };
            // Any other amount is added to a question that gets no bounds.
            if let Answer::Whole(amount @ -0x8000_0000..=0x7fff_ffff) = *amount {
                let weight = self.weights.entry((result.question, key)).or_default();
                *weight = weight.saturating_add(i128::from(mass) * i128::from(amount));
            }
        }
        Some(())
    }

    /// Whether one trial in a hundred, or more, goes past a limit of size.
    pub fn is_often_oversized(&self) -> bool {
        self.oversized >= CERTAIN / 100
    }

    fn open(&self) -> u64 {
        CERTAIN - self.ended
    }

    fn is_too_open(&self) -> bool {
        self.open() > CERTAIN / LEAST_PARTS
    }

    pub fn counted_and_endless(&self) -> (Knowledge, Knowledge) {
        if self.is_too_open() {
            return (Knowledge::Unknown, Knowledge::Unknown);
        }
        let at_most = CERTAIN - self.weights.get(&(UNCOUNTED, Answer::Whole(0))).map_or(0, |&weight| weight as u64);
        (between(chance_of(at_most - self.open()), chance_of(at_most)), between(RBig::ZERO, chance_of(self.open())))
    }

    fn weights_of(&self, question: u32) -> (OutcomeKinds, BTreeMap<Answer, i128>) {
        let own = || self.weights.iter().filter(|((own, _), _)| *own == question);
        let (mut kinds, mut weights) = (OutcomeKinds::default(), BTreeMap::new());
        own().for_each(|((_, outcome), _)| kinds.note(outcome));
        own().for_each(|((_, outcome), weight)| *weights.entry(kinds.merged(outcome)).or_default() += weight);
        (kinds, weights)
    }

    /// For a script's counter or table, to which a trial adds from `least` to `most`.
    pub fn increases(
        &self,
        question: u32,
        name: &str,
        role: Role,
        (least, most): (i32, i32),
    ) -> Option<QuestionFigures> {
        if self.is_too_open() {
            return None;
        }
        let ((kinds, weights), open) = (self.weights_of(question), i128::from(self.open()));
        let increase = |weight: i128| {
            between(chance_of(weight + open * i128::from(least)), chance_of(weight + open * i128::from(most)))
        };
        let mut figures = QuestionFigures::unknown(name, role, kinds);
        match role {
            Role::Counter => {
                (figures.mean, figures.rest) = (Some(increase(weights.values().sum())), Knowledge::Exactly(RBig::ZERO))
            }
            _ => fill(&mut figures, &weights, increase),
        }
        Some(figures)
    }

    /// `range` has the least and the greatest outcome, if every trial surely ends with one between them.
    pub fn figures(&self, question: u32, name: &str, range: Option<(RBig, RBig)>) -> Option<QuestionFigures> {
        let (kinds, weights) = self.weights_of(question);
        let (total, open) = (weights.values().sum::<i128>(), i128::from(self.open()));
        if total == 0 || open > total / i128::from(LEAST_PARTS) {
            return None;
        }
        let share = |mass: i128| RBig::from_parts(mass.into(), (total + open).unsigned_abs().into());
        let mut figures = QuestionFigures::unknown(name, Role::Outcome, kinds);
        fill(&mut figures, &weights, |weight| between(share(weight), share(weight + open)));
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
        Some(figures)
    }
}
