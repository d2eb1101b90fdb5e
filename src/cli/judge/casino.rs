//! Plays the casino's levels against the program.

use super::Trial;
use super::process::Run;
use super::sheet::Sheet;
use crate::casino::{GAMES_PER_LEVEL, Level, Referee, Report, Score, Verdict};
use crate::cli::args::JudgedGame;
use crate::cli::console::Outcome;
use crate::cli::{status, system};
use crate::message::Result;
use indicatif::ProgressBar;
use serde_json::json;

struct Played {
    level: Level,
    /// The first game that was not passed, which ends the level.
    failure: Option<(Report, Run)>,
}

pub async fn judge(trial: &Trial) -> Outcome {
    let letter = trial.options.game.and_then(JudgedGame::letter);
    let is_chosen = |level: &Level| {
        letter.is_none_or(|letter| letter == level.letter) && trial.options.level.is_none_or(|n| n == level.number)
    };
    let levels: Vec<_> = Level::ALL.into_iter().filter(is_chosen).collect();

    let progress = system::progress_bar((levels.len() * GAMES_PER_LEVEL) as u64);
    let mut results = Vec::new();
    for level in levels {
        progress.set_position((results.len() * GAMES_PER_LEVEL) as u64);
        progress.set_message(level.to_string());
        results.push(play(level, trial, &progress).await?);
    }
    drop(progress);

    let score = Score::new(results.iter().map(|played| played.level.result(played.verdict())).collect());
    if trial.console.json {
        let mut json = json!(score);
        json["seed"] = json!(trial.seed.to_string());
        json["notes"] = json!(trial.worded_notes());
        for (index, played) in results.iter().enumerate() {
            json["levels"][index]["failure"] = json!(played.failure_json(trial));
        }
        trial.console.print_json(&json)?;
    } else {
        print(&results, &score, trial)?;
    }
    status(score.points == results.len())
}

async fn play(level: Level, trial: &Trial, progress: &ProgressBar) -> Result<Played> {
    for deal in level.deals(trial.seed) {
        let mut referee = Referee::new(deal);
        let run = trial.run(&mut referee).await?;
        let report = referee.finish(run.ending);
        if report.verdict != Verdict::Passed {
            return Ok(Played { level, failure: Some((report, run)) });
        }
        progress.inc(1);
    }
    Ok(Played { level, failure: None })
}

/// The table comes last, so that it stays on the screen.
fn print(results: &[Played], score: &Score, trial: &Trial) -> Outcome<()> {
    let (console, lang) = (trial.console, trial.console.lang);
    for (index, played) in results.iter().enumerate() {
        // A game's levels mostly fail for one reason, and once is enough to explain it.
        let is_alike =
            |earlier: &Played| earlier.level.letter == played.level.letter && earlier.verdict() == played.verdict();
        if !results[..index].iter().any(is_alike) {
            console.print(&played.explanation(trial).unwrap_or_default())?;
        }
    }
    let verdicts: Vec<_> = results.iter().map(|played| lang.say(&played.verdict().name())).collect();
    let width = verdicts.iter().map(|verdict| verdict.chars().count()).max().unwrap_or(0);
    for (played, verdict) in results.iter().zip(verdicts) {
        let (points, place) =
            played.failure.as_ref().map_or((1, String::new()), |(report, _)| (0, lang.say(&report.place())));
        console.print(format!("{}  {points}/1  {verdict:width$}  {place}", played.level).trim_end())?;
    }
    console.say(&msg!("cli-judge-points", points = score.points, most = results.len(), seed = trial.seed.to_string()))
}

impl Played {
    fn verdict(&self) -> Verdict {
        self.failure.as_ref().map_or(Verdict::Passed, |(report, _)| report.verdict)
    }

    fn repeat(&self, trial: &Trial) -> String {
        trial.repeat(&self.level.letter.to_string(), Some(self.level.number))
    }

    fn explanation(&self, trial: &Trial) -> Option<String> {
        let (report, run) = self.failure.as_ref()?;
        let title = msg!(
            "cli-judge-failed",
            test = self.level.to_string(),
            verdict = report.verdict.name(),
            place = report.place()
        );
        let mut sheet = Sheet::new(trial.console.lang, &title);
        report.reasons().iter().for_each(|reason| sheet.say(reason));
        sheet.quote_end("cli-judge-dialogue", &dialogue(report).join("\n"));
        sheet.close(run, report.verdict == Verdict::Crashed, &self.repeat(trial));
        Some(sheet.text)
    }

    fn failure_json(&self, trial: &Trial) -> Option<serde_json::Value> {
        let (report, run) = self.failure.as_ref()?;
        let reasons: Vec<_> = report.reasons().iter().map(|reason| trial.console.lang.say(reason)).collect();
        let parameters = report.deal.game.parameters().into_iter().map(|(name, value)| (name.into(), json!(value)));
        Some(json!({
            "message": reasons.join(" "),
            "parameters": parameters.collect::<serde_json::Map<_, _>>(),
            "round": report.telling_round(),
            "dialogue": dialogue(report),
            "stderr": run.errors,
            "repeat": self.repeat(trial),
        }))
    }
}

fn dialogue(report: &Report) -> Vec<String> {
    report.dialogue.iter().map(ToString::to_string).collect()
}
