//! Truth, equality, order and membership.

use super::glance::are_equal;
use super::{Flow, Halt, Machine, Number};
use crate::experiment::bytecode::{is_among, orders_of};
use crate::experiment::limits::NESTING;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Id, Kind, nearest_float, words};
use ruff_python_ast::{CmpOp, Operator};
use std::cmp::Ordering;

fn is_set(kind: Kind) -> bool {
    matches!(kind, Kind::Set | Kind::Keys | Kind::Items)
}

impl Machine {
    #[inline(always)]
    pub fn truth(&mut self, value: PyValue) -> Flow<bool> {
        if let Bool(truth) = value { Ok(truth) } else { self.truth_of_other(value) }
    }

    fn truth_of_other(&mut self, value: PyValue) -> Flow<bool> {
        Ok(match self.seen(value)? {
            Unbound | Nil => false,
            Int(number) => number != 0,
            Float(number) => number != 0.0,
            Ref(kind, id) if kind.is_number() => !self.heap.number(id).is_zero(),
            Ref(Kind::Str, id) => !self.heap.text(id).is_empty(),
            Ref(kind, _) if kind <= Kind::Items && kind != Kind::Slice => self.length(value)? > 0,
            _ => true,
        })
    }

    #[inline(never)]
    pub fn compare(&mut self, test: CmpOp, a: PyValue, b: PyValue) -> Flow<bool> {
        match test {
            CmpOp::Eq | CmpOp::NotEq => Ok(self.equals(a, b)? == (test == CmpOp::Eq)),
            CmpOp::Is | CmpOp::IsNot => Ok(self.is_same(a, b)? == (test == CmpOp::Is)),
            CmpOp::In | CmpOp::NotIn => Ok(self.contains(b, a)? == (test == CmpOp::In)),
            _ => {
                if a.of(Kind::Real).or(b.of(Kind::Real)).is_some() {
                    self.pause()?;
                }
                Ok(self.order_within(test, a, b, 0)?.is_some_and(|order| is_among(orders_of(test), order)))
            }
        }
    }

    /// Python promises nothing about the identity of numbers, texts and tuples, so equal ones are the same.
    fn is_same(&mut self, a: PyValue, b: PyValue) -> Flow<bool> {
        match (a, b) {
            (Nil, Label { .. } | Float(_) | Ref(..)) | (Label { .. } | Float(_) | Ref(..), Nil) => Ok(false),
            (Ref(kind, _), Ref(other, _)) if kind == other && !kind.has_identity() => self.equals(a, b),
            _ => Ok(self.seen(a)? == self.seen(b)?),
        }
    }

    #[inline(always)]
    pub fn equals(&mut self, a: PyValue, b: PyValue) -> Flow<bool> {
        are_equal(&self.heap, &a, &b).map_or_else(|| self.equals_within(a, b, 0), Ok)
    }

    fn equals_within(&mut self, a: PyValue, b: PyValue, depth: usize) -> Flow<bool> {
        self.spend(3)?;
        match (a, b) {
            (Int(a), Int(b)) => Ok(a == b),
            (Ref(Kind::Str, a), Ref(Kind::Str, b)) => {
                Ok(a == b || self.heap.canonical(Ref(Kind::Str, a), Ref(Kind::Str, b)).is_eq())
            }
            (Label { id, range }, other) | (other, Label { id, range }) => self.label_equals(id, range, other),
            (Ref(Kind::Sum, sum), number) | (number, Ref(Kind::Sum, sum))
                if let Some((low, high)) = self.integers_around(number) =>
            {
                self.side_of(sum, low, high).map(|_| false)
            }
            (Ref(Kind::Real, _), other) | (other, Ref(Kind::Real, _)) => self.seen(other).map(|_| false),
            _ if a.is_number() && b.is_number() => Ok(self.order_numbers(a, b)? == Some(Ordering::Equal)),
            _ if self.seen(a)? == self.seen(b)? => Ok(true),
            _ if depth > NESTING => Err(self.too_deep()),
            (Ref(kind @ (Kind::List | Kind::Tuple), x), Ref(other, y)) if kind == other => {
                Ok(self.length(a)? == self.length(b)? && self.first_difference(x, y, depth)?.is_none())
            }
            (Ref(Kind::Range, x), Ref(Kind::Range, y)) => {
                let essence = |(start, step, length)| {
                    (length, if length > 0 { start } else { 0 }, if length > 1 { step } else { 0 })
                };
                Ok(essence(self.range_parts(x)) == essence(self.range_parts(y)))
            }
            (Ref(kind, x), Ref(other, y)) if kind.is_dict() && other.is_dict() => {
                let missing = (kind == Kind::Counter && other == kind).then_some(Int(0));
                Ok((missing.is_some() || self.length(a)? == self.length(b)?)
                    && self.has_entries(x, y, missing, depth)?
                    && (missing.is_none() || self.has_entries(y, x, missing, depth)?))
            }
            (Ref(kind, _), Ref(other, _)) if is_set(kind) && is_set(other) => {
                Ok(self.length(a)? == self.length(b)? && self.is_subset(a, b)?)
            }
            _ => Ok(false),
        }
    }

