//! The instructions. They name their operands, so a line of Python is two or three of them.

use crate::experiment::values::Kind;
use ruff_python_ast::{CmpOp, ConversionFlag, Operator, UnaryOp};
use std::cmp::Ordering;

/// A register of the current call, or, when negative, a global variable or a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot(pub i32);

/// The position of an instruction. While a function is being compiled, it is the number of a label.
pub type Target = u32;

/// A cursor takes three registers: a source, a position and one more value.
pub const CURSOR_SLOTS: i32 = 3;

impl Slot {
    /// What a plain program has printed, and how many lines of the input have been read.
    pub const OUTPUT: Self = Self::fixed(0);
    pub const INPUT: Self = Self::fixed(1);

    pub const fn fixed(index: usize) -> Self {
        Self(!(index as i32))
    }

    pub fn is_fixed(self) -> bool {
        self.0 < 0
    }

    /// Its place in the stack, whose first values are the fixed ones.
    #[inline(always)]
    pub fn at(self, base: usize) -> usize {
        if self.0 < 0 { !self.0 as usize } else { base + self.0 as usize }
    }
}

/// `list` is a position in `Bytecode::lists`, and `name` one in `Bytecode::names`.
#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub enum Op {
    Move { to: Slot, a: Slot },
    /// Fails if the variable has no value.
    Check { a: Slot, name: u32 },
    Unbind { to: Slot },
    NewCell { to: Slot, a: Slot },
    LoadCell { to: Slot, a: Slot },
    StoreCell { cell: Slot, a: Slot },

    Add { in_place: bool, to: Slot, a: Slot, b: Slot },
    Binary { operator: Operator, in_place: bool, to: Slot, a: Slot, b: Slot },
    Unary { operator: UnaryOp, to: Slot, a: Slot },
    Compare { test: CmpOp, to: Slot, a: Slot, b: Slot },

    Jump { target: Target },
    JumpIf { when: bool, a: Slot, target: Target },
    /// Two integers make it jump if their order is among `orders`.
    JumpCompare { test: CmpOp, when: bool, orders: u8, a: Slot, b: Slot, target: Target },
    /// A step: the start of a loop's pass or of a call, which costs this much work.
    Pass { cost: u32 },

    Build { kind: Kind, to: Slot, list: u32 },
    /// Adds an item to a list or a set.
    Collect { into: Slot, a: Slot },
    Extend { into: Slot, a: Slot },
    /// `is_adding` marks the read within `a[key] += …`.
    GetItem { is_adding: bool, to: Slot, a: Slot, key: Slot },
    SetItem { into: Slot, key: Slot, a: Slot },
    DeleteItem { into: Slot, key: Slot },
    Attribute { to: Slot, a: Slot, name: u32 },
    /// Writes the registers of the list, of which the starred one takes the rest.
    Unpack { a: Slot, list: u32 },
    Format { conversion: ConversionFlag, to: Slot, a: Slot, spec: Slot },

    Iterate { any_order: bool, cursor: Slot, a: Slot },
    /// Starts a cursor on `range(a, b)`.
    CountFrom { cursor: Slot, a: Slot, b: Slot },
    /// Jumps, unless the cursor is at its end.
    Next { cursor: Slot, to: Slot, target: Target },

    Closure { to: Slot, code: u32, list: u32 },
    Generate { to: Slot, callee: Slot, a: Slot },
    Call { to: Slot, callee: Slot, list: u32 },
    CallNative { native: u16, to: Slot, list: u32 },
    /// The receiver is the first of the list.
    CallMethod { to: Slot, name: u32, list: u32 },
    /// These six are calls too, but so common that they have instructions of their own.
    CallOnOne { native: u16, to: Slot, a: Slot },
    CallMethodOnOne { to: Slot, name: u32, receiver: Slot, a: Slot },
    Append { into: Slot, a: Slot },
    Print { a: Slot },
    Random { to: Slot },
    RandInt { to: Slot, a: Slot, b: Slot },
    /// Replaces the current call, whose result gains `addend`. Where it cannot, the ordinary call follows.
    /// If the call is a statement, the callee must be one that only returns None.
    TailCall { is_statement: bool, callee: Slot, list: u32, addend: Slot },
    Return { a: Slot },
    Yield { a: Slot },

    /// `max` or `min` of two, of which the first may be missing; and the check that a fold had an item.
    KeepBest { is_max: bool, to: Slot, a: Slot, b: Slot },
    CheckBest { is_max: bool, a: Slot },

    /// These four act only while a loop goes through items whose order is forgotten.
    AddsNumber { a: Slot },
    Disorder { appends: bool, a: Slot },
    ForgetLast { cursor: Slot, variable: Slot },
    JumpIfUnordered { target: Target },

    Refuse { notice: u32 },
    Fail { is_assertion: bool, a: Slot },

    /// Takes the loop for the trial if its cursor has at least this many passes.
    OfferLoop { least: u16, cursor: Slot, offer: u32 },
    TrialStart { offer: u32 },
    TrialEnd,
    LeaveLoop,
    JumpInTrial { target: Target },
    /// Adds to a script's question, under the keys of the list.
    Record { question: u16, is_negative: bool, list: u32, a: Slot },
    Returned { a: Slot },
    /// The end of the module.
    Finish,
}

