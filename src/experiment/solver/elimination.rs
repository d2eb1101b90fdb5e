//! The mean visits to the states of one cycle, in fractions.
//!
//! They satisfy x = b + xP. States are taken out one by one, those with the fewest neighbours first, and
//! the paths through each are joined up. The steps are kept, since they serve any b.

use super::budget::{Budget, TooCostly};
use crate::experiment::values::words;
use dashu_ratio::RBig;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

/// What keeping a word of a fraction costs, so that the budget also bounds the memory.
const KEEPING: usize = 12;

struct Removal {
    state: usize,
    /// The mean visits for each arrival from another state.
    stays: RBig,
    from: Vec<(usize, RBig)>,
    /// Where an arrival goes on to in the end.
    to: Vec<(usize, RBig)>,
}

pub struct Elimination(Vec<Removal>);

fn add_product(sum: &mut RBig, a: &RBig, b: &RBig, budget: &Budget) {
    if !a.is_zero() {
        budget.spend_on_reducing(words(a) + words(b));
        *sum += a * b;
    }
}

impl Elimination {
    /// `rows` has the chances from each state to the others. Some chance must leak out.
    pub async fn new(mut rows: Vec<BTreeMap<usize, RBig>>, budget: &Budget) -> Result<Self, TooCostly> {
        let mut columns = vec![BTreeSet::new(); rows.len()];
        for (from, row) in rows.iter().enumerate() {
            row.keys().for_each(|&to| _ = columns[to].insert(from));
        }
        let cost = |state: usize, rows: &[BTreeMap<_, _>], columns: &[BTreeSet<_>]| {
            Reverse((rows[state].len() as u64 * columns[state].len() as u64, state))
        };
        let mut waiting: BinaryHeap<_> = (0..rows.len()).map(|state| cost(state, &rows, &columns)).collect();
        let (mut removals, mut is_removed) = (Vec::new(), vec![false; rows.len()]);
        while let Some(entry @ Reverse((_, state))) = waiting.pop() {
            if is_removed[state] || entry != cost(state, &rows, &columns) {
                continue;
            }
            is_removed[state] = true;
            let stays = RBig::ONE / (RBig::ONE - rows[state].remove(&state).unwrap_or_default());
            let mut to = Vec::new();
            for (next, chance) in std::mem::take(&mut rows[state]) {
                budget.spend_on_reducing(words(&chance) + words(&stays));
                columns[next].remove(&state);
                to.push((next, chance * &stays));
            }
            let sources = std::mem::take(&mut columns[state]).into_iter();
            let from: Vec<_> = sources.filter_map(|source| Some((source, rows[source].remove(&state)?))).collect();
            for (source, first) in &from {
                for (next, second) in &to {
                    budget.spend(usize::from(columns[*next].insert(*source)) * 10 * KEEPING + 10);
                    add_product(rows[*source].entry(*next).or_default(), first, second, budget);
                    budget.check().await?;
                }
            }
            budget.spend(from.iter().chain(&to).map(|(_, chance)| KEEPING * words(chance)).sum());
            budget.check().await?;
            waiting.extend(from.iter().chain(&to).map(|&(neighbour, _)| cost(neighbour, &rows, &columns)));
            removals.push(Removal { state, stays, from, to });
        }
        Ok(Self(removals))
    }

    /// Turns the arrivals from outside into the visits.
    pub async fn solve(&self, amounts: &mut [RBig], budget: &Budget) -> Result<(), TooCostly> {
        for Removal { state, to, .. } in &self.0 {
            let arriving = amounts[*state].clone();
            budget.spend(4 + to.len());
            to.iter().for_each(|(next, chance)| add_product(&mut amounts[*next], &arriving, chance, budget));
            budget.check().await?;
        }
        for Removal { state, stays, from, .. } in self.0.iter().rev() {
            let mut arriving = std::mem::take(&mut amounts[*state]);
            from.iter().for_each(|(source, chance)| add_product(&mut arriving, &amounts[*source], chance, budget));
            add_product(&mut amounts[*state], &arriving, stays, budget);
            budget.check().await?;
        }
        Ok(())
    }
}
