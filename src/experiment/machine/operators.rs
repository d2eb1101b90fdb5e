//! What each operator does with each kind of value.

use super::{Flow, Halt, Machine};
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Id, Kind};
use ruff_python_ast::Operator::{self, *};
use ruff_python_ast::UnaryOp;

impl Machine {
    #[inline(never)]
    pub fn operate(&mut self, operator: Operator, in_place: bool, a: PyValue, b: PyValue) -> Flow {
        let result = match (operator, a, b) {
            _ if a.is_number() && b.is_number() => return self.arithmetic(operator, a, b),
            _ if let Some(sum) = self.operate_on_counters(operator, a, b) => return Ok(sum),
            (Add, Ref(Kind::Str | Kind::Worded, _), Ref(Kind::Str | Kind::Worded, _)) => {
                return self.concatenate(&[a, b]);
            }
            (Mod, Ref(Kind::Str, template), _) => return self.percent_format(template, b),
            (Add, Ref(Kind::List, list), _) if in_place => return self.extend(list, b).map(|()| a),
            (Add, Ref(kind @ (Kind::List | Kind::Tuple), first), Ref(other, _)) if kind == other => {
                let joined = self.heap.copy(self.unveiled(first)?);
                self.extend(joined, b)?;
                Ref(kind, joined)
            }
            (Mult, Ref(kind @ (Kind::List | Kind::Tuple | Kind::Str), id), times)
            | (Mult, times, Ref(kind @ (Kind::List | Kind::Tuple | Kind::Str), id))
                if times.type_name() == "int" || times.small().is_some() =>
            {
                let repeated = self.repeat(kind, id, self.count(times)?)?;
                self.replacing(a, repeated, in_place)
            }
            (BitOr | BitAnd | BitXor | Sub, Ref(x, _), Ref(y, _))
                if [x, y].iter().all(|kind| matches!(kind, Kind::Set | Kind::Keys | Kind::Items)) =>
            {
                let set = self.combine_sets(operator, a, b)?;
                self.replacing(a, Ref(Kind::Set, set), in_place)
            }
            (Add | Sub | BitOr | BitAnd, Ref(Kind::Counter, x), Ref(Kind::Counter, y)) => {
                let counter = self.combine_counters(operator, x, y)?;
                self.replacing(a, Ref(Kind::Counter, counter), in_place)
            }
            (BitOr, Ref(kind, id), Ref(other, right)) if kind.is_dict() && other.is_dict() => {
                let merged = if in_place { id } else { self.heap.copy(self.unveiled(id)?) };
                self.update(merged, b)?;
                match (kind, other) {
                    _ if in_place => a,
                    (Kind::DefaultDict, _) => Ref(kind, merged),
                    (_, Kind::DefaultDict) => {
                        self.heap.edit(merged).link = self.heap[right].link;
                        Ref(other, merged)
                    }
                    _ => Ref(Kind::Dict, merged),
                }
            }
            (Add | Sub | Mult | Div, Ref(Kind::Real, real), number) if number.is_number() => {
                return self.transform(real, operator, number);
            }
            (Add | Mult, number, Ref(Kind::Real, real)) if number.is_number() => {
                return self.transform(real, operator, number);
            }
            (Sub, number, Ref(Kind::Real, _)) if number.is_number() => {
                let negated = self.operate(Mult, false, b, Int(-1))?;
                return self.operate(Add, false, negated, number);
            }
            _ => return Err(self.wrong_operands(operator.as_str(), a, b)),
        };
        Ok(self.sited(result))
    }

    /// `a op= b` changes a list, a set or a counter itself.
    pub fn replacing(&mut self, old: PyValue, new: PyValue, in_place: bool) -> PyValue {
        match (old, new) {
            (Ref(kind, old_id), Ref(other, new_id)) if in_place && kind == other && kind.has_identity() => {
                self.clear(old_id);
                self.heap.append_all(old_id, new_id);
                self.heap.edit(old_id).veil = self.heap[new_id].veil;
                old
            }
            _ => new,
        }
    }

    fn repeat(&mut self, kind: Kind, id: Id, times: i64) -> Flow {
        let length =
            if kind == Kind::Str { self.heap.text(id).len() } else { self.heap[self.unveiled(id)?].items.len() };
        let times = if length == 0 { 0 } else { times.clamp(0, i32::MAX.into()) as usize };
        self.check_length(length.saturating_mul(times))?;
        if kind == Kind::Str {
            return Ok(self.heap.make_text(&self.heap.text(id).repeat(times)));
        }
        let repeated = self.heap.copy(id);
        self.heap.count_items(length * times);
        let items = &mut self.heap.edit(repeated).items;
        while items.len() < length * times {
            items.extend_from_within(..items.len().min(length * times - items.len()));
        }
        items.truncate(length * times);
        Ok(Ref(kind, repeated))
    }

    /// Scales or shifts the solver's `random()`.
    fn transform(&mut self, real: Id, operator: Operator, number: PyValue) -> Flow {
        if let Float(_) = number {
            return Err(Halt::Inexact);
        }
        let [interval, mut scale, shift] = [0, 1, 2].map(|part| self.heap[real].items[part]);
        if matches!(operator, Mult | Div) {
            scale = self.arithmetic(operator, scale, number)?;
        }
        let shift = self.arithmetic(operator, shift, number)?;
        if self.truth(scale)? {
            return Ok(self.heap.make(Kind::Real, &[interval, scale, shift]));
        }
        Ok(self.heap.make_number(Kind::Decimal, self.heap.exact(shift).unwrap_or_default()))
    }

    pub fn operate_on_one(&mut self, operator: UnaryOp, a: PyValue) -> Flow {
        let is_number = a.is_number() || a.is_counted() || a.of(Kind::Real).is_some();
        match operator {
            UnaryOp::Not => Ok(Bool(!self.truth(a)?)),
            UnaryOp::USub if is_number => self.operate(Mult, false, a, Int(-1)),
            UnaryOp::UAdd if is_number => self.operate(Mult, false, a, Int(1)),
            UnaryOp::USub | UnaryOp::UAdd if a.of(Kind::Counter).is_some() => {
                let empty = self.heap.make(Kind::Counter, &[]);
                self.operate(if operator == UnaryOp::USub { Sub } else { Add }, false, empty, a)
            }
            UnaryOp::Invert if matches!(a.type_name(), "int" | "bool") => self.operate(Sub, false, Int(-1), a),
            _ => Err(self.blame(&[a], error!("wrong-type", function = operator.as_str(), found = a.type_name()))),
        }
    }
}
