//! The pictures of "Why?" add up to the solver's values.

use crate::{CONTEST_LABS, EDGES, LIMITS, figure, fraction, solve};
use kocka_lib::math::{Fraction, UBig};
use kocka_lib::present::diagram::{Area, Diagram, SlidingWindow};
use kocka_lib::text::Lang;

fn pictures(lab: &str) -> Vec<Diagram> {
    solve(lab).why().into_iter().filter_map(|step| step.picture).collect()
}

fn drawn(picture: &Diagram) -> String {
    picture.draw(Lang::En, 600.0).into_string()
}

fn counts(lab: &str) -> Vec<UBig> {
    solve(lab).exact.counts().cloned().collect()
}

fn exact(lab: &str, key: &str) -> Fraction {
    figure(lab, key).exact.unwrap()
}

fn total(areas: &[Area]) -> Fraction {
    areas.iter().fold(fraction(0, 1), |sum, area| &sum + &(&area.each * &Fraction::whole(area.parts)))
}

#[test]
fn every_derivation_has_a_picture_that_draws_in_any_language_and_width() {
    for lab in [CONTEST_LABS, EDGES, LIMITS].concat() {
        let pictures = pictures(lab);
        assert!(!pictures.is_empty(), "{lab}");
        for (picture, (lang, width)) in pictures.iter().zip(Lang::ALL.into_iter().zip([200.0, 400.0, 2000.0]).cycle()) {
            let markup = picture.draw(lang, width).into_string();
            assert!(!markup.contains("NaN") && !markup.contains("inf"), "{lab}");
        }
    }
}

#[test]
fn the_grid_marks_as_many_cells_as_its_sum_has_outcomes() {
    for sides in 2..=15 {
        for (sum, count) in (2..).zip(counts(&format!("dice?n={sides}&dice=2"))) {
            let markup = drawn(&Diagram::SumGrid { sides, marked: Some(sum) });
            assert_eq!(UBig::from(markup.matches("<rect class=\"marked\"").count()), count);
        }
    }
}

#[test]
fn wherever_the_window_stands_it_holds_the_count_below_it() {
    for (sides, dice) in (2..=12).flat_map(|sides| (3..=7).map(move |dice| (sides, dice))) {
        let of = |dice: u32| counts(&format!("dice?n={sides}&dice={dice}"));
        let mut built = Vec::new();
        for picture in pictures(&format!("dice?n={sides}&dice={dice}")) {
            let Diagram::Window(window) = picture else { continue };
            assert_eq!((&window.before, &window.after), (&of(window.dice), &of(window.dice + 1)));
            for (sum, count) in window.sums().zip(&window.after) {
                assert_eq!(SlidingWindow { sum, ..window.clone() }.terms().iter().sum::<UBig>(), *count);
            }
            built.push(window.dice + 1);
        }
        assert!(built.starts_with(&[3, 4][..built.len().min(2)]) && !built.is_empty(), "{sides} {dice}: {built:?}");
    }
}

#[test]
fn the_doors_areas_fill_their_strips_and_are_the_two_chances() {
    for (n, k) in (3..=20).flat_map(|n| (1..=n - 2).map(move |k| (n, k))) {
        for lab in ["knows", "random"].map(|host| format!("doors?n={n}&k={k}&host={host}")) {
            let [Diagram::Areas(rows)] = &pictures(&lab)[..] else { panic!("{lab}") };
            assert!(rows.iter().all(|row| total(&row.areas) == Fraction::ONE), "{lab}");
            let [own, others] = &rows[1].areas[..] else { panic!("{lab}") };
            assert_eq!([&own.each, &others.each], [&exact(&lab, "stay"), &exact(&lab, "switch")], "{lab}");
        }
    }
}

#[test]
fn pascals_row_falls_into_the_solvers_table_and_its_best_cells_are_the_chance() {
    for (n, m1, m2) in (1..=20).flat_map(|n| [(1, 3), (2, 3), (3, 4), (4, 6), (10, 10)].map(|(m1, m2)| (n, m1, m2))) {
        let lab = format!("coins?n={n}&c1=2&c2=5&m1={m1}&m2={m2}");
        let ([Diagram::Pascal(fall)], table) = (&pictures(&lab)[..], solve(&lab).exact) else { panic!("{lab}") };
        let fallen = |cell| fall.row.iter().filter(|entry| entry.cell == cell).map(|entry| entry.outcomes).sum::<u32>();
        for cell in (0..m1).flat_map(|hint| (0..m2).map(move |answer| (hint, answer))) {
            assert_eq!(UBig::from(fallen(cell)), *table.count(cell), "{lab}");
        }
        let hits: u32 = fall.best.iter().map(|&cell| fallen(cell)).sum();
        assert_eq!(fraction(hits.into(), 1 << n), exact(&lab, "chance"), "{lab}");
    }
}

#[test]
fn the_marked_bars_of_a_long_row_are_the_chance() {
    for lab in ["coins?n=21", "coins?n=300&m1=7&m2=5", "coins?n=6&m1=3&m2=11"] {
        let [Diagram::Hill(hill)] = &pictures(lab)[..] else { panic!("{lab}") };
        let marked: f64 = hill.shares.iter().filter(|bar| bar.1).map(|bar| bar.0).sum();
        assert!((marked - exact(lab, "chance").to_f64()).abs() < 1e-9, "{lab}");
    }
}

#[test]
fn the_piles_hold_all_the_tails_and_mark_the_gap() {
    for players in 3..=60 {
        let pictures = pictures(&format!("skulls?players={players}"));
        let [picture @ Diagram::Piles([a, b, c], true)] = &pictures[..] else { panic!("{players}") };
        assert!(a < b && b < c && a + b + c == players);
        assert!(drawn(picture).contains(&format!("class=\"best\" data-tails=\"{}\"", b - a)));
    }
}

#[test]
fn the_hands_that_hold_a_seven_are_the_chance() {
    for lab in [1, 2, 3].map(|held| format!("go-fish?held={held}")) {
        let [Diagram::Areas(rows)] = &pictures(&lab)[..] else { panic!("{lab}") };
        assert_eq!([total(&rows[0].areas), total(&rows[0].areas[1..])], [Fraction::ONE, exact(&lab, "chance")]);
    }
}
