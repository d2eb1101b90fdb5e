//! Where each name lives, and reading and setting it.

use super::Compiler;
use super::Goal;
use crate::experiment::bytecode::{Fixed, Op, Slot, Variable};
use crate::experiment::library::{self, Imported};
use crate::experiment::syntax::names::{Binding, Bindings, statements_in};
use crate::experiment::syntax::script::VariableName;
use crate::experiment::values::PyValue;
use ruff_python_ast::Stmt;
use ruff_text_size::TextSize;
use rustc_hash::FxHashSet;

#[derive(Default)]
pub struct Discoveries<'a> {
    captured: FxHashSet<VariableName<'a>>,
    /// Those that may change in the middle of an expression, or lose their value.
    unsteady: FxHashSet<VariableName<'a>>,
}

#[derive(Default)]
pub struct Scope<'a> {
    pub bindings: Bindings<'a>,
    /// A later one hides an earlier one of the same name.
    pub variables: Vec<(VariableName<'a>, Variable)>,
    /// The enclosing function's registers for the cells that this one captures.
    pub captured_from: Vec<Slot>,
    /// The variables that surely have a value here.
    pub assigned: Vec<Slot>,
}

impl<'a> Scope<'a> {
    pub fn of_module(body: &'a [Stmt], mut bindings: Bindings<'a>) -> Self {
        let functions = statements_in(body).into_iter().filter_map(Stmt::as_function_def_stmt);
        for inner in functions.map(|function| Bindings::of(None, &function.body)) {
            bindings.bound.extend(inner.bound.iter().filter(|(name, _)| inner.globals.contains(name)));
        }
        let is_star = |(name, _): &mut (&str, Binding)| *name == "*";
        for (_, binding) in bindings.bound.extract_if(.., is_star).collect::<Vec<_>>() {
            let Binding::Import { module, .. } = binding else { continue };
            let members = library::members(module).map(|name| (name, Binding::Import { module, member: Some(name) }));
            bindings.bound.extend(members);
        }
        Self { bindings, ..Self::default() }
    }
}

impl<'a> Compiler<'a> {
    /// Makes a variable of the innermost function. A parameter's register already holds its value.
    pub(super) fn declare(&mut self, name: &'a str, owner: TextSize) -> Variable {
        let identity = (name, Some(owner));
        let is_cell = self.discoveries.captured.contains(&identity);
        let variable = Variable { name: self.name(name), slot: self.register(), is_cell };
        self.unit().scope.variables.push((identity, variable));
        variable
    }

    /// The variable as the function at this depth sees it, unless it is global.
    fn local(&mut self, name: &str, depth: usize) -> Option<(VariableName<'a>, Variable)> {
        let scope = &self.units[depth].scope;
        if let Some(found) = scope.variables.iter().rfind(|(identity, _)| identity.0 == name) {
            return Some(*found);
        }
        if scope.bindings.globals.contains(&name) {
            return None;
        }
        let (identity, outer) = self.local(name, depth.checked_sub(1)?)?;
        self.discoveries.captured.insert(identity);
        let unit = &mut self.units[depth];
        let inner = Variable { slot: Slot(unit.code.registers as i32), is_cell: true, ..outer };
        unit.code.registers += 1;
        unit.code.captures.push(inner.slot);
        unit.scope.captured_from.push(outer.slot);
        unit.scope.variables.insert(0, (identity, inner));
        Some((identity, inner))
    }

    fn find(&mut self, name: &'a str) -> (VariableName<'a>, Variable) {
        self.local(name, self.units.len() - 1).unwrap_or_else(|| {
            let index = self.name(name);
            let slot = self.globals.get(name).copied().unwrap_or_else(|| {
                let initial = self.predefined(name).unwrap_or_default();
                self.program.fixed.push(Fixed { initial, name: Some(index), is_shared: false });
                Slot::fixed(self.program.fixed.len() - 1)
            });
            self.globals.insert(name, slot);
            self.program.fixed[slot.at(0)].is_shared |= self.units.len() > 1;
            ((name, None), Variable { name: index, slot, is_cell: false })
        })
    }

