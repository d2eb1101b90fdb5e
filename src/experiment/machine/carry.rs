//! Proves that trials are independent.
//!
//! Each trial starts from one and the same state, and its end is compared with that. Whatever differs is
//! veiled in the starting state, and the trial is run again. If no trial looks behind a veil, then what
//! one leaves to the next cannot matter.

use super::{Flow, Halt, Machine};
use crate::experiment::bytecode::Slot;
use crate::experiment::limits::NESTING;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Assumption, Id, Kind, Object, Veil};
use rustc_hash::FxHashSet;

enum Leftover {
    /// By its position in `carried`.
    Variable(usize),
    Object(Id),
    Order(Id),
}

#[derive(Default)]
struct Comparison {
    /// The starting objects for which an equal new one stands in, and those new ones.
    matched: FxHashSet<Id>,
    leftovers: Vec<Leftover>,
}

impl Machine {
    #[inline(always)]
    pub(super) fn is_surely_as_at_start(&self) -> bool {
        let is_as_before = |&(at, _, value): &(usize, u32, PyValue)| match (value, self.stack[at]) {
            (Int(before), Int(now)) => before == now,
            (Ref(_, before), Ref(_, now)) => before == now,
            (Unbound | Veiled(_), _) => true,
            (before, now) => at == Slot::OUTPUT.at(0) || before == now,
        };
        let is_only_shuffled =
            |(id, original): &(Id, Object)| matches!(original.veil, Veil::Order(_)) && !self.heap[*id].is_edited;
        self.start.is_fresh_run
            || (self.start.carried.iter().all(is_as_before) && self.heap.changed().iter().all(is_only_shuffled))
    }

    pub(super) fn compare_with_start(&mut self) -> Flow<()> {
        let mut comparison = Comparison::default();
        for (index, &(at, _, value)) in self.start.carried.iter().enumerate() {
            if at != Slot::OUTPUT.at(0) && !self.is_restored(value, self.stack[at], &mut comparison, 0)? {
                comparison.leftovers.push(Leftover::Variable(index));
            }
        }
        for &(id, _) in self.heap.changed() {
            if !comparison.matched.contains(&id) && !self.has_same_items(id, id, &mut comparison, 0)? {
                comparison.leftovers.push(Leftover::Object(id));
            }
        }
        if comparison.leftovers.is_empty() {
            return Ok(());
        }
        let differences: Vec<_> = comparison.leftovers.iter().map(|leftover| self.differing_items(leftover)).collect();
        self.restart();
        comparison.leftovers.into_iter().zip(differences).for_each(|(leftover, items)| self.veil(leftover, items));
        Err(Halt::Learned)
    }

    fn is_restored(&self, start: PyValue, now: PyValue, comparison: &mut Comparison, depth: usize) -> Flow<bool> {
        self.spend(1)?;
        match (start, self.face_of(now)) {
            (Unbound | Veiled(_), _) => Ok(true),
            (_, now) if start == now => Ok(true),
            (
                _,
                now @ (Label { .. }
                | Ref(Kind::Sum | Kind::Worded | Kind::Quotient, _)
                | Veiled(Assumption::Unordered(_) | Assumption::Labels(_))),
            ) => self.seen(now).map(|_| false),
            (Ref(kind, old), Ref(other, new)) if kind == other && kind.has_identity() => {
                let stands_in = depth < NESTING && !self.heap.is_frozen(new) && self.start.is_unshared[old as usize];
                Ok(stands_in
                    && comparison.matched.insert(new)
                    && comparison.matched.insert(old)
                    && self.has_same_items(old, new, comparison, depth)?)
            }
            (_, now) => Ok(self.heap.is_simple(start) && self.heap.is_simple(now) && self.heap.identical(start, now)),
        }
    }

    fn has_same_items(&self, old: Id, new: Id, comparison: &mut Comparison, depth: usize) -> Flow<bool> {
        let (original, now) = (self.heap.original(old), &self.heap[new]);
        self.spend(self.heap.changed().len())?;
        match (original.veil, now.veil) {
            (Veil::Everything(_), _) => return Ok(true),
            _ if original.items.len() != now.items.len() || original.link != now.link => return Ok(false),
            (Veil::Order(_), _) => return self.is_permutation(&original.items, new),
            (_, Veil::Order(assumption)) => return Err(Halt::Observed(assumption)),
            _ => {}
        }
        for (&start, &item) in original.items.iter().zip(&now.items) {
            if !self.is_restored(start, item, comparison, depth + 1)? {
                let is_list = self.name_and_kind(old).1 == Kind::List;
                let is_shuffled = is_list && self.is_permutation(&original.items, new)?;
                comparison.leftovers.extend(is_shuffled.then_some(Leftover::Order(old)));
                return Ok(is_shuffled);
            }
        }
        Ok(true)
    }

