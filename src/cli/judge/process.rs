//! Runs a student's program once: within the time limit, in bounded memory, leaving no process behind.

use super::orphans::Orphans;
use super::{activity, advice};
use crate::casino::Ending;
use crate::cli::system;
use crate::judge::Partner;
use crate::message::Result;
use process_wrap::tokio::{ChildWrapper, CommandWrap, CommandWrapper, KillOnDrop};
use std::io;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::{ChildStdin, ChildStdout, Command};
use tokio::time::{sleep, timeout};

/// The bytes kept from the end of standard error.
const KEPT_ERRORS: usize = 4096;
const KEPT_COMPLAINTS: usize = 1 << 16;
/// The wait for what a stopped program had already written.
const LAST_WORDS: Duration = Duration::from_millis(100);

pub struct ProcessRun {
    pub ending: Ending,
    /// None if the program had to be stopped.
    pub status: Option<ExitStatus>,
    /// The end of its standard error.
    pub errors: String,
}

/// The program and whatever it starts. Dropping this ends them all.
struct Family {
    child: Box<dyn ChildWrapper>,
    /// Gone once the family has been ended.
    orphans: Option<Orphans>,
}

impl Family {
    fn start(program: &[String]) -> Result<Self> {
        let orphans = Some(Orphans::adopt());
        Ok(Self { child: spawn(program).map_err(|error| advice::not_started(&program[0], &error))?, orphans })
    }

    fn end(&mut self) {
        if let Some(orphans) = self.orphans.take() {
            // This fails only if nobody is left.
            let _ = self.child.start_kill();
            orphans.end();
        }
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        self.end();
    }
}

fn spawn(program: &[String]) -> io::Result<Box<dyn ChildWrapper>> {
    let mut command = Command::new(&program[0]);
    command.args(&program[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(unix)]
    let mut group = process_wrap::tokio::ProcessGroup::leader();
    #[cfg(windows)]
    let mut group = process_wrap::tokio::JobObject;
    // With this setting a Windows job ends even if the judge is killed. `CommandWrap::spawn` hides
    // the settings from the job, so the group is applied by hand.
    let mut settings = CommandWrap::with_new(&program[0], |_| {});
    settings.wrap(KillOnDrop);
    group.pre_spawn(&mut command, &settings)?;
    group.wrap_child(Box::new(command.spawn()?), &settings)
}

/// Writing, reading and waiting go on side by side, so that a full pipe can never block the judge.
pub async fn run(program: &[String], time_limit: Duration, partner: &mut dyn Partner) -> Result<ProcessRun> {
    let mut family = Family::start(program)?;
    let mut stdin = family.child.stdin().take();
    let mut stdout = Pipe::new(family.child.stdout().take());
    let mut stderr = Pipe::new(family.child.stderr().take());
    let mut time_is_up = std::pin::pin!(sleep(time_limit));
    let (mut unsent, mut errors, mut status) = (Vec::new(), Vec::new(), None);

    while !partner.has_heard_enough() && (status.is_none() || stdout.is_open()) {
        unsent.extend(partner.take_input().bytes());
        if unsent.is_empty() && partner.is_done() {
            stdin = None;
        }
        tokio::select! {
            () = &mut time_is_up => break,
            sent = send(&mut stdin, &unsent), if !unsent.is_empty() => match sent {
                Ok(length) => drop(unsent.drain(..length)),
                Err(_) => stdin = None,
            },
            output = stdout.read(), if stdout.is_open() => partner.hear(output),
            output = stderr.read(), if stderr.is_open() => keep_end(&mut errors, output),
            // The wrapper would wait for the children too, and they may be holding the pipes open.
            exit = family.child.inner_mut().wait(), if status.is_none() => {
                status = Some(exit.map_err(system::refusal)?);
                family.end();
            }
        }
    }

    let ending = match (status, &stdin) {
        (Some(status), _) if status.success() => Ending::Finished,
        (Some(_), _) => Ending::Crashed,
        (None, Some(stdin)) if unsent.is_empty() && !partner.has_heard_enough() => why_silent(stdin, &mut stdout).await,
        // The program cannot be waiting, or its output has decided the verdict.
        (None, _) => Ending::TimedOut,
    };
    // Its input is still open, so that it cannot fail for lack of it.
    family.end();
    let last_words = async {
        while stderr.is_open() {
            keep_end(&mut errors, stderr.read().await);
        }
    };
    let _ = timeout(LAST_WORDS, last_words).await;
    Ok(ProcessRun { ending, status, errors: String::from_utf8_lossy(&errors).into_owned() })
}

/// Runs a compiler, and gives how it ended and the start of what it complained of.
pub async fn run_tool(command: &[String], time_limit: Duration) -> Result<(Ending, String)> {
    let mut family = Family::start(command)?;
    let mut stderr = Pipe::new(family.child.stderr().take());
    let mut errors: Vec<u8> = Vec::new();
    let work = async {
        while stderr.is_open() {
            errors.extend(stderr.read().await.iter().take(KEPT_COMPLAINTS - errors.len()));
        }
        family.child.inner_mut().wait().await
    };
    let ending = match timeout(time_limit, work).await {
        Ok(status) if status.as_ref().is_ok_and(ExitStatus::success) => Ending::Finished,
        Ok(_) => Ending::Crashed,
        Err(_) => Ending::TimedOut,
    };
    Ok((ending, String::from_utf8_lossy(&errors).into_owned()))
}

/// A slow program also waits for a moment in each round, but then its answer is on the way.
async fn why_silent(stdin: &ChildStdin, stdout: &mut Pipe<ChildStdout>) -> Ending {
    let seen = activity::of_program(stdin);
    match timeout(LAST_WORDS, stdout.read()).await {
        Ok([_, ..]) => Ending::TimedOut,
        _ => seen,
    }
}

async fn send(stdin: &mut Option<ChildStdin>, bytes: &[u8]) -> io::Result<usize> {
    match stdin {
        Some(stdin) => stdin.write(bytes).await,
        None => Ok(bytes.len()),
    }
}

struct Pipe<R> {
    reader: Option<R>,
    buffer: Vec<u8>,
}

impl<R: AsyncRead + Unpin> Pipe<R> {
    fn new(reader: Option<R>) -> Self {
        Self { reader, buffer: vec![0; 16 << 10] }
    }

    fn is_open(&self) -> bool {
        self.reader.is_some()
    }

    /// Gives nothing when the pipe closes.
    async fn read(&mut self) -> &[u8] {
        let Some(reader) = &mut self.reader else { return &[] };
        let length = reader.read(&mut self.buffer).await.unwrap_or(0);
        if length == 0 {
            self.reader = None;
        }
        &self.buffer[..length]
    }
}

fn keep_end(kept: &mut Vec<u8>, more: &[u8]) {
    kept.extend(more);
    kept.drain(..kept.len().saturating_sub(KEPT_ERRORS));
}
