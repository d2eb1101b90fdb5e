//! The dealer is fair, by seeded χ² tests.

use crate::game;
use kocka_lib::casino::{Dealer, Letter};
use std::collections::BTreeMap;

const ROUNDS: u32 = 200_000;

/// Fails on an outcome with no weight, and on a χ² that a fair dealer reaches less than once in 1,000 seeds.
fn assert_follows<T: Ord + std::fmt::Debug>(weights: BTreeMap<T, f64>, mut draw: impl FnMut() -> T) {
    let mut seen = BTreeMap::new();
    for _ in 0..ROUNDS {
        *seen.entry(draw()).or_insert(0.0) += 1.0;
    }
    assert!(seen.keys().eq(weights.keys()), "{seen:?}");
    let scale = f64::from(ROUNDS) / weights.values().sum::<f64>();
    let chi_square: f64 =
        weights.iter().map(|(key, weight)| (seen[key] - weight * scale).powi(2) / (weight * scale)).sum();
    let freedom = (weights.len() - 1) as f64;
    assert!(chi_square < freedom + 5.0 * (2.0 * freedom).sqrt(), "χ² = {chi_square} with {freedom} degrees");
}

#[test]
fn sums_follow_the_known_counts() {
    let counts = [1, 4, 10, 20, 35, 56, 80, 104, 125, 140, 146, 140, 125, 104, 80, 56, 35, 20, 10, 4, 1];
    let mut dealer = Dealer::new(game(Letter::A, &[6]), 1);
    assert_follows((4..).zip(counts.map(f64::from)).collect(), || {
        assert_eq!(dealer.start_round(), None);
        dealer.secret()
    });
}

#[test]
fn the_prize_and_the_opened_doors_are_uniform() {
    let pick = 2;
    let mut weights = BTreeMap::new();
    for prize in 1..=5 {
        let empty: Vec<u32> = (1..=5).filter(|&door| door != pick && door != prize).collect();
        let pairs: Vec<_> =
            empty.iter().flat_map(|&a| empty.iter().filter(move |&&b| a < b).map(move |&b| vec![a, b])).collect();
        weights.extend(pairs.iter().map(|pair| ((prize, pair.clone()), 1.0 / pairs.len() as f64)));
    }
    let mut dealer = Dealer::new(game(Letter::B, &[5, 2]), 2);
    assert_follows(weights, || {
        dealer.start_round();
        (dealer.secret(), dealer.open(pick))
    });
}

#[test]
fn hints_and_answers_follow_the_known_table() {
    let cells =
        [((0, 0), 21), ((0, 1), 21), ((1, 1), 7), ((1, 2), 35), ((1, 3), 1), ((2, 0), 7), ((2, 2), 1), ((2, 3), 35)];
    let mut dealer = Dealer::new(game(Letter::C, &[7, 1, 2, 3, 4]), 3);
    assert_follows(cells.map(|(cell, count)| (cell, f64::from(count))).into(), || {
        (dealer.start_round().unwrap(), dealer.secret())
    });
}
