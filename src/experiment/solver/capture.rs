//! A paused machine as bytes. States are the same when their bytes are.
//!
//! Only live values are written, objects are numbered as they are met, and frozen ones go by their ids.

use crate::experiment::bytecode::Slot;
use crate::experiment::limits::NESTING;
use crate::experiment::machine::{Caller, CounterTerms, Flow, Halt, Machine};
use crate::experiment::reductions::{PROMISED, counter_site};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Assumption, Id, Kind, Object, Veil};
use crate::math::UBig;
use std::cmp::Reverse;

/// More counters than this are a growing list of them.
const MOST_COUNTERS: usize = 16;

/// The first byte of a value. Those from `SMALL` on are the integers from zero.
pub mod tag {
    pub const UNBOUND: u8 = 0;
    pub const NIL: u8 = 1;
    pub const FALSE: u8 = 2;
    pub const TRUE: u8 = 3;
    pub const INT: u8 = 4;
    pub const FLOAT: u8 = 5;
    pub const FUNCTION: u8 = 6;
    pub const NATIVE: u8 = 7;
    pub const MODULE: u8 = 8;
    pub const FOREIGN: u8 = 9;
    pub const LABEL: u8 = 10;
    pub const VEILED: u8 = 11;
    pub const FROZEN: u8 = 12;
    pub const MET: u8 = 13;
    pub const COUNTER: u8 = 14;
    pub const TEXT: u8 = 15;
    pub const NUMBER: u8 = 16;
    pub const OBJECT: u8 = 17;
    pub const SMALL: u8 = 18;
}

/// Its buffers serve one state after another.
#[derive(Default)]
pub struct Capture {
    pub bytes: Vec<u8>,
    /// What each of the new state's counters is, in terms of the old state's.
    pub counters: Vec<(i64, CounterTerms)>,
    /// The machine's labels, in the order of their new numbers.
    pub labels: Vec<u32>,
    roots: Vec<(usize, Slot, usize)>,
    met: Vec<Id>,
    /// One more than the place in `met`, by id.
    numbers: Vec<u32>,
}

impl Capture {
    pub fn take(&mut self, machine: &mut Machine) -> Flow<()> {
        self.met.drain(..).for_each(|id| self.numbers[id as usize] = 0);
        self.numbers.resize(self.numbers.len().max(machine.heap.extent()), 0);
        self.bytes.clear();
        self.counters.clear();
        self.labels.clear();
        self.roots.clear();
        machine.each_live(|at, slot, pc| self.roots.push((at, slot, pc)));
        machine.drop_passed_items(&self.roots);

        let depth = machine.start.depth;
        self.number((machine.callers.len() - depth) as u64);
        machine.callers[depth..].iter().for_each(|caller| self.number(caller.pc as u64));
        self.number(machine.pc as u64);
        // Labels in variables come first, so that those in bags can be put in order by them.
        for index in 0..if machine.assumptions.labels.is_empty() { 0 } else { self.roots.len() } {
            if let Label { id, .. } = machine.stack[self.roots[index].0] {
                self.label(id);
            }
        }
        for index in depth..machine.callers.len() {
            let Caller { pending, .. } = machine.callers[index];
            self.root(machine, pending, Some(PROMISED))?;
        }
        for index in 0..self.roots.len() {
            let (at, slot, pc) = self.roots[index];
            let may_count = matches!(machine.stack[at], Int(_) | Ref(Kind::Decimal | Kind::Fraction, _));
            let site = if may_count { counter_site(&machine.program, slot, pc) } else { None };
            self.root(machine, machine.stack[at], site)?;
        }
        self.changed_objects(machine)?;
        machine.spend(self.bytes.len())
    }

