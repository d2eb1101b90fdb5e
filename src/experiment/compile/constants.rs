//! Literals, and the few expressions of them that are worked out at once.

use super::Compiler;
use crate::experiment::bytecode::{Fixed, Slot};
use crate::experiment::machine::read_decimal;
use crate::experiment::values::{Kind, PyValue};
use crate::math::IBig;
use dashu_ratio::RBig;
use ruff_python_ast::{Expr, Number, Operator, UnaryOp};

impl Compiler<'_> {
    /// Equal constants are one object, so that states which hold them are equal too.
    fn intern(&mut self, key: String, make: impl FnOnce(&mut Self) -> PyValue) -> Slot {
        if let Some(&slot) = self.constants.get(&key) {
            return slot;
        }
        let initial = make(self);
        self.program.fixed.push(Fixed { initial, name: None, is_shared: false });
        let slot = Slot::fixed(self.program.fixed.len() - 1);
        self.constants.insert(key, slot);
        slot
    }

    /// A constant that needs no heap.
    pub(super) fn plain(&mut self, value: PyValue) -> Slot {
        self.intern(format!("{value:?}"), |_| value)
    }

    pub(super) fn text(&mut self, text: &str) -> Slot {
        self.intern(format!("'{text}"), |this| this.heap.make_text(text))
    }

    pub(super) fn constant(&mut self, expression: &Expr) -> Option<Slot> {
        Some(match expression {
            Expr::NoneLiteral(_) | Expr::EllipsisLiteral(_) => self.plain(PyValue::Nil),
            Expr::BooleanLiteral(truth) => self.plain(PyValue::Bool(truth.value)),
            Expr::StringLiteral(text) => self.text(text.value.to_str()),
            Expr::Tuple(tuple) => self.constant_tuple(&tuple.elts)?,
            _ => match self.number(expression)? {
                (number, true) => {
                    self.intern(format!("{number}."), |this| this.heap.make_number(Kind::Decimal, number))
                }
                (number, false) => self.intern(number.to_string(), |this| this.heap.make_integer(number.trunc())),
            },
        })
    }

    pub(super) fn constant_tuple(&mut self, items: &[Expr]) -> Option<Slot> {
        self.constant_of(Kind::Tuple, items)
    }

    /// Only for a test by `in`, which equal items do not disturb.
    pub(super) fn constant_set(&mut self, items: &[Expr]) -> Option<Slot> {
        self.constant_of(Kind::Set, items)
    }

    pub(super) fn constant_slice(&mut self, ends: [Slot; 3]) -> Option<Slot> {
        let is_constant = |end: &Slot| {
            end.is_fixed()
                && matches!(
                    self.program.fixed[end.at(0)],
                    Fixed { name: None, initial: PyValue::Nil | PyValue::Int(_), .. }
                )
        };
        ends.iter().all(is_constant).then(|| self.holding(Kind::Slice, &ends))
    }

    fn constant_of(&mut self, kind: Kind, items: &[Expr]) -> Option<Slot> {
        let slots: Vec<Slot> = items.iter().map(|item| self.constant(item)).collect::<Option<_>>()?;
        Some(self.holding(kind, &slots))
    }

    fn holding(&mut self, kind: Kind, slots: &[Slot]) -> Slot {
        let items: Vec<PyValue> = slots.iter().map(|slot| self.program.fixed[slot.at(0)].initial).collect();
        self.intern(format!("{kind:?}{slots:?}"), |this| this.heap.make(kind, &items))
    }

    /// A number such as `-1`, `0.3` or `1/6`, and whether it is a decimal.
    fn number(&self, expression: &Expr) -> Option<(RBig, bool)> {
        match expression {
            Expr::NumberLiteral(literal) => {
                let digits = self.source.text_of(literal).replace('_', "").to_lowercase();
                match literal.value {
                    Number::Int(_) => Some((IBig::from_str_with_radix_prefix(&digits).ok()?.0.into(), false)),
                    Number::Float(_) => Some((read_decimal(&digits)?, true)),
                    Number::Complex { .. } => None,
                }
            }
            Expr::UnaryOp(negated) if negated.op == UnaryOp::USub && negated.operand.is_number_literal_expr() => {
                self.number(&negated.operand).map(|(number, is_decimal)| (-number, is_decimal))
            }
            Expr::BinOp(ratio) if ratio.op == Operator::Div && ratio.left.is_number_literal_expr() => {
                let total = self.number(&ratio.right).filter(|(total, _)| !total.is_zero())?.0;
                Some((self.number(&ratio.left)?.0 / total, true))
            }
            _ => None,
        }
    }
}
