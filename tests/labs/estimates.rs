//! Estimates and their 95% intervals.

use crate::{figure, game, run, small_labs, solve};
use kocka_lib::simulate::{Gauge, Tally};
use kocka_lib::text::Lang;

#[test]
fn intervals_cover_the_exact_figure_about_95_times_in_100() {
    const RUNS: u64 = 2000;
    for lab in ["dice", "doors", "doors?host=random", "coins", "skulls", "skulls?players=21&prize=2.5", "go-fish"] {
        let game = crate::game(lab);
        let tallies: Vec<Tally> = (0..RUNS).map(|seed| run(&game, seed, 0..2000)).collect();
        for figure in solve(lab).figures() {
            let exact = figure.exact.as_ref().unwrap().to_f64();
            let intervals = tallies.iter().map(|tally| figure.gauge.read(tally).unwrap().interval.unwrap());
            let covered = intervals.filter(|(low, high)| (low..=high).contains(&&exact)).count() as f64 / RUNS as f64;
            assert!((0.93..0.97).contains(&covered), "{} of {lab}: {covered}", figure.key);
        }
    }
}

#[test]
fn each_gauge_tends_to_its_exact_figure() {
    for lab in &small_labs().collect::<Vec<_>>() {
        let solution = solve(lab);
        for figure in solution.figures() {
            let (limit, exact) =
                (figure.gauge.limit(solution.expected()), figure.exact.as_ref().map(|exact| exact.to_f64()));
            assert_eq!(limit.is_some(), exact.is_some(), "{} of {lab}", figure.key);
            assert!((limit.unwrap_or_default().0 - exact.unwrap_or(0.0)).abs() < 1e-9, "{} of {lab}", figure.key);
        }
    }
}

/// Wilson's interval holds the chances p from which the seen share is at most 1.96 σ(p) away.
#[test]
fn a_share_has_wilsons_interval() {
    for (hits, trials) in [(0, 1), (1, 1), (0, 20), (1, 29), (81, 263), (20, 20), (1, 1_000_000_000_000)] {
        let estimate = Gauge::share(0).read(&Tally::numbered(trials, vec![hits, trials - hits])).unwrap();
        let (low, high) = estimate.interval.unwrap();
        assert_eq!((low == 0.0, high == 1.0), (hits == 0, hits == trials));
        for end in [low, high].into_iter().filter(|&end| end != estimate.value) {
            let sigmas = (estimate.value - end).abs() / (end * (1.0 - end) / trials as f64).sqrt();
            assert!((sigmas - 1.96).abs() < 1e-3, "{hits} of {trials}: {sigmas}");
        }
    }
}

#[test]
fn an_estimate_says_how_many_trials_counted_and_copes_with_none() {
    let words = |lab, key, trials, bins: &[u64]| {
        Lang::En.say(&figure(lab, key).estimate_in_words(&Tally::numbered(trials, bins.into())))
    };
    let host = "doors?host=random";
    assert_eq!(words(host, "stay", 0, &[]), "no trials yet");
    assert_eq!(words(host, "stay", 3, &[0, 0, 0, 0, 0, 0, 3]), "none of the 3 trials has counted so far");
    assert_eq!(
        words(host, "stay", 150, &[30, 20, 50, 0, 0, 0, 50]),
        "50.0% (95% confidence interval: 40.4% to 59.6%) in the 100 of 150 trials that counted"
    );
    assert_eq!(words("go-fish", "mean", 1, &[0, 0, 1, 0]), "2.00 in 1 trial");
    let never = run(&game("skulls?players=2"), 1, 0..100);
    assert_eq!(words("skulls?players=2", "profit", 100, &never.bins), "none of the 100 trials has counted so far");
}
