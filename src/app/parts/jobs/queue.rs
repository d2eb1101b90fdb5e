//! The page's side of the jobs. `www/js/pool.js` takes them to the workers.

use super::kinds::AnyJob;
use super::{Awaited, EngineTask, Job, JobRunner, decode, encode};
use crate::findings::{AnyInquiry, Inquiry, Request};
use crate::message::{Notice, Result};
use serde::{Deserialize, Serialize};
use std::cell::Cell;
use std::rc::{Rc, Weak};

/// Why a job gave no result.
pub enum JobFailure {
    OutOfMemory,
    /// A fault of ours, in the words of its panic.
    Crash(String),
    EngineNotLoaded,
}

/// A worker that has room for a job. A solution is named by its game's link.
#[derive(Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Vacancy {
    pub is_idle: bool,
    pub has_long_job: bool,
    pub solved: Option<String>,
    pub solved_by_others: Vec<String>,
}

/// A job on its way to a worker.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Dispatch {
    pub id: u32,
    pub is_short: bool,
    /// It is an inquiry, which the engine's own module answers.
    pub is_for_engine: bool,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array<ArrayBuffer>"))]
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
    /// The solution that the worker will keep.
    pub solves: Option<String>,
}

struct Ticket {
    bytes: Vec<u8>,
    is_short: bool,
    is_for_engine: bool,
    solves: Option<String>,
    answer: Cell<Option<Result<Vec<u8>>>>,
}

/// A job's result, or why there is none. Dropping or restarting it cancels the job, so nothing stale is ever shown.
pub struct Task<J: Awaited> {
    ticket: Option<Rc<Ticket>>,
    /// That of a light job, until it is polled.
    fresh: Option<Result<J::Result>>,
    result: Option<Result<J::Result>>,
}

impl<J: Awaited> Default for Task<J> {
    fn default() -> Self {
        Self { ticket: None, fresh: None, result: None }
    }
}

impl<J: Job> Task<J> {
    pub fn started(job: J, is_light: bool, queue: &mut Queue) -> Self {
        let mut task = Self::default();
        task.start(job, is_light, queue);
        task
    }

    /// A light job is done on the spot. Either way the last result stays until `poll` takes the new one.
    pub fn start(&mut self, job: J, is_light: bool, queue: &mut Queue) {
        (self.fresh, self.ticket) =
            if is_light { (Some(job.run(&mut queue.runner)), None) } else { (None, Some(queue.add(job.into()))) };
    }
}

impl<I: Inquiry> EngineTask<I> {
    pub fn asked(request: &Request, inquiry: I, queue: &mut Queue) -> Self {
        let mut task = Self::default();
        task.ask(request, inquiry, queue);
        task
    }

    /// The last reply stays until `poll` takes the new one.
    pub fn ask(&mut self, request: &Request, inquiry: I, queue: &mut Queue) {
        let inquiry: AnyInquiry = inquiry.into();
        let is_short = matches!(inquiry, AnyInquiry::ReadProgram(_) | AnyInquiry::PlayProgram(_));
        let (bytes, answer) = (encode(&(request, inquiry)), Cell::default());
        self.ticket = Some(queue.enter(Ticket { bytes, is_short, is_for_engine: true, solves: None, answer }));
    }
}

impl<J: Awaited> Task<J> {
    /// Returns whether a result has just arrived.
    pub fn poll(&mut self) -> bool {
        let answer = self.ticket.as_ref().and_then(|ticket| ticket.answer.take());
        let Some(result) = answer.map(|answer| decode(&answer?)).or(self.fresh.take()) else { return false };
        (self.ticket, self.result) = (None, Some(result));
        true
    }

    pub fn is_working(&self) -> bool {
        self.ticket.is_some() || self.fresh.is_some()
    }

    pub fn value(&self) -> Option<&J::Result> {
        self.result.as_ref()?.as_ref().ok()
    }

    pub fn error(&self) -> Option<&Notice> {
        self.result.as_ref()?.as_ref().err()
    }

    pub fn take(&mut self) -> Option<Result<J::Result>> {
        self.poll();
        self.result.take()
    }
}

pub struct Queue {
    /// For the light jobs.
    runner: JobRunner,
    waiting: Vec<Weak<Ticket>>,
    with_workers: Vec<(u32, Weak<Ticket>)>,
    last_id: u32,
}

impl Queue {
    pub fn new(runner: JobRunner) -> Self {
        Self { runner, waiting: Vec::new(), with_workers: Vec::new(), last_id: 0 }
    }

    pub fn has_jobs(&self) -> bool {
        self.waiting.iter().any(|ticket| ticket.strong_count() > 0)
    }

    pub fn next(&mut self, vacancy: &Vacancy) -> Option<Dispatch> {
        self.waiting.retain(|ticket| ticket.strong_count() > 0);
        let mut tickets = self.waiting.iter().filter_map(Weak::upgrade).enumerate();
        let (place, ticket) = tickets.find(|(_, ticket)| vacancy.suits(ticket))?;
        self.last_id += 1;
        self.with_workers.push((self.last_id, self.waiting.remove(place)));
        Some(Dispatch {
            id: self.last_id,
            is_short: ticket.is_short,
            is_for_engine: ticket.is_for_engine,
            bytes: ticket.bytes.clone(),
            solves: ticket.solves.clone(),
        })
    }

    /// Whether anything still waits for a job that a worker has.
    pub fn wants(&self, id: u32) -> bool {
        self.with_workers.iter().any(|(known, ticket)| *known == id && ticket.strong_count() > 0)
    }

    /// Takes back a job whose worker was ended. If it is still wanted, it is the next to go out.
    pub fn take_back(&mut self, id: u32) {
        if let Some(ticket) = self.remove(id) {
            self.waiting.insert(0, Rc::downgrade(&ticket));
        }
    }

    pub fn finish(&mut self, id: u32, answer: std::result::Result<Vec<u8>, JobFailure>) {
        if let Some(ticket) = self.remove(id) {
            ticket.answer.set(Some(answer.map_err(|failure| match failure {
                JobFailure::OutOfMemory => error!("worker-failed"),
                JobFailure::Crash(cause) => error!("own-fault", cause = cause),
                JobFailure::EngineNotLoaded => error!("engine-not-loaded"),
            })));
        }
    }

    fn remove(&mut self, id: u32) -> Option<Rc<Ticket>> {
        let place = self.with_workers.iter().position(|(known, _)| *known == id)?;
        self.with_workers.remove(place).1.upgrade()
    }

    fn add(&mut self, job: AnyJob) -> Rc<Ticket> {
        let solves = job.solves().map(|subject| subject.link().to_string());
        let (bytes, is_short) = (encode(&job), job.is_short());
        self.enter(Ticket { bytes, is_short, is_for_engine: false, solves, answer: Cell::default() })
    }

    fn enter(&mut self, ticket: Ticket) -> Rc<Ticket> {
        let ticket = Rc::new(ticket);
        self.waiting.push(Rc::downgrade(&ticket));
        ticket
    }
}

impl Vacancy {
    /// A job waits for the worker that has its solution. Otherwise only trials wait behind another job, and only
    /// behind trials: having the next stretch at hand keeps a worker busy, but a late stretch holds up the whole run.
    fn suits(&self, ticket: &Ticket) -> bool {
        match &ticket.solves {
            Some(solution) if self.solved.as_ref() == Some(solution) => true,
            Some(solution) if self.solved_by_others.contains(solution) => false,
            _ => self.is_idle || (ticket.is_short && !self.has_long_job),
        }
    }
}
