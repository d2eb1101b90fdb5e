//! Calls of the program's functions, of built-in ones, and of generators.

use super::errors::too_large;
use super::{Caller, Flow, Halt, Machine};
use crate::experiment::bytecode::{Bytecode, Code, Op, SlotList};
use crate::experiment::library::{self, Imported, NativeArguments};
use crate::experiment::limits;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Id, Kind};
use smallvec::SmallVec;
use std::rc::Rc;

pub type Operands = SmallVec<[PyValue; 6]>;

impl Machine {
    /// Where the current call's registers end.
    #[inline(always)]
    pub fn top(&self) -> usize {
        self.base + self.program.origins[self.pc].registers as usize
    }

    #[inline(always)]
    pub fn values_of(&self, list: &SlotList) -> Operands {
        let mut values = Operands::new();
        list.slots.iter().for_each(|&slot| values.push(self.get(slot)));
        values
    }

    pub(super) fn arguments(&mut self, list: &SlotList) -> Flow<Operands> {
        if list.starred.is_empty() {
            return Ok(self.values_of(list));
        }
        let mut values = Operands::new();
        for (index, value) in self.values_of(list).into_iter().enumerate() {
            if list.starred.contains(&index) {
                let items = self.in_order(value)?;
                self.check_length(values.len() + self.heap[items].items.len())?;
                self.spend(self.heap[items].items.len())?;
                values.extend_from_slice(&self.heap[items].items);
            } else {
                values.push(value);
            }
        }
        Ok(values)
    }

    /// One of the program's functions, and the closure that holds its defaults and cells.
    #[inline(always)]
    fn code_of(&self, callee: PyValue) -> Option<(usize, Option<Id>)> {
        match callee {
            Function(code) => Some((code as usize, None)),
            Ref(Kind::Closure, id) if let Function(code) = self.heap[id].link => Some((code as usize, Some(id))),
            _ => None,
        }
    }

    /// Gives a built-in function's result, or else enters the program's function.
    pub(super) fn call(&mut self, program: &Bytecode, callee: PyValue, list: u32) -> Flow<Option<PyValue>> {
        let list = &program.lists[list as usize];
        let arguments = self.arguments(list)?;
        let Some((code, closure)) = self.code_of(callee) else {
            return self.call_other(callee, &arguments, &list.keywords, list.starred.is_empty()).map(Some);
        };
        self.enter(&program.codes[code], closure, &arguments, &list.keywords, false)?;
        Ok(None)
    }

    pub fn is_too_deep(&self) -> bool {
        self.callers.len() >= limits::CALL_DEPTH || self.base > limits::REGISTERS
    }

    #[inline(always)]
    fn push_call(&mut self, code: &Code, is_native: bool) -> Flow<()> {
        if self.is_too_deep() {
            return Err(Halt::Unfinished);
        }
        if is_native {
            self.check_callback()?;
            self.callbacks += 1;
        }
        let top = self.top();
        self.callers.push(Caller { pc: self.pc, base: self.base, pending: Unbound, is_native });
        self.base = top;
        self.make_room(code);
        Ok(())
    }

    pub(super) fn check_callback(&self) -> Flow<()> {
        if self.callbacks >= limits::CALLBACK_DEPTH {
            return Err(too_large(error!("calls-too-deep", limit = limits::CALLBACK_DEPTH)));
        }
        self.forbid_in_unordered_loop()
    }

    #[inline(always)]
    pub fn make_room(&mut self, code: &Code) {
        if self.stack.len() < self.base + code.registers {
            self.stack.resize(self.base + code.registers, Unbound);
        }
    }

    #[inline(always)]
    fn enter(
        &mut self,
        code: &Code,
        closure: Option<Id>,
        values: &[PyValue],
        keywords: &[String],
        is_native: bool,
    ) -> Flow<()> {
        self.push_call(code, is_native)?;
        self.bind(code, closure, values, keywords)
    }

    /// Fills the registers of a call, and goes to its first instruction.
    #[inline(always)]
    fn bind(&mut self, code: &Code, closure: Option<Id>, values: &[PyValue], keywords: &[String]) -> Flow<()> {
        let wrong =
            || error!("wrong-arguments", function = &*code.name, parameters = code.parameters.join(", ")).into();
        let (positional, named) = values.split_at(values.len() - keywords.len());
        let registers = &mut self.stack[self.base..self.base + code.registers];
        if positional.len() > code.positional {
            return Err(wrong());
        }
        for (index, register) in registers[..code.locals.len()].iter_mut().enumerate() {
            *register = positional.get(index).copied().unwrap_or_default();
        }
        for (keyword, &value) in keywords.iter().zip(named) {
            match code.parameters.iter().position(|parameter| parameter == keyword) {
                Some(index) if registers[index] == Unbound => registers[index] = value,
                _ => return Err(wrong()),
            }
        }
        if let Some(closure) = closure {
            let (defaults, cells) = self.heap[closure].items.split_at(code.defaults.len());
            for (&index, &default) in code.defaults.iter().zip(defaults) {
                if matches!(registers[index], Unbound) {
                    registers[index] = default;
                }
            }
            code.captures.iter().zip(cells).for_each(|(slot, &cell)| registers[slot.at(0)] = cell);
        }
        if registers[positional.len()..code.parameters.len()].iter().any(|value| matches!(value, Unbound)) {
            return Err(wrong());
        }
        self.pc = code.ops.start;
        Ok(())
    }

