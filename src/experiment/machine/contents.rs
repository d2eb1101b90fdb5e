//! The items of a collection. Whoever asks says how much it needs, and so whether a veil is in the way.

use super::{Flow, Halt, Machine};
use crate::experiment::bytecode::SlotList;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Assumption, Id, Kind, Payload, Veil};

impl Machine {
    /// The object, if its items are known, in whatever order.
    #[inline(always)]
    pub fn unveiled(&self, id: Id) -> Flow<Id> {
        if let Veil::Everything(assumption) = self.heap[id].veil { Err(Halt::Observed(assumption)) } else { Ok(id) }
    }

    /// The object, if their order is known too.
    #[inline(always)]
    pub fn ordered(&self, id: Id) -> Flow<Id> {
        match self.heap[id].veil {
            Veil::Open => Ok(id),
            Veil::Order(assumption) | Veil::Everything(assumption) => Err(Halt::Observed(assumption)),
        }
    }

    pub fn length(&self, value: PyValue) -> Flow<u64> {
        Ok(match value {
            Ref(Kind::Str, id) if self.heap.is_ascii(id) => self.heap.text(id).len(),
            Ref(Kind::Str, id) => {
                self.spend(self.heap.text(id).len() / 8).map(|()| self.heap.text(id).chars().count())?
            }
            Ref(Kind::Range, id) => return Ok(self.range_parts(id).2),
            Ref(kind, id) if kind.is_view() => return self.length(self.heap[id].items[0]),
            Ref(kind, id) if kind.is_dict() => self.heap[self.unveiled(id)?].items.len() / 2,
            Ref(Kind::Tuple | Kind::List | Kind::Set, id) => self.heap[self.unveiled(id)?].items.len(),
            _ => return Err(self.wrong_type(value)),
        } as u64)
    }

    /// Its start, its step and its length.
    pub fn range_parts(&self, range: Id) -> (i64, i64, u64) {
        let [start, stop, step] = [0, 1, 2].map(|part| self.heap[range].items[part].small().unwrap_or(1));
        (start, step, range_length(start, stop, step))
    }

    /// An object with the items: a list or a tuple itself, and otherwise a new one. It may be veiled, and hold cards.
    #[inline]
    pub fn gather(&mut self, value: PyValue) -> Flow<Id> {
        match value {
            Ref(Kind::List | Kind::Tuple, id) => self.unveiled(id),
            _ => self.gather_anew(value),
        }
    }

    fn gather_anew(&mut self, value: PyValue) -> Flow<Id> {
        let gathered = self.heap.allocate();
        match value {
            Ref(Kind::Set, id) => {
                let mut items = self.heap[self.unveiled(id)?].items.clone();
                items.sort_by(|&a, &b| self.heap.canonical(a, b));
                let labels = items.iter().find_map(|&item| self.heap.label_within(item));
                self.heap.count_items(items.len());
                let object = self.heap.edit(gathered);
                object.veil = labels.map_or(Veil::Open, |range| Veil::Order(Assumption::Labels(range)));
                object.items = items;
            }
            Ref(kind, id) if kind.is_dict() || kind.is_view() => {
                let dict = self.unveiled(self.viewed(kind, id))?;
                self.heap.edit(gathered).veil = self.heap[dict].veil;
                for at in (0..self.heap[dict].items.len()).step_by(2) {
                    let item = self.entry(kind, dict, at);
                    self.push(gathered, item)?;
                }
            }
            Ref(Kind::Range, id) => {
                let (start, step, length) = self.range_parts(id);
                self.check_length(length.try_into().unwrap_or(usize::MAX))?;
                self.heap.count_items(length as usize);
                let numbers = (0..length as i64).map(|at| Int(start.wrapping_add(at.wrapping_mul(step))));
                self.heap.edit(gathered).items.extend(numbers);
            }
            _ => {
                let mut cursor = self.start_cursor(value, false)?;
                while let Some(item) = self.advance(&mut cursor, false)? {
                    self.push(gathered, item)?;
                }
            }
        }
        self.check_length(0).map(|()| gathered)
    }

    /// The dict that a view shows, or that is given.
    pub(super) fn viewed(&self, kind: Kind, id: Id) -> Id {
        if kind.is_view() { self.heap[id].items[0].id().unwrap_or(id) } else { id }
    }

    pub(super) fn entry(&mut self, view: Kind, dict: Id, at: usize) -> PyValue {
        let entry = [self.heap[dict].items[at], self.heap[dict].items[at + 1]];
        if view == Kind::Items { self.heap.make(Kind::Tuple, &entry) } else { entry[usize::from(view == Kind::Values)] }
    }

