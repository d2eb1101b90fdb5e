//! What each instruction does.

use super::errors::{out_of_memory, unknown_name};
use super::quick::is_never_quick;
use super::{Flow, Halt, Machine, NEW_LINE};
use crate::experiment::bytecode::{Bytecode, Op, SlotList, Target};
use crate::experiment::library::{RANDINT, RANDOM, RANGE};
use crate::experiment::limits;
use crate::experiment::values::Kind;
use crate::experiment::values::PyValue::*;
use ruff_python_ast::Operator;
use std::rc::Rc;

/// The solver takes a state after this many steps without a draw, and so finds the loops that never end.
/// It has many divisors, so that the states of a short cycle soon repeat.
const STEPS_BETWEEN_STATES: u64 = 55_440;
/// The last steps of a trial show which of its loops does not end.
const WATCHED_STEPS: u64 = 20_000;
const SLOW_INSTRUCTION_WORK: usize = 3;
const FIRST_COLLECTION: usize = 8 << 20;

impl Machine {
    /// Gives a whole allowance of steps, work and memory.
    #[inline(always)]
    pub fn refuel(&mut self) {
        (self.steps, self.outermost_loop, self.next_collection) = (0, None, FIRST_COLLECTION);
        self.quiet_steps = if self.is_solving() { STEPS_BETWEEN_STATES } else { limits::TRIAL_STEPS - WATCHED_STEPS };
        self.work_limit = self.heap.work.get() + limits::TRIAL_WORK;
    }

    /// Makes every step count towards `outermost_loop`.
    pub fn watch_loops(&mut self) {
        self.quiet_steps = 0;
    }

    /// Runs until something halts it, or until a call by a built-in function returns.
    pub fn run(&mut self) -> Flow {
        let program = Rc::clone(&self.program);
        loop {
            if !is_never_quick(&program.ops[self.pc]) {
                self.run_quickly(&program);
            }
            let op = &program.ops[self.pc];
            self.heap.spend(SLOW_INSTRUCTION_WORK);
            let list = |list: u32| &program.lists[list as usize];
            let (to, result) = match *op {
                Op::CallOnOne { native, to, a } => (to, self.call_on_one(native, self.get(a))?),
                Op::CallNative { native, to, list: given } => (to, self.call_listed_native(native, list(given))?),
                Op::CallMethodOnOne { to, name, receiver, a } => {
                    (to, self.call_method_on_one(self.get(receiver), name, self.get(a))?)
                }
                Op::CallMethod { to, name, list: given } => (to, self.call_method(name, list(given))?),
                Op::Call { to, callee, list } => match self.call(&program, self.get(callee), list)? {
                    Some(result) => (to, result),
                    None => continue,
                },
                Op::TailCall { is_statement, callee, list: given, addend } => {
                    let (callee, addend) = (self.get(callee), self.get(addend));
                    let has_jumped = self.tail_call(&program, is_statement, callee, list(given), addend)?;
                    self.pc += usize::from(!has_jumped);
                    continue;
                }
                Op::Return { a } => {
                    if let Some(result) = self.leave_call(&program, self.get(a))? {
                        return Ok(result);
                    }
                    self.pc += 1;
                    continue;
                }
                Op::Yield { a } => return Ok(self.get(a)),
                Op::TrialEnd if self.is_in_trial() => return Err(self.end_trial()),

                Op::Move { to, a } => (to, self.get(a)),
                Op::Unbind { to } => (to, Unbound),
                Op::NewCell { to, a } => (to, self.heap.make(Kind::Cell, &[self.get(a)])),
                Op::LoadCell { to, a } => (to, self.get(a).id().map_or(Unbound, |cell| self.heap[cell].items[0])),
                Op::Add { in_place, to, a, b } => {
                    (to, self.operate(Operator::Add, in_place, self.get(a), self.get(b))?)
                }
                Op::Binary { operator, in_place, to, a, b } => {
                    (to, self.operate(operator, in_place, self.get(a), self.get(b))?)
                }
                Op::Unary { operator, to, a } => (to, self.operate_on_one(operator, self.get(a))?),
                Op::Compare { test, to, a, b } => (to, Bool(self.compare(test, self.get(a), self.get(b))?)),
                Op::KeepBest { is_max, to, a, b } => (to, self.keep_best(is_max, self.get(a), self.get(b))?),
                Op::RandInt { to, a, b } => (to, self.call_native(RANDINT, &[self.get(a), self.get(b)], &[])?),
                Op::Random { to } => (to, self.call_native(RANDOM, &[], &[])?),
                Op::Build { kind, to, list: items } => (to, self.build(kind, list(items))?),
                Op::GetItem { is_adding, to, a, key } => (to, self.get_item(self.get(a), self.get(key), is_adding)?),
                Op::Attribute { to, a, name } => (to, self.attribute(self.get(a), name)?),
                Op::Format { conversion, to, a, spec } => {
                    (to, self.interpolate(self.get(a), conversion, self.get(spec))?)
                }
                Op::Closure { to, code, list: captured } => {
                    (to, self.heap.make_linked(Kind::Closure, &self.values_of(list(captured)), Function(code)))
                }
                Op::Generate { to, callee, a } => (to, self.make_generator(self.get(callee), self.get(a))?),
                _ => {
                    self.pc = self.run_for_effect(&program, op)?.map_or(self.pc + 1, |target| target as usize);
                    continue;
                }
            };
            self.set(to, result);
            self.pc += 1;
        }
    }

