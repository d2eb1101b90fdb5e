//! Making a trial of a function's call, or of a loop's body.
//!
//! A script's code also runs before its trials, so each statement that a trial treats in its own way is
//! written in both ways.

use super::loops::OpenLoop;
use super::{Compiler, Goal};
use crate::experiment::bytecode::{Op, ScriptQuestion, Slot};
use crate::experiment::limits::{LEAST_REPEATS, QUESTIONS};
use crate::experiment::syntax::adding::{Added, Addition};
use crate::experiment::syntax::heading::trial_function;
use crate::experiment::syntax::names::names_in;
use crate::experiment::values::Kind;
use ruff_python_ast::{Expr, Stmt};
use ruff_text_size::Ranged;

impl<'a> Compiler<'a> {
    pub(super) fn call_trial(&mut self) {
        if let Some(trial) = trial_function(self.source) {
            self.place = self.source.place(&trial.name);
        }
        let start = self.here();
        let (callee, list) = (self.variable("trial").slot, self.list(Vec::new()));
        let a = self.produce(None, |to| Op::Call { to, callee, list });
        self.emit(Op::Returned { a });
        self.emit(Op::TrialEnd);
        self.unit().trial = Some(start..self.here());
    }

    /// Marks a loop that may be the trial.
    pub(super) fn offer(&mut self, statement: &'a Stmt, cursor: Slot) -> Option<u32> {
        let least = match (self.goal, statement) {
            (Goal::SomeLoop, Stmt::For(each)) if self.script.is_candidate(each) => LEAST_REPEATS as u16,
            (Goal::Loop { start, least }, _) if start == statement.start() => least,
            _ => return None,
        };
        self.program.offers.push(self.place);
        let offer = self.program.offers.len() as u32 - 1;
        self.emit(Op::OfferLoop { least, cursor, offer });
        Some(offer)
    }

    pub(super) fn loop_body(&mut self, body: &'a [Stmt], open: OpenLoop, offer: Option<u32>, index: Option<&'a Expr>) {
        offer.inspect(|&offer| self.emit(Op::TrialStart { offer }));
        if offer.is_none() || self.goal == Goal::SomeLoop {
            return self.open_block(body, open);
        }
        let indices = index.map(names_in).unwrap_or_default();
        let plan = self.script.plan(body, &indices);
        if plan.questions.len() > QUESTIONS {
            self.refuse(error!("too-many-questions", limit = QUESTIONS));
        }
        self.program.indices = indices.into_iter().map(|name| self.variable(name)).collect();
        self.program.context = self.script.context(body).into_iter().map(|name| self.variable(name)).collect();
        for &((name, _), depth, makes_keys) in &plan.questions {
            let variable = self.variable(name);
            self.program.questions.push(ScriptQuestion { variable, depth, makes_keys });
        }
        self.program.prints_result = plan.questions.is_empty();
        self.plan = plan;
        let (start, next) = (self.here(), self.label());
        self.open_block(body, OpenLoop { next, is_trial: true, ..open });
        self.mark(next);
        self.emit(Op::TrialEnd);
        self.unit().trial = Some(start..self.here());
    }

    /// Writes the statement if a trial skips it or records it, and tells whether it did.
    pub(super) fn special_in_trial(&mut self, statement: &'a Stmt) -> bool {
        let recorded = self.plan.additions.get(&statement.start()).copied().zip(Addition::of(statement));
        if recorded.is_none() && !self.plan.skipped.contains(&statement.start()) {
            return false;
        }
        let (in_trial, end) = (self.label(), self.label());
        self.emit(Op::JumpInTrial { target: in_trial });
        let plan = std::mem::take(&mut self.plan);
        self.maybe(|this| this.ordinary(statement));
        self.plan = plan;
        self.emit(Op::Jump { target: end });
        self.mark(in_trial);
        if let Some((question, addition)) = recorded {
            self.maybe(|this| this.record(question as u16, &addition));
        }
        self.mark(end);
        true
    }

    fn record(&mut self, question: u16, addition: &Addition<'a>) {
        let keys: Vec<Slot> = addition.keys.iter().map(|key| self.value(key)).collect();
        let a = match addition.added {
            Added::Plus(amount) | Added::Minus(amount) => self.value(amount),
            Added::Item(item) => {
                let item = vec![self.value(item)];
                self.build(Kind::List, item, None)
            }
            Added::Nothing => return,
        };
        let list = self.list(keys);
        self.emit(Op::Record { question, is_negative: matches!(addition.added, Added::Minus(_)), list, a });
    }

    /// Before `return`, which ends every loop, and `break`, which ends the innermost.
    pub(super) fn leave(&mut self, loops: usize) {
        if self.unit().loops.iter().rev().take(loops).any(|open| open.is_trial) {
            let (in_trial, end) = (self.label(), self.label());
            self.emit(Op::JumpInTrial { target: in_trial });
            self.emit(Op::Jump { target: end });
            self.mark(in_trial);
            self.emit(Op::LeaveLoop);
            self.mark(end);
        }
    }
}
