//! What can be told of small, plain values at a glance. None leaves the question to the full operation.

use crate::experiment::bytecode::{is_among, orders_of};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Heap, Id, Kind, Veil};
use ruff_python_ast::CmpOp;

/// A longer list is left to the full operation, which counts the work.
pub const FEW_ITEMS: usize = 32;

#[inline(always)]
pub fn open_items(heap: &Heap, id: Id) -> Option<&[PyValue]> {
    let object = &heap[id];
    if let Veil::Open = object.veil { Some(&object.items) } else { None }
}

#[inline(always)]
fn few_items(heap: &Heap, id: Id) -> Option<&[PyValue]> {
    open_items(heap, id).filter(|items| items.len() <= FEW_ITEMS)
}

#[inline(always)]
fn integer(value: &PyValue) -> Option<i64> {
    if let Int(number) = *value { Some(number) } else { None }
}

#[inline(always)]
pub fn item(heap: &Heap, id: Id, index: i64) -> Option<PyValue> {
    match open_items(heap, id)?.get(usize::try_from(index).ok()?)? {
        Ref(Kind::Card, _) => None,
        item => Some(*item),
    }
}

#[inline(always)]
pub fn sum(heap: &Heap, id: Id) -> Option<i64> {
    few_items(heap, id)?.iter().try_fold(0i64, |sum, item| sum.checked_add(item.small()?))
}

/// `max` or `min`.
pub fn best(heap: &Heap, id: Id, is_max: bool) -> Option<i64> {
    let (first, rest) = few_items(heap, id)?.split_first()?;
    let better = |best: i64, own: i64| if is_max { best.max(own) } else { best.min(own) };
    rest.iter().try_fold(integer(first)?, |best, item| Some(better(best, integer(item)?)))
}

/// Whether some item has this truth.
pub fn has_one(heap: &Heap, id: Id, wanted: bool) -> Option<bool> {
    few_items(heap, id)?.iter().try_fold(false, |has, item| Some(has | ((item.small()? != 0) == wanted)))
}

#[inline(always)]
pub fn are_equal(heap: &Heap, a: &PyValue, b: &PyValue) -> Option<bool> {
    match (a, b) {
        (Int(a), Int(b)) => Some(a == b),
        (Bool(a), Bool(b)) => Some(a == b),
        (&Ref(Kind::Str, a), &Ref(Kind::Str, b)) => heap.are_same_text(a, b),
        _ => None,
    }
}

fn have_equal_items(heap: &Heap, a: Id, b: Id) -> Option<bool> {
    let (a, b) = (few_items(heap, a)?, few_items(heap, b)?);
    a.iter().zip(b).try_fold(a.len() == b.len(), |are_alike, (a, b)| Some(are_alike & are_equal(heap, a, b)?))
}

/// How many of the items equal this one.
#[inline(always)]
pub fn occurrences(heap: &Heap, id: Id, wanted: &PyValue) -> Option<i64> {
    let mut items = few_items(heap, id)?.iter();
    match *wanted {
        Int(wanted) => items.try_fold(0, |count, item| Some(count + i64::from(integer(item)? == wanted))),
        Ref(Kind::Str, _) => items.try_fold(0, |count, item| Some(count + i64::from(are_equal(heap, item, wanted)?))),
        _ => None,
    }
}

/// The place of the first item that equals this one.
pub fn position(heap: &Heap, id: Id, wanted: &PyValue) -> Option<usize> {
    let mut verdicts = few_items(heap, id)?.iter().map(|item| are_equal(heap, item, wanted)).enumerate();
    verdicts.find(|&(_, verdict)| verdict != Some(false)).and_then(|(at, verdict)| verdict.map(|_| at))
}

/// A test of anything but two integers. Only a simulation may compare an inexact number.
#[inline(always)]
pub fn verdict(heap: &Heap, test: CmpOp, a: &PyValue, b: &PyValue, may_be_rough: bool) -> Option<bool> {
    let is_found = match (test, a, b) {
        (_, &Float(a), &Ref(Kind::Decimal, b)) if may_be_rough && orders_of(test) != 0 => {
            return Some(is_among(orders_of(test), a.partial_cmp(&heap.known_float(b)?)?));
        }
        (CmpOp::Eq | CmpOp::NotEq, &Ref(kind @ (Kind::List | Kind::Tuple), a), &Ref(other, b)) if kind == other => {
            have_equal_items(heap, a, b)?
        }
        (CmpOp::Eq | CmpOp::NotEq, ..) => are_equal(heap, a, b)?,
        (CmpOp::Is | CmpOp::IsNot, Nil | Int(_), Nil) => matches!(a, Nil),
        (CmpOp::In | CmpOp::NotIn, _, &Ref(Kind::List | Kind::Tuple | Kind::Set, id)) => occurrences(heap, id, a)? > 0,
        _ => return None,
    };
    Some(is_found == matches!(test, CmpOp::Eq | CmpOp::Is | CmpOp::In))
}

/// Moves an iterator on by an item, if it goes forwards through a list that has one.
#[inline(always)]
pub fn next_item(heap: &mut Heap, iterator: Id) -> Option<PyValue> {
    let [Ref(Kind::List | Kind::Tuple, list), Int(at), Nil] = *open_items(heap, iterator)? else { return None };
    let item = item(heap, list, at)?;
    heap.own_items(iterator)?[1] = Int(at + 1);
    Some(item)
}
