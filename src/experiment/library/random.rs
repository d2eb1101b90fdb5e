//! The module `random`. What each function takes from the stream is part of the released format:
//! see `docs/engine.md` before changing it.

use super::conversions::finite;
use super::{Native, NativeArguments, function, own};
use crate::experiment::machine::{Flow, Machine, Number, Phase};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Assumption, Id, Kind, Veil};
use crate::math::{IBig, UBig};
use ruff_python_ast::Operator;
use rustc_hash::FxHashMap;

pub const FUNCTIONS: &[Native] = &[
    function("randint", &["a", "b"], 2, |m, &[low, high, ..]| {
        m.begin_draw()?;
        match (low, high) {
            (Int(low), Int(high)) if low <= high && high.abs_diff(low) < u64::MAX => {
                m.draw_in_range(low, 1, high.abs_diff(low) + 1)
            }
            _ => draw_between(m, m.integer(low)?, m.integer(high)? + 1u8, IBig::ONE),
        }
    }),
    function("randrange", &["start", "stop", "step"], 1, |m, &[first, second, step, _]| {
        m.begin_draw()?;
        match if second.is_absent() { (Int(0), first, step) } else { (first, second, step) } {
            (Int(start), Int(stop), Unbound) if start < stop => m.draw_in_range(start, 1, stop.abs_diff(start)),
            (_, _, Int(0) | Bool(false)) => Err(m.wrong_value(step)),
            (start, stop, _) => draw_between(m, m.integer(start)?, m.integer(stop)?, m.integer(step.or(Int(1)))?),
        }
    }),
    function("choice", &["seq"], 1, |m, &[items, ..]| m.begin_draw().and_then(|()| choice(m, items))),
    function("random", &[], 0, |m, _| unit(m)),
    function("getrandbits", &["k"], 1, |m, &[bits, ..]| {
        m.begin_draw()?;
        let Ok(count) = u64::try_from(m.count(bits)?) else { return Err(m.wrong_value(bits)) };
        if count < 63 {
            return m.draw_in_range(0, 1, 1 << count);
        }
        m.check_bits(count)?;
        draw_between(m, IBig::ZERO, IBig::ONE << count as usize, IBig::ONE)
    }),
    function("choices", &["population", "weights", "cum_weights", "k"], 1, choices),
    function("sample", &["population", "k", "counts"], 2, sample),
    function("shuffle", &["x"], 1, shuffle),
    function("uniform", &["a", "b"], 2, |m, &[low, high, ..]| {
        let (unit, width) = (unit(m)?, m.arithmetic(Operator::Sub, high, low)?);
        if !m.is_solving() && !m.truth(width)? {
            return Ok(low);
        }
        m.operate(Operator::Mult, false, width, unit).and_then(|part| m.operate(Operator::Add, false, low, part))
    }),
    function("seed", &["a"], 0, |_, _| Ok(Nil)),
];

#[inline]
fn unit(m: &mut Machine) -> Flow {
    // The solver has nothing to choose until the number is compared.
    if m.is_solving() {
        Ok(m.unit_interval())
    } else {
        m.begin_draw().map(|()| Float(m.stream.unit())).map(|unit| m.drawn(unit))
    }
}

impl Machine {
    /// One of `count` numbers, of which there is at least one.
    #[inline]
    pub fn draw_in_range(&mut self, start: i64, step: i64, count: u64) -> Flow {
        if step == 1
            && let Some(range) = self.label_range(start, count)
        {
            return self.draw_label(range, &[]);
        }
        let index = self.index_below(count)?;
        Ok(self.drawn(Int(start.wrapping_add((index as i64).wrapping_mul(step)))))
    }

    #[inline]
    fn index_below(&mut self, count: u64) -> Flow<u64> {
        match u32::try_from(count) {
            Ok(count) => self.below(count as usize).map(|index| index as u64),
            Err(_) => self.below_any(&count.into()).map(|index| index.try_into().unwrap_or_default()),
        }
    }
}

fn draw_between(m: &mut Machine, start: IBig, stop: IBig, step: IBig) -> Flow {
    m.spend_on(&[&start.clone().into(), &stop.clone().into()])?;
    let count = (stop - &start + &step - step.signum()) / &step;
    let count = UBig::try_from(count).ok().filter(|count| !count.is_zero()).ok_or_else(|| m.nothing_to_take())?;
    let number = start + step * m.below_any(&count)?;
    m.make(Number::Integer(number)).map(|number| m.drawn(number))
}

/// The size of something that can be drawn from.
fn size(m: &Machine, items: PyValue) -> Flow<u64> {
    if let Ref(Kind::List | Kind::Tuple | Kind::Str | Kind::Range, _) = items {
        m.length(items)
    } else {
        Err(m.wrong_type(items))
    }
}

