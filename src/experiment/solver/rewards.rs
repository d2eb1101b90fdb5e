//! Results that are counters, which the states do not hold.
//!
//! Going back from such a result, each edge tells which counters of the state before it will end up in the
//! result, and how much the edge itself adds. That gives a graph in which a result is the sum of the rewards
//! along a path. Its mean takes two flows, and its outcomes take one each, from the smallest up.

use super::budget::{Budget, TooCostly};
use super::chain::Chain;
use super::graph::{END, Edge, Edges, Graph, Numbering};
use super::mass::Mass;
use crate::experiment::limits::LISTED_OUTCOMES;
use crate::experiment::machine::{CounterTerms, Emission};
use crate::experiment::reductions::add_scaled;
use crate::experiment::values::Answer;
use crate::math::IBig;
use crate::simulate::MOST_OUTCOMES;
use dashu_ratio::RBig;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// The levels that wait may hold about 130 MB.
const MOST_HELD_WORDS: usize = 16 << 20;
const ENTRY_WORDS: usize = 40;

/// What an edge adds. One that ends a path also has the weight of its result.
#[derive(Clone)]
struct Reward {
    amount: i64,
    weight: Option<RBig>,
}

pub struct Rewards<'a> {
    graph: &'a Graph,
    /// Here an edge's `effect` is its place in `rewards`.
    edges: Edges,
    rewards: Vec<Reward>,
    /// Where paths begin: the node, the chance and the first reward.
    sources: Vec<(u32, Mass, i64)>,
}

/// The paths whose least possible result is one and the same.
#[derive(Default)]
struct RewardLevel {
    arrivals: FxHashMap<u32, Option<Mass>>,
    ended: Option<Mass>,
    /// Roughly what it takes in memory.
    words: usize,
}

/// Which end of a distribution has been listed. The later ones say less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Listed {
    All,
    Smallest,
    Largest,
    /// The smallest, and fewer than there should be, since the work has run out.
    Cut,
    /// It has neither a smallest nor a largest outcome.
    Nothing,
}

impl<'a> Rewards<'a> {
    /// None where a counter is scaled again and again, as by `x += x`.
    pub async fn of(
        graph: &'a Graph,
        is_wanted: impl Fn(&Emission) -> bool,
        visits: &[Option<Mass>],
        budget: &Budget,
    ) -> Option<Self> {
        let mut nodes = Numbering::<(u32, CounterTerms)>::default();
        let mut found = Self { graph, edges: Edges::default(), rewards: Vec::new(), sources: Vec::new() };
        let mut links = Vec::new();
        let mut incoming: Vec<(u32, &Edge)> = graph.edges.iter().collect();
        for &(state, edge) in &incoming {
            let results = graph.effect(edge).results.iter();
            for result in results.filter(|result| is_wanted(result)) {
                let Answer::Whole(amount) = result.outcome else { continue };
                let from = nodes.number(&(state, result.counters.clone()));
                links.push((from, found.edge(END, edge, Reward { amount, weight: result.weight.exact() })));
            }
        }
        incoming.sort_by_key(|(_, edge)| edge.to);
        budget.spend(10 * incoming.len());
        for node in 0.. {
            let Some((state, terms)) = nodes.values.get(node as usize).cloned() else { break };
            let edges = &incoming[incoming.partition_point(|(_, edge)| edge.to < state)..];
            for &(before, edge) in edges.iter().take_while(|(_, edge)| edge.to == state) {
                let mut earlier = (0, CounterTerms::new());
                for &(counter, factor) in &terms {
                    add_scaled(&mut earlier, &graph.effect(edge).counters[counter as usize], factor)?;
                }
                budget.spend(100);
                if earlier.1.is_empty() {
                    let mass = visits[before as usize].as_ref().map(|visits| visits.shares().along(graph.chance(edge)));
                    found.sources.extend(mass.map(|mass| (node, mass, earlier.0)));
                } else {
                    let from = nodes.number(&(before, earlier.1));
                    links.push((from, found.edge(node, edge, Reward { amount: earlier.0, weight: None })));
                }
            }
            if nodes.values.len() > 8 * graph.edges.nodes() + 1000 || budget.check().await.is_err() {
                return None;
            }
        }
        links.sort_by_key(|(from, _)| *from);
        for run in links.chunk_by(|a, b| a.0 == b.0) {
            found.edges.all.extend(run.iter().map(|(_, edge)| edge));
            found.edges.close_node();
        }
        Some(found)
    }

    fn edge(&mut self, to: u32, along: &Edge, reward: Reward) -> Edge {
        self.rewards.push(reward);
        Edge { to, chance: along.chance, effect: self.rewards.len() as u32 - 1 }
    }

    fn reward(&self, edge: &Edge) -> &Reward {
        &self.rewards[edge.effect as usize]
    }

