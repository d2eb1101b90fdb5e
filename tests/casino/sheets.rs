//! What the page gets of a grade.

use crate::graded;
use kocka_lib::casino::{Sheet, SheetWindow, sheets};
use kocka_lib::math::Fraction;
use kocka_lib::message::Value;
use kocka_lib::text::Lang;

/// The sheet as it arrives from a worker, and its bytes on the way.
fn sent(text: &str) -> (Sheet, usize) {
    let bytes = postcard::to_stdvec(&sheets(text).unwrap()[0]).unwrap();
    (postcard::from_bytes(&bytes).unwrap(), bytes.len())
}

fn coins(parameters: &str, rounds: u32, hints: u32) -> String {
    let lines: String = (0..rounds).map(|round| format!("<{}\n>{}\n", round % hints, round * 7 % 11)).collect();
    format!("<C\n<{parameters}\n<{rounds}\n{lines}")
}

#[test]
fn the_pages_hold_the_grades_rounds() {
    let texts = [
        "A 6 4\nOutput:\n14 -3 13 99999999999999999999999999999".to_owned(),
        "B 5 2 4\n1 2 1 2 1 2 1 2\nOutput:\n5 2 5 6 5 5 5 3".to_owned(),
        coins("300 1 2 7 9", 45, 7),
    ];
    for (text, only_weak) in texts.iter().flat_map(|text| [(text, false), (text, true)]) {
        let (sheet, grade) = (sent(text).0, graded(text));
        let pages = sheet.page(SheetWindow { page: 0, only_weak }).1;
        let shown: Vec<_> = (0..=pages).flat_map(|page| sheet.page(SheetWindow { page, only_weak }).0).collect();
        let mut rounds = grade.window(0..100);
        rounds.retain(|round| !only_weak || round.chance < round.best_chance);
        assert_eq!((shown.len(), pages as usize), (rounds.len(), rounds.len().div_ceil(20)));
        for (shown, round) in shown.iter().zip(rounds) {
            assert_eq!(
                (shown.number, shown.best_guess, &shown.reason),
                (round.number, round.best_guess, &round.reason)
            );
            assert!(round.guess.to_string().starts_with(shown.guess.trim_end_matches('…')));
            for (shown, chance) in [(shown.chance, round.chance), (shown.best_chance, round.best_chance)] {
                let percent = (!chance.is_zero()).then(|| Lang::Sk.show(&Value::Chance(chance.clone())));
                assert_eq!(shown.percent(Lang::Sk), percent.as_deref());
                let whole =
                    shown.whole.clone().map_or(shown.fraction.clone(), |whole| Lang::En.show_whole(&whole.into()));
                assert_eq!(whole, Lang::En.show_whole(&chance.into()));
            }
        }
        assert_eq!(sheet.expected.exact, grade.expected.to_string());
        assert_eq!(sheet.best_expected.exact, grade.best_expected.to_string());
    }
}

#[test]
fn a_million_rounds_take_a_row_for_each_hint_and_guess() {
    let (sheet, bytes) = sent(&coins("10 1 2 7 9", 1_000_000, 7));
    assert!(bytes < 20_000, "{bytes}");
    let rows: Vec<_> = (0..5).flat_map(|page| sheet.page(SheetWindow { page, only_weak: false }).0).collect();
    assert_eq!((rows.len(), rows.iter().map(|row| row.count).sum::<u32>()), (7 * 11, 1_000_000));
}

#[test]
fn rounds_that_are_alike_share_a_row() {
    let rows = |text: &str| -> Vec<_> {
        let sheet = sent(text).0;
        let rows = sheet.page(SheetWindow::default()).0;
        rows.into_iter().map(|row| (row.count, row.runs.to_vec(), row.guess, row.reason.is_some())).collect()
    };
    let dice = [(3, vec![(1, 2), (4, 4)], "13".into(), true), (1, vec![(3, 3)], "14".into(), false)];
    assert_eq!(rows("A 6 4\nOutput:\n13 13 14 13"), dice);
    let doors = [(2, vec![(1, 2)], "1, 2".into(), true), (1, vec![(3, 3)], "3".into(), false)];
    assert_eq!(rows("<B\n<3 1\n<3\n>1\n<2\n>1\n>2\n<3\n>2\n>1\n<2\n>3\n"), doors);
}

#[test]
fn the_hits_to_expect_are_the_rounds_chances_added_one_by_one() {
    for (parameters, hints) in [("400 1 2 100 99", 100), ("90 3 5 9 12", 9), ("64 1 2 16 3", 16)] {
        let grade = graded(&coins(parameters, 150, hints));
        let rounds = grade.window(0..150);
        let sum = |chances: Vec<&Fraction>| chances.into_iter().fold(Fraction::ZERO, |sum, chance| &sum + chance);
        let parts = |sum: &Fraction| (sum.count.clone(), sum.total.clone());
        assert_eq!(parts(&grade.expected), parts(&sum(rounds.iter().map(|round| &round.chance).collect())));
        assert_eq!(parts(&grade.best_expected), parts(&sum(rounds.iter().map(|round| &round.best_chance).collect())));
    }
}

#[test]
fn each_game_has_a_sheet() {
    let sheets = sheets("<A\n<6\n<1\n>14\n<B\n<3 1\n<1\n>1\n<2\n>1\n").unwrap();
    let totals: Vec<_> = sheets.iter().map(|sheet| (sheet.line, sheet.expected.exact.as_str())).collect();
    assert_eq!(totals, [(1, "73/648"), (5, "1/3")]);
}