    fn root(&mut self, machine: &mut Machine, value: PyValue, site: Option<u32>) -> Flow<()> {
        match (value, site.filter(|&site| machine.assumptions.holds(Assumption::Counter(site)))) {
            (Int(count), Some(site)) if machine.is_past_mark(site, count) => {
                self.counter(machine, site, (count, CounterTerms::new()))
            }
            (Ref(Kind::Decimal | Kind::Fraction, _), Some(site))
                if !machine.has_mark(site)
                    && let Some(quotient) = machine.as_quotient(site, value) =>
            {
                self.numbers.resize(self.numbers.len().max(machine.heap.extent()), 0);
                self.value(machine, quotient, 0)
            }
            _ => self.value(machine, value, 0),
        }
    }

    fn changed_objects(&mut self, machine: &mut Machine) -> Flow<()> {
        let differs = |(id, original): &&(Id, Object)| {
            let now = &machine.heap[*id];
            (&now.items, now.link, now.veil) != (&original.items, original.link, original.veil)
        };
        let mut changed: Vec<Id> = machine.heap.changed().iter().filter(differs).map(|(id, _)| *id).collect();
        changed.sort_unstable();
        for id in changed {
            // Only a list that the trial has shuffled or sorted has a site.
            if machine.heap[id].site != 0 {
                self.sort(machine, Kind::List, id);
            }
            self.number(id.into());
            self.contents(machine, id, 0)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    #[inline(always)]
    fn tagged(&mut self, tag: u8, number: impl Into<u64>) {
        self.bytes.push(tag);
        self.number(number.into());
    }

    fn run_of_bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u64);
        self.bytes.extend_from_slice(bytes);
    }

    fn assumption(&mut self, assumption: Assumption) {
        match assumption {
            Assumption::Unordered(site) => self.tagged(0, site),
            Assumption::Counter(site) => self.tagged(1, site),
            Assumption::Labels(range) => self.tagged(2, range),
            Assumption::Independent(name) => self.tagged(3, name),
            Assumption::Reshuffled(name) => self.tagged(4, name),
        }
    }

    fn label(&mut self, id: u32) -> u32 {
        self.labels.iter().position(|&known| known == id).unwrap_or_else(|| {
            self.labels.push(id);
            self.labels.len() - 1
        }) as u32
    }

    fn counter(&mut self, machine: &mut Machine, site: u32, value: (i64, CounterTerms)) -> Flow<()> {
        machine.check_past_mark(site, &value)?;
        self.counters.push(value);
        self.tagged(tag::COUNTER, site);
        if self.counters.len() > MOST_COUNTERS { Err(Halt::Observed(Assumption::Counter(site))) } else { Ok(()) }
    }

    #[inline(always)]
    fn value(&mut self, machine: &mut Machine, value: PyValue, depth: usize) -> Flow<()> {
        match value {
            Int(small @ 0..200) => self.bytes.push(tag::SMALL + small as u8),
            _ => return self.other_value(machine, machine.face_of(value), depth),
        }
        Ok(())
    }

    fn other_value(&mut self, machine: &mut Machine, value: PyValue, depth: usize) -> Flow<()> {
        match value {
            Unbound => self.bytes.push(tag::UNBOUND),
            Nil => self.bytes.push(tag::NIL),
            Bool(truth) => self.bytes.push(if truth { tag::TRUE } else { tag::FALSE }),
            Int(0..200) => return self.value(machine, value, depth),
            Int(number) => self.tagged(tag::INT, (number << 1 ^ number >> 63) as u64),
            Float(number) => self.tagged(tag::FLOAT, number.to_bits()),
            Function(code) => self.tagged(tag::FUNCTION, code),
            Native(native) => self.tagged(tag::NATIVE, native),
            Module(module) => self.tagged(tag::MODULE, module),
            Foreign(name) => self.tagged(tag::FOREIGN, name),
            Label { id, range } => {
                let number = self.label(id);
                self.tagged(tag::LABEL, number);
                self.number(range.into());
            }
            Veiled(assumption) => {
                self.bytes.push(tag::VEILED);
                self.assumption(assumption);
            }
            Ref(kind, id) => return self.object(machine, kind, id, depth),
        }
        Ok(())
    }

