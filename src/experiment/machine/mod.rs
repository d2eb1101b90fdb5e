//! The interpreter. It runs a program's set-up, its simulated trials, and each branch that the solver follows.

mod added;
mod arithmetic;
mod calls;
mod carry;
mod chance;
mod comparing;
mod contents;
mod errors;
mod formatting;
mod glance;
mod indexing;
mod iterating;
mod operators;
mod printed;
mod quick;
mod results;
mod run;
mod showing;
mod sketching;
mod start;
mod stream;
mod tables;

pub use crate::findings::Role;
pub use arithmetic::{MOST_EXPONENT, Number, read_decimal};
pub use chance::{DrawKind, DrawMade, Walk, after_draws};
pub use printed::NEW_LINE;
pub use results::{CounterTerms, Emission, SmallEmission, UNCOUNTED};
pub use stream::TrialStream;

use super::bytecode::{Bytecode, Compiled, Slot};
use super::limits;
use super::reductions::{Assumptions, Reductions};
use super::values::{Assumption, Heap, PyValue};
use crate::message::Notice;
use std::rc::Rc;

/// Why the machine has stopped. `Machine::pc` says where.
#[derive(Debug)]
pub enum Halt {
    /// The trial or the module has ended.
    End,
    /// The set-up has reached the trial of this offered loop.
    AtTrial(u32),
    /// The set-up has made a draw where none may be.
    Drew,
    /// The solver may take a state here.
    Pause,
    Error(Box<Notice>),
    /// Something has grown past a limit of Kocka's, which is no fault in Python.
    TooLarge(Box<Notice>),
    /// The trial has used up its steps, its work or its depth of calls.
    Unfinished,
    Observed(Assumption),
    /// A label was compared with this number of its range.
    Pinned(u32, i64),
    /// More of what one trial leaves to the next has been forgotten, or a counter's mark has moved. The trial must
    /// be run again.
    Learned,
    /// A number that has no exact value was used.
    Inexact,
    /// One draw has more cases than the solver could hold.
    TooWide,
}

pub type Flow<T = PyValue> = Result<T, Halt>;

impl From<Notice> for Halt {
    #[cold]
    fn from(error: Notice) -> Self {
        Self::Error(error.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// Before the first trial. With `may_draw` it is only a search for the trial's loop.
    SetUp {
        may_draw: bool,
    },
    Simulating,
    /// The same, but slowly and with a log of the draws.
    Watching,
    /// The same again, but a shuffled card is logged when it is looked at, which is when the solver draws it.
    Tracing,
    Solving,
}

/// A call that waits for its result.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub pc: usize,
    pub base: usize,
    /// What tail calls have promised to add to the result.
    pub pending: PyValue,
    /// The caller is a built-in function, which waits on the host's stack.
    pub is_native: bool,
}

#[derive(Clone)]
pub struct Machine {
    pub program: Rc<Bytecode>,
    pub heap: Heap,
    /// The global variables and constants, and then each call's registers.
    pub stack: Vec<PyValue>,
    pub callers: Vec<Caller>,
    pub pc: usize,
    pub base: usize,
    pub phase: Phase,
    /// How many callers are native.
    pub callbacks: u32,
    /// The built-in function that is running.
    pub native: u16,

    pub steps: u64,
    /// Up to here a step needs no attention.
    quiet_steps: u64,
    pub work_limit: u64,
    next_collection: usize,
    /// The depth and position of the outermost loop that has passed lately.
    pub outermost_loop: Option<(usize, usize)>,

    pub stream: TrialStream,
    pub walk: Walk,
    pub assumptions: Assumptions,

    input: Rc<[String]>,
    offered: Option<u32>,
    pub start: start::StartingPoint,
    pub questions: Vec<(String, Role)>,
    pub results: Vec<Emission>,
    pub small_results: Vec<SmallEmission>,
    result_bytes: usize,
    /// The number of the question `result`.
    only_question: Option<u32>,
}

impl Machine {
    /// Ready to run the module.
    pub fn new((program, heap): Compiled, input: &str, reductions: Reductions, may_draw: bool) -> Self {
        let mut stack: Vec<_> = program.fixed.iter().map(|fixed| fixed.initial).collect();
        let base = stack.len();
        stack.resize(base + program.module().registers, PyValue::Unbound);
        let mut machine = Self {
            pc: program.module().ops.start,
            program: program.into(),
            heap,
            stack,
            callers: Vec::new(),
            base,
            phase: Phase::SetUp { may_draw },
            callbacks: 0,
            native: 0,
            steps: 0,
            quiet_steps: 0,
            work_limit: 0,
            next_collection: 0,
            outermost_loop: None,
            stream: TrialStream::of(0, 0),
            walk: Walk::default(),
            assumptions: Assumptions::new(reductions),
            input: input.lines().map(String::from).collect(),
            offered: None,
            start: Default::default(),
            questions: Vec::new(),
            results: Vec::new(),
            small_results: Vec::new(),
            result_bytes: 0,
            only_question: None,
        };
        machine.heap.freeze();
        machine.refuel();
        machine
    }

    #[inline(always)]
    pub fn get(&self, slot: Slot) -> PyValue {
        self.stack[slot.at(self.base)]
    }

    #[inline(always)]
    pub fn set(&mut self, slot: Slot, value: PyValue) {
        self.stack[slot.at(self.base)] = value;
    }

    #[inline(always)]
    pub fn is_solving(&self) -> bool {
        self.phase == Phase::Solving
    }

    #[inline(always)]
    pub fn spend(&self, work: usize) -> Flow<()> {
        self.heap.spend(work);
        if self.heap.work.get() > self.work_limit { Err(Halt::Unfinished) } else { Ok(()) }
    }

    /// Before a list, a set, a dict or a text grows to this length.
    #[inline(always)]
    pub fn check_length(&self, length: usize) -> Flow<()> {
        if length > limits::LENGTH {
            return Err(errors::too_large(error!("too-long", limit = limits::LENGTH)));
        }
        if self.heap.bytes > limits::HEAP_BYTES {
            return Err(errors::out_of_memory());
        }
        self.spend(1)
    }

    pub fn input_line(&self, line: usize) -> Option<String> {
        self.input.get(line).cloned()
    }
}
