//! The methods of lists, tuples and ranges.

use super::{Native, NativeArguments, function, own, sorting};
use crate::experiment::machine::{Flow, Halt, Machine};
use crate::experiment::values::PyValue::{self, *};

pub const METHODS: &[Native] = &[
    function("append", &["self", "item"], 2, |m, &[list, item, ..]| m.push(own(m, list)?, item).map(|()| Nil)),
    function("extend", &["self", "items"], 2, |m, &[list, items, ..]| m.extend(own(m, list)?, items).map(|()| Nil)),
    function("insert", &["self", "index", "item"], 3, |m, &[list, index, item, _]| {
        let (list, at) = (own(m, list)?, clamped(m, index, m.length(list)?)?);
        m.push(list, item)?;
        m.heap.edit(list).items[at..].rotate_right(1);
        m.spend((m.heap[list].items.len() - at) / 8).map(|()| Nil)
    }),
    function("pop", &["self", "index"], 1, pop),
    function("remove", &["self", "item"], 2, |m, &[list, item, ..]| {
        let list = m.in_any_order(list)?;
        let at = m.position(list, item, 0)?.ok_or_else(|| missing_item(m, item))?;
        m.heap.edit(list).items.remove(at);
        m.spend(m.heap[list].items.len() / 8).map(|()| Nil)
    })
    .reading(),
    function("clear", &["self"], 1, clear),
    function("copy", &["self"], 1, copy),
    function("reverse", &["self"], 1, |m, &[list, ..]| {
        let list = own(m, list)?;
        m.heap.edit(list).items.reverse();
        m.spend(m.heap[list].items.len() / 4).map(|()| Nil)
    }),
    function("sort", &["self", "key", "reverse"], 1, |m, &[list, key, reverse, _]| {
        sorting::sort(m, own(m, list)?, key, reverse).map(|()| Nil)
    })
    .reading(),
];

pub const SEQUENCE_METHODS: &[Native] = &[
    function("count", &["self", "item"], 2, |m, &[items, item, ..]| {
        let (items, mut count, mut start) = (m.as_bag(items)?, 0, 0);
        while let Some(at) = m.position(items, item, start)? {
            (count, start) = (count + 1, at + 1);
        }
        Ok(Int(count))
    })
    .reading(),
    function("index", &["self", "item", "start", "stop"], 2, index),
];

pub fn clear(m: &mut Machine, &[collection, ..]: &NativeArguments) -> Flow {
    m.clear(collection.id().unwrap_or_default());
    Ok(Nil)
}

pub fn copy(m: &mut Machine, &[collection, ..]: &NativeArguments) -> Flow {
    let Ref(kind, id) = collection else { return Ok(collection) };
    m.check_length(0)?;
    Ok(Ref(kind, m.heap.copy(m.unveiled(id)?)))
}

pub fn missing_item(m: &mut Machine, item: PyValue) -> Halt {
    m.quoting(item, |item| error!("missing-item", item = item))
}

/// A position as the end of a slice gives it.
pub fn clamped(m: &Machine, index: PyValue, length: u64) -> Flow<usize> {
    let index = m.count(index)?;
    Ok(if index < 0 { length.saturating_sub(index.unsigned_abs()) } else { length.min(index as u64) } as usize)
}

fn pop(m: &mut Machine, &[list, index, ..]: &NativeArguments) -> Flow {
    let (length, list) = (m.length(list)?, m.ordered(own(m, list)?)?);
    if length == 0 {
        return Err(m.nothing_to_take());
    }
    let at = m.index(index.or(Int(-1)), length)? as usize;
    let item = m.look_first(m.heap[list].items[at])?;
    m.heap.edit(list).items.remove(at);
    m.spend((length as usize - at) / 8).map(|()| item)
}

/// Cards are turned over only up to the one that is found.
fn index(m: &mut Machine, &[items, item, start, stop]: &NativeArguments) -> Flow {
    let (length, items) = (m.length(items)?, m.gather(items)?);
    for at in clamped(m, start.or(Int(0)), length)?..clamped(m, stop.or(Int(i64::MAX)), length)? {
        let own = m.look_first(m.heap[m.ordered(items)?].items[at])?;
        m.spend(1)?;
        if m.equals(own, item)? {
            return Ok(Int(at as i64));
        }
    }
    Err(missing_item(m, item))
}
