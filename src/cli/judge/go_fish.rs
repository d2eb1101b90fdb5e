//! The report on the Go Fish tests, which are run shortest first, up to the first failure.

use super::Judging;
use super::explanation::Explanation;
use crate::cli::console::CliResult;
use crate::judge::{Judged, Series};

pub fn print(row: &Series, judging: &Judging) -> CliResult<()> {
    let (console, tests, seed) = (judging.console, row.cases.len(), judging.assignment.seed.to_string());
    let Some((Judged::GoFish(report), aftermath)) = row.failure() else {
        return console.say(&msg!("cli-judge-fish-passed", tests = tests, seed = seed));
    };
    let mut explanation = Explanation::new(console.lang, &report.test.title);
    explanation.quote("cli-judge-input", &report.test.game.to_string());
    explanation.quote("cli-judge-expected", &report.expected);
    explanation.quote_end("cli-judge-output", &report.output);
    explanation.say(&report.summary);
    for finding in report.diagnosis.iter().flat_map(|diagnosis| &diagnosis.findings) {
        explanation.say(&msg!("cli-finding", title = finding.mistake.title(), why = finding.explanation.clone()));
    }
    explanation.close(aftermath, &judging.repeat(row));
    console.print(&explanation.text)?;
    console.say(&msg!("cli-judge-fish-failed", test = row.passed + 1, tests = tests, seed = seed))
}
