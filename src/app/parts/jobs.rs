//! Work that may be too long for the page's thread. A job and its result travel as bytes.

use crate::message::{Notice, Result};
use crate::present::table::Export;
use crate::problems::parameters::Pairs;
use crate::problems::{Problem, Setup};
use crate::simulate;
use crate::teach::study::{Study, Window};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::ops::Range;
use std::rc::{Rc, Weak};

/// A contest's input has at most 2,000 short lines.
const LIGHT_BYTES: usize = 20_000;

/// A problem's name and checked parameters.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Subject(pub String, pub Pairs);

/// Each gives a `Result` of the type that is named.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// `Study`
    Study(Subject, Window),
    /// `Tally`
    Trials { subject: Subject, seed: u64, trials: Range<u64> },
    /// `String`: some rows of a table.
    Rows {
        subject: Subject,
        table: usize,
        rows: Range<u32>,
        tally: Option<simulate::Tally>,
        export: Export,
        /// A worker has no words of its own.
        messages: Option<String>,
    },
    /// `Solved`
    Solve(Rc<str>),
    /// `Vec<Sheet>`
    Grade(Rc<str>),
}

/// Why a job gave no result.
pub enum Failure {
    OutOfMemory,
    /// A fault of ours, in the words of its panic.
    Crash(String),
}

/// Even a short text is slow to answer if its game has thousands of coins.
pub fn is_light_text(text: &str) -> bool {
    text.len() <= LIGHT_BYTES && text.split(|letter: char| !letter.is_ascii_digit()).all(|digits| digits.len() < 4)
}

impl Subject {
    fn setup(&self) -> Result<Box<dyn Setup>> {
        Problem::named(&self.0)?.setup(&self.1)
    }
}

impl Job {
    /// What a worker does.
    pub fn run_bytes(job: &[u8]) -> Vec<u8> {
        decode::<Self>(job).run()
    }

    fn run(self) -> Vec<u8> {
        match self {
            Self::Study(subject, window) => encode(&subject.setup().map(|setup| Study::new(&*setup, &window))),
            Self::Trials { subject, seed, trials } => {
                encode(&subject.setup().map(|setup| simulate::run(&*setup.game(), seed, trials)))
            }
            Self::Rows { subject, table, rows, tally, export, messages } => {
                if let Some(messages) = messages {
                    export.lang.provide_messages(messages);
                }
                encode(&subject.setup().map(|setup| {
                    let solution = setup.solve();
                    let rows = solution.rows(table, rows.start).take(rows.len());
                    rows.map(|row| export.row(&row.values(tally.as_ref()))).collect::<String>()
                }))
            }
            Self::Solve(text) => encode(&crate::api::solve(&text)),
            Self::Grade(text) => encode(&crate::casino::sheets(&text)),
        }
    }
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("jobs and results hold plain data")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("a job gives the type that its sender expects")
}

#[derive(Default)]
struct Ticket {
    /// Until a worker takes it.
    job: Cell<Option<Job>>,
    answer: Cell<Option<Result<Vec<u8>>>>,
}

/// A job's result, or why there is none. Dropping or restarting it drops the job, so nothing stale is ever shown.
pub struct Task<T> {
    ticket: Option<Rc<Ticket>>,
    result: Option<Result<T>>,
}

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { ticket: None, result: None }
    }
}

impl<T: DeserializeOwned> Task<T> {
    /// A light job is done on the spot. Either way the last result stays until `poll` takes the new one.
    pub fn start(&mut self, job: Job, is_light: bool, queue: &mut Queue) {
        self.ticket = Some(queue.add(job, is_light));
    }

    /// Returns whether a result has just arrived.
    pub fn poll(&mut self) -> bool {
        let Some(answer) = self.ticket.as_ref().and_then(|ticket| ticket.answer.take()) else { return false };
        (self.ticket, self.result) = (None, Some(answer.and_then(|bytes| decode(&bytes))));
        true
    }

    pub fn is_working(&self) -> bool {
        self.ticket.is_some()
    }

    pub fn value(&self) -> Option<&T> {
        self.result.as_ref()?.as_ref().ok()
    }

    pub fn error(&self) -> Option<&Notice> {
        self.result.as_ref()?.as_ref().err()
    }

    pub fn take(&mut self) -> Option<Result<T>> {
        self.poll();
        self.result.take()
    }
}

#[derive(Default)]
pub struct Queue {
    waiting: Vec<Weak<Ticket>>,
    with_workers: Vec<(u32, Weak<Ticket>)>,
    last_id: u32,
}

impl Queue {
    pub fn has_jobs(&self) -> bool {
        self.waiting.iter().any(|ticket| ticket.strong_count() > 0)
    }

    /// A job for a worker. A busy one gets only trials: they are short, and having the next stretch
    /// at hand keeps it from waiting for the page.
    pub fn next(&mut self, worker_is_idle: bool) -> Option<(u32, Vec<u8>)> {
        self.waiting.retain(|ticket| ticket.strong_count() > 0);
        let ticket = self.waiting.first()?.upgrade()?;
        let job = ticket.job.take()?;
        if !worker_is_idle && !matches!(job, Job::Trials { .. }) {
            ticket.job.set(Some(job));
            return None;
        }
        self.last_id += 1;
        self.with_workers.push((self.last_id, self.waiting.remove(0)));
        Some((self.last_id, encode(&job)))
    }

    pub fn finish(&mut self, id: u32, answer: std::result::Result<Vec<u8>, Failure>) {
        let place = self.with_workers.iter().position(|(known, _)| *known == id);
        if let Some(ticket) = place.and_then(|place| self.with_workers.remove(place).1.upgrade()) {
            ticket.answer.set(Some(answer.map_err(|failure| match failure {
                Failure::OutOfMemory => error!("worker-failed"),
                Failure::Crash(cause) => error!("own-fault", cause = cause),
            })));
        }
    }

    fn add(&mut self, job: Job, is_light: bool) -> Rc<Ticket> {
        let ticket = Rc::<Ticket>::default();
        if is_light {
            ticket.answer.set(Some(Ok(job.run())));
        } else {
            ticket.job.set(Some(job));
            self.waiting.push(Rc::downgrade(&ticket));
        }
        ticket
    }
}
