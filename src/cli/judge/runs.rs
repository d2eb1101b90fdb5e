//! Runs a program on all the tests of its examination.

use super::advice;
use super::process::{self, ProcessRun};
use crate::casino::Verdict;
use crate::judge::{Aftermath, Examination, python_advice};
use crate::message::{Message, Result};
use std::process::ExitStatus;
use std::time::Duration;

/// The contest's.
pub const TIME_LIMIT: Duration = Duration::from_secs(2);

/// `on_test` is called before each start of the program.
pub async fn examine(
    program: &[String],
    time_limit: Duration,
    examination: &mut Examination,
    on_test: impl Fn(&Examination),
) -> Result<()> {
    while let Some(case) = examination.next_case() {
        on_test(examination);
        let mut partner = case.partner();
        let ProcessRun { ending, status, errors } = process::run(program, time_limit, &mut *partner).await?;
        let judged = partner.judge(ending);
        let crash = status.filter(|_| judged.verdict() == Verdict::Crashed);
        let (exit, advice) = (crash.map(how_it_ended), crash.and_then(|_| python_advice(&errors)));
        examination.record(judged, Aftermath { ending, errors, line: None, exit, advice });
    }
    Ok(())
}

fn how_it_ended(status: ExitStatus) -> Message {
    match status.code() {
        Some(advice::WINDOWS_WITHOUT_PYTHON) => advice::no_python(),
        Some(code) => msg!("cli-judge-status", status = code.to_string()),
        None => msg!("cli-judge-signal", signal = status.to_string().trim_start_matches("signal: ")),
    }
}
