//! One pupil is marked by a `kocka` of its own, in a folder of its own. The judge ends every stray child of its
//! process, so two programs cannot share one.

use crate::casino::Ending;
use crate::class::Marks;
use crate::cli::console::{CliResult, Status};
use crate::cli::{judge, system};
use crate::judge::{Compilation, Examination};
use crate::message::Result;
use serde::{Deserialize, Serialize};
use std::io::{self, BufRead, Write};
use std::process::Stdio;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

/// The command that is not for people.
const COMMAND: &str = "desk";
const COMPILE_TIME: Duration = Duration::from_secs(120);

#[derive(Serialize, Deserialize)]
pub struct DeskOrder {
    pub file: String,
    pub compile: Option<Vec<String>>,
    pub run: Vec<String>,
    pub time_limit: Duration,
    pub examination: Examination,
}

/// The parent's side.
pub async fn commission(order: &DeskOrder, source: &[u8]) -> Result<Marks> {
    let exchange = async {
        let folder = tempfile::Builder::new().prefix("kocka-").tempdir()?;
        std::fs::write(folder.path().join(&order.file), source)?;
        let mut command = tokio::process::Command::new(std::env::current_exe()?);
        // The compiler must answer in English to be understood.
        command.arg(COMMAND).current_dir(&folder).env("LC_ALL", "C").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut desk = command.spawn()?;
        let (mut input, mut output) = desk.stdin.take().zip(desk.stdout.take()).expect("both are piped");
        // In this form it has no zero byte but the last.
        input.write_all(&postcard::to_stdvec_cobs(order).map_err(io::Error::other)?).await?;
        let mut answer = Vec::new();
        output.read_to_end(&mut answer).await?;
        desk.wait().await?;
        io::Result::Ok(answer)
    };
    let answer = exchange.await.map_err(system::refusal)?;
    postcard::from_bytes(&answer).unwrap_or_else(|_| Ok(Marks::Refused(error!("class-desk-lost"))))
}

/// The child's side. It gives up once its input is closed, as when the parent has gone.
pub fn serve() -> CliResult {
    let mut packed = Vec::new();
    io::stdin().lock().read_until(0, &mut packed).map_err(system::refusal)?;
    let order: DeskOrder = postcard::from_bytes_cobs(&mut packed).map_err(system::refusal)?;
    system::block_on(judge::unless_interrupted(async {
        let abandoned = tokio::task::spawn_blocking(|| io::copy(&mut io::stdin(), &mut io::sink()));
        let marks = tokio::select! {
            marks = fulfil(order) => marks,
            _ = abandoned => return Ok(Status::Interrupted),
        };
        let answer = postcard::to_stdvec(&marks).map_err(system::refusal)?;
        io::stdout().write_all(&answer).map_err(system::refusal)?;
        Ok(Status::Success)
    }))
}

async fn fulfil(DeskOrder { file, compile, run, time_limit, mut examination }: DeskOrder) -> Result<Marks> {
    if let Some(command) = compile {
        limit_memory(2048);
        let (ending, printed) = judge::run_tool(&command, COMPILE_TIME).await?;
        if ending != Ending::Finished {
            return Ok(Marks::NotCompiled(Compilation::read(&file, false, &printed)));
        }
    }
    limit_memory(512);
    judge::examine(&run, time_limit, &mut examination, |_| {}).await?;
    // A traceback names the file by its whole path.
    let folder = std::env::current_dir().map_err(system::refusal)?.join("").display().to_string();
    for (_, aftermath) in examination.rows.iter_mut().filter_map(|row| row.last.as_mut()) {
        aftermath.errors = aftermath.errors.replace(&folder, "");
    }
    Ok(Marks::Examined(examination))
}

/// For this process and what it starts, with a stack as deep as the page's. Only Linux enforces the memory.
#[cfg(unix)]
fn limit_memory(megabytes: u64) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    for (resource, bytes) in [(Resource::Data, megabytes << 20), (Resource::Stack, super::tools::STACK_BYTES)] {
        let maximum = getrlimit(resource).maximum;
        let _ = setrlimit(resource, Rlimit { current: Some(bytes.min(maximum.unwrap_or(bytes))), maximum });
    }
}

#[cfg(not(unix))]
fn limit_memory(_megabytes: u64) {}