    /// Gives the place to jump to, if there is one.
    #[inline(always)]
    fn run_for_effect(&mut self, program: &Bytecode, op: &Op) -> Flow<Option<Target>> {
        let list = |list: u32| &program.lists[list as usize];
        match *op {
            Op::Jump { target } => return Ok(Some(target)),
            Op::JumpIf { when, a, target } => return Ok((self.truth(self.get(a))? == when).then_some(target)),
            Op::JumpCompare { test, when, a, b, target, .. } => {
                return Ok((self.compare(test, self.get(a), self.get(b))? == when).then_some(target));
            }
            Op::JumpInTrial { target } => return Ok(self.is_in_trial().then_some(target)),
            Op::JumpIfUnordered { target } => return Ok(self.unordered_loop().map(|_| target)),
            Op::Next { cursor, to, target } => {
                return Ok(self.next_of_cursor(cursor.at(self.base))?.map(|item| self.set(to, item)).map(|()| target));
            }
            Op::Pass { cost } => self.take_step(cost)?,
            Op::Check { a, name } if self.get(a) == Unbound => return Err(unknown_name(program.name(name))),
            Op::StoreCell { cell, a } => {
                let value = self.get(a);
                self.get(cell).id().into_iter().for_each(|cell| self.heap.edit(cell).items[0] = value);
            }
            Op::Collect { into, a } => self.collect(self.get(into), self.get(a))?,
            Op::Append { into, a } => match self.get(into) {
                Ref(Kind::List, id) => self.push(self.unveiled(id)?, self.get(a))?,
                other => return Err(self.no_attribute(other, "append")),
            },
            Op::Extend { into, a } => self.extend(self.get(into).id().unwrap_or_default(), self.get(a))?,
            Op::SetItem { into, key, a } => self.set_item(self.get(into), self.get(key), self.get(a))?,
            Op::DeleteItem { into, key } => self.delete_item(self.get(into), self.get(key))?,
            Op::Unpack { a, list: targets } => self.unpack(self.get(a), list(targets))?,
            Op::Iterate { any_order, cursor, a } => self.open_cursor(cursor, self.get(a), any_order)?,
            Op::CountFrom { cursor, a, b } => {
                let range = self.call_native(RANGE, &[self.get(a), self.get(b)], &[])?;
                self.open_cursor(cursor, range, false)?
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
            Op::Fail { is_assertion, a } => return Err(self.failure(is_assertion, self.get(a))),
            Op::OfferLoop { least, cursor, offer } => self.consider_loop(least, cursor, offer),
            Op::TrialStart { .. } | Op::LeaveLoop if self.is_in_trial() => return Err(error!("leaves-loop").into()),
            Op::TrialStart { offer } if self.offered == Some(offer) => return Err(Halt::AtTrial(offer)),
            Op::Record { question, is_negative, list: keys, a } => {
                self.record_added(question.into(), list(keys), self.get(a), is_negative)?
            }
            Op::Print { a } if self.keeps_output() => self.print(self.get(a)).and_then(|()| self.print(NEW_LINE))?,
            Op::Returned { a } => self.record_returned(self.get(a))?,
            Op::Finish => return Err(self.exit()),
            _ => {}
        }
        Ok(None)
    }

    /// At the start of a step, where every value is in a register.
    #[inline(never)]
    fn take_step(&mut self, cost: u32) -> Flow<()> {
        self.steps += 1;
        self.heap.spend(cost as usize);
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

    fn build(&mut self, kind: Kind, items: &SlotList) -> Flow {
        let items = &self.values_of(items)[..];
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