    /// Tells whether the call has become a jump.
    pub(super) fn tail_call(
        &mut self,
        program: &Bytecode,
        is_statement: bool,
        callee: PyValue,
        list: &SlotList,
        addend: PyValue,
    ) -> Flow<bool> {
        let Some((code, closure)) = self.code_of(callee).filter(|_| self.is_solving()) else { return Ok(false) };
        if (is_statement && !program.codes[code].only_returns_none) || !self.promise_to_add(addend)? {
            return Ok(false);
        }
        // The arguments have been worked out, so nothing after this can pause.
        let (arguments, code) = (self.arguments(list)?, &program.codes[code]);
        self.make_room(code);
        self.bind(code, closure, &arguments, &list.keywords)?;
        Ok(true)
    }

    /// Gives the result back if it is for a built-in function.
    #[inline(always)]
    pub(super) fn leave_call(&mut self, program: &Bytecode, mut result: PyValue) -> Flow<Option<PyValue>> {
        let Some(caller) = self.callers.pop() else { return Err(Halt::End) };
        if !matches!(caller.pending, Unbound) {
            result = self.add_promised(caller.pending, result)?;
        }
        (self.pc, self.base) = (caller.pc, caller.base);
        match program.ops[caller.pc] {
            Op::Call { to, .. } if !caller.is_native => self.set(to, result),
            _ => {
                self.callbacks -= 1;
                return Ok(Some(result));
            }
        }
        Ok(None)
    }

    /// A call by a built-in function. The solver takes no states within it.
    pub fn call_back(&mut self, callee: PyValue, arguments: &[PyValue]) -> Flow {
        let (native, program) = (self.native, Rc::clone(&self.program));
        self.spend(12)?;
        let result = match self.code_of(callee) {
            Some((code, closure)) => {
                self.enter(&program.codes[code], closure, arguments, &[], true)?;
                self.run()?
            }
            None => self.call_other(callee, arguments, &[], false)?,
        };
        self.native = native;
        Ok(result)
    }

    fn call_other(&mut self, callee: PyValue, values: &[PyValue], keywords: &[String], is_first: bool) -> Flow {
        let native = match callee {
            Native(native) => native,
            Ref(Kind::Method, id) => {
                let values = Operands::from_iter(self.heap[id].items.iter().chain(values).copied());
                return self.call_other(self.heap[id].link, &values, keywords, is_first);
            }
            // Such as `time.time()`: harmless, unless the result is used or an argument could be changed.
            Foreign(_) if !self.is_in_trial() && values.iter().all(|&value| self.heap.is_simple(value)) => {
                return Ok(callee);
            }
            _ => return Err(self.blame(&[callee], error!("not-callable", found = callee.type_name()))),
        };
        if is_first {
            return self.call_native(native, values, keywords);
        }
        // The instruction has done something already, so it cannot be begun again after a pause.
        if self.callbacks >= limits::CALLBACK_DEPTH {
            self.check_callback()?;
        }
        self.callbacks += 1;
        let result = self.call_native(native, values, keywords)?;
        self.callbacks -= 1;
        Ok(result)
    }

    #[inline(never)]
    pub(super) fn call_listed_native(&mut self, native: u16, list: &SlotList) -> Flow {
        let function = library::native(native);
        if list.is_plain() && function.takes_plainly(list.slots.len()) {
            let mut arguments = NativeArguments::default();
            arguments.iter_mut().zip(&list.slots).for_each(|(argument, &slot)| *argument = self.get(slot));
            return self.run_native(native, &arguments);
        }
        if list.starred.is_empty() {
            return self.call_native(native, &self.values_of(list), &list.keywords);
        }
        let arguments = self.arguments(list)?;
        self.call_other(Native(native), &arguments, &list.keywords, false)
    }

    #[inline(always)]
    pub(super) fn call_on_one(&mut self, native: u16, argument: PyValue) -> Flow {
        match library::native(native).takes_plainly(1) {
            true => self.run_native(native, &[argument, Unbound, Unbound, Unbound]),
            false => self.call_native(native, &[argument], &[]),
        }
    }