/// The start, step and length of a range, or for the solver of a list that might as well be one.
fn as_range(m: &mut Machine, items: PyValue) -> Option<(i64, i64, u64)> {
    match items {
        Ref(Kind::Range, range) => Some(m.range_parts(range)),
        Ref(Kind::List | Kind::Tuple, id) if m.is_solving() => {
            let (numbers, count) = (&m.heap[id].items, m.heap[id].items.len() as i64);
            let (&Int(start), &Int(last)) = (numbers.first()?, numbers.last()?) else { return None };
            last.checked_sub(start).filter(|&span| span == count - 1)?;
            m.label_range(start, count as u64)?;
            m.heap.spend(count as usize / 2);
            (0..count).all(|at| m.heap[id].items[at as usize] == Int(start + at)).then_some((start, 1, count as u64))
        }
        _ => None,
    }
}

#[inline(always)]
fn choice(m: &mut Machine, items: PyValue) -> Flow {
    let count @ 1.. = size(m, items)? else { return Err(m.nothing_to_take()) };
    if let Some((start, step, count)) = as_range(m, items) {
        return m.draw_in_range(start, step, count);
    }
    let index = m.below(count as usize)?;
    let item = match items {
        Ref(Kind::List | Kind::Tuple, id) => m.heap[id].items[index],
        _ => m.get_item(items, Int(index as i64), false)?,
    };
    if item.of(Kind::Card).is_some() { m.look(item) } else { Ok(m.drawn(item)) }
}

fn wanted(m: &mut Machine, count: PyValue) -> Flow<usize> {
    let count = m.count(count)?.clamp(0, i32::MAX.into()) as usize;
    m.check_length(count).map(|()| count)
}

fn choices(m: &mut Machine, &[items, weights, running, count]: &NativeArguments) -> Flow {
    m.begin_draw()?;
    let (size, count, list) = (size(m, items)?, wanted(m, count.or(Int(1)))?, m.heap.allocate());
    let weights = match (weights.is_absent(), running.is_absent()) {
        (true, true) if count == 0 || !m.deals_lazily() => {
            let range = as_range(m, items).filter(|_| size > 0);
            for _ in 0..count {
                let item = match range {
                    Some((start, step, size)) => m.draw_in_range(start, step, size)?,
                    None => choice(m, items)?,
                };
                m.push(list, item)?;
            }
            m.lay_face_down(list, count);
            return Ok(Ref(Kind::List, list));
        }
        _ if size == 0 => return Err(m.nothing_to_take()),
        (true, true) => None,
        (false, true) => Some(checked_weights(m, weights, false, size)?),
        (true, false) => Some(checked_weights(m, running, true, size)?),
        (false, false) => return Err(m.wrong_value(running)),
    };
    let pool = match (weights, as_range(m, items)) {
        (Some(weights), _) if !m.is_solving() => return simulate_weighted(m, items, weights, count, list),
        (Some(weights), _) => {
            let mut entries = Vec::new();
            let items = m.gather(items)?;
            for (item, weight) in m.heap[m.ordered(items)?].items.clone().into_iter().zip(weights) {
                entries.extend(m.truth(weight)?.then_some([item, weight]).into_iter().flatten());
            }
            m.heap.make_linked(Kind::Pool, &entries, Bool(true))
        }
        (None, Some((start, step, size)))
            if let Some(stop) = (size as i64).checked_mul(step).and_then(|span| span.checked_add(start)) =>
        {
            let range = m.heap.make(Kind::Range, &[start, stop, step].map(Int));
            m.heap.make_linked(Kind::Pool, &[], range)
        }
        (None, _) => {
            let items = m.gather(items)?;
            let pool = m.pool_of(m.heap[items].items.clone());
            m.heap.edit(pool.id().unwrap_or_default()).link = Bool(true);
            pool
        }
    };
    m.deal(list, pool, count)?;
    if !m.deals_lazily() {
        m.look_at_all(list, false)?;
    }
    Ok(Ref(Kind::List, list))
}

/// One for each item, none negative and not all zero.
fn checked_weights(m: &mut Machine, given: PyValue, are_running: bool, size: u64) -> Flow<Vec<PyValue>> {
    let mut weights = m.items_in_order(given)?;
    for at in (1..if are_running { weights.len() } else { 0 }).rev() {
        weights[at] = m.arithmetic(Operator::Sub, weights[at], weights[at - 1])?;
    }
    let mut has_some = false;
    for &weight in &weights {
        if m.is_solving() || !matches!(weight, Int(_) | Ref(Kind::Decimal, _)) {
            finite(m, weight)?;
        }
        if m.is_less(weight, Int(0))? {
            return Err(error!("wrong-weights").into());
        }
        has_some |= m.truth(weight)?;
    }
    if has_some && weights.len() as u64 == size { Ok(weights) } else { Err(error!("wrong-weights").into()) }
}

