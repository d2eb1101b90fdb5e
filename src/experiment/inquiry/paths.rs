//! The shortest paths to an outcome: a best-first search that passes each state only as often as paths are wanted.

use super::forks::{Forks, TreeHalt};
use crate::experiment::solver::{BranchEnd, StateId, Tree};
use crate::findings::{Answer, Role};
use dashu_ratio::RBig;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOST_PATHS: usize = 10;
const MOST_VISITS: usize = 6000;
/// Nobody would read a longer one.
const LONGEST_PATH: usize = 60;

/// Each state on the way, and the fork that is taken there.
pub type Route = Vec<(StateId, usize)>;

enum Reached {
    State(StateId, Vec<i64>),
    /// With its weight.
    Outcome(RBig),
}

struct Lead {
    /// The lead before it, and the step from there.
    from: Option<(usize, (StateId, usize))>,
    length: usize,
    reached: Reached,
}

/// In a wide tree the levels before the first outcome may be too large, and then any paths will do.
pub fn paths_to(forks: &mut Forks, outcome: Option<&Answer>) -> Result<Vec<(Route, RBig)>, TreeHalt> {
    let shortest = search(forks, outcome, false)?;
    if shortest.is_empty() { search(forks, outcome, true) } else { Ok(shortest) }
}

fn search(forks: &mut Forks, outcome: Option<&Answer>, is_deep_first: bool) -> Result<Vec<(Route, RBig)>, TreeHalt> {
    let is_counter = matches!(forks.question(), Some((_, Role::Counter)));
    let mut leads = vec![Lead { from: None, length: 0, reached: Reached::State(Tree::START, Vec::new()) }];
    // By length, and then by how unlikely each is, in whole numbers so that equally likely paths keep their order.
    let mut queue = BinaryHeap::from_iter((is_counter || outcome.is_some()).then_some(Reverse((0, 0u64, 0))));
    let (mut passes, mut paths) = (FxHashMap::default(), Vec::new());
    for _ in 0..MOST_VISITS {
        let Some(Reverse((_, cost, at))) = queue.pop().filter(|_| paths.len() < MOST_PATHS) else { break };
        let (state, counters) = match &leads[at].reached {
            Reached::State(state, counters) => (*state, counters.clone()),
            Reached::Outcome(weight) => {
                let steps = std::iter::successors(leads[at].from, |&(from, _)| leads[from].from);
                let mut route: Route = steps.map(|(_, step)| step).collect();
                route.reverse();
                paths.push((route, weight.clone()));
                continue;
            }
        };
        let passed = passes.entry((state, counters.clone())).or_insert(0);
        *passed += 1;
        // Going deep, a state is worth passing again only if it may have been on a path.
        let (length, most_passes) = (leads[at].length + 1, if is_deep_first { paths.len() + 1 } else { MOST_PATHS });
        let rank = if is_deep_first { LONGEST_PATH.saturating_sub(length) } else { length };
        if *passed > most_passes || leads[at].length == LONGEST_PATH || leads.len() > 50 * MOST_VISITS {
            continue;
        }
        for (number, fork) in forks.of(state)?.iter().enumerate() {
            let (next, results) = fork.follow(&counters);
            let weights = results.iter().filter_map(|(own, weight)| match is_counter {
                true => Some(own.exact()? * weight.exact()?),
                false => weight.exact().filter(|_| outcome.is_some_and(|wanted| wanted.as_number() == own.as_number())),
            });
            let weight = weights.fold(RBig::ZERO, |sum, weight| sum + weight);
            let state_reached =
                if let BranchEnd::State(to) = fork.leads_to { Some(Reached::State(to, next)) } else { None };
            let cost = cost.saturating_add((-fork.chance.to_f64().ln() * 1e6).round() as u64);
            for reached in (!weight.is_zero()).then_some(Reached::Outcome(weight)).into_iter().chain(state_reached) {
                queue.push(Reverse((rank, cost, leads.len())));
                leads.push(Lead { from: Some((at, (state, number))), length, reached });
            }
        }
    }
    Ok(paths)
}
