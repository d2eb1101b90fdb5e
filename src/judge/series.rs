use super::{Judged, TestCase};
use crate::casino::{Level, Verdict};

/// The tests of a level, which is worth a point and ends at its first failure. `R` is what else came of a run.
pub struct Series<R> {
    pub name: String,
    /// None for Go Fish, and for a short try.
    pub level: Option<Level>,
    pub cases: Vec<TestCase>,
    pub passed: usize,
    pub last: Option<(Judged, R)>,
}

impl<R> Series<R> {
    pub fn new(name: String, cases: Vec<TestCase>) -> Self {
        Self { name, level: None, cases, passed: 0, last: None }
    }

    /// None once it is decided.
    pub fn next_case(&self) -> Option<&TestCase> {
        self.cases.get(self.passed).filter(|_| self.failure().is_none())
    }

    pub fn record(&mut self, judged: Judged, run: R) {
        self.passed += usize::from(judged.verdict() == Verdict::Passed);
        self.last = Some((judged, run));
    }

    pub fn failure(&self) -> Option<&(Judged, R)> {
        self.last.as_ref().filter(|(judged, _)| judged.verdict() != Verdict::Passed)
    }

    /// None until it is decided.
    pub fn verdict(&self) -> Option<Verdict> {
        self.last.as_ref().filter(|_| self.next_case().is_none()).map(|(judged, _)| judged.verdict())
    }
}
