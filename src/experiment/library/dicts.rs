//! The methods of dicts, and `Counter` and `defaultdict`.

use super::lists::{clear, copy};
use super::sorting::sort_keyed;
use super::{Native, function, own};
use crate::experiment::machine::{Flow, Machine};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Id, Kind, Payload};
use ruff_python_ast::Operator;

pub const METHODS: &[Native] = &[
    function("get", &["self", "key", "default"], 2, |m, &[dict, key, default, _]| {
        Ok(m.lookup(own(m, dict)?, key)?.unwrap_or(default.or(Nil)))
    }),
    function("setdefault", &["self", "key", "default"], 2, |m, &[dict, key, default, _]| {
        match m.lookup(own(m, dict)?, key)? {
            Some(value) => Ok(value),
            None => m.set_item(dict, key, default.or(Nil)).map(|()| default.or(Nil)),
        }
    }),
    function("pop", &["self", "key", "default"], 2, |m, &[dict, key, default, _]| {
        match m.take(Kind::Dict, own(m, dict)?, key)?.unwrap_or(default) {
            Unbound => Err(m.missing_key(key)),
            value => Ok(value),
        }
    }),
    function("popitem", &["self"], 1, |m, &[dict, ..]| {
        let dict = m.ordered(own(m, dict)?)?;
        let start = m.heap[dict].items.len().checked_sub(2).ok_or_else(|| m.nothing_to_take())?;
        m.heap.edit(dict).payload = Payload::Empty;
        let last = m.heap.edit(dict).items.split_off(start);
        Ok(m.heap.make(Kind::Tuple, &last))
    }),
    function("update", &["self", "items", "**"], 1, |m, &[dict, items, named, _]| {
        given([items, named]).try_for_each(|source| m.update(own(m, dict)?, source)).map(|()| Nil)
    }),
    function("keys", &["self"], 1, |m, &[dict, ..]| Ok(m.heap.make(Kind::Keys, &[dict]))),
    function("values", &["self"], 1, |m, &[dict, ..]| Ok(m.heap.make(Kind::Values, &[dict]))),
    function("items", &["self"], 1, |m, &[dict, ..]| Ok(m.heap.make(Kind::Items, &[dict]))),
    function("clear", &["self"], 1, clear),
    function("copy", &["self"], 1, copy),
];

pub const CLASS_METHODS: &[Native] = &[function("fromkeys", &["keys", "value"], 1, |m, &[keys, value, ..]| {
    let (keys, dict) = (m.in_any_order(keys)?, m.heap.allocate());
    m.inherit_veil(dict, keys);
    m.heap[keys].items.clone().into_iter().try_for_each(|key| m.put(Kind::Dict, dict, &[key, value.or(Nil)]))?;
    Ok(Ref(Kind::Dict, dict))
})
.reading()];

pub const COLLECTIONS: &[Native] = &[
    function("Counter", &["items", "**"], 0, |m, &[items, named, ..]| {
        let counter = m.heap.allocate();
        given([items, named]).try_for_each(|source| tally(m, counter, source, Operator::Add))?;
        Ok(Ref(Kind::Counter, counter))
    })
    .reading(),
    function("defaultdict", &["factory", "items", "**"], 0, |m, &[factory, items, named, _]| {
        if !factory.is_absent() && factory.type_name() != "function" {
            return Err(m.wrong_type(factory));
        }
        make(m, Kind::DefaultDict, factory, [items, named])
    }),
];

pub const COUNTER_METHODS: &[Native] = &[
    function("update", &["self", "items", "**"], 1, |m, &[counter, items, named, _]| {
        given([items, named]).try_for_each(|source| tally(m, own(m, counter)?, source, Operator::Add)).map(|()| Nil)
    })
    .reading(),
    function("subtract", &["self", "items", "**"], 1, |m, &[counter, items, named, _]| {
        given([items, named]).try_for_each(|source| tally(m, own(m, counter)?, source, Operator::Sub)).map(|()| Nil)
    })
    .reading(),
    function("most_common", &["self", "n"], 1, |m, &[counter, most, ..]| {
        let most = if most.is_absent() { i64::MAX } else { m.count(most)? };
        let entries = m.most_common(own(m, counter)?)?.into_iter().take(most.clamp(0, i32::MAX.into()) as usize);
        let pairs: Vec<_> = entries.map(|entry| m.heap.make(Kind::Tuple, &entry)).collect();
        m.check_length(0).map(|()| m.heap.make(Kind::List, &pairs))
    }),
    function("total", &["self"], 1, |m, &[counter, ..]| {
        let counts = m.heap[own(m, counter)?].items.clone().into_iter().skip(1).step_by(2);
        counts.into_iter().try_fold(Int(0), |total, count| m.operate(Operator::Add, false, total, count))
    }),
    function("elements", &["self"], 1, |m, &[counter, ..]| {
        let (counter, list) = (m.ordered(own(m, counter)?)?, m.heap.allocate());
        for entry in m.heap[counter].items.clone().chunks(2) {
            m.spend(1)?;
            (0..m.count(entry[1])?).try_for_each(|_| m.push(list, entry[0]))?;
        }
        m.iterator(Ref(Kind::Tuple, list))
    }),
];

fn given(sources: [PyValue; 2]) -> impl Iterator<Item = PyValue> {
    sources.into_iter().filter(|source| *source != Unbound)
}

pub fn make(m: &mut Machine, kind: Kind, factory: PyValue, sources: [PyValue; 2]) -> Flow {
    let dict = m.heap.make_linked(kind, &[], factory);
    given(sources).try_for_each(|source| m.update(own(m, dict)?, source)).map(|()| dict)
}

/// Counts items, or takes over the counts of a dict.
fn tally(m: &mut Machine, counter: Id, source: PyValue, operator: Operator) -> Flow<()> {
    let count = |m: &mut Machine, key, times| {
        let at = m.find(Kind::Counter, counter, key)?;
        let total = m.operate(operator, false, at.map_or(Int(0), |at| m.heap[counter].items[at + 1]), times)?;
        let Some(at) = at else { return m.push(counter, key).and_then(|()| m.push(counter, total)) };
        m.heap.edit(counter).items[at + 1] = total;
        Ok(())
    };
    let (items, stride) = match source {
        Nil => return Ok(()),
        Ref(kind, dict) if kind.is_dict() => (m.unveiled(dict)?, 2),
        _ if m.drain(source, |m, key| count(m, key, Int(1)))? => return Ok(()),
        _ => (m.in_any_order(source)?, 1),
    };
    for at in (0..m.heap[items].items.len()).step_by(stride) {
        count(m, m.heap[items].items[at], if stride == 2 { m.heap[items].items[at + 1] } else { Int(1) })?;
    }
    m.inherit_veil(counter, items);
    Ok(())
}

impl Machine {
    /// Keys and counts, the largest count first.
    pub fn most_common(&mut self, counter: Id) -> Flow<Vec<[PyValue; 2]>> {
        let keyed = self.heap[self.unveiled(counter)?].items.chunks(2).map(|entry| (entry[1], entry[0])).collect();
        Ok(sort_keyed(self, keyed, true, self.heap[counter].veil)?
            .into_iter()
            .map(|(count, key)| [key, count])
            .collect())
    }
}
