//! Exported files, opened by the programs that people use. The tests are slow, so they run with `--ignored`.
//! They need `rsvg-convert`, `pdflatex` with Latin Modern, `pdftoppm`, `pdftotext` and LibreOffice Calc.
#![cfg(not(target_arch = "wasm32"))]

mod charts;
mod latex;
mod spreadsheets;
#[path = "../support/mod.rs"]
mod support;

use kocka_lib::input::pairs_of;
use kocka_lib::message::Value;
use kocka_lib::model::{Problem, Solution};
use kocka_lib::present::table::{Export, Format};
use kocka_lib::simulate::Tally;
use kocka_lib::text::Lang;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Beside each problem's usual game: empty cells, long and wide tables, and huge numbers.
const AWKWARD_LABS: &[&str] = &[
    "dice?dice=24",
    "dice?n=2&dice=320",
    "dice?n=30&dice=3",
    "doors?n=1000&k=500&host=random",
    "coins?n=3&c1=2&c2=4&m1=2",
    "coins?n=45&m1=20&m2=21",
    "coins?n=320",
    "coins?n=10000",
    "skulls?players=2",
    "skulls?players=200&prize=2.5",
];

/// Each with a name for its files, and a run of 1,000 trials.
fn labs() -> Vec<(String, Solution, Tally)> {
    let registry = support::registry();
    let solved = |lab: &str| {
        let (problem, query) = lab.split_once('?').unwrap_or((lab, ""));
        let solution = Solution::of(registry.named(problem).unwrap().game(&pairs_of(query)).unwrap()).unwrap();
        let tally = solution.aligned(&solution.game.run(1, 0..1000).unwrap());
        (lab.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-"), solution, tally)
    };
    registry.listed().iter().map(Problem::name).chain(AWKWARD_LABS.iter().copied()).map(solved).collect()
}

/// A table's file, and the values that went into it.
struct Saved {
    name: String,
    text: String,
    headings: Vec<Value>,
    rows: Vec<Vec<Value>>,
}

/// Each table that the labs offer, written as the page writes it.
fn saved_tables(format: Format, lang: Lang) -> Vec<Saved> {
    let mut saved = Vec::new();
    for (lab, solution, tally) in labs() {
        for (index, table) in solution.tables().iter().enumerate() {
            for (state, tally) in [("exact", None), ("played", Some(&tally))] {
                let export = Export::new(format, lang, table, tally.is_some());
                let rows: Vec<_> = solution.rows(index, 0).map(|row| row.values(tally)).collect();
                let text = rows.iter().fold(export.head(), |text, row| text + &export.row(row)) + export.foot();
                let (name, headings) = (format!("{lab}-{index}-{state}"), table.headings(tally.is_some()));
                saved.push(Saved { name, text, headings, rows });
            }
        }
        for (index, chart) in solution.charts().iter().enumerate().filter(|(_, chart)| chart.is_overview) {
            let mut rows = chart.overview_rows();
            let text = Export::whole(format, lang, &lang.say(&chart.title), &rows);
            saved.push(Saved { name: format!("{lab}-overview-{index}"), text, headings: rows.remove(0), rows });
        }
    }
    saved
}

/// An empty folder under `target`, which is kept so that the files can be looked at.
fn folder(kind: &str, lang: Lang) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("files/{kind}-{}", lang.code()));
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

fn output_of(program: &str, arguments: &[&str], folder: &Path) -> Vec<u8> {
    let output = Command::new(program).args(arguments).current_dir(folder).output();
    let output = output.unwrap_or_else(|error| panic!("{program} must be installed: {error}"));
    let said = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{program} {arguments:?} in {folder:?}: {said}");
    output.stdout
}
