//! The loop over the instructions. Only small integers and plain lists are handled in it.

use super::errors::{out_of_memory, unknown_name};
use super::{Flow, Halt, Machine, Phase};
use crate::experiment::bytecode::{Bytecode, Op, is_among, orders_of};
use crate::experiment::limits;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Kind, Veil};
use ruff_python_ast::Operator;
use std::rc::Rc;

/// The solver takes a state after this many steps without a draw, and so finds the loops that never end.
/// It has many divisors, so that the states of a short cycle soon repeat.
const STEPS_BETWEEN_STATES: u64 = 55_440;
/// The last steps of a trial show which of its loops does not end.
const WATCHED_STEPS: u64 = 20_000;
const FIRST_COLLECTION: usize = 8 << 20;

impl Machine {
    /// Gives a whole allowance of steps, work and memory.
    #[inline]
    pub fn refuel(&mut self) {
        (self.steps, self.outermost_loop, self.next_collection) = (0, None, FIRST_COLLECTION);
        self.quiet_steps = if self.is_solving() { 0 } else { limits::TRIAL_STEPS - WATCHED_STEPS };
        self.work_limit = self.heap.work.get() + limits::TRIAL_WORK;
    }

    /// Runs until something halts it, or until a call by a built-in function returns.
    pub fn run(&mut self) -> Flow {
        let program = Rc::clone(&self.program);
        let ops = &program.ops[..];
        let (mut pc, mut base) = (self.pc, self.base);
        macro_rules! slot {
            ($slot:expr) => {
                self.stack[$slot.at(base)]
            };
        }
        loop {
            self.pc = pc;
            pc += 1;
            match ops[pc - 1] {
                Op::Move { to, a } => slot!(to) = slot!(a),
                Op::Check { a, name } => {
                    if matches!(slot!(a), Unbound) {
                        return Err(unknown_name(program.name(name)));
                    }
                }
                Op::Add { in_place, to, a, b } => match (&slot!(a), &slot!(b)) {
                    (&Int(a), &Int(b)) if let Some(sum) = a.checked_add(b) => slot!(to) = Int(sum),
                    (&a, &b) => slot!(to) = self.operate(Operator::Add, in_place, a, b)?,
                },
                Op::Binary { operator, in_place, to, a, b } => match (&slot!(a), &slot!(b)) {
                    (&Int(a), &Int(b)) if let Some(result) = super::arithmetic::small(operator, a, b) => {
                        slot!(to) = Int(result)
                    }
                    (&a, &b) => slot!(to) = self.operate(operator, in_place, a, b)?,
                },
                Op::Compare { test, to, a, b } => match (&slot!(a), &slot!(b), orders_of(test)) {
                    (Int(a), Int(b), orders @ 1..) => slot!(to) = Bool(is_among(orders, a.cmp(b))),
                    (&a, &b, _) => slot!(to) = Bool(self.compare(test, a, b)?),
                },
                Op::Jump { target } => pc = target as usize,
                Op::JumpIf { when, a, target } => {
                    if self.truth(slot!(a))? == when {
                        pc = target as usize;
                    }
                }
                Op::JumpCompare { test, when, orders, a, b, target } => {
                    let jumps = match (&slot!(a), &slot!(b)) {
                        (Int(a), Int(b)) if orders != 0 => is_among(orders, a.cmp(b)),
                        (&a, &b) => self.compare(test, a, b)? == when,
                    };
                    if jumps {
                        pc = target as usize;
                    }
                }
                Op::Pass { cost } => {
                    self.steps += 1;
                    self.heap.spend(cost as usize);
                    if self.steps > self.quiet_steps
                        || self.heap.work.get() > self.work_limit
                        || self.heap.bytes > self.next_collection
                    {
                        self.attend()?;
                    }
                }
                Op::Next { cursor, to, target } => {
                    let at = cursor.at(base);
                    let item = match self.stack[at..at + 3] {
                        [Int(end), Int(next), Int(step)] => {
                            (if step > 0 { next < end } else { next > end }).then(|| {
                                self.stack[at + 1] = Int(next.saturating_add(step));
                                Int(next)
                            })
                        }
                        _ => self.next_of_cursor(at)?,
                    };
                    if let Some(item) = item {
                        slot!(to) = item;
                        pc = target as usize;
                    }
                }
                Op::RandInt { to, a, b } => match (&slot!(a), &slot!(b)) {
                    (&Int(low), &Int(high))
                        if self.phase == Phase::Simulating
                            && let Some(span @ 0..0xffff_ffff) = high.checked_sub(low) =>
                    {
                        slot!(to) = Int(low + i64::from(self.simulate_die(span as u32 + 1)))
                    }
                    (&low, &high) => slot!(to) = self.call_randint(low, high)?,
                },
                Op::GetItem { is_adding, to, a, key } => match (&slot!(a), &slot!(key)) {
                    (&Ref(Kind::List | Kind::Tuple, id), &Int(index @ 0..=0x7fff_ffff))
                        if let (Veil::Open, Some(&item)) =
                            (self.heap[id].veil, self.heap[id].items.get(index as usize))
                            && !matches!(item, Ref(Kind::Card, _)) =>
                    {
                        slot!(to) = item
                    }
                    (&a, &key) => slot!(to) = self.get_item(a, key, is_adding)?,
                },
                Op::Collect { into, a } => self.collect(slot!(into), slot!(a))?,
                Op::CallNative { native, to, list } => {
                    slot!(to) = self.call_listed_native(native, &program.lists[list as usize])?
                }
                Op::CallMethod { to, name, list } => {
                    slot!(to) = self.call_method(name, &program.lists[list as usize])?
                }
                Op::Call { to, callee, list } => match self.call(&program, slot!(callee), list)? {
                    Some(result) => slot!(to) = result,
                    None => (pc, base) = (self.pc, self.base),
                },
                Op::Return { a } => match self.leave_call(&program, slot!(a))? {
                    Some(result) => return Ok(result),
                    None => (pc, base) = (self.pc + 1, self.base),
                },
                Op::Yield { a } => return Ok(slot!(a)),
                Op::JumpInTrial { target } => {
                    if self.is_in_trial() {
                        pc = target as usize;
                    }
                }
                Op::Returned { a } => self.record_returned(slot!(a))?,
                Op::TrialEnd => {
                    if self.is_in_trial() {
                        return Err(self.end_trial());
                    }
                }
                ref rare => {
                    if self.run_rare(&program, rare)? {
                        (pc, base) = (self.pc, self.base);
                    }
                }
            }
        }
    }

