//! A student's simulation script: which loops could be its trial, and which variables are its questions.

use super::adding::Addition;
use super::names::{Binding, Bindings, called_name, expressions_in, name_of, names_in, statements_in};
use super::purity::is_pure_but_for;
use ruff_python_ast::visitor::{Visitor, walk_expr, walk_stmt};
use ruff_python_ast::{Expr, Stmt, StmtFor, StmtFunctionDef};
use ruff_text_size::{Ranged, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};

const DRAWS: &[&str] =
    &["randint", "randrange", "choice", "choices", "sample", "shuffle", "random", "uniform", "getrandbits"];

/// What a line of progress may call. Of these, Kocka has only the first.
const OUTSIDE: &[&str] = &["print", "write", "flush", "sleep", "time", "perf_counter", "process_time", "now"];

pub struct Script<'a> {
    module: &'a [Stmt],
    /// An outer one comes before those within it.
    functions: Vec<(&'a StmtFunctionDef, Bindings<'a>)>,
    /// Every name that the program binds, and whether calling it may draw.
    names: FxHashMap<&'a str, bool>,
}

/// A variable by its name, and the start of the function or comprehension that owns it, unless it is global.
pub type VariableName<'a> = (&'a str, Option<TextSize>);

/// What the compiler needs to make a loop's body a trial.
#[derive(Default)]
pub struct TrialPlan<'a> {
    /// With their depth of keys, and whether they make missing keys.
    pub questions: Vec<(VariableName<'a>, usize, bool)>,
    /// The statements that add to a question, by their start.
    pub additions: FxHashMap<TextSize, usize>,
    /// The statements that only print progress.
    pub skipped: FxHashSet<TextSize>,
}

impl<'a> Script<'a> {
    pub fn of(module: &'a [Stmt]) -> Self {
        let definitions = statements_in(module).into_iter().filter_map(Stmt::as_function_def_stmt);
        let functions: Vec<_> = definitions.map(|def| (def, Bindings::of(Some(&def.parameters), &def.body))).collect();
        let mut names = FxHashMap::default();
        let globals = Bindings::of(None, module);
        for &(name, binding) in functions.iter().flat_map(|(_, scope)| &scope.bound).chain(&globals.bound) {
            let may_draw = match binding {
                Binding::Import { member, .. } => member.is_some_and(|member| DRAWS.contains(&member)),
                // A variable or a parameter may hold any function.
                Binding::Assigned => functions.iter().all(|(def, _)| def.name.as_str() != name),
            };
            *names.entry(name).or_default() |= may_draw;
        }
        let mut script = Self { module, functions, names };
        let mut quiet: Vec<_> =
            script.functions.iter().map(|(def, _)| (def.name.as_str(), expressions_in(&def.body))).collect();
        while let Some(at) = quiet.iter().position(|(_, parts)| parts.iter().any(|part| script.is_draw(part))) {
            script.names.insert(quiet.swap_remove(at).0, true);
        }
        script
    }

    fn is_draw(&self, expression: &Expr) -> bool {
        let Expr::Call(call) = expression else { return false };
        let is_drawing_function = |name| {
            self.names.get(name) == Some(&true) && self.functions.iter().any(|(def, _)| def.name.as_str() == name)
        };
        let arguments = call.arguments.args.iter().chain(call.arguments.keywords.iter().map(|keyword| &keyword.value));
        let draws = match (&*call.func, called_name(&call.func)) {
            (Expr::Name(_), Some(name)) => self.names.get(name).copied().unwrap_or(DRAWS.contains(&name)),
            (_, name) => name.is_none_or(|name| DRAWS.contains(&name)),
        };
        draws || arguments.filter_map(name_of).any(is_drawing_function)
    }

    pub fn draws(&self, body: &[Stmt]) -> bool {
        expressions_in(body).into_iter().any(|part| self.is_draw(part))
    }