    pub(super) fn variable(&mut self, name: &'a str) -> Variable {
        self.find(name).1
    }

    fn predefined(&mut self, name: &str) -> Option<PyValue> {
        if name == "__name__" {
            return Some(self.heap.make_text(if self.goal == Goal::Function { "experiment" } else { "__main__" }));
        }
        library::built_in(name).map(PyValue::Native)
    }

    /// How a name is bound in the scope that it belongs to.
    fn bindings_of(&self, name: &str) -> Vec<Binding<'a>> {
        let mut scopes = self.units.iter().rev().map(|unit| &unit.scope);
        let is_hidden = |scope: &Scope| scope.variables.iter().any(|(identity, _)| identity.0 == name);
        let owner = scopes.find(|scope| is_hidden(scope) || scope.bindings.globals.contains(&name));
        match owner.filter(|scope| is_hidden(scope)) {
            Some(_) => vec![Binding::Assigned],
            None => {
                let bound = self.units[0].scope.bindings.bound.iter();
                bound.filter(|(bound, _)| *bound == name).map(|(_, binding)| *binding).collect()
            }
        }
    }

    pub(super) fn is_built_in(&self, name: &str) -> bool {
        self.bindings_of(name).is_empty()
    }

    /// The value of a name that only ever stands for one built-in or imported thing.
    pub(super) fn steady_value(&mut self, name: &str) -> Option<PyValue> {
        let bindings = self.bindings_of(name);
        match bindings.first() {
            None => library::built_in(name).map(PyValue::Native),
            Some(&first @ Binding::Import { module, member }) if bindings.iter().all(|other| *other == first) => {
                Some(self.imported(module, member))
            }
            Some(_) => None,
        }
    }

    pub(super) fn imported(&mut self, module: &str, member: Option<&str>) -> PyValue {
        match library::import(module, member) {
            Imported::Known(value) => value,
            Imported::Lacking(name) => PyValue::Foreign(self.name(&name)),
        }
    }

    pub(super) fn load(&mut self, name: &'a str) -> Slot {
        if let Some(value) = self.steady_value(name) {
            return self.plain(value);
        }
        let (identity, Variable { name, slot, is_cell }) = self.find(name);
        let is_steady = !is_cell && !self.discoveries.unsteady.contains(&identity);
        let value = match is_cell {
            true => self.produce(None, |to| Op::LoadCell { to, a: slot }),
            false if is_steady => slot,
            false => self.copy(None, slot),
        };
        // A function runs only after its definition, so what the module had assigned by then is there.
        let owner = if slot.is_fixed() { 0 } else { self.units.len() - 1 };
        if !is_steady || !self.units[owner].scope.assigned.contains(&slot) {
            self.emit(Op::Check { a: value, name });
        }
        value
    }

    /// Sets a variable to what `value` works out, straight into its register where it has one.
    pub(super) fn store(&mut self, name: &'a str, value: impl FnOnce(&mut Self, Option<Slot>) -> Slot) {
        let (identity, Variable { slot, is_cell, .. }) = self.find(name);
        if slot.is_fixed() && self.units.len() > 1 {
            self.discoveries.unsteady.insert(identity);
        }
        match value(self, (!is_cell).then_some(slot)) {
            a if is_cell => self.emit(Op::StoreCell { cell: slot, a }),
            a if a != slot => _ = self.copy(Some(slot), a),
            _ => {}
        }
        self.unit().scope.assigned.push(slot);
    }

    pub(super) fn unsteady(&mut self, name: &'a str) {
        let identity = self.find(name).0;
        self.discoveries.unsteady.insert(identity);
    }

    /// For code that may not run: what it assigns does not count afterwards, and is given back.
    pub(super) fn maybe(&mut self, write: impl FnOnce(&mut Self)) -> Vec<Slot> {
        let before = self.unit().scope.assigned.len();
        write(self);
        self.unit().scope.assigned.split_off(before)
    }

    pub(super) fn may_count(&mut self, slot: Slot) {
        let counters = if slot.is_fixed() { &mut self.global_counters } else { &mut self.unit().code.counters };
        if !counters.contains(&slot) {
            counters.push(slot);
        }
    }
}
