//! The report on the casino's levels.

use super::explanation::Explanation;
use super::{Judging, json};
use crate::casino::Verdict;
use crate::cli::console::CliResult;
use crate::cli::mistake;
use crate::judge::{Examination, Series};

/// The table comes last, so that it stays on the screen.
pub fn print(examination: &Examination, judging: &Judging) -> CliResult<()> {
    let (console, lang, rows) = (judging.console, judging.console.lang, &examination.rows);
    let cause = |row: &Series| (row.level.map(|level| level.letter), row.verdict(), examination.robot_mistake(row));
    for (index, row) in rows.iter().enumerate() {
        // A game's levels mostly fail for one reason, and once is enough to explain it.
        if rows[..index].iter().all(|earlier| cause(earlier) != cause(row)) {
            console.print(&explanation(examination, row, judging).unwrap_or_default())?;
        }
    }
    let verdicts: Vec<_> = rows.iter().flat_map(Series::verdict).map(|verdict| lang.say(&verdict.name())).collect();
    let width = verdicts.iter().map(|verdict| verdict.chars().count()).max().unwrap_or(0);
    for (row, verdict) in rows.iter().zip(verdicts) {
        let place = row.failure().and_then(|(judged, _)| judged.casino()).map(|report| lang.say(&report.place()));
        let (points, place) = (u8::from(row.verdict() == Some(Verdict::Passed)), place.unwrap_or_default());
        console.print(format!("{}  {points}/1  {verdict:width$}  {place}", row.name).trim_end())?;
    }
    let seed = judging.assignment.seed.to_string();
    console.say(&msg!("cli-judge-points", points = examination.points(), most = rows.len(), seed = seed))
}

fn explanation(examination: &Examination, row: &Series, judging: &Judging) -> Option<String> {
    let (judged, aftermath) = row.failure()?;
    let report = judged.casino()?;
    let title = msg!("cli-judge-failed", test = &*row.name, verdict = report.verdict.name(), place = report.place());
    let mut explanation = Explanation::new(judging.console.lang, &title);
    report.reasons().iter().for_each(|reason| explanation.say(reason));
    let named = examination.robot_mistake(row).map(|found| mistake::lines(found, report.habit.letter()));
    named.iter().flatten().for_each(|line| explanation.say(line));
    explanation.quote_end("cli-judge-dialogue", &json::dialogue(report).join("\n"));
    explanation.close(aftermath, &judging.repeat(row));
    Some(explanation.text)
}
