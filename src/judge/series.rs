use super::{Judged, TestCase};
use crate::casino::{Ending, Habit, Level, Verdict};
use crate::message::Message;
use serde::{Deserialize, Serialize};

/// What the host saw of a run, beside its output.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aftermath {
    pub ending: Ending,
    /// The end of its standard error, with the traceback.
    pub errors: String,
    /// The student's line at which it crashed or was stopped.
    pub line: Option<u32>,
    /// The exit status or the signal of a crash.
    pub exit: Option<Message>,
    /// What the crash most likely means.
    pub advice: Option<Message>,
}

/// The tests of a level, which is worth a point and ends at its first failure.
#[derive(Clone, Serialize, Deserialize)]
pub struct Series {
    pub name: String,
    /// None for Go Fish, and for a short try.
    pub level: Option<Level>,
    pub cases: Vec<TestCase>,
    pub passed: usize,
    pub last: Option<(Judged, Aftermath)>,
    /// Those of the games that were passed.
    pub(super) habits: Vec<Habit>,
}

impl Series {
    pub fn new(name: String, cases: Vec<TestCase>) -> Self {
        Self { name, level: None, cases, passed: 0, last: None, habits: Vec::new() }
    }

    /// None once it is decided.
    pub fn next_case(&self) -> Option<&TestCase> {
        self.cases.get(self.passed).filter(|_| self.failure().is_none())
    }

    pub fn record(&mut self, judged: Judged, aftermath: Aftermath) {
        if judged.verdict() == Verdict::Passed {
            self.passed += 1;
            self.habits.extend(judged.casino().map(|report| report.habit.clone()));
        }
        self.last = Some((judged, aftermath));
    }

    pub fn failure(&self) -> Option<&(Judged, Aftermath)> {
        self.last.as_ref().filter(|(judged, _)| judged.verdict() != Verdict::Passed)
    }

    /// None until it is decided.
    pub fn verdict(&self) -> Option<Verdict> {
        self.last.as_ref().filter(|_| self.next_case().is_none()).map(|(judged, _)| judged.verdict())
    }

    /// Whether its time ran out, and not because each side waited for the other.
    pub fn may_be_slow(&self) -> bool {
        self.failure().is_some_and(|(judged, aftermath)| {
            judged.verdict() == Verdict::TimeLimit && aftermath.ending != Ending::Waiting
        })
    }
}
