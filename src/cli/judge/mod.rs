//! `kocka judge`: runs a student's program, and explains what went wrong.

mod casino;
mod go_fish;
mod orphans;
mod process;
mod quote;
mod sheet;

use super::args::{Judge, JudgedGame};
use super::console::{Console, Outcome, Status};
use super::system;
use crate::judge::Partner;
use crate::message::Result;
use crate::text::Lang;
use process::Run;
use std::time::Duration;

/// The contest's.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// One use of the command.
struct Trial {
    options: Judge,
    seed: u64,
    console: Console,
}

pub fn judge(options: Judge, console: Console) -> Outcome {
    let is_go_fish = options.game == Some(JudgedGame::GoFish);
    if is_go_fish && options.level.is_some_and(|level| level > 1) {
        return Err(error!("go-fish-level").into());
    }
    let trial = Trial { seed: system::seed_or_random(options.seed.as_deref())?, options, console };
    let verdict = async { if is_go_fish { go_fish::judge(&trial).await } else { casino::judge(&trial).await } };
    // The program has a process group of its own and misses Ctrl+C. Dropping its run ends it.
    system::block_on(async {
        tokio::select! {
            biased;
            Ok(()) = interruption() => Ok(Status::Interrupted),
            outcome = verdict => outcome,
        }
    })
}

impl Trial {
    async fn run(&self, partner: &mut impl Partner) -> Result<Run> {
        process::run(&self.options.program, self.options.time_limit.unwrap_or(TIME_LIMIT), partner).await
    }

    /// The command that plays one game's tests, or one level of it, again.
    fn repeat(&self, game: &str, level: Option<u8>) -> String {
        let name = std::env::args_os().next().map_or("kocka".into(), |name| name.to_string_lossy().into_owned());
        let flags = [
            ("--game", Some(game.to_owned())),
            ("--level", level.map(|level| level.to_string())),
            ("--seed", Some(self.seed.to_string())),
            ("--time-limit", self.options.time_limit.map(|limit| limit.as_secs_f64().to_string())),
            ("--lang", (self.console.lang != Lang::En).then(|| self.console.lang.code().to_owned())),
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
    tokio::select! {
        pressed = tokio::signal::ctrl_c() => pressed,
        _ = terminate.recv() => Ok(()),
        _ = hang_up.recv() => Ok(()),
    }
}

#[cfg(not(unix))]
async fn interruption() -> std::io::Result<()> {
    tokio::signal::ctrl_c().await
}
