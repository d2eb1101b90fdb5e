//! A counter that is only added to is no part of a state.
//!
//! When a state is taken, the counter's value moves onto the edge that leads there, and a `Sum` takes its
//! place: "whatever the counter was, plus so much". A sum can be added to, scaled and reported, but not read.
//! One that counts in decimals or fractions is a `Quotient`: a sum of whole parts, over their denominator.

use crate::experiment::bytecode::{Bytecode, Slot};
use crate::experiment::machine::{CounterTerms, Flow, Halt, Machine};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Assumption, Id, Kind};
use dashu_int::ops::Gcd;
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

    /// Its sum and its denominator.
    pub fn parts_of_quotient(&self, quotient: Id) -> (Id, i64) {
        let items = &self.heap[quotient].items;
        (items[1].id().unwrap_or_default(), items[0].small().unwrap_or(1))
    }

    /// A number as an offset and terms, and the denominator of both.
    fn linear(&self, value: PyValue) -> Option<((i64, CounterTerms), i64)> {
        Some(match value {
            Ref(Kind::Sum, sum) => (self.parts_of_sum(sum), 1),
            Ref(Kind::Quotient, id) => {
                let (sum, parts) = self.parts_of_quotient(id);
                (self.parts_of_sum(sum), parts)
            }
            Ref(Kind::Decimal | Kind::Fraction, id) => {
                let number = self.heap.number(id);
                ((number.numerator().try_into().ok()?, CounterTerms::new()), number.denominator().try_into().ok()?)
            }
            _ => ((value.small()?, CounterTerms::new()), 1),
        })
    }

    /// For a counter that holds a decimal or a fraction when a state is taken.
    pub fn as_quotient(&mut self, site: u32, number: PyValue) -> Option<PyValue> {
        let ((count, _), parts) = self.linear(number)?;
        let sum = self.make_sum(site, count, &[]);
        Some(self.heap.make(Kind::Quotient, &[Int(parts), sum]))
    }

    /// None unless counters are involved, and the result is linear in them.
    pub fn operate_on_counters(&mut self, operator: Operator, a: PyValue, b: PyValue) -> Option<PyValue> {
        let site = match [a, b].into_iter().find(|value| value.is_counted())? {
            Ref(Kind::Quotient, id) => self.heap[self.parts_of_quotient(id).0].site,
            sum => self.heap[sum.id()?].site,
        };
        let is_whole = operator != Operator::Div && [a, b].iter().all(|own| matches!(own.type_name(), "int" | "bool"));
        let ((a, a_parts), (b, b_parts)) = (self.linear(a)?, self.linear(b)?);
        self.heap.spend(12);
        let (a_factor, b_factor, parts) = match operator {
            Operator::Add | Operator::Sub => {
                let shared = a_parts.unsigned_abs().gcd(b_parts.unsigned_abs()) as i64;
                let sign = if operator == Operator::Add { 1 } else { -1 };
                (b_parts / shared, sign * a_parts / shared, a_parts.checked_mul(b_parts / shared)?)
            }
            Operator::Mult if b.1.is_empty() => (b.0, 0, a_parts.checked_mul(b_parts)?),
            Operator::Mult if a.1.is_empty() => (0, a.0, a_parts.checked_mul(b_parts)?),
            Operator::Div if b.1.is_empty() && b.0 != 0 => {
                (b_parts * b.0.signum(), 0, a_parts.checked_mul(b.0.checked_abs()?)?)
            }
            _ => return None,
        };
        let mut total = (0, CounterTerms::new());
        add_scaled(&mut total, &a, a_factor)?;
        add_scaled(&mut total, &b, b_factor)?;
        if total.1.is_empty() {
            return is_whole.then_some(Int(total.0));
        }
        let sum = self.make_sum(site, total.0, &total.1);
        Some(if is_whole { sum } else { self.heap.make(Kind::Quotient, &[Int(parts), sum]) })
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
        if !result.is_number() && !result.is_counted() && !matches!(result, Label { .. }) {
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
