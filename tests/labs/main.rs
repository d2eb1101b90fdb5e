//! Exact answers, simulations, and all that is shown of them. Whatever takes `small_labs` walks the registry.
#![cfg(not(target_arch = "wasm32"))]

mod answers;
mod charts;
mod diagrams;
mod distributions;
mod draws;
mod enough;
mod estimates;
mod exports;
mod fairness;
mod json;
mod messages;
mod numbers;
mod parameters;
mod runs;
mod skulls;
mod stages;
mod stories;
mod studies;
#[path = "../support/mod.rs"]
mod support;
mod twins;
mod worksheets;

use kocka_lib::input::pairs_of;
use kocka_lib::math::Fraction;
use kocka_lib::message::{Message, Result, Value};
use kocka_lib::model::{Game, Problem, Solution};
use kocka_lib::present::Figure;
use kocka_lib::simulate::Tally;
use std::rc::Rc;
use support::registry;

/// A lab is named as in a link: `dice?n=6&dice=2`.
const CONTEST_LABS: &[&str] = &["dice", "doors", "coins", "skulls", "go-fish"];

/// The smallest and the oddest games.
const EDGES: &[&str] = &[
    "dice?n=1&dice=1",
    "dice?n=1&dice=7",
    "dice?n=6&dice=1",
    "dice?n=2&dice=3",
    "dice?n=3&dice=30",
    "dice?from=0&to=3",
    "dice?from=20&to=100000",
    "doors?n=3&k=1",
    "doors?n=3&k=1&host=random",
    "doors?n=10&k=8",
    "doors?n=7&k=3&host=random",
    "doors?n=14&k=1",
    "coins?n=1",
    "coins?c1=5&c2=5",
    "coins?m1=1",
    "coins?m2=1",
    "coins?n=1&c1=0&c2=0&m1=1&m2=1",
    "coins?n=9&c1=2&c2=6&m1=8&m2=6",
    "skulls?players=1",
    "skulls?players=2",
    "skulls?players=3",
    "skulls?players=5&prize=1000",
    "skulls?players=6&prize=0",
    "skulls?players=6&prize=18/5",
    "skulls?players=21&prize=2.5",
    "go-fish?held=2",
    "go-fish?held=3",
];

/// The largest games.
const LIMITS: &[&str] = &[
    "dice?n=1000&dice=1",
    "dice?n=1000&dice=100",
    "dice?n=100&dice=1000",
    "doors?n=1000&k=1",
    "doors?n=1000&k=998",
    "doors?n=1000&k=998&host=random",
    "coins?n=10000&c1=1000000&c2=999999&m1=100&m2=99",
    "skulls?players=1000&prize=1000",
];

fn small_labs() -> impl Iterator<Item = String> {
    support::usual_labs().into_iter().chain(EDGES.iter().map(|&lab| lab.into()))
}

fn problem(name: &str) -> Problem {
    registry().named(name).unwrap().clone()
}

fn split(lab: &str) -> (&str, Vec<(String, String)>) {
    let (problem, query) = lab.split_once('?').unwrap_or((lab, ""));
    (problem, pairs_of(query))
}

fn try_game(lab: &str) -> Result<Rc<dyn Game>> {
    let (problem, pairs) = split(lab);
    registry().named(problem)?.game(&pairs)
}

fn game(lab: &str) -> Rc<dyn Game> {
    try_game(lab).unwrap_or_else(|error| panic!("{lab} gives {error:?}"))
}

fn solve(lab: &str) -> Solution {
    Solution::of(game(lab)).unwrap_or_else(|error| panic!("{lab} gives {error:?}"))
}

fn run(game: &Rc<dyn Game>, seed: u64, trials: std::ops::Range<u64>) -> Tally {
    game.run(seed, trials).unwrap()
}

/// A run with the bins that the solution's gauges read.
fn played(solution: &Solution, seed: u64, trials: u64) -> Tally {
    solution.aligned(&run(&solution.game, seed, 0..trials))
}

fn figure(lab: &str, key: &str) -> Figure {
    solve(lab).figures().iter().find(|figure| figure.key == key).expect(key).clone()
}

fn exact_json(lab: &str) -> serde_json::Value {
    let (name, pairs) = split(lab);
    kocka_lib::api::exact(&problem(name), &pairs).unwrap().worded(kocka_lib::text::Lang::En)
}

fn fraction(count: i64, total: u64) -> Fraction {
    Fraction::new(count, total)
}

fn value_of<'a>(message: &'a Message, name: &str) -> &'a Value {
    &message.values.iter().find(|(known, _)| known == name).unwrap_or_else(|| panic!("{message:?} has no {name}")).1
}

fn integer_of(message: &Message, name: &str) -> usize {
    let Value::Integer(integer) = value_of(message, name) else { panic!("{name} of {message:?} is no integer") };
    *integer as usize
}

/// Property tests that try the same cases every time.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