/// The operands of a call, a collection or an unpacking.
#[derive(Clone, Debug, Default)]
pub struct SlotList {
    pub slots: Vec<Slot>,
    /// The names of the last ones.
    pub keywords: Vec<String>,
    /// The positions of those with a star.
    pub starred: Vec<usize>,
}

impl SlotList {
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.keywords.is_empty() && self.starred.is_empty()
    }
}

impl From<Vec<Slot>> for SlotList {
    fn from(slots: Vec<Slot>) -> Self {
        Self { slots, ..Self::default() }
    }
}

/// A bit each for less, equal and greater, where the test holds of two numbers. Other tests have none.
#[inline(always)]
pub fn orders_of(test: CmpOp) -> u8 {
    match test {
        CmpOp::Lt => 0b001,
        CmpOp::Eq => 0b010,
        CmpOp::LtE => 0b011,
        CmpOp::Gt => 0b100,
        CmpOp::NotEq => 0b101,
        CmpOp::GtE => 0b110,
        CmpOp::Is | CmpOp::IsNot | CmpOp::In | CmpOp::NotIn => 0,
    }
}

#[inline(always)]
pub fn is_among(orders: u8, order: Ordering) -> bool {
    orders >> (order as i8 + 1) & 1 == 1
}

impl Op {
    pub fn jump_compare(test: CmpOp, when: bool, a: Slot, b: Slot, target: Target) -> Self {
        let orders = if when || orders_of(test) == 0 { orders_of(test) } else { orders_of(test) ^ 0b111 };
        Self::JumpCompare { test, when, orders, a, b, target }
    }

    pub fn target(&mut self) -> Option<&mut Target> {
        match self {
            Self::Jump { target }
            | Self::JumpIf { target, .. }
            | Self::JumpCompare { target, .. }
            | Self::Next { target, .. }
            | Self::JumpIfUnordered { target }
            | Self::JumpInTrial { target } => Some(target),
            _ => None,
        }
    }

    /// What it reads, and what it overwrites.
    pub fn operands(self, lists: &[SlotList]) -> (Vec<Slot>, Vec<Slot>) {
        use Op::*;
        let with = |list: u32, more: &[Slot]| [&lists[list as usize].slots[..], more].concat();
        let whole = |cursor: Slot| (0..CURSOR_SLOTS).map(|part| Slot(cursor.0 + part)).collect();
        match self {
            Move { to, a } | NewCell { to, a } | LoadCell { to, a } => (vec![a], vec![to]),
            Unary { to, a, .. } | Attribute { to, a, .. } => (vec![a], vec![to]),
            Add { to, a, b, .. } | Binary { to, a, b, .. } | Compare { to, a, b, .. } => (vec![a, b], vec![to]),
            RandInt { to, a, b } | GetItem { to, a, key: b, .. } => (vec![a, b], vec![to]),
            Format { to, a, spec: b, .. } | Generate { to, a, callee: b } => (vec![a, b], vec![to]),
            KeepBest { to, a, b, .. } | CallMethodOnOne { to, receiver: a, a: b, .. } => (vec![a, b], vec![to]),
            CallOnOne { to, a, .. } => (vec![a], vec![to]),
            Append { into, a } => (vec![into, a], vec![]),
            Unbind { to } | Random { to } => (vec![], vec![to]),
            Check { a, .. } | JumpIf { a, .. } | Return { a } | Yield { a } | CheckBest { a, .. } => (vec![a], vec![]),
            Print { a } | AddsNumber { a } | Disorder { a, .. } | Fail { a, .. } | Returned { a } => (vec![a], vec![]),
            StoreCell { cell: a, a: b } | JumpCompare { a, b, .. } => (vec![a, b], vec![]),
            Collect { into, a } | Extend { into, a } | DeleteItem { into, key: a } => (vec![into, a], vec![]),
            SetItem { into, key, a } => (vec![into, key, a], vec![]),
            Build { to, list, .. } | Closure { to, list, .. } => (with(list, &[]), vec![to]),
            CallNative { to, list, .. } | CallMethod { to, list, .. } => (with(list, &[]), vec![to]),
            Call { to, callee, list } => (with(list, &[callee]), vec![to]),
            TailCall { callee, list, addend, .. } => (with(list, &[callee, addend]), vec![]),
            Record { list, a, .. } => (with(list, &[a]), vec![]),
            Unpack { a, list } => (vec![a], with(list, &[])),
            Iterate { cursor, a, .. } => (vec![a], whole(cursor)),
            CountFrom { cursor, a, b } => (vec![a, b], whole(cursor)),
            Next { cursor, to, .. } => (whole(cursor), vec![to]),
            ForgetLast { cursor, .. } => (vec![Slot(cursor.0 + 2)], vec![]),
            Jump { .. } | JumpIfUnordered { .. } | JumpInTrial { .. } | Pass { .. } | Refuse { .. } => (vec![], vec![]),
            OfferLoop { .. } | TrialStart { .. } | TrialEnd | LeaveLoop | Finish => (vec![], vec![]),
        }
    }
}