fn simulate_weighted(m: &mut Machine, items: PyValue, weights: Vec<PyValue>, count: usize, list: Id) -> Flow {
    let (mut running, mut total) = (Vec::with_capacity(weights.len()), 0.0);
    for weight in weights {
        total += m.number(weight)?.float();
        running.push(total);
    }
    for _ in 0..count {
        let point = m.stream.unit() * total;
        let index = running[..running.len() - 1].partition_point(|&end| end <= point);
        let item = m.get_item(items, Int(index as i64), false).map(|item| m.drawn(item))?;
        m.push(list, item)?;
    }
    m.lay_face_down(list, count);
    Ok(Ref(Kind::List, list))
}

fn sample(m: &mut Machine, &[mut items, count, repeats, _]: &NativeArguments) -> Flow {
    m.begin_draw()?;
    if !repeats.is_absent() {
        items = repeated(m, items, repeats)?;
    }
    let (size, list) = (size(m, items)?, m.heap.allocate());
    if !u64::try_from(m.count(count)?).is_ok_and(|count| count <= size) {
        return Err(m.quoting(count, |count| error!("sample-too-large", count = count, size = size)));
    }
    let (count, range) = (wanted(m, count)?, as_range(m, items));
    let is_lazy = m.deals_lazily() || m.phase == Phase::Tracing;
    if let Some(range) =
        range.filter(|&(_, step, _)| step == 1 && count <= 12).and_then(|(start, ..)| m.label_range(start, size))
    {
        for _ in 0..count {
            let label = m.draw_label(range, &m.heap[list].items.clone())?;
            m.push(list, label)?;
        }
    } else if let Some((start, step, _)) = range.filter(|_| size > 100 && (size > 10_000 || !is_lazy)) {
        // The same draws as below, without making the list.
        let mut moved = FxHashMap::default();
        for last in (size - count as u64..size).rev() {
            let at = m.index_below(last + 1)?;
            let index = moved.insert(at, moved.get(&last).copied().unwrap_or(last)).unwrap_or(at);
            let number = m.drawn(Int(start.wrapping_add((index as i64).wrapping_mul(step))));
            m.spend(8).and_then(|()| m.push(list, number))?;
        }
    } else if m.deals_lazily() {
        let items = m.gather(items)?;
        let pool = m.pool_of(m.heap[items].items.clone());
        m.deal(list, pool, count)?;
    } else {
        m.extend(list, items)?;
        mix(m, list, count)?;
        let drawn = &mut m.heap.edit(list).items;
        drawn.reverse();
        drawn.truncate(count);
        m.lay_face_down(list, count);
    }
    Ok(Ref(Kind::List, list))
}

fn repeated(m: &mut Machine, items: PyValue, repeats: PyValue) -> Flow {
    let (size, all) = (size(m, items)?, m.heap.allocate());
    for (item, times) in m.items_in_order(items)?.into_iter().zip(checked_weights(m, repeats, false, size)?) {
        (0..m.count(times)?).try_for_each(|_| m.push(all, item))?;
    }
    Ok(Ref(Kind::List, all))
}

/// Settles the last `count` places, from the end: each takes one of the items up to it.
fn mix(m: &mut Machine, list: Id, count: usize) -> Flow<()> {
    let mut items = std::mem::take(&mut m.heap.reorder(list).items);
    m.heap.spend(count);
    let mut places = (items.len() - count..items.len()).rev();
    let mixed = if m.phase == Phase::Simulating {
        places.for_each(|last| items.swap(last, m.stream.below(last as u32 + 1) as usize));
        Ok(())
    } else {
        places.try_for_each(|last| {
            items.swap(last, m.below(last + 1)?);
            m.drawn(items[last]);
            Ok(())
        })
    };
    let object = m.heap.reorder(list);
    (object.items, object.veil) = (items, Veil::Open);
    mixed
}

fn shuffle(m: &mut Machine, &[items, ..]: &NativeArguments) -> Flow {
    let Ref(Kind::List, _) = items else { return Err(m.wrong_type(items)) };
    let list = own(m, items)?;
    // A shuffle before a script's loop is harmless if each trial shuffles again before it looks.
    if let (Phase::SetUp { may_draw: false }, false, Some(name)) = (m.phase, m.program.offers.is_empty(), m.subject()) {
        m.heap.edit(list).veil = Veil::Order(Assumption::Reshuffled(name));
        return Ok(Nil);
    }
    m.begin_draw()?;
    if m.deals_lazily() {
        m.shuffle_lazily(list)?;
    } else {
        let count = m.heap[list].items.len().saturating_sub(1);
        mix(m, list, count)?;
        m.lay_face_down(list, count);
    }
    m.put_in_order(list);
    Ok(Nil)
}