    /// For what depends only on which items are equal to what, such as `count`.
    #[inline]
    pub fn as_bag(&mut self, value: PyValue) -> Flow<Id> {
        let items = self.gather(value)?;
        if self.assumptions.has_cards {
            self.look_at_all(items, false)?;
        }
        Ok(items)
    }

    /// For what does not depend on their order, unless equal items differ, such as `max`.
    #[inline]
    pub fn in_any_order(&mut self, value: PyValue) -> Flow<Id> {
        let items = self.as_bag(value)?;
        match self.heap[items].veil {
            Veil::Order(_) if !self.heap.are_distinct_or_identical(&self.heap[items].items) => self.ordered(items),
            _ => Ok(items),
        }
    }

    pub fn in_order(&mut self, value: PyValue) -> Flow<Id> {
        let items = self.gather(value)?;
        self.as_bag(Ref(Kind::List, self.ordered(items)?))
    }

    /// The same, copied out, for a caller that goes on to run the program's code.
    pub fn items_in_order(&mut self, value: PyValue) -> Flow<Vec<PyValue>> {
        let items = self.in_order(value)?;
        self.spend(self.heap[items].items.len())?;
        Ok(self.heap[items].items.clone())
    }

    #[inline(always)]
    pub fn push(&mut self, list: Id, item: PyValue) -> Flow<()> {
        self.check_length(self.heap[list].items.len() + 1)?;
        self.heap.count_items(1);
        self.heap.edit(list).items.push(item);
        Ok(())
    }

    #[inline]
    pub fn collect(&mut self, into: PyValue, item: PyValue) -> Flow<()> {
        match into {
            Ref(Kind::Set, set) => self.put(Kind::Set, set, &[item]),
            _ => self.push(into.id().unwrap_or_default(), item),
        }
    }

    /// Hands over an iterator's items one by one, since it may read what they are put into. Tells whether it is one.
    pub fn drain(&mut self, items: PyValue, mut take: impl FnMut(&mut Self, PyValue) -> Flow<()>) -> Flow<bool> {
        let Ref(kind, id) = items else { return Ok(false) };
        while kind.is_iterator()
            && let Some(item) = self.pull(kind, id, false)?
        {
            take(self, item)?;
        }
        Ok(kind.is_iterator())
    }

    pub fn extend(&mut self, list: Id, more: PyValue) -> Flow<()> {
        if self.drain(more, |machine, item| machine.push(machine.unveiled(list)?, item))? {
            return Ok(());
        }
        let more = self.gather(more)?;
        self.check_length(self.heap[self.unveiled(list)?].items.len() + self.heap[more].items.len())?;
        self.heap.append_all(list, more);
        self.inherit_veil(list, more);
        Ok(())
    }

    /// What is made from items in a forgotten order is in a forgotten order.
    pub fn inherit_veil(&mut self, made: Id, from: Id) {
        if self.heap[made].veil == Veil::Open {
            self.heap.edit(made).veil = self.heap[from].veil;
        }
    }

    pub fn clear(&mut self, id: Id) {
        let object = self.heap.edit(id);
        object.items.clear();
        (object.veil, object.payload) = (Veil::Open, Payload::Empty);
    }

    pub(super) fn unpack(&mut self, value: PyValue, targets: &SlotList) -> Flow<()> {
        if self.assumptions.has_cards && targets.starred.is_empty() {
            self.turn_cards_over(value)?;
        }
        let gathered = self.gather(value)?;
        let items = self.ordered(gathered)?;
        let (found, wanted, star) = (self.heap[items].items.len(), targets.slots.len(), targets.starred.first());
        if if star.is_some() { found + 1 < wanted } else { found != wanted } {
            return Err(error!("cannot-unpack", wanted = wanted - targets.starred.len(), found = found).into());
        }
        for (index, &slot) in targets.slots.iter().enumerate() {
            let item = match star {
                Some(&star) if index == star => {
                    let rest = self.heap[items].items[star..star + found + 1 - wanted].to_vec();
                    self.heap.make(Kind::List, &rest)
                }
                Some(&star) if index > star => self.look(self.heap[items].items[index + found - wanted])?,
                _ => self.look(self.heap[items].items[index])?,
            };
            self.set(slot, item);
        }
        Ok(())
    }
}

pub fn range_length(start: i64, stop: i64, step: i64) -> u64 {
    let is_empty = if step > 0 { start >= stop } else { start <= stop };
    match step {
        _ if is_empty => 0,
        1 => start.abs_diff(stop),
        _ => start.abs_diff(stop).div_ceil(step.unsigned_abs()),
    }
}
