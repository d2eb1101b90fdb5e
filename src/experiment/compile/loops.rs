//! `for` and `while`. Each has its test at the bottom, so that a pass takes one jump.

use super::calls::plain_arguments;
use super::{Compiler, Goal};
use crate::experiment::bytecode::{Op, Slot, Target, Variable};
use crate::experiment::library::RANGE;
use crate::experiment::syntax::names::name_of;
use crate::experiment::syntax::order_free::OrderFree;
use crate::experiment::values::PyValue;
use ruff_python_ast::{Expr, Stmt, StmtFor, StmtWhile};
use ruff_text_size::Ranged;

#[derive(Clone, Copy)]
pub struct OpenLoop {
    pub next: Target,
    pub end: Target,
    pub is_trial: bool,
    pub is_order_free: bool,
}

impl<'a> Compiler<'a> {
    pub(super) fn for_loop(&mut self, statement: &'a Stmt, each: &'a StmtFor) {
        let may_be_trial = matches!(self.goal, Goal::Loop { start, .. } if start == statement.start());
        let free =
            OrderFree::of(each, &|name| self.is_built_in(name)).filter(|_| self.reductions.order && !may_be_trial);
        let end = self.label();
        match free.filter(|free| free.last.iter().all(|name| !self.variable(name).is_cell)) {
            Some(free) => self.order_free_loop(each, &free, end),
            None => {
                let cursor = self.iterate(&each.iter, false);
                let offer = self.offer(statement, cursor);
                self.each(cursor, &each.target, &mut |this, next| {
                    let open = OpenLoop { next, end, is_trial: false, is_order_free: false };
                    this.loop_body(&each.body, open, offer, Some(&each.target));
                });
            }
        }
        self.maybe(|this| this.block(&each.orelse));
        self.mark(end);
    }

    /// A search tries all the items if their order is forgotten, and only then leaves.
    fn order_free_loop(&mut self, each: &'a StmtFor, free: &OrderFree<'a>, end: Target) {
        let (no, yes) = (self.plain(PyValue::Bool(false)), self.plain(PyValue::Bool(true)));
        let cursor = self.iterate(&each.iter, true);
        let (is_found, start, found) = (self.copy(None, no), self.here(), self.label());
        for &(name, appends) in &free.collections {
            let Variable { slot, is_cell, .. } = self.variable(name);
            let a = if is_cell { self.produce(None, |to| Op::LoadCell { to, a: slot }) } else { slot };
            self.emit(Op::Disorder { appends, a });
        }
        self.each(cursor, &each.target, &mut |this, next| {
            let Some((before, test, _)) = free.search else {
                return this.open_block(&each.body, OpenLoop { next, end, is_trial: false, is_order_free: true });
            };
            this.block(before);
            this.branch(test, false, next);
            this.copy(Some(is_found), yes);
            this.emit(Op::JumpIfUnordered { target: next });
            this.emit(Op::Jump { target: found });
        });
        for name in &free.last {
            let variable = self.variable(name).slot;
            self.emit(Op::ForgetLast { cursor, variable });
        }
        self.close_order_free(start, cursor);
        if let Some((_, _, leaving)) = free.search {
            let not_found = self.label();
            self.emit(Op::JumpIf { when: false, a: is_found, target: not_found });
            self.mark(found);
            self.maybe(|this| {
                this.open_block(leaving, OpenLoop { next: end, end, is_trial: false, is_order_free: false })
            });
            self.mark(not_found);
        }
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
            && self.known(&call.func) == Some(PyValue::Native(RANGE))
            && let Some(ends @ ([_] | [_, _])) = plain_arguments(&call.arguments)
        {
            let a = if let [start, _] = ends { self.value(start) } else { self.plain(PyValue::Int(0)) };
            let (b, cursor) = (self.value(&ends[ends.len() - 1]), self.cursor());
            self.at(items, |this| this.emit(Op::CountFrom { cursor, a, b }));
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
        let variable = name_of(target).map(|name| self.variable(name)).filter(|variable| !variable.is_cell);
        let to = variable.map_or_else(|| self.register(), |variable| variable.slot);
        self.passes(cursor, to, &mut |this, next| {
            this.assign(target, to);
            body(this, next);
        });
    }

    pub(super) fn passes(&mut self, cursor: Slot, to: Slot, body: &mut dyn FnMut(&mut Self, Target)) {
        let (pass, next) = (self.label(), self.label());
        self.emit(Op::Jump { target: next });
        self.mark(pass);
        self.step(|this| {
            this.maybe(|this| body(this, next));
            this.mark(next);
            this.emit(Op::Next { cursor, to, target: pass });
        });
    }

    pub(super) fn close_order_free(&mut self, start: usize, cursor: Slot) {
        let end = self.here();
        self.unit().code.order_free.push((start..end, cursor));
    }
}
