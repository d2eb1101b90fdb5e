//! Work that may be too long for the page's thread. A job and its result travel as bytes.

use super::{App, casino, lab};
use crate::present::table::Format;
use crate::problems::parameters::Pairs;
use crate::problems::{Problem, Setup};
use crate::simulate;
use crate::teach::study::{Study, Window};
use crate::text::Lang;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// A problem's name and checked parameters.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Subject(pub String, pub Pairs);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// Gives a `Study`.
    Study(Subject, Window),
    /// Gives a `Tally`.
    Trials { subject: Subject, seed: u64, trials: Range<u64> },
    /// Gives some rows of a table as text.
    Rows {
        subject: Subject,
        table: usize,
        rows: Range<u32>,
        tally: Option<simulate::Tally>,
        format: Format,
        lang: Lang,
        /// A worker has no words of its own.
        messages: Option<String>,
    },
    /// Gives a `Result<Solved>`.
    Solve(String),
    /// Gives a `Result<casino::Sheet>`.
    Grade(String, casino::Window),
}

impl Subject {
    fn setup(&self) -> Box<dyn Setup> {
        Problem::named(&self.0).and_then(|problem| problem.setup(&self.1)).expect("the lab has checked its parameters")
    }
}

impl Job {
    /// What a worker does.
    pub fn run_bytes(job: &[u8]) -> Vec<u8> {
        decode::<Self>(job).run()
    }

    fn run(self) -> Vec<u8> {
        match self {
            Self::Study(subject, window) => encode(&Study::new(&*subject.setup(), &window)),
            Self::Trials { subject, seed, trials } => encode(&simulate::run(&*subject.setup().game(), seed, trials)),
            Self::Rows { subject, table, rows, tally, format, lang, messages } => {
                if let Some(messages) = messages {
                    lang.provide_messages(messages);
                }
                let solution = subject.setup().solve();
                let rows = solution.rows(table, rows.start).take(rows.len());
                encode(&rows.map(|row| format.row(lang, &row.values(tally.as_ref()))).collect::<String>())
            }
            Self::Solve(text) => encode(&crate::api::solve(&text)),
            Self::Grade(text, window) => encode(&casino::Sheet::new(&text, window)),
        }
    }
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("jobs and results hold plain data")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("a job gives the type that its sender expects")
}

type Then = Box<dyn FnOnce(&mut App, &[u8])>;

struct Ticket {
    id: u32,
    slot: &'static str,
    /// Until a worker takes it.
    job: Option<Job>,
    then: Then,
}

#[derive(Default)]
pub struct Jobs {
    tickets: Vec<Ticket>,
    last_id: u32,
}

impl App {
    /// Has a job done, on the spot if it is light, and passes its result to `then`. It replaces
    /// earlier jobs in its slot, whose results are dropped, so nothing stale is ever shown.
    pub fn work<T: DeserializeOwned>(
        &mut self,
        slot: &'static str,
        job: Job,
        is_light: bool,
        then: impl FnOnce(&mut App, T) + 'static,
    ) {
        self.cancel(slot);
        if is_light { then(self, decode(&job.run())) } else { self.add_work(slot, job, then) }
    }

    /// Leaves a job for a worker, beside the slot's other jobs.
    pub fn add_work<T: DeserializeOwned>(
        &mut self,
        slot: &'static str,
        job: Job,
        then: impl FnOnce(&mut App, T) + 'static,
    ) {
        let then: Then = Box::new(|app, bytes| then(app, decode(bytes)));
        self.jobs.last_id += 1;
        self.jobs.tickets.push(Ticket { id: self.jobs.last_id, slot, job: Some(job), then });
    }

    pub fn cancel(&mut self, slot: &str) {
        self.jobs.tickets.retain(|ticket| ticket.slot != slot);
    }

    pub fn is_working(&self, slot: &str) -> bool {
        self.jobs.tickets.iter().any(|ticket| ticket.slot == slot)
    }

    pub fn has_work(&self) -> bool {
        self.jobs.tickets.iter().any(|ticket| ticket.job.is_some()) || lab::is_running(self)
    }

    /// A job for a worker. A busy one gets only trials: they are short, and having the next stretch
    /// at hand keeps it from waiting for the page.
    pub fn next_job(&mut self, worker_is_idle: bool) -> Option<(u32, Vec<u8>)> {
        if self.jobs.tickets.iter().all(|ticket| ticket.job.is_none()) {
            lab::queue_trials(self);
        }
        let ticket = self.jobs.tickets.iter_mut().find(|ticket| ticket.job.is_some())?;
        let job = ticket.job.take_if(|job| worker_is_idle || matches!(job, Job::Trials { .. }))?;
        Some((ticket.id, encode(&job)))
    }

    /// Takes a job's result, or none if its worker died. Returns whether a run is still going on,
    /// in which case drawing can wait a moment.
    pub fn finish_job(&mut self, id: u32, result: Option<&[u8]>) -> bool {
        if let Some(index) = self.jobs.tickets.iter().position(|ticket| ticket.id == id) {
            let ticket = self.jobs.tickets.remove(index);
            match result {
                Some(bytes) => (ticket.then)(self, bytes),
                None => {
                    lab::stop(self);
                    self.error = Some(error!("worker-failed"));
                }
            }
        }
        lab::is_running(self)
    }
}
