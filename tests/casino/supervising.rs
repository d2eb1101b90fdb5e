//! How the page's runs end, from what its script reports.

use crate::deal;
use kocka_lib::casino::{Ending, Letter};
use kocka_lib::judge::{Conclusion, Supervisor, TestCase};

fn doors() -> Supervisor {
    Supervisor::new(&TestCase::Casino(deal(Letter::B, &[5, 2], 2)))
}

fn ending(supervisor: &Supervisor, has_crashed: bool, is_overdue: bool) -> (Ending, Option<u32>, bool) {
    let Conclusion { ending, line, is_own_error } = supervisor.conclude(has_crashed, is_overdue, Some(3));
    (ending, line, is_own_error)
}

#[test]
fn a_program_that_was_not_stopped_ends_as_it_says() {
    assert_eq!(ending(&doors(), false, false), (Ending::Finished, Some(3), false));
    assert_eq!(ending(&doors(), true, true), (Ending::Crashed, Some(3), true));
    assert_eq!(ending(&doors(), false, true), (Ending::TimedOut, Some(3), false));
}

#[test]
fn reading_when_it_is_the_programs_turn_is_a_deadlock_and_no_crash() {
    let mut supervisor = doors();
    assert_eq!([supervisor.read(2), supervisor.read(100)].concat(), b"B\n5 2\n2\n");
    assert!(!supervisor.is_stopped() && supervisor.read(100).is_empty() && supervisor.is_stopped());
    supervisor.end_time();
    assert_eq!(ending(&supervisor, true, true), (Ending::Waiting, Some(3), false));
}

#[test]
fn a_refused_word_stops_the_program_and_blames_no_line() {
    let mut supervisor = doors();
    assert_eq!([supervisor.write(b"hello\n"), supervisor.write(b"1\n")], [6, 0]);
    assert_eq!(ending(&supervisor, true, false), (Ending::TimedOut, None, false));
}

#[test]
fn endless_blank_lines_are_cut_off() {
    let mut supervisor = doors();
    let taken: usize = (0..10).map(|_| supervisor.write(&vec![b'\n'; 1_000_000])).sum();
    assert_eq!((taken, ending(&supervisor, false, false).0), (8 << 20, Ending::TimedOut));
}
