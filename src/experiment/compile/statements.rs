//! Statements other than loops and definitions.

use super::Compiler;
use crate::experiment::bytecode::{Op, Slot, SlotList};
use crate::experiment::library;
use crate::experiment::syntax::adding::{Added, Addition};
use crate::experiment::syntax::names::{Binding, Bindings, name_of, subject};
use crate::experiment::values::PyValue;
use ruff_python_ast::{Expr, Stmt, StmtAugAssign, StmtIf};

impl<'a> Compiler<'a> {
    pub(super) fn block(&mut self, body: &'a [Stmt]) {
        for statement in body {
            self.subject = subject(statement).map(|name| self.name(name));
            self.at(statement, |this| {
                if !this.special_in_trial(statement) {
                    this.ordinary(statement);
                }
            });
        }
    }

    pub(super) fn ordinary(&mut self, statement: &'a Stmt) {
        if let Some(addition) = Addition::of(statement) {
            self.note_addition(statement, &addition);
        }
        match statement {
            Stmt::Expr(statement) => self.evaluate(statement),
            Stmt::Assign(assign) => self.assign_all(&assign.targets, &assign.value),
            Stmt::AnnAssign(assign) => {
                assign.value.iter().for_each(|value| self.assign_all(std::slice::from_ref(&assign.target), value))
            }
            Stmt::AugAssign(assign) => self.augment(assign),
            Stmt::Delete(delete) => delete.targets.iter().for_each(|target| self.delete(target)),
            Stmt::If(branch) => self.choose(branch),
            Stmt::For(each) if !each.is_async => self.for_loop(statement, each),
            Stmt::While(repeat) => self.while_loop(statement, repeat),
            Stmt::Break(_) if let Some(&open) = self.unit().loops.last() => {
                self.leave(1);
                self.emit(Op::Jump { target: open.end });
            }
            Stmt::Continue(_) if let Some(&open) = self.unit().loops.last() => {
                self.emit(Op::Jump { target: open.next })
            }
            Stmt::Return(result) if self.units.len() > 1 => {
                self.leave(usize::MAX);
                let a = self.plain(PyValue::Nil);
                match &result.value {
                    Some(value) => self.return_value(value),
                    None => self.emit(Op::Return { a }),
                }
            }
            Stmt::Break(_) | Stmt::Continue(_) => _ = self.refuse(error!("outside-loop")),
            Stmt::Return(_) => _ = self.refuse(error!("outside-function")),
            Stmt::FunctionDef(def) => self.define(def),
            Stmt::Assert(assertion) => {
                let end = self.label();
                self.branch(&assertion.test, true, end);
                self.maybe(|this| this.fail(true, assertion.msg.as_deref()));
                self.mark(end);
            }
            Stmt::Raise(raise) => {
                self.fail(false, raise.exc.as_ref().and_then(|error| error.as_call_expr()?.arguments.args.first()))
            }
            Stmt::Import(_) | Stmt::ImportFrom(_) => self.import(statement),
            Stmt::Pass(_) | Stmt::Global(_) | Stmt::Nonlocal(_) => {}
            Stmt::ClassDef(_) => _ = self.refuse(error!("no-class")),
            Stmt::Try(_) => _ = self.refuse(error!("no-try")),
            Stmt::With(_) => _ = self.refuse(error!("no-files")),
            Stmt::Match(_) => _ = self.refuse(error!("no-match")),
            _ => _ = self.refuse(error!("not-in-language")),
        }
    }

    fn note_addition(&mut self, statement: &Stmt, addition: &Addition<'a>) {
        let (Added::Plus(amount) | Added::Minus(amount), false) = (addition.added, statement.is_expr_stmt()) else {
            return;
        };
        let variable = self.variable(addition.name);
        if addition.keys.is_empty() && !variable.is_cell {
            self.may_count(variable.slot);
        }
        // There the amount is pure, so working it out once more changes nothing.
        if self.unit().loops.last().is_some_and(|open| open.is_order_free) && !amount.is_number_literal_expr() {
            let a = self.value(amount);
            self.emit(Op::AddsNumber { a });
        }
    }

    fn fail(&mut self, is_assertion: bool, message: Option<&'a Expr>) {
        let a = match message {
            Some(message) => self.value(message),
            None => self.text(""),
        };
        self.emit(Op::Fail { is_assertion, a });
    }

    fn import(&mut self, statement: &'a Stmt) {
        for (name, binding) in Bindings::of(None, std::slice::from_ref(statement)).bound {
            let Binding::Import { module, member } = binding else { continue };
            let names = match name {
                // It would hide `sum`, `randint` and others behind functions of its own.
                "*" if ["numpy", "pylab", "scipy"].iter().any(|heavy| module.starts_with(heavy)) => {
                    self.refuse(error!("foreign-module", name = module, advice = msg!("experiment-advice-modules")));
                    return;
                }
                "*" => library::members(module).map(|name| (name, Some(name))).collect(),
                _ => vec![(name, member)],
            };
            for (name, member) in names {
                if self.steady_value(name).is_none() {
                    let value = self.imported(module, member);
                    self.store(name, |this, _| this.plain(value));
                }
            }
        }
    }

