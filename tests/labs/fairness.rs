//! Both forms of each simulation against the exact distribution, by a seeded chi-square test.

use crate::{LIMITS, setup, small_labs};
use kocka_lib::problems::Solution;
use kocka_lib::random::{Draws, Stream, ZEROS, trials_of};
use kocka_lib::simulate::{Game, Outcomes, Tally, run};
use wide::u16x8;

const SEED: u64 = 2013;

/// An honest simulation is this many standard deviations out about once in 300,000 seeds.
const TOO_FAR: f64 = 4.5;

/// Pearson's statistic as a standard normal variable (Wilson and Hilferty). Rare bins are pooled.
fn surprise(counts: &[u64], chances: &[f64]) -> f64 {
    let trials = counts.iter().sum::<u64>() as f64;
    let mut pools = vec![(0.0, 0.0)];
    for (&count, &chance) in counts.iter().zip(chances) {
        if chance == 0.0 && count > 0 {
            return f64::INFINITY;
        }
        if pools[pools.len() - 1].1 >= 20.0 && chance > 0.0 {
            pools.push((0.0, 0.0));
        }
        let (seen, expected) = pools.last_mut().unwrap();
        *seen += count as f64;
        *expected += chance * trials;
    }
    if let [.., before, last] = &mut pools[..]
        && last.1 < 5.0
    {
        *before = (before.0 + last.0, before.1 + last.1);
        pools.pop();
    }
    let freedom = pools.len() as f64 - 1.0;
    let statistic: f64 = pools.iter().map(|(seen, expected)| (seen - expected).powi(2) / expected).sum();
    let variance = 2.0 / (9.0 * freedom);
    if freedom == 0.0 { 0.0 } else { ((statistic / freedom).cbrt() - 1.0 + variance) / variance.sqrt() }
}

/// Whether the outcomes follow the exact distribution, and each estimate is near its exact figure.
fn fits(tally: &Tally, solution: &dyn Solution, expected: &[f64]) -> bool {
    // A tally starts with a bin for each outcome. The skulls' has sums after those.
    let mut so_far = 0;
    let outcomes = tally.bins.iter().take_while(|&&count| {
        so_far += count;
        so_far <= tally.trials
    });
    let counts: Vec<u64> = outcomes.copied().collect();
    assert_eq!((counts.iter().sum::<u64>(), tally.bins.len()), (tally.trials, expected.len()));
    let estimates_fit = solution.figures().iter().all(|figure| match (&figure.exact, figure.gauge.read(tally)) {
        (Some(exact), Some(estimate)) => {
            let sigma = figure.gauge.limit(expected).unwrap().1 / (tally.trials as f64).sqrt();
            (estimate.value - exact.to_f64()).abs() <= TOO_FAR * sigma + 1e-9
        }
        (exact, estimate) => exact.is_none() && estimate.is_none(),
    });
    estimates_fit && surprise(&counts, expected) < TOO_FAR
}

fn run_plainly(game: &dyn Game, trials: u64) -> Tally {
    let (mut stream, mut bins) = (Stream::new(SEED), vec![0; game.bins()]);
    for _ in 0..trials {
        game.record(game.play_plainly(&mut stream), 1, &mut bins);
    }
    Tally { trials, bins }
}

/// Whether the fast and the plain form of `game` fit the lab's exact answer.
fn verdicts(game: &dyn Game, lab: &str) -> [bool; 2] {
    let solution = setup(lab).solve();
    let expected = solution.expected();
    let trials = (40_000_000 / game.bounds().len() as u64).min(1_000_000);
    [run(game, SEED, 0..4 * trials), run_plainly(game, trials)].map(|tally| fits(&tally, &*solution, &expected))
}

#[test]
fn small_games_follow_the_exact_distribution() {
    for lab in small_labs() {
        assert_eq!(verdicts(&*setup(lab).game(), lab), [true; 2], "{lab}");
    }
}

#[test]
fn the_largest_games_follow_the_exact_distribution() {
    // The extra ones lie on either side of 2¹⁶ outcomes, where the kernels change their form.
    let extra = ["dice?n=923&dice=71", "dice?n=925&dice=71", "skulls?players=623", "skulls?players=627"];
    for lab in LIMITS.iter().chain(&extra) {
        assert_eq!(verdicts(&*setup(lab).game(), lab), [true; 2], "{lab}");
    }
}

