//! Exported tables, as LibreOffice Calc reads them in the reader's locale.

use crate::{Saved, folder, output_of, saved_tables};
use kocka_lib::math::Fraction;
use kocka_lib::message::Value;
use kocka_lib::present::table::Format;
use kocka_lib::text::Lang;

#[derive(Debug, PartialEq)]
enum Cell {
    Empty,
    Number(f64),
    Text(String),
}

/// Has Calc open the files, and save them with tabs, unrounded numbers, and quotes around all text.
fn open(tables: &[Saved], lang: Lang) -> Vec<Vec<Vec<Cell>>> {
    let folder = folder("spreadsheets", lang);
    let names: Vec<String> = tables.iter().map(|table| format!("{}.csv", table.name)).collect();
    names.iter().zip(tables).for_each(|(name, table)| std::fs::write(folder.join(name), &table.text).unwrap());
    let (separator, locale) = match lang {
        Lang::En => (b',', 1033),
        Lang::Sk => (b';', 1051),
        Lang::Hr => (b';', 1050),
    };
    let reading = format!("--infilter=CSV:{separator},34,76,1,,{locale}");
    let profile = format!("-env:UserInstallation=file://{}/office", env!("CARGO_TARGET_TMPDIR").replace(' ', "%20"));
    let saving = "csv:Text - txt - csv (StarCalc):9,34,76,1,,1033,true,true,false";
    let options = [&profile, "--headless", &reading, "--convert-to", saving, "--outdir", "read"];
    let arguments: Vec<&str> = options.into_iter().chain(names.iter().map(String::as_str)).collect();
    output_of("soffice", &arguments, &folder);

    let cell = |text: &str| match text.strip_prefix('"').and_then(|text| text.strip_suffix('"')) {
        Some(text) => Cell::Text(text.to_owned()),
        None if text.is_empty() => Cell::Empty,
        None => Cell::Number(text.replace(',', ".").parse().expect(text)),
    };
    let sheet = |name: &String| {
        let text = std::fs::read_to_string(folder.join("read").join(name)).unwrap();
        text.lines().map(|line| line.split('\t').map(cell).collect()).collect()
    };
    names.iter().map(sheet).collect()
}

fn number_of(value: &Value) -> f64 {
    match value {
        Value::Integer(number) => *number as f64,
        Value::Big(number) => Fraction::whole(number.clone()).to_f64(),
        Value::Chance(chance) => chance.to_f64(),
        Value::Percent(number, _) | Value::Decimal(number, _) => *number,
        other => panic!("{other:?} was read as a number"),
    }
}

/// Checks one column of a sheet against its values, and gives its sum if it is of numbers.
fn check_column(cells: &[&Cell], values: &[&Value], lang: Lang, name: &str) -> Option<f64> {
    let mut numbers = Vec::new();
    for (cell, value) in cells.iter().zip(values) {
        match cell {
            Cell::Empty => assert_eq!(lang.show(value), "–", "{name}"),
            Cell::Text(text) => assert_eq!(*text, lang.show_whole(value), "{name}"),
            Cell::Number(number) => {
                assert!(
                    (number - number_of(value)).abs() <= 1e-13 * number.abs() + 1e-19,
                    "{name}: {number}, {value:?}"
                );
                numbers.push(number);
            }
        }
    }
    let has_text = cells.iter().any(|cell| matches!(cell, Cell::Text(_)));
    assert!(!has_text || numbers.is_empty(), "{name} mixes text and numbers");
    (!has_text).then(|| numbers.into_iter().sum())
}

/// The sum of each column of numbers, by its heading.
fn check_sheet(sheet: &[Vec<Cell>], table: &Saved, lang: Lang) -> Vec<(String, f64)> {
    assert_eq!(sheet.len(), table.rows.len() + 1, "{}", table.name);
    let headings: Vec<String> = table.headings.iter().map(|heading| lang.show(heading)).collect();
    let (mut sums, mut sources) = (Vec::new(), Vec::new());
    for (column, heading) in sheet[0].iter().enumerate() {
        let Cell::Text(heading) = heading else { panic!("{heading:?} heads {}", table.name) };
        // A rounded count repeats the column before it.
        let source = headings.iter().position(|known| known == heading).or(sources.last().copied()).unwrap();
        let cells: Vec<&Cell> = sheet[1..].iter().map(|row| &row[column]).collect();
        let values: Vec<&Value> = table.rows.iter().map(|row| &row[source]).collect();
        let sum = check_column(&cells, &values, lang, &format!("{heading} of {}", table.name));
        sums.extend(sum.map(|sum| (heading.clone(), sum)));
        sources.push(source);
    }
    sources.dedup();
    assert!(sources.into_iter().eq(0..headings.len()), "{}", table.name);
    sums
}

#[test]
#[ignore = "needs LibreOffice Calc"]
fn every_table_keeps_its_cells_and_adds_up() {
    for lang in Lang::ALL {
        let tables = saved_tables(Format::Csv, lang);
        for (sheet, table) in open(&tables, lang).iter().zip(&tables) {
            let sums = check_sheet(sheet, table, lang);
            let sum_of =
                |key: &str| sums.iter().find(|(heading, _)| heading.starts_with(&lang.word(key))).map(|sum| sum.1);
            if table.headings.contains(&kocka_lib::msg!("column-count").into()) {
                assert!((sum_of("column-chance").unwrap() - 1.0).abs() < 1e-12, "{}", table.name);
                let total = table.rows[0].iter().find_map(|value| match value {
                    Value::Chance(chance) => Some(Fraction::whole(chance.total.clone()).to_f64()),
                    _ => None,
                });
                if let Some(total) = total.filter(|total| total.is_finite()) {
                    assert!((sum_of("column-count").unwrap() / total - 1.0).abs() < 1e-12, "{}", table.name);
                }
            }
        }
    }
}
