//! `for` and `while`. Each has its test at the bottom, so that a pass takes one jump.

use super::Compiler;
use crate::experiment::bytecode::{Op, Slot, Target};
use crate::experiment::library;
use crate::experiment::syntax::names::name_of;
use crate::experiment::syntax::order_free::OrderFree;
use crate::experiment::values::PyValue;
use ruff_python_ast::{Expr, Stmt, StmtFor, StmtWhile};

#[derive(Clone, Copy)]
pub struct OpenLoop {
    pub next: Target,
    pub end: Target,
    pub is_trial: bool,
    pub is_order_free: bool,
}

impl<'a> Compiler<'a> {
    pub(super) fn for_loop(&mut self, statement: &'a Stmt, each: &'a StmtFor) {
        let order_free = OrderFree::of(each, &|name| self.is_built_in(name))
            .filter(|free| self.reductions.order && free.last.iter().all(|name| !self.variable(name).is_cell));
        let cursor = self.iterate(&each.iter, order_free.is_some());
        let (offer, start, end) = (self.offer(statement, cursor), self.here(), self.label());
        for &(name, appends) in order_free.iter().flat_map(|free| &free.collections) {
            let variable = self.variable(name);
            let a = if variable.is_cell {
                self.produce(None, |to| Op::LoadCell { to, a: variable.slot })
            } else {
                variable.slot
            };
            self.emit(Op::Disorder { appends, a });
        }
        self.each(cursor, &each.target, &mut |this, next| {
            let open = OpenLoop { next, end, is_trial: false, is_order_free: order_free.is_some() };
            this.loop_body(&each.body, open, offer, Some(&each.target));
        });
        if let Some(free) = order_free {
            for name in free.last {
                let variable = self.variable(name).slot;
                self.emit(Op::ForgetLast { cursor, variable });
            }
            self.close_order_free(start, cursor);
        }
        self.maybe(|this| this.block(&each.orelse));
        self.mark(end);
    }

    pub(super) fn while_loop(&mut self, statement: &'a Stmt, repeat: &'a StmtWhile) {
        let offer = self.offer(statement, Slot::OUTPUT);
        let (pass, next, end) = (self.label(), self.label(), self.label());
        self.emit(Op::Jump { target: next });
        self.mark(pass);
        let open = OpenLoop { next, end, is_trial: false, is_order_free: false };
        self.step(|this| {
            this.maybe(|this| this.loop_body(&repeat.body, open, offer, None));
            this.mark(next);
            this.branch(&repeat.test, true, pass);
        });
        self.maybe(|this| this.block(&repeat.orelse));
        self.mark(end);
    }

    pub(super) fn open_block(&mut self, body: &'a [Stmt], open: OpenLoop) {
        self.unit().loops.push(open);
        self.block(body);
        self.unit().loops.pop();
    }

    /// Code that is one step, and costs work by its length.
    pub(super) fn step(&mut self, write: impl FnOnce(&mut Self)) {
        let start = self.here();
        self.emit(Op::Pass { cost: 0 });
        write(self);
        self.unit().ops[start].0 =
            Op::Pass { cost: ((self.here() - start) as u32).min(40 + (self.here() - start) as u32 / 4) };
    }

    pub(super) fn iterate(&mut self, items: &'a Expr, any_order: bool) -> Slot {
        if let Expr::Call(call) = items
            && self.known(&call.func) == library::built_in("range").map(PyValue::Native)
        {
            let (list, cursor) = (self.arguments("range", None, &call.arguments), self.cursor());
            self.at(items, |this| this.emit(Op::CountUp { cursor, list }));
            return cursor;
        }
        let a = self.read_only(items);
        self.at(items, |this| this.iterate_over(a, any_order))
    }

    pub(super) fn iterate_over(&mut self, a: Slot, any_order: bool) -> Slot {
        let cursor = self.cursor();
        self.emit(Op::Iterate { any_order, cursor, a });
        cursor
    }

    /// `body` is given the label of the next pass.
    pub(super) fn each(&mut self, cursor: Slot, target: &'a Expr, body: &mut dyn FnMut(&mut Self, Target)) {
        let (pass, next) = (self.label(), self.label());
        let variable = name_of(target).map(|name| self.variable(name)).filter(|variable| !variable.is_cell);
        let to = variable.map_or_else(|| self.register(), |variable| variable.slot);
        self.emit(Op::Jump { target: next });
        self.mark(pass);
        self.step(|this| {
            this.maybe(|this| {
                this.assign(target, to);
                body(this, next);
            });
            this.mark(next);
            this.emit(Op::Next { cursor, to, target: pass });
        });
    }

    pub(super) fn close_order_free(&mut self, start: usize, cursor: Slot) {
        let end = self.here();
        self.unit().code.order_free.push((start..end, cursor));
    }
}
