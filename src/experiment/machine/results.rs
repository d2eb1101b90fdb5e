//! What a trial tells each question, and the results of one that returns them.

use super::errors::out_of_memory;
use super::showing::Manner;
use super::{Flow, Machine, Phase, Role};
use crate::experiment::limits;
use crate::experiment::reductions::CounterReading;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Answer, Id, Kind};
use crate::math::IBig;
use smallvec::SmallVec;

/// The question that a trial which returns None answers.
pub const UNCOUNTED: u32 = u32::MAX;
const RESULT: &str = "result";
/// Any more take the way on which their memory is counted.
const SMALL_RESULTS: usize = 1000;

/// Counters of a state by their number, each with its factor, in rising order.
pub type CounterTerms = SmallVec<[(u32, i64); 2]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Emission {
    pub question: u32,
    pub outcome: Answer,
    /// These are still to be added to the outcome, which is then a whole number.
    pub counters: CounterTerms,
    pub reading: CounterReading,
    pub weight: Answer,
}

impl Emission {
    pub(super) fn plain(question: u32, outcome: Answer, weight: Answer) -> Self {
        Self { question, outcome, counters: CounterTerms::new(), reading: CounterReading::Whole, weight }
    }

    /// Roughly what it weighs in memory.
    pub fn bytes(&self) -> usize {
        let words =
            if let CounterReading::Between(words) = &self.reading { words[0].len() + words[1].len() } else { 0 };
        self.outcome.bytes() + self.weight.bytes() + words
    }

    /// The outcome, if the counters add this much to it.
    pub fn outcome_with(&self, gathered: i64) -> Answer {
        match self.outcome {
            Answer::Whole(own) => self.reading.outcome_of(IBig::from(own) + gathered),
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
    pub(super) fn emit(&mut self, question: u32, value: PyValue, weight: PyValue) -> Flow<()> {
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
            Ref(Kind::Sum, sum) => self.emit_counter(question, sum, CounterReading::Whole, weight),
            Ref(Kind::Quotient, quotient) => {
                let (sum, parts) = self.parts_of_quotient(quotient);
                self.emit_counter(question, sum, CounterReading::Over(parts), weight)
            }
            Ref(Kind::Worded, worded) => {
                let (sum, words) = self.parts_of_worded(worded);
                self.emit_counter(question, sum, CounterReading::Between(words.map(String::from).into()), weight)
            }
            _ => self.answer(value).and_then(|outcome| self.emit_answer(Emission::plain(question, outcome, weight))),
        }
    }

    pub(super) fn emit_counter(&mut self, question: u32, sum: Id, reading: CounterReading, weight: Answer) -> Flow<()> {
        let (offset, counters) = self.parts_of_sum(sum);
        self.emit_answer(Emission { question, outcome: Answer::Whole(offset), counters, reading, weight })
    }

    #[inline]
    pub(super) fn emit_answer(&mut self, emission: Emission) -> Flow<()> {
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
    pub(super) fn only_question(&mut self) -> Flow<u32> {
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
            Ref(Kind::List, _) => self.turn_cards_over(value)?,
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
}
