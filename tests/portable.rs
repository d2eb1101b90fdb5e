//! What must come out the same natively and in a browser: the official samples, published
//! figures, and the trials of some seeds. `wasm-pack test --headless --chrome` runs it in wasm.

mod support;

use kocka_lib::api::{self, SAMPLES, Simulation};
use kocka_lib::experiment::{Request, RunPlan, SlicedJob};
use kocka_lib::input::pairs_of;
use kocka_lib::model::Problem;
use kocka_lib::random::{Random, Stream};
use kocka_lib::text::Lang;
use serde_json::{Value, json};
use std::ops::Range;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// Shared links depend on these: a problem, its parameters, a seed, some trials, and the first
/// bins of their tally that are not empty, as (bin, count). Changing one changes every link's run.
#[rustfmt::skip]
const PINS: &[Pin] = &[
    ("dice", "", 1, 0..10_000,
        &[(0, 6), (1, 42), (2, 74), (3, 171), (4, 254), (5, 414), (6, 615), (7, 783)]),
    ("dice", "n=1000&dice=100", u64::MAX, 0..3, &[(48636, 1), (49467, 1), (52417, 1)]),
    ("dice", "n=2&dice=2", 0, 999_999_990_000..1_000_000_000_000, &[(0, 2433), (1, 5041), (2, 2526)]),
    ("doors", "", 1, 0..10_000,
        &[(0, 1368), (1, 703), (2, 2735), (3, 1358), (4, 2502), (5, 1334)]),
    ("doors", "n=1000&k=500&host=random", 42, 0..10_000, &[(0, 12), (2, 12), (4, 5028), (5, 10), (6, 4938)]),
    ("coins", "", 1, 0..10_000,
        &[(0, 1649), (1, 1640), (5, 563), (6, 2740), (7, 84), (8, 557), (10, 84), (11, 2683)]),
    ("coins", "n=10000&m1=2&m2=3", 42, 0..300, &[(0, 43), (1, 51), (2, 52), (3, 63), (4, 38), (5, 53)]),
    ("skulls", "", 1, 0..10_000,
        &[(0, 3300), (1, 5429), (2, 1271), (3, 4933), (4, 12904), (5, 4933), (6, 9866), (7, 25312)]),
    ("skulls", "players=1000", 42, 0..1000,
        &[(0, 42), (1, 44), (2, 37), (3, 43), (4, 38), (5, 43), (6, 39), (7, 33)]),
    ("go-fish", "", 1, 0..10_000, &[(0, 2796), (1, 4738), (2, 2144), (3, 322)]),
    ("go-fish", "held=3", 42, 8000..9000, &[(0, 658), (1, 342)]),
];

