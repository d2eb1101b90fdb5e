//! Tables and derivations as files.

use crate::{fraction, setup};
use kocka_lib::math::UBig;
use kocka_lib::message::Value;
use kocka_lib::present::formula::write_steps;
use kocka_lib::present::table::Format;
use kocka_lib::simulate::run;
use kocka_lib::text::Lang;

fn csv(lang: Lang, value: impl Into<Value>) -> String {
    Format::Csv.row(lang, &[value.into()]).trim_end().to_owned()
}

#[test]
fn a_table_in_each_format() {
    let lab = setup("dice?n=2&dice=3");
    let (solution, tally) = (lab.solve(), run(&*lab.game(), 1, 0..100));
    let formats =
        [(Format::Csv, Lang::En), (Format::Csv, Lang::Sk), (Format::Markdown, Lang::En), (Format::Latex, Lang::Hr)];
    let files = formats.map(|(format, lang)| {
        let rows = solution.rows(0, 0).map(|row| row.values(Some(&tally)));
        format.write(lang, &mut std::iter::once(solution.tables()[0].headings(true)).chain(rows))
    });
    assert!(files[0].starts_with('\u{feff}') && files[0].ends_with("\r\n"));
    insta::assert_snapshot!(files.join("\n").replace(['\u{feff}', '\r'], ""));
}

#[test]
fn numbers_stay_numbers_in_a_spreadsheet() {
    assert_eq!(csv(Lang::En, -1_234_567), "-1234567");
    assert_eq!(csv(Lang::En, Value::Chance(fraction(146, 1296))), "11.27%");
    assert_eq!(csv(Lang::Sk, Value::Chance(fraction(146, 1296))), "11,27%");
    assert_eq!(Format::Csv.row(Lang::Sk, &[Value::Decimal(-2.5, 1), 3.into()]), "-2,5;3\r\n");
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
    let tiny = Format::Latex.row(Lang::En, &[Value::Chance(fraction(1, 1 << 60))]);
    assert!(tiny.is_ascii() && tiny.contains(r"\textsuperscript{1}\textsuperscript{7}"), "{tiny}");
}

#[test]
fn the_contests_derivations() {
    let why = |lab, format| write_steps(&setup(lab).solve().why(), format, Lang::En);
    let plain = crate::DEFAULTS.iter().map(|lab| why(lab, Format::Plain));
    let all: Vec<String> = plain.chain([why("doors", Format::Latex), why("go-fish", Format::Markdown)]).collect();
    insta::assert_snapshot!(all.join("\n----\n\n"));
}