    /// Adds the results' weight to `total`, and gives their weighted sum.
    pub async fn add_up(&self, total: &mut Option<Mass>, budget: &Budget) -> Result<Option<Mass>, TooCostly> {
        let mut sum = None;
        let mut chain = Chain::new(&self.edges, &self.graph.chances.values);
        let mut earned: Vec<_> =
            self.sources.iter().map(|(node, mass, first)| (*node, mass.times(&(*first).into()))).collect();
        chain
            .flow(self.sources.iter().map(|(node, mass, _)| (*node, mass.clone())), budget, |node, visits| {
                let mut shares = visits.shares();
                for edge in self.edges.of(node) {
                    let (mass, Reward { amount, weight }) = (shares.along(self.graph.chance(edge)), self.reward(edge));
                    match weight {
                        Some(weight) => {
                            mass.times(weight).add_to(total, budget);
                            mass.times(&(weight * IBig::from(*amount))).add_to(&mut sum, budget);
                        }
                        None if *amount == 0 => {}
                        None => {
                            budget.spend(20 + 12 * mass.words());
                            earned.push((edge.to, mass.times(&(*amount).into())));
                        }
                    }
                }
            })
            .await?;
        chain
            .flow(earned, budget, |node, earned| {
                for edge in self.edges.of(node) {
                    if let Some(weight) = &self.reward(edge).weight {
                        earned.shares().along(self.graph.chance(edge)).times(weight).add_to(&mut sum, budget);
                    }
                }
            })
            .await?;
        Ok(sum)
    }

    /// The outcomes from one end, with their weights.
    pub async fn list(&self, budget: &Budget) -> (Vec<(IBig, Mass)>, Listed) {
        let chain = Chain::new(&self.edges, &self.graph.chances.values);
        let (sign, end, least) = if let Some(least) = self.least_ahead(&chain, 1, budget).await {
            (1, Listed::Smallest, least)
        } else if let Some(least) = self.least_ahead(&chain, -1, budget).await {
            (-1, Listed::Largest, least)
        } else {
            return (Vec::new(), Listed::Nothing);
        };
        // How much an edge adds to the least result that is still possible, which is never negative.
        let excess = |from: u32, edge: &Edge| {
            sign * i128::from(self.reward(edge).amount) + least.get(edge.to as usize).unwrap_or(&0)
                - least[from as usize]
        };
        let mut level_edges = Edges::default();
        let mut is_unbounded = false;
        for node in 0..self.edges.nodes() as u32 {
            for edge in self.edges.of(node) {
                let rises = excess(node, edge) > 0;
                is_unbounded |= rises && chain.components.contains(chain.components.of_node[node as usize], edge.to);
                level_edges.all.push(Edge { to: if rises { END } else { edge.to }, ..*edge });
            }
            level_edges.close_node();
        }
        let mut chain = Chain::new(&level_edges, &self.graph.chances.values);
        let mut levels = BTreeMap::<i128, RewardLevel>::new();
        for (node, mass, first) in &self.sources {
            let level = levels.entry(sign * i128::from(*first) + least[*node as usize]).or_default();
            mass.clone().add_to(level.arrivals.entry(*node).or_default(), budget);
        }
        let (mut outcomes, mut held) = (Vec::new(), 0);
        while outcomes.len() < if is_unbounded { LISTED_OUTCOMES } else { MOST_OUTCOMES } && held < MOST_HELD_WORDS {
            let Some((number, mut level)) = levels.pop_first() else { return (outcomes, Listed::All) };
            held -= level.words;
            let mut arrivals: Vec<_> = level.arrivals.drain().filter_map(|(node, mass)| Some((node, mass?))).collect();
            arrivals.sort_unstable_by_key(|(node, _)| *node);
            let flowed = chain.flow(arrivals, budget, |node, visits| {
                let mut shares = visits.shares();
                for edge in self.edges.of(node) {
                    let (rise, chance) = (excess(node, edge), self.graph.chance(edge));
                    let later = if rise == 0 { &mut level } else { levels.entry(number + rise).or_default() };
                    if rise > 0 && !later.arrivals.contains_key(&edge.to) {
                        later.words += ENTRY_WORDS + 2 * visits.words();
                        held += ENTRY_WORDS + 2 * visits.words();
                    }
                    match &self.reward(edge).weight {
                        Some(weight) => shares.along(chance).times(weight).add_to(&mut later.ended, budget),
                        None if rise == 0 => {}
                        None => shares.add_along(chance, later.arrivals.entry(edge.to).or_default(), budget),
                    }
                }
            });
            if flowed.await.is_err() {
                break;
            }
            outcomes.extend(level.ended.map(|mass| ((sign * number).into(), mass)));
        }
        let is_cut = !is_unbounded || outcomes.len() < LISTED_OUTCOMES;
        outcomes.truncate(LISTED_OUTCOMES);
        match end {
            Listed::Smallest if is_cut => (outcomes, Listed::Cut),
            _ if is_cut => (Vec::new(), Listed::Nothing),
            _ => (outcomes, end),
        }
    }

    /// The least sum of rewards from each node on, unless a cycle lowers it without end.
    async fn least_ahead(&self, chain: &Chain<'_>, sign: i128, budget: &Budget) -> Option<Vec<i128>> {
        const FAR: i128 = i128::MAX / 2;
        let mut least = vec![FAR; self.edges.nodes()];
        for component in 0..chain.components.count() {
            let members = chain.components.members(component);
            for round in 0.. {
                let mut has_fallen = false;
                for &node in members.iter().chain(members.iter().rev()) {
                    budget.spend(2 * self.edges.of(node).len());
                    for edge in self.edges.of(node) {
                        let ahead = least.get(edge.to as usize).copied().unwrap_or(0);
                        let through = ahead + sign * i128::from(self.reward(edge).amount);
                        if ahead < FAR && through < least[node as usize] {
                            (least[node as usize], has_fallen) = (through, true);
                        }
                    }
                }
                budget.check().await.ok()?;
                match has_fallen {
                    false => break,
                    true if round == members.len() => return None,
                    true => {}
                }
            }
        }
        Some(least)
    }
}
