//! One simulated trial: its draws, and its path through the tree.

use super::forks::{Forks, MOST_BRANCHES, TreeHalt};
use super::paths::Route;
use crate::experiment::machine::{DrawKind, DrawMade, Emission};
use crate::experiment::simulation::trace;
use crate::experiment::solver::{Branch, BranchEnd, Labels, Tree};
use crate::experiment::{Experiment, Reductions};
use crate::findings::{Answer, Role, WatchProgram, WatchedTrial};
use crate::message::{Result, Value};

const MOST_DRAWS: usize = 60;
const MOST_RESULTS: usize = 12;

pub struct Trace {
    draws: Vec<DrawMade>,
    /// With the name and the role of each one's question.
    results: Option<Vec<(String, Role, Emission)>>,
}

impl Trace {
    pub fn of(experiment: &Experiment, WatchProgram { seed, trial }: WatchProgram) -> Result<Self> {
        let mut machine = experiment.machine(Reductions::ALL)?;
        let (results, draws) = trace(&mut machine, seed, trial);
        let named = |result: Emission| {
            machine.questions.get(result.question as usize).map(|(name, role)| (name.clone(), *role, result))
        };
        Ok(Self { draws, results: results.map(|results| results.into_iter().filter_map(named).collect()) })
    }

    /// None unless the draws lead through the tree to the very results of the trial.
    pub fn route(&self, forks: &mut Forks, question: &str) -> Result<Option<Route>, TreeHalt> {
        let Some(expected) = &self.results else { return Ok(None) };
        let mut place = Progressed { draws: &self.draws, unit: 0.0, labels: Labels::new() };
        let (mut state, mut counters, mut route, mut results) = (Tree::START, Vec::new(), Route::new(), Vec::new());
        while route.len() <= self.draws.len() * 4 {
            // First, so that the tree keeps its own numbers for the labels.
            let all = forks.of(state)?;
            let branches = forks.tree.branches_with(state, &place.labels, MOST_BRANCHES)?.ok_or(TreeHalt::Void)?;
            let taken = branches.iter().enumerate().find_map(|(at, branch)| Some((at, place.after(branch)?)));
            let Some((number, next)) =
                taken.and_then(|(at, next)| Some((all.iter().position(|fork| fork.branches.contains(&at))?, next)))
            else {
                break;
            };
            route.push((state, number));
            let (next_counters, own) = all[number].follow(&counters);
            results.extend(own.into_iter().map(|(outcome, _)| outcome));
            let BranchEnd::State(to) = all[number].leads_to else {
                let expected = expected.iter().filter(|(name, ..)| name == question);
                let mut expected: Vec<&Answer> = expected.map(|(.., result)| &result.outcome).collect();
                expected.sort();
                results.sort();
                return Ok(results.iter().eq(expected).then_some(route));
            };
            (state, counters, place) = (to, next_counters, next);
        }
        Ok(None)
    }
}

/// How far the trial's draws have been followed.
struct Progressed<'a> {
    draws: &'a [DrawMade],
    /// The last `random()`.
    unit: f64,
    labels: Labels,
}

impl Progressed<'_> {
    /// None if the branch has other draws. One for a new value fits any, but comes after those for the known values.
    fn after(&self, branch: &Branch) -> Option<Self> {
        let (mut draws, mut unit, mut meant) = (self.draws, self.unit, Vec::<(&str, &str)>::new());
        for DrawMade { value, kind, .. } in &branch.draws {
            if let DrawKind::Part { low, high, was_whole } = *kind {
                if was_whole {
                    let DrawKind::Unit(next) = draws.split_off_first()?.kind else { return None };
                    unit = next;
                }
                (low..=high).contains(&unit).then_some(())?;
                continue;
            }
            let real = &draws.split_off_first()?.value;
            match meant.iter().find(|(stand_in, _)| stand_in == value) {
                _ if *kind == DrawKind::Fresh => meant.push((value, real)),
                known => (known.map_or(value.as_str(), |(_, meant)| meant) == real).then_some(())?,
            }
        }
        let real = |&(range, number): &(u32, i64)| {
            let is_new = |(stand_in, _): &&(&str, &str)| stand_in.parse() == Ok(number);
            let meant = meant.iter().find(is_new).filter(|_| !self.labels.contains(&(range, number)));
            (range, meant.and_then(|(_, real)| real.parse().ok()).unwrap_or(number))
        };
        Some(Self { draws, unit, labels: branch.labels.iter().map(real).collect() })
    }
}

pub fn watch(experiment: &Experiment, order: WatchProgram) -> Result<WatchedTrial> {
    let Trace { draws, results } = Trace::of(experiment, order)?;
    let draw = |draw: &DrawMade| match draw.kind {
        DrawKind::Unit(unit) => (draw.place.line, format!("{unit:.4}…")),
        _ => (draw.place.line, draw.value.trim_matches('\'').to_owned()),
    };
    let result = |(name, role, result): (String, Role, Emission)| {
        let told = told(&name, role, result.outcome.name(), &result.weight);
        (name, told)
    };
    Ok(WatchedTrial {
        has_more_draws: draws.len() > MOST_DRAWS,
        draws: draws.iter().take(MOST_DRAWS).map(draw).collect(),
        results: results.map(|results| results.into_iter().take(MOST_RESULTS).map(result).collect()),
    })
}

/// A result as it is, or what a script does with it.
pub fn told(name: &str, role: Role, outcome: Value, weight: &Answer) -> Value {
    match role {
        Role::Outcome => outcome,
        Role::Counter => msg!("tree-adds", name = name, amount = outcome).into(),
        Role::Table => msg!("tree-adds-at", name = name, key = outcome, amount = weight.name()).into(),
        Role::Items => msg!("tree-appends", name = name, item = outcome).into(),
    }
}