    /// Whether the loop is the trial, should it be reached with enough passes.
    pub fn is_candidate(&self, each: &'a StmtFor) -> bool {
        let is_range = each.iter.as_call_expr().is_some_and(|call| name_of(&call.func) == Some("range"));
        let Some(index) = name_of(&each.target).filter(|_| is_range) else { return false };
        let mut reads = IndexReads { script: self, index, is_read: false };
        reads.visit_body(&each.body);
        !reads.is_read && self.draws(&each.body)
    }

    /// A `print` that changes nothing, or an `if` with only such statements.
    fn is_progress(&self, statement: &Stmt) -> bool {
        let outside: Vec<_> = OUTSIDE
            .iter()
            .copied()
            .filter(|&name| self.functions.iter().all(|(def, _)| def.name.as_str() != name))
            .collect();
        let is_harmless = |value: &Expr| is_pure_but_for(&outside, value, &|name| !self.names.contains_key(name));
        let all = |body: &[Stmt]| body.iter().all(|statement| self.is_progress(statement));
        match statement {
            Stmt::Expr(statement) => {
                let called = statement.value.as_call_expr().and_then(|call| called_name(&call.func));
                called.is_some_and(|name| outside.contains(&name)) && is_harmless(&statement.value)
            }
            Stmt::If(branch) => {
                let mut clauses = branch.elif_else_clauses.iter();
                is_harmless(&branch.test)
                    && all(&branch.body)
                    && clauses.all(|clause| clause.test.iter().all(is_harmless) && all(&clause.body))
            }
            _ => false,
        }
    }

    /// The variable that a name stands for at this position.
    fn variable(&self, name: &'a str, at: TextSize) -> VariableName<'a> {
        let mut around = self.functions.iter().rev().filter(|(def, _)| def.range.contains(at));
        let deciding = around.find(|(_, scope)| scope.is_local(name) || scope.globals.contains(&name));
        (name, deciding.filter(|(_, scope)| scope.is_local(name)).map(|(def, _)| def.start()))
    }

    /// The parameters of the function that a loop's body stands in, and the variables of the loops around it there.
    pub fn context(&self, body: &[Stmt]) -> Vec<&'a str> {
        let start = just_before(body);
        let function = self.functions.iter().rfind(|(def, _)| def.range.contains(start)).map(|(def, _)| *def);
        let loops =
            statements_in(function.map_or(self.module, |def| &def.body)).into_iter().filter_map(Stmt::as_for_stmt);
        let around = loops.filter(|each| each.range.contains(start) && !std::ptr::eq(&each.body[..], body));
        let parameters =
            function.into_iter().flat_map(|def| def.parameters.iter().map(|parameter| parameter.name().as_str()));
        parameters.chain(around.flat_map(|each| names_in(&each.target))).collect()
    }

