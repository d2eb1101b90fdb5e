//! What a trial tells each question: by returning, by printing, or by adding to a script's variables.

use super::errors::{out_of_memory, unknown_name};
use super::showing::Manner;
use super::{Flow, Halt, Machine, read_decimal};
use crate::experiment::bytecode::Slot;
use crate::experiment::limits;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Answer, Assumption, Kind};
use ruff_python_ast::UnaryOp;
use smallvec::SmallVec;

/// The question that a trial which returns None answers.
pub const UNCOUNTED: u32 = u32::MAX;
const RESULT: &str = "result";

/// Counters of a state by their number, each with its factor, in rising order.
pub type CounterTerms = SmallVec<[(u32, i64); 2]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// At most one outcome for each trial.
    Outcome,
    /// Each outcome is an amount that was added.
    Counter,
    /// Each outcome is a key, and its weight is the amount that was added to it.
    Table,
    /// Each outcome is an item that was appended.
    Items,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Emission {
    pub question: u32,
    pub outcome: Answer,
    /// These are still to be added to the outcome, which is then a whole number.
    pub counters: CounterTerms,
    pub weight: Answer,
}

impl Machine {
    #[inline]
    fn answer(&mut self, value: PyValue) -> Flow<Answer> {
        match value {
            Bool(truth) => Ok(Answer::Truth(truth)),
            Int(whole) => Ok(Answer::Whole(whole)),
            _ => self.answer_of_object(value),
        }
    }

    fn answer_of_object(&mut self, value: PyValue) -> Flow<Answer> {
        Ok(match self.seen(value)? {
            Float(number) if self.is_solving() || !number.is_finite() => Answer::Word(self.str_of(value)?),
            Float(number) => Answer::Rough(number.to_bits()),
            Ref(kind, id) if kind.is_number() => self.heap.number(id).clone().into(),
            Ref(Kind::Str, id) => Answer::Word(self.heap.text(id).into()),
            Nil => Answer::Word("None".into()),
            Ref(kind, _) if kind <= Kind::Items => {
                let text = self.text_as(Manner::Outcome, value)?;
                let items = if matches!(kind, Kind::Tuple | Kind::List | Kind::Set) {
                    self.items_in_order(value)?
                } else {
                    Vec::new()
                };
                let items = items.into_iter().map(|item| self.answer(item)).collect::<Flow<_>>()?;
                Answer::Group((items, text).into())
            }
            _ => return Err(error!("not-an-outcome", found = value.type_name()).into()),
        })
    }

    #[inline]
    fn emit(&mut self, question: u32, value: PyValue, weight: Answer) -> Flow<()> {
        let (outcome, counters) = match value {
            Ref(Kind::Sum, id) => {
                let (offset, terms) = self.parts_of_sum(id);
                (Answer::Whole(offset), terms)
            }
            _ => (self.answer(value)?, CounterTerms::new()),
        };
        self.emit_answer(Emission { question, outcome, counters, weight })
    }

    #[inline]
    fn emit_answer(&mut self, emission: Emission) -> Flow<()> {
        let bytes = emission.outcome.bytes() + emission.weight.bytes();
        self.result_bytes += 60 + bytes;
        self.results.push(emission);
        if self.result_bytes > limits::LIVE_BYTES { Err(out_of_memory()) } else { self.spend(4 + bytes / 4) }
    }

    #[inline]
    fn question(&mut self, name: &str) -> Flow<u32> {
        if let Some(known) = self.questions.iter().position(|(known, _)| known == name) {
            return Ok(known as u32);
        }
        if self.questions.len() >= limits::QUESTIONS {
            return Err(error!("too-many-questions", limit = limits::QUESTIONS).into());
        }
        self.questions.push((name.into(), Role::Outcome));
        Ok(self.questions.len() as u32 - 1)
    }

    #[inline(never)]
    pub(super) fn record_returned(&mut self, value: PyValue) -> Flow<()> {
        match value {
            Nil => self.emit(UNCOUNTED, Int(0), Answer::Whole(1)),
            Ref(kind, dict)
                if kind.is_dict()
                    && self.heap[self.unveiled(dict)?]
                        .items
                        .iter()
                        .step_by(2)
                        .all(|key| key.of(Kind::Str).is_some()) =>
            {
                for at in (0..self.heap[dict].items.len()).step_by(2) {
                    let (name, value) =
                        (self.heap[dict].items[at].id().unwrap_or_default(), self.heap[dict].items[at + 1]);
                    if !matches!(value, Nil) {
                        let known = self.questions.iter().position(|(known, _)| known == self.heap.text(name));
                        let question = match known {
                            Some(known) => known as u32,
                            None => self.str_of(Ref(Kind::Str, name)).and_then(|name| self.question(&name))?,
                        };
                        self.emit(question, value, Answer::Whole(1))?;
                    }
                }
                Ok(())
            }
            _ => {
                if self.is_solving() {
                    self.turn_cards_over(value)?;
                }
                let question = self.question(RESULT)?;
                self.emit(question, value, Answer::Whole(1))
            }
        }
    }

