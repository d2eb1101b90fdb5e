//! The grid or the JSON, the CSV and the pupils' notes.

use crate::casino::Verdict;
use crate::class::{self, Gradebook, Marks, Submission};
use crate::cli::args::MarkOptions;
use crate::cli::console::{CliResult, Console};
use crate::cli::judge::json;
use crate::cli::system;
use crate::judge::{Assignment, Series, split_name};
use crate::message::{Notice, Result};
use crate::text::Lang;
use maud::{DOCTYPE, PreEscaped, html};
use serde_json::{Value, json};
use std::fs::{self, OpenOptions};
use std::path::{Path, PathBuf};

const NOTE_STYLES: &str = include_str!("../../../www/styles/notes.css");

pub struct Outputs {
    csv: Option<PathBuf>,
    notes: Option<PathBuf>,
}

impl Outputs {
    /// Finds out before the long work whether the files can be written.
    pub fn create(options: &MarkOptions) -> Result<Self> {
        for path in options.csv.iter().chain(&options.notes) {
            let name = path.to_string_lossy();
            // `--csv *.py` would write over the first program.
            if split_name(&name).1.is_some() || class::is_zip(&name) {
                return Err(error!("class-output-name", file = &*name));
            }
            let existed = path.exists();
            OpenOptions::new().append(true).create(true).open(path).map_err(|error| unwritable(path, &error))?;
            if !existed {
                fs::remove_file(path).map_err(|error| unwritable(path, &error))?;
            }
        }
        Ok(Self { csv: options.csv.clone(), notes: options.notes.clone() })
    }

    pub fn write(
        &self,
        class: &[Submission],
        marks: &[Marks],
        assignment: Assignment,
        console: Console,
    ) -> CliResult<()> {
        let (rows, lang) = (assignment.series(), console.lang);
        let levels: Vec<_> = rows.iter().map(|row| row.name.clone()).collect();
        let book = Gradebook { levels: &levels, pupils: class.iter().zip(marks).collect() };
        let save = |path: &Path, text: String| fs::write(path, text).map_err(|error| unwritable(path, &error));
        self.csv.iter().try_for_each(|path| save(path, book.csv(lang)))?;
        self.notes.iter().try_for_each(|path| save(path, notes(&book, assignment.seed, lang)))?;
        if !console.json {
            return print(&book, assignment.seed, console);
        }
        let pupils: Vec<_> = book.pupils.iter().map(|(pupil, marks)| pupil_json(pupil, marks, &rows, lang)).collect();
        console.print_json(&json!({ "seed": assignment.seed.to_string(), "pupils": pupils }))
    }
}

fn unwritable(path: &Path, error: &std::io::Error) -> Notice {
    error!("class-cannot-save", file = path.display().to_string(), cause = system::cause(error))
}

fn pupil_json(pupil: &Submission, marks: &Marks, rows: &[Series], lang: Lang) -> Value {
    let failure = |level: usize| match marks {
        Marks::Refused(error) => json!({ "message": lang.tell(error) }),
        Marks::NotCompiled(compilation) => {
            let remarks = compilation.remarks.iter().map(|remark| [lang.say(&remark.heading()), remark.text.clone()]);
            let remarks: Vec<_> = remarks.map(|remark| remark.join(" ")).collect();
            json!({ "message": lang.say(&compilation.summary()), "stderr": remarks.join("\n") })
        }
        Marks::Examined(examination) => json::failure(examination, &examination.rows[level], lang),
    };
    let levels = rows.iter().enumerate().map(|(level, row)| json::level(row, marks.verdict(level), failure(level)));
    json!({
        "name": pupil.name,
        "file": pupil.file.path,
        "points": marks.points(),
        "levels": levels.collect::<Vec<_>>(),
        "mistakes": json::kinds(marks.mistakes()),
    })
}

fn print(book: &Gradebook, seed: u64, console: Console) -> CliResult<()> {
    let lang = console.lang;
    let (heading, points) = (lang.word("class-pupil"), lang.word("class-points"));
    let names = book.pupils.iter().map(|(pupil, _)| &pupil.name);
    let width = names.chain([&heading]).map(|name| name.chars().count()).max().unwrap_or(0);
    console.print(&format!("{heading:width$}  {}  {points}", book.levels.join(" ")))?;
    for (pupil, marks) in &book.pupils {
        let cell = |(level, name): (usize, &String)| {
            format!("{:>1$}", if marks.verdict(level) == Some(Verdict::Passed) { "1" } else { "." }, name.len())
        };
        let cells: Vec<_> = book.levels.iter().enumerate().map(cell).collect();
        let total = format!("{:>1$}", marks.points(), points.chars().count());
        let remarks = marks.remarks(lang);
        console.print(format!("{:width$}  {}  {total}  {remarks}", pupil.name, cells.join(" ")).trim_end())?;
    }
    console.print("\n")?;
    let mistakes = book.mistakes();
    if !mistakes.is_empty() {
        console.say(&msg!("class-mistakes"))?;
        for (mistake, names) in mistakes {
            console.print(&format!("{:>4}  {}", names.len(), lang.say(&mistake.title())))?;
        }
        console.print("\n")?;
    }
    console.say(&msg!("cli-mark-done", programs = book.pupils.len(), seed = seed.to_string()))
}

fn notes(book: &Gradebook, seed: u64, lang: Lang) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head { meta charset="utf-8"; title { (lang.word("class-notes")) } style { (PreEscaped(NOTE_STYLES)) } }
            body { @for (pupil, marks) in &book.pupils { (class::note(pupil, marks, book.levels, seed, lang, "")) } }
        }
    };
    page.into_string()
}
