//! A compiled program, which both the simulation and the solver run.

mod liveness;
mod op;

pub use liveness::Liveness;
pub use op::{CURSOR_SLOTS, Op, Slot, SlotList, Target, is_among, orders_of};

use super::values::{Heap, PyValue};
use crate::message::{Notice, Place};
use std::ops::Range;

#[derive(Debug, Default)]
pub struct Bytecode {
    pub ops: Vec<Op>,
    /// For each instruction.
    pub origins: Vec<Origin>,
    /// The module is the last.
    pub codes: Vec<Code>,
    pub lists: Vec<SlotList>,
    pub names: Vec<String>,
    /// For each name, the methods that it stands for, by the kind of their receiver.
    pub methods: Vec<MethodSet>,
    pub refusals: Vec<Notice>,
    /// The global variables and the constants.
    pub fixed: Vec<Fixed>,
    /// The loops that could be the trial, or the one that is.
    pub offers: Vec<Place>,
    pub questions: Vec<ScriptQuestion>,
    /// The variables of the loop that is the trial.
    pub indices: Vec<Variable>,
    /// The parameters of its function, and the variables of the loops around it.
    pub context: Vec<Variable>,
    /// The instructions of a trial, in the function where it starts.
    pub trial: Range<usize>,
    /// Whether what a trial prints is its result.
    pub prints_result: bool,
    pub reads_input: bool,
    /// Where `seed` is called.
    pub seed: Option<Place>,
    pub decimal_comma: Option<Notice>,
}

/// The bytecode, and the heap that holds its constants.
pub type Compiled = (Bytecode, Heap);

pub type MethodSet = [Option<u16>; 16];

#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub place: Place,
    /// The name of the variable that the statement sets or changes.
    pub subject: Option<u32>,
    pub code: u32,
    /// How many its function has.
    pub registers: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Fixed {
    pub initial: PyValue,
    /// A constant has none.
    pub name: Option<u32>,
    /// Whether a function uses it.
    pub is_shared: bool,
}

/// A function, a lambda, a generator or the module.
#[derive(Clone, Debug, Default)]
pub struct Code {
    pub name: String,
    pub ops: Range<usize>,
    pub registers: usize,
    /// The names of the first registers, which start without a value unless they are parameters.
    pub locals: Vec<u32>,
    pub parameters: Vec<String>,
    /// The others can be given only by name.
    pub positional: usize,
    /// The parameters that have a default.
    pub defaults: Vec<usize>,
    /// The registers for the cells that it captures.
    pub captures: Vec<Slot>,
    /// It captures nothing, and no parameter can be given only by name.
    pub is_plain: bool,
    pub only_returns_none: bool,
    /// The variables that may be counters.
    pub counters: Vec<Slot>,
    pub cursors: Vec<Slot>,
    /// The loops whose effect cannot depend on the order of their items, with their cursors.
    pub order_free: Vec<(Range<usize>, Slot)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Variable {
    pub name: u32,
    pub slot: Slot,
    pub is_cell: bool,
}

/// A variable that a script's trial only adds to.
#[derive(Clone, Debug)]
pub struct ScriptQuestion {
    pub variable: Variable,
    /// How many keys lead to the counter, as in `counts[a][b] += 1`.
    pub depth: usize,
    /// Whether a key that is missing is made.
    pub makes_keys: bool,
}

impl Bytecode {
    pub fn code_at(&self, pc: usize) -> &Code {
        &self.codes[self.origins[pc].code as usize]
    }

    pub fn module(&self) -> &Code {
        &self.codes[self.codes.len() - 1]
    }

    pub fn place(&self, pc: usize) -> Place {
        self.origins[pc].place
    }

    pub fn name(&self, name: u32) -> &str {
        &self.names[name as usize]
    }

    pub fn global(&self, name: &str) -> Option<Slot> {
        self.fixed.iter().position(|fixed| fixed.name.is_some_and(|own| self.name(own) == name)).map(Slot::fixed)
    }

    /// The least and the most that a trial adds to a script's question, if it only adds constants, each at most once.
    pub fn added_range(&self, wanted: u32) -> Option<(i32, i32)> {
        let is_repeated = |pc: usize| {
            let mut targets = self.ops[pc..self.trial.end].iter().filter_map(|&op| { op }.target().copied());
            targets.any(|target| (self.trial.start..=pc).contains(&(target as usize)))
        };
        self.ops.iter().enumerate().try_fold((0i32, 0i32), |(least, most), (pc, op)| match *op {
            Op::Record { question, is_negative, a, .. } if u32::from(question) == wanted => {
                let is_plain = a.is_fixed() && self.trial.contains(&pc) && !is_repeated(pc);
                let amount = is_plain.then(|| self.fixed[a.at(0)]).filter(|fixed| fixed.name.is_none())?.initial;
                let amount = i32::try_from(amount.small()?).ok()?.checked_mul(if is_negative { -1 } else { 1 })?;
                Some((least.checked_add(amount.min(0))?, most.checked_add(amount.max(0))?))
            }
            _ => Some((least, most)),
        })
    }

    /// The name of a variable, as seen from an instruction.
    pub fn name_of(&self, slot: Slot, pc: usize) -> Option<u32> {
        if slot.is_fixed() { self.fixed[slot.at(0)].name } else { self.code_at(pc).locals.get(slot.at(0)).copied() }
    }
}
