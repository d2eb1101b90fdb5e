//! Expressions that change nothing and draw nothing.

use super::names::{called_name, name_of, parts_of};
use ruff_python_ast::Expr;

const FUNCTIONS: &[&str] = &[
    "abs",
    "all",
    "any",
    "bool",
    "divmod",
    "enumerate",
    "float",
    "format",
    "int",
    "len",
    "list",
    "max",
    "min",
    "range",
    "repr",
    "reversed",
    "round",
    "set",
    "sorted",
    "str",
    "sum",
    "tuple",
    "zip",
];

const METHODS: &[&str] = &[
    "count",
    "endswith",
    "format",
    "get",
    "index",
    "isdigit",
    "items",
    "join",
    "keys",
    "lower",
    "replace",
    "split",
    "startswith",
    "strip",
    "upper",
    "values",
];

/// `is_built_in` tells that the program has not given a name a meaning of its own. Reading an iterator or a
/// `defaultdict` does change it, which only the run can tell.
pub fn is_pure(expression: &Expr, is_built_in: &dyn Fn(&str) -> bool) -> bool {
    is_pure_but_for(&[], expression, is_built_in)
}

pub fn is_pure_but_for(calls: &[&str], expression: &Expr, is_built_in: &dyn Fn(&str) -> bool) -> bool {
    parts_of(expression).into_iter().all(|part| match part {
        Expr::Named(_) | Expr::Lambda(_) => false,
        Expr::Call(call) if called_name(&call.func).is_some_and(|name| calls.contains(&name)) => true,
        Expr::Call(call) if call.arguments.find_keyword("key").is_some() => false,
        Expr::Call(call) => match &*call.func {
            Expr::Attribute(method) => METHODS.contains(&method.attr.as_str()),
            callee => name_of(callee).is_some_and(|name| FUNCTIONS.contains(&name) && is_built_in(name)),
        },
        _ => true,
    })
}
