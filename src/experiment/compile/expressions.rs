//! Expressions other than calls and comprehensions.

use super::Compiler;
use super::comprehensions::Collection;
use crate::experiment::bytecode::{Op, Slot, Target};
use crate::experiment::library;
use crate::experiment::machine::MOST_EXPONENT;
use crate::experiment::syntax::names::name_of;
use crate::experiment::values::{Kind, PyValue};
use ruff_python_ast::{
    BoolOp, CmpOp, ConversionFlag, Expr, ExprCompare, ExprDict, FStringPart, InterpolatedStringElement, Number,
    Operator, UnaryOp,
};

impl<'a> Compiler<'a> {
    pub(super) fn value(&mut self, expression: &'a Expr) -> Slot {
        self.value_into(expression, None)
    }

    /// For a sequence that is only read, where a list of constants need not be made each time.
    pub(super) fn read_only(&mut self, expression: &'a Expr) -> Slot {
        let constant = expression.as_list_expr().and_then(|list| self.constant_tuple(&list.elts));
        constant.unwrap_or_else(|| self.value(expression))
    }

    /// The value may end up in `to`, but only by the last instruction, since the others may read it.
    pub(super) fn value_into(&mut self, expression: &'a Expr, to: Option<Slot>) -> Slot {
        if let Some(constant) = self.constant(expression) {
            return constant;
        }
        if let Some(value) = self.known(expression) {
            return self.plain(value);
        }
        self.at(expression, |this| this.computed(expression, to))
    }

    /// A built-in or imported thing, such as `len` or `random.randint`.
    pub(super) fn known(&mut self, expression: &Expr) -> Option<PyValue> {
        match expression {
            Expr::Name(name) => self.steady_value(&name.id),
            Expr::Attribute(member) => match self.known(&member.value)? {
                PyValue::Module(module) => Some(self.imported(library::module_name(module), Some(&member.attr))),
                PyValue::Foreign(module) => {
                    let module = self.program.name(module).to_owned();
                    Some(self.imported(&module, Some(&member.attr)))
                }
                _ => None,
            },
            _ => None,
        }
    }

    fn computed(&mut self, expression: &'a Expr, to: Option<Slot>) -> Slot {
        match expression {
            Expr::Name(name) => self.load(&name.id),
            Expr::Named(named) => {
                let (name, value) = (name_of(&named.target).unwrap_or_default(), self.value(&named.value));
                self.unsteady(name);
                self.store(name, |_, _| value);
                value
            }
            Expr::BinOp(binary) => {
                let (a, b) = (self.value(&binary.left), self.value(&binary.right));
                self.binary(binary.op, false, to, a, b)
            }
            Expr::UnaryOp(unary) => {
                let a = self.value(&unary.operand);
                self.produce(to, |to| Op::Unary { operator: unary.op, to, a })
            }
            Expr::BoolOp(chain) => {
                let (result, end) = (self.register(), self.label());
                for (index, operand) in chain.values.iter().enumerate() {
                    self.assign_register(result, operand);
                    if index + 1 < chain.values.len() {
                        self.emit(Op::JumpIf { when: chain.op == BoolOp::Or, a: result, target: end });
                    }
                }
                self.mark(end);
                result
            }
            Expr::If(choice) => {
                let (result, otherwise, end) = (self.register(), self.label(), self.label());
                self.branch(&choice.test, false, otherwise);
                self.assign_register(result, &choice.body);
                self.emit(Op::Jump { target: end });
                self.mark(otherwise);
                self.assign_register(result, &choice.orelse);
                self.mark(end);
                result
            }
            Expr::Compare(compare) if compare.ops.len() == 1 => {
                let (test, a) = (compare.ops[0], self.value(&compare.left));
                let b = self.compared(test, &compare.comparators[0]);
                self.produce(to, |to| Op::Compare { test, to, a, b })
            }
            Expr::Compare(compare) => {
                let (no, yes, end) = (self.plain(PyValue::Bool(false)), self.plain(PyValue::Bool(true)), self.label());
                let result = self.copy(None, no);
                self.branch_on_chain(compare, false, end);
                self.copy(Some(result), yes);
                self.mark(end);
                result
            }
            Expr::List(list) => self.collection(Kind::List, &list.elts, to),
            Expr::Tuple(tuple) => self.collection(Kind::Tuple, &tuple.elts, to),
            Expr::Set(set) => self.collection(Kind::Set, &set.elts, to),
            Expr::Dict(dict) => self.dict(dict, to),
            Expr::ListComp(list) => self.comprehension(Collection::List(&list.elt), &list.generators),
            Expr::SetComp(set) => self.comprehension(Collection::Set(&set.elt), &set.generators),
            Expr::DictComp(dict) if let Some(key) = &dict.key => {
                self.comprehension(Collection::Dict(key, &dict.value), &dict.generators)
            }
            Expr::Generator(generator) => self.generator(generator, to),
            Expr::Lambda(lambda) => self.lambda(lambda, to),
            Expr::Call(call) => self.call(call, to),
            Expr::Attribute(member) => {
                let (a, name) = (self.value(&member.value), self.name(&member.attr));
                self.produce(to, |to| Op::Attribute { to, a, name })
            }
            Expr::Subscript(item) => {
                let (a, key) = (self.value(&item.value), self.value(&item.slice));
                self.produce(to, |to| Op::GetItem { is_adding: false, to, a, key })
            }
            Expr::Slice(slice) => {
                let ends = [&slice.lower, &slice.upper, &slice.step].map(|end| match end {
                    Some(end) => self.value(end),
                    None => self.plain(PyValue::Nil),
                });
                self.constant_slice(ends).unwrap_or_else(|| self.build(Kind::Slice, ends.into(), to))
            }
            Expr::FString(text) => {
                let mut pieces = Vec::new();
                for part in text.value.iter() {
                    match part {
                        FStringPart::Literal(literal) => pieces.push(self.text(&literal.value)),
                        FStringPart::FString(part) => pieces.extend(self.interpolated(&part.elements)),
                    }
                }
                self.build(Kind::Str, pieces, to)
            }
            Expr::NumberLiteral(literal) if matches!(literal.value, Number::Float(_)) => {
                self.refuse(error!("number-too-large", limit = MOST_EXPONENT))
            }
            Expr::Yield(_) | Expr::YieldFrom(_) => self.refuse(error!("no-yield")),
            _ => self.refuse(error!("not-in-language")),
        }
    }

