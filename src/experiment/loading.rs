//! From a file's text to a machine that stands at the start of a trial.

use super::compile::{Goal, compile};
use super::limits::{self, LEAST_REPEATS};
use super::machine::{DrawMade, Halt, Machine, TrialStream};
use super::parameters::{refuse_unknown, set_parameters};
use super::reductions::Reductions;
use super::simulation::{TrialBlock, watch};
use super::solver::Solver;
use super::syntax::heading::{defined_trial, title_and_rules, trial_function};
use super::syntax::names::{expressions_in, statements_in};
use super::syntax::{Source, script::Script};
use crate::findings::{ExperimentForm, QuestionTally, Request, RunPlan, RunTally, TrialParameter};
use crate::input::{Pairs, check_size};
use crate::message::{Notice, Result};
use ruff_python_ast::{Expr, Stmt};
use ruff_text_size::{Ranged, TextRange};
use std::ops::RangeInclusive;

/// A few trials show the solver what the questions are, and what one trial leaves to the next.
const SAMPLE: RunPlan = RunPlan { seed: 0, trials: 16, is_chosen: true };
const SAMPLE_WORK: u64 = 200_000;

pub struct Experiment {
    pub form: ExperimentForm,
    pub title: String,
    pub rules: String,
    pub parameters: Vec<TrialParameter>,
    request: Request,
    source: Source,
    goal: Goal,
    plain: Machine,
}

impl Experiment {
    pub fn load(request: &Request) -> Result<Self> {
        check_size(request.input.len() as u64)?;
        let source = Source::parse(&request.source)?;
        let (goal, (plain, parameters)) = match request.chosen_loop {
            None => recognise(&source, request)?,
            Some(line) => {
                let goal = if line == 0 { Goal::WholeProgram } else { loop_at(&source, line, 0)? };
                (
                    goal,
                    set_up(&source, request, goal, Reductions::NONE)?
                        .ok_or_else(|| error!("loop-not-reached", line = line))?,
                )
            }
        };
        let form = match goal {
            Goal::Function => ExperimentForm::Function,
            Goal::Loop { .. } => ExperimentForm::Script { line: plain.program.offers[0].line },
            _ => ExperimentForm::Program,
        };
        let (title, rules) = title_and_rules(&source);
        Ok(Self { form, title, rules, parameters, request: request.clone(), source, goal, plain })
    }

    pub fn solver(&self, reductions: Reductions) -> Result<Solver> {
        let mut sample = TrialBlock::new(self.machine(reductions)?, SAMPLE, 0, limits::DOUBTFUL_TRIAL_WORK);
        // The solver meets any error itself, by the fewest draws.
        _ = sample.advance(SAMPLE_WORK);
        let sampled = sample.tally.questions.iter().map(QuestionTally::unknown_figures).collect();
        let seems_endless = sample.tally.unfinished == sample.tally.trials;
        Ok(Solver::new(sample.into_machine(), sampled, seems_endless))
    }

    pub(super) fn machine(&self, reductions: Reductions) -> Result<Machine> {
        Ok(set_up(&self.source, &self.request, self.goal, reductions)?.expect("the set-up is the same").0)
    }

    pub fn block(&self, plan: RunPlan, block: u64) -> TrialBlock {
        TrialBlock::new(self.plain.clone(), plan, block, limits::TRIAL_WORK)
    }

    /// A whole run on this thread.
    pub fn simulate(&self, plan: RunPlan) -> Result<RunTally> {
        let mut tally = RunTally::default();
        for block in 0.. {
            let mut block = self.block(plan, block);
            block.advance(u64::MAX)?;
            if !tally.add(block.tally, plan) {
                break;
            }
        }
        Ok(tally)
    }

    /// The draws of one of a seed's trials.
    pub fn draws_of(&self, seed: u64, trial: u64) -> Vec<DrawMade> {
        watch(self.plain.clone(), seed, trial)
    }

    /// What a reader should know of how the file was understood.
    pub fn notes(&self) -> Vec<Notice> {
        let seed = self.plain.program.seed.map(|place| note!("seed-ignored").at(place));
        let is_by_default = self.form == ExperimentForm::Program && self.request.chosen_loop.is_none();
        let no_function = why_no_function(&self.source).filter(|_| is_by_default);
        [seed, self.plain.program.decimal_comma.clone(), no_function].into_iter().flatten().collect()
    }

    /// The names and values with which a script's loop is first reached.
    pub fn context(&self) -> &Pairs {
        &self.plain.start.context
    }

    /// The words that the dicts in the source have for keys.
    pub fn dict_keys(&self) -> Vec<String> {
        let dicts = expressions_in(self.source.body()).into_iter().filter_map(Expr::as_dict_expr);
        let keys = dicts.flat_map(|dict| dict.iter_keys().flatten()).filter_map(Expr::as_string_literal_expr);
        keys.map(|key| key.value.to_str().into()).collect()
    }

    /// The lines of each loop that draws, and of the trial's own.
    pub fn drawing_loops(&self) -> Vec<RangeInclusive<u32>> {
        let script = Script::of(self.source.body());
        let is_trial = |each: &Stmt| matches!(self.goal, Goal::Loop { start, .. } if start == each.start());
        let is_listed = |each: &&Stmt| is_loop(each) && (is_trial(each) || script.draws(std::slice::from_ref(*each)));
        let lines = |each: &Stmt| self.source.place(each).line..=self.source.place(TextRange::empty(each.end())).line;
        statements_in(self.source.body()).into_iter().filter(is_listed).map(lines).collect()
    }

