//! The common cases of the common instructions, in one tight loop that cannot fail.
//!
//! Whatever it does not know at a glance, it leaves untouched for `run`, which defines every instruction.

use super::arithmetic::small;
use super::glance::{FEW_ITEMS, best, has_one, item, occurrences, open_items, position, sum, verdict};
use super::{Caller, Machine, Phase, SmallEmission};
use crate::experiment::bytecode::{Bytecode, Op, is_among, orders_of};
use crate::experiment::library::{
    ABS, ADD, ALL, ANY, CHOICE, COUNT, GETRANDBITS, LEN, MAX, MIN, RANDRANGE, REMOVE, SUM,
};
use crate::experiment::limits;
use crate::experiment::values::PyValue::*;
use crate::experiment::values::{Heap, Kind};
use ruff_python_ast::UnaryOp;

/// Calls that go this deep, or need more registers than there are, are left to `run` and its limits.
const QUICK_DEPTH: usize = 1000;

/// Saves entering the loop only to leave it.
#[inline(always)]
pub fn is_never_quick(op: &Op) -> bool {
    use Op::*;
    matches!(op, CallNative { .. } | CallMethod { .. } | Print { .. } | Returned { .. } | TrialEnd | Finish)
}

impl Machine {
    #[inline(never)]
    pub(super) fn run_quickly(&mut self, program: &Bytecode) {
        let (ops, stack, heap) = (&program.ops[..], &mut self.stack[..], &mut self.heap);
        let (mut pc, mut base) = (self.pc, self.base);
        let simulates = self.phase == Phase::Simulating;
        let quiet_steps = if heap.bytes > self.next_collection { 0 } else { self.quiet_steps };
        let allowed = (quiet_steps as i64 - self.steps as i64, self.work_limit as i64 - heap.work.get() as i64);
        let ((mut steps_left, mut work_left), mut stream) = (allowed, self.stream.clone());
        macro_rules! slot {
            ($slot:expr) => {
                stack[$slot.at(base)]
            };
        }
        macro_rules! or_leave {
            ($attempt:expr) => {
                if let Some(result) = $attempt { result } else { break }
            };
        }
        // Most jumps lead to a step, which is taken without another turn of the loop.
        macro_rules! go_to {
            ($target:expr) => {{
                pc = $target as usize;
                if let Op::Pass { cost } = ops[pc]
                    && steps_left > 0
                    && work_left >= i64::from(cost)
                {
                    (steps_left, work_left, pc) = (steps_left - 1, work_left - i64::from(cost), pc + 1);
                }
                continue;
            }};
        }
        macro_rules! die {
            ($sides:expr) => {{
                let sides @ 1.. = or_leave!(u32::try_from($sides).ok()) else { break };
                steps_left -= 1;
                stream.below(sides)
            }};
        }
        loop {
            match ops[pc] {
                Op::Move { to, a } => slot!(to) = slot!(a),
                // Only the solver forgets an order.
                Op::AddsNumber { .. } | Op::Disorder { .. } | Op::ForgetLast { .. } | Op::JumpIfUnordered { .. }
                    if simulates => {}
                Op::Check { a, .. } if !matches!(slot!(a), Unbound) => {}
                Op::Add { to, a, b, .. } => {
                    let sum = match (&slot!(a), &slot!(b)) {
                        (Int(a), Int(b)) => a.checked_add(*b),
                        (Int(a), Bool(b)) => a.checked_add((*b).into()),
                        _ => break,
                    };
                    slot!(to) = Int(or_leave!(sum));
                }
                Op::Binary { operator, to, a, b, .. } => {
                    let (&Int(a), &Int(b)) = (&slot!(a), &slot!(b)) else { break };
                    slot!(to) = Int(or_leave!(small(operator, a, b)));
                }
                Op::KeepBest { is_max, to, a, b } => {
                    let (&Int(a), &Int(b)) = (&slot!(a), &slot!(b)) else { break };
                    slot!(to) = Int(if is_max { a.max(b) } else { a.min(b) });
                }
                Op::Compare { test, to, a, b } => {
                    slot!(to) = Bool(match (&slot!(a), &slot!(b), orders_of(test)) {
                        (Int(a), Int(b), orders @ 1..) => is_among(orders, a.cmp(b)),
                        (a, b, _) => or_leave!(verdict(heap, test, a, b, simulates)),
                    })
                }
                Op::Jump { target } => go_to!(target),
                Op::JumpInTrial { target } if simulates => go_to!(target),
                Op::JumpIf { when, a, target } => match slot!(a) {
                    Bool(truth) if truth == when => go_to!(target),
                    Int(number) if (number != 0) == when => go_to!(target),
                    Bool(_) | Int(_) => {}
                    Ref(Kind::List, id) => {
                        if or_leave!(open_items(heap, id)).is_empty() != when {
                            go_to!(target)
                        }
                    }
                    _ => break,
                },
                Op::JumpCompare { test, when, orders, a, b, target } => {
                    let jumps = match (&slot!(a), &slot!(b)) {
                        (Int(a), Int(b)) if orders != 0 => is_among(orders, a.cmp(b)),
                        (a, b) => or_leave!(verdict(heap, test, a, b, simulates)) == when,
                    };
                    if jumps {
                        go_to!(target)
                    }
                }
                Op::CountFrom { cursor, a, b } => {
                    let (&Int(start), &Int(stop)) = (&slot!(a), &slot!(b)) else { break };
                    let [end, next, step] = or_leave!(stack[cursor.at(base)..].first_chunk_mut());
                    (*end, *next, *step) = (Int(stop), Int(start), Int(1));
                }
                Op::Iterate { any_order, cursor, a } if simulates || !any_order => {
                    let started = match slot!(a) {
                        Ref(kind @ (Kind::List | Kind::Tuple), id) => [Ref(kind, id), Int(0), Nil],
                        Ref(Kind::Range, id) if let [start, stop, step] = heap[id].items[..] => [stop, start, step],
                        _ => break,
                    };
                    *or_leave!(stack[cursor.at(base)..].first_chunk_mut()) = started;
                }
                Op::Next { cursor, to, target } => match or_leave!(stack[cursor.at(base)..].first_chunk_mut()) {
                    [Int(end), Int(next), Int(1)] if *next < *end => {
                        let number = *next;
                        *next += 1;
                        slot!(to) = Int(number);
                        go_to!(target)
                    }
                    [Int(_), Int(_), Int(1)] => {}
                    [Ref(Kind::List | Kind::Tuple, id), Int(at), Nil] => {
                        if *at < or_leave!(open_items(heap, *id)).len() as i64 {
                            let item = or_leave!(item(heap, *id, *at));
                            *at += 1;
                            slot!(to) = item;
                            go_to!(target)
                        }
                    }
                    _ => break,
                },
                Op::RandInt { to, a, b } if simulates => {
                    let (&Int(low), &Int(high)) = (&slot!(a), &slot!(b)) else { break };
                    let sides = or_leave!(high.checked_sub(low)).saturating_add(1);
                    slot!(to) = Int(low + i64::from(die!(sides)));
                }
                Op::Random { to } if simulates => {
                    steps_left -= 1;
                    slot!(to) = Float(stream.unit());
                }
                Op::CallOnOne { native, to, a } => match (native, slot!(a)) {
                    (LEN, Ref(Kind::List | Kind::Tuple | Kind::Set, id)) => {
                        slot!(to) = Int(or_leave!(open_items(heap, id)).len() as i64)
                    }
                    (CHOICE, Ref(Kind::List | Kind::Tuple, id)) if simulates => {
                        let items = or_leave!(open_items(heap, id));
                        slot!(to) = items[die!(items.len()) as usize];
                    }
                    (CHOICE, Ref(Kind::Str, id)) if simulates && heap.is_ascii(id) => {
                        let letters = heap.text(id).as_bytes();
                        slot!(to) = Heap::letter(letters[die!(letters.len()) as usize]);
                    }
                    (GETRANDBITS, Int(bits @ 0..32)) if simulates => slot!(to) = Int(die!(1i64 << bits).into()),
                    (ABS, Int(number)) => slot!(to) = Int(or_leave!(number.checked_abs())),
                    (SUM, Ref(Kind::List | Kind::Tuple, id)) => slot!(to) = Int(or_leave!(sum(heap, id))),
                    (MAX | MIN, Ref(Kind::List | Kind::Tuple, id)) => {
                        slot!(to) = Int(or_leave!(best(heap, id, native == MAX)))
                    }
                    (ANY, Ref(Kind::List, id)) => slot!(to) = Bool(or_leave!(has_one(heap, id, true))),
                    (ALL, Ref(Kind::List, id)) => slot!(to) = Bool(!or_leave!(has_one(heap, id, false))),
                    (RANDRANGE, Int(stop)) if simulates => slot!(to) = Int(die!(stop).into()),
                    _ => break,
                },
                Op::GetItem { to, a, key, .. } => {
                    let (&Ref(Kind::List | Kind::Tuple, id), &Int(index)) = (&slot!(a), &slot!(key)) else { break };
                    slot!(to) = or_leave!(item(heap, id, index));
                }
                Op::SetItem { into, key, a } => {
                    let (&Ref(Kind::List, id), &Int(index)) = (&slot!(into), &slot!(key)) else { break };
                    let items = or_leave!(heap.own_items(id));
                    *or_leave!(usize::try_from(index).ok().and_then(|index| items.get_mut(index))) = slot!(a);
                }
                Op::Collect { into, a } | Op::Append { into, a } if heap.bytes <= self.next_collection => {
                    let Ref(Kind::List, id) = slot!(into) else { break };
                    or_leave!(heap.own_items(id).filter(|items| items.len() < limits::LENGTH)).push(slot!(a));
                    heap.count_items(1);
                }
                Op::CallMethodOnOne { to, name, receiver, a } => {
                    match (program.methods[name as usize][Kind::List as usize], slot!(receiver), slot!(a)) {
                        (Some(COUNT), Ref(Kind::List, id), item) => {
                            slot!(to) = Int(or_leave!(occurrences(heap, id, &item)))
                        }
                        (Some(REMOVE), Ref(Kind::List, id), item) if simulates => {
                            let at = or_leave!(position(heap, id, &item));
                            or_leave!(heap.own_items(id)).remove(at);
                            slot!(to) = Nil;
                        }
                        (_, Ref(Kind::Set, id), item)
                            if program.methods[name as usize][Kind::Set as usize] == Some(ADD) =>
                        {
                            if or_leave!(occurrences(heap, id, &item)) == 0 {
                                or_leave!(heap.own_items(id)).push(item);
                                heap.count_items(1);
                            }
                            slot!(to) = Nil;
                        }
                        _ => break,
                    }
                }
                Op::Unpack { a, list } => {
                    let (Ref(Kind::Tuple, id), list) = (slot!(a), &program.lists[list as usize]) else { break };
                    let items = or_leave!(
                        open_items(heap, id).filter(|items| list.is_plain() && items.len() == list.slots.len())
                    );
                    items.iter().zip(&list.slots).for_each(|(&item, slot)| slot!(slot) = item);
                }
                Op::Record { question, is_negative: false, list, a }
                    if simulates && self.small_results.len() < FEW_ITEMS =>
                {
                    let keys = &program.lists[list as usize].slots;
                    let (Int(_), [], Int(amount)) = (self.start.shapes[usize::from(question)], &keys[..], slot!(a))
                    else {
                        break;
                    };
                    // Only a counter's sum over the trial matters.
                    match self.small_results.iter_mut().find(|own| own.question == u32::from(question)) {
                        Some(sum) => sum.outcome = or_leave!(sum.outcome.checked_add(amount)),
                        None => self.small_results.push(SmallEmission {
                            question: question.into(),
                            is_truth: false,
                            outcome: amount,
                            weight: 1,
                        }),
                    }
                }
                Op::Unary { operator: UnaryOp::Not, to, a } => {
                    let Bool(truth) = slot!(a) else { break };
                    slot!(to) = Bool(!truth);
                }
                Op::Build { kind: kind @ (Kind::List | Kind::Tuple | Kind::Slice), to, list }
                    if simulates && heap.bytes <= self.next_collection =>
                {
                    let slots = &program.lists[list as usize].slots;
                    slot!(to) = heap.make_from(kind, slots.iter().map(|slot| slot!(slot)));
                }
                Op::Call { to: _, callee, list } => {
                    let (code, defaults) = match slot!(callee) {
                        Function(code) => (code, &[][..]),
                        Ref(Kind::Closure, id) if let Function(code) = heap[id].link => (code, &heap[id].items[..]),
                        _ => break,
                    };
                    let (code, list) = (&program.codes[code as usize], &program.lists[list as usize]);
                    let (given, top) = (list.slots.len(), base + program.origins[pc].registers as usize);
                    let lacking = or_leave!(code.positional.checked_sub(given));
                    let is_plain = code.is_plain && list.is_plain() && lacking <= defaults.len();
                    if !is_plain || self.callers.len() > QUICK_DEPTH || top + code.registers > stack.len() {
                        break;
                    }
                    for local in 0..code.locals.len() {
                        stack[top + local] = match list.slots.get(local) {
                            Some(slot) => slot!(slot),
                            None if local < code.positional => defaults[defaults.len() + local - code.positional],
                            None => Unbound,
                        };
                    }
                    self.callers.push(Caller { pc, base, pending: Unbound, is_native: false });
                    base = top;
                    go_to!(code.ops.start)
                }
                Op::Return { a } => {
                    let Some(&Caller { pc: from, base: below, pending: Unbound, is_native: false }) =
                        self.callers.last()
                    else {
                        break;
                    };
                    let Op::Call { to, .. } = ops[from] else { break };
                    stack[to.at(below)] = slot!(a);
                    (pc, base) = (from, below);
                    self.callers.pop();
                }
                _ => break,
            }
            pc += 1;
        }
        (self.pc, self.base, self.stream) = (pc, base, stream);
        self.steps += (allowed.0 - steps_left) as u64;
        heap.work.set(heap.work.get() + (allowed.1 - work_left) as u64);
    }
}
