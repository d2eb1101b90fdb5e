//! `kocka judge`: runs a student's program, and explains what went wrong.

mod activity;
mod advice;
mod casino;
mod explanation;
mod go_fish;
mod orphans;
mod process;
mod quote;
#[cfg(target_os = "linux")]
mod relatives;

use super::args::{JudgeOptions, JudgedGame};
use super::console::{CliResult, Console, Status};
use super::{language, system};
use crate::judge::{Assignment, Exam, Series};
use crate::message::{Notice, Result};
use crate::text::{Lang, WordedNotice};
use indicatif::ProgressBar;
use process::ProcessRun;
use std::time::Duration;

/// The contest's.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// One use of the command.
struct Judging {
    options: JudgeOptions,
    assignment: Assignment,
    console: Console,
    note: Option<Notice>,
}

pub fn judge(options: JudgeOptions, console: Console) -> CliResult {
    let exam = options.game.map_or(Exam::Casino(None), JudgedGame::exam);
    let is_go_fish = exam == Exam::GoFish;
    if is_go_fish && options.level.is_some_and(|level| level > 1) {
        return Err(error!("go-fish-level").into());
    }
    let note = advice::several_programs(&options.program);
    let assignment = Assignment { exam, seed: system::seed_or_random(options.seed.as_deref())? };
    let judging = Judging { assignment, options, console, note };
    let verdict = async { if is_go_fish { go_fish::judge(&judging).await } else { casino::judge(&judging).await } };
    // The program has a process group of its own and misses Ctrl+C. Dropping its run ends it.
    let outcome = system::block_on(async {
        tokio::select! {
            biased;
            Ok(()) = interruption() => Ok(Status::Interrupted),
            outcome = verdict => outcome,
        }
    });
    // Below the points, where it cannot be missed.
    console.notes(judging.note.as_slice());
    outcome
}

impl Judging {
    /// Runs the program until the series is decided.
    async fn play(&self, series: &mut Series<ProcessRun>, progress: &ProgressBar) -> Result<()> {
        while let Some(case) = series.next_case() {
            let (mut partner, time_limit) = (case.partner(), self.options.time_limit.unwrap_or(TIME_LIMIT));
            let run = process::run(&self.options.program, time_limit, &mut *partner).await?;
            series.record(partner.judge(run.ending), run);
            progress.inc(1);
        }
        Ok(())
    }

    fn worded_notes(&self) -> Vec<WordedNotice> {
        self.note.iter().map(|note| self.console.lang.worded(note)).collect()
    }

    /// The command that plays one game's tests, or one level of it, again.
    fn repeat(&self, game: &str, level: Option<u8>) -> String {
        let name = std::env::args_os().next().map_or("kocka".into(), |name| name.to_string_lossy().into_owned());
        let Console { lang, json } = self.console;
        let needs_lang = lang != Lang::En || lang != language::choose(None, json);
        let flags = [
            ("--game", Some(game.to_owned())),
            ("--level", level.map(|level| level.to_string())),
            ("--seed", Some(self.assignment.seed.to_string())),
            ("--time-limit", self.options.time_limit.map(|limit| limit.as_secs_f64().to_string())),
            ("--lang", needs_lang.then(|| lang.code().to_owned())),
        ];
        let mut words = vec![name, "judge".into()];
        words.extend(flags.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten());
        words.push("--".into());
        words.extend_from_slice(&self.options.program);
        quote::command(&words)
    }
}

#[cfg(unix)]
async fn interruption() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut hang_up) = (signal(SignalKind::terminate())?, signal(SignalKind::hangup())?);
    let mut quit = signal(SignalKind::quit())?;
    tokio::select! {
        pressed = tokio::signal::ctrl_c() => pressed,
        _ = terminate.recv() => Ok(()),
        _ = quit.recv() => Ok(()),
        _ = hang_up.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn interruption() -> std::io::Result<()> {
    tokio::signal::ctrl_c().await
}
