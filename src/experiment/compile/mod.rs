//! From the syntax tree to bytecode.
//!
//! What is outside the language becomes an instruction that refuses, so that only the code which a trial
//! reaches has to be in it.

mod calls;
mod comprehensions;
mod constants;
mod expressions;
mod folds;
mod functions;
mod loops;
mod scopes;
mod statements;
mod trial;

use super::Reductions;
use super::bytecode::{Bytecode, CURSOR_SLOTS, Code, Compiled, Fixed, Op, Origin, Slot, SlotList, Target};
use super::library;
use super::syntax::names::{Bindings, expressions_in, name_of};
use super::syntax::script::{Script, TrialPlan};
use super::syntax::{Source, decimal_comma};
use super::values::{Heap, PyValue};
use crate::message::{Notice, Place};
use ruff_text_size::{Ranged, TextSize};
use rustc_hash::FxHashMap;
use scopes::{Discoveries, Scope};

/// What is to be the trial.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Function,
    WholeProgram,
    /// Whichever loop first turns out to repeat one.
    SomeLoop,
    /// The loop that starts here, once it is reached with this many passes.
    Loop {
        start: TextSize,
        least: u16,
    },
}

pub fn compile(source: &Source, goal: Goal, reductions: Reductions) -> Compiled {
    let script = Script::of(source.body());
    // The first pass finds out which variables closures share and which are questions, for the second to rely on.
    let mut first = Compiler::new(source, &script, goal, reductions, Discoveries::default());
    first.module();
    let mut second = Compiler::new(source, &script, goal, reductions, first.discoveries);
    second.plan = first.plan;
    second.module();
    second.program.decimal_comma = decimal_comma::likely_slip(source);
    (second.program, second.heap)
}

struct Compiler<'a> {
    source: &'a Source,
    script: &'a Script<'a>,
    goal: Goal,
    reductions: Reductions,
    program: Bytecode,
    heap: Heap,
    /// The module, and the functions within it that are being compiled.
    units: Vec<CodeUnit<'a>>,
    discoveries: Discoveries<'a>,
    globals: FxHashMap<&'a str, Slot>,
    global_counters: Vec<Slot>,
    constants: FxHashMap<String, Slot>,
    plan: TrialPlan<'a>,
    /// Where the instructions now being written come from.
    place: Place,
    subject: Option<u32>,
}

/// A function in the making. Its registers are never used twice, so each has one meaning.
#[derive(Default)]
struct CodeUnit<'a> {
    code: Code,
    scope: Scope<'a>,
    ops: Vec<(Op, Place, Option<u32>)>,
    labels: Vec<usize>,
    loops: Vec<loops::OpenLoop>,
    trial: Option<std::ops::Range<usize>>,
    /// The starts of the statements after which the function returns None.
    endings: Vec<ruff_text_size::TextSize>,
}

impl<'a> Compiler<'a> {
    fn new(
        source: &'a Source,
        script: &'a Script<'a>,
        goal: Goal,
        reductions: Reductions,
        discoveries: Discoveries<'a>,
    ) -> Self {
        let mut compiler = Self {
            source,
            script,
            goal,
            reductions,
            program: Bytecode::default(),
            heap: Heap::default(),
            units: Vec::new(),
            discoveries,
            globals: FxHashMap::default(),
            global_counters: Vec::new(),
            constants: FxHashMap::default(),
            plan: TrialPlan::default(),
            place: Place { line: 1, column: 1, length: 1 },
            subject: None,
        };
        for (name, initial) in [("print()", PyValue::Nil), ("input()", PyValue::Int(0))] {
            let name = Some(compiler.name(name));
            compiler.program.fixed.push(Fixed { initial, name, is_shared: true });
        }
        compiler
    }

