//! Exported tables and derivations, as pdflatex sets them.

use crate::{folder, labs, output_of, saved_tables};
use kocka_lib::present::formula::write_steps;
use kocka_lib::present::table::Format;
use kocka_lib::text::Lang;
use std::path::Path;

/// The letters and digits on the pages, which must hold all that was set.
fn compile(name: &str, source: &str, folder: &Path) -> String {
    let file = |extension: &str| format!("{name}.{extension}");
    std::fs::write(folder.join(file("tex")), source).unwrap();
    output_of("pdflatex", &["-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", &file("tex")], folder);
    let log = String::from_utf8_lossy(&std::fs::read(folder.join(file("log"))).unwrap()).into_owned();
    let complaint = log.lines().find(|line| line.contains("Overfull") || line.contains("Missing character"));
    assert_eq!(complaint, None, "{name} in {folder:?}");
    bare(&String::from_utf8(output_of("pdftotext", &["-raw", &file("pdf"), "-"], folder)).unwrap())
}

fn bare(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).collect()
}

#[test]
#[ignore = "needs pdflatex and Poppler"]
fn every_table_compiles_and_stays_on_its_pages() {
    for lang in Lang::ALL {
        let folder = folder("tables", lang);
        for table in saved_tables(Format::Latex, lang) {
            let printed = compile(&table.name, &table.text, &folder);
            for value in table.rows.iter().flatten() {
                let forms = [lang.show_whole(value), lang.show(value)];
                let is_there = forms.iter().any(|form| printed.contains(&bare(form)));
                assert!(is_there || forms[0].contains('×'), "{} lacks {}", table.name, forms[1]);
            }
        }
    }
}

#[test]
#[ignore = "needs pdflatex and Poppler"]
fn every_derivation_compiles_and_stays_on_its_pages() {
    for lang in Lang::ALL {
        let folder = folder("why", lang);
        for (lab, solution, _) in labs() {
            let printed = compile(&lab, &write_steps(&solution.why(), Format::Latex, lang), &folder);
            let main = solution.figures().iter().find_map(|figure| figure.exact.as_ref()).unwrap().to_string();
            assert!(printed.contains(&bare(&main[main.len().saturating_sub(20)..])), "{lab}");
        }
    }
}
