//! Sends chance through a graph, one component after another. A cycle is solved as a Markov chain.

use super::budget::{Budget, TooCostly};
use super::components::Components;
use super::elimination::Elimination;
use super::graph::{EdgeChance, Edges, LOST};
use super::mass::{Mass, ratio_of};
use dashu_ratio::RBig;
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, BinaryHeap};

pub struct Chain<'a> {
    edges: &'a Edges,
    chances: &'a [EdgeChance],
    pub components: Components,
    cycles: FxHashMap<u32, Elimination>,
    arrivals: Vec<Option<Mass>>,
    /// Each component that nothing leaves, with the chance that has ended up in it.
    pub traps: Vec<(u32, Mass)>,
}

impl<'a> Chain<'a> {
    pub fn new(edges: &'a Edges, chances: &'a [EdgeChance]) -> Self {
        let (components, arrivals) = (Components::of(edges), vec![None; edges.nodes()]);
        Self { edges, chances, components, cycles: FxHashMap::default(), arrivals, traps: Vec::new() }
    }

    fn is_cycle(&self, component: u32) -> bool {
        let members = self.components.members(component);
        members.len() > 1 || self.edges.of(members[0]).iter().any(|edge| edge.to == members[0])
    }

    pub fn has_cycles(&self) -> bool {
        (0..self.components.count()).any(|component| self.is_cycle(component))
    }

    /// Tells `visit` the mean number of visits to each node that is reached and is in no trap.
    pub async fn flow(
        &mut self,
        sources: impl IntoIterator<Item = (u32, Mass)>,
        budget: &Budget,
        mut visit: impl FnMut(u32, &Mass),
    ) -> Result<(), TooCostly> {
        let mut waiting = BinaryHeap::new();
        sources.into_iter().for_each(|(node, mass)| mass.add_to(self.inbox(node, &mut waiting), budget));
        let mut visits = Vec::new();
        while let Some(component) = waiting.pop() {
            while waiting.peek() == Some(&component) {
                waiting.pop();
            }
            if self.is_cycle(component) {
                visits = self.go_round(component, budget).await?;
            } else {
                let node = self.components.members(component)[0];
                visits.extend(self.arrivals[node as usize].take().map(|mass| (node, mass)));
            }
            for (node, mass) in visits.drain(..) {
                visit(node, &mass);
                let mut shares = mass.shares();
                for edge in self.edges.of(node) {
                    if edge.to < LOST && !self.components.contains(component, edge.to) {
                        shares.add_along(
                            &self.chances[edge.chance as usize],
                            self.inbox(edge.to, &mut waiting),
                            budget,
                        );
                    }
                }
                budget.check().await?;
            }
        }
        Ok(())
    }

    /// Where what arrives at a node is to be added.
    #[inline]
    fn inbox(&mut self, node: u32, waiting: &mut BinaryHeap<u32>) -> &mut Option<Mass> {
        let arrivals = &mut self.arrivals[node as usize];
        if arrivals.is_none() {
            waiting.push(self.components.of_node[node as usize]);
        }
        arrivals
    }

    async fn go_round(&mut self, component: u32, budget: &Budget) -> Result<Vec<(u32, Mass)>, TooCostly> {
        let members = self.components.members(component);
        let mut amounts: Vec<RBig> =
            members.iter().map(|&node| ratio_of(&self.arrivals[node as usize].take(), budget)).collect();
        if !self.cycles.contains_key(&component) {
            if self.components.is_closed(component, self.edges) {
                self.traps.extend(
                    amounts.into_iter().filter(|amount| !amount.is_zero()).map(|amount| (component, amount.into())),
                );
                return Ok(Vec::new());
            }
            let rows = self.rows(members, budget).await?;
            self.cycles.insert(component, Elimination::new(rows, budget).await?);
        }
        self.cycles[&component].solve(&mut amounts, budget).await?;
        let visits = members.iter().copied().zip(amounts).filter(|(_, amount)| !amount.is_zero());
        Ok(visits.map(|(node, amount)| (node, amount.into())).collect())
    }

    async fn rows(&self, members: &[u32], budget: &Budget) -> Result<Vec<BTreeMap<usize, RBig>>, TooCostly> {
        // A row takes far more memory than its edges, so a cycle that is too large is refused at once.
        budget.spend(members.iter().map(|&node| 1000 + 100 * self.edges.of(node).len()).fold(0, usize::saturating_add));
        budget.check().await?;
        let places: FxHashMap<u32, usize> = members.iter().copied().zip(0..).collect();
        let row = |&node: &u32| {
            let mut row = BTreeMap::<usize, RBig>::new();
            for edge in self.edges.of(node) {
                if let (Some(&place), (count, total)) =
                    (places.get(&edge.to), self.chances[edge.chance as usize].clone())
                {
                    *row.entry(place).or_default() += RBig::from_parts(count.into(), total);
                }
            }
            row
        };
        Ok(members.iter().map(row).collect())
    }
}