    /// Tells whether the instruction has jumped.
    #[inline(never)]
    fn run_rare(&mut self, program: &Bytecode, op: &Op) -> Flow<bool> {
        let list = |list: u32| &program.lists[list as usize];
        let (to, result) = match *op {
            Op::Unbind { to } => (to, Unbound),
            Op::NewCell { to, a } => (to, self.heap.make(Kind::Cell, &[self.get(a)])),
            Op::LoadCell { to, a } => (to, self.get(a).id().map_or(Unbound, |cell| self.heap[cell].items[0])),
            Op::Unary { operator, to, a } => (to, self.operate_on_one(operator, self.get(a))?),
            Op::Build { kind, to, list: items } => (to, self.build(kind, &self.values_of(list(items)))?),
            Op::Attribute { to, a, name } => (to, self.attribute(self.get(a), name)?),
            Op::Format { conversion, to, a, spec } => (to, self.interpolate(self.get(a), conversion, self.get(spec))?),
            Op::Closure { to, code, list: captured } => {
                (to, self.heap.make_linked(Kind::Closure, &self.values_of(list(captured)), Function(code)))
            }
            Op::Generate { to, callee, a } => (to, self.make_generator(self.get(callee), self.get(a))?),
            Op::KeepBest { is_max, best, a } => (best, self.keep_best(is_max, self.get(best), self.get(a))?),
            Op::TailCall { callee, list: arguments, addend } => {
                return self.tail_call(program, self.get(callee), list(arguments), self.get(addend));
            }
            Op::JumpIfUnordered { target } => {
                let jumps = self.unordered_loop().is_some();
                self.pc = if jumps { target as usize } else { self.pc };
                return Ok(jumps);
            }
            _ => return self.run_for_effect(program, op).map(|()| false),
        };
        self.set(to, result);
        Ok(false)
    }