    /// The line of a loop that would be the trial if it had more passes.
    pub fn short_loop(&self) -> Option<u32> {
        let script = Script::of(self.source.body());
        let loops = statements_in(self.source.body()).into_iter().filter_map(Stmt::as_for_stmt);
        let mut lines = loops.filter(|each| script.is_candidate(each)).map(|each| self.source.place(each).line);
        lines.next().filter(|line| self.other_loops().contains(line))
    }

    /// The lines of the outermost loops that draw, other than the trial's own and those that it runs or is run by.
    pub fn other_loops(&self) -> Vec<u32> {
        let script = Script::of(self.source.body());
        let draws = |statement: &&Stmt| is_loop(statement) && script.draws(std::slice::from_ref(*statement));
        let mut loops: Vec<&Stmt> = statements_in(self.source.body()).into_iter().filter(draws).collect();
        let trial = loops.iter().filter(|own| matches!(self.goal, Goal::Loop { start, .. } if start == own.start()));
        let reached = trial.flat_map(|trial| script.reached_from(std::slice::from_ref(*trial)));
        let in_trial: Vec<_> = reached.flatten().map(Ranged::range).collect();
        loops.dedup_by(|inner, outer| outer.range().contains_range(inner.range()));
        let is_other = |other: &&Stmt| match (self.goal, other) {
            (Goal::Loop { .. }, Stmt::For(each)) => {
                let overlaps = |part: &TextRange| part.contains_range(each.range) || each.range.contains_range(*part);
                script.is_candidate(each) && !in_trial.iter().any(overlaps)
            }
            (goal, _) => goal == Goal::WholeProgram && self.request.chosen_loop.is_none() && !has_break(other),
        };
        loops.into_iter().filter(is_other).map(|other| self.source.place(other).line).collect()
    }
}

/// For a file that defines `trial`, and is still not taken as a function.
fn why_no_function(source: &Source) -> Option<Notice> {
    let def = defined_trial(source)?;
    let note = if trial_function(source).is_some() { note!("trial-not-used") } else { note!("trial-needs-defaults") };
    Some(note.at(source.place(&def.name)))
}

fn is_loop(statement: &Stmt) -> bool {
    matches!(statement, Stmt::For(_) | Stmt::While(_))
}

/// Such a loop is a game, and not the repetition of one.
fn has_break(outer: &Stmt) -> bool {
    let inside = &statements_in(std::slice::from_ref(outer))[1..];
    let is_own =
        |leave: &Stmt| !inside.iter().any(|inner| is_loop(inner) && inner.range().contains_range(leave.range()));
    inside.iter().any(|statement| statement.is_break_stmt() && is_own(statement))
}

fn loop_at(source: &Source, line: u32, least: u16) -> Result<Goal> {
    let mut loops = statements_in(source.body()).into_iter().filter(|statement| is_loop(statement));
    let found = loops.find(|statement| source.place(*statement).line == line);
    found
        .map(|statement| Goal::Loop { start: statement.start(), least })
        .ok_or_else(|| error!("no-such-loop", line = line))
}

type Started = (Machine, Vec<TrialParameter>);

/// A function if it is one, else a script if it is one, and else a plain program.
fn recognise(source: &Source, request: &Request) -> Result<(Goal, Started)> {
    let try_goal = |goal| Ok(set_up(source, request, goal, Reductions::NONE)?.map(|started| (goal, started)));
    if trial_function(source).is_some()
        && let Some(found) = try_goal(Goal::Function)?
    {
        return Ok(found);
    }
    let mut search =
        Machine::new(compile(source, Goal::SomeLoop, Reductions::NONE), &request.input, Reductions::NONE, true);
    let goal = match (!search.program.offers.is_empty()).then(|| search.run()) {
        Some(Err(Halt::AtTrial(offer))) => {
            loop_at(source, search.program.offers[offer as usize].line, LEAST_REPEATS as u16)?
        }
        Some(Err(halt @ (Halt::Error(_) | Halt::TooLarge(_)))) if search.stream == TrialStream::of(0, 0) => {
            return Err(search.error_of(halt));
        }
        _ => Goal::WholeProgram,
    };
    try_goal(goal)?.ok_or_else(|| error!("loop-not-reached", line = search.program.place(search.pc).line))
}

/// Runs what comes before the first trial. None if the goal turns out not to fit.
fn set_up(source: &Source, request: &Request, goal: Goal, reductions: Reductions) -> Result<Option<Started>> {
    let mut machine = Machine::new(compile(source, goal, reductions), &request.input, reductions, false);
    let parameters = match (goal, (goal != Goal::WholeProgram).then(|| machine.run().err().unwrap_or(Halt::End))) {
        (Goal::Function, Some(Halt::End)) => set_parameters(&mut machine, source, &request.parameters)?,
        (_, None | Some(Halt::AtTrial(_))) => {
            let explained = |error: Notice| {
                why_no_function(source).into_iter().fold(error, |error, why| error.followed_by(why.message))
            };
            refuse_unknown(&[], &request.parameters).map(|()| Vec::new()).map_err(explained)?
        }
        (Goal::Function, Some(Halt::Drew)) | (_, Some(Halt::End)) => return Ok(None),
        (_, Some(halt)) => return Err(machine.error_of(halt)),
    };
    machine.settle().map_err(|halt| machine.error_of(halt))?;
    Ok(Some((machine, parameters)))
}