    fn assign_register(&mut self, register: Slot, expression: &'a Expr) {
        self.maybe(|this| {
            let value = this.value_into(expression, Some(register));
            if value != register {
                this.copy(Some(register), value);
            }
        });
    }

    pub(super) fn binary(&mut self, operator: Operator, in_place: bool, to: Option<Slot>, a: Slot, b: Slot) -> Slot {
        self.produce(to, |to| match operator {
            Operator::Add => Op::Add { in_place, to, a, b },
            _ => Op::Binary { operator, in_place, to, a, b },
        })
    }

    pub(super) fn build(&mut self, kind: Kind, items: Vec<Slot>, to: Option<Slot>) -> Slot {
        let list = self.list(items);
        self.produce(to, |to| Op::Build { kind, to, list })
    }

    fn collection(&mut self, kind: Kind, items: &'a [Expr], to: Option<Slot>) -> Slot {
        if !items.iter().any(Expr::is_starred_expr) {
            let items = items.iter().map(|item| self.value(item)).collect();
            return self.build(kind, items, to);
        }
        let into = self.build(Kind::List, Vec::new(), None);
        for item in items {
            let op = match item {
                Expr::Starred(starred) => Op::Extend { into, a: self.value(&starred.value) },
                _ => Op::Collect { into, a: self.value(item) },
            };
            self.emit(op);
        }
        match kind {
            Kind::Tuple => self.call_built_in("tuple", vec![into], to),
            Kind::Set => self.call_built_in("set", vec![into], to),
            _ => into,
        }
    }

    fn dict(&mut self, dict: &'a ExprDict, to: Option<Slot>) -> Slot {
        let mut entries = Vec::new();
        for item in &dict.items {
            let Some(key) = &item.key else { return self.refuse(error!("no-stars")) };
            entries.extend([self.value(key), self.value(&item.value)]);
        }
        self.build(Kind::Dict, entries, to)
    }

    fn interpolated(&mut self, elements: &'a [InterpolatedStringElement]) -> Vec<Slot> {
        let mut pieces = Vec::new();
        for element in elements {
            let field = match element {
                InterpolatedStringElement::Literal(literal) => {
                    pieces.push(self.text(&literal.value));
                    continue;
                }
                InterpolatedStringElement::Interpolation(field) => field,
            };
            pieces.extend(field.debug_text.as_ref().map(|debug| self.text(debug.as_str())));
            let a = self.value(&field.expression);
            let spec = match &field.format_spec {
                Some(spec) => {
                    let pieces = self.interpolated(&spec.elements);
                    self.build(Kind::Str, pieces, None)
                }
                None => self.text(""),
            };
            let is_bare_debug = field.debug_text.is_some() && field.format_spec.is_none() && field.conversion.is_none();
            let conversion = if is_bare_debug { ConversionFlag::Repr } else { field.conversion };
            pieces.push(self.produce(None, |to| Op::Format { conversion, to, a, spec }));
        }
        pieces
    }

    fn compared(&mut self, test: CmpOp, right: &'a Expr) -> Slot {
        match (test, right) {
            (CmpOp::In | CmpOp::NotIn, Expr::Set(set)) if let Some(set) = self.constant_set(&set.elts) => set,
            (CmpOp::In | CmpOp::NotIn, _) => self.read_only(right),
            _ => self.value(right),
        }
    }

    /// Jumps if the truth of the test is `when`.
    pub(super) fn branch(&mut self, test: &'a Expr, when: bool, target: Target) {
        self.maybe(|this| {
            this.at(test, |this| match test {
                Expr::BooleanLiteral(truth) if truth.value == when => this.emit(Op::Jump { target }),
                Expr::BooleanLiteral(_) => {}
                Expr::UnaryOp(not) if not.op == UnaryOp::Not => this.branch(&not.operand, !when, target),
                Expr::Compare(compare) => this.branch_on_chain(compare, when, target),
                Expr::BoolOp(chain) => {
                    let (settles, end) = (chain.op == BoolOp::Or, this.label());
                    for (index, operand) in chain.values.iter().enumerate() {
                        match index + 1 == chain.values.len() || settles == when {
                            true => this.branch(operand, when, target),
                            false => this.branch(operand, settles, end),
                        }
                    }
                    this.mark(end);
                }
                _ => {
                    let a = this.value(test);
                    this.emit(Op::JumpIf { when, a, target });
                }
            })
        });
    }

    fn branch_on_chain(&mut self, compare: &'a ExprCompare, when: bool, target: Target) {
        let (mut a, end) = (self.value(&compare.left), self.label());
        for (index, (&test, right)) in compare.ops.iter().zip(&compare.comparators).enumerate() {
            let is_last = index + 1 == compare.ops.len();
            let b = if is_last { self.compared(test, right) } else { self.value(right) };
            let (when, target) = if is_last || !when { (when, target) } else { (false, end) };
            self.emit(Op::jump_compare(test, when, a, b, target));
            a = b;
        }
        self.mark(end);
    }
}