    pub fn plan(&self, body: &'a [Stmt], indices: &[&str]) -> TrialPlan<'a> {
        let mut uses = Uses { script: self, additions: Vec::new(), others: Vec::new(), progress: Vec::new() };
        self.reached_from(body).into_iter().for_each(|body| uses.visit_body(body));
        let start = just_before(body);
        // A function's own variables are not the loop's, whatever they are called.
        uses.additions.retain(|(_, variable, _)| self.variable(variable.0, start) == *variable);
        let mut plan = TrialPlan::default();
        for (start, variable, addition) in &uses.additions {
            let alike = || uses.additions.iter().filter(|(_, other, _)| other == variable).map(|(.., other)| other);
            let depth = addition.keys.len();
            if uses.others.contains(variable) || indices.contains(&variable.0) || alike().any(|a| a.keys.len() != depth)
            {
                continue;
            }
            let question = plan.questions.iter().position(|(known, ..)| known == variable).unwrap_or_else(|| {
                plan.questions.push((*variable, depth, alike().any(|addition| addition.makes_keys)));
                plan.questions.len() - 1
            });
            plan.additions.insert(*start, question);
        }
        let is_unknown = |name: &str| indices.contains(&name) || plan.questions.iter().any(|(own, ..)| own.0 == name);
        let needs_unknown = |statement: &&Stmt| {
            let parts = expressions_in(std::slice::from_ref(*statement));
            let calls = parts.iter().filter_map(|part| called_name(&part.as_call_expr()?.func));
            let is_lacking = calls.into_iter().any(|name| OUTSIDE[1..].contains(&name));
            is_lacking || parts.into_iter().filter_map(name_of).any(is_unknown)
        };
        plan.skipped = uses.progress.into_iter().filter(needs_unknown).map(Ranged::start).collect();
        plan
    }

    /// The body itself, and those of the functions that it names, directly or not.
    pub fn reached_from(&self, body: &'a [Stmt]) -> Vec<&'a [Stmt]> {
        let mut waiting: Vec<_> = self.functions.iter().map(|(def, _)| *def).collect();
        let (mut reached, mut searched) = (vec![body], 0);
        while let Some(body) = reached.get(searched) {
            let names: FxHashSet<&str> = expressions_in(body).into_iter().filter_map(name_of).collect();
            reached.extend(waiting.extract_if(.., |def| names.contains(def.name.as_str())).map(|def| &def.body[..]));
            searched += 1;
        }
        reached
    }
}

/// A position in the statement that a body belongs to, but in none of the body's own.
fn just_before(body: &[Stmt]) -> TextSize {
    body.first().map_or(TextSize::new(0), |first| first.start() - TextSize::new(1))
}

/// Looks for a read of a loop's index, other than to print it or where an inner loop has taken its name.
struct IndexReads<'a, 's> {
    script: &'s Script<'a>,
    index: &'a str,
    is_read: bool,
}

impl<'a> Visitor<'a> for IndexReads<'a, '_> {
    fn visit_body(&mut self, body: &'a [Stmt]) {
        for statement in body {
            self.visit_stmt(statement);
            if let Stmt::Assign(assign) = statement
                && assign.targets.iter().any(|target| name_of(target) == Some(self.index))
            {
                return;
            }
        }
    }

    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            _ if self.script.is_progress(statement) => {}
            Stmt::For(inner) if names_in(&inner.target).contains(&self.index) => self.visit_expr(&inner.iter),
            _ => walk_stmt(self, statement),
        }
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        let clauses = match expression {
            Expr::ListComp(list) => &list.generators[..],
            Expr::SetComp(set) => &set.generators,
            Expr::DictComp(dict) => &dict.generators,
            Expr::Generator(generator) => &generator.generators,
            _ => &[],
        };
        match expression {
            Expr::Name(name) => self.is_read |= name.id == self.index && name.ctx.is_load(),
            _ if clauses.iter().any(|clause| names_in(&clause.target).contains(&self.index)) => {
                self.visit_expr(&clauses[0].iter)
            }
            _ => walk_expr(self, expression),
        }
    }
}

/// Sorts the mentions of variables into additions and others.
struct Uses<'a, 's> {
    script: &'s Script<'a>,
    additions: Vec<(TextSize, VariableName<'a>, Addition<'a>)>,
    others: Vec<VariableName<'a>>,
    progress: Vec<&'a Stmt>,
}

impl<'a> Visitor<'a> for Uses<'a, '_> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        if let Some(addition) = Addition::of(statement) {
            addition.operands().for_each(|operand| self.visit_expr(operand));
            self.additions.push((statement.start(), self.script.variable(addition.name, statement.start()), addition));
        } else if self.script.is_progress(statement) {
            self.progress.push(statement);
        } else if !statement.is_function_def_stmt() {
            walk_stmt(self, statement);
        }
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match name_of(expression) {
            Some(name) => self.others.push(self.script.variable(name, expression.start())),
            None => walk_expr(self, expression),
        }
    }
}
