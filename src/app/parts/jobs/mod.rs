//! Work that may be too long for the page's thread. A job and its result travel as bytes.

mod kinds;
mod queue;
mod runner;

pub use kinds::{GradeText, MakeSheets, MakeStudy, PlayTrials, SolveGame, SolveText, WatchTrial, WriteRows};
pub use queue::{Dispatch, JobFailure, Queue, Task, Vacancy};
pub use runner::{Basis, JobRunner, Subject};

use crate::findings::Inquiry;
use crate::message::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A contest's input has at most 2,000 short lines.
const LIGHT_BYTES: usize = 20_000;

pub trait Job: Into<kinds::AnyJob> {
    type Output: Serialize + DeserializeOwned;

    fn run(self, runner: &mut JobRunner) -> Result<Self::Output>;
}

/// What a `Task` waits for: a job, or a reply of the engine.
pub trait Awaited {
    type Result: DeserializeOwned;
}

impl<J: Job> Awaited for J {
    type Result = J::Output;
}

pub struct ReplyTo<I>(std::marker::PhantomData<I>);

impl<I: Inquiry> Awaited for ReplyTo<I> {
    type Result = I::Reply;
}

pub type EngineTask<I> = Task<ReplyTo<I>>;

/// Even a short text is slow to answer if its game has thousands of coins.
pub fn is_light_text(text: &str) -> bool {
    text.len() <= LIGHT_BYTES && text.split(|letter: char| !letter.is_ascii_digit()).all(|digits| digits.len() < 4)
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("jobs and results hold plain data")
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("the page and its workers are of one build")
}
