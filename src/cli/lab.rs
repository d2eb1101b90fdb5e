//! `kocka exact` and `kocka simulate`.

use super::args::{ChosenProblem, SimulateOptions};
use super::console::{CliResult, Console, Status};
use super::system;
use crate::api::{self, LabReport, Simulation};
use crate::message::Result;
use crate::model::Registry;
use crate::simulate::Tally;
use rayon::prelude::*;
use std::sync::atomic::{AtomicU64, Ordering};

pub fn exact(problems: &Registry, chosen: &ChosenProblem, console: Console) -> CliResult {
    let pairs = settings(chosen)?;
    let exact = api::exact(problems.named(&chosen.problem)?, &pairs)?;
    if console.json {
        console.print_json(&exact.worded(console.lang))?;
    } else {
        print_plainly(&exact, console)?;
        console.notes(&exact.notes);
    }
    Ok(Status::Success)
}

pub fn simulate(problems: &Registry, options: &SimulateOptions, console: Console) -> CliResult {
    let SimulateOptions { problem, trials, seed, threads } = options;
    let pairs = settings(problem)?;
    let simulation = Simulation::new(problems.named(&problem.problem)?, &pairs, trials.as_deref(), seed.as_deref())?;
    let tally = play(&simulation, *threads)?;
    if console.json {
        console.print_json(&simulation.worded(&tally, console.lang)?)?;
    } else {
        let exact = simulation.report(&tally)?;
        print_plainly(&exact, console)?;
        console.print("\n")?;
        console.say(&msg!("cli-simulated", trials = tally.trials, seed = simulation.seed.to_string()))?;
        console.notes(&exact.notes);
    }
    Ok(Status::Success)
}

/// The longest table has 100,000 rows, so each part is printed as soon as it is made.
fn print_plainly(exact: &LabReport, console: Console) -> CliResult<()> {
    let progress = system::progress_bar(exact.rows());
    for part in exact.plain_parts(console.lang) {
        progress.suspend(|| console.print(&part))?;
        progress.inc(part.lines().count() as u64);
    }
    Ok(())
}

/// A stretch depends only on the seed and its place, and the error is that of the first trial that fails.
fn play(simulation: &Simulation, threads: Option<u16>) -> Result<Tally> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build();
    let (trials, step) = (simulation.trials, simulation.step_size);
    let progress = system::progress_bar(trials);
    let first_failed = AtomicU64::new(u64::MAX);
    let play_stretch = |index: u64| {
        let tally = simulation.play(index * step..trials.min((index + 1) * step));
        match &tally {
            Ok(tally) => progress.inc(tally.trials),
            Err(_) => _ = first_failed.fetch_min(index, Ordering::Relaxed),
        }
        tally
    };
    let add = |sum: Result<Tally>, tally: Result<Tally>| {
        let mut sum = sum?;
        sum.add(&tally?);
        sum.check_size().inspect_err(|_| first_failed.store(0, Ordering::Relaxed))?;
        Ok(sum)
    };
    // Even a run of no trials has a stretch, which gives its tally the right number of bins.
    let stretches = (0..trials.div_ceil(step).max(1)).into_par_iter();
    let tallies = stretches.filter(|&index| index <= first_failed.load(Ordering::Relaxed)).map(play_stretch);
    pool.map_err(system::refusal)?.install(|| tallies.reduce(|| Ok(Tally::default()), add))
}

fn settings(chosen: &ChosenProblem) -> Result<Vec<(String, String)>> {
    if chosen.r#loop.is_some() || !chosen.input.is_empty() {
        return Err(error!("only-for-files"));
    }
    pairs(&chosen.parameters)
}

/// Splits each `name=value`, also where spaces around the `=` made the shell cut it up.
pub fn pairs(words: &[String]) -> Result<Vec<(String, String)>> {
    let mut joined: Vec<String> = Vec::new();
    for word in words {
        match joined.last_mut() {
            Some(last) if word.starts_with('=') || (last.ends_with('=') && !word.contains('=')) => *last += word,
            _ => joined.push(word.clone()),
        }
    }
    let split = |word: &String| {
        let (name, value) = word.split_once('=').ok_or_else(|| error!("not-a-setting", found = word.as_str()))?;
        // A statement lists them as `n = 5, k = 2`.
        Ok((name.trim().to_owned(), value.trim().trim_end_matches(',').to_owned()))
    };
    joined.iter().map(split).collect()
}