    fn is_permutation(&self, original: &[PyValue], list: Id) -> Flow<bool> {
        let Some(mut now) = self.whole_deck(list) else { return Ok(false) };
        if let Some(&label) = now.iter().find(|item| matches!(item, Label { .. })) {
            self.seen(label)?;
        }
        let mut original = original.to_vec();
        [&mut original, &mut now].into_iter().for_each(|items| items.sort_by(|&a, &b| self.heap.card_order(a, b)));
        Ok(original.into_iter().zip(now).all(|(a, b)| self.heap.is_same_card(a, b)))
    }

    /// The items that differ, if the object has kept its length and is one whose items may be veiled singly.
    fn differing_items(&self, leftover: &Leftover) -> Option<Vec<usize>> {
        let &Leftover::Object(id) = leftover else { return None };
        let (kind, original, now) = (self.name_and_kind(id).1, self.heap.original(id), &self.heap[id]);
        // One that differs again goes at once, so that a long list is not learned item by item.
        let is_repeated = original.veil != Veil::Open || original.items.iter().any(|item| matches!(item, Veiled(_)));
        let is_value = |at: usize| at % kind.stride() == kind.stride() - 1;
        let differs = |&at: &usize| original.items[at] != now.items[at] || (is_repeated && is_value(at));
        let is_alike =
            (matches!(kind, Kind::List | Kind::Cell) || kind.is_dict()) && original.items.len() == now.items.len();
        let items: Vec<usize> = (0..if is_alike { now.items.len() } else { 0 }).filter(differs).collect();
        let is_same_key = |&at: &usize| self.heap.is_same_card(original.items[at], now.items[at]);
        let (values, keys): (Vec<_>, Vec<_>) = items.into_iter().partition(|&at| is_value(at));
        (!values.is_empty() && keys.iter().all(is_same_key)).then_some(values)
    }

    fn veil(&mut self, leftover: Leftover, items: Option<Vec<usize>>) {
        let assumption = |id: Id| Assumption::Independent(self.name_and_kind(id).0);
        match (leftover, items) {
            (Leftover::Variable(index), _) => {
                let (_, name, value) = &mut self.start.carried[index];
                *value = Veiled(Assumption::Independent(*name));
            }
            (Leftover::Order(id), _) => self.heap.unwatched(id).veil = Veil::Order(assumption(id)),
            (Leftover::Object(id), None) => self.heap.unwatched(id).veil = Veil::Everything(assumption(id)),
            (Leftover::Object(id), Some(items)) => {
                let (forgotten, object) = (Veiled(assumption(id)), self.heap.unwatched(id));
                object.veil = Veil::Open;
                items.into_iter().for_each(|at| object.items[at] = forgotten);
            }
        }
    }

    /// A variable by which a starting object is reached, and the object's kind.
    fn name_and_kind(&self, wanted: Id) -> (u32, Kind) {
        let code = self.program.code_at(self.program.trial.start);
        let globals =
            self.program.fixed.iter().enumerate().filter_map(|(at, fixed)| Some((self.stack[at], fixed.name?)));
        let locals = code.locals.iter().enumerate().map(|(at, &name)| (self.stack[self.start.base + at], name));
        let carried = self.start.carried.iter().map(|&(_, name, value)| (value, name));
        let mut waiting: std::collections::VecDeque<_> = carried.chain(locals).chain(globals).collect();
        let mut visited = FxHashSet::default();
        while let Some((value, name)) = waiting.pop_front() {
            self.heap.spend(4);
            match value {
                Ref(kind, id) if id == wanted => return (name, kind),
                Ref(_, id) if self.heap.is_frozen(id) && visited.insert(id) => {
                    waiting.extend(
                        self.heap.original(id).values().filter(|value| value.id().is_some()).map(|value| (value, name)),
                    );
                }
                _ => {}
            }
        }
        (0, Kind::Iterator)
    }
}
