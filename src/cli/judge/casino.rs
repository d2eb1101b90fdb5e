//! Plays the casino's levels against the program.

use super::Judging;
use super::explanation::Explanation;
use super::process::ProcessRun;
use crate::casino::{GAMES_PER_LEVEL, Level, Report, Score, Verdict};
use crate::cli::console::CliResult;
use crate::cli::{status, system};
use crate::judge::{Judged, Series};
use serde_json::json;

struct Played {
    level: Level,
    series: Series<ProcessRun>,
}

pub async fn judge(judging: &Judging) -> CliResult {
    let is_chosen = |level: &Level| judging.options.level.is_none_or(|number| number == level.number);
    let chosen = |series: Series<ProcessRun>| Some((series.level.filter(is_chosen)?, series));
    let levels: Vec<_> = judging.assignment.series().into_iter().filter_map(chosen).collect();

    let progress = system::progress_bar((levels.len() * GAMES_PER_LEVEL) as u64);
    let mut results = Vec::new();
    for (level, mut series) in levels {
        progress.set_position((results.len() * GAMES_PER_LEVEL) as u64);
        progress.set_message(level.to_string());
        judging.play(&mut series, &progress).await?;
        results.push(Played { level, series });
    }
    drop(progress);

    let score = Score::new(results.iter().map(|played| played.level.result(played.verdict())).collect());
    if judging.console.json {
        let mut json = json!(score);
        json["seed"] = json!(judging.assignment.seed.to_string());
        json["notes"] = json!(judging.worded_notes());
        for (index, played) in results.iter().enumerate() {
            json["levels"][index]["failure"] = json!(played.failure_json(judging));
        }
        judging.console.print_json(&json)?;
    } else {
        print(&results, &score, judging)?;
    }
    status(score.points == results.len())
}

/// The table comes last, so that it stays on the screen.
fn print(results: &[Played], score: &Score, judging: &Judging) -> CliResult<()> {
    let (console, lang) = (judging.console, judging.console.lang);
    for (index, played) in results.iter().enumerate() {
        // A game's levels mostly fail for one reason, and once is enough to explain it.
        let is_alike =
            |earlier: &Played| earlier.level.letter == played.level.letter && earlier.verdict() == played.verdict();
        if !results[..index].iter().any(is_alike) {
            console.print(&played.explanation(judging).unwrap_or_default())?;
        }
    }
    let verdicts: Vec<_> = results.iter().map(|played| lang.say(&played.verdict().name())).collect();
    let width = verdicts.iter().map(|verdict| verdict.chars().count()).max().unwrap_or(0);
    for (played, verdict) in results.iter().zip(verdicts) {
        let (points, place) = played.failure().map_or((1, String::new()), |(report, _)| (0, lang.say(&report.place())));
        console.print(format!("{}  {points}/1  {verdict:width$}  {place}", played.level).trim_end())?;
    }
    console.say(&msg!(
        "cli-judge-points",
        points = score.points,
        most = results.len(),
        seed = judging.assignment.seed.to_string()
    ))
}

impl Played {
    fn verdict(&self) -> Verdict {
        self.series.verdict().expect("the level has been played")
    }

    fn failure(&self) -> Option<(&Report, &ProcessRun)> {
        if let (Judged::Casino(report), run) = self.series.failure()? { Some((report, run)) } else { None }
    }

    fn repeat(&self, judging: &Judging) -> String {
        judging.repeat(&self.level.letter.to_string(), Some(self.level.number))
    }

    fn explanation(&self, judging: &Judging) -> Option<String> {
        let (report, run) = self.failure()?;
        let title = msg!(
            "cli-judge-failed",
            test = self.level.to_string(),
            verdict = report.verdict.name(),
            place = report.place()
        );
        let mut explanation = Explanation::new(judging.console.lang, &title);
        report.reasons().iter().for_each(|reason| explanation.say(reason));
        explanation.quote_end("cli-judge-dialogue", &dialogue(report).join("\n"));
        explanation.close(run, report.verdict == Verdict::Crashed, &self.repeat(judging));
        Some(explanation.text)
    }

    fn failure_json(&self, judging: &Judging) -> Option<serde_json::Value> {
        let (report, run) = self.failure()?;
        let reasons: Vec<_> = report.reasons().iter().map(|reason| judging.console.lang.say(reason)).collect();
        let parameters = report.deal.game.parameters().into_iter().map(|(name, value)| (name.into(), json!(value)));
        Some(json!({
            "message": reasons.join(" "),
            "parameters": parameters.collect::<serde_json::Map<_, _>>(),
            "round": report.telling_round(),
            "dialogue": dialogue(report),
            "stderr": run.errors,
            "repeat": self.repeat(judging),
        }))
    }
}

fn dialogue(report: &Report) -> Vec<String> {
    report.dialogue.iter().map(ToString::to_string).collect()
}
