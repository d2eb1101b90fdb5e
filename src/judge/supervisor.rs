//! A program that runs inside the page, whose reads and writes are calls. Its script reports only what happened.

use super::{Partner, TestCase};
use crate::casino::Ending;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Only endless blank lines get this far, and they could end only at the time limit.
const LONGEST_OUTPUT: usize = 8 << 20;

pub struct Supervisor {
    partner: Box<dyn Partner>,
    unread: VecDeque<u8>,
    written: usize,
    stop: Option<StopReason>,
}

/// Why the program may not go on.
#[derive(Clone, Copy, PartialEq)]
enum StopReason {
    /// Each side waits for the other, which only the time limit would end.
    Deadlock,
    /// Its output has decided the verdict.
    Refused,
    Overdue,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Conclusion {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "unknown"))]
    pub ending: Ending,
    /// The student's line at which it crashed or was stopped.
    pub line: Option<u32>,
    /// An error that came of being stopped, as when the input ends after a refused line, is not the student's.
    pub is_own_error: bool,
}

impl Supervisor {
    pub fn new(case: &TestCase) -> Self {
        Self { partner: case.partner(), unread: VecDeque::new(), written: 0, stop: None }
    }

    /// No bytes end the program's input.
    pub fn read(&mut self, most: usize) -> Vec<u8> {
        if self.unread.is_empty() {
            self.unread = self.partner.take_input().into_bytes().into();
        }
        if self.unread.is_empty() && !self.partner.is_done() {
            self.stop.get_or_insert(StopReason::Deadlock);
        }
        self.unread.drain(..most.min(self.unread.len())).collect()
    }

    /// Returns how many of the bytes count as printed.
    pub fn write(&mut self, output: &[u8]) -> usize {
        if self.is_stopped() {
            return 0;
        }
        let taken = output.len().min(LONGEST_OUTPUT - self.written);
        self.written += taken;
        self.partner.hear(&output[..taken]);
        let is_flood = self.written == LONGEST_OUTPUT;
        self.stop =
            self.partner.has_heard_enough().then_some(StopReason::Refused).or(is_flood.then_some(StopReason::Overdue));
        taken
    }

    pub fn end_time(&mut self) {
        self.stop.get_or_insert(StopReason::Overdue);
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_some()
    }

    pub fn conclude(&self, has_crashed: bool, is_overdue: bool, line: Option<u32>) -> Conclusion {
        let ending = match self.stop {
            None if has_crashed => Ending::Crashed,
            None if !is_overdue => Ending::Finished,
            Some(StopReason::Deadlock) => Ending::Waiting,
            _ => Ending::TimedOut,
        };
        let line = line.filter(|_| self.stop != Some(StopReason::Refused));
        Conclusion { ending, line, is_own_error: ending == Ending::Crashed }
    }
}

impl Conclusion {
    /// For a run whose worker died, or had to be ended by force.
    pub fn of_lost_run(is_overdue: bool) -> Self {
        Self { ending: if is_overdue { Ending::TimedOut } else { Ending::Crashed }, line: None, is_own_error: false }
    }
}
