//! Replies to what the page asks. Each inquiry stands alone, so any worker can take it.

mod forks;
mod opening;
mod paths;
mod watching;

use super::{Experiment, ExperimentReport, Reductions, Solver};
use crate::findings::limits::{ONE_OF_MANY_WORK, STRETCH_WORK};
use crate::findings::{Answer, AnyInquiry, ExactFigures, Knowledge, Outline, QuestionFigures, Request, RunPlan};
use crate::findings::{nearest_float, parameter_named, words};
use crate::message::Result;
use dashu_ratio::RBig;
use serde::Serialize;

/// A few milliseconds.
const SLICE_WORK: u64 = 2_000_000;

/// Of a question. More would hold up the page that reads them.
const MOST_OUTCOMES: usize = 2000;
const MOST_OUTCOME_BYTES: usize = 2 << 20;
const FEW_OUTCOMES: usize = 60;
/// Any further parameters keep their defaults.
const MOST_CONTROLS: usize = 30;

/// Only solving takes more than one slice.
pub struct SlicedReply {
    request: Request,
    inquiry: AnyInquiry,
    solving: Option<(Experiment, Solver)>,
    work: u64,
}

impl SlicedReply {
    pub fn new(bytes: &[u8]) -> Self {
        let (request, inquiry) = postcard::from_bytes(bytes).expect("the page and the engine are of one build");
        Self { request, inquiry, solving: None, work: 0 }
    }

    /// Does one slice, and gives the reply once it is there.
    pub fn advance(&mut self) -> Option<Vec<u8>> {
        let loaded = || as_requested(&self.request);
        Some(match &self.inquiry {
            AnyInquiry::ReadProgram(_) => encode(outline(&self.request)),
            AnyInquiry::SolveProgram(order) => encode(self.solve(order.is_one_of_many).transpose()?),
            AnyInquiry::PlayProgram(order) => {
                let plan = RunPlan { seed: order.seed, trials: order.trials.end, is_chosen: true };
                encode(loaded().and_then(|experiment| experiment.block(plan, 0).play_stretch(order, STRETCH_WORK)))
            }
            AnyInquiry::WatchProgram(order) => encode(loaded().and_then(|own| watching::watch(&own, *order))),
            AnyInquiry::OpenTree(order) => encode(loaded().and_then(|own| opening::open(&own, order))),
        })
    }

    /// None until it is done.
    fn solve(&mut self, is_one_of_many: bool) -> Result<Option<Option<ExactFigures>>> {
        let Some((experiment, solver)) = &mut self.solving else {
            let experiment = as_requested(&self.request)?;
            self.solving = Some(experiment.solver(Reductions::ALL).map(|solver| (experiment, solver))?);
            return Ok(None);
        };
        self.work += SLICE_WORK;
        let Some(mut exact) = solver.advance(SLICE_WORK)? else {
            return Ok((is_one_of_many && self.work > ONE_OF_MANY_WORK).then_some(None));
        };
        exact.notes.extend(ExperimentReport { experiment, exact: None, run: None }.likely_slip(&exact));
        let most = if is_one_of_many { FEW_OUTCOMES } else { MOST_OUTCOMES };
        let bytes = MOST_OUTCOME_BYTES / exact.questions.len().max(1);
        exact.questions.iter_mut().for_each(|figures| shorten(figures, most, bytes));
        Ok(Some(Some(exact)))
    }
}

/// Keeps the outcomes around the likeliest, and counts the others among the rest.
fn shorten(figures: &mut QuestionFigures, most: usize, bytes: usize) {
    let outcomes = &mut figures.outcomes;
    let longest = outcomes
        .iter()
        .map(|(outcome, chance)| outcome.bytes() + 8 * chance.exact().map_or(0, words))
        .max()
        .unwrap_or(0);
    let most = most.min(bytes / longest.max(1));
    let Some(spare) = outcomes.len().checked_sub(most).filter(|&spare| spare > 0) else { return };
    let size = |at: &usize| outcomes[*at].1.exact().map_or(0, |chance| nearest_float(chance).to_bits());
    let first = (0..outcomes.len()).rev().max_by_key(size).unwrap_or(0).saturating_sub(most / 2).min(spare);
    let dropped = outcomes.split_off(first + most).into_iter().chain(outcomes.drain(..first));
    let sum = |sum: RBig, (_, chance): (Answer, Knowledge)| Some(sum + chance.exact()?);
    let rest = figures.rest.exact().and_then(|rest| { dropped }.try_fold(rest.clone(), sum));
    figures.rest = rest.map_or(Knowledge::Unknown, Knowledge::Exactly);
}

fn encode(reply: Result<impl Serialize>) -> Vec<u8> {
    postcard::to_stdvec(&reply).expect("a reply holds plain data")
}

/// The game with its defaults, and with the request's values if it has any. While a file is being written, a
/// value may belong to a parameter that it no longer has, so those are skipped.
fn load(request: &Request) -> Result<(Experiment, Option<Result<Experiment>>)> {
    let plain = Experiment::load(&Request { parameters: Vec::new(), ..request.clone() })?;
    let known = |(name, value): &(String, String)| {
        Some((parameter_named(&plain.parameters, name)?.name.clone(), value.clone()))
    };
    let parameters: Vec<_> = request.parameters.iter().filter_map(known).collect();
    let set = (!parameters.is_empty()).then(|| Experiment::load(&Request { parameters, ..request.clone() }));
    Ok((plain, set))
}

fn as_requested(request: &Request) -> Result<Experiment> {
    load(request).and_then(|(plain, set)| set.unwrap_or(Ok(plain)))
}

fn outline(request: &Request) -> Result<Outline> {
    let (plain, set) = load(request)?;
    let defaults = plain.parameters.iter().take(MOST_CONTROLS).map(|parameter| parameter.value.clone()).collect();
    let (experiment, refusal) = match set {
        Some(Ok(set)) => (set, None),
        refused => (plain, refused.and_then(Result::err)),
    };
    Ok(Outline {
        defaults,
        keys: experiment.dict_keys(),
        loops: experiment.drawing_loops(),
        context: experiment.context().clone(),
        notes: experiment.notes(),
        refusal,
        form: experiment.form,
        title: experiment.title,
        rules: experiment.rules,
        parameters: experiment.parameters.into_iter().take(MOST_CONTROLS).collect(),
    })
}
