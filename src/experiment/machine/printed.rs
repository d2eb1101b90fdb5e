//! The result of a trial that prints it.

use super::{Emission, Flow, Machine, read_decimal};
use crate::experiment::bytecode::Slot;
use crate::experiment::reductions::CounterReading;
use crate::experiment::values::PyValue::{self, *};
use crate::experiment::values::{Answer, Heap, Kind};

pub const NEW_LINE: PyValue = Heap::letter(b'\n');

impl Machine {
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
        let piece = if value.is_number() || value.of(Kind::Quotient).is_some() { value } else { self.as_text(value)? };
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
        let (sum, [before, after]) = self.parts_of_worded(printed.id().unwrap_or_default());
        let words = [before.trim_start(), after.trim_end()].map(String::from);
        let reading = match &*words.concat() {
            "" => CounterReading::Whole,
            // With the counter's digits, these might read as a number.
            signs if signs.chars().all(|sign| "0123456789+-./eE".contains(sign)) => {
                return self.seen(printed).map(drop);
            }
            _ => CounterReading::Between(words.into()),
        };
        self.emit_counter(question, sum, reading, Answer::Whole(1))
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
