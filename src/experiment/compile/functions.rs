//! `def`, `lambda`, generators that are passed around, and `return`.

use super::comprehensions::Clauses;
use super::scopes::Scope;
use super::{CodeUnit, Compiler};
use crate::experiment::bytecode::{Op, Slot};
use crate::experiment::library;
use crate::experiment::syntax::names::{Bindings, statements_in};
use crate::experiment::values::PyValue;
use ruff_python_ast::{
    Expr, ExprCall, ExprGenerator, ExprLambda, Operator, Parameters, Stmt, StmtExpr, StmtFunctionDef,
};
use ruff_text_size::{Ranged, TextSize};

/// The statements outside any loop that are followed by a bare `return`, or by the function's end.
fn endings(body: &[Stmt], ends_function: bool) -> Vec<TextSize> {
    let mut found = Vec::new();
    for (at, statement) in body.iter().enumerate() {
        let is_bare_return = |next: &Stmt| next.as_return_stmt().is_some_and(|leave| leave.value.is_none());
        let is_last = body.get(at + 1).map_or(ends_function, is_bare_return);
        match statement {
            Stmt::If(branch) => {
                let blocks = branch.elif_else_clauses.iter().map(|clause| &clause.body).chain([&branch.body]);
                found.extend(blocks.flat_map(|block| endings(block, is_last)));
            }
            _ => found.extend(is_last.then(|| statement.start())),
        }
    }
    found
}

impl<'a> Compiler<'a> {
    pub(super) fn define(&mut self, def: &'a StmtFunctionDef) {
        if def.is_async || !def.decorator_list.is_empty() {
            self.refuse(error!("no-decorator"));
        }
        self.store(&def.name, |this, to| {
            this.function(&def.name, def.start(), Some(&def.parameters), &def.body, to, |this| {
                let has_value = |own: &&Stmt| own.as_return_stmt().is_some_and(|leave| leave.value.is_some());
                this.unit().code.only_returns_none = !statements_in(&def.body).iter().any(has_value);
                this.unit().endings = endings(&def.body, true);
                this.block(&def.body);
                let a = this.plain(PyValue::Nil);
                this.emit(Op::Return { a });
            })
        });
    }

    pub(super) fn lambda(&mut self, lambda: &'a ExprLambda, to: Option<Slot>) -> Slot {
        self.function("lambda", lambda.start(), lambda.parameters.as_deref(), &[], to, |this| {
            let a = this.value(&lambda.body);
            this.emit(Op::Return { a });
        })
    }

    pub(super) fn generator(&mut self, generator: &'a ExprGenerator, to: Option<Slot>) -> Slot {
        let a = self.value(&generator.generators[0].iter);
        self.units.push(CodeUnit::default());
        let first = Some(self.register());
        self.clauses(&generator.generators, Clauses { first, ..Clauses::default() }, &mut |this| {
            let a = this.value(&generator.elt);
            this.emit(Op::Yield { a });
        });
        let end = self.plain(PyValue::Unbound);
        self.emit(Op::Return { a: end });
        let callee = self.close_function(Vec::new(), None);
        self.produce(to, |to| Op::Generate { to, callee, a })
    }

    fn function(
        &mut self,
        name: &str,
        owner: TextSize,
        parameters: Option<&'a Parameters>,
        body: &'a [Stmt],
        to: Option<Slot>,
        write: impl FnOnce(&mut Self),
    ) -> Slot {
        let named: Vec<_> = parameters.into_iter().flat_map(Parameters::iter_non_variadic_params).collect();
        if parameters.is_some_and(|all| all.len() > named.len()) {
            return self.refuse(error!("no-stars"));
        }
        let defaults = named.iter().filter_map(|parameter| Some(self.value(parameter.default.as_ref()?))).collect();
        let bindings = Bindings::of(parameters, body);
        let mut locals: Vec<&str> = named.iter().map(|parameter| parameter.name().as_str()).collect();
        for (name, _) in &bindings.bound {
            if !locals.contains(name) && bindings.is_local(name) {
                locals.push(name);
            }
        }
        self.units.push(CodeUnit { scope: Scope { bindings, ..Scope::default() }, ..CodeUnit::default() });
        let variables: Vec<_> = locals.iter().map(|name| self.declare(name, owner)).collect();
        let CodeUnit { code, scope, .. } = self.unit();
        code.name = name.into();
        code.locals = variables.iter().map(|variable| variable.name).collect();
        code.parameters = locals[..named.len()].iter().map(|&name| name.into()).collect();
        code.positional = named.len() - parameters.map_or(0, |all| all.kwonlyargs.len());
        code.defaults = (0..named.len()).filter(|&index| named[index].default.is_some()).collect();
        scope.assigned = variables[..named.len()].iter().map(|variable| variable.slot).collect();
        self.step(|this| {
            for variable in variables.iter().filter(|variable| variable.is_cell) {
                this.emit(Op::NewCell { to: variable.slot, a: variable.slot });
            }
            write(this);
        });
        self.close_function(defaults, to)
    }

