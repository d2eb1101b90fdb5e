//! Which names a scope binds, and which an expression or a statement mentions.

use ruff_python_ast::visitor::{Visitor, walk_expr, walk_stmt};
use ruff_python_ast::{Comprehension, Expr, ExprName, Parameters, Stmt};

/// How a name gets a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binding<'a> {
    Assigned,
    Import { module: &'a str, member: Option<&'a str> },
}

#[derive(Default)]
pub struct Bindings<'a> {
    /// In the order of the source, with repeats. `from … import *` binds the name `*`.
    pub bound: Vec<(&'a str, Binding<'a>)>,
    pub globals: Vec<&'a str>,
    pub nonlocals: Vec<&'a str>,
}

impl<'a> Bindings<'a> {
    pub fn of(parameters: Option<&'a Parameters>, body: &'a [Stmt]) -> Self {
        let names = parameters.into_iter().flatten().map(|parameter| (parameter.name().as_str(), Binding::Assigned));
        let mut bindings = Self { bound: names.collect(), ..Self::default() };
        bindings.visit_body(body);
        bindings
    }

    pub fn is_local(&self, name: &str) -> bool {
        self.bound.iter().any(|(bound, _)| *bound == name)
            && !self.globals.contains(&name)
            && !self.nonlocals.contains(&name)
    }
}

impl<'a> Visitor<'a> for Bindings<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => self.bound.push((&function.name, Binding::Assigned)),
            Stmt::ClassDef(class) => self.bound.push((&class.name, Binding::Assigned)),
            Stmt::Global(global) => self.globals.extend(global.names.iter().map(|name| name.as_str())),
            Stmt::Nonlocal(nonlocal) => self.nonlocals.extend(nonlocal.names.iter().map(|name| name.as_str())),
            Stmt::Import(import) => {
                for alias in &import.names {
                    let root = alias.name.split('.').next().unwrap_or_default();
                    let (name, module) = alias.asname.as_ref().map_or((root, root), |own| (own, &alias.name));
                    self.bound.push((name, Binding::Import { module, member: None }));
                }
            }
            Stmt::ImportFrom(import) => {
                let module = import.module.as_ref().map_or(".", |module| module.as_str());
                for alias in &import.names {
                    let name = alias.asname.as_ref().unwrap_or(&alias.name);
                    self.bound.push((name, Binding::Import { module, member: Some(&alias.name) }));
                }
            }
            _ => walk_stmt(self, statement),
        }
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) if !name.ctx.is_load() => self.bound.push((&name.id, Binding::Assigned)),
            Expr::Lambda(_) => {}
            _ => walk_expr(self, expression),
        }
    }

    /// Its target is a variable of its own.
    fn visit_comprehension(&mut self, clause: &'a Comprehension) {
        clause.ifs.iter().chain([&clause.iter]).for_each(|part| self.visit_expr(part));
    }
}

/// Calls back for every statement and expression, also within functions.
struct Everything<S, E>(S, E);

impl<'a, S: FnMut(&'a Stmt), E: FnMut(&'a Expr)> Visitor<'a> for Everything<S, E> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        self.0(statement);
        walk_stmt(self, statement);
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        self.1(expression);
        walk_expr(self, expression);
    }
}

pub fn statements_in(body: &[Stmt]) -> Vec<&Stmt> {
    let mut found = Vec::new();
    Everything(|statement| found.push(statement), |_| {}).visit_body(body);
    found
}

pub fn expressions_in(body: &[Stmt]) -> Vec<&Expr> {
    let mut found = Vec::new();
    Everything(|_| {}, |expression| found.push(expression)).visit_body(body);
    found
}

/// The expression itself comes first.
pub fn parts_of(expression: &Expr) -> Vec<&Expr> {
    let mut found = Vec::new();
    Everything(|_| {}, |part| found.push(part)).visit_expr(expression);
    found
}

pub fn name_of(expression: &Expr) -> Option<&str> {
    expression.as_name_expr().map(|name: &ExprName| name.id.as_str())
}

pub fn names_in(expression: &Expr) -> Vec<&str> {
    parts_of(expression).into_iter().filter_map(name_of).collect()
}

/// The variables of a target such as `a, b`, unless it also sets an item.
pub fn plain_targets(target: &Expr) -> Option<Vec<&str>> {
    let is_plain = |part: &&Expr| matches!(part, Expr::Name(_) | Expr::Tuple(_) | Expr::List(_) | Expr::Starred(_));
    parts_of(target).iter().all(is_plain).then(|| names_in(target))
}

/// The variable that a statement sets or changes, such as `deck` in `shuffle(deck)`.
pub fn subject(statement: &Stmt) -> Option<&str> {
    let first_name = |expression| names_in(expression).first().copied();
    match statement {
        Stmt::Assign(assign) => first_name(assign.targets.first()?),
        Stmt::AugAssign(assign) => first_name(&assign.target),
        Stmt::AnnAssign(assign) => first_name(&assign.target),
        Stmt::Expr(statement) => {
            let call = statement.value.as_call_expr()?;
            match (&*call.func, called_name(&call.func)?) {
                (_, "shuffle") => first_name(call.arguments.args.first()?),
                (Expr::Attribute(method), _) => first_name(&method.value),
                _ => None,
            }
        }
        _ => None,
    }
}

/// `f` for both `f(…)` and `x.f(…)`.
pub fn called_name(callee: &Expr) -> Option<&str> {
    name_of(callee).or_else(|| Some(&callee.as_attribute_expr()?.attr))
}
