//! Which nodes of the tree are open, and what they show.

use super::forks::{Fork, Forks, TreeHalt};
use super::paths::{Route, paths_to};
use super::watching::{Trace, told};
use crate::experiment::machine::{CounterTerms, Emission};
use crate::experiment::solver::{BranchEnd, StateId, StateSketch, Tree};
use crate::experiment::{CounterReading, Experiment, Reductions};
use crate::findings::limits::TREE_WORK;
use crate::findings::{Answer, NodePath, OpenTree, PathToOutcome, Role, RowEnd, TreeNode, TreePart, TreeRow};
use crate::math::Fraction;
use crate::message::{Result, Value};
use dashu_ratio::RBig;

/// How many rows open by themselves: level by level, and then along the paths to the outcome.
const FIRST_ROWS: usize = 16;
const FIRST_LEVELS: usize = 3;
const PATH_ROWS: usize = 48;
/// Of a path that opens by itself.
const MOST_STEPS: usize = 30;
const MOST_ROWS_OF_NODE: usize = 20;

pub fn open(experiment: &Experiment, order: &OpenTree) -> Result<TreePart> {
    let trace = order.watched.map(|watched| Trace::of(experiment, watched)).transpose()?;
    let mut tree = experiment.solver(Reductions::ALL)?.into_readable_tree(TREE_WORK)?;
    // Each new start follows an assumption that is withdrawn, and there are only so many.
    loop {
        let opening = Opening::new(Forks::new(&mut tree, &order.question), order, trace.as_ref());
        match opening.and_then(|opening| opening.part(experiment)) {
            Ok(part) => return Ok(part),
            Err(TreeHalt::Void) => {}
            Err(TreeHalt::Error(error)) => return Err(error),
        }
    }
}

struct Opening<'a> {
    forks: Forks<'a>,
    order: &'a OpenTree,
    open: Vec<StateId>,
    rows: usize,
    paths: Vec<(Route, RBig)>,
    watched: Route,
    shows_counters: bool,
}

impl<'a> Opening<'a> {
    fn new(forks: Forks<'a>, order: &'a OpenTree, trace: Option<&Trace>) -> Result<Self, TreeHalt> {
        let mut opening = Self {
            forks,
            order,
            open: Vec::new(),
            rows: 0,
            paths: Vec::new(),
            watched: Route::new(),
            shows_counters: true,
        };
        opening.forks.tree.allow(TREE_WORK);
        opening.open_first_levels()?;
        let toggled = order.toggled.iter().map(|(path, is_open)| Ok((opening.state_at(path)?, *is_open)));
        let toggled: Vec<_> = toggled.collect::<Result<_, TreeHalt>>()?;
        if let Some(trace) = trace {
            opening.watched = trace.route(&mut opening.forks, &order.question)?.unwrap_or_default();
        }
        // The search comes last, since it may use up the work. What is opened after it is known already.
        for state in toggled.iter().filter_map(|&(state, is_open)| state.filter(|_| is_open)) {
            opening.forks.of(state)?;
        }
        opening.paths = paths_to(&mut opening.forks, order.outcome.as_ref())?;
        for (route, _) in opening.paths.clone() {
            opening.open_if_room(&Vec::from_iter(route.iter().map(|step| step.0)), PATH_ROWS)?;
        }
        opening.open.extend(opening.watched.iter().take(MOST_STEPS).map(|step| step.0));
        opening.shows_counters = !opening.forks.ignores_counters();
        for (state, is_open) in toggled {
            opening.open.retain(|&open| Some(open) != state);
            opening.open.extend(state.filter(|_| is_open));
        }
        Ok(opening)
    }

    fn open_first_levels(&mut self) -> Result<(), TreeHalt> {
        let mut level = vec![Tree::START];
        for depth in 0..FIRST_LEVELS {
            if !self.open_if_room(&level, if depth == 0 { usize::MAX } else { FIRST_ROWS })? {
                // One open branch shows that the others can be opened too.
                self.open_if_room(&level[..usize::from(depth == 1)], usize::MAX)?;
                break;
            }
            for state in std::mem::take(&mut level) {
                for fork in self.forks.of(state)?.iter().take(MOST_ROWS_OF_NODE) {
                    level.extend(fork.next_state().filter(|next| !level.contains(next)));
                }
            }
        }
        Ok(())
    }

    /// All of these, or none.
    fn open_if_room(&mut self, states: &[StateId], most_rows: usize) -> Result<bool, TreeHalt> {
        let mut rows = self.rows;
        for &state in states.iter().filter(|state| !self.open.contains(state)) {
            rows += self.forks.of(state)?.len().min(MOST_ROWS_OF_NODE);
            if rows > most_rows {
                return Ok(false);
            }
        }
        self.open.extend(states);
        self.rows = rows;
        Ok(true)
    }

    fn state_at(&mut self, path: &NodePath) -> Result<Option<StateId>, TreeHalt> {
        let mut state = Tree::START;
        for &number in path {
            let Some(next) = self.forks.of(state)?.get(usize::from(number)).and_then(Fork::next_state) else {
                return Ok(None);
            };
            state = next;
        }
        Ok(Some(state))
    }

