//! `kocka judge`: runs a student's program, and explains what went wrong.

mod activity;
mod advice;
mod casino;
mod explanation;
mod go_fish;
pub mod json;
mod orphans;
mod process;
mod quote;
#[cfg(target_os = "linux")]
mod relatives;
mod runs;

pub use process::run_tool;
pub use runs::{TIME_LIMIT, examine};

use super::args::{JudgeOptions, JudgedGame};
use super::console::{CliResult, Console, Status};
use super::{language, status, system};
use crate::judge::{Assignment, Exam, Examination, Series};
use crate::message::Notice;
use crate::text::Lang;
use serde_json::{Value, json};

/// One use of the command.
struct Judging {
    options: JudgeOptions,
    assignment: Assignment,
    console: Console,
    note: Option<Notice>,
}

pub fn judge(options: JudgeOptions, console: Console) -> CliResult {
    let exam = options.game.map_or(Exam::Casino(None), JudgedGame::exam);
    if exam == Exam::GoFish && options.level.is_some_and(|level| level > 1) {
        return Err(error!("go-fish-level").into());
    }
    let note = advice::several_programs(&options.program);
    let assignment = Assignment { exam, seed: system::seed_or_random(options.seed.as_deref())? };
    let judging = Judging { assignment, options, console, note };
    // The program has a process group of its own and misses Ctrl+C. Dropping its run ends it.
    let outcome = system::block_on(unless_interrupted(judging.run()));
    // Below the points, where it cannot be missed.
    console.notes(judging.note.as_slice());
    outcome
}

pub async fn unless_interrupted(work: impl Future<Output = CliResult>) -> CliResult {
    tokio::select! {
        biased;
        Ok(()) = interruption() => Ok(Status::Interrupted),
        outcome = work => outcome,
    }
}

impl Judging {
    async fn run(&self) -> CliResult {
        let JudgeOptions { level, program, time_limit, .. } = &self.options;
        let mut rows = self.assignment.series();
        rows.retain(|row| row.level.zip(*level).is_none_or(|(own, chosen)| own.number == chosen));
        let progress = system::progress_bar(rows.iter().map(|row| row.cases.len() as u64).sum());
        let show_progress = |examination: &Examination| {
            let done = |row: &Series| if row.verdict().is_some() { row.cases.len() } else { row.passed };
            progress.set_position(examination.rows.iter().map(done).sum::<usize>() as u64);
            progress
                .set_message(examination.current().map(|row| examination.rows[row].name.clone()).unwrap_or_default());
        };
        let mut examination = Examination::new(rows);
        examine(program, time_limit.unwrap_or(TIME_LIMIT), &mut examination, show_progress).await?;
        drop(progress);

        match self.assignment.exam {
            _ if self.console.json => self.console.print_json(&self.json(&examination))?,
            Exam::GoFish => go_fish::print(&examination.rows[0], self)?,
            Exam::Casino(_) => casino::print(&examination, self)?,
        }
        status(examination.points() == examination.rows.len())
    }

    fn json(&self, examination: &Examination) -> Value {
        let lang = self.console.lang;
        let level = |row: &Series| {
            let mut failure = json::failure(examination, row, lang);
            failure.as_object_mut().map(|failure| failure.insert("repeat".into(), self.repeat(row).into()));
            json::level(row, row.verdict(), failure)
        };
        json!({
            "points": examination.points(),
            "levels": examination.rows.iter().map(level).collect::<Vec<_>>(),
            "mistakes": json::kinds(examination.mistakes()),
            "seed": self.assignment.seed.to_string(),
            "notes": self.note.iter().map(|note| lang.worded(note)).collect::<Vec<_>>(),
        })
    }

    /// The command that plays one level again.
    fn repeat(&self, row: &Series) -> String {
        let game = row.level.map_or(Exam::GoFish, |level| Exam::Casino(Some(level.letter))).code();
        let name = std::env::args_os().next().map_or("kocka".into(), |name| name.to_string_lossy().into_owned());
        let Console { lang, json } = self.console;
        let needs_lang = lang != Lang::En || lang != language::choose(None, json);
        let flags = [
            ("--game", Some(game.to_owned())),
            ("--level", row.level.map(|level| level.number.to_string())),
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
