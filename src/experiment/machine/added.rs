//! The results of a script's trial: what it adds to the script's variables.

use super::errors::unknown_name;
use super::{Flow, Halt, Machine, Role};
use crate::experiment::bytecode::SlotList;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Assumption, Id, Kind};
use ruff_python_ast::UnaryOp;

impl Machine {
    #[inline(always)]
    pub(super) fn record_added(
        &mut self,
        question: u32,
        keys: &SlotList,
        amount: PyValue,
        is_negative: bool,
    ) -> Flow<()> {
        let is_number =
            |list: Id, at: i64| matches!(usize::try_from(at).map(|at| self.heap[list].items.get(at)), Ok(Some(Int(_))));
        match (self.start.shapes[question as usize], &keys.slots[..], amount) {
            _ if is_negative => {}
            (Int(_), [], Int(_)) => return self.emit(question, amount, Int(1)),
            (Ref(Kind::List, list), &[key], Int(_))
                if let Int(at) = self.get(key)
                    && is_number(list, at)
                    && !self.program.questions[question as usize].makes_keys =>
            {
                return self.emit(question, Int(at), amount);
            }
            _ => {}
        }
        self.record_any(question, &self.values_of(keys), amount, is_negative)
    }

    fn record_any(&mut self, question: u32, keys: &[PyValue], amount: PyValue, is_negative: bool) -> Flow<()> {
        let (name, shape) =
            (self.program.questions[question as usize].variable.name, self.start.shapes[question as usize]);
        let is_amount = amount.is_number() || amount.is_counted();
        let amount = if is_negative { self.operate_on_one(UnaryOp::USub, amount)? } else { amount };
        match self.questions[question as usize].1 {
            _ if let Foreign(_) = shape => self.seen(shape).map(drop),
            _ if matches!(shape, Unbound) => Err(unknown_name(self.program.name(name))),
            Role::Items if !is_negative => {
                let items = self.as_bag(amount)?;
                (0..self.heap[items].items.len())
                    .try_for_each(|at| self.emit(question, self.heap[items].items[at], Int(1)))
            }
            Role::Counter if shape.is_number() && is_amount => {
                self.emit(question, amount.small().map_or(amount, Int), Int(1))
            }
            Role::Counter if shape.is_number() => Err(self.wrong_operands("+", shape, amount)),
            Role::Table if self.seen(amount)?.is_number() => {
                self.counted_key(question, keys).and_then(|key| self.emit(question, key, amount))
            }
            _ => Err(Halt::Observed(Assumption::Independent(name))),
        }
    }

    /// Fails as the script's own addition would, and names an item of a list by its place from the start.
    fn counted_key(&mut self, question: u32, keys: &[PyValue]) -> Flow {
        let (asked, mut shape) = (&self.program.questions[question as usize], self.start.shapes[question as usize]);
        let (name, makes_keys, mut path) =
            (asked.variable.name, asked.makes_keys, super::calls::Operands::from_iter(keys.iter().copied()));
        for (depth, key) in path.iter_mut().enumerate() {
            let is_last = depth + 1 == keys.len();
            shape = match shape {
                Ref(Kind::List, id) if !(is_last && makes_keys) => {
                    let at = self.index(*key, self.heap[id].items.len() as u64)?;
                    *key = Int(at as i64);
                    self.heap[id].items[at as usize]
                }
                Ref(kind, id) if kind.is_dict() => {
                    let is_open = is_last && (makes_keys || kind == Kind::Counter);
                    match (*key, self.heap[id].link) {
                        (Ref(Kind::Sum, _), factory) if is_open || (is_last && matches!(factory, Native(_))) => Int(0),
                        _ if let Some(value) = self.lookup(id, *key)? => value,
                        _ if is_open => Int(0),
                        (_, factory) if !factory.is_absent() => self.call_back(factory, &[])?,
                        _ => return Err(self.missing_key(*key)),
                    }
                }
                _ => return Err(Halt::Observed(Assumption::Independent(name))),
            };
        }
        match path[..] {
            _ if !shape.is_number() => Err(Halt::Observed(Assumption::Independent(name))),
            [key] => Ok(key),
            _ => Ok(self.heap.make(Kind::Tuple, &path)),
        }
    }
}
