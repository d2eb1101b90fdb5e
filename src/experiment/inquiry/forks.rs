//! A state's branches as a reader sees them: draws that lead to the same are one branch.

use crate::experiment::machine::{CounterTerms, DrawKind, DrawMade, Emission};
use crate::experiment::solver::{Branch, BranchEnd, StateId, Tree};
use crate::findings::{Answer, Role, nearest_float};
use crate::math::{Fraction, UBig};
use crate::message::{Notice, Value};
use dashu_int::ops::Gcd;
use dashu_ratio::RBig;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// Of one draw. The rest are not shown.
pub const MOST_BRANCHES: usize = 2000;
const MOST_NAMED: usize = 4;

/// Why a tree cannot go on.
pub enum TreeHalt {
    /// Its states were merged too boldly, and have other numbers from now on.
    Void,
    Error(Notice),
}

impl From<Notice> for TreeHalt {
    fn from(error: Notice) -> Self {
        Self::Error(error)
    }
}

pub struct Fork {
    /// The numbers of the tree's own branches that it stands for.
    pub branches: Vec<usize>,
    pub drawn: Value,
    pub line: Option<u32>,
    pub has_stand_in: bool,
    /// Over the same total as the state's other forks, as in 5/6 and 1/6.
    pub chance: Fraction,
    pub leads_to: BranchEnd,
    pub counters: Vec<(i64, CounterTerms)>,
    /// Only those of the question.
    pub results: Vec<Emission>,
}

/// The tree of one question.
pub struct Forks<'a> {
    pub tree: &'a mut Tree,
    question: &'a str,
    known: FxHashMap<StateId, Rc<[Fork]>>,
}

impl<'a> Forks<'a> {
    pub fn new(tree: &'a mut Tree, question: &'a str) -> Self {
        Self { tree, question, known: FxHashMap::default() }
    }

    /// The question's number and role, once it has come up.
    pub fn question(&self) -> Option<(u32, Role)> {
        let found = (0..).zip(self.tree.questions()).find(|(_, (name, _))| name == self.question);
        found.map(|(number, (_, role))| (number, *role))
    }

    /// Whether the results so far show that the question has nothing to do with the counters.
    pub fn ignores_counters(&self) -> bool {
        let mut results = self.known.values().flat_map(|forks| forks.iter()).flat_map(|fork| &fork.results).peekable();
        results.peek().is_some() && results.all(|result| result.counters.is_empty())
    }

    pub fn of(&mut self, state: StateId) -> Result<Rc<[Fork]>, TreeHalt> {
        if let Some(forks) = self.known.get(&state) {
            return Ok(forks.clone());
        }
        let mut branches = self.tree.branches(state, MOST_BRANCHES)?.ok_or(TreeHalt::Void)?;
        let (question, mut groups) = (self.question().map(|(number, _)| number), Vec::<Vec<usize>>::new());
        branches.iter_mut().for_each(|branch| branch.emissions.retain(|result| Some(result.question) == question));
        let sequel = |at: usize| (branches[at].leads_to, &branches[at].counters, &branches[at].emissions);
        let mut numbers = FxHashMap::default();
        for at in 0..branches.len() {
            let number = *numbers.entry(sequel(at)).or_insert(groups.len());
            groups.resize(groups.len().max(number + 1), Vec::new());
            groups[number].push(at);
        }
        let lcm = |total: UBig, next: &UBig| &total / (&total).gcd(next) * next;
        let total = branches.iter().map(|branch| branch.chance.denominator()).fold(UBig::ONE, lcm);
        let forks: Rc<[Fork]> = groups.into_iter().map(|group| Fork::of(group, &branches, &total)).collect();
        self.known.insert(state, forks.clone());
        Ok(forks)
    }
}

impl Fork {
    fn of(group: Vec<usize>, all: &[Branch], total: &UBig) -> Self {
        let (first, members) = (&all[group[0]], Vec::from_iter(group.iter().map(|&at| &all[at])));
        let chance = members.iter().fold(RBig::ZERO, |sum, branch| sum + &branch.chance);
        let is_fresh = members.iter().flat_map(|branch| &branch.draws).any(|draw| draw.kind == DrawKind::Fresh);
        let count = chance.numerator() * (total / chance.denominator());
        let is_anything = chance.is_one() && (is_fresh || members.len() > 1);
        Self {
            drawn: if is_anything { msg!("tree-anything").into() } else { named(&members) },
            line: first.draws.first().map(|draw| draw.place.line),
            has_stand_in: is_fresh && matches!(first.leads_to, BranchEnd::State(_)) && !first.labels.is_empty(),
            chance: if chance.is_one() { Fraction::ONE } else { Fraction::new(count, total.clone()) },
            leads_to: first.leads_to,
            counters: first.counters.clone(),
            results: first.emissions.clone(),
            branches: group,
        }
    }

    /// The next state's counters, and the results with their weights, when this state's counters are these.
    pub fn follow(&self, counters: &[i64]) -> (Vec<i64>, Vec<(Answer, &Answer)>) {
        let sum = |offset: i64, terms: &CounterTerms| {
            let parts = terms.iter().map(|&(counter, factor)| factor.saturating_mul(counters[counter as usize]));
            parts.fold(offset, i64::saturating_add)
        };
        let results = self.results.iter().map(|result| (result.outcome_with(sum(0, &result.counters)), &result.weight));
        (self.counters.iter().map(|(offset, terms)| sum(*offset, terms)).collect(), results.collect())
    }
}

/// Such as `1–3, 5`.
fn named(branches: &[&Branch]) -> Value {
    if let [only] = branches
        && let [DrawMade { kind: DrawKind::Part { .. }, value, .. }] = &only.draws[..]
        && let Some((sign, bound)) = value.split_once(' ')
    {
        let decimal = bound.parse().map(|bound| nearest_float(&bound).to_string()).ok().filter(|text| text.len() <= 8);
        return msg!(if sign == "<" { "tree-below" } else { "tree-above" }, bound = decimal.unwrap_or(bound.into()))
            .into();
    }
    let is_other = |branch: &&&Branch| matches!(&branch.draws[..], [only] if only.kind == DrawKind::Fresh);
    let text =
        |branch: &&Branch| Vec::from_iter(branch.draws.iter().map(|draw| draw.value.trim_matches('\''))).join(" ");
    let mut texts: Vec<String> = branches.iter().filter(|branch| !is_other(branch)).map(text).collect();
    if texts.iter().all(|text| text.parse::<i64>().is_ok()) {
        texts.sort_by_key(|text| text.parse::<i64>().ok());
    }
    texts.dedup();
    let follows = |a: &String, b: &String| a.parse::<i64>().is_ok_and(|a| b.parse() == Ok(a.wrapping_add(1)));
    let run = |run: &[String]| match run {
        [first, _, .., last] => format!("{first}–{last}").into(),
        _ => run.join(", ").into(),
    };
    let mut parts: Vec<Value> = texts.chunk_by(follows).map(run).collect();
    if parts.len() > MOST_NAMED {
        parts.splice(MOST_NAMED - 1.., ["…".into()]);
    }
    parts.extend(branches.iter().find(is_other).map(|_| msg!("tree-other").into()));
    Value::List(parts)
}
