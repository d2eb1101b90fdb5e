//! Seeded parameters from the whole range of every problem, through all that a lab and the casino do with
//! them. It runs natively and in wasm, whose big numbers have shorter words and so other corner cases.

mod casino;
mod choosing;
mod modular;
mod shown;
#[path = "../support/mod.rs"]
mod support;
mod twins;

use kocka_lib::input::Pairs;
use kocka_lib::input::pairs_of;
use kocka_lib::model::{Problem, Settings};
use kocka_lib::random::Stream;
use kocka_lib::text::Lang;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

// A driver gives up on a page that is busy for 30 s, which the wide sweep is.
#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_dedicated_worker);

/// For each problem. Wasm has no environment, so there `KOCKA_ALL` counts when the test is built.
fn number_of_cases() -> u64 {
    let is_wanted = option_env!("KOCKA_ALL").is_some() || std::env::var_os("KOCKA_ALL").is_some();
    if is_wanted { 600 } else { 30 }
}

fn whole(settings: &Settings, name: &str) -> u32 {
    settings.named(name).unwrap().whole().unwrap()
}

fn check(problem: &Problem, pairs: &Pairs, seed: u64) {
    let lang = Lang::ALL[seed as usize % Lang::ALL.len()];
    lang.provide_messages(lang.built_in_messages());
    let lab = format!("{} {pairs:?}", problem.name());
    // Shown when a test fails, since a panic inside a library does not name the case.
    #[cfg(not(target_arch = "wasm32"))]
    println!("{lab}");
    #[cfg(target_arch = "wasm32")]
    wasm_bindgen_test::console_log!("{lab}");

    let settings = problem.settings(pairs).unwrap();
    let report = kocka_lib::api::exact(problem, pairs).unwrap();
    twins::check(problem.name(), &settings, &report.worded(lang));
    shown::check(&report.solution, lang, seed);
    casino::check(problem.name(), &settings, lang, &mut Stream::part(seed, 0));
}

#[test]
fn any_parameters_get_their_answer() {
    for (part, problem) in (0..).zip(support::registry().listed()) {
        let mut stream = Stream::part(1, part);
        for seed in 0..number_of_cases() {
            check(problem, &choosing::parameters(problem, &mut stream), seed);
        }
    }
}

/// The gcd of some versions of dashu panics on these: in wasm from 4,131 coins, and natively at 10,000.
#[test]
fn thousands_of_coins_with_small_divisors_get_their_answer() {
    for n in [4131, 5000, 10_000] {
        for (seed, divisors) in (0..).zip(["m1=3&m2=4", "m1=2&m2=3", "m1=4&m2=3", "m1=1&m2=4"]) {
            check(support::registry().named("coins").unwrap(), &pairs_of(&format!("n={n}&{divisors}")), seed);
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_largest_games_get_their_answer() {
    let largest = [
        ("dice", "n=100&dice=1000"),
        ("dice", "n=1000&dice=100"),
        ("coins", "n=10000&c1=1000000&c2=999999&m1=100&m2=99"),
        ("skulls", "players=1000&prize=1000"),
    ];
    for (problem, parameters) in largest {
        check(support::registry().named(problem).unwrap(), &pairs_of(parameters), 0);
    }
}