    fn choose(&mut self, branch: &'a StmtIf) {
        let end = self.label();
        let later = branch.elif_else_clauses.iter().map(|clause| (clause.test.as_ref(), &clause.body));
        let mut clauses = [(Some(&*branch.test), &branch.body)].into_iter().chain(later).peekable();
        let mut assigned_in_all: Option<Vec<Slot>> = None;
        while let Some((test, body)) = clauses.next() {
            let otherwise = self.label();
            test.inspect(|test| self.branch(test, false, otherwise));
            let assigned = self.maybe(|this| this.block(body));
            let common = assigned_in_all.get_or_insert_with(|| assigned.clone());
            common.retain(|slot| assigned.contains(slot));
            if clauses.peek().is_some() {
                self.emit(Op::Jump { target: end });
            } else if test.is_none() {
                self.unit().scope.assigned.append(common);
            }
            self.mark(otherwise);
        }
        self.mark(end);
    }

    fn assign_all(&mut self, targets: &'a [Expr], value: &'a Expr) {
        let has_star = |items: &[Expr]| items.iter().any(Expr::is_starred_expr);
        match (targets, value) {
            ([Expr::Name(name)], _) => self.store(&name.id, |this, to| this.value_into(value, to)),
            ([Expr::Tuple(left)], Expr::Tuple(right))
                if left.len() == right.len() && !has_star(&left.elts) && !has_star(&right.elts) =>
            {
                let values: Vec<Slot> = right.iter().map(|item| self.held(item)).collect();
                left.iter().zip(values).for_each(|(target, value)| self.assign(target, value));
            }
            _ => {
                let value = if targets.len() > 1 { self.held(value) } else { self.value(value) };
                targets.iter().for_each(|target| self.assign(target, value));
            }
        }
    }

    /// A value in a register of its own, which setting a variable cannot disturb.
    fn held(&mut self, expression: &'a Expr) -> Slot {
        let register = self.register();
        match self.value_into(expression, Some(register)) {
            value if value == register => register,
            value => self.copy(Some(register), value),
        }
    }

    pub(super) fn assign(&mut self, target: &'a Expr, a: Slot) {
        self.at(target, |this| match target {
            Expr::Name(name) => this.store(&name.id, |_, _| a),
            Expr::Subscript(item) => {
                let (into, key) = (this.value(&item.value), this.value(&item.slice));
                this.emit(Op::SetItem { into, key, a });
            }
            Expr::Tuple(tuple) => this.unpack(&tuple.elts, a),
            Expr::List(list) => this.unpack(&list.elts, a),
            Expr::Starred(starred) => this.assign(&starred.value, a),
            _ => _ = this.refuse(error!("no-class")),
        })
    }

    fn unpack(&mut self, targets: &'a [Expr], a: Slot) {
        let slots: Vec<Slot> = targets.iter().map(|_| self.register()).collect();
        let starred = Vec::from_iter(targets.iter().position(Expr::is_starred_expr));
        let list = self.list(SlotList { slots: slots.clone(), starred, keywords: Vec::new() });
        self.emit(Op::Unpack { a, list });
        targets.iter().zip(slots).for_each(|(target, slot)| self.assign(target, slot));
    }

    fn augment(&mut self, assign: &'a StmtAugAssign) {
        match &*assign.target {
            Expr::Name(name) => {
                let (a, b) = (self.load(&name.id), self.value(&assign.value));
                self.store(&name.id, |this, to| this.binary(assign.op, true, to, a, b));
            }
            Expr::Subscript(item) => {
                let (into, key) = (self.value(&item.value), self.value(&item.slice));
                let old = self.produce(None, |to| Op::GetItem { is_adding: true, to, a: into, key });
                let amount = self.value(&assign.value);
                let a = self.binary(assign.op, true, None, old, amount);
                self.emit(Op::SetItem { into, key, a });
            }
            _ => _ = self.refuse(error!("no-class")),
        }
    }

    fn delete(&mut self, target: &'a Expr) {
        match target {
            _ if let Some(name) = name_of(target) => {
                self.unsteady(name);
                self.load(name);
                self.store(name, |this, _| this.plain(PyValue::Unbound));
            }
            Expr::Subscript(item) => {
                let (into, key) = (self.value(&item.value), self.value(&item.slice));
                self.emit(Op::DeleteItem { into, key });
            }
            Expr::Tuple(tuple) => tuple.iter().for_each(|target| self.delete(target)),
            Expr::List(list) => list.iter().for_each(|target| self.delete(target)),
            _ => _ = self.refuse(error!("no-class")),
        }
    }
}
