//! Calls, and the cases in which a built-in function takes its generator in place.

use super::Compiler;
use super::comprehensions::Collection;
use crate::experiment::bytecode::{Op, Slot, SlotList};
use crate::experiment::library;
use crate::experiment::syntax::names::parts_of;
use crate::experiment::values::PyValue;
use ruff_python_ast::{Arguments, Expr, ExprCall};

/// These take every item before they do anything else, so they may as well be given a list.
const EXHAUSTING: &[&str] = &["list", "tuple", "sorted", "sum", "max", "min", "dict", "Counter", "join"];

impl<'a> Compiler<'a> {
    pub(super) fn call(&mut self, call: &'a ExprCall, to: Option<Slot>) -> Slot {
        if let Some(PyValue::Native(native)) = self.known(&call.func) {
            return self.call_native(native, &call.arguments, to);
        }
        if let (Expr::Attribute(method), None) = (&*call.func, self.known(&call.func)) {
            let (receiver, name) = (self.value(&method.value), self.name(&method.attr));
            let list = self.arguments(&method.attr, Some(receiver), &call.arguments);
            return self.produce(to, |to| Op::CallMethod { to, name, list });
        }
        let callee = self.value(&call.func);
        let list = self.arguments("", None, &call.arguments);
        self.produce(to, |to| Op::Call { to, callee, list })
    }

    fn call_native(&mut self, native: u16, arguments: &'a Arguments, to: Option<Slot>) -> Slot {
        let name = library::native(native).name;
        if name == "seed" {
            self.program.seed.get_or_insert(self.place);
        }
        let is_plain = arguments.keywords.is_empty() && !arguments.args.iter().any(Expr::is_starred_expr);
        match (name, &*arguments.args) {
            (_, [only]) if is_plain && let Some(result) = self.consume(name, only) => result,
            ("randint", [low, high]) if is_plain => {
                let (a, b) = (self.value(low), self.value(high));
                self.produce(to, |to| Op::RandInt { to, a, b })
            }
            ("choice", [items]) if is_plain => {
                let list = vec![self.read_only(items)];
                let list = self.list(list);
                self.produce(to, |to| Op::CallNative { native, to, list })
            }
            _ => {
                let list = self.arguments(name, None, arguments);
                self.produce(to, |to| Op::CallNative { native, to, list })
            }
        }
    }

    pub(super) fn call_built_in(&mut self, name: &str, arguments: Vec<Slot>, to: Option<Slot>) -> Slot {
        let (native, list) = (library::built_in(name).expect("the name is built in"), self.list(arguments));
        self.produce(to, |to| Op::CallNative { native, to, list })
    }

    pub(super) fn arguments(&mut self, callee: &str, receiver: Option<Slot>, arguments: &'a Arguments) -> u32 {
        // Python works out the keywords before the generator's items, and `max` calls its key between them.
        let is_unaffected = |keyword: &ruff_python_ast::Keyword| {
            callee == "sorted"
                && (keyword.value.is_lambda_expr() || !parts_of(&keyword.value).iter().any(|part| part.is_call_expr()))
        };
        let exhausts =
            EXHAUSTING.contains(&callee) && arguments.args.len() == 1 && arguments.keywords.iter().all(is_unaffected);
        let mut list = SlotList::from(Vec::from_iter(receiver));
        for argument in &arguments.args {
            let slot = match argument {
                Expr::Starred(starred) => {
                    list.starred.push(list.slots.len());
                    self.value(&starred.value)
                }
                Expr::Generator(items) if exhausts => {
                    self.comprehension(Collection::List(&items.elt), &items.generators)
                }
                _ => self.value(argument),
            };
            list.slots.push(slot);
        }
        for keyword in &arguments.keywords {
            match &keyword.arg {
                Some(name) => {
                    list.keywords.push(name.to_string());
                    list.slots.push(self.value(&keyword.value));
                }
                None => _ = self.refuse(error!("no-stars")),
            }
        }
        self.list(list)
    }
}