    fn part(mut self, experiment: &Experiment) -> Result<TreePart, TreeHalt> {
        let (mut found, mut nodes, mut has_stand_ins) = (vec![(Tree::START, NodePath::new())], Vec::new(), false);
        while let Some((state, path)) = found.get(nodes.len()).cloned() {
            let sketch = self.forks.tree.sketch(state);
            let is_setting = |(name, value): &&(String, String)| {
                let mut settings = experiment.parameters.iter().filter(|parameter| parameter.name == *name);
                settings.any(|own| own.value.is_written_as(value))
                    || experiment.context().iter().any(|own| own.0 == *name)
            };
            let values = sketch.variables.iter().filter(|variable| !is_setting(variable));
            let values = Vec::from_iter(values.map(|(name, value)| format!("{name} = {value}"))).join(", ");
            let mut node = TreeNode { path, values, line: None, rows: None };
            if self.open.contains(&state) {
                let forks = self.forks.of(state)?;
                node.line = forks.iter().find_map(|fork| fork.line);
                has_stand_ins |= forks.iter().any(|fork| fork.has_stand_in);
                node.rows = Some(self.rows_of(state, &forks, &sketch, &node.path, &mut found));
            }
            nodes.push(node);
        }
        let mut paths = Vec::new();
        for (route, weight) in std::mem::take(&mut self.paths) {
            let step = |(state, number): (StateId, usize)| {
                self.forks.of(state).map(|forks| (forks[number].drawn.clone(), forks[number].chance.clone()))
            };
            paths.push(PathToOutcome {
                steps: route.into_iter().map(step).collect::<Result<_, _>>()?,
                weight: weight.into(),
            });
        }
        Ok(TreePart { nodes, paths, has_stand_ins })
    }

    fn rows_of(
        &mut self,
        state: StateId,
        forks: &[Fork],
        sketch: &StateSketch,
        path: &NodePath,
        found: &mut Vec<(StateId, NodePath)>,
    ) -> Vec<TreeRow> {
        let (mut rows, mut rest) = (Vec::new(), Fraction::ONE);
        for (number, fork) in forks.iter().enumerate() {
            let is_watched = self.watched.contains(&(state, number));
            let is_listed = self.paths.iter().any(|(route, _)| route.contains(&(state, number)));
            if number >= MOST_ROWS_OF_NODE && !is_watched && !is_listed {
                continue;
            }
            let end = match fork.leads_to {
                BranchEnd::State(next) => {
                    RowEnd::Node(found.iter().position(|(known, _)| *known == next).unwrap_or_else(|| {
                        found.push((next, [&path[..], &[number as u16]].concat()));
                        found.len() - 1
                    }))
                }
                BranchEnd::OutOfReach => RowEnd::NotShown,
                _ if fork.results.is_empty() && self.role() == Role::Outcome => RowEnd::Uncounted,
                _ => RowEnd::Result,
            };
            let wanted = self.order.outcome.as_ref().map(Answer::as_number);
            let is_wanted =
                |result: &Emission| result.counters.is_empty() && Some(result.outcome_with(0).as_number()) == wanted;
            rest = &rest - &fork.chance;
            rows.push(TreeRow {
                drawn: fork.drawn.clone(),
                chance: fork.chance.clone(),
                effects: self.effects(fork, sketch),
                end,
                leads_to_outcome: is_listed || fork.results.iter().any(is_wanted),
                is_watched,
            });
        }
        rows.extend((!rest.is_zero()).then(|| TreeRow {
            drawn: "…".into(),
            chance: rest,
            effects: Vec::new(),
            end: RowEnd::NotShown,
            leads_to_outcome: false,
            is_watched: false,
        }));
        rows
    }

    fn role(&self) -> Role {
        self.forks.question().map_or(Role::Outcome, |(_, role)| role)
    }

    /// A counter is written by its name, since it has another value at each pass.
    fn effects(&mut self, fork: &Fork, from: &StateSketch) -> Vec<Value> {
        let outcome = |result: &Emission| match (&result.outcome, &result.reading) {
            _ if result.counters.is_empty() => result.outcome_with(0).name(),
            (Answer::Whole(offset), CounterReading::Over(parts)) => {
                format!("({}) / {parts}", sum(*offset, &result.counters, from)).into()
            }
            (Answer::Whole(offset), CounterReading::Between(words)) => {
                Answer::Word(format!("{}{{{}}}{}", words[0], sum(*offset, &result.counters, from), words[1])).name()
            }
            (Answer::Whole(offset), _) => sum(*offset, &result.counters, from).into(),
            (other, _) => other.name(),
        };
        let results =
            fork.results.iter().map(|result| told(&self.order.question, self.role(), outcome(result), &result.weight));
        let mut effects: Vec<Value> = results.collect();
        let next = fork.next_state().map(|next| self.forks.tree.sketch(next)).unwrap_or_default();
        for (counter, (offset, terms)) in (0..).zip(&fork.counters).filter(|_| self.shows_counters) {
            let (name, value) = (counter_name(&next, counter), sum(*offset, terms, from));
            effects.extend((name != value).then(|| format!("{name} = {value}").into()));
        }
        effects
    }
}

impl Fork {
    fn next_state(&self) -> Option<StateId> {
        if let BranchEnd::State(next) = self.leads_to { Some(next) } else { None }
    }
}

/// One that no variable holds, as in `return 1 + trial()`, is a running sum.
fn counter_name(sketch: &StateSketch, counter: u32) -> &str {
    sketch.counters.iter().find(|(number, _)| *number == counter).map_or("Σ", |(_, name)| name)
}

/// Such as `throws + 1`.
fn sum(offset: i64, terms: &CounterTerms, sketch: &StateSketch) -> String {
    let term = |&(counter, factor): &(u32, i64)| match factor {
        1 => counter_name(sketch, counter).to_owned(),
        _ => format!("{factor} * {}", counter_name(sketch, counter)),
    };
    let parts = terms.iter().map(term).chain((offset != 0 || terms.is_empty()).then(|| offset.to_string()));
    parts.collect::<Vec<_>>().join(" + ").replace("+ -", "- ")
}
