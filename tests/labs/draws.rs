//! The streams themselves are uniform.

use crate::fairness::{SEED, TOO_FAR, surprise};
use kocka_lib::random::{Draws, Random, Stream, trials_of};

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
