//! Which values a trial may still need at each instruction. Only those belong to a state.

use super::{Bytecode, Code, Op, Slot};
use fixedbitset::FixedBitSet;
use std::cell::OnceCell;
use std::ops::Range;

#[derive(Debug, Default)]
pub struct Liveness {
    /// A bit for each register of the instruction's function, and then one for each changing global variable.
    sets: Vec<FixedBitSet>,
    /// The same as slots, for the instructions that have been asked about.
    slots: Vec<OnceCell<Vec<Slot>>>,
    /// The global variables that a trial may change. The others keep the values that they start with.
    changing: Vec<Slot>,
    /// Those of them that a function uses, and so are always needed.
    pub shared: Vec<Slot>,
}

impl Liveness {
    pub fn of(program: &Bytecode) -> Self {
        let in_functions = written(program, 0..program.module().ops.start);
        let hidden = [program.prints_result.then_some(Slot::OUTPUT), program.reads_input.then_some(Slot::INPUT)];
        let mut changing: Vec<Slot> = hidden.into_iter().flatten().chain(in_functions).collect();
        changing.extend(written(program, program.trial.clone()));
        changing.retain(|slot| slot.is_fixed());
        changing.sort_by_key(|slot| slot.at(0));
        changing.dedup();
        let (shared, changing) = changing.into_iter().partition(|slot| program.fixed[slot.at(0)].is_shared);
        let mut liveness = Self { sets: Vec::new(), slots: vec![OnceCell::new(); program.ops.len()], changing, shared };
        for code in &program.codes {
            let sets = liveness.solve(program, code);
            liveness.sets.extend(sets);
        }
        liveness
    }

    /// What is needed just before an instruction, apart from the shared variables.
    #[inline]
    pub fn before(&self, pc: usize) -> &[Slot] {
        self.slots[pc].get_or_init(|| {
            let registers = self.sets[pc].len() - self.changing.len();
            let slot = |bit: usize| bit.checked_sub(registers).map_or(Slot(bit as i32), |at| self.changing[at]);
            self.sets[pc].ones().map(slot).collect()
        })
    }

    /// The variables that a trial may both read before it sets them, and change.
    pub fn carried(&self, program: &Bytecode) -> Vec<Slot> {
        let written = written(program, program.trial.clone());
        let own =
            self.before(program.trial.start).iter().copied().filter(|slot| slot.is_fixed() || written.contains(slot));
        own.chain(self.shared.iter().copied()).collect()
    }

    fn solve(&self, program: &Bytecode, code: &Code) -> Vec<FixedBitSet> {
        let bit = |slot: &Slot| match slot.is_fixed() {
            true => {
                self.changing.binary_search_by_key(&slot.at(0), |slot| slot.at(0)).ok().map(|at| code.registers + at)
            }
            false => Some(slot.at(0)),
        };
        let bits = |slots: Vec<Slot>| slots.iter().filter_map(bit).collect::<Vec<_>>();
        let operands = program.ops[code.ops.clone()].iter().map(|op| op.operands(&program.lists));
        let operands: Vec<_> = operands.map(|(read, written)| (bits(read), bits(written))).collect();
        let mut live = FixedBitSet::with_capacity(code.registers + self.changing.len());
        let mut sets = vec![live.clone(); code.ops.len()];
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for pc in code.ops.clone().rev() {
                let (read, written) = &operands[pc - code.ops.start];
                let set_at = |pc: Option<usize>| sets.get(pc?.wrapping_sub(code.ops.start));
                let (after_writing, without_writing) = successors(program, pc);
                live.clear();
                set_at(after_writing).inspect(|next| live.union_with(next));
                written.iter().for_each(|&bit| live.remove(bit));
                set_at(without_writing).inspect(|next| live.union_with(next));
                live.extend(read.iter().copied());
                if live != sets[pc - code.ops.start] {
                    sets[pc - code.ops.start].clone_from(&live);
                    has_grown = true;
                }
            }
        }
        sets
    }
}

fn written(program: &Bytecode, ops: Range<usize>) -> Vec<Slot> {
    program.ops[ops].iter().flat_map(|op| op.operands(&program.lists).1).collect()
}

/// Where a trial goes on: with the instruction's results written, and without. Its end leads to the next one's start.
fn successors(program: &Bytecode, pc: usize) -> (Option<usize>, Option<usize>) {
    let mut op = program.ops[pc];
    let target = op.target().map(|target| *target as usize);
    match op {
        Op::Return { .. } | Op::Finish | Op::LeaveLoop => (None, None),
        Op::TrialEnd => (Some(program.trial.start), None),
        Op::Jump { .. } | Op::JumpInTrial { .. } => (target, None),
        _ if target.is_some() => (target, Some(pc + 1)),
        _ => (Some(pc + 1), None),
    }
}
