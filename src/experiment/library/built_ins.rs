//! The built-in functions for going through items, and for input and output.

use super::{Native, NativeArguments, function, further};
use crate::experiment::bytecode::Slot;
use crate::experiment::machine::{Flow, Machine};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Heap, Kind};
use ruff_python_ast::Operator;

pub const FUNCTIONS: &[Native] = &[
    function("len", &["items"], 1, |m, &[items, ..]| {
        m.length(items).map(|length| Int(length.min(i64::MAX as u64) as i64))
    }),
    function("range", &["start", "stop", "step"], 1, range),
    function("sum", &["items", "start"], 1, sum).reading(),
    function("any", &["items"], 1, |m, &[items, ..]| has_one(m, items, true).map(Bool)).reading(),
    function("all", &["items"], 1, |m, &[items, ..]| has_one(m, items, false).map(|has| Bool(!has))).reading(),
    function("enumerate", &["iterable", "start"], 1, |m, &[items, start, ..]| {
        m.count(start.or(Int(0)))?;
        let (items, start) = (m.iterator(items)?, start.small().map_or(start.or(Int(0)), Int));
        Ok(m.heap.make_linked(Kind::Enumerate, &[items], start))
    }),
    function("zip", &["*"], 0, |m, &[sources, ..]| lazily(m, Kind::Zip, Nil, further(m, sources))),
    function("map", &["function", "*"], 1, |m, &[function, sources, ..]| {
        lazily(m, Kind::Map, function, further(m, sources))
    }),
    function("filter", &["function", "items"], 2, |m, &[function, items, ..]| {
        lazily(m, Kind::Filter, function, vec![items])
    }),
    function("reversed", &["items"], 1, reversed),
    function("iter", &["items"], 1, |m, &[items, ..]| m.iterator(items)),
    function("next", &["iterator", "default"], 1, |m, &[iterator, default, ..]| match iterator {
        Ref(kind, id) if kind.is_iterator() => match m.pull(kind, id, true)?.unwrap_or(default) {
            Unbound => Err(m.nothing_to_take()),
            item => Ok(item),
        },
        _ => Err(m.wrong_type(iterator)),
    }),
    function("print", &["*", "sep", "end", "flush"], 0, print),
    function("input", &["prompt"], 0, input),
    function("quit", &["status"], 0, |m, _| Err(m.exit())),
    EXIT,
];

const EXIT: Native = function("exit", &["status"], 0, |m, _| Err(m.exit()));

pub const SYSTEM: &[Native] = &[EXIT, function("setrecursionlimit", &["limit"], 1, |_, _| Ok(Nil))];

fn range(m: &mut Machine, &[first, second, step, _]: &NativeArguments) -> Flow {
    let mut ends = if second == Unbound { [Int(0), first, Int(1)] } else { [first, second, step.or(Int(1))] };
    for end in &mut ends {
        if !matches!(end, Int(_)) {
            *end = Int(m.integer(*end)?.try_into().map_err(|_| m.range_too_large())?);
        }
    }
    if ends[2] == Int(0) { Err(m.wrong_value(step)) } else { Ok(m.heap.make(Kind::Range, &ends)) }
}

fn sum(m: &mut Machine, &[items, start, ..]: &NativeArguments) -> Flow {
    let (items, mut total) = (m.as_bag(items)?, start.or(Int(0)));
    if !total.is_number() {
        m.ordered(items)?;
    }
    if total.of(Kind::Str).is_some() {
        return Err(m.wrong_type(total));
    }
    m.spend(m.heap[items].items.len())?;
    for at in 0..m.heap[items].items.len() {
        total = match (total, m.heap[items].items[at]) {
            (Int(a), Int(b)) if let Some(sum) = a.checked_add(b) => Int(sum),
            (total, item) => m.operate(Operator::Add, false, total, item)?,
        };
    }
    Ok(total)
}

/// Whether some item has this truth. An iterator is read no further than that.
fn has_one(m: &mut Machine, items: PyValue, wanted: bool) -> Flow<bool> {
    if let Ref(kind, id) = items
        && kind.is_iterator()
    {
        while let Some(item) = m.pull(kind, id, false)? {
            if m.truth(item)? == wanted {
                return Ok(true);
            }
        }
        return Ok(false);
    }
    let items = m.as_bag(items)?;
    m.spend(m.heap[items].items.len())?;
    (0..m.heap[items].items.len()).try_fold(false, |has, at| Ok(has || m.truth(m.heap[items].items[at])? == wanted))
}

fn lazily(m: &mut Machine, kind: Kind, function: PyValue, sources: Vec<PyValue>) -> Flow {
    if kind == Kind::Map && sources.is_empty() {
        return Err(error!("wrong-arguments", function = "map", parameters = "function, items").into());
    }
    let iterators = sources.into_iter().map(|source| m.iterator(source)).collect::<Flow<Vec<_>>>()?;
    Ok(m.heap.make_linked(kind, &iterators, function))
}

fn reversed(m: &mut Machine, &[items, ..]: &NativeArguments) -> Flow {
    let source = match items {
        Ref(Kind::List | Kind::Tuple, _) => items,
        Ref(Kind::Range, _) => {
            let backwards = m.heap.make(Kind::Slice, &[Nil, Nil, Int(-1)]);
            let range = m.get_item(items, backwards, false)?;
            return m.iterator(range);
        }
        Ref(kind, _) if kind == Kind::Str || kind.is_dict() || kind.is_view() => Ref(Kind::Tuple, m.in_order(items)?),
        _ => return Err(m.wrong_type(items)),
    };
    Ok(m.heap.make(Kind::Iterator, &[source, Int(m.length(source)? as i64 - 1), Bool(true)]))
}

fn print(m: &mut Machine, &[values, separator, end, _]: &NativeArguments) -> Flow {
    let text_or = |given: PyValue, usual: u8| match given {
        Unbound | Nil => Ok(Heap::letter(usual)),
        Ref(Kind::Str, _) => Ok(given),
        _ => Err(m.wrong_type(given)),
    };
    let (separator, end, values) = (text_or(separator, b' ')?, text_or(end, b'\n')?, values.id().unwrap_or_default());
    if !m.keeps_output() {
        return Ok(Nil);
    }
    for at in 0..m.heap[values].items.len() {
        if at > 0 {
            m.print(separator)?;
        }
        m.print(m.heap[values].items[at])?;
    }
    m.print(end).map(|()| Nil)
}

fn input(m: &mut Machine, _: &NativeArguments) -> Flow {
    let read = m.seen(m.get(Slot::INPUT))?.small().unwrap_or_default();
    let line = m.input_line(read as usize).ok_or_else(|| error!("no-input", line = read + 1))?;
    m.set(Slot::INPUT, Int(read + 1));
    m.make_text(&line)
}
