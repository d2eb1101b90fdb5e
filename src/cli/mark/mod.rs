//! `kocka mark`: judges a class's programs side by side.

mod desk;
mod gather;
mod report;
mod tools;

pub use desk::serve;

use super::args::{JudgedGame, MarkOptions};
use super::console::{CliResult, Console, Status};
use super::{judge, system};
use crate::class::{Marks, Submission};
use crate::judge::{Assignment, Exam, Examination};
use crate::message::Result;
use desk::DeskOrder;
use futures_util::{StreamExt, TryStreamExt, stream};
use std::num::NonZero;
use std::time::Duration;
use tools::Toolchain;

struct ClassRun {
    assignment: Assignment,
    time_limit: Duration,
    tools: Toolchain,
    at_once: usize,
}

pub fn mark(options: MarkOptions, console: Console) -> CliResult {
    let exam = options.game.map_or(Exam::Casino(None), JudgedGame::exam);
    let assignment = Assignment { exam, seed: system::seed_or_random(options.seed.as_deref())? };
    let class = gather::class(&options.paths)?;
    let outputs = report::Outputs::create(&options)?;
    let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
    let run = ClassRun {
        assignment,
        time_limit: options.time_limit.unwrap_or(judge::TIME_LIMIT),
        tools: Toolchain::find(&class)?,
        at_once: options.threads.map_or_else(cores, usize::from).min(class.len()),
    };
    console.notes(&[note!("no-sandbox")]);
    // Dropping the runs closes the input of their desks, which then end their programs.
    system::block_on(judge::unless_interrupted(async {
        let marks = run.mark_all(&class).await?;
        outputs.write(&class, &marks, assignment, console)?;
        Ok(Status::Success)
    }))
}

impl ClassRun {
    async fn mark_all(&self, class: &[Submission]) -> Result<Vec<Marks>> {
        let (fresh, progress) = (Examination::new(self.assignment.series()), system::progress_bar(class.len() as u64));
        let mark = async |index: usize| {
            let marks = self.mark_one(&class[index], fresh.clone()).await?;
            progress.inc(1);
            Result::<_>::Ok((index, marks))
        };
        let mut all: Vec<_> =
            stream::iter(0..class.len()).map(mark).buffer_unordered(self.at_once).try_collect().await?;
        all.sort_by_key(|(index, _)| *index);

        // A time limit counts only if the program also meets it with the computer to itself.
        for (index, marks) in all.iter_mut().filter(|_| self.at_once > 1) {
            if let Marks::Examined(examination) = marks
                && examination.reopen_slow_rows()
            {
                progress.set_message(class[*index].name.clone());
                *marks = self.mark_one(&class[*index], examination.clone()).await?;
            }
        }
        Ok(all.into_iter().map(|(_, marks)| marks).collect())
    }

    async fn mark_one(&self, submission: &Submission, examination: Examination) -> Result<Marks> {
        let program = match submission.file.program() {
            Ok(program) => program,
            Err(error) => return Ok(Marks::Refused(error)),
        };
        let file = self.assignment.exam.starter(program.language).file;
        let (compile, run) = self.tools.commands(program.language, file);
        let order = DeskOrder { file: file.into(), compile, run, time_limit: self.time_limit, examination };
        desk::commission(&order, program.bytes).await
    }
}
