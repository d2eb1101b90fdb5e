//! The methods of sets.

use super::lists::{clear, copy, missing_item};
use super::{Native, NativeArguments, function, further, own};
use crate::experiment::machine::{Flow, Machine};
use crate::experiment::values::Kind;
use crate::experiment::values::PyValue::*;
use ruff_python_ast::Operator::{self, BitAnd, BitOr, BitXor, Sub};

const OTHERS: &[&str] = &["self", "*"];

pub const METHODS: &[Native] = &[
    function("add", &["self", "item"], 2, |m, &[set, item, ..]| m.collect(set, item).map(|()| Nil)),
    function("discard", &["self", "item"], 2, |m, &[set, item, ..]| m.take(Kind::Set, own(m, set)?, item).map(|_| Nil)),
    function("remove", &["self", "item"], 2, |m, &[set, item, ..]| {
        m.take(Kind::Set, own(m, set)?, item)?.map(|_| Nil).ok_or_else(|| missing_item(m, item))
    }),
    function("pop", &["self"], 1, |m, &[set, ..]| {
        let smallest = m.items_in_order(set)?.first().copied().ok_or_else(|| m.nothing_to_take())?;
        m.take(Kind::Set, own(m, set)?, smallest).map(|_| smallest)
    }),
    function("clear", &["self"], 1, clear),
    function("copy", &["self"], 1, copy),
    function("union", OTHERS, 1, |m, arguments| combine(m, arguments, BitOr, false)),
    function("intersection", OTHERS, 1, |m, arguments| combine(m, arguments, BitAnd, false)),
    function("difference", OTHERS, 1, |m, arguments| combine(m, arguments, Sub, false)),
    function("symmetric_difference", OTHERS, 1, |m, arguments| combine(m, arguments, BitXor, false)),
    function("update", OTHERS, 1, |m, arguments| combine(m, arguments, BitOr, true)),
    function("intersection_update", OTHERS, 1, |m, arguments| combine(m, arguments, BitAnd, true)),
    function("difference_update", OTHERS, 1, |m, arguments| combine(m, arguments, Sub, true)),
    function("symmetric_difference_update", OTHERS, 1, |m, arguments| combine(m, arguments, BitXor, true)),
    function("issubset", &["self", "other"], 2, |m, &[set, other, ..]| {
        let other = Ref(Kind::Set, m.set_of(other)?);
        m.is_subset(set, other).map(Bool)
    })
    .reading(),
    function("issuperset", &["self", "other"], 2, |m, &[set, other, ..]| m.is_subset(other, set).map(Bool)).reading(),
    function("isdisjoint", &["self", "other"], 2, |m, &[set, other, ..]| {
        let shared = m.combine_sets(BitAnd, set, other)?;
        Ok(Bool(m.heap[shared].items.is_empty()))
    })
    .reading(),
];

fn combine(m: &mut Machine, &[set, others, ..]: &NativeArguments, operator: Operator, in_place: bool) -> Flow {
    let others = further(m, others);
    others.iter().try_for_each(|&other| m.turn_cards_over(other))?;
    if in_place && operator == BitOr {
        for other in others {
            if !m.drain(other, |m, item| m.collect(set, item))? {
                let items = m.in_any_order(other)?;
                (0..m.heap[items].items.len()).try_for_each(|at| m.collect(set, m.heap[items].items[at]))?;
            }
        }
        return Ok(Nil);
    }
    let first = m.set_of(set)?;
    let result =
        others.into_iter().try_fold(first, |result, other| m.combine_sets(operator, Ref(Kind::Set, result), other))?;
    let result = m.replacing(set, Ref(Kind::Set, result), in_place);
    Ok(if in_place { Nil } else { result })
}