    fn module(&mut self) {
        let body = self.source.body();
        self.units.push(CodeUnit { scope: Scope::of_module(body, Bindings::of(None, body)), ..CodeUnit::default() });
        self.block(body);
        self.emit(Op::Finish);
        self.program.reads_input = expressions_in(body).into_iter().any(|part| name_of(part) == Some("input"));
        match self.goal {
            Goal::Function => self.call_trial(),
            Goal::WholeProgram => {
                self.unit().trial = Some(0..self.here());
                self.program.prints_result = true;
            }
            Goal::SomeLoop | Goal::Loop { .. } => {}
        }
        let counters = std::mem::take(&mut self.global_counters);
        self.unit().code.counters.extend(counters);
        self.finish_unit();
        self.program.methods = self.program.names.iter().map(|name| library::methods(name)).collect();
    }

    /// Moves the innermost function into the program.
    fn finish_unit(&mut self) -> (u32, Scope<'a>) {
        let CodeUnit { mut code, scope, ops, labels, trial, .. } = self.units.pop().unwrap_or_default();
        let (start, index) = (self.program.ops.len(), self.program.codes.len() as u32);
        let shifted = |range: &std::ops::Range<usize>| start + range.start..start + range.end;
        code.is_plain = code.captures.is_empty() && code.positional == code.parameters.len();
        code.ops = shifted(&(0..ops.len()));
        code.order_free.iter_mut().for_each(|(range, _)| *range = shifted(range));
        if let Some(trial) = trial {
            self.program.trial = shifted(&trial);
        }
        for (mut op, place, subject) in ops {
            if let Some(target) = op.target() {
                *target = (start + labels[*target as usize]) as Target;
            }
            self.program.ops.push(op);
            self.program.origins.push(Origin { place, subject, code: index, registers: code.registers as u32 });
        }
        self.program.codes.push(code);
        (index, scope)
    }

    fn unit(&mut self) -> &mut CodeUnit<'a> {
        self.units.last_mut().expect("the module is open")
    }

    fn here(&mut self) -> usize {
        self.unit().ops.len()
    }

    fn emit(&mut self, op: Op) {
        let entry = (op, self.place, self.subject);
        self.unit().ops.push(entry);
    }

    /// Errors in what `write` emits are reported at this node.
    fn at<T>(&mut self, node: impl Ranged, write: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.place, self.source.place(node));
        let written = write(self);
        self.place = outer;
        written
    }

    /// Emits an instruction with one result, which goes to `to` or else to a new register.
    fn produce(&mut self, to: Option<Slot>, op: impl FnOnce(Slot) -> Op) -> Slot {
        let to = to.unwrap_or_else(|| self.register());
        self.emit(op(to));
        to
    }

    fn copy(&mut self, to: Option<Slot>, a: Slot) -> Slot {
        self.produce(to, |to| Op::Move { to, a })
    }

    fn register(&mut self) -> Slot {
        self.unit().code.registers += 1;
        Slot(self.unit().code.registers as i32 - 1)
    }

    fn cursor(&mut self) -> Slot {
        let cursor = self.register();
        self.unit().code.registers += CURSOR_SLOTS as usize - 1;
        self.unit().code.cursors.push(cursor);
        cursor
    }

    fn label(&mut self) -> Target {
        self.unit().labels.push(0);
        self.unit().labels.len() as Target - 1
    }

    fn mark(&mut self, label: Target) {
        self.unit().labels[label as usize] = self.here();
    }

    fn name(&mut self, name: &str) -> u32 {
        let names = &mut self.program.names;
        names.iter().position(|known| known == name).unwrap_or_else(|| {
            names.push(name.into());
            names.len() - 1
        }) as u32
    }

    fn list(&mut self, list: impl Into<SlotList>) -> u32 {
        self.program.lists.push(list.into());
        self.program.lists.len() as u32 - 1
    }

    fn refuse(&mut self, notice: Notice) -> Slot {
        self.program.refusals.push(notice);
        self.emit(Op::Refuse { notice: self.program.refusals.len() as u32 - 1 });
        self.plain(PyValue::Nil)
    }
}
