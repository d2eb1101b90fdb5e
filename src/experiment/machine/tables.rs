//! Sets and dicts. Entries stay in the order of their coming, and only a large table has a hash index.

use super::{Flow, Halt, Machine};
use crate::experiment::limits::NESTING;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Id, Kind, Payload, nearest_float};
use ruff_python_ast::Operator;
use rustc_hash::FxHasher;
use smallvec::SmallVec;
use std::hash::Hasher;

const MOST_UNINDEXED: usize = 40;

impl Machine {
    /// Also checks that the value can be a key. Equal numbers of any type have one nearest float.
    fn hash(&self, key: PyValue, hasher: &mut FxHasher, depth: usize) -> Flow<()> {
        self.spend(4)?;
        let mut write = |number: f64| hasher.write_u64((number + 0.0).to_bits().swap_bytes());
        match key {
            Label { .. } => {}
            _ if let Some(small) = self.seen(key)?.small() => write(small as f64),
            Float(float) => write(float),
            Ref(kind, id) if kind.is_number() => {
                self.spend_on(&[self.heap.number(id)])?;
                write(nearest_float(self.heap.number(id)))
            }
            Ref(Kind::Str, id) => {
                self.spend(self.heap.text(id).len() / 8).map(|()| hasher.write(self.heap.text(id).as_bytes()))?
            }
            Ref(Kind::Tuple, _) if depth > NESTING => return Err(self.too_deep()),
            Ref(Kind::Tuple, id) => {
                self.heap[id].items.iter().try_for_each(|&item| self.hash(item, hasher, depth + 1))?
            }
            Nil | Function(_) | Native(_) | Ref(Kind::Range | Kind::Closure, _) => {}
            _ => return Err(error!("wrong-key", found = key.type_name()).into()),
        }
        Ok(())
    }

    fn hash_of(&self, key: PyValue) -> Flow<u64> {
        let mut hasher = FxHasher::default();
        self.hash(key, &mut hasher, 0).map(|()| hasher.finish())
    }

    /// The position of a key among the table's items.
    pub fn find(&mut self, kind: Kind, table: Id, key: PyValue) -> Flow<Option<usize>> {
        let (stride, length) = (kind.stride(), self.heap[self.unveiled(table)?].items.len());
        // Only a comparison can tell whether a label might equal a number.
        if length > MOST_UNINDEXED * stride && self.assumptions.labels.is_empty() {
            return self.find_by_hash(stride, table, key);
        }
        if !matches!(key, Int(_) | Label { .. } | Ref(Kind::Str, _)) {
            self.hash_of(key)?;
        }
        self.spend(length / 4)?;
        let mut at = 0;
        while at < length {
            if let Int(wanted) = key {
                let items = &self.heap[table].items;
                while matches!(items.get(at), Some(Int(own)) if *own != wanted) {
                    at += stride;
                }
            }
            if at < length && self.equals(self.heap[table].items[at], key)? {
                return Ok(Some(at));
            }
            at += stride;
        }
        Ok(None)
    }

    fn find_by_hash(&mut self, stride: usize, table: Id, key: PyValue) -> Flow<Option<usize>> {
        let hash = self.hash_of(key)?;
        let mut lookup = match std::mem::take(&mut self.heap.unwatched(table).payload) {
            Payload::Lookup(lookup) => lookup,
            _ => Default::default(),
        };
        for at in (lookup.len() * stride..self.heap[table].items.len()).step_by(stride) {
            let hash = self.hash_of(self.heap[table].items[at])?;
            lookup.insert_unique(hash, (hash, at as u32), |entry| entry.0);
        }
        // In the order of the entries, so that the work is the same on every device.
        let mut alike: SmallVec<[u32; 2]> =
            lookup.iter_hash(hash).filter(|own| own.0 == hash).map(|own| own.1).collect();
        alike.sort_unstable();
        self.heap.unwatched(table).payload = Payload::Lookup(lookup);
        self.spend(6 + alike.len())?;
        for at in alike {
            if self.equals(self.heap[table].items[at as usize], key)? {
                return Ok(Some(at as usize));
            }
        }
        Ok(None)
    }

    pub fn lookup(&mut self, dict: Id, key: PyValue) -> Flow<Option<PyValue>> {
        Ok(self.find(Kind::Dict, dict, key)?.map(|at| self.heap[dict].items[at + 1]))
    }

