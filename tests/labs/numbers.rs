//! Numbers as each language writes them.

use crate::fraction;
use kocka_lib::math::{Fraction, UBig};
use kocka_lib::message::Value;
use kocka_lib::msg;
use kocka_lib::present::Unit;
use kocka_lib::simulate::Estimate;
use kocka_lib::text::Lang;
use proptest::prelude::*;

fn chance(chance: Fraction) -> String {
    Lang::En.show(&Value::Chance(chance))
}

#[test]
fn each_language_has_its_separators() {
    for (value, english, others) in [
        (Value::from(9999), "9999", "9999"),
        (Value::from(-1_234_567), "−1,234,567", "−1\u{a0}234\u{a0}567"),
        (Value::Decimal(-2.5, 2), "−2.50", "−2,50"),
        (Value::Decimal(-0.001, 2), "0.00", "0,00"),
        (Value::Chance(fraction(146, 1296)), "11.27%", "11,27\u{a0}%"),
        (Value::from(fraction(-146, 12960)), "−146/12960", "−146/12960"),
    ] {
        assert_eq!(Lang::ALL.map(|lang| lang.show(&value)), [english, others, others]);
    }
}

#[test]
fn a_long_number_is_shortened_on_screen_and_copied_whole() {
    let long = UBig::ONE << 100;
    assert_eq!(Lang::En.show(&long.clone().into()), "126765…[22]…376");
    assert_eq!(Lang::Sk.show_whole(&long.into()), "1267650600228229401496703205376");
}

#[test]
fn only_the_impossible_reads_0_and_only_the_certain_100() {
    assert_eq!([0, 1, 40, 99, 100].map(|count| chance(fraction(count, 100))), ["0%", "1%", "40%", "99%", "100%"]);
    assert_eq!(chance(fraction(1, 1_000_000)), "0.00010%");
    assert_eq!(chance(fraction(999_997, 1_000_000)), "99.99970%");
    assert_eq!(chance(fraction(25, 4_738_381_338_321_616_896)), "5.3×10⁻¹⁶%");
    assert_eq!(chance(fraction(999, 1_000_000_000_000)), "1.0×10⁻⁷%");
    // 2¹⁰⁰⁰⁰ is 1.995 × 10³⁰¹⁰, far past a float.
    let all = UBig::ONE << 10_000;
    assert_eq!(chance(Fraction::new(1, all.clone())), "5.0×10⁻³⁰⁰⁹%");
    assert_eq!(chance(Fraction::new(&all - 1u8, all)), "100% − 5.0×10⁻³⁰⁰⁹%");
}

#[test]
fn a_figure_shows_its_count_then_lowest_terms_then_a_rounded_value() {
    for (unit, exact, wanted) in [
        (Unit::Chance, fraction(146, 1296), "146/1296 = 73/648 ≈ 11.27%"),
        (Unit::Chance, fraction(2, 5), "2/5 = 40%"),
        (Unit::Chance, fraction(1, 8), "1/8 = 12.50%"),
        (Unit::Chance, fraction(1, 32), "1/32 ≈ 3.13%"),
        (Unit::Amount, fraction(18, 18), "18/18 = 1"),
        (Unit::Amount, fraction(-1, 27), "−1/27 ≈ −0.0370"),
    ] {
        let forms = unit.forms(&exact, None).into_iter().map(|(sign, form)| sign.to_owned() + &Lang::En.show(&form));
        assert_eq!(forms.collect::<String>(), wanted);
    }
}

#[test]
fn an_exact_value_has_as_many_decimals_as_its_estimate() {
    for (unit, exact, margin, wanted) in [
        (Unit::Chance, fraction(146, 1296), 0.06, "11.27%"),
        (Unit::Chance, fraction(146, 1296), 0.006, "11.27%"),
        (Unit::Chance, fraction(146, 1296), 0.000_014, "11.2654%"),
        (Unit::Chance, fraction(1, 1296), 0.000_001_2, "0.07716%"),
        (Unit::Chance, fraction(1, 1_000_000), 0.000_2, "0.00010%"),
        (Unit::Chance, fraction(1, 1), 0.000_2, "100%"),
        (Unit::Chance, Fraction::new(1, UBig::ONE << 60), 0.000_2, "8.7×10⁻¹⁷%"),
        (Unit::Amount, fraction(-1, 27), 0.02, "−0.0370"),
        (Unit::Amount, fraction(-1, 27), 0.000_02, "−0.037037"),
        (Unit::Amount, fraction(5, 2), 0.000_02, "2.5"),
    ] {
        let value = exact.to_f64();
        let estimate = Estimate { value, interval: Some((value - margin, value + margin)), counted: 1 };
        assert_eq!(Lang::En.show(&unit.rounded(&exact, Some(&estimate))), wanted);
    }
}

#[test]
fn plurals_follow_each_language() {
    let said = |lang: Lang| [1, 2, 5, 21, 22].map(|cards| lang.say(&msg!("first-ask-cards", cards = cards))).join(", ");
    assert_eq!(said(Lang::En), "1 card, 2 cards, 5 cards, 21 cards, 22 cards");
    assert_eq!(said(Lang::Sk), "1 karta, 2 karty, 5 kariet, 21 kariet, 22 kariet");
    assert_eq!(said(Lang::Hr), "1 karta, 2 karte, 5 karata, 21 karta, 22 karte");
}

/// The percentage that a text stands for.
fn read_back(text: &str) -> f64 {
    let digit = |raised| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| digit == raised).map(|digit| digit.to_string());
    let plain: String = text.chars().map(|letter| digit(letter).unwrap_or(letter.into())).collect();
    plain.replace("×10⁻", "e-").trim_end_matches('%').parse().unwrap()
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn a_chance_keeps_its_distance_from_none_and_all(count in 1..1000u32, zeros in 3..80usize) {
        let tiny = Fraction::new(count, UBig::from(10u8).pow(zeros) + 1u8);
        let near_all = chance(&Fraction::ONE - &tiny);
        let gap = near_all.strip_prefix("100% − ").map_or_else(|| 100.0 - read_back(&near_all), read_back);
        for shown in [read_back(&chance(tiny.clone())), gap] {
            prop_assert!((0.66..1.34).contains(&(shown / 100.0 / tiny.to_f64())), "{} {}", shown, near_all);
        }
    }

    #[test]
    fn the_quick_lowest_terms_are_the_gcds(base in 1..=1000u32, power in 0..90usize, shared in 0..99usize, rest: i32) {
        let factor = (2..=base).find(|factor| base % factor == 0).unwrap_or(1);
        let fraction = Fraction::new(UBig::from(factor).pow(shared).as_ibig() * rest, UBig::from(base).pow(power));
        let (quick, slow) = (fraction.reduced_by(base), fraction.reduced());
        prop_assert_eq!((quick.count, quick.total), (slow.count, slow.total));
    }

    #[test]
    fn a_few_hits_or_misses_never_read_as_none(few in 1..10u64, power in 1..=12u32, decimals in 0..=9u8) {
        let trials = 10u64.pow(power);
        for hits in [few, trials - few] {
            let shown = read_back(&Lang::En.show(&Value::Percent(hits as f64 / trials as f64, decimals)));
            prop_assert!(0.0 < shown && shown < 100.0);
        }
    }
}
