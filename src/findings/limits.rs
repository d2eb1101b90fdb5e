//! Every limit on a program. They count work and never time, so each device gives the same result.
//!
//! A unit of work is about one instruction, or one item that a built-in function handles.

/// The fuzzer meets every limit a hundred times sooner.
const SCALE: u64 = if cfg!(fuzzing) { 1 } else { 100 };

pub const SOURCE_BYTES: usize = 32 * 1024;
/// Of brackets, blocks and chains of operators in the source, and of lists within lists at run time.
pub const NESTING: usize = 200;
pub const CALL_DEPTH: usize = 10_000;
/// Calls that a built-in function makes, such as those of `key=`, use the host's own stack.
pub const CALLBACK_DEPTH: u32 = 40;
pub const REGISTERS: usize = 2_000_000;

/// A step is a loop's pass, a call of one of the program's functions, or a draw. Seeded runs depend on this.
pub const TRIAL_STEPS: u64 = 2_000_000;
pub const TRIAL_WORK: u64 = 1_000_000 * SCALE;

pub const NUMBER_BITS: usize = 200_000;
/// Of a list, a set, a dict or a text.
pub const LENGTH: usize = 2_000_000;
/// What a trial may keep, and what it may hold between two collections of garbage.
pub const LIVE_BYTES: usize = 64 << 20;
pub const HEAP_BYTES: usize = 160 << 20;

pub const QUESTIONS: usize = 100;
/// A `range` loop with fewer passes is part of a game, and not the repetition of one.
pub const LEAST_REPEATS: i64 = 1000;

pub const STATES: usize = 1_200_000;
pub const BRANCHES: usize = 8_000_000;
pub const STATE_BYTES: usize = 96 << 20;
pub const EXPLORING_WORK: u64 = 6_000_000 * SCALE;
/// A program of which no simulated trial ends within this much work is likely to be endless, and gets less.
pub const DOUBTFUL_TRIAL_WORK: u64 = 50_000 * SCALE;
pub const DOUBTFUL_EXPLORING_WORK: u64 = 500_000 * SCALE;
/// Moving a counter's mark starts the search again, so it is done only this often and this early.
pub const MARK_MOVES: u32 = 8;
pub const MARKING_WORK: u64 = 50_000 * SCALE;
/// How many different texts or denominators the counters of one question may have.
pub const READINGS: usize = 8;
pub const ALGEBRA_WORK: u64 = 4_000_000 * SCALE;
/// For the outcomes of all the questions whose results are counters.
pub const LISTING_WORK: u64 = 6_500_000 * SCALE;
pub const BOUNDING_WORK: u64 = 2_400_000 * SCALE;
/// How many outcomes are listed of a result that has no largest one.
pub const LISTED_OUTCOMES: usize = 50;

/// For one of the many games of a chart or a worksheet. Which variants a printed sheet has depends on it.
pub const ONE_OF_MANY_WORK: u64 = 1_000_000 * SCALE;
/// For getting to know a game before its tree is opened, and again for opening it.
pub const TREE_WORK: u64 = 300_000 * SCALE;
/// For one of the page's stretches of trials.
pub const STRETCH_WORK: u64 = 100_000 * SCALE;

/// A simulation with more different outcomes than this gives only their mean.
pub const TALLIED_OUTCOMES: usize = 10_000;
/// A run stops when unfinished trials have used this much, unless its length was asked for and some trial ends.
pub const WASTED_WORK: u64 = 1_000_000 * SCALE;
/// A run of the default length stops after this much.
pub const DEFAULT_RUN_WORK: u64 = 20_000_000 * SCALE;
