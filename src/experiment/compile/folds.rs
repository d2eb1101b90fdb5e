//! The reduction that works out `sum` and its like as the items come, so that no state holds their list.

use super::Compiler;
use super::comprehensions::{Clauses, Collection};
use crate::experiment::bytecode::{Op, Slot};
use crate::experiment::library::CHOICES;
use crate::experiment::values::PyValue;
use ruff_python_ast::{Comprehension, Expr, Operator};

impl<'a> Compiler<'a> {
    /// `function(items)` without the list in between, where that is the same.
    pub(super) fn consume(&mut self, function: &str, items: &'a Expr) -> Option<Slot> {
        let (item, clauses, is_lazy) = match items {
            Expr::Generator(generator) => (&*generator.elt, &generator.generators[..], true),
            Expr::ListComp(list) => (&*list.elt, &list.generators[..], false),
            Expr::Call(call)
                if function == "sum"
                    && self.reductions.folds
                    && self.known(&call.func) == Some(PyValue::Native(CHOICES)) =>
            {
                return Some(self.sum_of_cards(items));
            }
            _ => return None,
        };
        let how = Clauses { any_order: self.is_order_free(item, clauses), ..Clauses::default() };
        let folds = self.reductions.folds;
        Some(match function {
            "set" if is_lazy || folds => self.comprehension(Collection::Set(item), clauses),
            "any" | "all" if is_lazy || folds => self.fold_truth(function == "any", is_lazy, item, clauses, how),
            "sum" if folds => self.fold_sum(clauses, how, &|this| this.value(item)),
            "len" if folds && !is_lazy => self.fold_sum(clauses, how, &|this| {
                this.value(item);
                this.plain(PyValue::Int(1))
            }),
            "max" | "min" if folds => {
                let (is_max, best) = (function == "max", self.produce(None, |to| Op::Unbind { to }));
                self.clauses(clauses, how, &mut |this| {
                    let b = this.value(item);
                    this.emit(Op::KeepBest { is_max, to: best, a: best, b });
                });
                self.emit(Op::CheckBest { is_max, a: best });
                best
            }
            _ => return None,
        })
    }

    /// `choices` deals its items face down, and a loop turns them over one by one.
    fn sum_of_cards(&mut self, cards: &'a Expr) -> Slot {
        let (cursor, zero) = (self.iterate(cards, false), self.plain(PyValue::Int(0)));
        let (total, card) = (self.copy(None, zero), self.register());
        self.may_count(total);
        self.passes(cursor, card, &mut |this, _| _ = this.binary(Operator::Add, false, Some(total), total, card));
        total
    }

    fn fold_sum(&mut self, clauses: &'a [Comprehension], how: Clauses, term: &dyn Fn(&mut Self) -> Slot) -> Slot {
        let zero = self.plain(PyValue::Int(0));
        let total = self.copy(None, zero);
        self.may_count(total);
        self.clauses(clauses, how, &mut |this| {
            let term = term(this);
            this.binary(Operator::Add, false, Some(total), total, term);
        });
        total
    }

    /// Items in a forgotten order are all tried, so that none of their errors hides behind an early stop.
    fn fold_truth(
        &mut self,
        is_any: bool,
        stops: bool,
        item: &'a Expr,
        clauses: &'a [Comprehension],
        how: Clauses,
    ) -> Slot {
        let (unsettled, settled) = (self.plain(PyValue::Bool(!is_any)), self.plain(PyValue::Bool(is_any)));
        let (result, end) = (self.copy(None, unsettled), self.label());
        self.clauses(clauses, how, &mut |this| {
            let next = this.label();
            this.branch(item, !is_any, next);
            this.copy(Some(result), settled);
            if stops && how.any_order {
                this.emit(Op::JumpIfUnordered { target: next });
            }
            if stops {
                this.emit(Op::Jump { target: end });
            }
            this.mark(next);
        });
        self.mark(end);
        result
    }
}
