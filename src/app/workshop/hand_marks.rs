//! The verdicts of the tests that were judged by copy and paste, which the store keeps.

use crate::app::parts::{Store, slot_for};
use crate::casino::Verdict;
use crate::judge::{Series, TestCase};

const LAST_SEED: &str = "by-hand-seed";

/// A workshop whose link names no seed deals these games again, so that the verdicts are still there.
pub fn last_seed(store: &Store) -> Option<u64> {
    store.kept(LAST_SEED)?.parse().ok()
}

/// Where the store keeps something of one test.
pub fn place(kind: &str, case: &TestCase) -> String {
    match case {
        TestCase::GoFish(test) => slot_for(kind, &test.game.to_string()),
        TestCase::Casino(deal) => slot_for(kind, &deal.seed.to_string()),
    }
}

pub fn keep(case: &TestCase, seed: u64, verdict: Option<Verdict>, store: &mut Store) {
    if verdict != of_test(case, store) {
        store.put(&place("verdict", case), verdict.map(|verdict| verdict.code().into()));
        store.keep(LAST_SEED, &seed.to_string());
    }
}

pub fn of_test(case: &TestCase, store: &Store) -> Option<Verdict> {
    store.get(&place("verdict", case))?.parse().ok()
}

/// How many of its tests are passed, and its verdict once they all are or one has failed.
pub fn of_level(level: &Series, store: &Store) -> (usize, Option<Verdict>) {
    let verdicts = || level.cases.iter().filter_map(|case| of_test(case, store));
    let passed = verdicts().filter(|&verdict| verdict == Verdict::Passed).count();
    let failure = verdicts().find(|&verdict| verdict != Verdict::Passed);
    (passed, failure.or((passed == level.cases.len()).then_some(Verdict::Passed)))
}