    fn run_for_effect(&mut self, program: &Bytecode, op: &Op) -> Flow<()> {
        let list = |list: u32| &program.lists[list as usize];
        match *op {
            Op::StoreCell { cell, a } => {
                let value = self.get(a);
                self.get(cell).id().into_iter().for_each(|cell| self.heap.edit(cell).items[0] = value);
            }
            Op::Extend { into, a } => self.extend(self.get(into).id().unwrap_or_default(), self.get(a))?,
            Op::SetItem { into, key, a } => self.set_item(self.get(into), self.get(key), self.get(a))?,
            Op::DeleteItem { into, key } => self.delete_item(self.get(into), self.get(key))?,
            Op::Unpack { a, list: targets } => self.unpack(self.get(a), list(targets))?,
            Op::Iterate { any_order, cursor, a } => {
                let started = self.start_cursor(self.get(a), any_order)?;
                self.stack[cursor.at(self.base)..][..3].copy_from_slice(&started);
            }
            Op::CountUp { cursor, list: ends } => {
                let started = self.count_up(list(ends))?;
                self.stack[cursor.at(self.base)..][..3].copy_from_slice(&started);
            }
            Op::CheckBest { is_max, a } if self.get(a) == Unbound => {
                return Err(error!("nothing-to-take", function = if is_max { "max" } else { "min" }).into());
            }
            Op::AddsNumber { a } => self.check_added(self.get(a))?,
            Op::Disorder { appends, a } => self.disorder(self.get(a), appends)?,
            Op::ForgetLast { cursor, variable } => {
                if let forgotten @ Veiled(_) = self.stack[cursor.at(self.base) + 2] {
                    self.set(variable, forgotten);
                }
            }
            Op::Refuse { notice } => return Err(program.refusals[notice as usize].clone().into()),
            Op::Fail { is_assertion, a } => {
                let text = crate::input::quoted(&self.str_of(self.get(a))?);
                let error = if is_assertion { error!("assertion") } else { error!("raised") };
                return Err(if text.is_empty() {
                    error
                } else {
                    error.followed_by(msg!("experiment-said", text = text))
                }
                .into());
            }
            Op::OfferLoop { least, cursor, offer } => self.consider_loop(least, cursor, offer),
            Op::TrialStart { .. } | Op::LeaveLoop if self.is_in_trial() => return Err(error!("leaves-loop").into()),
            Op::TrialStart { offer } if self.offered == Some(offer) => return Err(Halt::AtTrial(offer)),
            Op::Record { question, is_negative, list: keys, a } => {
                self.record_added(question.into(), &self.values_of(list(keys)), self.get(a), is_negative)?
            }
            Op::Finish => return Err(self.exit()),
            _ => {}
        }
        Ok(())
    }

    /// At the start of a step, where every value is in a register.
    #[inline(never)]
    fn attend(&mut self) -> Flow<()> {
        if self.steps > self.quiet_steps {
            let here = (self.callers.len(), self.pc);
            self.outermost_loop = Some(self.outermost_loop.map_or(here, |outermost| outermost.min(here)));
        }
        if self.is_solving() && self.steps > STEPS_BETWEEN_STATES && self.callbacks == 0 {
            return Err(Halt::Pause);
        }
        if self.steps > limits::TRIAL_STEPS {
            return Err(Halt::Unfinished);
        }
        if self.heap.bytes > self.next_collection && self.callbacks == 0 {
            let top = self.top();
            let pending = self.callers.iter().map(|caller| caller.pending);
            self.heap.collect_garbage(&Vec::from_iter(self.stack[..top].iter().copied().chain(pending)));
            self.next_collection = FIRST_COLLECTION + self.heap.bytes * 3 / 2;
            if self.heap.bytes > limits::LIVE_BYTES {
                return Err(out_of_memory());
            }
        }
        self.check_length(0)
    }

    fn build(&mut self, kind: Kind, items: &[PyValue]) -> Flow {
        let built = match kind {
            Kind::Str => return self.concatenate(items),
            Kind::Set | Kind::Dict => {
                let table = self.heap.allocate();
                for entry in items.chunks(kind.stride()) {
                    self.put(kind, table, entry)?;
                }
                Ref(kind, table)
            }
            _ => self.heap.make(kind, items),
        };
        Ok(self.sited(built))
    }
}
