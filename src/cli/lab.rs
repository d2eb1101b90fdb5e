//! `kocka exact` and `kocka simulate`.

use super::args::{Problem, Simulate};
use super::console::{Console, Outcome, Status};
use super::system;
use crate::api::{self, Exact, Simulation};
use crate::message::Result;
use crate::simulate::Tally;
use rayon::prelude::*;

pub fn exact(problem: &Problem, console: Console) -> Outcome {
    let exact = api::exact(&problem.problem, &pairs(&problem.parameters)?)?;
    if console.json {
        console.print_json(&exact.worded(console.lang))?;
    } else {
        print_plainly(&exact, None, console)?;
        console.notes(&exact.notes);
    }
    Ok(Status::Success)
}

pub fn simulate(options: &Simulate, console: Console) -> Outcome {
    let Simulate { problem, trials, seed, threads } = options;
    let simulation =
        Simulation::new(&problem.problem, &pairs(&problem.parameters)?, trials.as_deref(), seed.as_deref())?;
    let tally = play(&simulation, *threads)?;
    if console.json {
        console.print_json(&simulation.worded(&tally, console.lang))?;
    } else {
        let exact = simulation.exact();
        print_plainly(&exact, Some(&tally), console)?;
        console.print("\n")?;
        console.say(&msg!("cli-simulated", trials = tally.trials, seed = simulation.seed.to_string()))?;
        console.notes(&exact.notes);
    }
    Ok(Status::Success)
}

/// The longest table has 100,000 rows, so each part is printed as soon as it is made.
fn print_plainly(exact: &Exact, tally: Option<&Tally>, console: Console) -> Outcome<()> {
    let progress = system::progress_bar(exact.rows());
    for part in exact.plain_parts(console.lang, tally) {
        progress.suspend(|| console.print(&part))?;
        progress.inc(part.lines().count() as u64);
    }
    Ok(())
}

/// A stretch depends only on the seed and its place, and tallies add up in any order.
fn play(simulation: &Simulation, threads: Option<u16>) -> Result<Tally> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build();
    let (trials, step) = (simulation.trials, simulation.step_size());
    let progress = system::progress_bar(trials);
    let play_stretch = |index: u64| {
        let tally = simulation.play(index * step..trials.min((index + 1) * step));
        progress.inc(tally.trials);
        tally
    };
    let sum = |mut sum: Tally, tally: Tally| {
        sum.add(&tally);
        sum
    };
    // Even a run of no trials has a stretch, which gives its tally the right number of bins.
    let stretches = (0..trials.div_ceil(step).max(1)).into_par_iter();
    Ok(pool.map_err(system::refusal)?.install(|| stretches.map(play_stretch).reduce(Tally::default, sum)))
}

/// Splits each `name=value`, also where spaces around the `=` made the shell cut it up.
fn pairs(words: &[String]) -> Result<Vec<(String, String)>> {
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
