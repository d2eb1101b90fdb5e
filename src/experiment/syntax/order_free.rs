//! `for` loops that come to the same whatever the order of their items, such as those that only count.
//!
//! The syntax settles most of it. The run checks the rest: that what is added is a number, and that a
//! collection which grows has no second name by which the loop could read it.

use super::adding::{Added, Addition, is_same};
use super::names::{name_of, names_in, plain_targets, statements_in};
use super::purity::is_pure;
use ruff_python_ast::{Expr, Stmt, StmtFor};

#[derive(Default)]
pub struct OrderFree<'a> {
    /// The variables that end with the last item's values.
    pub last: Vec<&'a str>,
    /// The collections that change, and whether it is by appending.
    pub collections: Vec<(&'a str, bool)>,
    /// Of a loop that only looks for an item: what comes before its `if`, the test, and what it does on leaving.
    pub search: Option<(&'a [Stmt], &'a Expr, &'a [Stmt])>,
    counters: Vec<&'a str>,
    flags: Vec<(&'a str, &'a Expr)>,
    read: Vec<&'a Expr>,
}

fn always_leaves(body: &[Stmt]) -> bool {
    matches!(body.last(), Some(Stmt::Break(_) | Stmt::Return(_)))
        && !statements_in(body).iter().any(|inner| inner.is_continue_stmt())
}

impl<'a> OrderFree<'a> {
    pub fn of(each: &'a StmtFor, is_built_in: &dyn Fn(&str) -> bool) -> Option<Self> {
        let mut found = Self { last: plain_targets(&each.target)?, ..Self::default() };
        let mut body = &each.body[..];
        // Names for parts of the item, such as `rank = card % 13`.
        while let [Stmt::Assign(assign), rest @ ..] = body
            && let ([target], None) = (&assign.targets[..], Addition::of(&body[0]))
        {
            found.read.push(&assign.value);
            let names = plain_targets(target)?;
            if found.read.iter().flat_map(|read| names_in(read)).any(|read| names.contains(&read)) {
                return None;
            }
            found.last.extend(names);
            body = rest;
        }
        match body {
            [Stmt::If(branch)] if branch.elif_else_clauses.is_empty() && always_leaves(&branch.body) => {
                found.read.push(&branch.test);
                found.search = Some((&each.body[..each.body.len() - 1], &branch.test, &branch.body));
            }
            _ => found.take(body)?,
        }
        let collections = found.collections.iter().map(|(name, _)| *name);
        let flags = found.flags.iter().map(|(name, _)| *name);
        let roles: [Vec<&str>; 4] =
            [collections.collect(), flags.collect(), found.counters.clone(), found.last.clone()];
        let is_changed = |name: &str| roles[..3].iter().any(|role| role.contains(&name));
        let has_one_role = |name: &&str| roles.iter().filter(|role| role.contains(name)).count() == 1;
        let is_harmless = |read: &&Expr| is_pure(read, is_built_in) && !names_in(read).into_iter().any(is_changed);
        (roles.iter().flatten().all(has_one_role) && found.read.iter().all(is_harmless)).then_some(found)
    }

    fn take(&mut self, body: &'a [Stmt]) -> Option<()> {
        body.iter().try_for_each(|statement| self.take_one(statement))
    }

    fn take_one(&mut self, statement: &'a Stmt) -> Option<()> {
        if let Some(addition) = Addition::of(statement) {
            self.read.extend(addition.operands());
            let appends =
                matches!(addition.added, Added::Item(_)) || statement.is_expr_stmt() && addition.keys.is_empty();
            match addition.keys.len() {
                0 if !appends => self.counters.push(addition.name),
                0 | 1 => self.collections.push((addition.name, appends)),
                _ => return None,
            }
            return Some(());
        }
        match statement {
            Stmt::Pass(_) | Stmt::Continue(_) => {}
            Stmt::If(branch) => {
                self.read.push(&branch.test);
                self.take(&branch.body)?;
                for clause in &branch.elif_else_clauses {
                    self.read.extend(&clause.test);
                    self.take(&clause.body)?;
                }
            }
            Stmt::Assign(assign) if assign.targets.len() == 1 && assign.value.is_literal_expr() => {
                let name = name_of(&assign.targets[0])?;
                if self.flags.iter().any(|(other, value)| *other == name && !is_same(value, &assign.value)) {
                    return None;
                }
                self.flags.push((name, &assign.value));
            }
            Stmt::Expr(statement) => {
                let call = statement.value.as_call_expr().filter(|call| call.arguments.keywords.is_empty())?;
                let method = call.func.as_attribute_expr().filter(|method| method.attr.as_str() == "add")?;
                self.collections.push((name_of(&method.value)?, true));
                self.read.extend(&call.arguments.args);
            }
            _ => return None,
        }
        Some(())
    }
}