    /// Numbers stay numbers until the end, in case one of them is all that is printed.
    pub fn print(&mut self, value: PyValue) -> Flow<()> {
        if self.get(Slot::OUTPUT) == Nil {
            self.stack[Slot::OUTPUT.at(0)] = self.heap.make(Kind::Cell, &[]);
        }
        let is_kept = value.is_number() || matches!(value, Ref(Kind::Str | Kind::Sum, _));
        let piece = if is_kept { value } else { self.str_of(value).and_then(|text| self.make_text(&text))? };
        self.push(self.get(Slot::OUTPUT).id().unwrap_or_default(), piece)
    }

    pub(super) fn record_printed(&mut self) -> Flow<()> {
        let question = self.question(RESULT)?;
        let output = self.get(Slot::OUTPUT).id();
        let pieces = output.map_or(&[][..], |output| &self.heap[output].items);
        let is_blank = |piece: &PyValue| piece.of(Kind::Str).is_some_and(|text| self.heap.text(text).trim().is_empty());
        let mut visible = pieces.iter().copied().filter(|piece| !is_blank(piece));
        if let (Some(only), None) = (visible.next(), visible.next())
            && only.of(Kind::Str).is_none()
        {
            return self.emit(question, only, Answer::Whole(1));
        }
        let mut text = String::new();
        for piece in pieces.to_vec() {
            text += &self.str_of(piece)?;
            self.check_length(text.len())?;
        }
        let outcome = read_printed(text.trim());
        self.emit_answer(Emission { question, outcome, counters: CounterTerms::new(), weight: Answer::Whole(1) })
    }

    pub(super) fn record_added(
        &mut self,
        question: u32,
        keys: &[PyValue],
        amount: PyValue,
        is_negative: bool,
    ) -> Flow<()> {
        let (name, shape) =
            (self.program.questions[question as usize].variable.name, self.start.shapes[question as usize]);
        let is_amount = amount.is_number() || amount.of(Kind::Sum).is_some();
        let amount = if is_negative { self.operate_on_one(UnaryOp::USub, amount)? } else { amount };
        match self.questions[question as usize].1 {
            _ if matches!(shape, Unbound) => Err(unknown_name(self.program.name(name))),
            Role::Items if !is_negative => {
                let items = self.as_bag(amount)?;
                (0..self.heap[items].items.len())
                    .try_for_each(|at| self.emit(question, self.heap[items].items[at], Answer::Whole(1)))
            }
            Role::Counter if shape.is_number() && is_amount => {
                self.emit(question, amount.small().map_or(amount, Int), Answer::Whole(1))
            }
            Role::Counter if shape.is_number() => Err(self.wrong_operands("+", shape, amount)),
            Role::Table if self.seen(amount)?.is_number() => {
                let (key, weight) = (self.counted_key(question, keys)?, self.answer(amount)?.as_number());
                self.emit(question, key, weight)
            }
            _ => Err(Halt::Observed(Assumption::Independent(name))),
        }
    }

    /// Fails as the script's own addition would, and names an item of a list by its place from the start.
    fn counted_key(&mut self, question: u32, keys: &[PyValue]) -> Flow {
        let (asked, mut shape) = (&self.program.questions[question as usize], self.start.shapes[question as usize]);
        let (name, makes_keys, mut path) =
            (asked.variable.name, asked.makes_keys, super::calls::Operands::from_slice(keys));
        for (depth, key) in path.iter_mut().enumerate() {
            let is_last = depth + 1 == keys.len();
            shape = match shape {
                Ref(Kind::List, id) if !(is_last && makes_keys) => {
                    let at = self.index(*key, self.heap[id].items.len() as u64)?;
                    *key = Int(at as i64);
                    self.heap[id].items[at as usize]
                }
                Ref(kind, id) if kind.is_dict() => {
                    let is_open = is_last && (makes_keys || kind == Kind::Counter);
                    match (*key, self.heap[id].link) {
                        (Ref(Kind::Sum, _), factory) if is_open || (is_last && matches!(factory, Native(_))) => Int(0),
                        _ if let Some(value) = self.lookup(id, *key)? => value,
                        _ if is_open => Int(0),
                        (_, factory) if !factory.is_absent() => self.call_back(factory, &[])?,
                        _ => return Err(self.missing_key(*key)),
                    }
                }
                _ => return Err(Halt::Observed(Assumption::Independent(name))),
            };
        }
        match path[..] {
            _ if !shape.is_number() => Err(Halt::Observed(Assumption::Independent(name))),
            [key] => Ok(key),
            _ => Ok(self.heap.make(Kind::Tuple, &path)),
        }
    }
}

fn read_printed(text: &str) -> Answer {
    let whole = |digits: &str| read_decimal(digits).filter(|_| !digits.contains(['.', 'e', 'E']));
    let number = match text.split_once('/') {
        Some((count, total)) => whole(count).zip(whole(total).filter(|total| !total.is_zero())).map(|(a, b)| a / b),
        None => read_decimal(text),
    };
    match text {
        "True" | "False" => Answer::Truth(text == "True"),
        _ => number.map_or_else(|| Answer::Word(text.into()), Answer::from),
    }
}
