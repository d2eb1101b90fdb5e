use super::{Basis, Job, JobRunner, Subject, decode, encode};
use crate::api::{self, Solved};
use crate::casino::{self, Sheet};
use crate::message::Result;
use crate::model::Exact;
use crate::present::picture::Scene;
use crate::present::table::Export;
use crate::simulate::Tally;
use crate::teach::study::{Study, Window};
use crate::teach::worksheet::{self, Order, SheetQuestion};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::rc::Rc;

macro_rules! any_job {
    ($($kind:ident),+) => {
        #[derive(Serialize, Deserialize)]
        pub enum AnyJob {
            $($kind(Box<$kind>)),+
        }

        $(impl From<$kind> for AnyJob {
            fn from(job: $kind) -> Self {
                Self::$kind(Box::new(job))
            }
        })+

        impl AnyJob {
            pub fn run_to_bytes(self, runner: &mut JobRunner) -> Vec<u8> {
                match self {
                    $(Self::$kind(job) => encode(&job.run(runner))),+
                }
            }
        }
    };
}

any_job!(SolveGame, MakeStudy, WriteRows, PlayTrials, WatchTrial, MakeSheets, SolveText, GradeText);

impl JobRunner {
    pub fn run_bytes(&mut self, job: &[u8]) -> Vec<u8> {
        decode::<AnyJob>(job).run_to_bytes(self)
    }
}

impl AnyJob {
    /// The game whose solution a worker keeps after this job.
    pub fn solves(&self) -> Option<&Subject> {
        match self {
            Self::MakeStudy(job) => job.basis.to_solve(),
            Self::WriteRows(job) => job.basis.to_solve(),
            _ => None,
        }
    }

    pub fn is_short(&self) -> bool {
        matches!(self, Self::PlayTrials(_))
    }
}

#[derive(Serialize, Deserialize)]
pub struct SolveGame(pub Subject);

impl Job for SolveGame {
    type Output = Exact;

    fn run(self, runner: &mut JobRunner) -> Result<Exact> {
        runner.game(&self.0)?.exact()
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakeStudy {
    pub basis: Basis,
    pub window: Window,
}

impl Job for MakeStudy {
    type Output = Study;

    fn run(self, runner: &mut JobRunner) -> Result<Study> {
        Ok(Study::new(&*runner.solution(self.basis)?, &self.window))
    }
}

/// Some rows of a table, for a file.
#[derive(Clone, Serialize, Deserialize)]
pub struct WriteRows {
    pub basis: Basis,
    pub table: usize,
    pub rows: Range<u32>,
    pub tally: Option<Tally>,
    pub export: Export,
    /// A worker has no words of its own.
    pub messages: Option<String>,
}

impl Job for WriteRows {
    type Output = String;

    fn run(self, runner: &mut JobRunner) -> Result<String> {
        if let Some(messages) = self.messages {
            self.export.lang.provide_messages(messages);
        }
        let solution = runner.solution(self.basis)?;
        let rows = solution.rows(self.table, self.rows.start).take(self.rows.len());
        Ok(rows.map(|row| self.export.row(&row.values(self.tally.as_ref()))).collect())
    }
}

#[derive(Serialize, Deserialize)]
pub struct PlayTrials {
    pub subject: Subject,
    pub seed: u64,
    pub trials: Range<u64>,
}

impl Job for PlayTrials {
    type Output = Tally;

    fn run(self, runner: &mut JobRunner) -> Result<Tally> {
        runner.game(&self.subject)?.run(self.seed, self.trials)
    }
}

#[derive(Serialize, Deserialize)]
pub struct WatchTrial {
    pub subject: Subject,
    pub seed: u64,
    pub trial: u64,
}

impl Job for WatchTrial {
    type Output = Scene;

    fn run(self, runner: &mut JobRunner) -> Result<Scene> {
        runner.game(&self.subject)?.watch(self.seed, self.trial)
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakeSheets(pub Order);

impl Job for MakeSheets {
    type Output = Vec<Vec<SheetQuestion>>;

    fn run(self, runner: &mut JobRunner) -> Result<Self::Output> {
        worksheet::sheets(&runner.problems, &self.0)
    }
}

/// Answers a contest input.
#[derive(Serialize, Deserialize)]
pub struct SolveText(pub Rc<str>);

impl Job for SolveText {
    type Output = Solved;

    fn run(self, _: &mut JobRunner) -> Result<Solved> {
        api::solve(&self.0)
    }
}

/// Grades each game of a transcript.
#[derive(Serialize, Deserialize)]
pub struct GradeText(pub Rc<str>);

impl Job for GradeText {
    type Output = Vec<Sheet>;

    fn run(self, _: &mut JobRunner) -> Result<Vec<Sheet>> {
        casino::sheets(&self.0)
    }
}
