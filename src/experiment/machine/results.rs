//! What a trial tells each question: by returning, by printing, or by adding to a script's variables.

use super::errors::{out_of_memory, unknown_name};
use super::showing::Manner;
use super::{Flow, Halt, Machine, Phase, read_decimal};
use crate::experiment::bytecode::{Slot, SlotList};
use crate::experiment::limits;
use crate::experiment::reductions::Wording;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Answer, Assumption, Heap, Id, Kind};
use crate::math::IBig;
use ruff_python_ast::UnaryOp;
use smallvec::SmallVec;

/// The question that a trial which returns None answers.
pub const UNCOUNTED: u32 = u32::MAX;
const RESULT: &str = "result";
pub const NEW_LINE: PyValue = Heap::letter(b'\n');
/// Any more take the way on which their memory is counted.
const SMALL_RESULTS: usize = 1000;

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
    /// With this, the outcome is that number within a text.
    pub wording: Option<Box<Wording>>,
    pub weight: Answer,
}

impl Emission {
    fn plain(question: u32, outcome: Answer, weight: Answer) -> Self {
        Self { question, outcome, counters: CounterTerms::new(), wording: None, weight }
    }

    /// Roughly what it weighs in memory.
    pub fn bytes(&self) -> usize {
        let words = self.wording.as_ref().map_or(0, |wording| wording.before.len() + wording.after.len());
        self.outcome.bytes() + self.weight.bytes() + words
    }

    /// The outcome, if the counters add this much to it.
    pub fn outcome_with(&self, gathered: i64) -> Answer {
        match self.outcome {
            Answer::Whole(own) => Wording::around(self.wording.as_deref(), IBig::from(own) + gathered),
            _ => self.outcome.clone(),
        }
    }
}

/// The same for small integers and truths in a simulation, where nearly all results are such.
#[derive(Clone, Copy)]
pub struct SmallEmission {
    pub question: u32,
    pub is_truth: bool,
    pub outcome: i64,
    pub weight: i64,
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

    #[inline(always)]
    fn emit(&mut self, question: u32, value: PyValue, weight: PyValue) -> Flow<()> {
        match (self.phase, value.small(), weight) {
            (Phase::Simulating, Some(outcome), Int(weight)) if self.small_results.len() < SMALL_RESULTS => {
                self.small_results.push(SmallEmission {
                    question,
                    is_truth: matches!(value, Bool(_)),
                    outcome,
                    weight,
                });
                Ok(())
            }
            _ => self.emit_any(question, value, weight),
        }
    }

    fn emit_any(&mut self, question: u32, value: PyValue, weight: PyValue) -> Flow<()> {
        let weight = self.answer(weight)?.as_number();
        match value {
            Ref(Kind::Sum, sum) => self.emit_counter(question, sum, None, weight),
            Ref(Kind::Worded, worded) => {
                let (sum, wording) = self.parts_of_worded(worded);
                self.emit_counter(question, sum, Some(wording), weight)
            }
            _ => self.answer(value).and_then(|outcome| self.emit_answer(Emission::plain(question, outcome, weight))),
        }
    }

    fn emit_counter(&mut self, question: u32, sum: Id, wording: Option<Wording>, weight: Answer) -> Flow<()> {
        let ((offset, counters), wording) = (self.parts_of_sum(sum), wording.map(Box::new));
        self.emit_answer(Emission { question, outcome: Answer::Whole(offset), counters, wording, weight })
    }

    #[inline]
    fn emit_answer(&mut self, emission: Emission) -> Flow<()> {
        let bytes = emission.bytes();
        self.result_bytes += 60 + bytes;
        self.results.push(emission);
        if self.result_bytes > limits::LIVE_BYTES { Err(out_of_memory()) } else { self.spend(4 + bytes / 4) }
    }

    #[inline(always)]
    fn find_question(&self, name: &str) -> Option<u32> {
        let is_named = |known: &str| known.len() == name.len() && known.bytes().zip(name.bytes()).all(|(a, b)| a == b);
        self.questions.iter().position(|(known, _)| is_named(known)).map(|known| known as u32)
    }

    #[cold]
    fn add_question(&mut self, name: String) -> Flow<u32> {
        if self.questions.len() >= limits::QUESTIONS {
            return Err(error!("too-many-questions", limit = limits::QUESTIONS).into());
        }
        self.questions.push((name, Role::Outcome));
        Ok(self.questions.len() as u32 - 1)
    }

    #[inline(always)]
    fn only_question(&mut self) -> Flow<u32> {
        if self.only_question.is_none() {
            self.only_question = Some(self.find_question(RESULT).map_or_else(|| self.add_question(RESULT.into()), Ok)?);
        }
        Ok(self.only_question.unwrap_or_default())
    }

    #[inline(always)]
    pub(super) fn record_returned(&mut self, value: PyValue) -> Flow<()> {
        match value {
            Nil => return self.emit(UNCOUNTED, Int(0), Int(1)),
            Ref(kind, dict) if kind.is_dict() && self.record_questions(dict)? => return Ok(()),
            Ref(Kind::List, _) if self.is_solving() => self.turn_cards_over(value)?,
            _ => {}
        }
        let question = self.only_question()?;
        self.emit(question, value, Int(1))
    }

    /// Tells whether the dict's keys are all words, and so are questions.
    fn record_questions(&mut self, dict: Id) -> Flow<bool> {
        let entries = self.heap[self.unveiled(dict)?].items.as_chunks::<2>().0;
        if !entries.iter().all(|[key, _]| matches!(key, Ref(Kind::Str, _))) {
            return Ok(false);
        }
        for at in (0..self.heap[dict].items.len()).step_by(2) {
            let name = self.heap.text(self.heap[dict].items[at].id().unwrap_or_default());
            match (self.heap[dict].items[at + 1], self.find_question(name)) {
                (Nil, _) => {}
                (value, Some(question)) => self.emit(question, value, Int(1))?,
                (value, None) => {
                    self.add_question(name.into()).and_then(|question| self.emit(question, value, Int(1)))?
                }
            }
        }
        Ok(true)
    }

