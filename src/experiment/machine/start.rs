//! The moment at which every trial starts, and the way back to it.

use super::contents::range_length;
use super::{Halt, Machine, Phase, Role};
use crate::experiment::bytecode::{Liveness, Op, Slot, Variable};
use crate::experiment::limits;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Assumption, Id, Kind, Veil};
use crate::input::{Pairs, quoted};
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct StartingPoint {
    pub base: usize,
    pub depth: usize,
    pub liveness: Rc<Liveness>,
    /// The variables that a trial may read and then change: their places in the stack, names and values.
    pub carried: Vec<(usize, u32, PyValue)>,
    /// The global variables and constants.
    pub constants: Rc<[PyValue]>,
    /// What each of a script's questions holds before the first trial.
    pub shapes: Vec<PyValue>,
    /// Whether each object has one reference only.
    pub is_unshared: Rc<[bool]>,
    /// The names and values with which a script's loop was reached.
    pub context: Pairs,
    /// A plain program leaves nothing to the next trial, which is a new run of it.
    pub is_fresh_run: bool,
}

impl Machine {
    #[inline(always)]
    pub fn is_in_trial(&self) -> bool {
        !matches!(self.phase, Phase::SetUp { .. })
    }

    pub(super) fn consider_loop(&mut self, least: u16, cursor: Slot, offer: u32) {
        let passes = match self.stack.get(cursor.at(self.base)..cursor.at(self.base) + 3) {
            Some(&[Int(stop), Int(start), Int(step)]) if least > 0 => range_length(start, stop, step),
            _ => 0,
        };
        self.offered = (passes >= least.into()).then_some(offer);
    }

    /// Ends the set-up, whose state is from now on the start of each trial.
    pub fn settle(&mut self) -> Result<(), Halt> {
        let program = Rc::clone(&self.program);
        if self.callbacks > 0 {
            return Err(error!("leaves-loop").into());
        }
        self.pc = program.trial.start;
        let liveness = Rc::new(Liveness::of(&program));
        let context = program.context.iter().filter_map(|&variable| self.in_words(variable)).collect();
        self.ask_questions()?;
        for &index in &program.indices {
            self.forget(index);
        }
        // What the registers no longer need would pass for second references.
        let live: Vec<_> = liveness.before(self.pc).iter().map(|slot| slot.at(self.base)).collect();
        self.stack.truncate(self.top());
        (program.fixed.len()..self.stack.len()).filter(|at| !live.contains(at)).for_each(|at| self.stack[at] = Unbound);
        self.stack[Slot::OUTPUT.at(0)] = Nil;
        let roots = [&self.stack[..], &self.start.shapes].concat();
        let references = self.heap.references(&roots);
        self.heap.collect_garbage(&roots);
        let carried = liveness
            .carried(&program)
            .into_iter()
            .map(|slot| (slot.at(self.base), program.name_of(slot, self.pc).unwrap_or_default(), self.get(slot)));
        self.start = StartingPoint {
            base: self.base,
            depth: self.callers.len(),
            context,
            carried: carried.collect(),
            constants: self.stack[..program.fixed.len()].into(),
            liveness,
            shapes: std::mem::take(&mut self.start.shapes),
            is_unshared: (0..self.heap.extent() as Id).map(|id| references(id) == 1).collect(),
            is_fresh_run: matches!(program.ops[program.trial.end - 1], Op::Finish),
        };
        self.heap.freeze();
        self.phase = Phase::Simulating;
        Ok(())
    }

    fn in_words(&mut self, Variable { name, slot, is_cell }: Variable) -> Option<(String, String)> {
        let value = if is_cell { self.heap[self.get(slot).id()?].items[0] } else { self.get(slot) };
        let text = self.heap.is_simple(value).then(|| self.repr(value).ok())??;
        Some((self.program.name(name).into(), quoted(&text)))
    }

