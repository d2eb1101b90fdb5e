//! Puts the machine into a state that `capture` has written.

use super::capture::tag;
use crate::experiment::machine::{Caller, Machine};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Assumption, Id, Kind, Payload, Veil, words};
use crate::math::{IBig, UBig};
use dashu_ratio::RBig;

#[derive(Default)]
pub struct Restorer {
    places: Vec<usize>,
    met: Vec<Id>,
}

fn byte(bytes: &mut &[u8]) -> u8 {
    bytes.split_off_first().copied().unwrap_or_default()
}

#[inline(always)]
fn number(bytes: &mut &[u8]) -> u64 {
    let (mut number, mut shift) = (0, 0);
    loop {
        let part = byte(bytes);
        number |= u64::from(part & 0x7f) << shift;
        if part < 0x80 {
            return number;
        }
        shift += 7;
    }
}

fn run_of_bytes<'a>(bytes: &mut &'a [u8]) -> &'a [u8] {
    let length = number(bytes) as usize;
    bytes.split_off(..length).unwrap_or_default()
}

fn kind(bytes: &mut &[u8]) -> Kind {
    Kind::from_repr(byte(bytes)).expect("a state holds what was written")
}

fn assumption(bytes: &mut &[u8]) -> Assumption {
    use Assumption::*;
    [Unordered, Counter, Labels, Independent, Reshuffled][usize::from(byte(bytes))](number(bytes) as u32)
}

impl Restorer {
    /// No bytes at all are the start of a trial.
    pub fn restore(&mut self, machine: &mut Machine, mut state: &[u8]) {
        machine.restart();
        machine.assumptions.labels.clear();
        machine.assumptions.counter_sites.clear();
        if state.is_empty() {
            return;
        }
        machine.heap.spend(state.len());
        let bytes = &mut state;
        for _ in 0..number(bytes) {
            machine.pc = number(bytes) as usize;
            machine.callers.push(Caller { pc: machine.pc, base: machine.base, pending: Unbound, is_native: false });
            machine.base = machine.top();
        }
        machine.pc = number(bytes) as usize;
        machine.stack.resize(machine.top().max(machine.stack.len()), Unbound);
        self.met.clear();
        self.places.clear();
        machine.each_live(|at, _, _| self.places.push(at));
        for depth in machine.start.depth..machine.callers.len() {
            machine.callers[depth].pending = self.value(machine, bytes);
        }
        for index in 0..self.places.len() {
            machine.stack[self.places[index]] = self.value(machine, bytes);
        }
        while !bytes.is_empty() {
            let id = number(bytes) as Id;
            machine.heap.edit(id).payload = Payload::Empty;
            self.contents(machine, id, bytes);
        }
    }

    #[inline(always)]
    fn value(&mut self, machine: &mut Machine, bytes: &mut &[u8]) -> PyValue {
        match byte(bytes) {
            small @ tag::SMALL.. => Int((small - tag::SMALL).into()),
            tag::UNBOUND => Unbound,
            other => self.other_value(machine, other, bytes),
        }
    }

    fn other_value(&mut self, machine: &mut Machine, tag: u8, bytes: &mut &[u8]) -> PyValue {
        match tag {
            tag::NIL => return Nil,
            tag::FALSE | tag::TRUE => return Bool(tag == tag::TRUE),
            tag::VEILED => return Veiled(assumption(bytes)),
            tag::TEXT => {
                let text = machine.heap.make_text(str::from_utf8(run_of_bytes(bytes)).unwrap_or_default());
                kind(bytes);
                return text;
            }
            tag::OBJECT => {
                let (kind, id) = (kind(bytes), machine.heap.allocate());
                self.met.extend(kind.has_identity().then_some(id));
                self.contents(machine, id, bytes);
                return Ref(kind, id);
            }
            _ => {}
        }
        let first = number(bytes);
        match tag {
            tag::INT => Int((first >> 1) as i64 ^ -((first & 1) as i64)),
            tag::FLOAT => Float(f64::from_bits(first)),
            tag::FUNCTION => Function(first as u32),
            tag::NATIVE => Native(first as u16),
            tag::MODULE => Module(first as u8),
            tag::FOREIGN => Foreign(first as u32),
            tag::FROZEN => Ref(kind(bytes), first as Id),
            tag::MET => Ref(kind(bytes), self.met[first as usize]),
            tag::LABEL => {
                let (range, labels) = (number(bytes) as u32, &mut machine.assumptions.labels);
                labels.resize(labels.len().max(first as usize + 1), (range, 0));
                labels[first as usize].0 = range;
                Label { id: first as u32, range }
            }
            tag::COUNTER => {
                let counter = machine.assumptions.counter_sites.len() as u32;
                machine.assumptions.counter_sites.push(first as u32);
                machine.make_sum(first as u32, 0, &[(counter, 1)])
            }
            _ => {
                let [size, total] = [(); 2].map(|()| UBig::from_le_bytes(run_of_bytes(bytes)));
                let number = RBig::from_parts(IBig::from_parts((first == 1).into(), size), total);
                machine.heap.spend(words(&number).pow(2) / 2 + 12);
                machine.heap.make_number(kind(bytes), number)
            }
        }
    }

    fn contents(&mut self, machine: &mut Machine, id: Id, bytes: &mut &[u8]) {
        let site = (number(bytes) as u32).wrapping_sub(1);
        let veil = match byte(bytes) {
            0 => Veil::Open,
            1 => Veil::Order(assumption(bytes)),
            _ => Veil::Everything(assumption(bytes)),
        };
        let (length, link) = (number(bytes), self.value(machine, bytes));
        let mut items = std::mem::take(&mut machine.heap.edit(id).items);
        items.clear();
        items.extend((0..length).map(|_| self.value(machine, bytes)));
        machine.heap.count_items(items.len());
        let object = machine.heap.edit(id);
        (object.items, object.link, object.veil, object.site) = (items, link, veil, site);
    }
}