    fn close_function(&mut self, defaults: Vec<Slot>, to: Option<Slot>) -> Slot {
        let (code, scope) = self.finish_unit();
        if defaults.is_empty() && scope.captured_from.is_empty() {
            return self.plain(PyValue::Function(code));
        }
        let list = self.list([defaults, scope.captured_from].concat());
        self.produce(to, |to| Op::Closure { to, code, list })
    }

    pub(super) fn evaluate(&mut self, statement: &'a StmtExpr) {
        let is_ending = self.unit().endings.contains(&statement.start());
        if is_ending && let Some(call) = self.own_call(&statement.value) {
            let nothing = self.plain(PyValue::Unbound);
            self.tail_call(call, nothing, true);
        } else if !self.is_closing_pause(statement) {
            self.value(&statement.value);
        }
    }

    /// A last `input("Press Enter")` only keeps a console's window open.
    fn is_closing_pause(&mut self, statement: &'a StmtExpr) -> bool {
        let is_last = self.source.body().last().is_some_and(|last| last.end() == statement.end());
        let is_outermost = self.units.len() == 1 && self.unit().loops.is_empty();
        statement.value.as_call_expr().filter(|_| is_last && is_outermost).is_some_and(|call| {
            self.known(&call.func) == library::built_in("input").map(PyValue::Native)
                && call.arguments.args.iter().all(Expr::is_string_literal_expr)
        })
    }

    pub(super) fn return_value(&mut self, value: &'a Expr) {
        let a = match value {
            Expr::If(choice) => {
                let otherwise = self.label();
                self.branch(&choice.test, false, otherwise);
                self.maybe(|this| this.return_value(&choice.body));
                self.mark(otherwise);
                return self.return_value(&choice.orelse);
            }
            _ if let Some(call) = self.own_call(value) => {
                let nothing = self.plain(PyValue::Unbound);
                self.tail_call(call, nothing, false)
            }
            Expr::BinOp(sum)
                if sum.op == Operator::Add
                    && let Some(call) = self.own_call(&sum.right) =>
            {
                let addend = self.value(&sum.left);
                let rest = self.tail_call(call, addend, false);
                self.at(sum, |this| this.binary(sum.op, false, None, addend, rest))
            }
            Expr::BinOp(sum)
                if sum.op == Operator::Add
                    && let (Some(call), Some(addend)) = (self.own_call(&sum.left), self.constant(&sum.right)) =>
            {
                let rest = self.tail_call(call, addend, false);
                self.at(sum, |this| this.binary(sum.op, false, None, rest, addend))
            }
            _ => self.value(value),
        };
        self.emit(Op::Return { a });
    }

    /// A call that may be of one of the program's functions, where such a call may become a jump.
    fn own_call(&mut self, value: &'a Expr) -> Option<&'a ExprCall> {
        let call = value.as_call_expr().filter(|call| self.reductions.cycles && call.func.is_name_expr())?;
        self.known(&call.func).is_none().then_some(call)
    }

    fn tail_call(&mut self, call: &'a ExprCall, addend: Slot, is_statement: bool) -> Slot {
        (0..self.unit().code.parameters.len()).for_each(|parameter| self.may_count(Slot(parameter as i32)));
        self.at(call, |this| {
            let callee = this.value(&call.func);
            let list = this.arguments("", None, &call.arguments);
            this.emit(Op::TailCall { is_statement, callee, list, addend });
            this.produce(None, |to| Op::Call { to, callee, list })
        })
    }
}