    /// Whether what is printed now is a result.
    #[inline(always)]
    pub fn keeps_output(&self) -> bool {
        self.program.prints_result && self.is_in_trial()
    }

    /// Numbers stay numbers until the end, in case one of them is all that is printed.
    pub fn print(&mut self, value: PyValue) -> Flow<()> {
        if let Nil = self.get(Slot::OUTPUT) {
            self.stack[Slot::OUTPUT.at(0)] = self.heap.make(Kind::Cell, &[]);
        }
        let piece = if value.is_number() { value } else { self.as_text(value)? };
        self.push(self.get(Slot::OUTPUT).id().unwrap_or_default(), piece)
    }

    pub(super) fn record_printed(&mut self) -> Flow<()> {
        let question = self.only_question()?;
        let output = self.get(Slot::OUTPUT).id();
        let pieces = output.map_or(&[][..], |output| &self.heap[output].items);
        if let [only @ (Int(_) | Bool(_)), NEW_LINE] = *pieces {
            return self.emit(question, only, Int(1));
        }
        if pieces.iter().any(|piece| piece.of(Kind::Worded).is_some()) {
            return self.record_printed_counter(question, pieces.to_vec());
        }
        let is_blank = |piece: &PyValue| piece.of(Kind::Str).is_some_and(|text| self.heap.text(text).trim().is_empty());
        let mut visible = pieces.iter().copied().filter(|piece| !is_blank(piece));
        if let (Some(only), None) = (visible.next(), visible.next())
            && only.of(Kind::Str).is_none()
        {
            return self.emit(question, only, Int(1));
        }
        let mut text = String::new();
        for piece in output.map(|output| self.heap[output].items.clone()).unwrap_or_default() {
            text += &self.str_of(piece)?;
            self.check_length(text.len())?;
        }
        self.emit_answer(Emission::plain(question, read_printed(text.trim()), Answer::Whole(1)))
    }

    fn record_printed_counter(&mut self, question: u32, pieces: Vec<PyValue>) -> Flow<()> {
        let texts = pieces.into_iter().map(|piece| self.as_text(piece)).collect::<Flow<Vec<_>>>()?;
        let printed = self.concatenate(&texts)?;
        let (sum, Wording { before, after }) = self.parts_of_worded(printed.id().unwrap_or_default());
        let (before, after) = (before.trim_start().to_owned(), after.trim_end().to_owned());
        let words = [&*before, &after].concat();
        let could_be_number = words.chars().all(|letter| "0123456789+-./eE".contains(letter));
        if could_be_number && !words.is_empty() {
            self.seen(printed)?;
        }
        self.emit_counter(question, sum, (!could_be_number).then_some(Wording { before, after }), Answer::Whole(1))
    }

    #[inline(always)]
    pub(super) fn record_added(
        &mut self,
        question: u32,
        keys: &SlotList,
        amount: PyValue,
        is_negative: bool,
    ) -> Flow<()> {
        let is_number =
            |list: Id, at: i64| matches!(usize::try_from(at).map(|at| self.heap[list].items.get(at)), Ok(Some(Int(_))));
        match (self.start.shapes[question as usize], &keys.slots[..], amount) {
            _ if is_negative => {}
            (Int(_), [], Int(_)) => return self.emit(question, amount, Int(1)),
            (Ref(Kind::List, list), &[key], Int(_))
                if let Int(at) = self.get(key)
                    && is_number(list, at)
                    && !self.program.questions[question as usize].makes_keys =>
            {
                return self.emit(question, Int(at), amount);
            }
            _ => {}
        }
        self.record_any(question, &self.values_of(keys), amount, is_negative)
    }

    fn record_any(&mut self, question: u32, keys: &[PyValue], amount: PyValue, is_negative: bool) -> Flow<()> {
        let (name, shape) =
            (self.program.questions[question as usize].variable.name, self.start.shapes[question as usize]);
        let is_amount = amount.is_number() || amount.of(Kind::Sum).is_some();
        let amount = if is_negative { self.operate_on_one(UnaryOp::USub, amount)? } else { amount };
        match self.questions[question as usize].1 {
            _ if let Foreign(_) = shape => self.seen(shape).map(drop),
            _ if matches!(shape, Unbound) => Err(unknown_name(self.program.name(name))),
            Role::Items if !is_negative => {
                let items = self.as_bag(amount)?;
                (0..self.heap[items].items.len())
                    .try_for_each(|at| self.emit(question, self.heap[items].items[at], Int(1)))
            }
            Role::Counter if shape.is_number() && is_amount => {
                self.emit(question, amount.small().map_or(amount, Int), Int(1))
            }
            Role::Counter if shape.is_number() => Err(self.wrong_operands("+", shape, amount)),
            Role::Table if self.seen(amount)?.is_number() => {
                self.counted_key(question, keys).and_then(|key| self.emit(question, key, amount))
            }
            _ => Err(Halt::Observed(Assumption::Independent(name))),
        }
    }

    /// Fails as the script's own addition would, and names an item of a list by its place from the start.
    fn counted_key(&mut self, question: u32, keys: &[PyValue]) -> Flow {
        let (asked, mut shape) = (&self.program.questions[question as usize], self.start.shapes[question as usize]);
        let (name, makes_keys, mut path) =
            (asked.variable.name, asked.makes_keys, super::calls::Operands::from_iter(keys.iter().copied()));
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