    fn object(&mut self, machine: &mut Machine, kind: Kind, id: Id, depth: usize) -> Flow<()> {
        match kind {
            _ if machine.heap.is_frozen(id) => self.tagged(tag::FROZEN, id),
            _ if self.numbers[id as usize] > 0 => self.tagged(tag::MET, self.numbers[id as usize] - 1),
            Kind::Sum => {
                let (site, sum) = (machine.heap[id].site, machine.parts_of_sum(id));
                return self.counter(machine, site, sum);
            }
            Kind::Str => {
                self.bytes.push(tag::TEXT);
                self.run_of_bytes(machine.heap.text(id).as_bytes());
            }
            _ if kind.is_number() => {
                let number = machine.heap.number(id);
                let (sign, size) = number.numerator().clone().into_parts();
                self.tagged(tag::NUMBER, bool::from(sign));
                [&size, number.denominator()]
                    .into_iter()
                    .for_each(|part: &UBig| self.run_of_bytes(&part.to_le_bytes()));
            }
            _ if depth > NESTING => return Err(machine.too_deep()),
            _ => {
                if kind.has_identity() {
                    self.met.push(id);
                    self.numbers[id as usize] = self.met.len() as u32;
                }
                if (Kind::List..=Kind::DefaultDict).contains(&kind) {
                    self.sort(machine, kind, id);
                }
                self.bytes.extend([tag::OBJECT, kind as u8]);
                return self.contents(machine, id, depth);
            }
        }
        self.bytes.push(kind as u8);
        machine.check_length(self.bytes.len() / 8)
    }

    fn contents(&mut self, machine: &mut Machine, id: Id, depth: usize) -> Flow<()> {
        let object = &machine.heap[id];
        let (length, link) = (object.items.len(), object.link);
        self.number(object.site.wrapping_add(1).into());
        match object.veil {
            Veil::Open => self.bytes.push(0),
            Veil::Order(assumption) | Veil::Everything(assumption) => {
                self.bytes.push(if matches!(object.veil, Veil::Order(_)) { 1 } else { 2 });
                self.assumption(assumption);
            }
        }
        self.number(length as u64);
        machine.check_length((self.bytes.len() + length) / 8)?;
        self.value(machine, link, depth + 1)?;
        (0..length).try_for_each(|at| self.value(machine, machine.heap[id].items[at], depth + 1))
    }

    /// Any order would be right. The nearer it is to the same for all equal bags, the more states merge.
    fn sort(&mut self, machine: &mut Machine, kind: Kind, id: Id) {
        let mut items = std::mem::take(&mut machine.heap.edit(id).items);
        if machine.assumptions.has_cards {
            items.iter_mut().for_each(|item| *item = machine.face_of(*item));
        }
        machine.heap.edit(id).items = items;
        if !machine.forget_order(kind, id) {
            return;
        }
        let (mut items, heap) = (std::mem::take(&mut machine.heap.edit(id).items), &machine.heap);
        let number = |label: u32| self.labels.iter().position(|&known| known == label).unwrap_or(usize::MAX);
        let has_labels = !machine.assumptions.labels.is_empty();
        if kind.is_dict() {
            let weight = |entry: &[PyValue; 2]| match entry[0] {
                Label { id, .. } => Some((number(id), Reverse(entry[1].small()))),
                _ => None,
            };
            let entries = items.as_chunks_mut().0;
            entries.sort_by(|a, b| weight(a).cmp(&weight(b)).then_with(|| heap.canonical(a[0], b[0])));
        } else {
            items.sort_by(|&a, &b| if let (Int(a), Int(b)) = (a, b) { a.cmp(&b) } else { heap.canonical(a, b) });
        }
        if has_labels && !kind.is_dict() {
            let mut runs: Vec<&[PyValue]> = items.chunk_by(|a, b| a == b).collect();
            runs.sort_by_key(
                |run| if let Label { id, .. } = run[0] { Some((number(id), Reverse(run.len()))) } else { None },
            );
            items = runs.concat();
        }
        machine.heap.edit(id).items = items;
    }
}
