//! The skulls' solver against a naive twin, and what is known of the game.

use crate::twins::sequences;
use crate::{fraction, solve};
use kocka_lib::math::{Fraction, UBig, choose};
use kocka_lib::present::chart::Plot;
use kocka_lib::problems::skulls::{Ledger, Skulls};

fn ledger(players: u32) -> Ledger {
    Ledger::of(&Skulls { players, prize: Fraction::ONE }.gaps())
}

fn is_worthwhile(players: u32, prize: Fraction) -> bool {
    crate::exact_json(&format!("skulls?players={players}&prize={prize}"))["worthwhile"] == true
}

/// Checks the solver against some throws, each with the number of ways to make it.
fn assert_matches(players: u32, throws: impl Iterator<Item = ([u32; 3], UBig)>) {
    let (mut decided, mut kept, mut winners) = (UBig::ZERO, UBig::ZERO, UBig::ZERO);
    for (mut skulls, ways) in throws {
        skulls.sort();
        let [a, b, c] = skulls;
        if a < b && b < c {
            kept += &ways * (a + b);
            winners += &ways * a;
            decided += ways;
        }
    }
    for prize in [fraction(0, 1), fraction(2, 1), fraction(7, 3), fraction(1000, 1)] {
        let profit = &Fraction::whole(kept.clone()) - &(&prize * &Fraction::whole(winners.clone()));
        let ledger = ledger(players);
        assert_eq!((&ledger.decided, &ledger.kept, &ledger.winners), (&decided, &kept, &winners), "{players}");
        assert_eq!(ledger.profit(&prize), (!decided.is_zero()).then(|| &profit / &Fraction::whole(decided.clone())));
    }
}

#[test]
fn small_crowds_match_a_list_of_all_throws() {
    for players in 1..=10 {
        let count = |throw: Vec<u32>| [0, 1, 2].map(|skull| throw.iter().filter(|&&s| s == skull).count() as u32);
        assert_matches(players, sequences(3, players).map(|throw| (count(throw), UBig::ONE)));
    }
}

#[test]
fn larger_crowds_match_a_list_of_all_counts() {
    for players in [11, 12, 13, 50, 100, 101] {
        let counts = (0..=players).flat_map(|x| (0..=players - x).map(move |y| [x, y, players - x - y]));
        assert_matches(players, counts.map(|[x, y, z]| ([x, y, z], choose(players, x) * choose(y + z, y))));
    }
}

#[test]
fn the_contests_game_pays_from_three_players_on() {
    for players in (1..=100).chain([999, 1000]) {
        assert_eq!(is_worthwhile(players, fraction(2, 1)), players >= 3, "{players}");
    }
}

#[test]
fn a_higher_prize_ruins_the_shaman_but_not_monotonically() {
    assert_eq!([21, 22, 23].map(|players| is_worthwhile(players, fraction(5, 2))), [false, true, true]);
    let lowest = (998..=1000).filter_map(|players| ledger(players).break_even()).min().unwrap();
    assert!(fraction(204, 100) < lowest && lowest < fraction(206, 100), "{}", lowest.to_f64());
}

#[test]
fn a_break_even_exists_from_six_players_on_and_leaves_no_profit() {
    for players in 1..=30 {
        let break_even = ledger(players).break_even();
        assert_eq!(break_even.is_some(), players > 5);
        if let Some(prize) = break_even {
            assert!(ledger(players).profit(&prize) == Some(Fraction::ZERO) && !is_worthwhile(players, prize));
        }
    }
}

#[test]
fn the_overviews_in_floats_agree_with_the_exact_figures() {
    for (players, checked) in [(6, 1..=30), (45, 6..=55), (1000, 1000..=1000)] {
        let charts = solve(&format!("skulls?players={players}&prize=2.5")).charts().to_vec();
        let line = |index: usize| match &charts[index].plot {
            Plot::Line(line) if line.points.len() <= 50 => &line.points,
            other => panic!("{other:?} is no short line"),
        };
        for crowd in checked {
            let solution = solve(&format!("skulls?players={crowd}&prize=2.5"));
            for (index, exact) in (1..).zip(solution.figures().iter().map(|figure| figure.exact.clone())) {
                let drawn = line(index).iter().find(|(x, _)| *x == crowd).unwrap().1;
                assert_eq!(drawn.is_some(), exact.is_some());
                assert!((drawn.unwrap_or(0.0) - exact.map_or(0.0, |exact| exact.to_f64())).abs() < 1e-8, "{crowd}");
            }
        }
    }
}