    /// A question's own variable is veiled, so that reading it by any other name is found out.
    fn ask_questions(&mut self) -> Result<(), Halt> {
        for question in &Rc::clone(&self.program).questions {
            let value = self.forget(question.variable);
            let role = match (question.depth, value) {
                (0, Ref(Kind::List, _)) => Role::Items,
                (0, _) => Role::Counter,
                _ => Role::Table,
            };
            let shape =
                self.copy_and_veil(value, question.depth.max(1), Assumption::Independent(question.variable.name))?;
            self.start.shapes.push(shape);
            self.questions.push((self.program.name(question.variable.name).into(), role));
        }
        Ok(())
    }

    /// Gives the value that the variable had.
    fn forget(&mut self, Variable { name, slot, is_cell }: Variable) -> PyValue {
        let place = match self.get(slot) {
            Ref(Kind::Cell, cell) if is_cell => &mut self.heap.edit(cell).items[0],
            _ => &mut self.stack[slot.at(self.base)],
        };
        std::mem::replace(place, Veiled(Assumption::Independent(name)))
    }

    /// Two counters that are one object, as in `[[0] * 6] * 6`, stop at the veil.
    fn copy_and_veil(&mut self, value: PyValue, depth: usize, assumption: Assumption) -> Result<PyValue, Halt> {
        let Ref(kind, id) = value else { return Ok(value) };
        if depth == 0 || !(kind == Kind::List || kind.is_dict()) {
            return Ok(value);
        }
        let copy = self.heap.copy(self.unveiled(id)?);
        self.heap.edit(id).veil = Veil::Everything(assumption);
        for at in 0..self.heap[copy].items.len() {
            self.heap.edit(copy).items[at] = self.copy_and_veil(self.heap[copy].items[at], depth - 1, assumption)?;
        }
        Ok(Ref(kind, copy))
    }

    /// Goes back to the start, with a whole allowance.
    #[inline(always)]
    pub fn restart(&mut self) {
        self.heap.reset();
        self.start.carried.iter().for_each(|&(at, _, value)| self.stack[at] = value);
        self.callers.truncate(self.start.depth);
        (self.pc, self.base, self.callbacks, self.result_bytes) = (self.program.trial.start, self.start.base, 0, 0);
        if !self.results.is_empty() {
            self.results.clear();
        }
        self.small_results.clear();
        self.refuel();
    }

    #[inline(always)]
    pub(super) fn end_trial(&mut self) -> Halt {
        if self.steps > limits::TRIAL_STEPS {
            return Halt::Unfinished;
        }
        if self.program.prints_result
            && let Err(halt) = self.record_printed()
        {
            return halt;
        }
        if self.is_surely_as_at_start() { Halt::End } else { self.compare_with_start().err().unwrap_or(Halt::End) }
    }

    /// The end of the module, or a call of `exit`.
    pub fn exit(&mut self) -> Halt {
        match self.is_in_trial() {
            true if self.start.is_fresh_run => self.end_trial(),
            true => error!("leaves-loop").into(),
            false => Halt::End,
        }
    }

    /// The places in the stack whose values the trial may still need, each with its slot and instruction.
    #[inline]
    pub fn each_live(&self, mut visit: impl FnMut(usize, Slot, usize)) {
        for caller in &self.callers[self.start.depth..] {
            let result = if let Op::Call { to, .. } = self.program.ops[caller.pc] { Some(to) } else { None };
            let needed = self.start.liveness.before(caller.pc + 1).iter().filter(|&&slot| Some(slot) != result);
            needed.for_each(|&slot| visit(slot.at(caller.base), slot, caller.pc));
        }
        let needed = self.start.liveness.before(self.pc).iter().chain(&self.start.liveness.shared);
        needed.for_each(|&slot| visit(slot.at(self.base), slot, self.pc));
    }

    /// How often the trial still refers to each of the objects that it has made.
    pub fn live_references(&self) -> impl Fn(Id) -> u8 + use<> {
        let mut roots = Vec::new();
        self.each_live(|at, _, _| roots.push(self.stack[at]));
        let references = self.heap.references(&roots);
        // A built-in function that is waiting may hold more.
        let is_complete = self.callbacks == 0;
        move |id| if is_complete { references(id) } else { u8::MAX }
    }
}