    pub fn call_native(&mut self, native: u16, values: &[PyValue], keywords: &[String]) -> Flow {
        let arguments = library::native(native).bind(self, values, keywords)?;
        self.run_native(native, &arguments)
    }

    #[inline(always)]
    fn run_native(&mut self, native: u16, arguments: &NativeArguments) -> Flow {
        let function = library::native(native);
        self.native = native;
        if !self.is_solving() && !self.assumptions.has_cards {
            return (function.run)(self, arguments);
        }
        if function.reads_items {
            arguments.iter().try_for_each(|&argument| self.turn_cards_over(argument))?;
        }
        let result = (function.run)(self, arguments)?;
        // An irrational number is blamed on the line that makes it.
        if let Float(_) = result { self.seen(result) } else { Ok(self.sited(result)) }
    }

    #[inline(always)]
    fn method(&self, receiver: PyValue, name: u32) -> Option<u16> {
        let kind = match receiver {
            Ref(kind, _) => kind,
            Int(_) | Bool(_) => Kind::Big,
            _ => return None,
        };
        *self.program.methods[name as usize].get(kind as usize)?
    }

    #[inline(never)]
    pub(super) fn call_method(&mut self, name: u32, list: &SlotList) -> Flow {
        let receiver = self.get(list.slots[0]);
        if let Some(native) = self.method(receiver, name) {
            return self.call_listed_native(native, list);
        }
        let (callee, arguments) = (self.attribute(receiver, name)?, self.arguments(list)?);
        self.call_other(callee, &arguments[1..], &list.keywords, list.starred.is_empty())
    }

    #[inline(always)]
    pub(super) fn call_method_on_one(&mut self, receiver: PyValue, name: u32, argument: PyValue) -> Flow {
        match self.method(receiver, name) {
            Some(native) if library::native(native).takes_plainly(2) => {
                self.run_native(native, &[receiver, argument, Unbound, Unbound])
            }
            _ => self.attribute(receiver, name).and_then(|callee| self.call_other(callee, &[argument], &[], true)),
        }
    }

    pub(super) fn attribute(&mut self, owner: PyValue, name: u32) -> Flow {
        if let Some(native) = self.method(owner, name) {
            return Ok(self.heap.make_linked(Kind::Method, &[owner], Native(native)));
        }
        match (owner, self.program.name(name), self.heap.exact(owner).filter(|_| owner.type_name() != "float")) {
            (_, "numerator", Some(number)) => Ok(self.heap.make_integer(number.into_parts().0)),
            (_, "denominator", Some(number)) => Ok(self.heap.make_integer(number.into_parts().1.into())),
            (Module(module), name, _) => match library::import(library::module_name(module), Some(name)) {
                Imported::Known(value) => Ok(value),
                Imported::Lacking(name) => Err(error!("foreign-module", name = name).into()),
            },
            (Native(class), name, _) if let Some(native) = library::class_member(class, name) => Ok(Native(native)),
            (Foreign(_), ..) if !self.is_in_trial() => Ok(owner),
            (_, name, _) => Err(self.no_attribute(owner, name)),
        }
    }

    pub(super) fn make_generator(&mut self, callee: PyValue, items: PyValue) -> Flow {
        let Some((code, closure)) = self.code_of(callee) else { return Ok(Nil) };
        let (items, code) = (self.iterator(items)?, &self.program.codes[code]);
        let mut registers = vec![Unbound; code.registers];
        registers[0] = items;
        let cells = closure.iter().flat_map(|&closure| &self.heap[closure].items);
        code.captures.iter().zip(cells).for_each(|(slot, &cell)| registers[slot.at(0)] = cell);
        Ok(self.heap.make_linked(Kind::Generator, &registers, Int(code.ops.start as i64)))
    }

    /// Its `link` is None while it runs and once it has ended.
    pub(super) fn resume(&mut self, generator: Id) -> Flow<Option<PyValue>> {
        let (Int(pc), program) = (self.heap[generator].link, Rc::clone(&self.program)) else { return Ok(None) };
        let (code, native, depth) = (program.code_at(pc as usize), self.native, self.callers.len());
        self.push_call(code, true)?;
        self.spend(code.registers)?;
        self.stack[self.base..][..code.registers].copy_from_slice(&self.heap[generator].items);
        (self.pc, self.heap.edit(generator).link) = (pc as usize, Nil);
        let item = self.run()?;
        self.native = native;
        if self.callers.len() == depth {
            self.heap.edit(generator).items.clear();
            return Ok(None);
        }
        let object = self.heap.edit(generator);
        object.items.copy_from_slice(&self.stack[self.base..][..code.registers]);
        object.link = Int(self.pc as i64 + 1);
        self.leave_call(&program, item)
    }
}