    /// Adds a set's item, or sets a dict's key and value.
    pub fn put(&mut self, kind: Kind, table: Id, entry: &[PyValue]) -> Flow<()> {
        let Some(at) = self.find(kind, table, entry[0])? else {
            self.check_length(self.heap[table].items.len() / kind.stride() + 1)?;
            self.heap.count_items(entry.len() + 1);
            let items = &mut self.heap.edit(table).items;
            entry.iter().for_each(|&item| items.push(item));
            return Ok(());
        };
        // Of 1 and True, the one that came first stays.
        if let Some(assumption) = self.unordered_loop()
            && !self.heap.identical(self.heap[table].items[at], entry[0])
        {
            return Err(Halt::Observed(assumption));
        }
        if let [_, value] = *entry {
            self.heap.edit(table).items[at + 1] = value;
        }
        Ok(())
    }

    /// Removes an entry, and gives the last of its items.
    pub fn take(&mut self, kind: Kind, table: Id, key: PyValue) -> Flow<Option<PyValue>> {
        if kind == Kind::Set && key.of(Kind::Set).is_some() {
            return Ok(None);
        }
        let Some(at) = self.find(kind, table, key)? else { return Ok(None) };
        self.spend(self.heap[table].items.len() / 4)?;
        let object = self.heap.edit(table);
        object.payload = Payload::Empty;
        Ok(object.items.drain(at..at + kind.stride()).next_back())
    }

    pub fn set_of(&mut self, items: PyValue) -> Flow<Id> {
        if let Ref(Kind::Set, set) = items {
            return Ok(self.heap.copy(self.unveiled(set)?));
        }
        let (items, set) = (self.in_any_order(items)?, self.heap.allocate());
        (0..self.heap[items].items.len()).try_for_each(|at| self.put(Kind::Set, set, &[self.heap[items].items[at]]))?;
        Ok(set)
    }

    pub fn combine_sets(&mut self, operator: Operator, a: PyValue, b: PyValue) -> Flow<Id> {
        let (a, b, result) = (self.set_of(a)?, self.set_of(b)?, self.heap.allocate());
        let keeps_shared = [matches!(operator, Operator::BitOr | Operator::BitAnd), false];
        let keeps_own = [operator != Operator::BitAnd, matches!(operator, Operator::BitOr | Operator::BitXor)];
        for (side, (own, other)) in [(a, b), (b, a)].into_iter().enumerate() {
            for at in 0..self.heap[own].items.len() {
                let item = self.heap[own].items[at];
                if if self.find(Kind::Set, other, item)?.is_some() { keeps_shared[side] } else { keeps_own[side] } {
                    self.push(result, item)?;
                }
            }
        }
        Ok(result)
    }

    /// Sets the entries of another dict, or of some pairs.
    pub fn update(&mut self, dict: Id, source: PyValue) -> Flow<()> {
        if let Ref(kind, other) = source
            && kind.is_dict()
        {
            for entry in self.heap[self.unveiled(other)?].items.clone().chunks(2) {
                self.put(Kind::Dict, dict, entry)?;
            }
            self.inherit_veil(dict, other);
            return Ok(());
        }
        let pairs = self.iterator(source)?;
        self.drain(pairs, |machine, pair| match machine.items_in_order(pair)?[..] {
            [key, value] => machine.put(Kind::Dict, dict, &[key, value]),
            ref other => Err(error!("cannot-unpack", wanted = 2, found = other.len()).into()),
        })
        .map(drop)
    }

    /// Only the counts above zero are kept.
    pub(super) fn combine_counters(&mut self, operator: Operator, a: Id, b: Id) -> Flow<Id> {
        let (keys, result) = (self.heap.copy(self.unveiled(a)?), self.heap.allocate());
        self.update(keys, Ref(Kind::Dict, b))?;
        self.inherit_veil(result, keys);
        for key in self.heap[keys].items.clone().into_iter().step_by(2) {
            let (x, y) = (self.lookup(a, key)?.unwrap_or(Int(0)), self.lookup(b, key)?.unwrap_or(Int(0)));
            let count = match operator {
                Operator::BitOr | Operator::BitAnd if self.is_less(x, y)? == (operator == Operator::BitOr) => y,
                Operator::BitOr | Operator::BitAnd => x,
                _ => self.operate(operator, false, x, y)?,
            };
            if self.is_less(Int(0), count)? {
                self.put(Kind::Dict, result, &[key, count])?;
            }
        }
        Ok(result)
    }
}
