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

/// Unless one has a name or a star.
pub fn plain_arguments(arguments: &Arguments) -> Option<&[Expr]> {
    (arguments.keywords.is_empty() && !arguments.args.iter().any(Expr::is_starred_expr)).then_some(&arguments.args)
}

impl<'a> Compiler<'a> {
    pub(super) fn call(&mut self, call: &'a ExprCall, to: Option<Slot>) -> Slot {
        if let Some(PyValue::Native(native)) = self.known(&call.func) {
            return self.call_native(native, &call.arguments, to);
        }
        if let (Expr::Attribute(method), None) = (&*call.func, self.known(&call.func)) {
            let (receiver, name) = (self.value(&method.value), self.name(&method.attr));
            if let Some([only]) = plain_arguments(&call.arguments)
                && !only.is_generator_expr()
            {
                let a = self.value(only);
                if method.attr.as_str() != "append" {
                    return self.produce(to, |to| Op::CallMethodOnOne { to, name, receiver, a });
                }
                self.emit(Op::Append { into: receiver, a });
                return self.plain(PyValue::Nil);
            }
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
        match (name, plain_arguments(arguments)) {
            (_, Some([only])) if let Some(result) = self.consume(name, only) => result,
            ("print", Some([only])) => {
                let a = self.value(only);
                self.emit(Op::Print { a });
                self.plain(PyValue::Nil)
            }
            ("random", Some([])) => self.produce(to, |to| Op::Random { to }),
            ("randint", Some([low, high])) => {
                let (a, b) = (self.value(low), self.value(high));
                self.produce(to, |to| Op::RandInt { to, a, b })
            }
            ("max" | "min", Some([first, second])) => {
                let (a, b) = (self.value(first), self.value(second));
                self.produce(to, |to| Op::KeepBest { is_max: name == "max", to, a, b })
            }
            (_, Some([only])) if !only.is_generator_expr() => {
                let a = if name == "choice" { self.read_only(only) } else { self.value(only) };
                self.produce(to, |to| Op::CallOnOne { native, to, a })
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
