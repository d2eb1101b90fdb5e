//! A counter that is only added to is no part of a state.
//!
//! When a state is taken, the counter's value moves onto the edge that leads there, and a `Sum` takes its
//! place: "whatever the counter was, plus so much". A sum can be added to, scaled and reported, but not read.

use crate::experiment::bytecode::{Bytecode, Slot};
use crate::experiment::machine::{CounterTerms, Flow, Halt, Machine};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Assumption, Id, Kind};
use ruff_python_ast::Operator;

/// The site of what calls such as `return 1 + trial()` have promised to add.
pub const PROMISED: u32 = u32::MAX;

/// A number for the variable, if it is one that is added to.
#[inline]
pub fn counter_site(program: &Bytecode, slot: Slot, pc: usize) -> Option<u32> {
    let code = if slot.is_fixed() { program.codes.len() as u32 - 1 } else { program.origins[pc].code };
    let index = program.codes[code as usize].counters.iter().position(|&counter| counter == slot)?;
    Some(code << 16 | index as u32)
}

impl Machine {
    pub fn make_sum(&mut self, site: u32, offset: i64, terms: &[(u32, i64)]) -> PyValue {
        let id = self.heap.allocate();
        let object = self.heap.edit(id);
        object.site = site;
        object.items.push(Int(offset));
        terms.iter().for_each(|&(counter, factor)| object.items.extend([Int(counter.into()), Int(factor)]));
        Ref(Kind::Sum, id)
    }

    pub fn parts_of_sum(&self, sum: Id) -> (i64, CounterTerms) {
        let number = |value: PyValue| value.small().unwrap_or_default();
        let items = &self.heap[sum].items;
        (number(items[0]), items[1..].chunks(2).map(|term| (number(term[0]) as u32, number(term[1]))).collect())
    }

    /// None unless a sum is involved, and the result is one too.
    pub fn operate_on_counters(&mut self, operator: Operator, a: PyValue, b: PyValue) -> Option<PyValue> {
        let site = self.heap[a.of(Kind::Sum).or(b.of(Kind::Sum))?].site;
        let parts = |value: PyValue| match value {
            Ref(Kind::Sum, id) => Some(self.parts_of_sum(id)),
            _ => Some((value.small()?, CounterTerms::new())),
        };
        let (a, b) = (parts(a)?, parts(b)?);
        self.heap.spend(12);
        let (a_factor, b_factor) = match operator {
            Operator::Add => (1, 1),
            Operator::Sub => (1, -1),
            Operator::Mult if b.1.is_empty() => (b.0, 0),
            Operator::Mult if a.1.is_empty() => (0, a.0),
            _ => return None,
        };
        let mut total = (0, CounterTerms::new());
        add_scaled(&mut total, &a, a_factor)?;
        add_scaled(&mut total, &b, b_factor)?;
        Some(if total.1.is_empty() { Int(total.0) } else { self.make_sum(site, total.0, &total.1) })
    }

    /// Lets a call jump although something is still to be added to its result, and tells whether it may.
    pub fn promise_to_add(&mut self, addend: PyValue) -> Flow<bool> {
        let is_whole = addend.small().is_some() || addend.of(Kind::Sum).is_some();
        let Some(&caller) = self.callers.last().filter(|_| is_whole) else { return Ok(addend == Unbound) };
        if !self.assumptions.holds(Assumption::Counter(PROMISED)) {
            return Ok(false);
        }
        let depth = self.callers.len() - 1;
        self.callers[depth].pending = self.operate(Operator::Add, false, caller.pending.or(Int(0)), addend)?;
        Ok(true)
    }

    /// Anything but a number must fail where the program adds it, which takes the calls as they are written.
    pub fn add_promised(&mut self, promised: PyValue, result: PyValue) -> Flow {
        if !result.is_number() && !matches!(result, Label { .. } | Ref(Kind::Sum, _)) {
            return Err(Halt::Observed(Assumption::Counter(PROMISED)));
        }
        self.operate(Operator::Add, false, promised, result)
    }
}

/// Adds a multiple of one offset and its terms to another. None if a number overflows.
pub fn add_scaled(total: &mut (i64, CounterTerms), more: &(i64, CounterTerms), times: i64) -> Option<()> {
    total.0 = total.0.checked_add(more.0.checked_mul(times)?)?;
    for &(counter, factor) in &more.1 {
        let factor = factor.checked_mul(times)?;
        match total.1.binary_search_by_key(&counter, |term| term.0) {
            Ok(at) => total.1[at].1 = total.1[at].1.checked_add(factor)?,
            Err(at) => total.1.insert(at, (counter, factor)),
        }
    }
    total.1.retain(|term| term.1 != 0);
    Some(())
}
