//! `kocka exact` and `kocka simulate` for a Python file, or for a game of the library.

use super::args::{ChosenProblem, SimulateOptions};
use super::console::{CliResult, Console};
use super::{files, lab, status, system};
use crate::classics::{CLASSICS, Classic};
use crate::experiment::{ExactFigures, Experiment, ExperimentReport, Reductions, Request, RunPlan, RunTally};
use crate::message::{Notice, Result, Value};
use crate::model::Registry;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{SyncSender, sync_channel};

/// Some hundredths of a second, after which progress is shown.
const SLICE_WORK: u64 = 10_000_000;
const PROGRESS_STEPS: u64 = 1000;

/// A problem's name wins over a file of that name, and a file over a game of the library.
pub fn is_meant(problems: &Registry, chosen: &ChosenProblem) -> bool {
    let name = chosen.problem.as_str();
    problems.named(name).is_err() && (is_file(name) || Classic::named(name).is_ok())
}

fn is_file(name: &str) -> bool {
    name == "-" || name.contains(['.', '/', '\\']) || path_of(name).is_file()
}

/// For a name that is no problem, no file and no game.
pub fn unknown(problems: &Registry, chosen: &ChosenProblem) -> Option<Notice> {
    let games = Value::list(CLASSICS.iter().map(|game| game.name));
    Some(problems.named(&chosen.problem).err()?.followed_by(msg!("cli-library-games", games = games)))
}

/// The `.py` may be left out.
fn path_of(name: &str) -> PathBuf {
    let whole = PathBuf::from(format!("{name}.py"));
    if name != "-" && !Path::new(name).is_file() && whole.is_file() { whole } else { name.into() }
}

fn load(chosen: &ChosenProblem, console: Console) -> Result<(Experiment, Request)> {
    let source = match Classic::named(&chosen.problem) {
        Ok(game) if !is_file(&chosen.problem) => game.source(console.lang),
        _ => files::read(Some(&path_of(&chosen.problem)), console)?,
    };
    let request = Request {
        parameters: lab::pairs(&chosen.parameters)?,
        source,
        input: chosen.input.iter().map(|line| format!("{}\n", line.trim_end_matches('\n'))).collect(),
        chosen_loop: chosen.r#loop,
    };
    let flag = request.parameters.iter().find(|(name, _)| ["trials", "seed", "input", "loop"].contains(&name.as_str()));
    match (Experiment::load(&request), flag) {
        (Err(error), Some((name, _))) if matches!(error.kind(), "no-parameters" | "unknown-parameter") => {
            Err(error.followed_by(msg!("cli-meant-flag", name = name.as_str())))
        }
        (loaded, _) => Ok((loaded?, request)),
    }
}

pub fn exact(chosen: &ChosenProblem, console: Console) -> CliResult {
    let (experiment, _) = load(chosen, console)?;
    let exact = solve(&experiment)?;
    print(&ExperimentReport { experiment: &experiment, exact: Some(&exact), run: None }, console)?;
    status(exact.is_complete)
}

pub fn simulate(options: &SimulateOptions, console: Console) -> CliResult {
    let plan = RunPlan::read(options.trials.as_deref(), options.seed.as_deref())?;
    let (experiment, request) = load(&options.problem, console)?;
    let exact = solve(&experiment)?;
    let tally = play(&request, plan, options.threads)?;
    print(&ExperimentReport { experiment: &experiment, exact: Some(&exact), run: Some((&tally, plan)) }, console)?;
    status(true)
}

fn print(report: &ExperimentReport, console: Console) -> CliResult<()> {
    if console.json {
        return console.print_json(&report.json(console.lang));
    }
    console.print(&report.text(console.lang))?;
    if let Some((tally, plan)) = report.run {
        console.print("\n")?;
        console.say(&msg!("cli-simulated", trials = tally.trials, seed = plan.seed.to_string()))?;
    }
    console.notes(&report.notes());
    Ok(())
}

fn solve(experiment: &Experiment) -> Result<ExactFigures> {
    let (mut solver, progress) = (experiment.solver(Reductions::ALL)?, system::progress_bar(PROGRESS_STEPS));
    loop {
        match solver.advance(SLICE_WORK)? {
            Some(exact) => return Ok(exact),
            None => progress.set_position((solver.progress() * PROGRESS_STEPS as f64) as u64),
        }
    }
}

/// The threads take the blocks in turn, and their tallies are added in the same turn.
fn play(request: &Request, plan: RunPlan, threads: Option<u16>) -> Result<RunTally> {
    let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    let threads = threads.map_or(cores, u64::from).min(plan.blocks());
    let (progress, is_over) = (system::progress_bar(plan.trials), AtomicBool::new(false));
    // An interpreter belongs to one thread, so each loads its own.
    let work = |first: u64, tallies: SyncSender<Result<RunTally>>| -> Option<()> {
        let experiment = Experiment::load(request).ok()?;
        (first..plan.blocks()).step_by(threads as usize).try_for_each(|number| {
            let (mut block, mut shown) = (experiment.block(plan, number), 0);
            let played = loop {
                let is_done = block.advance(SLICE_WORK);
                progress.inc(block.tally.trials - std::mem::replace(&mut shown, block.tally.trials));
                match is_done {
                    Ok(false) if is_over.load(Ordering::Relaxed) => return None,
                    Ok(false) => {}
                    ended => break ended,
                }
            };
            tallies.send(played.map(|_| block.tally)).ok()
        })
    };
    std::thread::scope(|scope| {
        let start = |first| {
            let (sender, tallies) = sync_channel(4);
            let thread =
                std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, move || work(first, sender));
            thread.map(|_| tallies).map_err(system::refusal)
        };
        let add_up = || {
            let (turns, mut tally) = ((0..threads).map(start).collect::<Result<Vec<_>>>()?, RunTally::default());
            for tallies in turns.iter().cycle() {
                if !tally.add(tallies.recv().map_err(system::refusal)??, plan) {
                    break;
                }
            }
            Ok(tally)
        };
        let tally = add_up();
        is_over.store(true, Ordering::Relaxed);
        tally
    })
}
