//! The ways in which a statement only adds to a variable.

use super::names::{name_of, names_in, parts_of};
use ruff_python_ast::comparable::ComparableExpr;
use ruff_python_ast::{CmpOp, Expr, Operator, Stmt, StmtIf};

#[derive(Clone)]
pub struct Addition<'a> {
    pub name: &'a str,
    pub keys: Vec<&'a Expr>,
    pub added: Added<'a>,
    /// Whether a missing key is made, as by `d.get(k, 0)`.
    pub makes_keys: bool,
}

#[derive(Clone, Copy)]
pub enum Added<'a> {
    Plus(&'a Expr),
    Minus(&'a Expr),
    Item(&'a Expr),
    /// `if k not in d: d[k] = 0`.
    Nothing,
}

impl<'a> Addition<'a> {
    pub fn of(statement: &'a Stmt) -> Option<Self> {
        let addition = match statement {
            Stmt::AugAssign(assign) => Self::to(&assign.target, signed(assign.op, &assign.value)?),
            Stmt::Assign(assign) if assign.targets.len() == 1 => Self::spelt_out(&assign.targets[0], &assign.value),
            Stmt::If(branch) => Self::with_test(branch),
            Stmt::Expr(statement) => Self::by_method(&statement.value),
            _ => None,
        }?;
        let reads_itself = addition.operands().any(|operand| names_in(operand).contains(&addition.name));
        (!reads_itself).then_some(addition)
    }

    pub fn operands(&self) -> impl Iterator<Item = &'a Expr> {
        let added = match self.added {
            Added::Plus(value) | Added::Minus(value) | Added::Item(value) => Some(value),
            Added::Nothing => None,
        };
        self.keys.iter().copied().chain(added)
    }

    fn to(mut target: &'a Expr, added: Added<'a>) -> Option<Self> {
        let mut keys = Vec::new();
        while let Expr::Subscript(item) = target {
            keys.insert(0, Some(&*item.slice).filter(|key| !key.is_slice_expr())?);
            target = &item.value;
        }
        Some(Self { name: name_of(target)?, keys, added, makes_keys: false })
    }

    /// Such a statement works its keys out twice, so they must come out the same.
    fn with_steady_keys(self) -> Option<Self> {
        let is_steady = |part: &Expr| match part {
            Expr::Call(call) => matches!(name_of(&call.func), Some("sum" | "len" | "max" | "min" | "str" | "abs")),
            _ => !part.is_named_expr(),
        };
        self.keys.iter().flat_map(|key| parts_of(key)).all(is_steady).then_some(self)
    }

    /// `x = x + e`, `x = e + x` and `d[k] = d.get(k, 0) + e`.
    fn spelt_out(target: &'a Expr, value: &'a Expr) -> Option<Self> {
        let sum = value.as_bin_op_expr()?;
        let is_old = |side: &Expr| is_same(side, target) || is_get(side, target);
        let (old, new) = match sum.op {
            _ if is_old(&sum.left) => (&sum.left, &sum.right),
            Operator::Add if is_old(&sum.right) => (&sum.right, &sum.left),
            _ => return None,
        };
        Self { makes_keys: is_get(old, target), ..Self::to(target, signed(sum.op, new)?)? }.with_steady_keys()
    }

    fn by_method(call: &'a Expr) -> Option<Self> {
        let call = call.as_call_expr().filter(|call| call.arguments.keywords.is_empty())?;
        let method = call.func.as_attribute_expr().filter(|method| method.value.is_name_expr())?;
        match (method.attr.as_str(), &*call.arguments.args) {
            (_, [Expr::Starred(_), ..]) => None,
            ("append", [item]) => Self::to(&method.value, Added::Item(item)),
            ("extend", [items]) => Self::to(&method.value, Added::Plus(items)),
            ("setdefault", [key, zero]) if is_zero(zero) => {
                Some(Self { keys: vec![key], makes_keys: true, ..Self::to(&method.value, Added::Nothing)? })
            }
            _ => None,
        }
    }

    /// `if k in d: d[k] += e` with `else: d[k] = e`, either way round, and `if k not in d: d[k] = 0`.
    fn with_test(branch: &'a StmtIf) -> Option<Self> {
        let test = branch.test.as_compare_expr()?;
        let otherwise = match &branch.elif_else_clauses[..] {
            [] => &[][..],
            [clause] if clause.test.is_none() => &clause.body,
            _ => return None,
        };
        let (present, missing) = match *test.ops {
            [CmpOp::In] => (&branch.body[..], otherwise),
            [CmpOp::NotIn] => (otherwise, &branch.body[..]),
            _ => return None,
        };
        let [Stmt::Assign(first)] = missing else { return None };
        let [target @ Expr::Subscript(item)] = &first.targets[..] else { return None };
        let table = &test.comparators[0];
        let keys_of = table.as_call_expr().and_then(|call| call.func.as_attribute_expr());
        let table = keys_of.filter(|method| method.attr.as_str() == "keys").map_or(table, |method| &method.value);
        if !is_same(table, &item.value) || !is_same(&test.left, &item.slice) {
            return None;
        }
        let made = Self { makes_keys: true, ..Self::to(target, Added::Nothing)? }.with_steady_keys()?;
        match present {
            [] => is_zero(&first.value).then_some(made),
            [statement] => {
                let Self { name, keys, added: added @ Added::Plus(amount), .. } = Self::of(statement)? else {
                    return None;
                };
                let is_same_item = name == made.name
                    && keys.len() == made.keys.len()
                    && keys.iter().zip(&made.keys).all(|(a, b)| is_same(a, b));
                (is_same_item && is_same(amount, &first.value)).then_some(Self { added, ..made })
            }
            _ => None,
        }
    }
}

fn signed(operator: Operator, amount: &Expr) -> Option<Added<'_>> {
    match operator {
        Operator::Add => Some(Added::Plus(amount)),
        Operator::Sub => Some(Added::Minus(amount)),
        _ => None,
    }
}

pub fn is_same(a: &Expr, b: &Expr) -> bool {
    ComparableExpr::from(a) == ComparableExpr::from(b)
}

fn is_zero(value: &Expr) -> bool {
    value.as_number_literal_expr().and_then(|literal| literal.value.as_int()).is_some_and(|number| *number == 0u8)
}

/// Whether `read` is `d.get(k, 0)` for the target `d[k]`.
fn is_get(read: &Expr, target: &Expr) -> bool {
    let (Expr::Call(call), Expr::Subscript(item)) = (read, target) else { return false };
    let (Expr::Attribute(method), [key, zero]) = (&*call.func, &*call.arguments.args) else { return false };
    method.attr.as_str() == "get" && is_same(&method.value, &item.value) && is_same(key, &item.slice) && is_zero(zero)
}
