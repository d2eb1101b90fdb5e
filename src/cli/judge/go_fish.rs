//! Runs the Go Fish tests, shortest first, up to the first failure.

use super::Trial;
use super::process::Run;
use super::sheet::Sheet;
use crate::cli::console::Outcome;
use crate::cli::{status, system};
use crate::judge::Exchange;
use crate::message::Result;
use crate::problems::go_fish::game::{self, Diagnosis, Test, Verdict};
use serde_json::json;

const GAME: &str = "go-fish";

struct Attempt<'a> {
    test: &'a Test,
    output: String,
    run: Run,
    outcome: game::Outcome,
}

pub async fn judge(trial: &Trial) -> Outcome {
    let tests = game::tests(trial.seed);
    let progress = system::progress_bar(tests.len() as u64);
    let (mut passed, mut failure) = (0usize, None);
    for test in &tests {
        let attempt = Attempt::make(test, trial).await?;
        if attempt.outcome.verdict != Verdict::Passed {
            failure = Some(attempt);
            break;
        }
        passed += 1;
        progress.inc(1);
    }
    drop(progress);

    let (console, seed) = (trial.console, trial.seed.to_string());
    if console.json {
        let level = json!({
            "game": GAME,
            "level": 1,
            "verdict": failure.as_ref().map_or(Verdict::Passed, |attempt| attempt.outcome.verdict),
            "failure": failure.as_ref().map(|attempt| attempt.json(trial)),
        });
        let points = u8::from(failure.is_none());
        console
            .print_json(&json!({ "points": points, "levels": [level], "seed": seed, "notes": trial.worded_notes() }))?;
    } else if let Some(attempt) = &failure {
        console.print(&attempt.explanation(trial))?;
        console.say(&msg!("cli-judge-fish-failed", test = passed + 1, tests = tests.len(), seed = seed))?;
    } else {
        console.say(&msg!("cli-judge-fish-passed", tests = tests.len(), seed = seed))?;
    }
    status(failure.is_none())
}

impl<'a> Attempt<'a> {
    async fn make(test: &'a Test, trial: &Trial) -> Result<Self> {
        let mut exchange = Exchange::new(test);
        let run = trial.run(&mut exchange).await?;
        Ok(Self { test, outcome: exchange.outcome(test, run.ending), output: exchange.text(), run })
    }

    fn explanation(&self, trial: &Trial) -> String {
        let mut sheet = Sheet::new(trial.console.lang, &self.test.title);
        sheet.quote("cli-judge-input", &self.test.game.to_string());
        sheet.quote("cli-judge-expected", &self.test.game.answer().to_string());
        sheet.quote_end("cli-judge-output", &self.output);
        sheet.say(&self.outcome.summary);
        for finding in self.outcome.diagnosis.iter().flat_map(|diagnosis| &diagnosis.findings) {
            sheet.say(&msg!("cli-finding", title = finding.mistake.title(), why = finding.explanation.clone()));
        }
        sheet.close(&self.run, self.outcome.verdict == Verdict::Crashed, &trial.repeat(GAME, None));
        sheet.text
    }

    fn json(&self, trial: &Trial) -> serde_json::Value {
        json!({
            "message": trial.console.lang.say(&self.outcome.summary),
            "input": self.test.game.to_string(),
            "expected": self.test.game.answer().to_string(),
            "output": self.output,
            "mistakes": self.outcome.diagnosis.as_ref().map(Diagnosis::kinds).unwrap_or_default(),
            "stderr": self.run.errors,
            "repeat": trial.repeat(GAME, None),
        })
    }
}
