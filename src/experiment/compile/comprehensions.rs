//! Comprehensions as loops in place.

use super::Compiler;
use crate::experiment::bytecode::{Op, Slot};
use crate::experiment::syntax::adding::is_same;
use crate::experiment::syntax::names::plain_targets;
use crate::experiment::syntax::purity::is_pure;
use crate::experiment::values::Kind;
use ruff_python_ast::{Comprehension, Expr};
use ruff_text_size::Ranged;

#[derive(Clone, Copy)]
pub enum Collection<'a> {
    List(&'a Expr),
    Set(&'a Expr),
    Dict(&'a Expr, &'a Expr),
}

/// How the loops of one comprehension are written.
#[derive(Clone, Copy, Default)]
pub struct Clauses {
    pub any_order: bool,
    /// A list or dict that takes on the order of the items.
    pub ordered_result: Option<Slot>,
    /// The first iterable, if it has been worked out already.
    pub first: Option<Slot>,
}

impl<'a> Compiler<'a> {
    pub(super) fn comprehension(&mut self, collection: Collection<'a>, clauses: &'a [Comprehension]) -> Slot {
        let (kind, any_order) = match collection {
            Collection::List(item) => (Kind::List, self.is_order_free(item, clauses)),
            Collection::Set(item) => (Kind::Set, self.is_order_free(item, clauses)),
            // A later value replaces an earlier one, unless the key settles it.
            Collection::Dict(key, value) => {
                let is_own_key = matches!(clauses, [only] if only.target.is_name_expr() && is_same(key, &only.target));
                (Kind::Dict, is_own_key && self.is_order_free(value, clauses))
            }
        };
        let into = self.build(kind, Vec::new(), None);
        let how = Clauses { any_order, ordered_result: Some(into), first: None };
        self.clauses(clauses, how, &mut |this| {
            let op = match collection {
                Collection::List(item) | Collection::Set(item) => Op::Collect { into, a: this.value(item) },
                Collection::Dict(key, value) => Op::SetItem { into, key: this.value(key), a: this.value(value) },
            };
            this.emit(op);
        });
        into
    }

    pub(super) fn is_order_free(&self, item: &Expr, clauses: &[Comprehension]) -> bool {
        let targets: Option<Vec<_>> = clauses.iter().map(|clause| plain_targets(&clause.target)).collect();
        let Some(targets) = targets.filter(|_| self.reductions.order) else { return false };
        let is_built_in = |name: &str| self.is_built_in(name) && !targets.iter().flatten().any(|own| *own == name);
        let inner = clauses[1..].iter().map(|clause| &clause.iter);
        let mut parts = clauses.iter().flat_map(|clause| &clause.ifs).chain(inner).chain([item]);
        parts.all(|part| is_pure(part, &is_built_in))
    }

    /// The first iterable belongs to the scope outside, and all else to that of the comprehension.
    pub(super) fn clauses(&mut self, clauses: &'a [Comprehension], how: Clauses, body: &mut dyn FnMut(&mut Self)) {
        let cursor = match how.first {
            Some(a) => self.iterate_over(a, false),
            None => self.iterate(&clauses[0].iter, how.any_order),
        };
        let owner = clauses[0].start();
        let mut names: Vec<_> = clauses.iter().filter_map(|clause| plain_targets(&clause.target)).flatten().collect();
        names.sort_unstable();
        names.dedup();
        for &name in &names {
            let variable = self.declare(name, owner);
            if variable.is_cell || clauses.len() > 1 {
                self.emit(Op::Unbind { to: variable.slot });
            }
            if variable.is_cell {
                self.emit(Op::NewCell { to: variable.slot, a: variable.slot });
            }
        }
        self.clause(clauses, cursor, how, body);
        let variables = &mut self.unit().scope.variables;
        variables.truncate(variables.len() - names.len());
    }

    fn clause(&mut self, clauses: &'a [Comprehension], cursor: Slot, how: Clauses, body: &mut dyn FnMut(&mut Self)) {
        let (clause, start) = (&clauses[0], self.here());
        if let (true, Some(a)) = (how.any_order, how.ordered_result) {
            self.emit(Op::Disorder { appends: true, a });
        }
        self.each(cursor, &clause.target, &mut |this, next| {
            clause.ifs.iter().for_each(|test| this.branch(test, false, next));
            match clauses.get(1) {
                Some(inner) => {
                    let cursor = this.iterate(&inner.iter, how.any_order);
                    this.clause(&clauses[1..], cursor, how, body);
                }
                None => body(this),
            }
        });
        if how.any_order {
            self.close_order_free(start, cursor);
        }
    }
}
