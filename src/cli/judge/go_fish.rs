//! Runs the Go Fish tests, shortest first, up to the first failure.

use super::Judging;
use super::explanation::Explanation;
use super::process::ProcessRun;
use crate::casino::Verdict;
use crate::cli::console::CliResult;
use crate::cli::{status, system};
use crate::judge::{Exam, FishReport, Judged};
use crate::problems::go_fish::game::Diagnosis;
use serde_json::json;

struct FailedTest<'a> {
    report: &'a FishReport,
    run: &'a ProcessRun,
}

pub async fn judge(judging: &Judging) -> CliResult {
    let mut series = judging.assignment.series().remove(0);
    let (tests, progress) = (series.cases.len(), system::progress_bar(series.cases.len() as u64));
    judging.play(&mut series, &progress).await?;
    drop(progress);
    let failure = match series.failure() {
        Some((Judged::GoFish(report), run)) => Some(FailedTest { report, run }),
        _ => None,
    };

    let (console, seed) = (judging.console, judging.assignment.seed.to_string());
    if console.json {
        let level = json!({
            "game": Exam::GoFish.code(),
            "level": 1,
            "verdict": series.verdict(),
            "failure": failure.as_ref().map(|failure| failure.json(judging)),
        });
        let points = u8::from(failure.is_none());
        console.print_json(
            &json!({ "points": points, "levels": [level], "seed": seed, "notes": judging.worded_notes() }),
        )?;
    } else if let Some(failure) = &failure {
        console.print(&failure.explanation(judging))?;
        console.say(&msg!("cli-judge-fish-failed", test = series.passed + 1, tests = tests, seed = seed))?;
    } else {
        console.say(&msg!("cli-judge-fish-passed", tests = tests, seed = seed))?;
    }
    status(failure.is_none())
}

impl FailedTest<'_> {
    fn explanation(&self, judging: &Judging) -> String {
        let mut explanation = Explanation::new(judging.console.lang, &self.report.test.title);
        explanation.quote("cli-judge-input", &self.report.test.game.to_string());
        explanation.quote("cli-judge-expected", &self.report.expected);
        explanation.quote_end("cli-judge-output", &self.report.output);
        explanation.say(&self.report.summary);
        for finding in self.report.diagnosis.iter().flat_map(|diagnosis| &diagnosis.findings) {
            explanation.say(&msg!("cli-finding", title = finding.mistake.title(), why = finding.explanation.clone()));
        }
        explanation.close(
            self.run,
            self.report.verdict == Verdict::Crashed,
            &judging.repeat(Exam::GoFish.code(), None),
        );
        explanation.text
    }

    fn json(&self, judging: &Judging) -> serde_json::Value {
        json!({
            "message": judging.console.lang.say(&self.report.summary),
            "input": self.report.test.game.to_string(),
            "expected": self.report.expected,
            "output": self.report.output,
            "mistakes": self.report.diagnosis.as_ref().map(Diagnosis::kinds).unwrap_or_default(),
            "stderr": self.run.errors,
            "repeat": judging.repeat(Exam::GoFish.code(), None),
        })
    }
}
