//! Tables and derivations as files.

use crate::{fraction, played, small_labs, solve};
use kocka_lib::math::UBig;
use kocka_lib::message::Value;
use kocka_lib::present::formula::write_steps;
use kocka_lib::present::table::{Export, Format};
use kocka_lib::text::Lang;

/// The second line of a file with one column.
fn line(format: Format, lang: Lang, value: impl Into<Value>) -> String {
    let file = Export::whole(format, lang, "Title", &[vec!["Heading".into()], vec![value.into()]]);
    file.lines().rev().find(|line| !line.starts_with('\\')).unwrap().to_owned()
}

fn csv(lang: Lang, value: impl Into<Value>) -> String {
    line(Format::Csv, lang, value)
}

#[test]
fn a_table_in_each_format() {
    let solution = solve("dice?n=2&dice=3");
    let tally = played(&solution, 1, 100);
    let formats =
        [(Format::Csv, Lang::En), (Format::Csv, Lang::Sk), (Format::Markdown, Lang::En), (Format::Latex, Lang::Hr)];
    let files = formats.map(|(format, lang)| {
        let export = Export::new(format, lang, &solution.tables()[0], true);
        let rows: String = solution.rows(0, 0).map(|row| export.row(&row.values(Some(&tally)))).collect();
        export.head() + &rows + export.foot()
    });
    assert!(files[0].starts_with('\u{feff}') && files[0].ends_with("\r\n"));
    insta::assert_snapshot!(files.join("\n").replace(['\u{feff}', '\r'], ""));
}

#[test]
fn every_table_of_every_lab_is_written_whole_in_each_format() {
    for lab in small_labs() {
        let solution = solve(&lab);
        let tally = played(&solution, 1, 100);
        for (index, table) in solution.tables().iter().enumerate() {
            let formats =
                [(Format::Csv, Lang::Sk, ";"), (Format::Markdown, Lang::En, " | "), (Format::Latex, Lang::Hr, " & ")];
            for (format, lang, between) in formats {
                let export = Export::new(format, lang, table, true);
                let rows = solution.rows(index, 0).map(|row| export.row(&row.values(Some(&tally))));
                let cells: Vec<_> = rows.map(|row| row.matches(between).count() + 1).collect();
                assert_eq!(cells.len(), table.length as usize, "{lab}");
                assert!(cells.iter().all(|&count| count == cells[0] && count >= table.columns.len() + 2), "{lab}");
            }
        }
    }
}

#[test]
fn numbers_stay_numbers_in_a_spreadsheet() {
    assert_eq!(csv(Lang::En, -1_234_567), "-1234567");
    assert_eq!(csv(Lang::En, Value::Chance(fraction(1, 64))), "0.015625");
    assert_eq!(csv(Lang::Sk, Value::Chance(fraction(1, 4_000_000_000))), "2,5E-10");
    assert_eq!(csv(Lang::Sk, Value::Decimal(-2.5, 1)), "-2,5");
}

#[test]
fn a_spreadsheet_gets_no_date_no_rounding_and_no_formula_of_the_texts_own() {
    assert_eq!(csv(Lang::En, fraction(2, 5)), r#""=""2/5""""#);
    assert_eq!(csv(Lang::En, 1_234_567_890_123_456_789u64), r#""=""1234567890123456789""""#);
    assert_eq!(csv(Lang::En, Value::list([1, 2])), r#""=""1, 2""""#);
    assert_eq!(csv(Lang::En, "=1+1"), r#""=""=1+1""""#);
    assert_eq!(csv(Lang::En, "\"&A1"), r#""=""""""&A1""""#);
    assert_eq!(csv(Lang::En, "a \"b\", c"), r#""a ""b"", c""#);
}

#[test]
fn the_longest_count_is_cut_into_strings_that_a_formula_may_hold() {
    let count = UBig::ONE << 10_000;
    let cell = csv(Lang::En, count.clone());
    let pieces: Vec<&str> = cell.trim_start_matches("\"=").split('&').map(|piece| piece.trim_matches('"')).collect();
    assert!(pieces.iter().all(|piece| piece.len() <= 255));
    assert_eq!(pieces.concat(), count.to_string());
}

#[test]
fn text_stands_for_itself_in_markdown_and_latex() {
    assert_eq!(Format::Markdown.escape(r"a|b *c* <i> [d] $e$ \"), r"a\|b \*c\* \<i> \[d\] \$e\$ \\");
    assert_eq!(Format::Latex.escape(r"5% & #1 {a_b} \x ^"), r"5\% \& \#1 \{a\_b\} \textbackslash{}x \^{}");
    let tiny = line(Format::Latex, Lang::En, Value::Chance(fraction(1, 1 << 60)));
    assert!(tiny.is_ascii() && tiny.contains(r"\textsuperscript{1}\textsuperscript{7}"), "{tiny}");
}

#[test]
fn the_contests_derivations() {
    let written = |lab, format| write_steps(&solve(lab).why(), format, Lang::En);
    let plain = crate::CONTEST_LABS.iter().map(|lab| written(lab, Format::Plain));
    let all: Vec<String> =
        plain.chain([written("doors", Format::Latex), written("go-fish", Format::Markdown)]).collect();
    insta::assert_snapshot!(all.join("\n----\n\n"));
}

fn why(lab: &str) -> String {
    write_steps(&solve(lab).why(), Format::Plain, Lang::En)
}

#[test]
fn a_sum_of_numbers_is_written_out_or_left_to_a_table() {
    assert!(why("dice?n=10").contains("55 + 63 + 69 + 73 + 75 + 75 + 73 + 69 + 63 + 55 = 670"));
    assert!(why("coins?n=10&m1=10").contains("1 + 10 + 45 + 120 + 210 + 252 + 210 + 120 + 45 + 10 = 1023"));
    for size in 1..=60 {
        for lab in [format!("dice?n={size}"), format!("coins?n={size}&m1={size}&m2=7")] {
            let text = why(&lab);
            let mut shortened = text.lines().filter(|line| line.contains(" + … + "));
            assert!(shortened.all(|line| line.starts_with("    C(")), "{text}");
        }
    }
}

#[test]
fn a_derivation_speaks_of_the_game_that_was_set() {
    assert!(why("dice?dice=3").contains("the sums 10 and 11"));
    assert!(why("doors?host=random").contains("(1/5)/(3/5) = 1/3"));
    assert!(why("skulls?prize=1.5").contains("A + B − 3/2 · A > 0"));
    assert!(why("skulls?prize=4").contains("A + B − 4 · A\n"));
    assert!(!why("dice?n=1").contains("symmetric"));
}
