//! `sorted`, `max` and `min`. Items in a forgotten order will do, as long as no tie has to be broken.

use super::{Native, NativeArguments, function, native};
use crate::experiment::machine::{Flow, Halt, Machine};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Id, Kind, Veil};

pub const FUNCTIONS: &[Native] = &[
    function("sorted", &["items", "key", "reverse"], 1, |m, &[items, key, reverse, _]| {
        let list = m.heap.allocate();
        m.extend(list, items)?;
        sort(m, list, key, reverse).map(|()| Ref(Kind::List, list))
    })
    .reading(),
    function("max", &["*", "key", "default"], 0, |m, arguments| best(m, arguments, true)),
    function("min", &["*", "key", "default"], 0, |m, arguments| best(m, arguments, false)),
];

/// A key and its item.
type Keyed = (PyValue, PyValue);

/// A key function sees the items in their order, unless it is one that cannot tell.
fn check_key(m: &Machine, items: Id, key: PyValue) -> Flow<Id> {
    let function = key.id().map_or(key, |method| m.heap[method].link);
    let is_pure = |name| matches!(name, "abs" | "count" | "get" | "int" | "len" | "str" | "sum");
    if key.is_absent() || matches!(function, Native(own) if is_pure(native(own).name)) {
        Ok(items)
    } else {
        m.ordered(items)
    }
}

#[inline]
fn keyed(m: &mut Machine, key: PyValue, item: PyValue) -> Flow<Keyed> {
    Ok((if key.is_absent() { item } else { m.call_back(key, &[item])? }, item))
}

fn with_keys(m: &mut Machine, items: Id, key: PyValue) -> Flow<Vec<Keyed>> {
    m.spend(m.heap[check_key(m, items, key)?].items.len())?;
    m.heap[items].items.clone().into_iter().map(|item| keyed(m, key, item)).collect()
}

/// Fails if the two tie, and it matters which came first.
fn check_tie(m: &mut Machine, veil: Veil, a: Keyed, b: Keyed) -> Flow<()> {
    let Veil::Order(assumption) = veil else { return Ok(()) };
    let is_settled =
        m.heap.is_simple(a.0) && m.heap.is_simple(b.0) && (m.heap.is_same_card(a.1, b.1) || !m.equals(a.0, b.0)?);
    if is_settled { Ok(()) } else { Err(Halt::Observed(assumption)) }
}

fn best(m: &mut Machine, &[given, key, default, _]: &NativeArguments, is_max: bool) -> Flow {
    let source = if let [only] = m.heap[given.id().unwrap_or_default()].items[..] { only } else { given };
    m.turn_cards_over(source)?;
    let mut best: Option<Keyed> = None;
    let mut offer = |m: &mut Machine, item| {
        let new = keyed(m, key, item)?;
        if best.map_or(Ok(true), |old| if is_max { m.is_less(old.0, new.0) } else { m.is_less(new.0, old.0) })? {
            best = Some(new);
        }
        m.spend(1)
    };
    if !m.drain(source, &mut offer)? {
        let (items, mut at) = (m.in_any_order(source).and_then(|items| check_key(m, items, key))?, 0);
        while let Some(&item) = m.heap[items].items.get(at) {
            offer(m, item)?;
            at += 1;
        }
        if let (veil @ Veil::Order(_), Some(best)) = (m.heap[items].veil, best) {
            with_keys(m, items, key)?.into_iter().try_for_each(|other| check_tie(m, veil, best, other))?;
        }
    }
    Some(best.map_or(default, |best| best.1)).filter(|&best| best != Unbound).ok_or_else(|| m.nothing_to_take())
}

pub fn sort(m: &mut Machine, list: Id, key: PyValue, reverse: PyValue) -> Flow<()> {
    let (is_reversed, list) = (m.truth(reverse)?, m.in_any_order(Ref(Kind::List, list))?);
    let length = m.heap[list].items.len();
    m.spend(length * (length + 1).ilog2() as usize / 2)?;
    if key.is_absent() && m.heap[list].items.iter().all(|item| matches!(item, Int(_))) {
        let number = |item: &PyValue| if let Int(number) = item { *number } else { 0 };
        m.heap.edit(list).items.sort_unstable_by_key(|item| if is_reversed { !number(item) } else { number(item) });
    } else {
        let (keyed, veil) = (with_keys(m, list, key)?, m.heap[list].veil);
        m.heap.edit(list).items = sort_keyed(m, keyed, is_reversed, veil)?.into_iter().map(|(_, item)| item).collect();
    }
    m.heap.edit(list).veil = Veil::Open;
    m.put_in_order(list);
    Ok(())
}

/// A merge sort of our own, since a comparison may fail, draw, or contradict another.
pub fn sort_keyed(m: &mut Machine, mut keyed: Vec<Keyed>, is_reversed: bool, veil: Veil) -> Flow<Vec<Keyed>> {
    let (mut merged, mut width) = (Vec::with_capacity(keyed.len()), 1);
    while width < keyed.len() {
        m.spend(keyed.len())?;
        for run in keyed.chunks(2 * width) {
            let (mut left, mut right) = run.split_at(width.min(run.len()));
            while let ([a, ..], [b, ..]) = (left, right) {
                let is_right_first = if is_reversed { m.is_less(a.0, b.0)? } else { m.is_less(b.0, a.0)? };
                merged.extend(if is_right_first { &mut right } else { &mut left }.split_off_first());
            }
            merged.extend(left.iter().chain(right));
        }
        std::mem::swap(&mut keyed, &mut merged);
        merged.clear();
        width *= 2;
    }
    keyed.windows(2).try_for_each(|pair| check_tie(m, veil, pair[0], pair[1])).map(|()| keyed)
}