/// Four dice, each a random byte modulo 6: faces 1 to 4 come up 43 times for the others' 42.
struct ModuloDice;

impl Game for ModuloDice {
    fn bounds(&self) -> Vec<u16> {
        vec![256; 4]
    }

    fn outcomes(&self) -> usize {
        21
    }

    fn play(&self, draws: &mut Draws, outcomes: &mut Outcomes) {
        let mut sums = ZEROS;
        for _ in 0..4 {
            for (sum, bytes) in sums.iter_mut().zip(draws.column()) {
                *sum += u16x8::from(bytes.to_array().map(|byte| byte % 6));
            }
        }
        outcomes.low = sums;
    }

    fn play_plainly(&self, stream: &mut Stream) -> u32 {
        (0..4).map(|_| stream.below(256) % 6).sum()
    }
}

#[test]
fn a_biased_generator_fails_the_test() {
    assert_eq!(verdicts(&ModuloDice, "dice"), [false; 2]);
}

#[test]
fn a_wrong_game_fails_the_test() {
    for (played, claimed) in [
        ("doors?host=random", "doors?host=knows"),
        ("doors?host=knows", "doors?host=random"),
        ("doors?n=10&k=2", "doors?n=10&k=1"),
        ("coins?n=19", "coins?n=7"),
        ("skulls?players=22", "skulls?players=21"),
    ] {
        assert_eq!(verdicts(&*setup(played).game(), claimed), [false; 2], "{played}");
    }
}

fn uniform_surprise(counts: &[u64]) -> f64 {
    surprise(counts, &vec![1.0 / counts.len() as f64; counts.len()])
}

/// Without redrawing, 16 bits would favour some of these outcomes by 1.5% to 100%.
#[test]
fn draws_that_share_a_word_are_jointly_uniform() {
    let plans: [&[u16]; 8] =
        [&[1000], &[997], &[40_000], &[255, 255], &[6; 4], &[3; 10], &[30, 29, 28], &[5, 5, 4, 3, 2, 1, 2, 3]];
    for bounds in plans {
        let mut draws = Draws::new(bounds);
        let mut counts = vec![0; bounds.iter().map(|&bound| usize::from(bound)).product()];
        draws.start_block(SEED, 0);
        for _ in 0..50_000 {
            let mut codes = [0; 256];
            for &bound in bounds {
                for (code, &draw) in codes.iter_mut().zip(trials_of(&draws.column())) {
                    *code = *code * usize::from(bound) + usize::from(draw);
                }
            }
            codes.iter().for_each(|&code| counts[code] += 1);
        }
        assert!(uniform_surprise(&counts) < TOO_FAR, "{bounds:?}");
    }
}

#[test]
fn every_bound_gives_all_its_numbers_evenly() {
    for bound in 1..=1000 {
        let (mut draws, mut counts) = (Draws::new(&[bound; 3]), vec![0; bound.into()]);
        draws.start_block(SEED, bound.into());
        for _ in 0..300 {
            trials_of(&draws.column()).iter().for_each(|&draw| counts[usize::from(draw)] += 1);
        }
        assert!(uniform_surprise(&counts) < TOO_FAR && !counts.contains(&0), "{bound}");
    }
}

#[test]
fn the_plain_stream_has_no_modulo_bias_and_shuffles_evenly() {
    let mut stream = Stream::new(SEED);
    // Below 3 × 2³⁰, a remainder would double the lowest third, and scaling every third number.
    let (mut thirds, mut orders) = ([0; 9], std::collections::BTreeMap::new());
    for _ in 0..100_000 {
        let draw = stream.below(3 << 30);
        thirds[((draw >> 30) * 3 + draw % 3) as usize] += 1;
        let mut cards = [1, 2, 3, 4];
        stream.shuffle(&mut cards);
        *orders.entry(cards).or_insert(0) += 1;
    }
    assert!(uniform_surprise(&thirds) < TOO_FAR);
    assert!(orders.len() == 24 && uniform_surprise(&orders.into_values().collect::<Vec<_>>()) < TOO_FAR);
}