    fn has_entries(&mut self, dict: Id, of: Id, missing: Option<PyValue>, depth: usize) -> Flow<bool> {
        for at in (0..self.heap[self.unveiled(of)?].items.len()).step_by(2) {
            let (key, value) = (self.heap[of].items[at], self.heap[of].items[at + 1]);
            match self.lookup(dict, key)?.or(missing) {
                Some(own) if self.equals_within(own, value, depth + 1)? => {}
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    fn first_difference(&mut self, a: Id, b: Id, depth: usize) -> Flow<Option<(PyValue, PyValue)>> {
        for at in 0..self.heap[self.ordered(a)?].items.len().min(self.heap[self.ordered(b)?].items.len()) {
            let (x, y) = (self.look(self.heap[a].items[at])?, self.look(self.heap[b].items[at])?);
            if !self.equals_within(x, y, depth + 1)? {
                return Ok(Some((x, y)));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    pub fn is_less(&mut self, a: PyValue, b: PyValue) -> Flow<bool> {
        if let (Int(a), Int(b)) = (a, b) {
            return Ok(a < b);
        }
        Ok(self.order_within(CmpOp::Lt, a, b, 0)? == Some(Ordering::Less))
    }

    /// None where neither is less, nor are they equal: two different sets, or not a number.
    fn order_within(&mut self, test: CmpOp, a: PyValue, b: PyValue, depth: usize) -> Flow<Option<Ordering>> {
        self.spend(3)?;
        match (a, b) {
            _ if a.is_number() && b.is_number() => self.order_numbers(a, b),
            (Ref(Kind::Str, _), Ref(Kind::Str, _)) => Ok(Some(self.heap.canonical(a, b))),
            (Ref(Kind::Sum, sum), _) if let Some((low, high)) = self.integers_around(b) => {
                self.side_of(sum, low, high).map(Some)
            }
            (_, Ref(Kind::Sum, sum)) if let Some((low, high)) = self.integers_around(a) => {
                Ok(Some(self.side_of(sum, low, high)?.reverse()))
            }
            (Ref(Kind::Real, real), number) if number.is_number() => self.split(real, number).map(Some),
            (number, Ref(Kind::Real, real)) if number.is_number() => Ok(Some(self.split(real, number)?.reverse())),
            _ if depth > NESTING => Err(self.too_deep()),
            (Ref(kind @ (Kind::List | Kind::Tuple), x), Ref(other, y)) if kind == other => {
                match self.first_difference(x, y, depth)? {
                    Some((x, y)) => self.order_within(test, x, y, depth + 1),
                    None => Ok(Some(self.length(a)?.cmp(&self.length(b)?))),
                }
            }
            (Ref(kind, _), Ref(other, _)) if is_set(kind) && is_set(other) => {
                let order = self.length(a)?.cmp(&self.length(b)?);
                Ok(if order.is_gt() { self.is_subset(b, a)? } else { self.is_subset(a, b)? }.then_some(order))
            }
            (Ref(Kind::Counter, x), Ref(Kind::Counter, y)) => {
                let mut exceeds =
                    |x, y| self.combine_counters(Operator::Sub, x, y).map(|more| !self.heap[more].items.is_empty());
                let (is_more, is_less) = (exceeds(x, y)?, exceeds(y, x)?);
                Ok((!is_more || !is_less).then_some(is_more.cmp(&is_less)))
            }
            _ => Err(self.wrong_operands(test.as_str(), a, b)),
        }
    }

    fn integers_around(&self, number: PyValue) -> Option<(i64, i64)> {
        if let Some(whole) = number.small() {
            return Some((whole, whole));
        }
        let exact = self.heap.exact(number).filter(|exact| words(exact) == 1)?;
        Some((exact.floor().try_into().ok()?, exact.ceil().try_into().ok()?))
    }

    fn order_numbers(&self, a: PyValue, b: PyValue) -> Flow<Option<Ordering>> {
        match (a, b) {
            _ if let (Some(a), Some(b)) = (a.small(), b.small()) => Ok(Some(a.cmp(&b))),
            (Float(a), Ref(_, b)) if !self.is_solving() => Ok(a.partial_cmp(&nearest_float(self.heap.number(b)))),
            _ => match (self.number(a)?, self.number(b)?) {
                (a @ Number::Rough(_), b) | (a, b @ Number::Rough(_)) => Ok(a.float().partial_cmp(&b.float())),
                (a, b) => {
                    let (a, b) = (a.ratio(), b.ratio());
                    self.spend_on(&[&a, &b])?;
                    Ok(Some(a.cmp(&b)))
                }
            },
        }
    }

    pub fn is_subset(&mut self, part: PyValue, whole: PyValue) -> Flow<bool> {
        let items = self.in_any_order(part)?;
        for at in 0..self.heap[items].items.len() {
            if !self.has(whole, self.heap[items].items[at])? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn contains(&mut self, collection: PyValue, item: PyValue) -> Flow<bool> {
        if self.assumptions.has_cards {
            self.turn_cards_over(collection)?;
        }
        self.has(collection, item)
    }

    pub fn has(&mut self, collection: PyValue, item: PyValue) -> Flow<bool> {
        match (collection, item) {
            (Ref(Kind::Set, _), Ref(Kind::Set, _)) => Ok(false),
            (Ref(kind, id), _) if kind == Kind::Set || kind.is_dict() => Ok(self.find(kind, id, item)?.is_some()),
            (Ref(Kind::Keys, id), _) => self.has(self.heap[id].items[0], item),
            (Ref(Kind::Str, text), Ref(Kind::Str, part)) => {
                self.spend(self.heap.text(text).len() / 4)?;
                Ok(self.heap.text(text).contains(self.heap.text(part)))
            }
            (Ref(Kind::Str, _), _) => Err(self.wrong_operands("in", item, collection)),
            (Ref(Kind::Range, id), Ref(Kind::Sum, sum)) if let [Int(start), Int(stop), _] = self.heap[id].items[..] => {
                self.side_of(sum, start.min(stop), start.max(stop)).map(|_| false)
            }
            (Ref(Kind::Range, id), _) if let Some(number) = self.seen(item)?.small() => {
                let (start, step, length) = self.range_parts(id);
                let distance = i128::from(number) - i128::from(start);
                Ok(distance % i128::from(step) == 0 && (0..length.into()).contains(&(distance / i128::from(step))))
            }
            (Ref(kind, id), _) if kind.is_iterator() => {
                while let Some(own) = self.pull(kind, id, false)? {
                    if self.equals(own, item)? {
                        return Ok(true);
                    }
                }
                Ok(false)
            }
            _ => {
                let items = self.as_bag(collection)?;
                Ok(self.position(items, item, 0)?.is_some())
            }
        }
    }

    /// Of the first equal item from `start` on. The items must have been turned over.
    #[inline]
    pub fn position(&mut self, items: Id, item: PyValue, start: usize) -> Flow<Option<usize>> {
        let length = self.heap[items].items.len();
        let mut at = start;
        while at < length {
            // Most lists hold only small integers.
            if let Int(wanted) = item {
                let rest = self.heap[items].items[at..].iter();
                at += rest.take_while(|own| matches!(own, Int(own) if *own != wanted)).count();
            }
            if at < length && self.equals(self.heap[items].items[at], item)? {
                return self.spend((at - start) / 2).map(|()| Some(at));
            }
            at += 1;
        }
        self.spend(length.saturating_sub(start) / 2).map(|()| None)
    }

    /// A step of a folded `max` or `min`.
    pub(super) fn keep_best(&mut self, is_max: bool, best: PyValue, item: PyValue) -> Flow {
        if best == Unbound {
            return Ok(item);
        }
        if let Some(assumption) = self.unordered_loop()
            && !self.heap.are_distinct_or_identical(&[best, item])
        {
            return Err(Halt::Observed(assumption));
        }
        Ok(if if is_max { self.is_less(best, item)? } else { self.is_less(item, best)? } { item } else { best })
    }
}