type Pin = (&'static str, &'static str, u64, Range<u64>, &'static [(usize, u64)]);

const BINS_PINNED: usize = 8;

fn named(problem: &str) -> Problem {
    support::registry().named(problem).unwrap().clone()
}

fn exact(problem: &str, parameters: &str) -> Value {
    api::exact(&named(problem), &pairs_of(parameters)).unwrap().worded(provided(Lang::En))
}

fn count(text: &Value) -> u64 {
    text.as_str().unwrap().parse().unwrap()
}

fn counts(texts: &Value) -> Vec<u64> {
    texts.as_array().unwrap().iter().map(count).collect()
}

#[test]
fn pinned_seeds_give_the_pinned_tallies() {
    for (problem, parameters, seed, trials, pinned) in PINS {
        let named = named(problem);
        let simulation = Simulation::new(&named, &pairs_of(parameters), None, Some(&seed.to_string())).unwrap();
        let bins = simulation.play(trials.clone()).unwrap().bins.into_iter().enumerate();
        let first: Vec<_> = bins.filter(|&(_, count)| count > 0).take(BINS_PINNED).collect();
        assert_eq!(first, *pinned, "{problem} {parameters}");
    }
}

/// The same for any game without a kernel, as (outcome, count).
#[test]
fn trials_that_are_played_one_by_one_give_the_pinned_tally() {
    let tally = named("birthdays").game(&[]).unwrap().run(1, 0..10_000).unwrap();
    let counts: Vec<(u32, u64)> = tally.outcomes.iter().map(|outcome| outcome.get()).zip(tally.bins).collect();
    assert_eq!(counts, [(18, 2), (19, 25), (20, 208), (21, 1171), (22, 3634), (23, 4960)]);
}

#[test]
fn the_plain_stream_gives_the_pinned_draws() {
    let (mut stream, mut cards) = (Stream::part(42, 7), [1, 2, 3, 4, 5, 6]);
    stream.shuffle(&mut cards);
    assert_eq!((cards, stream.between(1, 1000), stream.next_seed()), ([1, 3, 6, 5, 4, 2], 158, 2374429935335135642));
}

#[test]
fn the_official_samples_are_solved() {
    let outputs = ["14\n14\n14\n14\n14\n", "1\n3\n", "1\n4\n", "1\n0 0 0\n", "2\n1 0 2\n", "3\n2 0 1\n"];
    assert_eq!(SAMPLES.map(|sample| api::solve(sample.input).unwrap().output), outputs);
    let has_notes = SAMPLES.map(|sample| !api::solve(sample.input).unwrap().notes.is_empty());
    assert_eq!(has_notes[3..], [false, true, true]);
    assert!(has_notes[1], "sample B opens the door that our robot picks");
}

#[test]
fn the_official_samples_are_graded() {
    let grades =
        SAMPLES.map(|sample| json!(api::grade(&sample.with_output()).unwrap().worded(provided(Lang::En)).unwrap()));
    for (grade, [expected, best]) in grades.iter().zip([["0", "365/648"], ["0", "2/5"], ["3/2", "3/2"]]) {
        assert_eq!([&grade["expected"], &grade["best_expected"]], [expected, best]);
    }
    assert!(grades[3..].iter().all(|grade| grade["correct"] == true));
}

#[test]
fn the_contests_own_figures() {
    let dice = exact("dice", "");
    let sums = [1, 4, 10, 20, 35, 56, 80, 104, 125, 140, 146, 140, 125, 104, 80, 56, 35, 20, 10, 4, 1];
    assert_eq!(counts(&dice["counts"]), sums);
    assert_eq!([&dice["total"], &dice["chance"]], ["1296", "73/648"]);
    for n in 6..=10 {
        assert_eq!(exact("dice", &format!("n={n}"))["best"], json!([2 * (n + 1)]));
    }

    assert_eq!(exact("doors", "n=5&k=2")["switch"], "2/5");

    let coins = exact("coins", "n=7&c1=1&c2=2&m1=3&m2=4");
    assert_eq!([0, 1, 2].map(|hint| counts(&coins["table"][hint])), [[21, 21, 0, 0], [0, 7, 35, 1], [7, 0, 1, 35]]);
    assert_eq!(coins["chance"], "91/128");

    let skulls = exact("skulls", "players=3");
    assert_eq!([&skulls["decided"], &skulls["profit"]], ["2/3", "1"]);
}

#[test]
fn published_figures_for_dice() {
    let peak = |parameters: String| counts(&exact("dice", &parameters)["counts"]).into_iter().max().unwrap();
    // OEIS A005900
    assert!((1..=10).map(|n| peak(format!("n={n}"))).eq([1, 6, 19, 44, 85, 146, 231, 344, 489, 670]));
    // OEIS A018901
    let peaks = [1, 6, 27, 146, 780, 4332, 24_017, 135_954, 767_394, 4_395_456];
    assert!((1..=10).map(|dice| peak(format!("dice={dice}"))).eq(peaks));
    // OEIS A063260: the sums 9 and 10
    assert_eq!(counts(&exact("dice", "dice=3")["counts"])[6..8], [25, 27]);
    // The samples of UVa 10759
    assert_eq!(exact("dice", "dice=3&from=9")["range"], "20/27");
    assert_eq!(exact("dice", "dice=24&from=143")["range"], "25/4738381338321616896");
    // The sample of CSES 1725, which gives it as 0.194444
    assert_eq!(exact("dice", "dice=2&from=9&to=10")["range"], "7/36");
}

#[test]
fn published_figures_for_coins_and_skulls() {
    // OEIS A024493: throws whose number of heads divides by 3
    let thirds = (1..=10).map(|n| count(&exact("coins", &format!("n={n}&c1=0&c2=1&m1=1&m2=3"))["table"][0][0]));
    assert!(thirds.eq([1, 1, 2, 5, 11, 22, 43, 85, 170, 341]));
    // 6 × (OEIS A272514 + A272515): decided throws
    for (players, decided) in (3..).zip([18, 24, 90, 486, 1008, 3240]) {
        let chance = kocka_lib::math::Fraction::new(decided, 3u32.pow(players));
        assert_eq!(exact("skulls", &format!("players={players}"))["decided"], chance.to_string());
    }
}

/// Big numbers have words of 32 bits in wasm, and the size of a tiny chance is found from them.
#[test]
fn a_tiny_chance_reads_the_same_everywhere() {
    let answer = api::exact(&named("dice"), &pairs_of("dice=24&from=143")).unwrap();
    assert!(answer.plain_text(provided(Lang::Sk)).contains("25/4738381338321616896 ≈ 5,3×10⁻¹⁶\u{a0}%"));
}

/// The wasm has no words until its host gives them.
fn provided(lang: Lang) -> Lang {
    lang.provide_messages(lang.built_in_messages());
    lang
}

/// The stream of games written in Python: a program, a seed, and what its first trial prints. These were worked
/// out by a Python program that follows `docs/engine.md`.
#[rustfmt::skip]
const EXPERIMENT_PINS: &[(&str, u64, &str)] = &[
    ("print(randint(1, 6), randint(-5, 3 * 10**9), randrange(9), randrange(0, 90, 7), getrandbits(8))", 1,
        "5 2418621924 3 70 211"),
    ("print(randint(0, 2**32), getrandbits(32), randint(1, 10**25), choice('abc'), choice([4, 5, 6]))", u64::MAX,
        "1598238887 1689180262 5588284379700998558770822 c 4"),
    ("print(random(), uniform(2, 5), sqrt(random()))", 42,
        "0.3869742762400409 4.763951675019597 0.2882990479608998"),
    ("print(choices('abcdef', k=3), choices('xyz', [1, 0.5, 2], k=4))", 0,
        "['a', 'f', 'b'] ['z', 'z', 'y', 'z']"),
    ("d = list(range(7)); shuffle(d); print(d, sample(d, 7), sample(range(1000), 3))", 7,
        "[3, 5, 1, 0, 6, 2, 4] [0, 3, 6, 4, 2, 1, 5] [468, 714, 723]"),
];

fn experiment_run(source: &str, seed: u64, trials: u64) -> Value {
    let request = Request::of(&format!("from random import *\nfrom math import sqrt\n{source}"));
    let mut job = SlicedJob::new(&request, false, Some(RunPlan { seed, trials, is_chosen: true })).unwrap();
    while !job.advance().unwrap() {}
    job.report().json(Lang::En)["estimates"].take()
}

#[test]
fn experiments_keep_their_draws() {
    for &(source, seed, printed) in EXPERIMENT_PINS {
        assert_eq!(experiment_run(source, seed, 1)["result"]["outcomes"][0]["value"], printed, "{source}");
    }
    let script = "hits = 0\nfor _ in range(1000):\n    hits += sum(randint(1, 6) for _ in range(4)) == 14";
    assert_eq!(experiment_run(script, 1, 20_000)["hits"]["value"], 2338.0 / 20_000.0);
}
